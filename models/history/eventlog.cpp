#include "eventlog.h"

#include <algorithm>

namespace groupscope {
void EventLog::add(const GroupEvent& event)
{
    QList<GroupEvent>& events = m_events.at(size_t(event.evidence));
    const auto order = [](const GroupEvent& any) { return std::pair(any.at, any.position); };
    const auto place = std::ranges::lower_bound(events, order(event), {}, order);
    // What the log adds can take the place of something sampled, unless it was covering that time already.
    const bool coversMore = event.evidence == Evidence::Log
        && (events.empty() || event.kind == GroupEvent::Baseline || !m_status || !m_status->isCurrent());
    const bool isAppended = place == events.end() && !coversMore;
    if (place == events.end() || order(*place) != order(event))
        events.insert(place, event);
    else if (place->kind == GroupEvent::Baseline && event.kind != GroupEvent::Baseline && place != events.begin())
        *place = event; // We have kept how the state came about, though the broker has not.
    else
        return;
    ++m_revision;
    m_edition += !isAppended;
}

void EventLog::setStatus(const LogStatus& status)
{
    const std::optional<LogStatus> before = m_status;
    // What an earlier run stored says nothing about this one.
    const bool isFromEarlier = status.state == LogStatus::Stored && status.readUntil && before;
    m_status = isFromEarlier ? *before : status;
    // What was read stays true when the log is loaded again, fails or is no longer followed.
    if (before && !status.readUntil && status.commits.isEmpty()) {
        m_status->commits = before->commits;
        m_status->commitGap = before->commitGap;
        m_status->lastCommitAt = std::max(status.lastCommitAt, before->lastCommitAt);
    }
    const bool brokeOff = status.state != LogStatus::Stored && status.readUntil && !status.problem.isEmpty();
    if (!brokeOff)
        m_status->readUntil = std::max(status.readUntil, before ? before->readUntil : std::nullopt);
    const auto meaning = [](const LogStatus& any) {
        return std::tuple(any.isCurrent(), any.isCurrent() ? std::nullopt : any.readUntil,
                          any.state == LogStatus::Unavailable);
    };
    if (!before || meaning(*before) != meaning(*m_status)) {
        ++m_revision;
        ++m_edition;
    }
}

void EventLog::forgetBefore(Time horizon)
{
    for (QList<GroupEvent>& events : m_events) {
        if (condenseBefore(events, horizon)) {
            ++m_revision;
            ++m_edition;
        }
    }
}

void EventLog::slice(Time from, Time to, HistorySlice& into) const
{
    for (const GroupEvents events : m_events) {
        const size_t earlier = settledBefore(events, from);
        if (earlier > 0)
            into.events.append(condense(events.first(earlier)));
        std::ranges::copy_if(events.subspan(earlier), std::back_inserter(into.events),
                             [to](const GroupEvent& event) { return event.at <= to; });
    }
    if (m_status) {
        LogStatus& status = into.logs.emplaceBack(*m_status);
        if (status.readUntil > to)
            status.readUntil = to;
    }
}
}
