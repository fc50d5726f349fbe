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

bool hasTurn(const QString& name, int round)
{
    return (qHash(name) + size_t(round)) % PollInterval::RoundsPerDormantRead == 0;
}

void GroupDirectory::take(const Admin::Listing& listing, const std::function<bool(const QString&)>& admits)
{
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
            auto& [id, entry] = *m_entries.try_emplace(group.id).first;
            entry.coordinator = group.coordinator;
            entry.listed = group;
            entry.listed->id = id;
            entry.isNew = entry.isNew || (m_isComplete && !entry.wasListed && entry.readings == 0);
            entry.wasListed = true;
        }
    }
    m_isComplete = listing.isComplete;
    m_hasOffsetsTopic = m_hasOffsetsTopic || listing.hasOffsetsTopic();
}

void GroupDirectory::record(GroupEntry& entry, const GroupReadingPtr& reading)
{
    if (reading->isGone()) {
        m_entries.erase(reading->id);
        return;
    }
    if (entry.last && !sameCommits(*entry.last, *reading))
        entry.commitsMovedAt = SteadyClock::now();
    entry.coordinator = reading->coordinator;
    entry.last = reading;
    entry.busy = entry.isInDoubt = false;
    ++entry.readings;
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
    const bool hasMembers
        = (entry.listed && entry.listed->state != GroupState::Empty) || (entry.last && !entry.last->members.isEmpty());
    return hasMembers || (entry.commitsMovedAt && SteadyClock::now() - *entry.commitsMovedAt < LiveAfterCommit);
}

GroupDirectory::Due GroupDirectory::due(int round, const Hints& hints) const
{
    QStringList visible;
    QStringList live;
    QStringList resting;
    QStringList backlog;
    for (const auto& [id, entry] : m_entries) {
        const bool vanished = entry.wasListed && !entry.listed;
        const bool failed = entry.last && entry.last->commitsFault == Fault::NoAnswer;
        if (hints.visibleGroups.contains(id) || hints.openGroups.contains(id))
            visible.append(id);
        else if (isLive(entry))
            live.append(id);
        else if (entry.readings < 2 && !vanished && !entry.isNew)
            backlog.append(id);
        else if (hints.wantsFinalRound || entry.isNew || vanished || failed || hasTurn(id, round))
            resting.append(id);
    }
    return {visible + live + resting, backlog};
}
}
