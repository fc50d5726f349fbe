#include "poller.h"

#include "models/cluster/pollinterval.h"

#include <algorithm>

namespace groupscope {
namespace {
constexpr Duration WindowPatience = 2500ms;
constexpr Duration FullListingInterval = 30s;
constexpr Duration RetryInterval = 1s;
constexpr Duration RestPerFollowedGroup = 2ms;
constexpr Duration FirstScreenHeadStart = 400ms;
constexpr qsizetype FirstScreenful = 24;
constexpr Duration LongestWaitForNextRecords = 3s;
// A verdict takes several readings, and a pinned group should not wait five seconds for each.
constexpr Duration CloseLook = 10s;
constexpr qsizetype MostInCloseLook = 40;
}

Poller::Poller(const ClientSettings& settings, ClientHandle client, const PollOptions& options, Wakeup& wakeup,
               std::function<void(Update)> publish)
    : m_options(options)
    , m_settings(settings)
    , m_wakeup(wakeup)
    , m_publish(std::move(publish))
    , m_client(settings, std::move(client), options.once ? options.timeout : WindowPatience, wakeup)
    , m_cluster(m_client)
    , m_logs(m_client, m_cluster, !options.once)
    , m_nextRecords(settings)
    , m_routine(queueParts(), false)
    , m_urgent(queueParts(), true)
{
    if (options.once)
        m_logs.readEveryDetail();
}

PollQueue::Parts Poller::queueParts()
{
    return {.client = m_client,
            .cluster = m_cluster,
            .groups = m_groups,
            .logs = m_logs,
            .hasOffsetsTopic
            = [this] { return m_groups.hasShownGroup() || m_layouts.contains(u"__consumer_offsets"_s); },
            .subscribedTopics = [this](const QString& group) { return m_subscriptions.topicsOf(group); },
            .addNextRecords = std::bind_front(&Poller::addNextRecords, this),
            .publish = [this](Update update) { publish(std::move(update)); }};
}

void Poller::addNextRecords(GroupReading& reading, const GroupEntry& entry)
{
    if (m_options.once)
        return;
    const bool isUrgent = m_options.findsEveryNextRecord || m_hints.openGroups.contains(reading.id)
        || m_newlyFollowed.contains(reading.id);
    const bool isWanted = GroupDirectory::isLive(entry) || m_hints.visibleGroups.contains(reading.id)
        || m_hints.namedGroups.contains(reading.id);
    m_nextRecords.annotate(reading, entry.last,
                           isUrgent       ? NextRecordFinder::Urgent
                               : isWanted ? NextRecordFinder::Routine
                                          : NextRecordFinder::Nobody);
}

void Poller::publish(Update update)
{
    update.clusterId = m_cluster.id();
    if (!update.brokers.isEmpty() || !update.topics.isEmpty() || !update.groups.isEmpty())
        m_publish(std::move(update));
}

void Poller::watch(const Hints& hints)
{
    if (hints.openGroups != m_hints.openGroups || hints.openTopics != m_hints.openTopics)
        m_nextUrgent = {};
    if (hints.namedGroups != m_hints.namedGroups)
        m_hasDeferredGroups = true;
    if (hints.pastGroups != m_hints.pastGroups) {
        for (const QString& id : hints.pastGroups - m_hints.pastGroups) {
            if (m_newlyFollowed.size() < MostInCloseLook)
                m_newlyFollowed.insert(id, SteadyClock::now() + CloseLook);
        }
    }
    m_hints = hints;
}

void Poller::step()
{
    m_client.poll();
    const SteadyTime now = SteadyClock::now();
    stepBackgroundCalls(now);
    if (m_cluster.brokerIds().isEmpty())
        return checkBootstrap();

    stepFinalRound(now);
    if (!m_isListing && now >= m_nextListing)
        startListing();
    if (m_round == 0)
        return;
    if (now >= m_nextUrgent && m_urgent.isIdle()) {
        m_nextUrgent = now + PollInterval::Open;
        queueNamedGroups(m_urgent, m_hints.openGroups);
        m_newlyFollowed.removeIf([now](const auto& entry) { return entry.value() < now; });
        for (const QString& id : m_newlyFollowed.keys()) {
            if (m_groups.exists(id))
                m_urgent.addGroup(id);
        }
        for (const QString& topic : std::as_const(m_hints.openTopics))
            m_urgent.addTopic(topic);
    }
    if (m_hasDeferredGroups && !awaitsFullListing()) {
        m_hasDeferredGroups = false;
        queueNamedGroups(m_urgent, m_hints.openGroups);
        queueNamedGroups(m_routine, m_hints.namedGroups);
    }
    m_urgent.step();
    // The first screenful must not queue behind thousands of other calls.
    if (m_urgent.isIdle() || SteadyClock::now() > m_firstScreenDueAt)
        m_routine.step();
    followPast();

    const bool isWaiting = awaitsFullListing() && (readsEveryGroup() || m_hasDeferredGroups);
    if (m_isRoundOpen && m_routine.isIdle() && (m_status.roundsDone > 0 || m_urgent.isIdle()) && !isWaiting) {
        m_isRoundOpen = false;
        ++m_status.roundsDone;
    }
    if (m_roundBeforeFinal && m_round > m_roundBeforeFinal && !m_isRoundOpen && m_urgent.isIdle())
        m_status.isFinalRoundDone = true;
}

/// It waits a little for the next records that earlier rounds have asked for, since only a reading can carry them.
void Poller::stepFinalRound(SteadyTime now)
{
    if (!m_hints.wantsFinalRound || m_roundBeforeFinal || m_status.roundsDone == 0 || m_isListing
        || !m_routine.isIdle())
        return;
    m_finalRoundWantedAt = m_finalRoundWantedAt.value_or(now);
    if (!m_nextRecords.isIdle() && now - *m_finalRoundWantedAt < LongestWaitForNextRecords)
        return;
    m_roundBeforeFinal = m_round;
    m_logs.readEveryDetail();
    m_nextListing = now;
}

void Poller::stepBackgroundCalls(SteadyTime now)
{
    if (m_metadataCall.isReady())
        takeMetadata(m_metadataCall.take());
    if (!m_metadataCall.isRunning() && now >= m_nextMetadata) {
        // The first tries are short, so that a refused login is not repeated for long.
        const auto age = std::chrono::ceil<Duration>(now - m_startedAt);
        m_metadataCall.start(BlockingCalls::readMetadata, m_client.handle(), std::min(age + 2s, m_options.timeout),
                             m_wakeup);
    }

    // The full listing names groups of every kind, so it counts only beside a listing to subtract.
    if (m_fullListingCall.isReady() && m_round > 0) {
        m_hasTriedFullListing = true;
        if (auto groups = m_fullListingCall.take()) {
            groups->removeIf([this](const BlockingCalls::AnyGroup& group) { return !admitsGroup(group.id); });
            m_groups.takeFullListing(*groups);
        } else if (!m_groups.hasFullListing()) {
            m_nextFullListing = now + PollInterval::Live;
        }
        for (const QString& id : readsEveryGroup() ? m_groups.neverRead() : QStringList())
            m_routine.addGroup(id);
    }
    const bool wantsFullListing = !m_options.onlyNamedGroups || m_hasDeferredGroups;
    if (wantsFullListing && !m_fullListingCall.isRunning() && now >= m_nextFullListing
        && !m_cluster.brokerIds().isEmpty()) {
        m_nextFullListing = m_options.once ? SteadyTime::max() : now + FullListingInterval;
        m_fullListingCall.start(BlockingCalls::listAnyGroups, m_client.handle(), m_options.timeout, m_wakeup);
    }
}

void Poller::takeMetadata(const std::optional<BlockingCalls::Metadata>& metadata)
{
    const SteadyTime now = SteadyClock::now();
    if (!metadata) {
        m_nextMetadata = now + 100ms;
        return;
    }
    m_nextMetadata = m_options.once ? SteadyTime::max() : now + PollInterval::Live;
    // librdkafka's DescribeCluster crashes on an answer without one.
    if (!metadata->hasClusterId) {
        m_status.state = SourceStatus::Disconnected;
        m_status.problem = tr("%1 gives no cluster id. Groupscope needs Kafka 2.8 or later.").arg(m_settings.servers());
        return;
    }
    m_settings.access().noteConnected();
    m_cluster.suggest(metadata->brokers);
    m_layouts = metadata->topics;
    m_partitionCount = 0;
    for (const auto& [name, layout] : std::as_const(m_layouts).asKeyValueRange())
        m_partitionCount += m_topicFilter.admits(name) ? layout.size() : 0;
}

void Poller::checkBootstrap()
{
    const std::optional<ConnectionFailure> failure = m_bootstrap.failure(m_client.failures());
    if (!failure)
        return;
    m_loginRefused = failure->isRefusedLogin();
    m_status.state = SourceStatus::Disconnected;
    const QString doubts = m_settings.file() ? m_settings.file()->listOf(PropertiesFile::Note::Doubtful) : QString();
    if (failure->kind != ConnectionFailure::Silent)
        m_status.problem = doubts.isEmpty() ? failure->sentence()
                                            : tr("%1 Not understood in the file: %2.").arg(failure->sentence(), doubts);
    else if (m_status.problem.isEmpty())
        m_status.problem = tr("%1 did not answer as Kafka within %2 s. Check the address, the port and any firewall.")
                               .arg(m_settings.servers(), QString::number(toSeconds(m_options.timeout)));
}

bool Poller::admitsGroup(const QString& id) const
{
    return m_groupFilter.admits(id) || m_hints.namedGroups.contains(id) || m_hints.openGroups.contains(id);
}

void Poller::startListing()
{
    struct Answers
    {
        Listings listings;
        QString problem;
        qsizetype left = 0;
    };
    m_isListing = true;
    m_nextListing = m_options.once ? SteadyTime::max() : SteadyClock::now() + PollInterval::Live;
    const QList<int> brokers = m_cluster.brokerIds();
    const auto answers = std::make_shared<Answers>(Listings(), QString(), brokers.size());
    for (const int broker : brokers) {
        Request::listGroups(m_client, broker, [this, answers, broker](const auto& groups) {
            if (groups)
                answers->listings.insert(broker, *groups)->removeIf([this](const Request::ListedGroup& group) {
                    return !admitsGroup(group.id);
                });
            else
                answers->problem = tr("Broker %1 did not list its groups: %2").arg(broker).arg(groups.error().reason);
            if (--answers->left == 0)
                m_cluster.confirm(
                    [this, answers](bool same) { finishListing(answers->listings, answers->problem, same); });
        });
    }
}

void Poller::finishListing(const Listings& listings, const QString& listingProblem, bool confirmed)
{
    m_isListing = false;
    if (m_cluster.wasReplaced())
        return;
    const QList<Broker> brokers = m_cluster.brokers();
    const auto failing = std::ranges::find_if(brokers, [](const Broker& broker) { return !broker.problem.isEmpty(); });
    m_status.problem = failing == brokers.end() ? listingProblem : failing->problem;
    const bool hadListedAll = m_status.listedAll;
    m_status.listedAll
        = confirmed && std::ranges::all_of(brokers, [&](const Broker& broker) { return listings.contains(broker.id); });
    if (!confirmed) {
        m_status.state = SourceStatus::Disconnected;
        if (m_status.problem.isEmpty())
            m_status.problem = tr("%1 does not answer.").arg(m_settings.servers());
        m_loginRefused = std::ranges::any_of(m_client.failures(), &ConnectionFailure::isRefusedLogin);
        if (m_round == 0 && !m_loginRefused) {
            m_status.problem += u' ' + m_bootstrap.advice(brokers);
            m_status.fix = m_bootstrap.fixFor(brokers);
        }
        m_nextListing = SteadyClock::now() + RetryInterval;
        return;
    }

    m_status.fix.reset();
    m_groups.takeListings(listings, hadListedAll);
    if (const QString problem = limitProblem(); !problem.isEmpty()) {
        m_status.problem = problem;
        m_status.listedAll = m_status.listedAll && m_groups.size() <= m_options.groupLimit;
    }
    m_status.state = m_status.problem.isEmpty() ? SourceStatus::Connected : SourceStatus::Degraded;
    Update update;
    update.brokers.append(std::make_shared<const BrokersReading>(wallClock(), PollInterval::LiveFreshFor, brokers));
    publish(std::move(update));
    queueRound();
}

void Poller::queueRound()
{
    if (++m_round == 1 && !m_options.once)
        m_firstScreenDueAt = SteadyClock::now() + FirstScreenHeadStart;
    m_isRoundOpen = true;
    queueNamedGroups(m_urgent, m_hints.openGroups);
    queueNamedGroups(m_routine, m_hints.namedGroups);
    const QStringList due = readsEveryGroup() ? m_groups.due(m_round, m_hints) : QStringList();
    for (const QString& id : m_round == 1 && !m_options.once ? due.mid(0, FirstScreenful) : QStringList())
        m_urgent.addGroup(id);
    for (const QString& id : due)
        m_routine.addGroup(id);
    if (!m_options.once && m_partitionCount <= m_options.partitionLimit)
        queueTopics();
}

/// Only the full listing tells a name that no broker lists from a group of another kind.
void Poller::queueNamedGroups(PollQueue& queue, const QSet<QString>& ids)
{
    for (const QString& id : ids) {
        if (!m_groups.entry(id).wasListed && awaitsFullListing())
            m_hasDeferredGroups = true;
        else
            queue.addGroup(id);
    }
}

void Poller::queueTopics()
{
    for (const auto& [name, layout] : m_layouts.asKeyValueRange()) {
        if (!m_topicFilter.admits(name))
            continue;
        const TopicReadingPtr last = m_logs.latest().value(name);
        // The second round gives every topic a write rate.
        if (!last || last->partitions != layout || m_round == 2 || m_hints.visibleTopics.contains(name)
            || hasTurn(name, m_round))
            m_routine.addTopic(name);
    }
    for (const TopicReadingPtr& topic : m_logs.latest()) {
        if (!m_layouts.contains(topic->name))
            m_routine.addTopic(topic->name);
    }
}

void Poller::followPast()
{
    if (SteadyClock::now() < m_nextFollow)
        return;
    m_nextFollow = SteadyClock::now() + RestPerFollowedGroup * m_hints.pastGroups.size();
    QSet<QString> groups = m_hints.pastGroups;
    groups.removeIf([this](const QString& id) { return !m_groups.exists(id); });
    if (!m_past && !groups.isEmpty()) {
        m_past = std::make_unique<OffsetsLogThread>(
            m_settings, m_cluster.id(), m_options.estimatesLag ? m_watchedSince : Time(), [this](Update update) {
                m_subscriptions.take(update);
                m_publish(std::move(update));
            });
    }
    if (m_past)
        m_past->want(groups);
}

bool Poller::readsEveryGroup() const
{
    return !m_options.onlyNamedGroups && m_groups.size() <= m_options.groupLimit;
}

/// With a broker missing the full listing would take its whole timeout, and the listing is partial anyway.
bool Poller::awaitsFullListing() const
{
    return !m_hasTriedFullListing && m_status.listedAll;
}

QString Poller::limitProblem() const
{
    if (!m_options.onlyNamedGroups && m_groups.size() > m_options.groupLimit) {
        return tr("This cluster has %L1 groups, and Groupscope follows up to %L2. Name the ones to watch, "
                  "with --group or under Groups, or limit the profile to a pattern.")
            .arg(m_groups.size())
            .arg(m_options.groupLimit);
    }
    if (!m_options.once && m_partitionCount > m_options.partitionLimit) {
        return tr("This cluster has %L1 partitions, and Groupscope follows up to %L2. Only topics that a group "
                  "reads, or that --topic names, are shown. Limit the profile to a pattern.")
            .arg(m_partitionCount)
            .arg(m_options.partitionLimit);
    }
    return {};
}
}
