#pragma once

#include "models/base/clock.h"

#include <array>

namespace groupscope {
/// A file holds its readings at several levels of detail. Level 0 has all of them, and each further level is a
/// summary of the one before, with the heaviest reading of each period, every gap and every change of owner.
namespace Levels {
constexpr int Count = 4;
/// Of level 0.
constexpr Duration BlockLength = 10min;
constexpr int BlocksPerSummary = 8;

/// About a minute, 17 minutes and 4.7 hours.
constexpr Duration periodOf(int level)
{
    return Duration(qint64(4096) << (4 * level));
}

/// The time that is wanted of each level.
using Spans = std::array<TimeSpan, Count>;

/// Enough to judge a group within a minute of `time`: all its past, in ever more detail the nearer.
/// `generosity` makes each finer level reach further.
inline Spans around(Time time, int generosity = 1)
{
    const auto reach = [=](Duration before, Duration after) {
        return TimeSpan {time - before * generosity, time + after * generosity};
    };
    return {reach(6min, 2min),
            reach(40min, 4min),
            reach(8h, 2 * periodOf(2)),
            {Time::min(), reach({}, 2 * periodOf(3)).to}};
}

/// The finest that a chart of this width can show. One of very many partitions makes do with less.
inline int finestFor(Duration width, qsizetype partitions)
{
    width *= std::max<qsizetype>(1, partitions / 200);
    return width <= 3h ? 0 : width <= 48h ? 1 : width <= 30 * 24h ? 2 : 3;
}

/// `range`, and as far to each side as a reader is likely to pan at once.
inline TimeSpan withMargin(TimeSpan range)
{
    const Duration margin = (range.to - range.from) / 2;
    return {range.from - margin, range.to + margin};
}

/// Enough to draw `range`, and a sketch of all other time.
inline Spans over(TimeSpan range, int finest)
{
    Spans spans;
    for (int level = 0; level < Count; ++level)
        spans.at(level)
            = level < finest ? NoTime : TimeSpan {range.from - 2 * periodOf(level), range.to + 2 * periodOf(level)};
    spans.back() = AllTime;
    return spans;
}
}
}
