#pragma once

#include "knownbrokers.h"

namespace groupscope {
/// The partitions to ask one leader about.
struct LeaderCall
{
    int leader = NoBroker;
    QList<TopicPartition> partitions;
};

/// The partitions that have a leader. A call for each leader keeps a dead one from holding back the others.
QList<LeaderCall> splitByLeader(const QList<TopicReading>& topics);

/// Reads topics: leaders first, then log starts and ends, then whether the cluster is still the same.
class TopicOffsetsReader
{
public:
    using Logs = QHash<QString, TopicReadingPtr>;
    /// Empty if the cluster did not vouch for the read.
    using Done = std::function<void(const std::optional<Logs>&)>;

    /// A last stable offset means something only over time, so a single round need not read it.
    TopicOffsetsReader(AdminClient& client, KnownBrokers& cluster, bool readsStableEnds);

    void read(const QSet<QString>& topics, Duration freshFor, Done done);
    /// From now on even a large pass reads every log start and stable end afresh.
    void readEveryDetail() { m_readsEveryDetail = true; }
    /// The newest reading of each topic that exists.
    const Logs& latest() const { return m_latest; }

private:
    struct Pass;
    using PassPtr = std::shared_ptr<Pass>;

    void readOffsets(const PassPtr& pass);
    bool needsDetail(const TopicReading& topic) const;
    void readSide(const PassPtr& pass, int leader, const QList<TopicPartition>& partitions, Request::LogSide side);
    void readSettings(const PassPtr& pass);
    void finishOffsets(const PassPtr& pass);
    Logs publish(Pass& pass);

    AdminClient& m_client;
    KnownBrokers& m_cluster;
    bool m_readsStableEnds;
    bool m_readsEveryDetail = false;
    Logs m_latest;
    QHash<QString, SteadyTime> m_settingsDue;
    QHash<QString, SteadyTime> m_detailedAt;
};
}
