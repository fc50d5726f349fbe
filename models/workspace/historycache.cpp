#include "historycache.h"

#include "models/base/clockwatch.h"
#include "models/storage/historystore.h"

namespace groupscope {
HistoryCache::HistoryCache(QString clusterId, HistoryStore* store)
    : m_clusterId(std::move(clusterId))
    , m_store(store)
{
    if (!store)
        return;
    connect(store, &HistoryStore::timeBelieved, this, [this](const QString& id, Time time) {
        if (id == m_clusterId)
            m_ages.believeAtMost(time);
    });
    connect(store, &HistoryStore::loaded, this, [this](const HistorySlice& slice) {
        if (slice.clusterId != m_clusterId)
            return;
        m_history.add(slice);
        emit added(slice);
    });
    connect(store, &HistoryStore::loadEnded, this,
            [this](const QString& id, const std::optional<QString>& group, Time since) {
                if (id == m_clusterId && group)
                    m_wholeGroups.insert(*group);
                else if (id == m_clusterId)
                    m_loadedSince = std::min(m_loadedSince, since);
            });
}

void HistoryCache::add(const HistorySlice& reported)
{
    if (m_store)
        m_store->add(reported);
    m_history.add(reported);
    emit added(reported);
}

void HistoryCache::markNotFollowed(const QString& groupId)
{
    m_history.add(Update {.clusterId = m_clusterId, .logs = {{.group = groupId, .state = LogStatus::Stored}}});
}

void HistoryCache::follow(const ClockStep& step)
{
    m_history.follow(step);
    m_ages.follow(step);
    m_loadedSince = step.moved(m_loadedSince);
    // What earlier runs stored may have lain in the future until now.
    if (step.by > 0ms) {
        m_requestedGroups.clear();
        m_wholeGroups.clear();
        m_isRequested = false;
    }
}

void HistoryCache::load()
{
    if (!m_store || std::exchange(m_isRequested, true))
        return;
    if (m_store->limits().days > 0)
        m_loadedSince = std::max(m_loadedSince, ClockWatch::instance().runningSince());
    m_store->load(m_clusterId);
}

void HistoryCache::loadGroup(const QString& id)
{
    if (!m_store || m_requestedGroups.contains(id))
        return;
    m_requestedGroups.insert(id);
    m_store->load(m_clusterId, id);
}

void HistoryCache::releaseGroup(const QString& id)
{
    m_requestedGroups.remove(id);
    m_wholeGroups.remove(id);
}

void HistoryCache::loadOldPast()
{
    if (std::exchange(m_isShortened, false))
        m_store->load(m_clusterId);
}

Time HistoryCache::loadedSince(const std::optional<QString>& groupId) const
{
    const bool isWhole = groupId && m_wholeGroups.contains(*groupId);
    return std::max(isWhole ? Time::min() : m_loadedSince, m_history.droppedUntil());
}

void HistoryCache::thin(Time now, const std::optional<QStringList>& onlyLongFor)
{
    const bool isOnDisk = m_store && m_store->limits().days > 0 && m_store->problem().isEmpty();
    const bool shortens = isOnDisk && onlyLongFor;
    m_ages.advance(now);
    m_history.thinNextPart(m_ages, shortens ? onlyLongFor : std::nullopt);
    if (const Time edge = m_ages.horizon(History::ShortReach);
        shortens && m_history.beginning().value_or(edge) < edge) {
        m_isShortened = true;
        m_loadedSince = std::max(m_loadedSince, edge);
    }
}
}
