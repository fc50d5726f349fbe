#pragma once

#include "lagestimate.h"
#include "models/cluster/historyslice.h"
#include "offsetslog.h"
#include "topicnames.h"

#include <QCoreApplication>

namespace groupscope {
/// Loads the wanted groups' past from the offsets log, follows its tail, and rebuilds past lag.
/// It has clients of its own, so that a long download or a slow lookup never delays a poll.
class OffsetsLogFollower
{
    Q_DECLARE_TR_FUNCTIONS(OffsetsLogFollower)

public:
    /// `consumer` is an OffsetsConsumer's with that `delay`, and reads committed. Requests go through `client`, since
    /// on the consumer's connection each would wait behind a fetch. Reads only while the cluster's id is `clusterId`.
    /// Lag is worked out for the time before `estimatesUntil`.
    OffsetsLogFollower(const ClientSettings& settings, ClientHandle consumer, ClientHandle client, QString clusterId,
                       Time estimatesUntil, Duration delay, std::function<void(Update)> publish);

    /// The groups must exist: asking a cluster without any for its offsets topic could create it.
    void want(const QSet<QString>& groups);
    /// Waits a moment if there is nothing to do.
    void step();

private:
    struct Job
    {
        LogStatus status;
        LogStatus reported;
        QList<int> partitions = {}; ///< One, or all the others while the group is being looked for.
        bool hasSearched = false;
        bool isReadingTopics = false;
        bool isConfirming = false;
        bool isStartingEstimate = false;
        SteadyTime nextConfirmation = {};
        std::optional<Time> brokenAt = {};
        QList<GroupEvent> events = {}; ///< Waiting for the names of their topics.
        QList<CommitHistory::Snapshot> snapshots = {}; ///< Waiting for their turn to be estimated.
        std::shared_ptr<LagEstimate> estimate = {};
        std::optional<SteadyTime> retryAt = {};
    };

    void describeLog();
    void startJobs();
    void stepJob(Job& job);
    void stepEstimates();
    void startEstimate(Job& job);
    void startLookups();
    bool narrowSearch(Job& job);
    void confirmCommits(Job& job, int leader);
    void takeEvents(Job& job, GroupReplay& replay);
    void releaseEvents(Job& job);
    void takeCommits(Job& job);
    static LogStatus statusOf(const Job& job);
    void stop(Job& job, const QString& problem = {});
    void flush();

    Wakeup m_wakeup;
    Duration m_timeout;
    Duration m_delay;
    QString m_clusterId;
    std::function<void(Update)> m_publish;
    ClusterClient m_client;
    Admin::TopicReader m_topics;
    OffsetsLog m_log;
    TopicNames m_names;
    TopicReadingPtr m_offsetsTopic;
    QSet<QString> m_wanted;
    std::map<QString, Job> m_jobs;
    Update m_pending;
    SteadyTime m_lastProgress;
    SteadyTime m_nextDescribe;
    SteadyTime m_nextJobSteps;
    SteadyTime m_nextEstimate;
    QStringList m_estimating; ///< The groups whose turn it is.
    std::shared_ptr<PastEnds> m_ends; ///< Their lookups of this round, which share requests.
    TokenBucket m_lookups;
    SteadyTime m_nextFlush; ///< Progress and estimates wait for this, and events only for a retry.
    SteadyTime m_nextRetry;
    bool m_isDescribing = false;
    bool m_isFlushing = false;
};
}
