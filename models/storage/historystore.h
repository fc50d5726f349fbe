#pragma once

#include "historyfile.h"
#include "models/base/threads.h"

#include <QTimer>

namespace groupscope {
/// Keeps each cluster's history in a file of its own. All file work happens on threads of its own,
/// and what fails is tried again for as long as it takes.
class HistoryStore : public QObject
{
    Q_OBJECT

public:
    HistoryStore(QString folder, const HistoryLimits& limits);
    /// Waits for what is pending to be written.
    ~HistoryStore() override;

    void add(const HistorySlice& past);
    /// Starts to write what has been kept, which otherwise waits a moment for more.
    void flush();
    /// opened() answers once the cluster's file can be read.
    void open(const QString& clusterId);
    /// Stops writing to the file until it is cleared.
    void markDamaged(const QString& clusterId, const QString& problem);
    void setLimits(const HistoryLimits& limits);
    /// Where another user's `watch` keeps its history. A file there is read in place of ours if it is the newer.
    void setServiceFolder(const QString& folder) { m_serviceFolder = folder; }
    /// Empties the history of every cluster, and deletes any of the files that cannot be opened.
    void clear();

    const HistoryLimits& limits() const { return m_limits; }
    const QString& folder() const { return m_folder; }
    qint64 bytesOnDisk() const;
    /// Why history is not being kept; empty if it is.
    const QString& problem() const { return m_problem; }
    /// Nothing is under way, though something that failed may await its next try.
    bool isIdle() const { return m_jobs == 0 && m_pending.isEmpty(); }
    /// Set while a file of an older format is being migrated.
    std::optional<int> convertedPercent() const { return m_convertedPercent; }

signals:
    /// It is at least as late as `believed`, whatever the clock says. After a step of the clock, open() must be called
    /// again.
    void opened(const QString& clusterId, const QString& path, Time believed);
    void cleared();
    /// A job has ended, so the size or the problem may have changed.
    void changed();

private:
    using Outcome = HistoryFile::Outcome;

    void follow(const ClockStep& step);
    QString pathOf(const QString& clusterId) const;
    void handOver();
    void savePendingAside();
    void post(WorkQueue& queue, std::function<Outcome()> job, std::function<void(const Outcome&)> then = {});
    void endFlush(const Outcome& outcome);
    // These run on the worker.
    HistoryFile& fileOf(const QString& clusterId);
    Outcome writeAll(const HistoryLimits& limits, int steps);
    Outcome openFile(const QString& clusterId, int steps);
    void tidy(HistoryFile& file, const HistoryLimits& limits, int steps);
    Progress converting();
    Outcome forEachFile(const std::function<Outcome(HistoryFile&)>& work);

    QString m_folder;
    QString m_serviceFolder;
    QHash<QString, QString> m_readPaths; ///< By cluster.
    HistoryLimits m_limits;
    QString m_problem;
    QHash<QString, HistorySlice> m_pending; ///< By cluster.
    QSet<QString> m_unopened; ///< Each cluster stays until its file is open.
    std::optional<int> m_convertedPercent;
    std::atomic<int> m_steps = 0; ///< Of the clock.
    std::atomic<int> m_tidyings = 0;
    std::atomic<bool> m_isStopped = false;
    int m_jobs = 0;
    bool m_isFlushing = false;
    bool m_flushesAgain = false;
    QTimer m_flushTimer;
    std::map<QString, HistoryFile> m_files; ///< The worker's, by path.
    // Last, so that they are waited for first.
    WorkQueue m_tidier; ///< Summaries take seconds, which writes must not wait for.
    WorkQueue m_worker;
};
}
