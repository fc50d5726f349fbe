#pragma once

#include "grouppolicy.h"
#include "models/analysis/lag/grouplag.h"
#include "models/analysis/lag/groupsamples.h"

namespace groupscope {
class RebalanceHistory;

/// All that is known of a group at `time`. `past` and `samples` both end there, and are not empty.
struct GroupFacts
{
    /// When the last reading was last known to hold.
    Time now() const { return past.back().seenAt(time); }
    /// For how long polls have followed each other. The rebuilt past has no polls to wait for.
    Duration watchedFor() const { return sincePoll(samples.back().watchedSince); }
    Duration sincePoll(Time poll) const
    {
        return past.back().reading->isEstimate ? Duration::max() : now() - std::min(now(), poll);
    }
    /// Empty for a row that only the offsets log knows of.
    std::optional<PartitionHistory> pastOf(const PartitionRow& row) const;
    /// Null unless the offsets log has the row's present commit.
    const LoggedCommit* loggedCommit(const PartitionRow& row) const;

    GroupHistory past;
    Samples samples;
    Time time;
    GroupReadingPtr replayed = {}; ///< Stands in for the last reading.
    std::shared_ptr<const RebalanceHistory> rebalanceHistory = {}; ///< It may go on past `time`, and so may `log`.
    std::optional<LogStatus> log = {};
    GroupPolicy policy = {};
    QStringList pins = {}; ///< The cluster's pinned names and patterns.
    bool needsSparkline = true;
};
}
