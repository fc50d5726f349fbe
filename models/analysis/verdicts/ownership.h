#pragma once

#include "groupfacts.h"

namespace groupscope {
/// How long a partition has had somebody to read it, in a time in which its commit has not moved.
struct Ownership
{
    /// A new owner gets its own time once. After that, and for a static member that restarts, the clock runs on.
    static Ownership of(const GroupFacts& facts, const TopicPartition& partition, Time unmovedSince,
                        Duration stallTime);

    /// A deploy restarts each client once.
    bool isCrashLoop() const { return restarts >= 3; }

    Time since;
    Time firstSince = since; ///< Without that allowance.
    int changes = 0; ///< Restarts included.
    int restarts = 0; ///< Of the client that has had the most.
};

/// Whether any of the members subscribes to the topic; empty if that is not known.
std::optional<bool> subscribesTo(const MemberStates& memberStates, const QString& topic);

/// Since when a partition has had no owner, in a group that had members and wanted its topic.
struct UnownedSpan
{
    static UnownedSpan of(const GroupFacts& facts, const TopicPartition& partition);

    Time since;
    bool wasEverOwned = false;
};
}
