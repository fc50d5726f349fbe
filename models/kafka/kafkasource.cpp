#include "kafkasource.h"

#include "poller.h"
#include "recordreader.h"

#include <QThreadPool>

namespace {
constexpr Duration Tick = 100ms;
constexpr Duration RetryAfterBadSettings = 5s;
constexpr Duration LongestRecordRead = 8s;
// Repeating a wrong password quickly can lock the account.
constexpr Duration RetryAfterRefusedLogin = 5min;
}

/// What the polling thread shares with the source, which it may outlive.
struct KafkaSource::Shared
{
    std::mutex mutex;
    KafkaSource* owner = nullptr;
    Hints hints;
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

    void rest(Duration duration)
    {
        const Moment end = SteadyClock::now() + duration;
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
    m_shared->wakeup.ring();
    if (m_thread.joinable())
        QThreadPool::globalInstance()->start(
            [thread = std::make_shared<std::thread>(std::move(m_thread))] { thread->join(); });
}

void KafkaSource::start()
{
    m_thread = std::thread(
        [shared = m_shared, profile = m_profile, options = m_options] { run(*shared, profile, options); });
}

void KafkaSource::watch(const Hints& hints)
{
    {
        const std::scoped_lock lock(m_shared->mutex);
        m_shared->hints = hints;
    }
    m_shared->wakeup.ring();
}

void KafkaSource::readRecords(const RecordQuery& query)
{
    QThreadPool::globalInstance()->start([shared = m_shared, profile = m_profile, timeout = m_options.timeout, query] {
        const auto settings = ClientSettings::load(profile, timeout);
        const auto client = settings ? RecordReader::open(*settings) : std::unexpected(settings.error());
        shared->post(&Source::recordsRead,
                     client ? RecordReader::read(client->get(), query, std::min(timeout, LongestRecordRead))
                            : RecordAnswer {.query = query, .fault = Fault::Failed, .problem = client.error()});
    });
}

void KafkaSource::run(Shared& shared, const Profile& profile, const PollOptions& options)
{
    SourceStatus posted;
    const auto report = [&](const SourceStatus& status) {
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
        auto poller
            = std::make_unique<Poller>(*settings, std::move(*client), options, shared.wakeup,
                                       [&shared](Update update) { shared.post(&Source::updated, std::move(update)); });
        for (auto hints = shared.currentHints(); hints && !poller->hasEnded(); hints = shared.currentHints()) {
            poller->watch(*hints);
            poller->step();
            report(poller->status());
            shared.wakeup.wait(Tick);
        }
        const bool wasLoginRefused = poller->wasLoginRefused();
        poller.reset();
        shared.rest(wasLoginRefused ? RetryAfterRefusedLogin : 0s);
    }
}
