#pragma once

#include "models/base/clock.h"

#include <vector>

namespace groupscope {
/// How finely some time is kept.
struct Grain
{
    Duration period;
    bool isSketch = false; ///< About a reading an hour, even where owners change.
    bool keepsNone = false; ///< Only what is pinned stays.
};

/// Thins items that come in order of time. It keeps those that are pinned, and of the others the heaviest in each
/// period, so that a peak of lag survives.
template<typename Item>
class Thinning
{
public:
    void add(const Item& item, Time from, Duration period, bool isPinned, auto weigh)
    {
        const bool competes = !isPinned && !m_lastIsPinned
            && m_lastFrom.time_since_epoch() / period == from.time_since_epoch() / period;
        m_lastIsPinned = isPinned;
        if (competes && weigh(item) < weigh(kept.back()))
            return;
        (competes ? kept.back() : kept.emplace_back()) = item;
        m_lastFrom = from;
    }

    std::vector<Item> kept;

private:
    Time m_lastFrom;
    bool m_lastIsPinned = true;
};
}
