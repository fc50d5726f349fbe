#pragma once

#include "models/cluster/source.h"
#include "timeline.h"

#include <QHash>

/// What was read from one cluster, by time.
class History
{
public:
    static constexpr Duration Reach = 24h;
    static constexpr qint64 DefaultBudget = qint64(256) << 20;

    explicit History(qint64 budgetBytes = DefaultBudget);

    void add(const Update& update);
    /// Thins old readings until they fit the budget. The newest reading of each thing stays.
    void thin(Time now);
    qint64 estimatedBytes() const;

    const Timeline<BrokersReading>& brokers() const { return m_brokers; }
    const QHash<QString, GroupTimeline>& groups() const { return m_groups; }
    const QHash<QString, TopicTimeline>& topics() const { return m_topics; }

    /// Everything known of one group or topic at `time`; empty if nothing is.
    GroupPast group(const QString& id, Time time) const;
    TopicPast topic(const QString& name, Time time) const;

private:
    void thinTo(Time now, Duration reach, int detail);

    qint64 m_budget;
    Timeline<BrokersReading> m_brokers;
    QHash<QString, GroupTimeline> m_groups;
    QHash<QString, TopicTimeline> m_topics;
};
