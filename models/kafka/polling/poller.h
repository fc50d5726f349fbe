#pragma once

#include "lane.h"
#include "models/kafka/client/bootstrap.h"
#include "models/kafka/offsetslog/pastthread.h"
#include "models/kafka/records/nextrecordfinder.h"
#include "polloptions.h"
#include "subscriptions.h"

#include <QCoreApplication>

/// Polls one cluster in rounds, on the thread that calls step(). It ends when the address leads to
/// another cluster or a login is refused. `publish` is called from other threads too.
class Poller
{
    Q_DECLARE_TR_FUNCTIONS(Poller)

public:
    Poller(const ClientSettings& settings, ClientHandle client, const PollOptions& options, Wakeup& wakeup,
           std::function<void(Update)> publish);

    void watch(const Hints& hints);
    void step();
    /// With many calls under way, taking their answers in batches saves more than the pause costs.
    Duration pause() const { return m_client.callsUnderWay() > 64 ? 2ms : 0ms; }

    const SourceStatus& status() const { return m_status; }
    bool hasEnded() const { return m_cluster.wasReplaced() || m_loginRefused; }
    bool wasLoginRefused() const { return m_loginRefused; }

private:
    using Listings = QMap<int, QList<Request::ListedGroup>>;

    Lane::Parts laneParts();
    void publish(Update update);
    void stepSideCalls(Moment now);
    void takeMetadata(const std::optional<Census::Metadata>& metadata);
    void checkBootstrap();
    bool admitsGroup(const QString& id) const;
    void survey();
    void finishSurvey(const Listings& listings, const QString& listingProblem, bool confirmed);
    void queueRound();
    void queueNamedGroups(Lane& lane, const QSet<QString>& ids);
    void queueTopics();
    void followPast();
    void addNextRecords(GroupReading& reading, const GroupEntry& entry);
    void stepFinalRound(Moment now);
    bool readsEveryGroup() const;
    bool awaitsCensus() const;
    QString limitProblem() const;

    PollOptions m_options;
    ClientSettings m_settings;
    Wakeup& m_wakeup;
    std::function<void(Update)> m_publish;
    AdminClient m_client;
    ClusterView m_cluster;
    Bootstrap m_bootstrap {m_settings, m_client};
    NameFilter m_groupFilter = m_settings.filter(Key::Groups);
    NameFilter m_topicFilter = m_settings.filter(Key::Topics);
    GroupDirectory m_groups;
    LogReader m_logs;
    NextRecordFinder m_nextRecords;
    Subscriptions m_subscriptions;
    Hints m_hints;
    QHash<QString, Moment> m_newlyFollowed; ///< Until then they are read as often as an open group.
    Lane m_routine;
    Lane m_urgent;
    // After the client, so that their calls end before it is destroyed.
    SideCall<std::optional<Census::Metadata>> m_metadataCall;
    SideCall<std::optional<QList<Census::AnyGroup>>> m_censusCall;
    std::unique_ptr<PastThread> m_past;
    Time m_watchedSince = wallClock();

    SourceStatus m_status;
    QHash<QString, QList<PartitionLayout>> m_layouts;
    qsizetype m_partitionCount = 0;
    Moment m_startedAt = SteadyClock::now();

    Moment m_nextMetadata;
    Moment m_nextCensus;
    Moment m_nextSurvey;
    Moment m_nextUrgent;
    Moment m_nextFollow;
    Moment m_firstScreenDueAt;
    std::optional<Moment> m_finalRoundWantedAt;
    std::optional<int> m_roundBeforeFinal;
    int m_round = 0;
    bool m_isSurveying = false;
    bool m_isRoundOpen = false;
    bool m_hasTriedCensus = false;
    bool m_hasDeferredGroups = false;
    bool m_loginRefused = false;
};
