#pragma once

#include "commithistory.h"

namespace groupscope {
/// Rebuilds one group's past readings from few lookups: at coarse times that all groups share, where its commits
/// rested, jumped or changed pace, and then ever closer to where a backlog came or went.
class SparseEstimate
{
public:
    using Snapshot = CommitHistory::Snapshot;
    /// Null if no lag is known.
    using ReadingOf = std::function<std::shared_ptr<GroupReading>(const Snapshot&)>;

    struct Detail
    {
        TimeSpan span;
        Duration coarseStep; ///< A power of two times CommitSeries::Step.
        Duration shortestRest; ///< A commit that rests for less needs no look.
        Duration commitGap;
    };

    SparseEstimate(CommitSeries series, QList<CommitHistory::Membership> memberships, const Detail& detail);

    /// What it needs readings for next; empty once it is done.
    const QList<Snapshot>& wanted() const { return m_wanted; }
    void take(const ReadingOf& readingOf);
    /// Oldest first, once it is done.
    QList<GroupReadingPtr> readings() const;

private:
    struct Moment
    {
        std::shared_ptr<GroupReading> reading = {};
        bool isLate = false;
        Count written = {}; ///< The sum of the log ends.
    };

    using Moments = std::map<Time, Moment>;

    void want(Time time);
    void wantRestsAndJumps();
    void wantRest(TimeSpan rest);
    bool isLate(const GroupReading& reading) const;
    bool changesPace(TimeSpan span) const;
    bool inputChangesAt(Moments::const_iterator moment) const;
    bool needsLookBetween(Moments::const_iterator earlier, Moments::const_iterator later, bool isNew) const;

    CommitSeries m_series;
    QList<CommitHistory::Membership> m_memberships;
    Detail m_detail;
    Moments m_moments;
    QList<Snapshot> m_wanted;
};
}
