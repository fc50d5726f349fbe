#pragma once

#include "models/cluster/readings.h"

#include <random>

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
    };

    SimulatedTopic(Plan plan, int brokers, int firstLeader);

    void advance(Duration elapsed, Duration step, std::mt19937& random);
    qint64 start(int partition) const;
    qint64 end(int partition) const { return qint64(m_ends[partition]); }
    int size() const { return m_plan.partitions; }
    double meanRate(int partition) const;
    TopicReadingPtr read(Time time, Duration freshFor) const;

private:
    Plan m_plan;
    int m_phase;
    QList<double> m_ends;
    QList<PartitionLayout> m_layout;
    TopicSettings m_settings;
};

/// Between 1 - spread and 1 + spread. The standard's distributions differ between libraries.
inline double jitter(std::mt19937& random, double spread)
{
    return 1 + spread * (2 * double(random()) / std::mt19937::max() - 1);
}
