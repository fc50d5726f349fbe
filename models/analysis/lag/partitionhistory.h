#pragma once

#include "models/history/timeline.h"

#include <set>

namespace groupscope {
/// Since when the oldest record that a group has yet to commit has been there, and how that is known.
struct Wait
{
    enum Method : quint8 {
        CaughtUp, ///< Nothing is deliverable, so nothing waits.
        Marker, ///< One offset is left, which could not be read and is taken for a transaction's marker.
        Watched,
        Stamped, ///< The record's own timestamp.
        LookedUp,
        AtLeast,
    };

    Method method = CaughtUp;
    Time since = Time::max(); ///< When it was written.
    Time deliverableSince = Time::max(); ///< Later, if it had to wait for a transaction.
    Time polledSince = Time::max(); ///< The first poll that found it deliverable.
    bool mayBeDeliverableLonger = false; ///< Its transaction ended at some time before the first poll.

    bool isWaiting() const { return method > Marker; }
    bool isHeldBack() const { return isWaiting() && deliverableSince == Time::max(); }
    Duration lengthAt(Time time) const { return time - std::min(time, since); }
    Duration deliverableFor(Time time) const { return time - std::min(time, deliverableSince); }
};

/// One partition through a group's readings, seen from the last of them.
class PartitionHistory
{
public:
    /// Where the last searches ended. They only make the next ones quicker.
    struct Bookmarks
    {
        size_t arrival = std::numeric_limits<size_t>::max();
        size_t move = std::numeric_limits<size_t>::max();
    };

    /// `topic` is one of the last reading's.
    PartitionHistory(GroupHistory past, const GroupTopic& topic, int partition, Bookmarks* bookmarks = nullptr);

    /// Empty where the lag is unknown. A client that `commitsOneShort` has handled the record at its commit.
    std::optional<Wait> wait(bool commitsOneShort = false) const;
    /// How long the oldest record that is retained has been there; for a partition without a commit.
    std::optional<Wait> waitOfOldest() const;
    /// Of a share group: how many later records at least are done, if the one at its start offset is proven not to be.
    Count doneBehindStart() const;
    /// When a poll first had this offset.
    Time seenSince(qint64 offset) const { return firstSeen(arrivalIndex(offset)); }
    /// When a poll first had what is new in this reading. Thinning may have dropped that poll, and kept a later one.
    Time firstSeen(size_t index) const;
    /// The same, passing over estimates. Time::max() if there is no poll from this reading on.
    Time firstPolled(size_t index) const;
    /// The first reading with this commit.
    size_t commitIndex() const;
    /// Whether the reading before that one had another commit, with no gap between.
    bool sawMove(size_t commitIndex) const
    {
        return commitIndex > 0 && m_past[commitIndex].joined && at(commitIndex - 1);
    }
    /// Since when the last stable offset has rested where it is, below the end.
    Time heldBackSince() const;
    /// For how long it usually rests there; empty until it has been seen to do so from start to end.
    std::optional<Duration> usualTransaction() const;
    /// How long records waited for the commit to move, the last time that this took long and if that was just before
    /// `time`. It is all that the rebuilt past shows of transactions.
    std::optional<Duration> longWaitBefore(Time time) const;
    /// When the last stable offset first moved after `time`.
    std::optional<Time> firstWriteAfter(Time time) const;

    struct State
    {
        LogSpan log;
        Commit commit;

        /// A commit past the last stable offset shows a consumer that does not wait for transactions.
        qint64 readableEnd() const { return commit.offset() > log.stable() ? log.end : log.stable(); }
    };
    /// Empty if that reading lacks the partition, could not read it, or had another topic of this name.
    std::optional<State> at(size_t index) const;

private:
    Bookmarks& bookmarks() const { return m_bookmarks ? *m_bookmarks : m_ownBookmarks; }
    const GroupTopic* topicAt(size_t index) const;
    size_t firstOfRun(auto holds, size_t guess) const;
    size_t arrivalIndex(qint64 offset) const;
    size_t stableIndex() const;
    size_t polledIndex(size_t index) const;
    bool hadLongTransaction(size_t index) const;
    Wait writtenAt(qint64 offset, size_t index, const NextRecord* nextRecord) const;
    Wait waitFor(qint64 offset, const NextRecord* nextRecord) const;

    GroupHistory m_past;
    const GroupTopic& m_topic;
    qsizetype m_place; ///< Among the last reading's topics.
    int m_partition;
    mutable Bookmarks m_ownBookmarks;
    Bookmarks* m_bookmarks;
};

/// The topics that the members hold, or held before the rebalance under way. Empty if every topic counts.
std::set<QString> followedTopics(GroupHistory past);
}
