#include "groupevent.h"

void GroupEvent::setDifference(const Seats& before, const Seats& after)
{
    for (const auto& [id, seat] : after.asKeyValueRange()) {
        const auto old = before.find(id);
        if (old == before.end() || *old != seat)
            seats.append(seat);
    }
    for (auto id = before.keyBegin(); id != before.keyEnd(); ++id) {
        if (!after.contains(*id))
            departures.append(Departure {*id});
    }
}

void GroupEvent::applyTo(Seats& current) const
{
    if (kind != Change)
        current.clear();
    for (const Departure& departure : departures)
        current.remove(departure.memberId);
    for (const Seat& seat : seats)
        current.insert(seat.member.id, seat);
}

GroupEvent condense(GroupEvents events)
{
    Seats seats;
    for (const GroupEvent& event : events)
        event.applyTo(seats);
    GroupEvent baseline = events.back();
    baseline.kind = GroupEvent::Baseline;
    baseline.seats = seats.values();
    baseline.departures.clear();
    return baseline;
}

QList<Member> membersOf(const Seats& seats)
{
    QList<Member> members;
    members.reserve(seats.size());
    for (const Seat& seat : seats)
        members.append(seat.member);
    return members;
}

bool isCooperativeAssignor(const QString& name)
{
    return name.contains(u"cooperative", Qt::CaseInsensitive) || name == u"stream";
}
