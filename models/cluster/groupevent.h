#pragma once

#include "readings.h"

#include <QHash>

#include <span>

namespace groupscope {
enum class Evidence : quint8 {
    Log, ///< The broker wrote it down.
    Sampled, ///< Two polls differed.
};

/// A member, with what only the offsets log knows of it.
struct MemberState
{
    Member member; ///< Its assigned partitions include those that it is revoking.
    QList<TopicPartition> revoking = {};
    Duration sessionTimeout {}; ///< Zero if unknown.
    Duration rebalanceTimeout {};
    bool isAway = false; ///< A static member that has stopped, and keeps its partitions for now.
    bool operator==(const MemberState&) const = default;
};

/// By member id.
using MemberStates = QMap<QString, MemberState>;

/// A member that has left its group.
struct Departure
{
    QString memberId;
    /// How long its partitions had gone without a commit, if they had been committed regularly before.
    std::optional<Duration> silence = {};
    bool operator==(const Departure&) const = default;
};

/// One change to a group's members or their partitions, which happened as a whole.
struct GroupEvent
{
    enum Kind : quint8 {
        Change,
        Baseline, ///< The whole state, with nothing known of how it came about.
        Deletion,
    };

    QString group;
    Time at;
    Evidence evidence = Evidence::Log;
    qint64 position = 0; ///< The offset of its last record in the offsets log.
    Kind kind = Change;
    GroupType type = GroupType::Classic;
    int epoch = NoEpoch; ///< The generation of a classic group.
    QString assignor = {};
    bool isCooperative = false;
    bool isSettled = true; ///< False while a rebalance has further to go.
    QList<MemberState> memberStates = {}; ///< Those that are new or changed.
    QList<Departure> departures = {};

    /// Fills in the member states and departures that lead from `before` to `after`.
    void setDifference(const MemberStates& before, const MemberStates& after);
    void applyTo(MemberStates& current) const;
    bool operator==(const GroupEvent&) const = default;
};

using GroupEvents = std::span<const GroupEvent>;

/// One baseline that stands for all of `events`, which must not be empty.
GroupEvent condense(GroupEvents events);
/// How many events at the start of `events` can give way to a baseline: those before `horizon`,
/// short of a rebalance that goes on past it.
size_t settledBefore(GroupEvents events, Time horizon);
/// Puts that baseline in their place. False if it changes nothing.
bool condenseBefore(QList<GroupEvent>& events, Time horizon);
QList<Member> membersOf(const MemberStates& memberStates);
/// Whether a classic assignor's name says that its members give up only the partitions that move.
bool isCooperativeAssignor(const QString& name);

/// A partition's latest commit in the offsets log. Java's consumer repeats a commit that has not changed.
struct LoggedCommit
{
    qint64 offset = 0;
    Time firstAt; ///< The oldest record of this offset that is left, so the commit has rested at least since then.
    Time lastAt;
    bool operator==(const LoggedCommit&) const = default;
};

/// How far a group's part of the offsets log has been read.
struct LogStatus
{
    enum State : quint8 {
        Loading,
        Estimating, ///< The events are all there; past lag is being rebuilt.
        Following,
        Unavailable,
        Stored, ///< Not being followed; it was, up to readUntil.
    };

    QString group;
    State state = Loading;
    double progress = 0; ///< Of this state's work, from 0 to 1.
    QString problem = {};
    std::optional<Time> readUntil = {}; ///< No event from before this is missing at the end.
    qint64 skippedRecords = 0; ///< Of a kind or version that is not known.
    std::optional<Duration> commitGap = {}; ///< Between the latest commits on a partition, roughly.
    QHash<TopicPartition, LoggedCommit> commits = {}; ///< As of readUntil. They are not stored.
    std::optional<Time> lastCommitAt = {}; ///< In their place, for a dormant group that nobody has opened.

    bool isBusy() const { return state == Loading || state == Estimating; }
    bool isCurrent() const { return state == Estimating || state == Following; }
    /// The log is reported every few seconds, so it vouches for a little longer than readUntil, unless it broke off.
    Time coveredUntil() const { return readUntil.value_or(Time()) + (problem.isEmpty() ? 5s : 0s); }
    /// Where the reading of the log ends, if that is well before `time`.
    std::optional<Time> endBefore(Time time) const { return coveredUntil() + 5s < time ? readUntil : std::nullopt; }
    bool operator==(const LogStatus&) const = default;
};
}
