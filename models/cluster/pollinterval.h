#pragma once

#include "models/base/clock.h"

namespace groupscope {
/// How often things are read, and how long a silence may last before it counts as a gap.
namespace PollInterval {
constexpr Duration Open = 1s;
constexpr Duration Live = 5s;
constexpr Duration Dormant = 60s;
constexpr Duration LiveFreshFor = 20s;
constexpr Duration DormantFreshFor = 150s;
}
}
