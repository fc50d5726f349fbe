#pragma once

#include "models/kafka/client/bootstrap.h"
#include "models/kafka/offsetslog/offsetslogthread.h"
#include "models/kafka/records/nextrecordfinder.h"
#include "polloptions.h"
#include "pollqueue.h"
#include "subscriptions.h"

#include <QCoreApplication>

namespace groupscope {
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

    PollQueue::Parts queueParts();
    void publish(Update update);
    void stepBackgroundCalls(SteadyTime now);
    void takeMetadata(const std::optional<BlockingCalls::Metadata>& metadata);
    void checkBootstrap();
    bool admitsGroup(const QString& id) const;
    void startListing();
    void finishListing(const Listings& listings, const QString& listingProblem, bool confirmed);
    void queueRound();
    void queueNamedGroups(PollQueue& queue, const QSet<QString>& ids);
    void queueTopics();
    void followPast();
    void addNextRecords(GroupReading& reading, const GroupEntry& entry);
    void stepFinalRound(SteadyTime now);
    bool readsEveryGroup() const;
    bool awaitsFullListing() const;
    QString limitProblem() const;

    PollOptions m_options;
    ClientSettings m_settings;
    Wakeup& m_wakeup;
    std::function<void(Update)> m_publish;
    AdminClient m_client;
    KnownBrokers m_cluster;
    Bootstrap m_bootstrap {m_settings};
    NameFilter m_groupFilter = m_settings.filter(Key::Groups);
    NameFilter m_topicFilter = m_settings.filter(Key::Topics);
    GroupDirectory m_groups;
    TopicOffsetsReader m_logs;
    NextRecordFinder m_nextRecords;
    Subscriptions m_subscriptions;
    Hints m_hints;
    QHash<QString, SteadyTime> m_newlyFollowed; ///< Until then they are read as often as an open group.
    PollQueue m_routine;
    PollQueue m_urgent;
    // After the client, so that their calls end before it is destroyed.
    BackgroundCall<std::optional<BlockingCalls::Metadata>> m_metadataCall;
    BackgroundCall<std::optional<QList<BlockingCalls::AnyGroup>>> m_fullListingCall;
    std::unique_ptr<OffsetsLogThread> m_past;
    Time m_watchedSince = wallClock();

    SourceStatus m_status;
    QHash<QString, QList<PartitionLayout>> m_layouts;
    qsizetype m_partitionCount = 0;
    SteadyTime m_startedAt = SteadyClock::now();

    SteadyTime m_nextMetadata;
    SteadyTime m_nextFullListing;
    SteadyTime m_nextListing;
    SteadyTime m_nextUrgent;
    SteadyTime m_nextFollow;
    SteadyTime m_firstScreenDueAt;
    std::optional<SteadyTime> m_finalRoundWantedAt;
    std::optional<int> m_roundBeforeFinal;
    int m_round = 0;
    bool m_isListing = false;
    bool m_isRoundOpen = false;
    bool m_hasTriedFullListing = false;
    bool m_hasDeferredGroups = false;
    bool m_loginRefused = false;
};
}
