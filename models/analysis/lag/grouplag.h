#pragma once

#include "partitionhistory.h"

#include <QFlags>

namespace groupscope {
enum class RowFlag : quint8 {
    NoCommit = 1,
    ExpiredUnread = 2,
    AheadOfEnd = 4,
    Unavailable = 8,
    Unowned = 16,
    Compacted = 32,
    OpenTransaction = 64,
    NothingDeliverable = 128,
};
Q_DECLARE_FLAGS(RowFlags, RowFlag)

constexpr int NoMember = -1;

/// How long the oldest uncommitted record has waited.
struct TimeLag
{
    Duration length {};
    Wait::Method method = Wait::CaughtUp;

    /// "At least no time at all" says nothing.
    bool isKnown() const { return method != Wait::AtLeast || length >= 1s; }
    bool operator==(const TimeLag&) const = default;
};

/// The commit, the lag and the owner of one partition, as one group has them.
struct PartitionRow
{
    TopicPartition key;
    Count start;
    Count committed;
    Count end;
    Count lag;
    std::optional<TimeLag> timeLag;
    RowFlags flags;
    qint64 heldBack = 0; ///< By an open transaction.
    Fault fault = Fault::None; ///< Why the row is unavailable.
    int owner = NoMember; ///< Index into the members.
    Boxed<QList<int>> otherOwners = {}; ///< In a share group.
    int target = NoMember; ///< Who is to get the partition, if that is not its owner.
    bool isHeldBack = false; ///< All that it has yet to read lies behind an open transaction.
    bool ownerIsStale = false; ///< The owner is from before the rebalance under way.

    bool isHeldBy(int member) const { return owner == member || otherOwners->contains(member); }
    qint64 expired() const
    {
        return flags.testFlag(RowFlag::ExpiredUnread) ? start.value_or(0) - committed.value_or(0) : 0;
    }
    qint64 aheadBy() const { return flags.testFlag(RowFlag::AheadOfEnd) ? committed.value_or(0) - end.value_or(0) : 0; }
    /// It has records that could be delivered.
    bool isWaiting() const { return timeLag && timeLag->method > Wait::Marker && !isHeldBack; }
    /// A single offset may have been a transaction's marker, or a record that was handled.
    bool hasLostRecords() const { return expired() > 1; }
    bool operator==(const PartitionRow&) const = default;
};

/// A sum of the known lags. With none known it is unknown.
struct Total
{
    Count lag;
    int rows = 0;
    int leftOut = 0;
    int unavailable = 0; ///< The part of leftOut that could not be read.
    bool isAtMost = false; ///< Some of it lies in a compacted topic.

    void add(const PartitionRow& row);
};

/// A member of a group, with the lag of the partitions that it holds.
struct MemberRow
{
    Member member;
    QString label;
    Total total;
    int gaining = 0;
    int losing = 0;
    bool hasLeft = false; ///< Shown only as a stale owner.
};

/// A group's lag on one topic.
struct TopicTotal
{
    QString name;
    Total total;
    bool isHeld = false; ///< Some member holds one of its partitions.
};

/// Every figure that one reading of a group gives.
struct GroupLag
{
    GroupReadingPtr reading;
    QList<PartitionRow> rows; ///< By topic, then partition.
    QList<MemberRow> members; ///< By label.
    QList<TopicTotal> topics;
    Total total;
    Count unownedLag;
    bool ownersKnown = true;

    bool isQueue() const { return traitsOf(reading->type).isQueue; }
    /// An estimate, from the mean size of each partition's records. Unknown unless all with lag have a size.
    Count lagBytes() const;
    bool isComplete() const { return total.unavailable == 0 && reading->error->isEmpty(); }
    /// It holds nothing and waits for nothing. A share group gives each worker something in the end.
    bool isIdle(const MemberRow& row) const;
    int idleMembers() const;
    const PartitionRow* row(const TopicPartition& key) const;
};

/// The lag on one partition, as a sum.
Total totalOf(const GroupTopic& topic, int partition);
/// `settled` gives the last owners while a classic rebalance hides them. `onlyTopic` keeps one topic.
GroupLag analyseGroup(const GroupReadingPtr& reading, const GroupReading* settled = nullptr,
                      const QString& onlyTopic = {});
/// The newest reading of `past`, which must not be empty.
GroupLag analyseGroup(GroupHistory past);

/// Adds what takes more than one reading: time lags, and the flags of transactions and markers.
void addWaits(GroupLag& group, GroupHistory past, Time time, bool commitsOneShort = false);
/// The flags as the command line spells them.
QStringList flagNames(RowFlags flags);
}
