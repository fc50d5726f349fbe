#pragma once

#include "groupsummary.h"
#include "models/analysis/lag/retentionmargin.h"
#include "models/analysis/lag/topicsummary.h"

namespace groupscope {
/// Looks through one group's summary and history for findings.
class Findings
{
public:
    /// Most urgent first. `past` ends with the summary's reading; `topics` are the cluster's, by name.
    static QList<Finding> of(const GroupSummary& group, GroupHistory past,
                             const QHash<QString, TopicSummaryPtr>& topics);

private:
    Findings(const GroupSummary& group, GroupHistory past, const QHash<QString, TopicSummaryPtr>& topics);

    void findRetention();
    void findLoop();
    void findSlowMember();
    void findHotPartition(const TopicSummary& topic);
    void findStoppedInput(const TopicTotal& topic);
    void findIdleOrUneven();
    void findAbandoned(const TopicTotal& topic);
    void findShortCommits();
    /// The soonest and the latest, by the last minute and by a longer span.
    std::optional<std::pair<Duration, Duration>> forecast(const PartitionRow& row, const RetentionLimits& limits) const;
    double writeRate(const TopicPartition& partition) const;

    const GroupSummary& m_group;
    const GroupLag& m_lag;
    GroupHistory m_past;
    const QHash<QString, TopicSummaryPtr>& m_topics;
    QList<Finding> m_found;
};
}
