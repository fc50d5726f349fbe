#include "workspace.h"

#include "models/analysis/rebalances/readingat.h"
#include "models/base/clockwatch.h"
#include "models/connection/profilestore.h"
#include "models/storage/historystore.h"
#include "playback.h"

#include <QDeadlineTimer>
#include <QFuture>

namespace {
constexpr Duration RefreshDelay = 60ms;
constexpr Duration CatchUpDelay = 200ms;
constexpr Duration LongestSlice = 8ms;
// More groups than this cannot all follow a moving playhead in every frame.
constexpr qsizetype GroupsPerFrame = 300;
constexpr qsizetype MostFollowedGroups = 8;
// Long after its last reading, something may well have been deleted while nobody watched.
constexpr Duration PresumedGoneAfter = 1h;
constexpr Duration OldPastHeldFor = 1h;

}

Workspace::Workspace(std::unique_ptr<Source> source, ProfileStore* store, HistoryStore* historyStore)
    : m_source(std::move(source))
    , m_store(store)
    , m_historyStore(historyStore)
    , m_cluster(&m_clusters[{}])
    , m_playback(std::make_unique<Playback>(*this))
{
    m_refreshTimer.setSingleShot(true);
    m_catchUpTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &Workspace::refreshInSlices);
    connect(&m_catchUpTimer, &QTimer::timeout, this, [this] {
        markAllDirty();
        refreshInSlices();
    });
    connect(&m_tickTimer, &QTimer::timeout, this, &Workspace::tick);
    m_tickTimer.start(1s);
    connect(m_source.get(), &Source::loaded, this, &Workspace::take);
    connect(m_source.get(), &Source::updated, this, [this](const Update& update) { take(update.toSlice()); });
    connect(m_source.get(), &Source::recordsRead, this, &Workspace::recordsRead);
    connect(m_source.get(), &Source::restarted, this, [this] {
        *m_cluster = ClusterData();
        m_lastStep.reset();
        m_groups.clear();
        ++m_edition;
        m_topics.clear();
    });
    connect(m_source.get(), &Source::statusChanged, this, [this](const SourceStatus& status) {
        m_nextStatus = status;
        refreshInSlices();
    });
    connect(&ClockWatch::instance(), &ClockWatch::stepped, this, &Workspace::followClock);
    if (historyStore)
        listenToHistoryStore();
}

void Workspace::listenToHistoryStore()
{
    connect(m_historyStore, &HistoryStore::timeBelieved, this, [this](const QString& clusterId, Time time) {
        if (clusterId == m_clusterId)
            m_cluster->ages.believeAtMost(time);
    });
    connect(m_historyStore, &HistoryStore::loaded, this, [this](const HistorySlice& past) {
        if (past.clusterId == m_clusterId)
            absorb(past);
    });
    connect(m_historyStore, &HistoryStore::loadEnded, this,
            [this](const QString& clusterId, const std::optional<QString>& group, Time since) {
                if (clusterId != m_clusterId)
                    return;
                if (group)
                    m_cluster->wholeGroups.insert(*group);
                else
                    m_cluster->loadedSince = std::min(m_cluster->loadedSince, since);
            });
}

Workspace::~Workspace() = default;

void Workspace::start()
{
    if (!std::exchange(m_isStarted, true))
        m_source->start();
}

QFuture<ActivityReport> Workspace::readActivity(const QSet<QString>& groups)
{
    return m_source->readActivity(groups);
}

void Workspace::setPolicies(const QList<GroupPolicy>& policies, const QStringList& pins)
{
    if (m_policies == policies && m_pins == pins)
        return;
    m_policies = policies;
    m_pins = pins;
    m_cluster->liveSummaries.clear();
    markAllDirty();
    refresh();
}

void Workspace::watch(const QObject* view, const Hints& hints)
{
    if (!m_hints.contains(view)) {
        connect(view, &QObject::destroyed, this, [this, view] {
            m_hints.remove(view);
            sendHints();
        });
    }
    const Hints before = std::exchange(m_hints[view], hints);
    for (const QString& id : hints.openGroups - before.openGroups - m_cancelledGroups)
        loadPast(id);
    if (before != hints)
        sendHints();
}

void Workspace::loadPast(const QString& groupId)
{
    m_cancelledGroups.remove(groupId);
    m_followedGroups.removeOne(groupId);
    m_followedGroups.append(groupId);
    if (m_followedGroups.size() > MostFollowedGroups)
        stopFollowing(m_followedGroups.takeFirst());
    sendHints();
}

void Workspace::cancelPast(const QString& groupId)
{
    m_cancelledGroups.insert(groupId);
    stopFollowing(groupId);
    sendHints();
    emit changed();
}

