#include "ageclock.h"

namespace groupscope {
AgeClock::AgeClock(Time now, const Trust& trust)
    : m_trust(trust)
{
    advance(now);
}

void AgeClock::advance(Time now)
{
    Duration seen = now - m_now;
    if (m_now == Time() || seen < 0ms || seen > 1min) {
        seen = {};
        m_seenSince = now;
    }
    m_now = now;
    m_trust
        = {std::min(m_trust.believed + seen, now), std::min(m_trust.claimed + seen, now), m_trust.claimedFor + seen};
    if (m_trust.claimedFor >= TrustedAfter)
        m_trust = {.believed = m_trust.claimed, .claimed = now};
}

void AgeClock::follow(const ClockStep& step)
{
    if (m_now == Time())
        return;
    m_now += step.by;
    m_seenSince += step.by;
    advance(m_now);
}

Duration AgeClock::ageOf(Time stamp) const
{
    return stamp >= m_seenSince ? m_now - stamp : std::max(m_trust.believed - stamp, m_now - m_seenSince);
}

Time AgeClock::horizon(Duration age) const
{
    return m_now - age >= m_seenSince ? m_now - age : std::min(m_seenSince, m_trust.believed - age);
}
}
