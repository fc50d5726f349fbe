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
    return (qHash(name) + size_t(round)) % size_t(PollInterval::Dormant / PollInterval::Live) == 0;
}

void GroupDirectory::takeListings(const QMap<int, QList<Request::ListedGroup>>& listings, bool followsFullListing)
{
    for (auto& [id, entry] : m_entries) {
        if (listings.contains(entry.coordinator))
            entry.listed.reset();
    }
    for (const auto& [broker, groups] : listings.asKeyValueRange()) {
        for (const Request::ListedGroup& group : groups) {
            GroupEntry& entry = m_entries[group.id];
            entry.coordinator = broker;
            entry.listed = group;
            entry.unlisted.reset();
            entry.isNew = entry.isNew || (followsFullListing && !entry.wasListed && entry.readings == 0);
            entry.wasListed = true;
            m_hasShownGroup = true;
        }
    }
}

void GroupDirectory::takeFullListing(const QList<BlockingCalls::AnyGroup>& groups)
{
    for (auto& [id, entry] : m_entries)
        entry.unlisted.reset();
    for (const BlockingCalls::AnyGroup& group : groups) {
        GroupEntry& entry = m_entries[group.id];
        if (!entry.wasListed) {
            entry.coordinator = group.coordinator;
            entry.unlisted = group;
        }
        m_hasShownGroup = true;
    }
    m_hasFullListing = true;
}

void GroupDirectory::record(const GroupReadingPtr& reading)
{
    if (reading->isGone()) {
        m_entries.erase(reading->id);
        return;
    }
    GroupEntry& entry = m_entries[reading->id];
    if (entry.last && !sameCommits(*entry.last, *reading))
        entry.commitsMovedAt = SteadyClock::now();
    entry.coordinator = reading->coordinator;
    entry.last = reading;
    entry.busy = false;
    ++entry.readings;
}

bool GroupDirectory::isLive(const GroupEntry& entry)
{
    const bool hasMembers
        = (entry.listed && entry.listed->state != GroupState::Empty) || (entry.last && !entry.last->members.isEmpty());
    return hasMembers || (entry.commitsMovedAt && SteadyClock::now() - *entry.commitsMovedAt < LiveAfterCommit);
}

QStringList GroupDirectory::due(int round, const Hints& hints) const
{
    QStringList visible;
    QStringList live;
    QStringList rest;
    for (const auto& [id, entry] : m_entries) {
        const bool vanished = entry.wasListed && !entry.listed;
        const bool failed = entry.last && entry.last->commitsFault == Fault::NoAnswer;
        if (hints.visibleGroups.contains(id) || hints.openGroups.contains(id))
            visible.append(id);
        else if (isLive(entry))
            live.append(id);
        else if (hints.wantsFinalRound || entry.readings < 2 || vanished || failed
                 || hasTurn(id, round)) // A second reading tells what moves.
            rest.append(id);
    }
    return visible + live + rest;
}

QStringList GroupDirectory::neverRead() const
{
    QStringList ids;
    for (const auto& [id, entry] : m_entries) {
        if (entry.readings == 0)
            ids.append(id);
    }
    return ids;
}
}
