#include "poller.h"

#include "models/cluster/pollinterval.h"

#include <algorithm>

namespace groupscope {
namespace {
constexpr Duration WindowPatience = 2500ms;
constexpr Duration RetryInterval = 1s;
constexpr Duration RestPerFollowedGroup = 2ms;
constexpr Duration LongestWaitForNextRecords = 3s;
// A leader that has just been elected takes a moment to learn of it.
constexpr Duration LongestWaitForLeaders = 5s;
// A verdict takes several readings, and a pinned group should not wait five seconds for each.
constexpr Duration CloseLook = 10s;
constexpr qsizetype MostInCloseLook = 40;

/// When the next of some repeated reads may start, so that the brokers rest for as long as they worked.
SteadyTime nextStart(SteadyTime lastStart, Duration interval)
{
    return lastStart + std::max<SteadyClock::duration>(interval, 2 * (SteadyClock::now() - lastStart));
}
}

Poller::Poller(const ClientSettings& settings, std::unique_ptr<Transport> transport, const PollOptions& options,
               Wakeup& wakeup, std::function<void(Update)> publish)
    : m_options(options)
    , m_settings(settings)
    , m_publish(std::move(publish))
    , m_wakeup(wakeup)
    , m_client(std::move(transport), {options.timeout, options.once ? options.timeout : WindowPatience}, wakeup)
    , m_logs(m_client,
             {.readsSettings = true,
              .readsDetails = true,
              .readsSizes = options.readsSizes,
              .isOnce = options.once,
              .patience = options.once ? std::min(options.timeout, LongestWaitForLeaders) : 0s})
{
    m_status.interval = m_setInterval;
}

PollQueue::Parts Poller::queueParts()
{
    return {.client = m_client,
            .groups = m_groups,
            .logs = m_logs,
            .patience = std::bind_front(&Poller::patience, this),
            .interval = std::bind_front(&Poller::interval, this),
            .addNextRecords = std::bind_front(&Poller::addNextRecords, this),
            .publish = std::bind_front(&Poller::publish, this),
            .isOnce = m_options.once};
}

/// Only the first round waits for coordinators that are loading. Later ones have the last readings to show.
Duration Poller::patience() const
{
    return m_status.roundsDone == 0 ? m_options.timeout : 0s;
}

/// As far as it can be told in the middle of a round.
Duration Poller::interval() const
{
    const SteadyTime start = m_roundStartedAt.value_or(SteadyClock::now());
    return std::chrono::ceil<Duration>(nextStart(start, m_status.interval) - start);
}

void Poller::addNextRecords(GroupReading& reading, GroupEntry& entry)
{
    if (m_options.once)
        return;
    const bool isUrgent = m_options.findsEveryNextRecord || m_hints.openGroups.contains(reading.id)
        || m_newlyFollowed.contains(reading.id);
    const bool isWanted = GroupDirectory::isLive(entry) || m_hints.visibleGroups.contains(reading.id)
        || m_hints.namedGroups.contains(reading.id);
    m_nextRecords.annotate(reading, entry.last, entry.firstLogs,
                           isUrgent       ? NextRecordFinder::Urgent
                               : isWanted ? NextRecordFinder::Routine
                                          : NextRecordFinder::Nobody);
}

void Poller::publish(Update update)
{
    update.clusterId = m_client.clusterId();
    if (!update.brokers.isEmpty() || !update.topics.isEmpty() || !update.groups.isEmpty())
        m_publish(std::move(update));
}

void Poller::watch(const Hints& hints)
{
    if (hints.openGroups != m_hints.openGroups || hints.openTopics != m_hints.openTopics)
        m_nextUrgent = {};
    if (m_round > 0 && hints.namedGroups != m_hints.namedGroups) {
        for (const QString& id : hints.namedGroups - m_hints.namedGroups)
            m_routine.addGroup(id);
    }
    if (hints.pastGroups != m_hints.pastGroups) {
        m_followsAll = false;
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
    if (m_client.wasReplaced())
        return;
    if (m_client.brokerIds().isEmpty())
        return checkBootstrap();
    endRound();
    stepFinalRound();
    if (!m_roundStartedAt && SteadyClock::now() >= m_nextRound)
        startRound();
    if (m_round == 0)
        return;
    stepOpenGroups();
    m_routine.step();
    m_shares.step();
    followPast();
    followPastOfAll();
}

void Poller::stepOpenGroups()
{
    const SteadyTime now = SteadyClock::now();
    if (m_urgentStartedAt && m_urgent.isIdle()) {
        const Duration interval
            = m_setInterval > PollInterval::Live ? m_setInterval / 5 : std::min(m_setInterval, PollInterval::Open);
        // Opening something meanwhile has asked for a read at once.
        m_nextUrgent = m_nextUrgent == SteadyTime() ? now : nextStart(*m_urgentStartedAt, interval);
        m_urgentStartedAt.reset();
    }
    if (!m_urgentStartedAt && now >= m_nextUrgent) {
        m_urgentStartedAt = m_nextUrgent = now;
        for (const QString& id : std::as_const(m_hints.openGroups))
            m_urgent.addGroup(id);
        m_newlyFollowed.removeIf([now](const auto& entry) { return entry.value() < now; });
        for (const QString& id : m_newlyFollowed.keys()) {
            if (m_groups.exists(id))
                m_urgent.addGroup(id);
        }
        for (const QString& topic : std::as_const(m_hints.openTopics))
            m_urgent.addTopic(topic);
    }
    m_urgent.step();
}

void Poller::endRound()
{
    if (m_roundStartedAt && !m_isListing && m_routine.hasOnlyBacklog()) {
        const SteadyTime start = *std::exchange(m_roundStartedAt, std::nullopt);
        const auto length = std::chrono::ceil<Duration>(SteadyClock::now() - start);
        // One slow round may only have waited for a broker that had just died, or was starting.
        const Duration needed = 2 * std::min(length, std::exchange(m_lastRoundLength, length));
        m_status.isSlowed = needed > m_setInterval;
        m_status.interval = m_status.isSlowed ? std::chrono::ceil<std::chrono::seconds>(needed) : m_setInterval;
        m_nextRound = m_options.once ? SteadyTime::max() : start + std::max(needed, m_setInterval);
    }
    if (m_isRoundUncounted && m_routine.isIdle()
        && (m_status.roundsDone > 0 || (m_urgent.isIdle() && m_shares.isIdle()))) {
        m_isRoundUncounted = false;
        ++m_status.roundsDone;
    }
    if (m_roundBeforeFinal && m_round > m_roundBeforeFinal && !m_isRoundUncounted && m_urgent.isIdle()
        && m_shares.isIdle())
        m_status.isFinalRoundDone = true;
}

/// It waits a little for the next records that earlier rounds have asked for, since only a reading can carry them.
void Poller::stepFinalRound()
{
    if (!m_hints.wantsFinalRound || m_roundBeforeFinal || m_status.roundsDone == 0 || m_roundStartedAt
        || !m_routine.isIdle())
        return;
    const SteadyTime now = SteadyClock::now();
    m_finalRoundWantedAt = m_finalRoundWantedAt.value_or(now);
    if (!m_nextRecords.isIdle() && now - *m_finalRoundWantedAt < LongestWaitForNextRecords)
        return;
    m_roundBeforeFinal = m_round;
    m_logs.readEveryDetail();
    m_nextRound = now;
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

void Poller::startRound()
{
    m_roundStartedAt = SteadyClock::now();
    m_isListing = true;
    const bool needsOnlyNamed = m_options.once && m_options.onlyNamedGroups;
    m_lister.list({.readsAllTopics = !needsOnlyNamed,
                   .patience = patience(),
                   .wanted = needsOnlyNamed ? m_hints.namedGroups : QSet<QString>()},
                  std::bind_front(&Poller::takeListing, this));
}

void Poller::takeListing(const Admin::Listing& listing)
{
    m_isListing = false;
    if (m_client.wasReplaced())
        return;
    const QList<Broker> brokers = m_client.brokers();
    const auto failing = std::ranges::find_if(brokers, [](const Broker& broker) { return !broker.problem.isEmpty(); });
    m_status.problem = failing == brokers.end() ? listing.problem : failing->problem;
    m_status.listedAll = listing.isComplete;
    m_groups.take(listing, [this](const QString& id) {
        const bool isNamed = m_hints.namedGroups.contains(id) || m_hints.openGroups.contains(id);
        return isNamed || (!m_options.onlyNamedGroups && m_groupFilter.admits(id));
    });
    m_followsAll = false;
    if (!listing.metadata)
        return noteDisconnection(brokers);

    m_status.fix.reset();
    m_logs.suggest(listing.metadata->topics);
    m_partitionCount = 0;
    for (const TopicReading& topic : listing.metadata->topics)
        m_partitionCount += m_topicFilter.admits(topic.name) ? topic.partitions.size() : 0;
    if (const QString problem = limitProblem(); !problem.isEmpty()) {
        m_status.problem = problem;
        m_status.listedAll = m_status.listedAll && m_groups.size() <= m_options.groupLimit;
    }
    m_status.state = m_status.problem.isEmpty() ? SourceStatus::Connected : SourceStatus::Degraded;
    Update update;
    update.brokers.append(
        std::make_shared<const BrokersReading>(wallClock(), PollInterval::liveFreshFor(interval()), brokers));
    publish(std::move(update));
    ++m_round;
    m_isRoundUncounted = true;
    queueGroups();
    if (!m_options.once && m_partitionCount <= m_options.partitionLimit)
        queueTopics(listing.metadata->topics);
}

void Poller::noteDisconnection(const QList<Broker>& brokers)
{
    m_status.state = SourceStatus::Disconnected;
    m_loginRefused = std::ranges::any_of(m_client.failures(), &ConnectionFailure::isRefusedLogin);
    if (!m_client.hasAnswered() && !m_loginRefused) {
        m_status.problem += u' ' + m_bootstrap.advice(brokers);
        m_status.fix = m_bootstrap.fixFor(brokers);
    }
    m_roundStartedAt.reset();
    m_nextRound = SteadyClock::now() + RetryInterval;
}

/// Null while somebody waits for all share groups to be done, which they never would be if they took more than a round.
PollQueue* Poller::queueOf(const GroupEntry& entry)
{
    if (!entry.listed || !traitsOf(entry.listed->type).isQueue)
        return &m_routine;
    const int awaitedRound = m_status.roundsDone == 0 ? 1 : m_roundBeforeFinal.value_or(m_round) + 1;
    return m_round > awaitedRound ? nullptr : &m_shares;
}

void Poller::queueGroups()
{
    for (const QString& id : std::as_const(m_hints.openGroups))
        m_urgent.addGroup(id);
    for (const QString& id : std::as_const(m_hints.namedGroups))
        m_routine.addGroup(id);
    if (m_options.onlyNamedGroups || m_groups.size() > m_options.groupLimit)
        return;
    const GroupDirectory::Due due = m_groups.due(m_round, m_hints);
    for (GroupEntry* entry : due.now) {
        if (PollQueue* queue = queueOf(*entry))
            queue->addGroup(*entry);
    }
    for (GroupEntry* entry : due.backlog) {
        if (PollQueue* queue = queueOf(*entry))
            queue->addToBacklog(*entry);
    }
}

void Poller::queueTopics(const QHash<QString, TopicReading>& topics)
{
    for (const TopicReading& topic : topics) {
        if (!m_topicFilter.admits(topic.name))
            continue;
        const TopicReadingPtr last = m_logs.latest().value(topic.name);
        // The second round gives every topic a write rate.
        if (!last || last->partitions != topic.partitions || m_round == 2 || m_hints.visibleTopics.contains(topic.name)
            || hasTurn(qHash(topic.name), m_round))
            m_routine.addTopic(topic.name);
    }
    for (const TopicReadingPtr& topic : m_logs.latest()) {
        if (!topics.contains(topic->name))
            m_routine.addTopic(topic->name);
    }
}

void Poller::followPast()
{
    if (m_followsAll || SteadyClock::now() < m_nextFollow)
        return;
    m_nextFollow = SteadyClock::now() + RestPerFollowedGroup * m_hints.pastGroups.size();
    QSet<QString> groups = m_hints.pastGroups;
    groups.removeIf([this](const QString& id) { return !m_groups.exists(id); });
    m_followsAll = groups.size() == m_hints.pastGroups.size();
    if (!m_past && !groups.isEmpty())
        m_past = std::make_unique<OffsetsLogThread>(m_settings, m_client.clusterId(),
                                                    m_options.estimatesLag ? m_watchedSince : Time(),
                                                    m_options.logDelay, m_publish);
    if (m_past)
        m_past->want(groups);
}

/// It begins after the first round, so that it delays no live figure and knows where each commit rests.
void Poller::followPastOfAll()
{
    const std::optional<PastRequest>& request = m_hints.pastOfAll;
    if (request && request->isAutomatic && !m_settings.readsPast()) {
        m_status.past = {.state = PastStatus::SwitchedOff};
        return;
    }
    if (!m_pastOfAll) {
        m_status.past = {.state = request && m_status.roundsDone == 0 ? PastStatus::Reading : PastStatus::NotAsked};
        if (!request || m_status.roundsDone == 0 || m_groups.size() > m_options.groupLimit)
            return;
        // Asking a cluster without groups for its offsets topic could create it.
        if (m_groups.size() == 0) {
            if (m_groups.isComplete())
                m_status.past = {.state = PastStatus::Done, .completeSince = request->since};
            return;
        }
        m_pastOfAll = std::make_unique<ClusterLogThread>(m_settings, m_publish, m_wakeup);
    }
    m_pastOfAll->leaveOut(m_hints.pastGroups);
    if (std::exchange(m_pastRequest, request) != request || m_pastOfAll->wantsRetry()) {
        m_pastOfAll->start(request.transform([this](const PastRequest& wanted) {
            return ClusterLogFollower::Task {wanted, m_client.clusterId(), m_groups.latestReadings()};
        }));
    }
    m_status.past = m_pastOfAll->status();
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
