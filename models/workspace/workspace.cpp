#include "workspace.h"

#include "models/base/clockwatch.h"
#include "models/connection/profilestore.h"
#include "playback.h"

namespace groupscope {
Workspace::Workspace(std::unique_ptr<Source> source, ProfileStore* profiles, HistoryStore* historyStore)
    : m_source(std::move(source))
    , m_profiles(profiles)
    , m_historyStore(historyStore)
    , m_playback(std::make_unique<Playback>(*this))
{
    enterCluster({});
    for (const SummaryCache* summaries : {&m_live, &m_past}) {
        connect(summaries, &SummaryCache::groupsChanged, this, [this, summaries](const QStringList& ids) {
            if (summaries == &shown())
                emit groupsChanged(ids);
        });
    }
    connect(&m_past, &SummaryCache::refreshed, this, &Workspace::changed);
    connect(&m_live, &SummaryCache::refreshed, this, [this] {
        const bool hasNewStatus = !m_live.isBusy() && std::exchange(m_status, m_nextStatus) != m_nextStatus;
        if (hasNewStatus || !playhead())
            emit changed();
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
        refresh();
    });
    connect(&ClockWatch::instance(), &ClockWatch::stepped, this, &Workspace::followClock);
}

Workspace::~Workspace()
{
    m_release.keep(std::tuple(history(), summariser(), m_live.groups(), m_past.groups()));
}

void Workspace::start()
{
    if (!std::exchange(m_isStarted, true))
        m_source->start();
}

void Workspace::setRules(const Summariser::Rules& rules)
{
    if (std::exchange(m_rules, rules) == rules)
        return;
    m_live.markAll();
    m_past.markAll();
    refresh();
}

void Workspace::refresh()
{
    m_past.refresh();
    m_live.refresh();
}

void Workspace::sendHints()
{
    const Hints hints = m_watchList.hints();
    m_source->watch(hints);
    m_live.setHints(hints);
    m_past.setHints(hints);
    loadWhatIsShown();
}

void Workspace::loadWhatIsShown()
{
    const Hints hints = m_watchList.hints();
    m_cluster->cache.show(
        {liveNow(),
         wantedPlayhead(),
         m_playback->range(),
         {hints.openGroups, hints.openTopics},
         {hints.openGroups + hints.visibleGroups + hints.pastGroups, hints.openTopics + hints.visibleTopics}});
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
    m_live.markAll();
    m_past.markAll();
    sendHints();
    if (const std::optional<Time> time = wantedPlayhead())
        m_playback->seek(step.moved(*time));
    else
        m_playback->goLive();
    m_live.refresh();
}

void Workspace::setPlayhead(std::optional<Time> time)
{
    if (time && liveNow() - *time > 24h)
        holdOldPast();
    if (time) {
        m_past.moveTo(*time, m_live);
    } else if (wantedPlayhead()) {
        emit groupsChanged(m_past.groups().keys() + m_live.groups().keys());
        m_past.rest();
        emit changed();
    }
    loadWhatIsShown();
}

GroupSummaryPtr Workspace::groupInFull(const QString& id) const
{
    GroupSummaryPtr summary = groups().value(id);
    if (summary && !summary->hasRows())
        summary = playhead() ? summariser().pastGroup(id, now()) : summariser().liveGroup(id, now());
    return summary;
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
    emit reported(slice);
}

void Workspace::enterCluster(const QString& id)
{
    const auto [entry, isNew] = m_clusters.try_emplace(id, id, id.isEmpty() ? nullptr : m_historyStore, m_rules);
    m_cluster = &entry->second;
    if (isNew) {
        connect(&m_cluster->cache, &HistoryCache::added, this, [this](const HistorySlice& slice) {
            m_live.markChanged(slice);
            m_past.markChanged(slice);
        });
        connect(&m_cluster->cache, &HistoryCache::dropped, this,
                [summariser = &m_cluster->summariser](const QStringList& ids) { summariser->forget(ids); });
        connect(&m_cluster->cache, &HistoryCache::loadEnded, this, &Workspace::refresh);
    }
    m_live.setSummariser(m_cluster->summariser);
    m_past.setSummariser(m_cluster->summariser);
    if (isRecording())
        m_cluster->cache.setRecording(m_source->storedFile());
    loadWhatIsShown();
}

void Workspace::switchCluster(const QString& id)
{
    for (const QString& group : history().groupIds()) {
        if (summariser().logStatus(group))
            m_cluster->cache.markNotFollowed(group);
    }
    m_previousClusterId = std::exchange(m_clusterId, id);
    enterCluster(id);
    const QStringList remembered = m_profiles ? m_profiles->namedGroups(id) : QStringList();
    m_watchList.setNamedGroups(QSet(remembered.begin(), remembered.end())
                               + (m_previousClusterId.isEmpty() ? m_watchList.namedGroups() : QSet<QString>()));
}

QList<GroupSummaryPtr> Workspace::liveGroups(const QStringList& patterns) const
{
    if (std::ranges::any_of(patterns, [](const QString& pattern) { return pattern == u'*'; }))
        return liveGroups().values();
    QList<GroupSummaryPtr> found;
    for (const QString& id : summariser().groupsMatching(patterns)) {
        if (const GroupSummaryPtr summary = m_live.groups().value(id))
            found.append(summary);
    }
    return found;
}

void Workspace::tick()
{
    if (wantedPlayhead() || (!m_playback->group() && liveNow() - m_playback->range().from > History::ShortReach))
        holdOldPast();
    loadWhatIsShown();
    for (auto& [id, cluster] : m_clusters) {
        cluster.cache.thin(
            liveNow(), liveNow() > m_holdsOldPastUntil ? std::optional(m_watchList.followedGroups()) : std::nullopt);
    }
    emit ticked();
}
}
