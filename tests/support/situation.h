#pragma once

#include "models/alerts/alerttracker.h"
#include "models/cluster/eventsampler.h"
#include "models/simulator/simulation.h"
#include "readingbuilder.h"

namespace groupscope {
/// What the offsets log and lookups by time would give of this reading.
GroupReadingPtr estimateOf(GroupReading reading);

/// One simulated group that meets something at Epoch, with its details drawn from a seed.
class Situation
{
public:
    enum Kind : quint8 {
        Stall,
        Stop,
        SlowMember,
        CrashLoop,
        StaticCrashLoop,
        Overtaken,
        LateTransaction,
        UnassignedPartition,
        UnassignedTopic,
        // These are healthy, and look like the faults above.
        Purge,
        CommitOneShort,
        Backfill,
        Restart,
        Checkpoints,
        AddedPartitions,
        HourlyCommitter,
    };
    static constexpr int Faults = Purge;
    static constexpr int Kinds = HourlyCommitter + 1;

    Situation(Kind kind, quint32 seed);

    int below(int bound) { return int(m_random() % bound); }
    Simulation& simulation() { return m_simulation; }
    Duration commitInterval() const { return m_commitInterval; }
    /// Where the fault is, if it is on one partition.
    const std::optional<TopicPartition>& partition() const { return m_partition; }
    /// The offset that the group's client has committed there.
    qint64 committed() const;

private:
    void script(Kind kind);
    void restart(int member, Duration away);

    std::mt19937 m_random;
    Duration m_commitInterval;
    Simulation m_simulation;
    SimulatedGroup* m_group = nullptr;
    int m_members = 1;
    int m_partitions;
    double m_rate;
    std::optional<TopicPartition> m_partition;
};

/// Tells a workspace of a simulation what a live connection would, from the moment at which it is made.
class SimulatedWatch
{
public:
    /// With `isSparse`, group() is what is left when history is thinned as hard as for a group that nobody looks at.
    SimulatedWatch(Simulation& simulation, Time launch, bool readsLog, bool isSparse = false);

    /// Returns the notices of the default rules.
    QList<Alert> poll();
    Time now() const { return m_simulation.now(); }
    const GroupSummary& group() const { return *m_group; }
    QList<FindingText> findings() const { return m_scripted.findings(); }

private:
    void addNextRecords(GroupReading& reading) const;

    Simulation& m_simulation;
    Time m_launch;
    bool m_readsLog;
    Update m_past;
    GroupReadingPtr m_first;
    GroupReadingPtr m_last;
    EventSampler m_sampler;
    ScriptedWorkspace m_scripted;
    std::optional<History> m_sparse;
    std::optional<Summariser> m_sparseSummariser;
    GroupSummaryPtr m_group;
    QList<AlertRule> m_rules = AlertRule::defaults();
    AlertTracker m_tracker;
};
}
