#pragma once

#include "models/assignors/assignors.h"

namespace groupscope {
enum class Procedure : quint8 {
    Eager,
    Cooperative,
    Incremental, ///< The consumer protocol.
    Standalone, ///< assign(): commits, but no members.
    Shared, ///< A share group, whose members need not wait for each other to let go.
};

GroupType groupTypeOf(Procedure procedure);

/// Who holds what, from some time after a rebalance began.
struct Phase
{
    Duration after;
    GroupState state = GroupState::Stable;
    Assignment owners;

    bool operator==(const Phase&) const = default;
};

/// The way from `owners` to `target`, slowed to a pace that people can follow. The first phase is at once.
QList<Phase> planRebalance(Procedure procedure, const Assignment& owners, const Assignment& target);
/// What each member of `after` holds in both.
Assignment keptOf(const Assignment& before, const Assignment& after);
}