void Workspace::stopFollowing(const QString& id)
{
    m_followedGroups.removeOne(id);
    m_cluster->requestedGroups.remove(id);
    m_cluster->wholeGroups.remove(id);
    if (!isRecording() && !mergedHints().pastGroups.contains(id))
        m_cluster->history.add(Update {.clusterId = m_clusterId, .logs = {{.group = id, .state = LogStatus::Stored}}});
}

Hints Workspace::mergedHints() const
{
    Hints all;
    all.namedGroups = m_namedGroups;
    all.pastGroups = {m_followedGroups.begin(), m_followedGroups.end()};
    for (const Hints& hints : m_hints)
        all.add(hints);
    all.pastGroups += m_namedGroups;
    all.pastGroups -= m_cancelledGroups;
    return all;
}

void Workspace::sendHints()
{
    const Hints hints = mergedHints();
    m_source->watch(hints);
    for (const QString& id :
         m_historyStore && !m_clusterId.isEmpty() ? hints.openGroups - m_cluster->requestedGroups : QSet<QString>()) {
        m_cluster->requestedGroups.insert(id);
        m_historyStore->load(m_clusterId, id);
    }
}

void Workspace::addGroupByName(const QString& id)
{
    setNamedGroups(m_namedGroups + QSet {id});
}

void Workspace::setNamedGroups(const QSet<QString>& ids)
{
    m_namedGroups = ids;
    if (m_store && !m_clusterId.isEmpty())
        m_store->setNamedGroups(m_clusterId, ids.values());
    sendHints();
}

void Workspace::holdOldPast()
{
    m_holdsOldPastUntil = liveNow() + OldPastHeldFor;
    if (std::exchange(m_cluster->isShortened, false))
        m_historyStore->load(m_clusterId);
}

void Workspace::loadStored()
{
    if (m_historyStore->limits().days > 0)
        m_cluster->loadedSince = std::max(m_cluster->loadedSince, ClockWatch::instance().runningSince());
    m_historyStore->load(m_clusterId);
}

Time Workspace::loadedSince(const std::optional<QString>& groupId) const
{
    const bool isWhole = groupId && m_cluster->wholeGroups.contains(*groupId);
    return std::max(isWhole ? Time::min() : m_cluster->loadedSince, history().droppedUntil());
}

void Workspace::followClock(const ClockStep& step)
{
    if (isRecording())
        return;
    m_lastStep = step;
    m_lastReadAt = m_lastReadAt.transform([&step](Time time) { return time + step.by; });
    m_holdsOldPastUntil = step.moved(m_holdsOldPastUntil);
    for (auto& [id, cluster] : m_clusters) {
        cluster.history.follow(step);
        cluster.ages.follow(step);
        cluster.loadedSince = step.moved(cluster.loadedSince);
        cluster.samples.clear();
        cluster.rebalanceHistories.clear();
        cluster.liveSummaries.clear();
        // What earlier runs stored may have lain in the future until now.
        if (step.by > 0ms) {
            cluster.requestedGroups.clear();
            cluster.wholeGroups.clear();
            cluster.isLoaded = false;
        }
    }
    if (m_historyStore && !m_clusterId.isEmpty() && !std::exchange(m_cluster->isLoaded, true))
        loadStored();
    sendHints();
    markAllDirty();
    if (m_playhead)
        m_playback->seek(step.moved(*m_playhead));
    else
        m_playback->goLive();
}

void Workspace::setPlayhead(std::optional<Time> time)
{
    m_playhead = time;
    if (time && liveNow() - *time > 24h)
        holdOldPast();
    if (history().groups().size() <= GroupsPerFrame) {
        markAllDirty();
    } else {
        const Hints hints = mergedHints();
        m_dirtyGroups += hints.openGroups + hints.visibleGroups;
        m_dirtyTopics += hints.openTopics + hints.visibleTopics;
        if (!m_catchUpTimer.isActive())
            m_catchUpTimer.start(CatchUpDelay);
    }
    refresh();
}

Samples Workspace::samples(const QString& groupId, Time time) const
{
    const auto timeline = history().groups().constFind(groupId);
    if (timeline == history().groups().cend())
        return {};
    GroupSamples& samples = m_cluster->samples[groupId];
    samples.follow(*timeline);
    return samples.upTo(time);
}

RebalanceHistoryPtr Workspace::rebalanceHistory(const QString& groupId) const
{
    static const auto none = std::make_shared<const RebalanceHistory>();
    const auto log = history().events().constFind(groupId);
    if (log == history().events().cend())
        return none;
    auto& [revision, rebalanceHistory] = m_cluster->rebalanceHistories[groupId];
    if (std::exchange(revision, log->revision()) != log->revision() || !rebalanceHistory)
        rebalanceHistory = std::make_shared<const RebalanceHistory>(rebalanceHistory ? rebalanceHistory->following(*log)
                                                                                     : RebalanceHistory(*log));
    return rebalanceHistory;
}

