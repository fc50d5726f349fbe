#pragma once

#include "models/kafka/client/bootstrap.h"
#include "models/kafka/offsetslog/clusterlogthread.h"
#include "models/kafka/offsetslog/offsetslogthread.h"
#include "models/kafka/records/nextrecordfinder.h"
#include "polloptions.h"
#include "pollqueue.h"

#include <QCoreApplication>

namespace groupscope {
/// Polls one cluster in rounds, on the thread that calls step(). It ends when the address leads to
/// another cluster or a login is refused. `publish` is called from other threads too.
class Poller
{
    Q_DECLARE_TR_FUNCTIONS(Poller)

public:
    Poller(const ClientSettings& settings, std::unique_ptr<Transport> transport, const PollOptions& options,
           Wakeup& wakeup, std::function<void(Update)> publish);

    void watch(const Hints& hints);
    void step();
    /// How long the next step can wait if nothing is notified.
    Duration idleTime() const { return m_client.idleTime(); }

    const SourceStatus& status() const { return m_status; }
    bool hasEnded() const { return m_client.wasReplaced() || m_loginRefused; }
    bool wasLoginRefused() const { return m_loginRefused; }

private:
    PollQueue::Parts queueParts();
    Duration patience() const;
    Duration interval() const;
    void publish(Update update);
    void checkBootstrap();
    void startRound();
    void takeListing(const Admin::Listing& listing);
    void noteDisconnection(const QList<Broker>& brokers);
    PollQueue* queueOf(const GroupEntry& entry);
    void queueGroups();
    void queueTopics(const QHash<QString, TopicReading>& topics);
    void stepOpenGroups();
    void endRound();
    void followPast();
    void followPastOfAll();
    void addNextRecords(GroupReading& reading, GroupEntry& entry);
    void stepFinalRound();
    QString limitProblem() const;

    PollOptions m_options;
    ClientSettings m_settings;
    std::function<void(Update)> m_publish;
    Wakeup& m_wakeup;
    Duration m_setInterval = m_options.interval.value_or(m_settings.pollInterval());
    ClusterClient m_client;
    Bootstrap m_bootstrap {m_settings};
    NameFilter m_groupFilter = m_settings.filter(Key::Groups);
    NameFilter m_topicFilter = m_settings.filter(Key::Topics);
    Admin::GroupLister m_lister {m_client};
    GroupDirectory m_groups;
    Admin::TopicReader m_logs;
    NextRecordFinder m_nextRecords {m_settings};
    Hints m_hints;
    QHash<QString, SteadyTime> m_newlyFollowed; ///< Until then they are read as often as an open group.
    PollQueue m_routine {queueParts(), PollQueue::Routine};
    PollQueue m_urgent {queueParts(), PollQueue::Urgent};
    PollQueue m_shares {queueParts(), PollQueue::Shares};
    std::unique_ptr<OffsetsLogThread> m_past;
    std::unique_ptr<ClusterLogThread> m_pastOfAll;
    std::optional<PastRequest> m_pastRequest; ///< That it has been given.
    Time m_watchedSince = wallClock();

    SourceStatus m_status;
    qsizetype m_partitionCount = 0;
    SteadyTime m_nextRound;
    SteadyTime m_nextUrgent;
    SteadyTime m_nextFollow;
    std::optional<SteadyTime> m_roundStartedAt; ///< Until all that was due in it has been read.
    std::optional<SteadyTime> m_urgentStartedAt;
    std::optional<SteadyTime> m_finalRoundWantedAt;
    std::optional<int> m_roundBeforeFinal;
    Duration m_lastRoundLength {};
    int m_round = 0;
    bool m_followsAll = false; ///< As of the last listing and hints.
    bool m_isListing = false;
    bool m_isRoundUncounted = false;
    bool m_loginRefused = false;
};
}
