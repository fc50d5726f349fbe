#pragma once

#include "grouplag.h"

namespace groupscope {
/// The age and the size at which a topic's records are deleted. Each is zero or less if there is none.
struct RetentionLimits
{
    /// None if the group lacks that topic.
    static RetentionLimits of(const GroupReading& group, const QString& topic);

    double seconds = 0;
    double bytes = 0;
};

/// How far a commit is from being overtaken by its log's start: by the topic's retention time and size, and by how
/// fast that start has been moving.
class RetentionMargin
{
public:
    /// `past` ends with the reading that the row is of, which was last seen at `seenAt`.
    RetentionMargin(const PartitionRow& row, const RetentionLimits& limits, GroupHistory past, Time seenAt);

    /// By whichever comes first. `keptUp` is the share of what arrives that the group reads, and is below 1.
    std::optional<Duration> timeLeft(double keptUp, double writeRate) const;

private:
    std::optional<double> m_secondsByAge;
    std::optional<double> m_offsetsBySize;
    std::optional<double> m_startRate;
    double m_offsetsFromStart = 0;
};
}