std::optional<LogStatus> Workspace::logStatus(const QString& groupId) const
{
    const auto log = history().events().constFind(groupId);
    return log == history().events().cend() ? std::nullopt : log->status();
}

QList<Broker> Workspace::brokers() const
{
    const auto* entry = history().brokers().at(now());
    return entry ? entry->reading->brokers : QList<Broker>();
}

void Workspace::take(const HistorySlice& reported)
{
    if (reported.clusterId != m_clusterId)
        switchCluster(reported.clusterId);
    HistorySlice past = reported;
    if (m_lastStep)
        past.correct(*m_lastStep, liveNow());
    // A status that was under way when we stopped following is out of date.
    past.logs.removeIf([this](const LogStatus& status) { return m_cancelledGroups.contains(status.group); });
    if (m_historyStore)
        m_historyStore->add(past);
    if (!past.brokers.isEmpty() || !past.topics.isEmpty())
        m_lastReadAt = liveNow();
    for (const auto& topic : std::as_const(past.topics))
        m_cluster->reportedTopics.insert(topic.reading->name);
    for (const auto& group : std::as_const(past.groups)) {
        m_cluster->reportedGroups.insert(group.reading->id);
        if (group.reading->isGone() && m_namedGroups.contains(group.reading->id))
            setNamedGroups(m_namedGroups - QSet {group.reading->id});
    }
    absorb(past);
}

void Workspace::absorb(const HistorySlice& past)
{
    m_cluster->history.add(past);
    for (const auto& topic : past.topics)
        m_dirtyTopics.insert(topic.reading->name);
    for (const auto& group : past.groups) {
        m_dirtyGroups.insert(group.reading->id);
        m_cluster->liveSummaries.remove(group.reading->id);
    }
    for (const GroupEvent& event : past.events)
        m_dirtyGroups.insert(event.group);
    for (const LogStatus& status : past.logs)
        m_dirtyGroups.insert(status.group);
    if (!m_refreshTimer.isActive())
        m_refreshTimer.start(RefreshDelay);
}

void Workspace::switchCluster(const QString& id)
{
    for (const QString& group : m_clusterId.isEmpty() ? QSet<QString>() : mergedHints().pastGroups)
        m_cluster->history.add(
            Update {.clusterId = m_clusterId, .logs = {{.group = group, .state = LogStatus::Stored}}});
    m_previousClusterId = std::exchange(m_clusterId, id);
    m_cluster = &m_clusters[id];
    m_groups.clear();
    ++m_edition;
    m_topics.clear();
    markAllDirty();
    if (!m_previousClusterId.isEmpty())
        m_namedGroups.clear();
    const QStringList remembered = m_store ? m_store->namedGroups(id) : QStringList();
    m_namedGroups += QSet(remembered.begin(), remembered.end());
    if (m_historyStore && !std::exchange(m_cluster->isLoaded, true))
        loadStored();
    sendHints();
}

void Workspace::markAllDirty()
{
    m_dirtyGroups = {history().groups().keyBegin(), history().groups().keyEnd()};
    m_dirtyTopics = {history().topics().keyBegin(), history().topics().keyEnd()};
}

void Workspace::summarise(const QString& id)
{
    ++m_edition;
    if (const GroupSummaryPtr summary = m_playhead ? summaryAt(id, *m_playhead) : liveSummary(id))
        m_groups.insert(id, summary);
    else
        m_groups.remove(id);
}

/// Lets frames and input through between slices. The views hear of the first groups at once, and of the rest at the
/// end.
void Workspace::refreshInSlices()
{
    if (m_dirtyGroups.size() <= GroupsPerFrame)
        return refresh();
    const bool wasEmpty = m_groups.isEmpty();
    const QDeadlineTimer deadline(LongestSlice);
    for (auto id = m_dirtyGroups.cbegin(); id != m_dirtyGroups.cend() && !deadline.hasExpired();
         id = m_dirtyGroups.erase(id))
        summarise(*id);
    m_refreshTimer.start(1ms);
    if (wasEmpty)
        emit changed();
}

void Workspace::refresh()
{
    m_refreshTimer.stop();
    m_status = m_nextStatus;
    const Time time = now();
    for (const QString& id : std::exchange(m_dirtyGroups, {}))
        summarise(id);
    for (const QString& name : std::exchange(m_dirtyTopics, {})) {
        const TopicHistory past = history().topic(name, time);
        const bool isShown = !past.empty() && !past.back().reading->isGone()
            && (m_playhead ? time - past.back().until < PresumedGoneAfter
                        || isCovered(history().topic(name, Time::max()), time)
                           : m_cluster->reportedTopics.contains(name));
        if (isShown)
            m_topics.insert(name, std::make_shared<const TopicSummary>(summariseTopic(past, time)));
        else
            m_topics.remove(name);
    }
    emit changed();
}

