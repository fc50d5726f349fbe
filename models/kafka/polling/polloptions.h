#pragma once

#include "models/cluster/pollinterval.h"
#include "models/cluster/sizelimits.h"

namespace groupscope {
/// How much of a cluster to poll, and how patiently.
struct PollOptions
{
    Duration timeout = 15s; ///< The longest wait with no progress.
    /// Read each group once, and only the topics that groups use. A slow broker then gets the whole
    /// timeout, where a window moves on without it.
    bool once = false;
    std::optional<Duration> interval = {}; ///< Between rounds, in place of what the profile says.
    bool onlyNamedGroups = false;
    bool readsSizes = true; ///< A broker goes through all of its logs for that, however few are asked about.
    bool findsEveryNextRecord = false; ///< Rather than only those of groups that run or are on screen.
    bool estimatesLag = true; ///< Of the time before we connected, when a group's past is loaded.
    Duration logDelay = PollInterval::LogDelay;
    qsizetype groupLimit = Limit::Groups;
    qsizetype partitionLimit = Limit::Partitions;
};
}
