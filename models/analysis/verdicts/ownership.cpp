#include "ownership.h"

#include "models/analysis/rebalances/rebalancehistory.h"
#include "models/assignors/assignors.h"

#include <QSet>

#include <ranges>

namespace {
QList<OwnerSpan> ownerSpansOf(const GroupRecord& record, const TopicPartition& partition)
{
    return record.rebalanceHistory ? record.rebalanceHistory->ownerSpans().value(partition) : QList<OwnerSpan>();
}

/// Since when polls have found members, short absences aside, looking back no further than `earliest`.
Time membersSince(const GroupRecord& record, Time earliest, Duration longestAbsence)
{
    Time since = record.now();
    for (const Sample& sample : record.samples | std::views::reverse) {
        if (!sample.hasMembers && since - sample.from > longestAbsence)
            break;
        since = sample.hasMembers ? sample.from : since;
        if (since <= earliest)
            return earliest;
    }
    return since;
}

bool isSameStaticMember(const GroupRecord& record, const QString& a, const QString& b)
{
    const QString label = record.rebalanceHistory->labelOf(a);
    return !label.isEmpty() && label == record.rebalanceHistory->labelOf(b)
        && std::ranges::count(record.past.back().reading->members, label, &Member::instanceId) > 0;
}

bool wants(const MemberStates& memberStates, const QString& topic)
{
    return subscribesTo(memberStates, topic).value_or(false)
        || std::ranges::any_of(memberStates, [&topic](const MemberState& memberState) {
               return std::ranges::count(memberState.member.assigned, topic, &TopicPartition::topic) > 0;
           });
}
}

Ownership Ownership::of(const GroupRecord& record, const TopicPartition& partition, Time restingSince,
                        Duration stallTime)
{
    const QList<OwnerSpan> ownerSpans = ownerSpansOf(record, partition);
    const auto end = std::ranges::upper_bound(ownerSpans, record.now(), {}, &OwnerSpan::from);
    if (end == ownerSpans.begin())
        return {membersSince(record, restingSince, stallTime)};
    // Begins with the last owner from before the rest.
    auto ownerSpan = std::ranges::upper_bound(ownerSpans.begin(), end, restingSince, {}, &OwnerSpan::from);
    while (ownerSpan != ownerSpans.begin() && (--ownerSpan)->memberId.isEmpty()) { }

    Ownership ownership {restingSince};
    QString owner;
    Time vacantSince = Time::max();
    bool hasRestarted = false;
    QHash<QString, QSet<QString>> idsByLabel;
    for (; ownerSpan != end; ++ownerSpan) {
        if (ownerSpan->memberId.isEmpty()) {
            vacantSince = std::min(vacantSince, ownerSpan->from);
            continue;
        }
        const bool wasStopped = ownerSpan->from - stallTime >= std::exchange(vacantSince, Time::max());
        const QString previous = std::exchange(owner, ownerSpan->memberId);
        QSet<QString>& ids = idsByLabel[record.rebalanceHistory->labelOf(owner)];
        ids.insert(owner);
        ownership.restarts = std::max(ownership.restarts, int(ids.size()) - 1);
        if (ownerSpan->from <= restingSince)
            continue;
        const bool isChange = !previous.isEmpty() && previous != owner;
        ownership.changes += isChange;
        if (previous.isEmpty() || wasStopped)
            ownership.since = ownership.firstSince = ownerSpan->from;
        else if (isChange && !isSameStaticMember(record, previous, owner) && !std::exchange(hasRestarted, true))
            ownership.since = ownerSpan->from;
    }
    return ownership;
}

std::optional<bool> subscribesTo(const MemberStates& memberStates, const QString& topic)
{
    bool isKnown = !memberStates.isEmpty();
    for (const MemberState& memberState : memberStates) {
        isKnown = isKnown && !memberState.subscription.isEmpty();
        if (!subscribedTopics(memberState.subscription, {{topic, 1}}).isEmpty())
            return true;
    }
    return isKnown ? std::optional(false) : std::nullopt;
}

Vacancy Vacancy::of(const GroupRecord& record, const TopicPartition& partition)
{
    const Time now = record.now();
    const QList<OwnerSpan> ownerSpans = ownerSpansOf(record, partition);
    const auto end = std::ranges::upper_bound(ownerSpans, now, {}, &OwnerSpan::from);
    Vacancy vacancy {membersSince(record, Time(), 0ms), end != ownerSpans.begin()};
    if (!record.rebalanceHistory)
        return vacancy;
    if (record.rebalanceHistory->evidence() == Evidence::Log)
        vacancy.since = std::min(vacancy.since, record.rebalanceHistory->completeSince().value_or(now));
    if (vacancy.wasEverOwned)
        vacancy.since = std::max(vacancy.since, end[-1].from);
    for (const Rebalance& rebalance : record.rebalanceHistory->rebalances() | std::views::reverse) {
        if (rebalance.lastEventAt() <= vacancy.since)
            break;
        if (rebalance.lastEventAt() <= now && !wants(rebalance.before, partition.topic))
            return {rebalance.lastEventAt(), vacancy.wasEverOwned};
    }
    return vacancy;
}
