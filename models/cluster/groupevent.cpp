#include "groupevent.h"

namespace groupscope {
void GroupEvent::setDifference(const MemberStates& before, const MemberStates& after)
{
    for (const auto& [id, memberState] : after.asKeyValueRange()) {
        const auto old = before.find(id);
        if (old == before.end() || *old != memberState)
            memberStates.append(memberState);
    }
    for (auto id = before.keyBegin(); id != before.keyEnd(); ++id) {
        if (!after.contains(*id))
            departures.append(Departure {*id});
    }
}

void GroupEvent::applyTo(MemberStates& current) const
{
    if (kind != Change)
        current.clear();
    for (const Departure& departure : departures)
        current.remove(departure.memberId);
    for (const MemberState& memberState : memberStates)
        current.insert(memberState.member.id, memberState);
}

GroupEvent condense(GroupEvents events)
{
    MemberStates memberStates;
    for (const GroupEvent& event : events)
        event.applyTo(memberStates);
    GroupEvent baseline = events.back();
    baseline.kind = GroupEvent::Baseline;
    baseline.memberStates = memberStates.values();
    baseline.departures.clear();
    return baseline;
}

size_t settledBefore(GroupEvents events, Time horizon)
{
    auto count = size_t(std::ranges::lower_bound(events, horizon, {}, &GroupEvent::at) - events.begin());
    while (count > 0 && count < events.size() && !events[count - 1].isSettled)
        --count;
    return count;
}

bool condenseBefore(QList<GroupEvent>& events, Time horizon)
{
    const auto count = qsizetype(settledBefore(std::as_const(events), horizon));
    if (count <= 1)
        return false;
    events[count - 1] = condense(GroupEvents(events).first(size_t(count)));
    events.erase(events.begin(), events.begin() + count - 1);
    return true;
}

QList<Member> membersOf(const MemberStates& memberStates)
{
    QList<Member> members;
    members.reserve(memberStates.size());
    for (const MemberState& memberState : memberStates)
        members.append(memberState.member);
    return members;
}

bool isCooperativeAssignor(const QString& name)
{
    return name.contains(u"cooperative", Qt::CaseInsensitive) || name == u"stream";
}
}
