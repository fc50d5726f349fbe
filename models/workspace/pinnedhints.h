#pragma once

#include "models/alerts/alertbook.h"
#include "models/cluster/source.h"

constexpr qsizetype MostPinnedLogs = 32;

/// What a source must keep reading, so that the groups that alerts watch can be judged.
Hints hintsForPins(const Sighting& cluster);
