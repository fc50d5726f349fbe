#pragma once

#include "grouplag.h"

namespace groupscope {
/// How far a commit is from being overtaken by its log's start: by the topic's retention time and size, and by how
/// fast that start has been moving.
class RetentionMargin
{
public:
    /// `past` ends with the reading that the row is of, which was last seen at `seenAt`.
    RetentionMargin(const PartitionRow& row, GroupHistory past, Time seenAt);

    /// By whichever comes first. `keptUp` is the share of what arrives that the group reads, and is below 1.
    std::optional<Duration> timeLeft(double keptUp, double writeRate) const;

private:
    std::optional<double> m_secondsByAge;
    std::optional<double> m_offsetsBySize;
    std::optional<double> m_startRate;
    double m_offsetsFromStart = 0;
};
}
