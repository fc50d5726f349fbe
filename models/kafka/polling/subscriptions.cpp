#include "subscriptions.h"

void Subscriptions::take(const Update& update)
{
    const std::scoped_lock lock(m_mutex);
    for (const GroupEvent& event : update.events)
        event.applyTo(m_seats[event.group]);
    for (const LogStatus& status : update.logs) {
        if (status.state == LogStatus::Stored || status.state == LogStatus::Unavailable)
            m_seats.remove(status.group);
    }
}

QSet<QString> Subscriptions::topicsOf(const QString& group) const
{
    const std::scoped_lock lock(m_mutex);
    const Seats seats = m_seats.value(group);
    QSet<QString> topics;
    for (const Seat& seat : seats) {
        for (const QString& name : seat.subscription) {
            if (!name.isEmpty() && !name.startsWith(u'/'))
                topics.insert(name);
        }
    }
    return topics;
}
