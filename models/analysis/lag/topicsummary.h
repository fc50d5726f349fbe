#pragma once

#include "models/history/timeline.h"

namespace groupscope {
/// A topic at one time, as lists and headers show it.
struct TopicSummary
{
    TopicReadingPtr reading;
    Time seenAt;
    QList<std::optional<double>> partitionRates;
    std::optional<double> writeRate; ///< Over the partitions that have one.
    /// The busiest partition's write rate over the mean: 1 is even. Unknown while nothing is written.
    std::optional<double> skew;
    Count retained; ///< Offsets between start and end, over the partitions that can be read.
    Count bytes; ///< Unknown unless every partition has a size.
    int unreadable = 0;
    int offline = 0;
    int underReplicated = 0;

    const QString& name() const { return reading->name; }
    bool isRatePartial() const { return writeRate && partitionRates.contains(std::nullopt); }
};

using TopicSummaryPtr = std::shared_ptr<const TopicSummary>;

/// `past` ends at `time`, and is not empty.
TopicSummary summariseTopic(TopicHistory past, Time time);
}
