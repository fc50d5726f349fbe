#pragma once

#include "models/cluster/historyslice.h"

#include <array>

namespace groupscope {
/// One group's events: those from the offsets log, and apart from them those that polling saw.
class EventLog
{
public:
    static constexpr Duration Reach = 90 * 24h;

    /// Takes events in any order, and drops one that it already has.
    void add(const GroupEvent& event);
    void setStatus(const LogStatus& status);
    /// Replaces older events by the baseline that they add up to.
    void forgetBefore(Time horizon);
    void slice(Time from, Time to, HistorySlice& into) const;

    GroupEvents of(Evidence evidence) const { return m_events.at(size_t(evidence)); }
    bool isEmpty() const { return m_events[0].isEmpty() && m_events[1].isEmpty(); }
    const std::optional<LogStatus>& status() const { return m_status; }
    /// Changes with the events, and when the log starts or stops being followed.
    int revision() const { return m_revision; }
    /// Stays the same for as long as events are only appended, and those that are there keep their meaning.
    int edition() const { return m_edition; }

private:
    std::array<QList<GroupEvent>, 2> m_events;
    std::optional<LogStatus> m_status;
    int m_revision = 0;
    int m_edition = 0;
};
}
