#pragma once

#include "groupevent.h"

namespace groupscope {
/// Makes events of the differences between one group's polled readings.
class EventSampler
{
public:
    /// `isNew` says that the group did not exist a moment ago.
    std::optional<GroupEvent> take(const GroupReading& reading, bool isNew);

private:
    bool withholds(const GroupReading& reading) const;

    MemberStates m_memberStates;
    Boxed<QList<Member>> m_members;
    GroupState m_state = GroupState::Unknown;
    bool m_isSettled = true;
    bool m_isCooperative = false;
    Time m_freshUntil = Time::min();
};
}
