#pragma once

#include "wakeup.h"

namespace groupscope {
/// Allows a burst of some work, and after that a steady rate.
class TokenBucket
{
public:
    TokenBucket(double burst, double perSecond)
        : m_burst(burst)
        , m_perSecond(perSecond)
        , m_left(burst)
    {
    }

    bool hasAny()
    {
        const SteadyTime now = SteadyClock::now();
        const std::chrono::duration<double> elapsed = now - std::exchange(m_refilledAt, now);
        m_left = std::min(m_burst, m_left + m_perSecond * elapsed.count());
        return m_left >= 1;
    }

    /// It may take more than there is, which is then owed.
    void take(double count) { m_left -= count; }

private:
    double m_burst;
    double m_perSecond;
    double m_left;
    SteadyTime m_refilledAt = SteadyClock::now();
};
}
