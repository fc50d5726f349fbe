#pragma once

#include "models/base/clock.h"

namespace groupscope {
/// How often things are read by default, and how long a silence may last before it counts as a gap.
namespace PollInterval {
constexpr Duration Open = 1s;
constexpr Duration Live = 5s;
/// The longest that a user may set in place of Live.
constexpr Duration Longest = 60s;
/// For so long new records of the offsets log are gathered, by the broker and then by us.
constexpr Duration LogDelay = 100ms;
constexpr int RoundsPerDormantRead = 12;

constexpr Duration liveFreshFor(Duration interval)
{
    return 4 * std::max(interval, Live);
}

constexpr Duration dormantFreshFor(Duration interval)
{
    return 30 * std::max(interval, Live);
}

constexpr Duration LiveFreshFor = liveFreshFor(Live);
constexpr Duration DormantFreshFor = dormantFreshFor(Live);
}
}
