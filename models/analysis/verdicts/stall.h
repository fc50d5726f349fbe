#pragma once

#include "groupsummary.h"
#include "ownership.h"

namespace groupscope {
/// A partition that has records to deliver, and whose commit rests.
struct UnmovedCommit
{
    /// Empty unless the row has such records.
    static std::optional<UnmovedCommit> of(const GroupFacts& facts, const PartitionRow& row);

    Wait wait;
    Time committedAt; ///< Or the first that is known of this commit.
    bool sawCommit = false; ///< It was seen to move there.
    bool isLogged = false; ///< The offsets log says when it did.
    Time arrivedAt;
    /// For how long it has rested by evidence other than producers' timestamps.
    Duration proven {};

    Time since() const { return std::max(committedAt, arrivedAt); }
    /// How long its oldest record had been deliverable when the commit was made.
    Duration lagAtCommit() const { return wait.deliverableFor(committedAt); }
};

/// A rest that has lasted for the stall time.
struct Stall
{
    const PartitionRow* row = nullptr;
    UnmovedCommit unmoved;
    Ownership ownership;
    const PartitionRow* waitsFor = nullptr; ///< Its owner is working through this one, so it is only slow.
};

/// `summary` has its lag, stall time and run state.
QList<Stall> findStalls(const GroupSummary& summary, const GroupFacts& facts, const QList<const PartitionRow*>& rows);
/// How long polls must watch before a group that works would surely have committed.
Duration timeToCommit(const GroupSummary& summary);
}
