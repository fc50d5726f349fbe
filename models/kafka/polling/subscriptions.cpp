#include "subscriptions.h"

namespace groupscope {
void Subscriptions::take(const Update& update)
{
    const std::scoped_lock lock(m_mutex);
    for (const GroupEvent& event : update.events)
        event.applyTo(m_memberStates[event.group]);
    for (const LogStatus& status : update.logs) {
        if (status.state == LogStatus::Stored || status.state == LogStatus::Unavailable)
            m_memberStates.remove(status.group);
    }
}

QSet<QString> Subscriptions::topicsOf(const QString& group) const
{
    const std::scoped_lock lock(m_mutex);
    const MemberStates memberStates = m_memberStates.value(group);
    QSet<QString> topics;
    for (const MemberState& memberState : memberStates) {
        for (const QString& name : memberState.member.subscription) {
            if (!name.isEmpty() && !name.startsWith(u'/'))
                topics.insert(name);
        }
    }
    return topics;
}
}
