#pragma once

#include "models/cluster/readings.h"

#include <QHash>

#include <random>

namespace groupscope {
/// Logs that fill at a rate which swells and ebbs.
class SimulatedTopic
{
public:
    struct Plan
    {
        QString name;
        int partitions = 1;
        double rate = 0; ///< Records a second, over all partitions.
        double hotShare = 0; ///< The part of them that one hot key sends to the last partition.
        Duration retention = 72h;
        bool compacted = false;
        int slowReplicas = 0; ///< Partitions whose last replica is out of sync.
        bool keepsStamps = false; ///< Remembers when each record was written, which takes ever more memory.
        int recordBytes = 0; ///< Zero leaves its size unknown.
    };

    SimulatedTopic(Plan plan, int brokers, int firstLeader);

    void setRate(double rate) { m_plan.rate = rate; }
    void addPartition();
    /// Records that carry the time of something long past.
    void backfill(qint64 recordsEach, Duration age);
    void deleteRecords(int partition, qint64 before) { m_deletedBefore[partition] = before; }
    /// From now on all is written in one transaction. Called again, it commits that and opens the next.
    void beginTransaction(const std::optional<Transaction>& owner = {});
    void endTransaction();

    void advance(Duration elapsed, Duration step, std::mt19937& random);
    qint64 start(int partition) const;
    qint64 end(int partition) const { return qint64(m_ends[partition]); }
    qint64 stableEnd(int partition) const { return m_stableEnds.value(partition, end(partition)); }
    /// Since the simulation began. Empty for a record from before that, and unless the topic keeps stamps.
    std::optional<Duration> stampOf(int partition, qint64 offset) const;
    int size() const { return m_plan.partitions; }
    double meanRate(int partition) const;
    /// The part of a partition's records that have the hot key.
    double hotKeyShare(int partition) const;
    TopicReadingPtr read(Time time, Duration freshFor) const;

private:
    void write(int partition, double records, Duration stamp);

    Plan m_plan;
    int m_phase;
    QList<double> m_ends;
    QList<qint64> m_retained; ///< About as many offsets as come within the retention time.
    QList<qint64> m_stableEnds; ///< Empty unless a transaction is open.
    std::optional<Transaction> m_owner;
    QList<LogSize> m_sizes;
    QHash<int, qint64> m_deletedBefore;
    QHash<int, QMap<qint64, Duration>> m_stamps; ///< By partition, then by the first offset of each batch.
    Duration m_elapsed {};
    QList<PartitionLayout> m_layout;
    TopicSettings m_settings;
};

/// Between 1 - spread and 1 + spread. The standard's distributions differ between libraries.
inline double jitter(std::mt19937& random, double spread)
{
    return 1 + spread * (2 * double(random()) / std::mt19937::max() - 1);
}
}
