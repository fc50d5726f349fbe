#pragma once

#include "models/cluster/eventsampler.h"
#include "models/cluster/source.h"
#include "models/kafka/client/blockingcalls.h"
#include "models/kafka/client/requests.h"

namespace groupscope {
/// What the poller knows of one group between its readings.
struct GroupEntry
{
    int coordinator = NoBroker;
    std::optional<Request::ListedGroup> listed;
    std::optional<BlockingCalls::AnyGroup> unlisted; ///< Known only from the oldest listing call.
    bool wasListed = false;
    GroupReadingPtr last;
    int readings = 0;
    bool isNew = false; ///< The listing before did not have it.
    EventSampler sampler;
    std::optional<SteadyTime> commitsMovedAt;
    bool busy = false; ///< Queued or being read.
};

/// Which groups a cluster has, where each lives, and whose turn it is.
class GroupDirectory
{
public:
    /// `listings` holds the brokers that answered. A group that its broker no longer lists stays
    /// until a read confirms that it is gone.
    void takeListings(const QMap<int, QList<Request::ListedGroup>>& listings, bool followsFullListing);
    void takeFullListing(const QList<BlockingCalls::AnyGroup>& groups);
    void record(const GroupReadingPtr& reading);

    GroupEntry& entry(const QString& id) { return m_entries[id]; }
    bool exists(const QString& id) const
    {
        return m_entries.contains(id) && (m_entries.at(id).last || m_entries.at(id).wasListed);
    }
    qsizetype size() const { return qsizetype(m_entries.size()); }
    bool hasFullListing() const { return m_hasFullListing; }
    /// Whether the cluster has shown any group, and so has its offsets topic already.
    bool hasShownGroup() const { return m_hasShownGroup; }

    /// The groups to read in this round, most wanted first.
    QStringList due(int round, const Hints& hints) const;
    QStringList neverRead() const;
    /// Whether the group is read in every round rather than in rotation.
    static bool isLive(const GroupEntry& entry);

private:
    std::unordered_map<QString, GroupEntry> m_entries;
    bool m_hasFullListing = false;
    bool m_hasShownGroup = false;
};

/// Spreads the dormant over the rounds of a minute.
bool hasTurn(const QString& name, int round);
}
