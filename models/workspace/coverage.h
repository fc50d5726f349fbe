#pragma once

#include "models/analysis/rebalances/readingat.h"
#include "workspace.h"

namespace groupscope {
/// Whether the cluster was being polled at the playhead. If not, what is known is older, or rebuilt for a few groups.
inline bool isWatched(const Workspace& workspace)
{
    if (workspace.playhead())
        return isCovered(workspace.history().brokers().entries(), workspace.now());
    return workspace.status().state != SourceStatus::Disconnected && !workspace.brokers().isEmpty();
}

/// Whether a group that is not among the workspace's can be said not to exist.
inline bool knowsEveryGroup(const Workspace& workspace)
{
    return isWatched(workspace)
        && (workspace.playhead() || (workspace.status().listedAll && workspace.status().roundsDone > 0));
}
}
