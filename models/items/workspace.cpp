#include "workspace.h"

#include "models/profiles/profilestore.h"

namespace {
constexpr Duration RefreshDelay = 60ms;

}

Workspace::Workspace(std::unique_ptr<Source> source, ProfileStore* store)
    : m_source(std::move(source))
    , m_store(store)
    , m_cluster(&m_clusters[{}])

{
    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &Workspace::refresh);
    connect(&m_tickTimer, &QTimer::timeout, this, &Workspace::tick);
    m_tickTimer.start(1s);
    connect(m_source.get(), &Source::updated, this, &Workspace::take);
    connect(m_source.get(), &Source::statusChanged, this, [this](const SourceStatus& status) {
        m_status = status;
        refresh();
    });
}

void Workspace::watch(const QObject* view, const Hints& hints)
{
    if (!m_hints.contains(view)) {
        connect(view, &QObject::destroyed, this, [this, view] {
            m_hints.remove(view);
            sendHints();
        });
    }
    if (std::exchange(m_hints[view], hints) != hints)
        sendHints();
}

void Workspace::sendHints()
{
    Hints all;
    all.namedGroups = m_namedGroups;
    for (const Hints& hints : std::as_const(m_hints)) {
        all.openGroups += hints.openGroups;
        all.openTopics += hints.openTopics;
        all.visibleGroups += hints.visibleGroups;
        all.visibleTopics += hints.visibleTopics;
        all.namedGroups += hints.namedGroups;
    }
    m_source->watch(all);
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

Samples Workspace::samples(const QString& groupId, Time time) const
{
    const auto timeline = history().groups().constFind(groupId);
    if (timeline == history().groups().cend())
        return {};
    Progress& progress = m_cluster->progress[groupId];
    progress.follow(*timeline);
    return progress.upTo(time);
}

QList<Broker> Workspace::brokers() const
{
    const auto* entry = history().brokers().at(now());
    return entry ? entry->reading->brokers : QList<Broker>();
}

void Workspace::take(const Update& update)
{
    if (update.clusterId != m_clusterId)
        switchCluster(update.clusterId);
    m_cluster->history.add(update);
    m_lastReadAt = now();
    for (const TopicReadingPtr& topic : update.topics)
        m_dirtyTopics.insert(topic->name);
    for (const GroupReadingPtr& group : update.groups) {
        m_dirtyGroups.insert(group->id);
        if (group->isGone() && m_namedGroups.contains(group->id))
            setNamedGroups(m_namedGroups - QSet {group->id});
    }
    if (!m_refreshTimer.isActive())
        m_refreshTimer.start(RefreshDelay);
}

void Workspace::switchCluster(const QString& id)
{
    m_previousClusterId = std::exchange(m_clusterId, id);
    m_cluster = &m_clusters[id];
    m_groups.clear();
    m_topics.clear();
    markAllDirty();
    if (!m_previousClusterId.isEmpty())
        m_namedGroups.clear();
    const QStringList remembered = m_store ? m_store->namedGroups(id) : QStringList();
    m_namedGroups += QSet(remembered.begin(), remembered.end());
    sendHints();
}

void Workspace::markAllDirty()
{
    m_dirtyGroups = {history().groups().keyBegin(), history().groups().keyEnd()};
    m_dirtyTopics = {history().topics().keyBegin(), history().topics().keyEnd()};
}

void Workspace::refresh()
{
    m_refreshTimer.stop();
    const Time time = now();
    for (const QString& id : std::exchange(m_dirtyGroups, {}))
        refreshGroup(id, time);
    for (const QString& name : std::exchange(m_dirtyTopics, {})) {
        const TopicPast past = history().topic(name, time);
        if (past.empty() || past.back().reading->isGone())
            m_topics.remove(name);
        else
            m_topics.insert(name, std::make_shared<const TopicSummary>(summariseTopic(past, time)));
    }
    emit changed();
}

void Workspace::refreshGroup(const QString& id, Time time)
{
    const GroupPast past = history().group(id, time);
    if (past.empty() || past.back().reading->isGone())
        m_groups.remove(id);
    else
        m_groups.insert(id, std::make_shared<const GroupSummary>(summariseGroup(past, samples(id, time), time)));
}

void Workspace::tick()
{
    for (auto& [id, cluster] : m_clusters) {
        const qsizetype before = cluster.history.groups().size();
        cluster.history.thinNextPart(now());
        if (cluster.history.groups().size() < before)
            std::erase_if(cluster.progress,
                          [&](const auto& entry) { return !cluster.history.groups().contains(entry.first); });
    }
    emit ticked();
}
