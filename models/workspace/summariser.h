#pragma once

#include "models/analysis/rebalances/rebalancehistory.h"
#include "models/history/history.h"
#include "models/wording/findingtext.h"

namespace groupscope {
/// Analyses the groups and topics of one cluster's history at any time, and keeps the steps that can be used again.
class Summariser
{
public:
    /// How groups are judged. It is shared by the clusters that one address has led to.
    struct Rules
    {
        QList<GroupPolicy> policies;
        QStringList pins = {};
        QStringList findingsFor = {}; ///< Patterns of the groups that need their findings even while they are well.
        /// Summaries then keep each partition's time lag, and have no sparkline. That of a group which was left behind
        /// has no reasons or topics either, unless a pin or one of these patterns could make an alert put it in words.
        bool isForMetrics = false;
        QStringList chosenByRules = {};

        bool operator==(const Rules&) const = default;
    };

    Summariser(const History& history, const Rules& rules);
    /// Starts on `part` of the other's history, with the steps that the other has made for it.
    Summariser(const History& part, const Rules& rules, const Summariser& whole);

    const History& history() const { return m_history; }
    const Rules& rules() const { return m_rules; }
    /// Takes over the steps that the other has made for a group.
    void takeSteps(const Summariser& other, const QString& groupId);
    /// Thousands of groups at rest would each keep some for the one time in a minute that they are read.
    void forgetTrivialSteps(const QString& groupId);

    /// Only what the source has reported exists now, whatever an earlier run has stored.
    void noteReported(const HistorySlice& slice);
    /// For when the history's times have moved.
    void clearCaches();
    void forget(const QStringList& groupIds);

    /// One for each entry of the group's timeline up to `time`.
    Samples samples(const QString& groupId, Time time) const;
    /// Never null, and the same object for as long as nothing has changed.
    RebalanceHistoryPtr rebalanceHistory(const QString& groupId) const;
    /// Empty if the offsets log was never asked for this group.
    std::optional<LogStatus> logStatus(const QString& groupId) const;

    /// These are null for what does not exist at that time, or of which nothing is known.
    std::shared_ptr<GroupSummary> liveGroup(const QString& id, Time now) const;
    std::shared_ptr<GroupSummary> pastGroup(const QString& id, Time time) const;
    TopicSummaryPtr topic(const QString& name, Time time, bool isLive) const;
    /// At the time of the summary, which must have its rows.
    QList<FindingText> findings(const GroupSummary& group) const;
    QHash<QString, MemberPace> memberPaces(const GroupSummary& group) const;
    /// The names among `patterns`, and the reported groups that match the rest.
    QSet<QString> groupsMatching(const QStringList& patterns) const;

private:
    GroupFacts factsOf(const QString& id, Time time) const;

    const History& m_history;
    const Rules& m_rules;
    QSet<QString> m_reportedGroups;
    QSet<QString> m_reportedTopics;
    mutable QHash<QString, GroupSamples> m_samples;
    mutable QHash<QString, std::pair<int, RebalanceHistoryPtr>> m_rebalances; ///< With the revision of their events.
};
}
