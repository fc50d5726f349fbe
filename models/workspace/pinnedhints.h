#pragma once

#include "models/alerts/alerttracker.h"
#include "models/cluster/source.h"

namespace groupscope {
constexpr qsizetype MostPinnedLogs = 32;

/// What a source must keep reading, so that the groups that alerts watch can be judged.
Hints hintsForPins(const WatchedCluster& cluster);
}
