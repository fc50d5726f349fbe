#include "rebalanceplan.h"

namespace groupscope {
GroupType groupTypeOf(Procedure procedure)
{
    return procedure == Procedure::Shared     ? GroupType::Share
        : procedure == Procedure::Incremental ? GroupType::Consumer
                                              : GroupType::Classic;
}

QList<Phase> planRebalance(Procedure procedure, const Assignment& owners, const Assignment& target)
{
    using enum GroupState;
    const Assignment kept = keptOf(owners, target);
    const bool revokes = countMoves(owners, target) > 0;
    if (target.isEmpty())
        return {{0s, Empty, {}}};
    if (procedure == Procedure::Shared)
        return {{0s, Stable, target}};
    if (procedure == Procedure::Eager)
        return {{0s, PreparingRebalance, {}}, {3s, CompletingRebalance, {}}, {4s, Stable, target}};
    if (procedure == Procedure::Cooperative && revokes)
        return {
            {0s, PreparingRebalance, owners}, {2s, Stable, kept}, {3s, PreparingRebalance, kept}, {5s, Stable, target}};
    if (procedure == Procedure::Cooperative)
        return {{0s, PreparingRebalance, owners}, {2s, Stable, target}};
    if (revokes)
        return {{0s, Reconciling, owners}, {3s, Reconciling, kept}, {5s, Stable, target}};
    return {{0s, Reconciling, owners}, {3s, Stable, target}};
}

Assignment keptOf(const Assignment& before, const Assignment& after)
{
    Assignment kept;
    for (const auto& [id, partitions] : after.asKeyValueRange())
        std::ranges::set_intersection(partitions, before.value(id), std::back_inserter(kept[id]), std::less());
    return kept;
}
}
