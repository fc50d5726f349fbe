#pragma once

#include "historyslice.h"

namespace groupscope {
/// Keeps the estimates among `entries` from contradicting later polls, now that the one at `added` has come.
/// Records that carry old timestamps make a log seem to have been longer than it was. True if any has changed.
bool capEstimates(std::span<ReadingSpan<GroupReading>> entries, size_t added);
}
