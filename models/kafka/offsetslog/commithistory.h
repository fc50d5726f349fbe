#pragma once

#include "commitseries.h"
#include "latestcommits.h"
#include "models/kafka/protocol/offsetsrecord.h"

namespace groupscope {
/// A group's commits through time, as the offsets log has them, in a bounded number of snapshots.
class CommitHistory
{
public:
    struct Membership
    {
        Time from;
        std::optional<QList<Member>> members;
        GroupType type = GroupType::Classic;
        bool isBaseline = false;
    };

    struct Snapshot
    {
        Time at;
        QMap<QString, QList<Commit>> commits = {};
        QList<Member> members = {};
        GroupType type = GroupType::Classic;
        bool membersKnown = true;
        std::optional<Time> endsAt = {}; ///< Set if the group lost its last commit before the next snapshot.

        void setCommit(const TopicPartition& partition, const Commit& commit);
        /// It comes last, because a baseline is known to be one only long after its time.
        void setMembers(const QList<Membership>& memberships);
        /// An estimate, for which `logOf` gives each topic as it was then.
        std::shared_ptr<GroupReading>
        reading(const QString& group,
                const std::function<TopicReading(const QString&, const QList<Commit>&)>& logOf) const;
        /// How long that estimate holds, if the next snapshot is at `next`.
        Duration freshFor(Time next) const;
    };

    /// Snapshots are taken up to `end`, and more finely the nearer they are to it.
    explicit CommitHistory(Time end);
    /// Keeps a series in place of snapshots.
    explicit CommitHistory(CommitSeries series);

    /// `isUnbroken` says that compaction has removed nothing before this record.
    void add(const OffsetsRecord& commit, Time at, bool isUnbroken, bool isDecided);
    /// The partition had a commit that cannot be decoded.
    void addUnknown(const TopicPartition& partition, Time at);
    /// Settles undecided commits by the coordinator's answer; see LatestCommits. Those that are earlier than the one
    /// that it names count only if none of them can have been aborted.
    void confirm(const QMap<QString, QList<Commit>>& current, bool isFinal, bool mayHaveAborts);
    bool hasUndecided() const { return m_latest.hasUndecided() || !m_undecidedSince.isEmpty(); }
    const QHash<TopicPartition, LoggedCommit>& latest() const { return m_latest.all(); }
    /// Nothing is known of the members just before a baseline.
    void setMembers(QList<Member> members, GroupType type, Time at, bool isBaseline);
    void loseMembers(Time at);
    /// How long before `at` the last commit on any of these was, if commits had been regular until then.
    std::optional<Duration> silence(const QList<TopicPartition>& partitions, Time at) const;
    /// The usual time between two commits on a partition, rounded up to whole seconds; empty until there have been a
    /// few.
    std::optional<Duration> usualGap() const;
    /// The moments for which lag is worth estimating, oldest first. Ends the taking of snapshots.
    QList<Snapshot> finish();
    /// Null unless it keeps one, and after finish().
    CommitSeries* series() { return m_series ? &*m_series : nullptr; }
    /// Until finish().
    const QList<Membership>& memberships() const { return m_memberships; }
    /// The usual distance between snapshots at that time.
    Duration spacingAt(Time at) const;

private:
    struct Pace
    {
        Time last;
        Duration gap {};
        int commits = 0;
    };

    void advanceTo(Time at);

    Time m_end;
    std::optional<CommitSeries> m_series;
    Snapshot m_now;
    QList<Snapshot> m_snapshots;
    QList<Membership> m_memberships;
    LatestCommits m_latest;
    QHash<TopicPartition, Time> m_undecidedSince; ///< Where snapshots hold commits that are yet to be confirmed.
    QHash<TopicPartition, Pace> m_paces;
    QList<Duration> m_gaps; ///< The latest, one for each time at which commits were written.
    Time m_lastCommitAt;
    bool m_isPastCompaction = false;
    bool m_isFinished = false;
};
}
