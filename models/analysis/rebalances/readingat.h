#pragma once

#include "rebalancehistory.h"

namespace groupscope {
/// Whether `time` lies in a stretch, shortly after one, or between two with no gap.
template<typename Reading>
bool isCovered(std::span<const ReadingSpan<Reading>> all, Time time)
{
    const auto next = std::ranges::upper_bound(all, time, {}, &ReadingSpan<Reading>::from);
    return next != all.begin()
        && ((next != all.end() && next->joined) || time - next[-1].until <= next[-1].reading->freshFor);
}

/// What is known of a group at a time in the past. In a gap the log may still say who owned what,
/// though nothing says what the lag was.
struct ReadingAt
{
    GroupReadingPtr reading; ///< Null in a gap, and while the group did not exist.
    GroupReadingPtr replayed; ///< With the members that the log states; null if it states none.

    const GroupReadingPtr& best() const { return replayed ? replayed : reading; }
};

inline ReadingAt readingAt(GroupHistory all, const RebalanceHistory& rebalanceHistory, Time time)
{
    GroupReadingPtr reading;
    if (isCovered(all, time))
        reading = std::ranges::upper_bound(all, time, {}, &ReadingSpan<GroupReading>::from)[-1].reading;
    if (reading && reading->isGone())
        reading.reset();
    return {reading, rebalanceHistory.replay(reading, time)};
}
}
