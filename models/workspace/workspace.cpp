#include "workspace.h"

#include "models/base/clockwatch.h"
#include "models/connection/profilestore.h"
#include "playback.h"

namespace groupscope {
Workspace::Workspace(std::unique_ptr<Source> source, ProfileStore* profiles, HistoryStore* historyStore)
    : m_source(std::move(source))
    , m_profiles(profiles)
    , m_historyStore(historyStore)
    , m_summaries(
          [this](const QString& id) {
              return m_playhead ? summariser().pastGroup(id, now()) : summariser().liveGroup(id, now());
          },
          [this](const QString& name) { return summariser().topic(name, now(), !m_playhead); })
    , m_playback(std::make_unique<Playback>(*this))
{
    enterCluster({});
    connect(&m_summaries, &SummaryCache::refreshed, this, [this](bool isComplete) {
        if (isComplete)
            m_status = m_nextStatus;
        emit changed();
    });
    m_catchUpTimer.setSingleShot(true);
    connect(&m_catchUpTimer, &QTimer::timeout, this, [this] {
        m_summaries.markAll(history());
        m_summaries.refreshInSlices();
    });
    connect(&m_tickTimer, &QTimer::timeout, this, &Workspace::tick);
    m_tickTimer.start(1s);
    connect(m_playback.get(), &Playback::changed, this, &Workspace::loadWhatIsShown);
    connect(&m_watchList, &WatchList::changed, this, &Workspace::sendHints);
    connect(&m_watchList, &WatchList::unfollowed, this, [this](const QString& id) {
        if (!isRecording() && !m_watchList.hints().pastGroups.contains(id))
            m_cluster->cache.markNotFollowed(id);
        if (m_watchList.isCancelled(id))
            emit changed();
    });
    connect(m_source.get(), &Source::loaded, this, &Workspace::take);
    connect(m_source.get(), &Source::updated, this, [this](const Update& update) { take(update.toSlice()); });
    connect(m_source.get(), &Source::restarted, this, [this] {
        m_clusters.erase(m_clusterId);
        m_lastStep.reset();
        enterCluster(m_clusterId);
    });
    connect(m_source.get(), &Source::statusChanged, this, [this](const SourceStatus& status) {
        m_nextStatus = status;
        m_summaries.refreshInSlices();
    });
    connect(&ClockWatch::instance(), &ClockWatch::stepped, this, &Workspace::followClock);
}

Workspace::~Workspace() = default;

void Workspace::start()
{
    if (!std::exchange(m_isStarted, true))
        m_source->start();
}

void Workspace::setPolicies(const QList<GroupPolicy>& policies, const QStringList& pins)
{
    if (const Summariser::Rules rules {policies, pins}; std::exchange(m_rules, rules) == rules)
        return;
    m_liveSummaries.clear();
    m_summaries.markAll(history());
    m_summaries.refresh();
}

void Workspace::sendHints()
{
    m_source->watch(m_watchList.hints());
    loadWhatIsShown();
}

void Workspace::loadWhatIsShown()
{
    const Hints hints = m_watchList.hints();
    m_cluster->cache.show({liveNow(), m_playhead, m_playback->range(), {hints.openGroups, hints.openTopics}});
}

void Workspace::setNamedGroups(const QSet<QString>& ids)
{
    if (m_profiles && !m_clusterId.isEmpty())
        m_profiles->setNamedGroups(m_clusterId, ids.values());
    m_watchList.setNamedGroups(ids);
}

void Workspace::holdOldPast()
{
    m_holdsOldPastUntil = liveNow() + 1h;
    m_cluster->cache.loadOldPast(liveNow());
}

void Workspace::followClock(const ClockStep& step)
{
    if (isRecording())
        return;
    m_lastStep = step;
    m_holdsOldPastUntil = step.moved(m_holdsOldPastUntil);
    m_lastReadAt = m_lastReadAt.transform([&step](Time time) { return time + step.by; });
    for (auto& [id, cluster] : m_clusters) {
        cluster.cache.follow(step);
        cluster.summariser.clearCaches();
    }
    m_liveSummaries.clear();
    sendHints();
    m_summaries.markAll(history());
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
    loadWhatIsShown();
    if (history().groups().size() <= SummaryCache::GroupsPerFrame) {
        m_summaries.markAll(history());
    } else {
        const Hints hints = m_watchList.hints();
        m_summaries.mark(hints.openGroups + hints.visibleGroups, hints.openTopics + hints.visibleTopics);
        if (!m_catchUpTimer.isActive())
            m_catchUpTimer.start(200ms);
    }
    m_summaries.refresh();
}

QList<Broker> Workspace::brokers() const
{
    const auto* entry = history().brokers().at(now());
    return entry ? entry->reading->brokers : QList<Broker>();
}

void Workspace::take(HistorySlice slice)
{
    if (slice.clusterId != m_clusterId)
        switchCluster(slice.clusterId);
    if (m_lastStep)
        slice.correct(*m_lastStep, liveNow());
    // A status that was under way when we stopped following is out of date.
    slice.logs.removeIf([this](const LogStatus& status) { return m_watchList.isCancelled(status.group); });
    if (!slice.brokers.isEmpty() || !slice.topics.isEmpty())
        m_lastReadAt = liveNow();
    m_cluster->summariser.noteReported(slice);
    for (const auto& group : std::as_const(slice.groups)) {
        if (group.reading->isGone() && m_watchList.namedGroups().contains(group.reading->id))
            setNamedGroups(m_watchList.namedGroups() - QSet {group.reading->id});
    }
    m_cluster->cache.add(slice);
}

void Workspace::enterCluster(const QString& id)
{
    const auto [entry, isNew] = m_clusters.try_emplace(id, id, id.isEmpty() ? nullptr : m_historyStore, m_rules);
    m_cluster = &entry->second;
    if (isNew) {
        connect(&m_cluster->cache, &HistoryCache::added, this, [this](const HistorySlice& slice) {
            m_summaries.markChanged(slice);
            for (const auto& group : slice.groups)
                m_liveSummaries.remove(group.reading->id);
        });
        connect(&m_cluster->cache, &HistoryCache::loadEnded, &m_summaries, &SummaryCache::refreshInSlices);
    }
    m_liveSummaries.clear();
    m_summaries.clear();
    m_summaries.markAll(history());
    if (isRecording())
        m_cluster->cache.setRecording(m_source->storedFile());
    loadWhatIsShown();
}

void Workspace::switchCluster(const QString& id)
{
    for (const QString& group : m_watchList.hints().pastGroups)
        m_cluster->cache.markNotFollowed(group);
    m_previousClusterId = std::exchange(m_clusterId, id);
    enterCluster(id);
    const QStringList remembered = m_profiles ? m_profiles->namedGroups(id) : QStringList();
    m_watchList.setNamedGroups(QSet(remembered.begin(), remembered.end())
                               + (m_previousClusterId.isEmpty() ? m_watchList.namedGroups() : QSet<QString>()));
}

QList<GroupSummaryPtr> Workspace::liveGroups(const QStringList& patterns) const
{
    QList<GroupSummaryPtr> found;
    for (const QString& id : summariser().groupsMatching(patterns)) {
        if (m_playhead && !m_liveSummaries.contains(id))
            m_liveSummaries.insert(id, summariser().liveGroup(id, liveNow()));
        if (const GroupSummaryPtr summary = (m_playhead ? m_liveSummaries : groups()).value(id))
            found.append(summary);
    }
    return found;
}

void Workspace::tick()
{
    if (m_playhead || (!m_playback->group() && liveNow() - m_playback->range().from > History::ShortReach))
        holdOldPast();
    loadWhatIsShown();
    for (auto& [id, cluster] : m_clusters) {
        cluster.cache.thin(
            liveNow(), liveNow() > m_holdsOldPastUntil ? std::optional(m_watchList.followedGroups()) : std::nullopt);
        cluster.summariser.forgetDroppedGroups();
    }
    emit ticked();
}
}
