#pragma once

#include "minipartition.h"
#include "models/cluster/sharestate.h"

namespace groupscope {
/// What a share group has done with the records of one partition.
struct MiniSharePartition
{
    /// Kafka's default.
    static constexpr int DeliveryLimit = 5;

    /// A record that has been delivered at least once.
    struct Entry
    {
        DeliveredRange::State state = DeliveredRange::Available;
        int deliveries = 0;
        QString holder = {}; ///< The member that acquired it last.
        Duration lockEnds {};

        bool isDone() const { return state >= DeliveredRange::Accepted; }
        bool operator==(const Entry&) const = default;
    };

    /// The first offset that nobody has finished or holds. It may lie past the end of the log.
    qint64 nextAvailable() const;
    /// Locks that offset for the member, and returns how often it has now been delivered.
    int acquire(const QString& memberId, Duration now);
    /// Accepts or releases the record. False if the member has lost its lock.
    bool acknowledge(const QString& memberId, qint64 offset, bool accepts);
    /// Ends the locks that have run out, and moves the start offset past what is done or no longer retained.
    void advance(Duration now, qint64 logStart);
    qint64 doneAfterStart() const { return std::ranges::count_if(inFlight, &Entry::isDone); }

    bool operator==(const MiniSharePartition&) const = default;

    qint64 start = 0;
    QList<Entry> inFlight = {}; ///< From the start offset on.
    int archived = 0; ///< Given up at the delivery limit.

private:
    void release(Entry& entry);
};
}
