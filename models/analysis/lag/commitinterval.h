#pragma once

#include "groupsamples.h"

namespace groupscope {
/// How often a group commits.
struct CommitInterval
{
    /// The slowest committers that Groupscope expects. Three such gaps need no learning to be too long.
    static constexpr Duration LongestUsualGap = 1h;

    /// `loggedGap` is what the offsets log says, which serves until watching has taught enough.
    static CommitInterval of(Samples samples, std::optional<Duration> loggedGap);

    Duration gap {}; ///< While it is not learnt, the longest seen so far.
    bool isLearnt = false;
};
}
