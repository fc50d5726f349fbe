#pragma once

#include "pastwriter.h"
#include "tidying.h"

#include <QThread>
#include <QTimer>

/// Keeps each cluster's history in a file of its own. All file work happens on a thread of its own,
/// and a failure costs nothing but the keeping.
class HistoryKeeper : public QObject
{
    Q_OBJECT

public:
    HistoryKeeper(QString folder, const HistoryLimits& limits);
    /// Waits for what is pending to be written.
    ~HistoryKeeper() override;

    void keep(const Past& past);
    /// Starts to write what has been kept, which otherwise waits a moment for more.
    void flush();
    /// Without a group: all events, and the newest readings of everything.
    void recall(const QString& clusterId, const std::optional<QString>& group = {});
    void setLimits(const HistoryLimits& limits);
    /// Empties the history of every cluster, and deletes any of the files that cannot be opened.
    void clear();

    const HistoryLimits& limits() const { return m_limits; }
    const QString& folder() const { return m_folder; }
    qint64 bytesOnDisk() const;
    /// Why history is not being kept; empty if it is.
    const QString& problem() const { return m_problem; }
    bool isIdle() const { return m_jobs == 0 && m_pending.isEmpty(); }
    bool isRecalling() const { return m_recalls > 0; }

signals:
    void recalled(const Past& past);
    /// A job has ended, so the size or the problem may have changed.
    void changed();

private:
    using Outcome = std::expected<void, QString>;

    struct File
    {
        std::unique_ptr<Database> database;
        std::unique_ptr<PastWriter> writer;
        Time tidiedAt;
        QString damage = {}; ///< A file that could not be read back is not written to.
    };

    void post(std::function<Outcome()> job, bool clearsProblem);
    // These run on the worker.
    std::expected<File*, QString> file(const QString& clusterId);
    Outcome write(const Past& past, const HistoryLimits& limits);
    Outcome forEachFile(const std::function<Outcome(const QString& path)>& work);

    QString m_folder;
    HistoryLimits m_limits;
    QString m_problem;
    QHash<QString, Past> m_pending; ///< By cluster.
    int m_jobs = 0;
    int m_recalls = 0;
    QTimer m_flushTimer;
    QThread m_thread;
    QObject m_worker;
    std::map<QString, File> m_files; ///< The worker's.
    std::map<QString, QList<GroupEvent>> m_unwrittenEvents; ///< The worker's.
};
