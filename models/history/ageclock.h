#pragma once

#include "models/base/clock.h"

namespace groupscope {
/// Says how old a stamp is, for thinning and deleting. Time that was seen to pass counts at once. Time that only the
/// clock tells of (between runs, in a suspend, in a step) counts once the clock has kept to it for hours of running.
class AgeClock
{
public:
    static constexpr Duration TrustedAfter = 4h;

    /// What a history file keeps between runs.
    struct Trust
    {
        Time believed = Time::max(); ///< It is at least this late.
        Time claimed = Time::max(); ///< The next to be believed.
        Duration claimedFor {};
    };

    /// Believes the first time that it is given.
    AgeClock() = default;
    AgeClock(Time now) { advance(now); }
    AgeClock(Time now, const Trust& trust);

    /// Call it every few seconds: a wait of over a minute is time that was not seen.
    void advance(Time now);
    void follow(const ClockStep& step);
    void believeAtMost(Time time) { m_trust.believed = std::min(m_trust.believed, time); }

    Duration ageOf(Time stamp) const;
    /// Stamps before this are older than `age`.
    Time horizon(Duration age) const;
    Time now() const { return m_now; }
    const Trust& trust() const { return m_trust; }

private:
    Time m_now;
    Time m_seenSince;
    Trust m_trust;
};
}
