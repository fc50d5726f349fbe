#include "lagadded.h"

namespace groupscope {
Count lagAddedBy(const Rebalance& rebalance, Samples samples)
{
    // A classic rebalance starts some unknown time before its record, and commits resume after it.
    constexpr Duration Lead = 10s;
    constexpr Duration Aftermath = 10s;
    const Time start = rebalance.startedAt.value_or(rebalance.firstEventAt() - Lead);
    const auto first = std::ranges::upper_bound(samples, start, {}, &Sample::from);
    const auto last = std::ranges::upper_bound(samples, rebalance.lastEventAt() + Aftermath, {}, &Sample::from);
    if (first == samples.begin() || !first[-1].lag || first[-1].isPartial || last[-1].until < rebalance.lastEventAt())
        return {};
    // A summary may have no reading for a long time before.
    if (start - first[-1].until > 2min)
        return {};
    qint64 added = 0;
    for (const Sample& sample : std::ranges::subrange(first, last)) {
        if (!sample.joined || !sample.lag || sample.isPartial || sample.restarts)
            return {};
        added = std::max(added, *sample.lag - first[-1].lag.value_or(0));
    }
    return added;
}
}
