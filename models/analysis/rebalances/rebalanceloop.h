#pragma once

#include "models/analysis/lag/groupsamples.h"
#include "rebalance.h"

namespace groupscope {
/// A group that rebalances over and over, which a rolling deploy or autoscaling does not.
struct RebalanceLoop
{
    static constexpr Duration Window = 10min;

    /// `rebalances` are oldest first; `samples` end at `now`.
    static std::optional<RebalanceLoop> find(const QList<Rebalance>& rebalances, Samples samples, Time now);

    QString client; ///< That keeps leaving and returning; empty if it is the time spent that makes this a loop.
    QString host;
    int returns = 0;
    Duration spent {};
};
}
