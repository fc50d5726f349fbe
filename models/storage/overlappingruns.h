#pragma once

#include "models/cluster/readings.h"

#include <map>
#include <optional>

namespace groupscope {
/// Where two runs have stamped the same time, one of their clocks was wrong, and the run that wrote last is shown.
/// This tells which rows of one series that leaves. Give it the rows in the reverse of the order of writing.
class OverlappingRuns
{
public:
    struct Row
    {
        Time from;
        Time until;
        Duration freshFor {};
        bool joined = false;
    };

    /// The time until which the row is shown; empty if it is hidden. So is all that is stamped later than `now`.
    std::optional<Time> admit(Row row, std::optional<Time> now = {});
    /// Changes between rows that do not follow each other.
    int run() const { return m_run; }
    /// The end of the unbroken span of admitted rows that `time` lies in, or `time` itself.
    Time endOfSpanAt(Time time) const;

private:
    using Spans = std::map<Time, Time>;

    Spans::const_iterator spanAt(Time time) const;
    void cover(Time from, Time until);

    Spans m_spans;
    std::optional<Row> m_next; ///< The admitted row that was written next.
    bool m_isHiding = false;
    int m_run = 0;
};
}
