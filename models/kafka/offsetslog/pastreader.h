#pragma once

#include "lagestimate.h"
#include "models/cluster/historyslice.h"
#include "offsetslog.h"
#include "topicnames.h"

#include <QCoreApplication>

/// Loads the wanted groups' past from the offsets log, follows its tail, and rebuilds past lag.
/// It has a client of its own, so that a long download never delays a poll.
class PastReader
{
    Q_DECLARE_TR_FUNCTIONS(PastReader)

public:
    /// `client` is an OffsetsConsumer's, and reads committed.
    /// Reads only while the cluster's id is `clusterId`. Lag is estimated up to `watchedSince`.
    PastReader(const ClientSettings& settings, ClientHandle client, QString clusterId, Time watchedSince,
               std::function<void(Update)> publish);

    /// The groups must exist: asking a cluster without any for its offsets topic could create it.
    void want(const QSet<QString>& groups, const QList<Broker>& brokers);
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
        Moment nextConfirmation = {};
        std::optional<Time> brokenAt = {};
        QList<GroupEvent> events = {}; ///< Waiting for the names of their topics.
        QList<CommitTrail::Snapshot> snapshots = {}; ///< Waiting for their turn to be estimated.
        std::shared_ptr<LagEstimate> estimate = {};
        std::optional<Moment> retryAt = {};
    };

    void describeLog();
    void startJobs();
    void stepJob(Job& job);
    void stepEstimate();
    void startEstimate(Job& job);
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
    QString m_clusterId;
    std::function<void(Update)> m_publish;
    AdminClient m_client;
    ClusterView m_cluster;
    LogReader m_topics;
    OffsetsLog m_log;
    TopicNames m_names;
    TopicReadingPtr m_offsetsTopic;
    QSet<QString> m_wanted;
    std::map<QString, Job> m_jobs;
    Update m_pending;
    Moment m_lastProgress;
    Moment m_nextDescribe;
    Moment m_nextJobSteps;
    Moment m_nextEstimate;
    Moment m_nextFlush; ///< Progress and estimates wait for this, and events only for a retry.
    Moment m_nextRetry;
    bool m_isDescribing = false;
    bool m_isFlushing = false;
};
