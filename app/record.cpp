#include "record.h"

#include "console.h"
#include "models/storage/pastwriter.h"
#include "sources.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QTimer>

#include <csignal>

namespace {
volatile std::sig_atomic_t isInterrupted = 0;

/// Writes what a source reports to a file, once a second, until it is told to stop.
class Recorder : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(Recorder)

public:
    Recorder(Source& source, const Options& options)
        : m_source(source)
        , m_options(options)
        , m_named(options.groups.begin(), options.groups.end())
    {
        m_hints.openGroups = m_hints.pastGroups = m_named;
        connect(&source, &Source::updated, this, [this](const Update& update) { take(update.toPast()); });
        connect(&source, &Source::recalled, this, &Recorder::take);
        connect(&source, &Source::statusChanged, this, &Recorder::takeStatus);
        connect(&m_timer, &QTimer::timeout, this, &Recorder::tick);
    }

    std::expected<void, QString> run()
    {
        m_source.watch(m_hints);
        m_source.start();
        m_timer.start(100ms);
        m_loop.exec();
        return m_result;
    }

private:
    void take(Past past)
    {
        if (!m_clusterId.isEmpty() && past.clusterId != m_clusterId) {
            m_result = std::unexpected(
                tr("The address now reaches another cluster, %1. The recording ends here.").arg(past.clusterId));
            return;
        }
        m_clusterId = past.clusterId;
        const auto isUnwanted = [this](const QString& id) { return !m_named.isEmpty() && !m_named.contains(id); };
        past.groups.removeIf([&](const auto& entry) { return isUnwanted(entry.reading->id); });
        past.events.removeIf([&](const GroupEvent& event) { return isUnwanted(event.group); });
        past.logs.removeIf([&](const LogStatus& status) { return isUnwanted(status.group); });
        for (const auto& entry : std::as_const(past.groups)) {
            if (entry.reading->isGone())
                continue;
            m_seen.insert(entry.reading->id);
            // A group at rest has no rebalances coming, and thousands of them would cost a lookup each.
            if (!entry.reading->members.isEmpty())
                m_hints.pastGroups.insert(entry.reading->id);
        }
        for (const LogStatus& status : std::as_const(past.logs)) {
            if (!status.isBusy())
                m_loaded.insert(status.group);
            if (!status.problem.isEmpty() && std::exchange(m_logProblem, status.problem) != status.problem)
                printProblem(tr("%1 Rebalances are sampled by polling.").arg(status.problem));
        }
        m_pending.append(past);
    }

    void takeStatus(const SourceStatus& status)
    {
        const SourceStatus before = std::exchange(m_status, status);
        if (!m_startedAt && status.state == SourceStatus::Disconnected)
            m_result = std::unexpected(status.problem);
        else if (!status.problem.isEmpty() && status.problem != before.problem)
            printProblem(status.problem);
        if (status.roundsDone == before.roundsDone)
            return;
        // Once a round, since each new group makes its part of the offsets log be read again.
        m_source.watch(m_hints);
        if (m_startedAt)
            return;
        if (const QSet<QString> missing = m_named - m_seen; !missing.isEmpty())
            m_result = std::unexpected(noSuchGroup(*missing.begin()));
        else
            m_startedAt = wallClock();
    }

    void tick()
    {
        const bool hasPast = m_loaded.contains(m_hints.pastGroups) || m_status.state == SourceStatus::Disconnected;
        const bool isDue
            = m_startedAt && m_options.duration && wallClock() - *m_startedAt >= *m_options.duration && hasPast;
        const bool stops = !m_result || isInterrupted || isDue || (m_startedAt && !m_source.isLive());
        if (m_startedAt && (stops || wallClock() - m_writtenAt >= 1s))
            write();
        if (stops || !m_result)
            m_loop.quit();
    }

    void write()
    {
        m_writtenAt = wallClock();
        if (!m_database) {
            auto database = Database::open(m_options.output, Database::WriteRecording);
            if (!database) {
                m_result = std::unexpected(database.error());
                return;
            }
            m_database = std::move(*database);
            m_writer.emplace(*m_database);
        }
        if (m_pending.isEmpty())
            return;
        if (const auto written = m_writer->write(std::exchange(m_pending, {})); !written)
            m_result = written;
        else if (m_database->usedBytes() > Database::LargestRecording / 10 * 9)
            m_result = std::unexpected(
                tr("%1 is nearly as large as a recording may be, so it ends here.").arg(m_options.output));
    }

    Source& m_source;
    const Options& m_options;
    QSet<QString> m_named;
    QSet<QString> m_seen;
    QSet<QString> m_loaded;
    Hints m_hints;
    SourceStatus m_status;
    QString m_clusterId;
    QString m_logProblem;
    Past m_pending;
    std::optional<Time> m_startedAt;
    Time m_writtenAt;
    std::unique_ptr<Database> m_database;
    std::optional<PastWriter> m_writer;
    std::expected<void, QString> m_result;
    QTimer m_timer;
    QEventLoop m_loop;
};
}

int runRecord(const Options& options)
{
    const QFileInfo output(options.output);
    if (output.size() > 0)
        return fail(Options::tr("%1 exists. Choose another name, or delete it first.").arg(options.output));
    if (!QFileInfo(output.absolutePath()).isWritable())
        return fail(Options::tr("Cannot write %1: its folder is missing or read-only.").arg(options.output));
    const auto source = openSource(options, {.timeout = options.timeout, .onlyNamedGroups = !options.groups.isEmpty()});
    if (!source)
        return fail(source.error());
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { isInterrupted = 1; });
    const auto result = Recorder(**source, options).run();
    return result ? ExitDone : fail(result.error());
}
