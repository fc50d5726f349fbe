#include "overlappingruns.h"

#include "models/cluster/pollinterval.h"

namespace groupscope {
namespace {
// Two running copies write their rows about this far out of order.
constexpr Duration Disorder = 10s;
}

std::optional<Time> OverlappingRuns::admit(Row row, std::optional<Time> now)
{
    // Its run must end well before now, or today's readings would seem to continue it.
    if (now && row.until > *now + Disorder) {
        cover(*now - PollInterval::DormantFreshFor - 1s, Time::max());
        m_isHiding = true;
    }
    if (!m_isHiding && m_next && row.from >= m_next->from && row.from - m_next->from <= Disorder)
        return row.until;
    m_isHiding = spanAt(row.from) != m_spans.end();
    if (m_isHiding)
        return {};
    if (const auto span = spanAt(row.until); span != m_spans.end())
        row.until = span->first;
    const bool leadsOn = m_next && m_next->from > row.from
        && (m_next->joined || !isGap(m_next->from - row.until, row.freshFor, m_next->freshFor));
    cover(row.from, leadsOn ? std::max(row.until, m_next->from) : row.until);
    m_run += !leadsOn;
    m_next = row;
    return row.until;
}

Time OverlappingRuns::endOfSpanAt(Time time) const
{
    const auto span = spanAt(time);
    return span == m_spans.end() || span->second == Time::max() ? time : span->second;
}

OverlappingRuns::Spans::const_iterator OverlappingRuns::spanAt(Time time) const
{
    const auto next = m_spans.upper_bound(time);
    return next != m_spans.begin() && std::prev(next)->second >= time ? std::prev(next) : m_spans.end();
}

void OverlappingRuns::cover(Time from, Time until)
{
    if (const auto first = spanAt(from); first != m_spans.end())
        from = first->first;
    if (const auto last = spanAt(until); last != m_spans.end())
        until = last->second;
    m_spans.erase(m_spans.lower_bound(from), m_spans.upper_bound(until));
    m_spans.emplace(from, until);
}
}
