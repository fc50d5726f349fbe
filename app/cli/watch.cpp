#include "models/base/freedmemory.h"
#include "models/system/process.h"
#include "models/system/signals.h"
#include "subcommands.h"

#include "console.h"
#include "models/base/filewriting.h"
#include "models/base/settingsfile.h"
#include "models/service/metricsservice.h"
#include "models/service/watchconfig.h"
#include "models/storage/historystore.h"
#include "sources.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QJsonDocument>
#include <QLockFile>

namespace groupscope {
namespace {
// Nobody sees a rebalance as it happens, and each fetch costs both sides.
constexpr Duration LogDelay = 500ms;

std::expected<WatchConfig, QString> configOfOptions(const Options& options)
{
    QSettings settings;
    const auto profile = chosenProfile(options, settings);
    if (!profile)
        return std::unexpected(profile.error());
    WatchConfig config;
    config.clusters = {profile->transform(withSecrets)};
    config.history = HistoryLimits::load(settings);
    config.settings.rules = WatchSettings::load(settings).rules;
    config.settings.policies = WatchSettings::load(settings).policies;
    for (const QString& pattern : options.groups.isEmpty() ? QStringList(u"*"_s) : options.groups)
        config.settings.pins.append({OpenClusters::keyOf(*profile), pattern});
    // The window's rules for other groups are none of this run's business.
    if (!options.groups.isEmpty())
        config.settings.rules.removeIf([&options](const AlertRule& rule) {
            return !rule.pattern.isEmpty() && !options.groups.contains(rule.pattern);
        });
    return config;
}

/// With what the options and the environment add to a file.
std::expected<WatchConfig, QString> chosenConfig(const Options& options)
{
    auto config = options.config.isEmpty() ? configOfOptions(options) : WatchConfig::read(options.config);
    if (!config)
        return config;
    if (!options.config.isEmpty() && !options.groups.isEmpty()) {
        config->settings.pins.clear();
        for (const std::optional<Profile>& cluster : std::as_const(config->clusters)) {
            for (const QString& pattern : options.groups)
                config->settings.pins.append({OpenClusters::keyOf(cluster), pattern});
        }
    }
    config->settings.policies = withStallTime(config->settings.policies, options);
    config->listen = options.listen ? options.listen : config->listen;
    config->hasPartitionMetrics &= options.hasPartitionMetrics;
    if (const QString address = qEnvironmentVariable("GROUPSCOPE_WEBHOOK"); !address.isEmpty()) {
        const auto access = WebhookAccess::parse(address);
        if (!access)
            return std::unexpected(u"GROUPSCOPE_WEBHOOK: "_s + access.error());
        const QString name
            = config->access.contains(Destination::Webhook) ? u"GROUPSCOPE_WEBHOOK"_s : Destination::Webhook;
        // The file may name this very variable.
        if (std::ranges::count(config->access, access->address, &WebhookAccess::address) == 0
            && !config->access.contains(name)) {
            config->settings.webhooks.append({name});
            config->access.insert(name, *access);
        }
    }
    return config;
}

/// The same job finds its alerts again, and another job has its own.
QString stateFileName(const Options& options, const WatchConfig& config)
{
    QStringList job = options.groups;
    job.sort();
    job.append(options.config.isEmpty() ? OpenClusters::keyOf(config.clusters.first())
                                        : QFileInfo(options.config).absoluteFilePath());
    const QByteArray digest = QCryptographicHash::hash(job.join(QChar()).toUtf8(), QCryptographicHash::Sha256);
    return u"watch-%1.conf"_s.arg(QString::fromLatin1(digest.toHex().first(12)));
}

void printNotices(const NoticeMessage& digest, const NoticeQueue::Reply& reply)
{
    QByteArray lines;
    for (const NoticeMessage& message : NoticeMessage::byIncident(digest.notices))
        lines += QJsonDocument(message.json()).toJson(QJsonDocument::Compact) + '\n';
    reply({printResult(lines) ? QString() : printingFailure()});
}

/// Runs the window's alerts and history without a window, and serves metrics.
class Watcher : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(Watcher)

public:
    Watcher(const Options& options, const WatchConfig& config, const QString& stateFile)
        : m_options(options)
        , m_state(stateFile, settingsFormat())
        , m_store(QFileInfo(stateFile).path(), config.history)
        , m_clusters(
              m_saver,
              [&options](const std::optional<Profile>& profile) {
                  return makeSource(profile, {.timeout = options.timeout, .logDelay = LogDelay});
              },
              &m_store)
        , m_historyFolder(config.historyFolder)
    {
        m_alerts.setLocalSender(printNotices);
        connect(&m_alerts, &AlertService::failed, this, [](const QString& problem) {
            printProblem(tr("A notice was not delivered, and is tried again. %1").arg(problem));
        });
    }