GroupFacts Workspace::factsOf(const QString& id, Time time) const
{
    return {.past = history().group(id, time),
            .samples = samples(id, time),
            .time = time,
            .rebalanceHistory = rebalanceHistory(id),
            .log = logStatus(id),
            .policy = GroupPolicy::among(m_policies, id),
            .pins = m_pins};
}

GroupSummaryPtr Workspace::liveSummary(const QString& id) const
{
    const GroupFacts facts = factsOf(id, liveNow());
    const bool exists
        = !facts.past.empty() && !facts.past.back().reading->isGone() && m_cluster->reportedGroups.contains(id);
    return exists ? std::make_shared<const GroupSummary>(summariseGroup(facts)) : nullptr;
}

QList<GroupSummaryPtr> Workspace::liveGroups(const QStringList& patterns) const
{
    QSet<QString> ids;
    for (const QString& pattern : patterns) {
        if (!pattern.contains(u'*')) {
            ids.insert(pattern);
            continue;
        }
        for (const QString& id : std::as_const(m_cluster->reportedGroups)) {
            if (matchesPattern(id, pattern))
                ids.insert(id);
        }
    }
    QList<GroupSummaryPtr> groups;
    for (const QString& id : std::as_const(ids)) {
        if (m_playhead && !m_cluster->liveSummaries.contains(id))
            m_cluster->liveSummaries.insert(id, liveSummary(id));
        if (const GroupSummaryPtr summary = (m_playhead ? m_cluster->liveSummaries : m_groups).value(id))
            groups.append(summary);
    }
    return groups;
}

QList<Finding> Workspace::findings(const GroupSummary& group) const
{
    Topics topics;
    for (const TopicTotal& topic : group.lag.topics) {
        if (const TopicHistory past = history().topic(topic.name, group.seenAt); !past.empty())
            topics.insert(topic.name, std::make_shared<const TopicSummary>(summariseTopic(past, group.seenAt)));
    }
    return Findings::of(group, history().group(group.id(), group.seenAt), topics);
}

GroupSummaryPtr Workspace::summaryAt(const QString& id, Time time) const
{
    GroupFacts facts = factsOf(id, time);
    const GroupHistory past = facts.past;
    // A log that is being followed still says nothing of the time since its broker last answered.
    const LogStatus log = logStatus(id).value_or(LogStatus());

    ReadingAt known = readingAt(history().group(id, Time::max()), *rebalanceHistory(id), time);
    if (log.isCurrent() && time > log.coveredUntil())
        known.replayed.reset();
    if (known.replayed && !known.reading) {
        const std::array only {ReadingSpan<GroupReading> {known.replayed, time, time}};
        std::array<Sample, 1> sample {};
        sample[0].from = sample[0].until = time;
        return std::make_shared<const GroupSummary>(summariseGroup({only, sample, time}));
    }
    if (past.empty() || past.back().reading->isGone()
        || (!known.reading && time - past.back().until > PresumedGoneAfter))
        return {};
    facts.replayed = known.replayed;
    GroupSummary summary = summariseGroup(facts);
    summary.isBetweenReadings = known.reading != nullptr;
    return std::make_shared<const GroupSummary>(std::move(summary));
}

void Workspace::tick()
{
    if (m_playhead || (!m_playback->group() && liveNow() - m_playback->range().from > History::ShortReach))
        holdOldPast();
    const bool isOnDisk = m_historyStore && m_historyStore->limits().days > 0 && m_historyStore->problem().isEmpty();
    const bool shortens = isOnDisk && liveNow() > m_holdsOldPastUntil;
    for (auto& [id, cluster] : m_clusters) {
        const qsizetype before = cluster.history.groups().size();
        cluster.ages.advance(liveNow());
        // Nothing is added to a recording, and somebody chose what it holds.
        if (!isRecording())
            cluster.history.thinNextPart(cluster.ages, shortens ? std::optional(m_followedGroups) : std::nullopt);
        if (const Time edge = cluster.ages.horizon(History::ShortReach);
            shortens && cluster.history.beginning().value_or(edge) < edge) {
            cluster.isShortened = true;
            cluster.loadedSince = std::max(cluster.loadedSince, edge);
        }
        if (cluster.history.groups().size() < before)
            std::erase_if(cluster.samples,
                          [&](const auto& entry) { return !cluster.history.groups().contains(entry.first); });
    }
    emit ticked();
}
