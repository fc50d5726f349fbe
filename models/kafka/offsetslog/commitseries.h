#pragma once

#include "models/cluster/readings.h"

#include <QHash>

namespace groupscope {
/// Each move of a group's commits, from which they can be told for any multiple of Step.
class CommitSeries
{
public:
    static constexpr Duration Step = 2048ms;

    struct Move
    {
        Time at;
        Commit commit;
    };
    struct Moves : std::vector<Move>
    {
        Move last; ///< A copy, which spares add() a cache miss for each record.
    };

    /// Of what came before `span`, only the last commit is kept.
    explicit CommitSeries(TimeSpan span)
        : m_span(span)
    {
    }

    /// In log order.
    void add(const TopicPartition& partition, const Commit& commit, Time at);
    /// For a log that was not read from its start. A partition without a record has rested where `polled` has it, and
    /// the others are unknown before their first.
    void completeFrom(const GroupReading& polled);

    const TimeSpan& span() const { return m_span; }
    const QHash<TopicPartition, Moves>& partitions() const { return m_partitions; }
    /// Whether some commit has taken the place of another within the span.
    bool hasMoved() const { return m_hasMoved; }
    /// When the partition that was the last to appear did.
    Time lastAppearance() const { return m_lastAppearance; }

    static Commit commitAt(const Moves& moves, Time time);
    static Time floor(Time time, Duration step = Step) { return time - time.time_since_epoch() % step; }

private:
    TimeSpan m_span;
    QHash<TopicPartition, Moves> m_partitions;
    bool m_hasMoved = false;
    Time m_lastAppearance;
};
}
