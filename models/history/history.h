#pragma once

#include "models/cluster/source.h"
#include "timeline.h"

#include <QHash>

/// What was read from one cluster, by time.
class History
{
public:
    static constexpr size_t Parts = 60;
    static constexpr Duration Reach = 24h;
    static constexpr qint64 DefaultBudget = qint64(256) << 20;

    explicit History(qint64 budgetBytes = DefaultBudget);

    void add(const Update& update);
    /// Thins the old readings of one part of the groups and topics, so that no call takes long.
    /// The newest reading of each stays. Over budget, the next pass through the parts thins harder.
    void thinNextPart(Time now);
    /// As of the last thinning.
    qint64 estimatedBytes() const;

    const Timeline<BrokersReading>& brokers() const { return m_brokers; }
    const QHash<QString, GroupTimeline>& groups() const { return m_groups; }
    const QHash<QString, TopicTimeline>& topics() const { return m_topics; }

    /// Everything known of one group or topic at `time`; empty if nothing is.
    GroupPast group(const QString& id, Time time) const;
    TopicPast topic(const QString& name, Time time) const;

private:
    qint64 m_budget;
    int m_coarseness = 0; ///< Each step halves the detail, or once there is little left, the reach.
    size_t m_nextPart = 0;
    std::array<qint64, Parts> m_partBytes {};
    Timeline<BrokersReading> m_brokers;
    QHash<QString, GroupTimeline> m_groups;
    QHash<QString, TopicTimeline> m_topics;
};
