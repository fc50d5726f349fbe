#pragma once

#include "finding.h"
#include "models/analysis/lag/catchuprate.h"
#include "models/analysis/lag/commitinterval.h"
#include "models/analysis/rebalances/rebalanceloop.h"
#include "reason.h"
#include "runstate.h"

#include <QSet>

namespace groupscope {
/// A group gets the first that applies.
enum class Verdict : quint8 {
    Unknown,
    LosingData,
    RebalanceLoop,
    Stalled,
    Blocked,
    NotCommitting,
    Unassigned,
    Stopped,
    FallingBehind,
    Behind,
    CatchingUp,
    Partial,
    Checking,
    Ok,
    Idle
};

/// As the command line and the settings spell them, in the order of the enum.
const QStringList& verdictNames();
inline QString nameOf(Verdict verdict)
{
    return verdictNames().at(qsizetype(verdict));
}

/// A group at one time, as lists and headers show it.
struct GroupSummary
{
    /// The catch-up time of a group that will not catch up at this rate.
    static constexpr Duration Never = Duration::max();

    GroupLag lag; ///< Lists get it without its rows.
    Time seenAt;
    Rates rates;
    Boxed<GroupPolicy> policy;
    CommitInterval commitInterval;
    Duration stallTime {};

    Verdict verdict = Verdict::Ok;
    Severity severity = Severity::Healthy;
    QList<Reason> reasons; ///< That of the verdict, and then what adds to it or casts doubt on it.
    /// What can be said for certain of a tentative verdict that has lasted too long. It is mostly null.
    std::shared_ptr<const Reason> warning;
    bool needsAttention = false;
    bool isDormant = false;
    bool isTentative = false; ///< The verdict may have an innocent cause, which its evidence names.
    bool isPinned = false;
    bool isPinnedOnlyWithAll = false; ///< By `*`, and by nothing narrower.
    bool commitsOneShort = false;
    bool isBetweenReadings = false; ///< Watched at the time, though history has been thinned since.

    std::optional<TimeLag> timeLag; ///< Of its worst partition.
    /// In seconds, for each commit of the reading in turn; NaN where unknown. The last holds for all that follow. Only
    /// kept for metrics.
    QList<float> timeLags;
    Duration polledLag {}; ///< The part of that which rests on polls, and not on producers' timestamps.
    std::optional<Duration> catchUp; ///< Empty unless it is behind and has been measured.
    Boxed<QList<CatchUpRate>> catchUpRates; ///< In the order of their members.
    Boxed<QList<CatchUpRate>> steadyCatchUpRates; ///< The same over several minutes, if it is falling behind.
    QSet<TopicPartition> stalled;
    std::shared_ptr<const RebalanceLoop> loop;
    /// Only of the present, and only if it is in trouble or an alert rule asks for them.
    Boxed<QList<Finding>> findings;
    RunState run;
    MemberStates memberStates; ///< Only if some partition has no owner.
    QList<float> sparkline; ///< Peak lag over the last quarter of an hour; negative where unknown.
    Time sparklineFrom;

    const QString& id() const { return lag.reading->id; }
    bool isStale(Time time) const { return !isBetweenReadings && time - seenAt > lag.reading->freshFor; }
    /// An old verdict is no evidence of the present.
    Severity severityAt(Time time) const { return isStale(time) ? Severity::Neutral : severity; }
    bool isBehind() const { return verdict >= Verdict::FallingBehind && verdict <= Verdict::CatchingUp; }
    /// It has not run since watching began, and has no fault beyond that. Thousands of these may match `*`.
    bool isLeftBehind() const { return !run.isRunning && !run.wasSeenRunning && verdict >= Verdict::Stopped; }
    bool hasRows() const { return lag.rows.size() == lag.total.rows; }
    /// The partition that the evidence names.
    std::optional<TopicPartition> culprit() const;
    /// Lower is more urgent.
    int rank() const;
};
using GroupSummaryPtr = std::shared_ptr<const GroupSummary>;

GroupSummary summariseGroup(const GroupFacts& facts);
}
