#pragma once

#include "models/cluster/activity.h"
#include "models/history/timeline.h"

namespace groupscope {
/// How long a group has had no members and made no commit. Its records' timestamps say nothing about that.
struct QuietTime
{
    Duration length {};
    std::optional<Activity> since = {}; ///< From the offsets log. Without it, the length is a lower bound.
};

/// `past` is not empty. `logged` is the group's last activity in the offsets log, which was read up to `readUntil`.
QuietTime quietTimeOf(GroupHistory past, const std::optional<Activity>& logged, Time readUntil);
}
