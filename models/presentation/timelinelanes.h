#pragma once

#include "models/analysis/episodes/episode.h"

namespace groupscope {
/// A timeline's episodes in rows: one for the brokers, and one for each topic and group that had any.
class TimelineLanes
{
public:
    struct Lane
    {
        enum Kind : quint8 { Brokers, Topic, Group };

        Kind kind = Group;
        QString name = {};
        QList<qsizetype> episodes = {}; ///< Oldest first.
    };

    TimelineLanes() = default;
    /// Keeps the episodes whose group, topics, hosts or kind hold every word of `filter`.
    TimelineLanes(std::shared_ptr<const ClusterTimeline> timeline, const QString& filter);

    const ClusterTimeline& timeline() const { return *m_timeline; }
    bool isFiltered() const { return m_isFiltered; }
    /// The index of the incident that an episode is part of, or -1.
    qsizetype incidentOf(qsizetype episode) const { return m_incidentOf[episode]; }
    bool admits(const Incident& incident) const;
    /// Those with an episode in `range`. Groups that only rebalanced harmlessly come last, and the rest in the order of
    /// events.
    QList<const Lane*> in(TimeSpan range) const;

private:
    std::shared_ptr<const ClusterTimeline> m_timeline = std::make_shared<const ClusterTimeline>();
    bool m_isFiltered = false;
    QList<qsizetype> m_incidentOf;
    QList<bool> m_isAdmitted;
    QList<Lane> m_lanes;
};
}
