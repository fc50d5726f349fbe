#include "rebalancestep.h"

namespace groupscope {
namespace {
QList<TopicPartition> without(const QList<TopicPartition>& some, const QList<TopicPartition>& others)
{
    QList<TopicPartition> rest;
    std::ranges::set_difference(some, others, std::back_inserter(rest), std::less());
    return rest;
}

/// The members of `after`, each holding what it held in `before`.
MemberStates withOldHoldings(const MemberStates& before, MemberStates after)
{
    for (MemberState& memberState : after)
        memberState.member.assigned = before.value(memberState.member.id).member.assigned;
    return after;
}

QList<Handover> handoversBetween(const MemberStates& before, const MemberStates& after)
{
    QList<Handover> handovers;
    for (const auto& [id, now] : after.asKeyValueRange()) {
        const MemberState old = before.value(id);
        const QList<TopicPartition> none;
        handovers
            += {{Handover::Revoking, id, without(now.revoking, old.revoking)},
                {Handover::Released, id, without(old.member.assigned, now.member.assigned)},
                {Handover::Taken, id, without(now.member.assigned, old.member.assigned)},
                {Handover::Targeted, id, without(now.member.target.value_or(none), old.member.target.value_or(none))}};
    }
    handovers.removeIf([](const Handover& handover) { return handover.partitions.isEmpty(); });
    // A new target is worth telling only while nothing moves.
    const auto isTarget = [](const Handover& handover) { return handover.kind == Handover::Targeted; };
    if (!std::ranges::all_of(handovers, isTarget))
        handovers.removeIf(isTarget);
    return handovers;
}
}

QList<RebalanceStep> RebalanceStep::of(const Rebalance& rebalance)
{
    QList<RebalanceStep> steps;
    QList<Cause> untold = rebalance.causes;
    const auto add = [&](RebalanceStep step) {
        const MemberStates before = steps.isEmpty() ? rebalance.before : steps.last().memberStates;
        untold.removeIf([&](const Cause& cause) {
            const bool isPresent = step.memberStates.contains(cause.member.id);
            const bool isDue = cause.kind == Cause::Left
                ? !isPresent && (before.contains(cause.member.id) || step.isSettled)
                : isPresent || cause.member.id.isEmpty();
            return isDue && (step.causes.append(cause), true);
        });
        step.handovers = handoversBetween(before, step.memberStates);
        step.at = steps.isEmpty() ? step.at : std::max(step.at, steps.last().at + 1ms);
        if (step.isSettled || step.kind != Change || !step.causes.isEmpty() || !step.handovers.isEmpty())
            steps.append(step);
    };

    MemberStates memberStates = rebalance.before;
    for (const GroupEvent& event : rebalance.events) {
        const MemberStates before = memberStates;
        event.applyTo(memberStates);
        if (event.evidence == Evidence::Log && !traitsOf(event.type).isAssignedByBroker && !memberStates.isEmpty()) {
            const MemberStates gathered = withOldHoldings(before, memberStates);
            add({event.at - PhaseLead, gathered});
            if (const qsizetype held = ownersOf(gathered).size(); rebalance.procedure == Rebalance::Eager && held > 0)
                add({event.at - PhaseLead / 2, withOldHoldings({}, memberStates), false, EagerRevocation, held});
        }
        add({event.at, memberStates, event.isSettled});
    }
    if (steps.isEmpty())
        steps.append({rebalance.firstEventAt(), memberStates, false, Beginning});
    return steps;
}
}
