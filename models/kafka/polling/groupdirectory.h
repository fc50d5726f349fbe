#pragma once

#include "models/cluster/eventsampler.h"
#include "models/cluster/source.h"
#include "models/kafka/admin/grouplister.h"

namespace groupscope {
/// What the poller knows of one group between its readings.
struct GroupEntry
{
    const QString* id = nullptr; ///< Its key in the directory.
    std::optional<Admin::ListedGroup> listed;
    GroupReadingPtr last;
    FewLogs firstLogs; ///< For NextRecordFinder.
    int coordinator = NoBroker;
    quint32 turn = 0; ///< For hasTurn(). The groups of one topic have the same, or the next few.
    quint8 readings = 0; ///< Up to two.
    bool hadMembers = false; ///< These two are of the last reading, which each round would otherwise have to visit.
    bool wasUnanswered = false;
    bool wasListed = false;
    bool isNew = false; ///< The listing before did not have it.
    bool busy = false; ///< Queued or being read.
    bool isInDoubt = false; ///< Its last reading was dropped, to be taken again.
    EventSampler sampler;
    std::optional<SteadyTime> commitsMovedAt;
};

/// Which groups a cluster has, where each lives, and whose turn it is.
class GroupDirectory
{
public:
    /// Most wanted first. A group may come twice.
    struct Due
    {
        QList<GroupEntry*> now;
        /// At rest, and not yet read often enough to tell whether they move. Those of one topic come together.
        QList<GroupEntry*> backlog;
    };

    /// A group that its broker no longer lists stays until a read confirms that it is gone.
    void take(const Admin::Listing& listing, const std::function<bool(const QString&)>& admits);
    void record(GroupEntry& entry, const GroupReadingPtr& reading);

    /// It stays where it is until record() is told that the group is gone.
    GroupEntry& entry(const QString& id);
    bool exists(const QString& id) const
    {
        return m_entries.contains(id) && (m_entries.at(id).last || m_entries.at(id).wasListed);
    }
    QHash<QString, GroupReadingPtr> latestReadings() const;
    qsizetype size() const { return qsizetype(m_entries.size()); }
    /// Whether the last listing had every group.
    bool isComplete() const { return m_isComplete; }
    bool hasOffsetsTopic() const { return m_hasOffsetsTopic; }

    Due due(int round, const Hints& hints);
    /// Whether the group is read in every round rather than in rotation.
    static bool isLive(const GroupEntry& entry);

private:
    size_t turnOf(const GroupReading& group);

    std::unordered_map<QString, GroupEntry> m_entries;
    std::array<quint16, 4096> m_turnsGiven {}; ///< By the hash of a topic.
    /// The listing that the entries agree with, if any.
    std::optional<QMap<int, QList<Admin::ListedGroup>>> m_taken;
    bool m_isComplete = false;
    bool m_hasOffsetsTopic = false;
};

/// Spreads the dormant over the rounds, by the hash of a name.
bool hasTurn(size_t turn, int round);
}
