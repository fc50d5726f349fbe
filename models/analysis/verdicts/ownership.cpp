#include "ownership.h"

#include "models/analysis/rebalances/rebalancehistory.h"
#include "models/assignors/assignors.h"

#include <QSet>

#include <ranges>

namespace groupscope {
namespace {
QList<OwnerSpan> ownerSpansOf(const GroupFacts& facts, const TopicPartition& partition)
{
    return facts.rebalanceHistory ? facts.rebalanceHistory->ownerSpans().value(partition) : QList<OwnerSpan>();
}

/// Since when polls have found members, short absences aside, looking back no further than `earliest`.
Time membersSince(const GroupFacts& facts, Time earliest, Duration longestAbsence)
{
    Time since = facts.now();
    for (const Sample& sample : facts.samples | std::views::reverse) {
        if (!sample.hasMembers && since - sample.from > longestAbsence)
            break;
        since = sample.hasMembers ? sample.from : since;
        if (since <= earliest)
            return earliest;
    }
    return since;
}

bool isSameStaticMember(const GroupFacts& facts, const QString& a, const QString& b)
{
    const QString label = facts.rebalanceHistory->labelOf(a);
    return !label.isEmpty() && label == facts.rebalanceHistory->labelOf(b)
        && std::ranges::count(facts.past.back().reading->members, label, &Member::instanceId) > 0;
}

bool wants(const MemberStates& memberStates, const QString& topic)
{
    return subscribesTo(memberStates, topic).value_or(false)
        || std::ranges::any_of(memberStates, [&topic](const MemberState& memberState) {
               return std::ranges::count(memberState.member.assigned, topic, &TopicPartition::topic) > 0;
           });
}
}

Ownership Ownership::of(const GroupFacts& facts, const TopicPartition& partition, Time unmovedSince, Duration stallTime)
{
    const QList<OwnerSpan> ownerSpans = ownerSpansOf(facts, partition);
    const auto end = std::ranges::upper_bound(ownerSpans, facts.now(), {}, &OwnerSpan::from);
    if (end == ownerSpans.begin())
        return {membersSince(facts, unmovedSince, stallTime)};
    // Begins with the last owner from before the rest.
    auto ownerSpan = std::ranges::upper_bound(ownerSpans.begin(), end, unmovedSince, {}, &OwnerSpan::from);
    while (ownerSpan != ownerSpans.begin()) {
        --ownerSpan;
        if (!ownerSpan->memberId.isEmpty())
            break;
    }

    Ownership ownership {unmovedSince};
    QString owner;
    Time unownedSince = Time::max();
    bool hasRestarted = false;
    QHash<QString, QSet<QString>> idsByLabel;
    for (; ownerSpan != end; ++ownerSpan) {
        if (ownerSpan->memberId.isEmpty()) {
            unownedSince = std::min(unownedSince, ownerSpan->from);
            continue;
        }
        const bool wasStopped = ownerSpan->from - stallTime >= std::exchange(unownedSince, Time::max());
        const QString previous = std::exchange(owner, ownerSpan->memberId);
        QSet<QString>& ids = idsByLabel[facts.rebalanceHistory->labelOf(owner)];
        ids.insert(owner);
        ownership.restarts = std::max(ownership.restarts, int(ids.size()) - 1);
        if (ownerSpan->from <= unmovedSince)
            continue;
        const bool isChange = !previous.isEmpty() && previous != owner;
        ownership.changes += isChange;
        if (previous.isEmpty() || wasStopped)
            ownership.since = ownership.firstSince = ownerSpan->from;
        else if (isChange && !isSameStaticMember(facts, previous, owner) && !std::exchange(hasRestarted, true))
            ownership.since = ownerSpan->from;
    }
    return ownership;
}

std::optional<bool> subscribesTo(const MemberStates& memberStates, const QString& topic)
{
    bool isKnown = !memberStates.isEmpty();
    for (const MemberState& memberState : memberStates) {
        isKnown = isKnown && !memberState.member.subscription.isEmpty();
        if (!subscribedTopics(memberState.member.subscription, {{topic, 1}}).isEmpty())
            return true;
    }
    return isKnown ? std::optional(false) : std::nullopt;
}

UnownedSpan UnownedSpan::of(const GroupFacts& facts, const TopicPartition& partition)
{
    const Time now = facts.now();
    const QList<OwnerSpan> ownerSpans = ownerSpansOf(facts, partition);
    const auto end = std::ranges::upper_bound(ownerSpans, now, {}, &OwnerSpan::from);
    UnownedSpan unowned {membersSince(facts, Time(), 0ms), end != ownerSpans.begin()};
    if (!facts.rebalanceHistory)
        return unowned;
    if (facts.rebalanceHistory->evidence() == Evidence::Log)
        unowned.since = std::min(unowned.since, facts.rebalanceHistory->completeSince().value_or(now));
    if (unowned.wasEverOwned)
        unowned.since = std::max(unowned.since, end[-1].from);
    for (const Rebalance& rebalance : facts.rebalanceHistory->rebalances() | std::views::reverse) {
        if (rebalance.lastEventAt() <= unowned.since)
            break;
        if (rebalance.lastEventAt() <= now && !wants(rebalance.before, partition.topic))
            return {rebalance.lastEventAt(), unowned.wasEverOwned};
    }
    return unowned;
}
}