    int run(const WatchConfig& config)
    {
        if (const auto applied = apply(config); !applied)
            return fail(applied.error());
        m_alerts.start({m_store.folder()});
        QEventLoop loop;
        QTimer timer;
        connect(&timer, &QTimer::timeout, this, [&, reloads = 0]() mutable {
            if (const int count = Signals::reloads(); std::exchange(reloads, count) != count)
                reload();
            reportProblems();
            // A post that is cut off would be sent again by the next run.
            if (Signals::stops() > 0)
                m_alerts.stop();
            if (Signals::stops() > 1 || (Signals::stops() > 0 && !m_alerts.isSending()))
                loop.quit();
        });
        timer.start(250ms);
        loop.exec();
        m_saver.save();
        return m_saver.problem().isEmpty() ? ExitDone : fail(m_saver.problem());
    }

private:
    /// What can fail comes first, so that a failure changes nothing.
    std::expected<void, QString> apply(const WatchConfig& config)
    {
        if (config.historyFolder != m_historyFolder)
            return std::unexpected(tr("The history's folder changes only with a restart."));
        const auto address = m_metrics.listen(config.listen);
        if (!address)
            return std::unexpected(address.error());
        m_metrics.setHasPartitions(config.hasPartitionMetrics);
        m_store.setLimits(config.history);
        QSet<QString> reconnecting;
        for (const auto& [connection, content] : m_properties.asKeyValueRange()) {
            if (config.properties.value(connection) != content)
                reconnecting.insert(connection);
        }
        m_properties = config.properties;
        m_clusters.configure(config.clusters, config.settings, reconnecting);
        for (const auto& [name, access] : config.access.asKeyValueRange())
            m_alerts.setAccess(name, access);
        m_alerts.setSnoozes(config.snoozes);
        if (*address)
            printNews(tr("Metrics are at http://%1/metrics").arg((*address)->toText()));
        return {};
    }

    void reload()
    {
        const auto config = chosenConfig(m_options);
        const auto applied = config ? apply(*config) : std::unexpected(config.error());
        if (applied)
            printNews(tr("The configuration has been read again."));
        else
            printProblem(tr("%1 The old configuration stays in force.").arg(applied.error()));
    }

    void reportProblems()
    {
        // The text of a loss may count the seconds.
        for (const auto& [connection, cluster] : m_clusters.all().asKeyValueRange()) {
            const WatchedCluster state = m_clusters.stateOf(connection);
            const bool isUp = state.loss.isEmpty();
            if (state.isPending || m_isUp.value(connection, !isUp) == isUp)
                continue;
            m_isUp.insert(connection, isUp);
            if (isUp)
                printNews(tr("Watching %1, which has %Ln groups.", nullptr, int(cluster.workspace->groups().size()))
                              .arg(state.cluster));
            else
                printProblem(tr("%1 cannot be read, and is tried again. %2").arg(state.cluster, state.loss));
        }
        const QString problem = (m_store.problem() + u' ' + m_saver.problem()).trimmed();
        if (std::exchange(m_writeProblem, problem) != problem)
            problem.isEmpty() ? printNews(tr("The files are being written again.")) : printProblem(problem);
    }

    const Options& m_options;
    QSettings m_state;
    SettingsSaver m_saver {m_state};
    HistoryStore m_store;
    OpenClusters m_clusters;
    AlertService m_alerts {m_clusters, m_saver, AlertService::InWatch};
    MetricsService m_metrics {m_clusters, m_alerts};
    QString m_historyFolder;
    QHash<QString, QByteArray> m_properties;
    QHash<QString, bool> m_isUp;
    QString m_writeProblem;
};
}

int runWatch(const Options& options)
{
    keepHeapSmall();
    const auto config = chosenConfig(options);
    if (!config)
        return fail(config.error());
    if (options.onlyChecks)
        return ExitDone;
    Signals::catchStops();
    if (!options.config.isEmpty())
        Signals::catchReloads();
    const bool isShared = !config->historyFolder.isEmpty();
    const QString folder = isShared ? config->historyFolder : dataFolder(u"history"_s);
    if (const auto made = makePrivateFolder(folder, isShared); !made)
        return fail(made.error());
    const QString stateFile = QDir(folder).filePath(stateFileName(options, *config));
    QLockFile lock(stateFile + "-running"_L1);
    // Then only the system's own lock counts, which ends with the process.
    lock.setStaleLockTime(1ms);
    if (!lock.tryLock(200ms))
        return fail(lock.error() == QLockFile::LockFailedError
                        ? Options::tr("Another \"groupscope watch\" is doing the same already.")
                        : Options::tr("Cannot write %1: its folder is missing or read-only.").arg(stateFile));
    returnFreedMemory();
    return Watcher(options, *config, stateFile).run(*config);
}
}
