#pragma once

#include "models/analysis/episodes/topicinput.h"
#include "summariser.h"

namespace groupscope {
/// Finds a cluster's episodes and incidents in its history, which it can take a piece at a time.
class TimelineFinder
{
public:
    /// Without patterns it looks at every group. With some, at those groups and the topics that they read.
    TimelineFinder(TimeSpan range, QList<GroupPolicy> policies, QStringList patterns = {});

    /// The piece has all readings and events of each of its groups.
    void add(const History& piece);
    ClusterTimeline finish();

private:
    void addGroup(const Summariser& summariser, const QString& id);

    ClusterTimeline m_timeline;
    Summariser::Rules m_rules;
    QStringList m_patterns;
    QHash<QString, TopicInput> m_inputs;
    QSet<QString> m_readTopics;
    Timeline<BrokersReading> m_brokers;
    Time m_loggedSince = Time::min(); ///< For every group. Time::max() if the offsets log lacks some.
};
}
