#include "summarycache.h"

#include <QDeadlineTimer>

namespace groupscope {
SummaryCache::SummaryCache(std::function<GroupSummaryPtr(const QString&)> group,
                           std::function<TopicSummaryPtr(const QString&)> topic)
    : m_summariseGroup(std::move(group))
    , m_summariseTopic(std::move(topic))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &SummaryCache::refreshInSlices);
}

void SummaryCache::clear()
{
    m_groups.clear();
    m_topics.clear();
    ++m_edition;
}

void SummaryCache::markChanged(const HistorySlice& slice)
{
    for (const auto& topic : slice.topics)
        m_dirtyTopics.insert(topic.reading->name);
    for (const auto& group : slice.groups)
        m_dirtyGroups.insert(group.reading->id);
    for (const GroupEvent& event : slice.events)
        m_dirtyGroups.insert(event.group);
    for (const LogStatus& status : slice.logs)
        m_dirtyGroups.insert(status.group);
    if (!m_timer.isActive())
        m_timer.start(60ms);
}

void SummaryCache::mark(const QSet<QString>& groups, const QSet<QString>& topics)
{
    m_dirtyGroups += groups;
    m_dirtyTopics += topics;
}

void SummaryCache::markAll(const History& history)
{
    m_dirtyGroups = {history.groups().keyBegin(), history.groups().keyEnd()};
    m_dirtyTopics = {history.topics().keyBegin(), history.topics().keyEnd()};
}

void SummaryCache::summarise(const QString& id)
{
    ++m_edition;
    if (const GroupSummaryPtr summary = m_summariseGroup(id))
        m_groups.insert(id, summary);
    else
        m_groups.remove(id);
}

void SummaryCache::refreshInSlices()
{
    if (m_dirtyGroups.size() <= GroupsPerFrame)
        return refresh();
    const bool wasEmpty = m_groups.isEmpty();
    const QDeadlineTimer deadline(8ms);
    for (auto id = m_dirtyGroups.cbegin(); id != m_dirtyGroups.cend() && !deadline.hasExpired();
         id = m_dirtyGroups.erase(id))
        summarise(*id);
    m_timer.start(1ms);
    if (wasEmpty)
        emit refreshed(false);
}

void SummaryCache::refresh()
{
    m_timer.stop();
    for (const QString& id : std::exchange(m_dirtyGroups, {}))
        summarise(id);
    for (const QString& name : std::exchange(m_dirtyTopics, {})) {
        if (const TopicSummaryPtr summary = m_summariseTopic(name))
            m_topics.insert(name, summary);
        else
            m_topics.remove(name);
    }
    emit refreshed(true);
}
}
