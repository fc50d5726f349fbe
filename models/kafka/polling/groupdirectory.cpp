#include "groupdirectory.h"

#include "models/cluster/pollinterval.h"

#include <algorithm>

namespace groupscope {
namespace {
// Flink jobs and Connect sinks commit minutes apart.
constexpr Duration LiveAfterCommit = 20min;

bool sameCommits(const GroupReading& a, const GroupReading& b)
{
    return std::ranges::equal(a.topics, b.topics, {}, &GroupTopic::commits, &GroupTopic::commits);
}
}

bool hasTurn(size_t turn, int round)
{
    return (turn + size_t(round)) % PollInterval::RoundsPerDormantRead == 0;
}

void GroupDirectory::take(const Admin::Listing& listing, const std::function<bool(const QString&)>& admits)
{
    m_hasOffsetsTopic = m_hasOffsetsTopic || listing.hasOffsetsTopic();
    if (listing.isComplete && m_isComplete && m_taken == listing.groups) {
        // The next one may share its lists, and then need not be read.
        m_taken = listing.groups;
        return;
    }
    for (auto& [id, entry] : m_entries) {
        if (listing.isComplete || listing.groups.contains(entry.coordinator))
            entry.listed.reset();
    }
    for (const QList<Admin::ListedGroup>& groups : listing.groups) {
        if (m_entries.empty())
            m_entries.reserve(groups.size());
        for (const Admin::ListedGroup& group : groups) {
            if (!admits(group.id))
                continue;
            GroupEntry& entry = this->entry(group.id);
            entry.coordinator = group.coordinator;
            entry.listed = group;
            entry.listed->id = *entry.id;
            entry.isNew = entry.isNew || (m_isComplete && !entry.wasListed && entry.readings == 0);
            entry.wasListed = true;
        }
    }
    m_taken = listing.groups;
    m_isComplete = listing.isComplete;
}

GroupEntry& GroupDirectory::entry(const QString& id)
{
    const auto [entry, isNew] = m_entries.try_emplace(id);
    if (isNew) {
        entry->second.id = &entry->first;
        m_taken.reset();
    }
    return entry->second;
}

void GroupDirectory::record(GroupEntry& entry, const GroupReadingPtr& reading)
{
    if (reading->isGone() || reading->coordinator != entry.coordinator)
        m_taken.reset();
    if (reading->isGone()) {
        m_entries.erase(reading->id);
        return;
    }
    if (entry.last && !sameCommits(*entry.last, *reading))
        entry.commitsMovedAt = SteadyClock::now();
    entry.coordinator = reading->coordinator;
    if (!entry.last || entry.last->topics.isEmpty() != reading->topics.isEmpty())
        entry.turn = quint32(turnOf(*reading));
    entry.last = reading;
    entry.hadMembers = !reading->members.isEmpty();
    entry.wasUnanswered = reading->commitsFault == Fault::NoAnswer;
    entry.busy = entry.isInDoubt = false;
    entry.readings += entry.readings < 2;
}

/// Groups go with their first topic, whose log ends are then read once for all of them. A crowd is spread out.
size_t GroupDirectory::turnOf(const GroupReading& group)
{
    constexpr size_t MostTogether = 50;
    if (group.topics.isEmpty())
        return qHash(group.id);
    const size_t topic = qHash(group.topics.first().log->name);
    return topic + m_turnsGiven.at(topic % m_turnsGiven.size())++ / MostTogether;
}

QHash<QString, GroupReadingPtr> GroupDirectory::latestReadings() const
{
    QHash<QString, GroupReadingPtr> readings;
    for (const auto& [id, entry] : m_entries) {
        if (entry.last)
            readings.insert(id, entry.last);
    }
    return readings;
}

bool GroupDirectory::isLive(const GroupEntry& entry)
{
    const bool hasMembers = (entry.listed && entry.listed->state != GroupState::Empty) || entry.hadMembers;
    return hasMembers || (entry.commitsMovedAt && SteadyClock::now() - *entry.commitsMovedAt < LiveAfterCommit);
}

GroupDirectory::Due GroupDirectory::due(int round, const Hints& hints)
{
    QList<GroupEntry*> visible;
    for (const QString& id : hints.visibleGroups + hints.openGroups) {
        if (const auto found = m_entries.find(id); found != m_entries.end())
            visible.append(&found->second);
    }
    QList<GroupEntry*> live;
    QList<GroupEntry*> resting;
    QList<GroupEntry*> backlog;
    for (auto& [id, entry] : m_entries) {
        const bool vanished = entry.wasListed && !entry.listed;
        if (isLive(entry))
            live.append(&entry);
        else if (entry.readings < 2 && !vanished && !entry.isNew)
            backlog.append(&entry);
        else if (hints.wantsFinalRound || entry.isNew || vanished || entry.wasUnanswered || hasTurn(entry.turn, round))
            resting.append(&entry);
    }
    std::ranges::stable_sort(backlog, {}, &GroupEntry::turn);
    return {visible + live + resting, backlog};
}
}
