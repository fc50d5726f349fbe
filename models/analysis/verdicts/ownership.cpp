#include "ownership.h"

#include "models/analysis/rebalances/chronicle.h"
#include "models/assignors/assignors.h"

#include <QSet>

#include <ranges>

namespace {
QList<Tenure> tenuresOf(const GroupRecord& record, const TopicPartition& partition)
{
    return record.chronicle ? record.chronicle->tenures().value(partition) : QList<Tenure>();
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
    const QString label = record.chronicle->labelOf(a);
    return !label.isEmpty() && label == record.chronicle->labelOf(b)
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
    const QList<Tenure> tenures = tenuresOf(record, partition);
    const auto end = std::ranges::upper_bound(tenures, record.now(), {}, &Tenure::from);
    if (end == tenures.begin())
        return {membersSince(record, restingSince, stallTime)};
    // Begins with the last owner from before the rest.
    auto tenure = std::ranges::upper_bound(tenures.begin(), end, restingSince, {}, &Tenure::from);
    while (tenure != tenures.begin() && (--tenure)->memberId.isEmpty()) { }

    Ownership ownership {restingSince};
    QString owner;
    Time vacantSince = Time::max();
    bool hasRestarted = false;
    QHash<QString, QSet<QString>> idsByLabel;
    for (; tenure != end; ++tenure) {
        if (tenure->memberId.isEmpty()) {
            vacantSince = std::min(vacantSince, tenure->from);
            continue;
        }
        const bool wasStopped = tenure->from - stallTime >= std::exchange(vacantSince, Time::max());
        const QString previous = std::exchange(owner, tenure->memberId);
        QSet<QString>& ids = idsByLabel[record.chronicle->labelOf(owner)];
        ids.insert(owner);
        ownership.restarts = std::max(ownership.restarts, int(ids.size()) - 1);
        if (tenure->from <= restingSince)
            continue;
        const bool isChange = !previous.isEmpty() && previous != owner;
        ownership.changes += isChange;
        if (previous.isEmpty() || wasStopped)
            ownership.since = ownership.firstSince = tenure->from;
        else if (isChange && !isSameStaticMember(record, previous, owner) && !std::exchange(hasRestarted, true))
            ownership.since = tenure->from;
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
    const QList<Tenure> tenures = tenuresOf(record, partition);
    const auto end = std::ranges::upper_bound(tenures, now, {}, &Tenure::from);
    Vacancy vacancy {membersSince(record, Time(), 0ms), end != tenures.begin()};
    if (!record.chronicle)
        return vacancy;
    if (record.chronicle->evidence() == Evidence::Log)
        vacancy.since = std::min(vacancy.since, record.chronicle->completeSince().value_or(now));
    if (vacancy.wasEverOwned)
        vacancy.since = std::max(vacancy.since, end[-1].from);
    for (const Rebalance& rebalance : record.chronicle->rebalances() | std::views::reverse) {
        if (rebalance.lastEventAt() <= vacancy.since)
            break;
        if (rebalance.lastEventAt() <= now && !wants(rebalance.before, partition.topic))
            return {rebalance.lastEventAt(), vacancy.wasEverOwned};
    }
    return vacancy;
}
