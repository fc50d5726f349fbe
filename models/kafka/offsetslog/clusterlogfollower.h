#pragma once

#include "models/cluster/historyslice.h"
#include "offsetslog.h"
#include "pastends.h"
#include "readplan.h"
#include "sparseestimate.h"
#include "topicnames.h"

namespace groupscope {
/// Loads the recent past of all groups in one pass over the offsets log, within a budget, and then follows the log.
/// Past lag is coarse where nothing happened. It has clients of its own, so it never delays a poll.
class ClusterLogFollower
{
    Q_DECLARE_TR_FUNCTIONS(ClusterLogFollower)

public:
    struct Task
    {
        PastRequest request;
        QString clusterId;
        QHash<QString, GroupReadingPtr> polled; ///< The latest reading of each group that exists.
    };

    /// `consumer` is an OffsetsConsumer's, and reads committed.
    ClusterLogFollower(const ClientSettings& settings, ClientHandle consumer, ClientHandle client, Task task,
                       std::function<void(Update)> publish);
    /// Says that the log is no longer followed.
    ~ClusterLogFollower();
    Q_DISABLE_COPY_MOVE(ClusterLogFollower)

    /// These groups are followed one by one, in more detail.
    void leaveOut(const QSet<QString>& groups) { m_leftOut = groups; }
    /// Waits a moment if there is nothing to do.
    void step();
    /// Everything that it speaks of has been published.
    const PastStatus& status() const { return m_published; }
    /// It failed for a reason that may pass.
    bool isWorthRetrying() const { return m_isWorthRetrying; }

private:
    using Logs = Admin::TopicReader::Logs;

    void survey();
    void plan(const TopicReading& log);
    void start(int partition);
    void read();
    void review();
    void reviewLoading();
    void takePartition(int partition);
    bool needsStart(int partition) const;
    void keepPast(int partition, GroupReplay& replay, const GroupReading& polled);
    void takeGroup(int partition, const QString& group, GroupReplay& replay);
    void readTopics(QSet<QString> topics, std::function<void(const Logs&)> done);
    void startEstimates(const Logs& logs);
    void stepEstimates();
    void fail(const QString& problem);
    void failForNow();
    void flush();

    Task m_task;
    TimeSpan m_wanted;
    double m_pace; ///< Times the usual.
    Duration m_timeout;
    NameFilter m_groupFilter;
    std::function<void(Update)> m_publish;
    Wakeup m_wakeup;
    ClusterClient m_client;
    Admin::TopicReader m_topics;
    OffsetsLog m_log;
    TopicNames m_names;
    std::optional<ReadPlan> m_plan;
    LogSpans m_spans; ///< Of the log's partitions, when they were planned for.
    int m_started = 0; ///< So many of them.
    QSet<int> m_loading;
    Time m_completeSince;
    QList<std::optional<Time>> m_readUntil; ///< Of each partition, before the last rest.
    TokenBucket m_bytes;
    TokenBucket m_lookups;

    /// A group whose commits moved, until the lookups can begin.
    struct Past
    {
        CommitSeries series;
        QList<CommitHistory::Membership> memberships;
        Time since;
        Duration commitGap;
    };
    std::map<QString, Past> m_pasts;
    std::map<QString, SparseEstimate> m_estimates;
    std::shared_ptr<PastEnds> m_ends;
    int m_round = 0; ///< Of lookups.
    qsizetype m_askedInRound = 0;

    QSet<QString> m_leftOut;
    QSet<QString> m_reported; ///< The groups whose log we have called followed.
    QSet<QString> m_subscribed; ///< The topics whose ids the pending events may use.
    Update m_pending;
    PastStatus m_status {.state = PastStatus::Reading};
    PastStatus m_published = m_status;
    SteadyTime m_lastProgress = SteadyClock::now();
    std::optional<SteadyTime> m_restsUntil;
    SteadyTime m_nextReview;
    SteadyTime m_nextFlush;
    bool m_isAsking = false;
    bool m_isFlushing = false;
    bool m_isWorthRetrying = false;
};
}
