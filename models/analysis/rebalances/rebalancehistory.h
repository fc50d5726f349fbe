#pragma once

#include "models/history/eventlog.h"
#include "models/history/timeline.h"
#include "rebalancestep.h"

namespace groupscope {
/// A partition's owner from some time until the next span begins.
struct OwnerSpan
{
    /// Stands for whichever members of a share group hold it.
    static constexpr QLatin1StringView Several {"\n"};

    Time from;
    QString memberId; ///< Empty for nobody.
    bool isStartKnown = true; ///< False if it may have begun earlier than `from`.
    bool operator==(const OwnerSpan&) const = default;
};

/// What one group's events add up to. Where the offsets log covers a time it is the only evidence;
/// what polling sampled fills in the rest.
class RebalanceHistory
{
public:
    struct StepAt
    {
        const Rebalance* rebalance = nullptr;
        QList<RebalanceStep> steps;
        qsizetype step = 0;
    };

    explicit RebalanceHistory(const EventLog& log = {});
    /// The same as a new one, but costs only the events that were appended, if nothing else has changed.
    RebalanceHistory following(const EventLog& log) const;
    int edition() const { return m_edition; }

    /// Oldest first.
    const QList<Rebalance>& rebalances() const { return m_rebalances; }
    const QMap<TopicPartition, QList<OwnerSpan>>& ownerSpans() const { return m_ownerSpans; }
    const QList<TimeSpan>& logSpans() const { return m_logSpans; }
    QString labelOf(const QString& memberId) const { return m_labels.value(memberId); }
    Evidence evidence() const { return m_evidence; }
    /// From when on no rebalance is missing that this evidence can show.
    std::optional<Time> completeSince() const { return m_completeSince; }
    /// Each set of members that the group has had from `since` on.
    QList<QList<Member>> memberships(Time since = {}) const;

    /// The last rebalance whose first step is not after `time`, and its last such step.
    StepAt stepAt(Time time) const;
    /// The members when the group was last settled before `time`; empty unless the log covers that time.
    MemberStates memberStatesAt(Time time) const;
    /// `reading`, which may be null, with the members that the log states for `time`. Null if it states none.
    GroupReadingPtr replay(const GroupReadingPtr& reading, Time time) const;

    static Time beginning(const Rebalance& rebalance);

private:
    struct SettledState
    {
        GroupEvent event;
        MemberStates memberStates;
    };

    void takeNew(const EventLog& log);
    void fold(GroupEvents events, Evidence evidence, Time coveredUntil);
    void noteOwners(const GroupEvent& event, const MemberStates& before, const MemberStates& after);
    bool isLogged(Time time, Duration slack = {}) const;

    int m_edition;
    std::array<RebalanceFinder, 2> m_finders; ///< By evidence.
    std::array<size_t, 2> m_folded {};
    QList<Rebalance> m_rebalances;
    QList<SettledState> m_settledStates; ///< From the log: its settled states and baselines.
    QList<TimeSpan> m_logSpans;
    QMap<TopicPartition, QList<OwnerSpan>> m_ownerSpans;
    QMap<QString, QString> m_labels;
    Evidence m_evidence = Evidence::Sampled;
    std::optional<Time> m_completeSince;
};

using RebalanceHistoryPtr = std::shared_ptr<const RebalanceHistory>;
}
