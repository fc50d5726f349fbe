#pragma once

#include "episode.h"

namespace groupscope {
/// All that is known of one group.
struct GroupPast
{
    QString id;
    GroupHistory readings;
    Samples samples; ///< One for each reading.
    QList<Rebalance> rebalances;
    GroupPolicy policy;
    /// The group at some time, with its rows; null if nothing is known.
    std::function<GroupSummaryPtr(Time)> summaryAt;
};

/// The times in `range` at which the group needed attention, each from when its trouble began. They continue
/// `earlier`, which were found up to the start of the range.
QList<Episode> faultEpisodes(const GroupPast& group, TimeSpan range, QList<Episode> earlier = {});
}
