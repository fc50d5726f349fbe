#pragma once

#include "historyfile.h"
#include "models/base/threads.h"

#include <QTimer>

namespace groupscope {
/// Keeps each cluster's history in a file of its own. All file work happens on a thread of its own,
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
    /// Without a group: all events, and the newest readings of everything.
    void load(const QString& clusterId, const std::optional<QString>& group = {});
    void setLimits(const HistoryLimits& limits);
    /// Empties the history of every cluster, and deletes any of the files that cannot be opened.
    void clear();

    const HistoryLimits& limits() const { return m_limits; }
    const QString& folder() const { return m_folder; }
    qint64 bytesOnDisk() const;
    /// Why history is not being kept; empty if it is.
    const QString& problem() const { return m_problem; }
    /// Nothing is under way, though something that failed may await its next try.
    bool isIdle() const { return m_jobs == 0 && m_pending.isEmpty(); }
    /// A load has not had its first try yet.
    bool isLoading() const;

signals:
    /// Comes before a load's readings. It is at least this late, whatever the clock says.
    void timeBelieved(const QString& clusterId, Time time);
    void loaded(const HistorySlice& past);
    /// Nothing that is stored of the time from `since` on was left out.
    void loadEnded(const QString& clusterId, const std::optional<QString>& group, Time since);
    /// A job has ended, so the size or the problem may have changed.
    void changed();

private:
    using Outcome = HistoryFile::Outcome;

    struct LoadRequest
    {
        QString clusterId;
        std::optional<QString> group;
        int number = 0;
        bool wasTried = false;
    };

    void follow(const ClockStep& step);
    void handOver();
    void post(std::function<Outcome()> job, std::function<void(const Outcome&)> then = {});
    void endFlush(const Outcome& outcome, int lastLoad);
    // These run on the worker.
    HistoryFile& fileOf(const QString& clusterId);
    Outcome writeAll(const HistoryLimits& limits);
    Outcome runLoad(const LoadRequest& load, int steps);
    Outcome forEachFile(const std::function<Outcome(HistoryFile&)>& work);

    QString m_folder;
    HistoryLimits m_limits;
    QString m_problem;
    QHash<QString, HistorySlice> m_pending; ///< By cluster.
    QList<LoadRequest> m_loads; ///< Each stays until it has succeeded.
    int m_lastLoad = 0;
    int m_steps = 0; ///< Of the clock.
    int m_jobs = 0;
    bool m_isFlushing = false;
    bool m_flushesAgain = false;
    QTimer m_flushTimer;
    std::map<QString, HistoryFile> m_files; ///< The worker's, by path.
    WorkQueue m_worker; ///< Last, so that it is waited for first.
};
}
