#include "kafkasource.h"

#include "models/base/logging.h"
#include "models/base/threads.h"
#include "models/connection/secretstore.h"
#include "models/kafka/client/kafkatransport.h"
#include "models/kafka/client/recordreader.h"
#include "models/kafka/connectiontest/connectioncheck.h"
#include "models/kafka/editing/kafkaeditor.h"
#include "models/kafka/offsetslog/activityscan.h"
#include "models/kafka/offsetslog/sharestatescan.h"
#include "models/kafka/polling/poller.h"

#include <QFuture>

namespace groupscope {
namespace {
constexpr Duration Tick = 100ms;
constexpr Duration RetryAfterBadSettings = 5s;
}

/// What the polling thread shares with the source, which it may outlive.
struct KafkaSource::Shared
{
    std::mutex mutex;
    KafkaSource* owner = nullptr;
    Hints hints;
    std::optional<ClientSettings> settings; ///< Of the connection that is up, whose tunnel other jobs share.
    Wakeup wakeup;

    template<typename Value>
    void post(void (Source::*signal)(const Value&), Value value)
    {
        const std::scoped_lock lock(mutex);
        if (owner) {
            QMetaObject::invokeMethod(
                owner, [source = owner, signal, value = std::move(value)] { (source->*signal)(value); },
                Qt::QueuedConnection);
        }
    }

    /// Empty once the source is gone.
    std::optional<Hints> currentHints()
    {
        const std::scoped_lock lock(mutex);
        return owner ? std::optional(hints) : std::nullopt;
    }

    std::expected<ClientSettings, QString> settingsFor(const Profile& profile, Duration timeout)
    {
        if (const std::scoped_lock lock(mutex); settings)
            return *settings;
        return ClientSettings::load(profile, timeout);
    }

    void share(std::optional<ClientSettings> current)
    {
        const std::scoped_lock lock(mutex);
        settings.swap(current);
    }

    void rest(Duration duration)
    {
        const SteadyTime end = SteadyClock::now() + duration;
        while (currentHints() && SteadyClock::now() < end)
            wakeup.wait(Tick);
    }
};

KafkaSource::KafkaSource(Profile profile, PollOptions options)
    : m_profile(std::move(profile))
    , m_options(options)
    , m_shared(std::make_shared<Shared>())
{
    m_shared->owner = this;
}

KafkaSource::~KafkaSource()
{
    {
        const std::scoped_lock lock(m_shared->mutex);
        m_shared->owner = nullptr;
    }
    m_shared->wakeup.notify();
    if (m_thread.joinable())
        runInBackground([thread = std::make_shared<std::jthread>(std::move(m_thread))] { thread->join(); });
}

void KafkaSource::start()
{
    SecretStore::fill(m_profile, this, [this](const Profile& filled) {
        m_profile = filled;
        if (const QStringList missing = filled.missingSecrets(); !missing.isEmpty())
            return m_shared->post(&Source::statusChanged,
                                  SourceStatus {.state = SourceStatus::Disconnected,
                                                .problem = lackOfSecrets(),
                                                .missingSecrets = missing});
        m_thread = std::jthread([shared = m_shared, filled, options = m_options] { run(*shared, filled, options); });
    });
}

QString KafkaSource::lackOfSecrets() const
{
    return tr("No keychain has the secret that %1 needs (%2).")
        .arg(m_profile.title(), m_profile.missingSecrets().join(u", "));
}

void KafkaSource::check()
{
    SecretStore::fill(m_profile, this, [this](const Profile& filled) {
        m_profile = filled;
        if (!filled.missingSecrets().isEmpty())
            return m_shared->post(
                &Source::checked,
                CheckReport {{{tr("Settings"), CheckStep::Failed, lackOfSecrets(), tr("Enter it again.")}}});
        runInBackground([shared = m_shared, filled, timeout = m_options.timeout] {
            shared->post(&Source::checked, ConnectionCheck::run(filled, timeout));
        });
    });
}

template<typename Opener>
Opener KafkaSource::opener(const auto& open) const
{
    const QString lack = m_profile.missingSecrets().isEmpty() ? QString() : lackOfSecrets();
    return [shared = m_shared, profile = m_profile, timeout = m_options.timeout, lack, open] {
        const auto settings = lack.isEmpty() ? shared->settingsFor(profile, timeout) : std::unexpected(lack);
        return settings ? open(*settings) : std::unexpected(settings.error());
    };
}

EditorOpener KafkaSource::editor() const
{
    return opener<EditorOpener>(&KafkaEditor::open);
}

RecordLogOpener KafkaSource::recordLog() const
{
    return opener<RecordLogOpener>(&RecordReader::open);
}

void KafkaSource::watch(const Hints& hints)
{
    {
        const std::scoped_lock lock(m_shared->mutex);
        m_shared->hints = hints;
    }
    m_shared->wakeup.notify();
}

template<typename Report>
QFuture<Report> KafkaSource::startScan(const auto& scan) const
{
    const auto promise = std::make_shared<QPromise<Report>>();
    promise->start();
    promise->setProgressRange(0, 100);
    runInBackground([shared = m_shared, profile = m_profile, timeout = m_options.timeout, scan, promise] {
        const auto settings = shared->settingsFor(profile, timeout);
        promise->addResult(settings ? scan(*settings, *promise) : Report {.problem = settings.error()});
        promise->finish();
    });
    return promise->future();
}

QFuture<ActivityReport> KafkaSource::readActivity(const QSet<QString>& groups)
{
    return startScan<ActivityReport>(
        [groups](const ClientSettings& settings, auto& promise) { return scanActivity(settings, groups, promise); });
}

QFuture<ShareStateReport> KafkaSource::readShareState(const GroupReadingPtr& group)
{
    return startScan<ShareStateReport>(
        [group](const ClientSettings& settings, auto& promise) { return scanShareState(settings, *group, promise); });
}

void KafkaSource::run(Shared& shared, const Profile& profile, const PollOptions& options)
{
    SourceStatus posted;
    const auto report = [&](const SourceStatus& status) {
        if (status.state != posted.state || status.problem != posted.problem)
            qCInfo(clusterLog).noquote() << profile.bootstrapServers << status.logText();
        if (status.roundsDone != posted.roundsDone)
            qCDebug(clusterLog).noquote()
                << profile.bootstrapServers << "has been polled" << status.roundsDone << "times";
        if (std::exchange(posted, status) != status)
            shared.post(&Source::statusChanged, status);
    };
    while (shared.currentHints()) {
        const auto settings = ClientSettings::load(profile, options.timeout);
        auto client = settings ? settings->open() : std::unexpected(settings.error());
        if (!client) {
            report({.state = SourceStatus::Disconnected, .problem = client.error()});
            shared.rest(RetryAfterBadSettings);
            continue;
        }
        shared.share(*settings);
        auto poller = std::make_unique<Poller>(
            *settings, std::make_unique<KafkaTransport>(*settings, std::move(*client)), options, shared.wakeup,
            [&shared](Update update) { shared.post(&Source::updated, std::move(update)); });
        for (auto hints = shared.currentHints(); hints && !poller->hasEnded(); hints = shared.currentHints()) {
            poller->watch(*hints);
            poller->step();
            report(poller->status());
            shared.wakeup.wait(poller->idleTime());
        }
        const bool wasLoginRefused = poller->wasLoginRefused();
        poller.reset();
        shared.rest(wasLoginRefused ? settings->access().loginPause() : 0s);
        shared.share({});
    }
}
}
