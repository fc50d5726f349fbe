#pragma once

#include "models/analysis/rebalances/rebalance.h"
#include "models/analysis/verdicts/groupsummary.h"

namespace groupscope {
/// Rebalances that are no further apart belong together. A replaced member may take this long to start.
constexpr Duration LongestPauseInRun = 2min;

/// A span of time in which one thing was wrong or changing.
struct Episode
{
    enum Kind : quint8 { Fault, Rebalances, Reset, BrokerAway, Burst, InputStopped };

    /// A verdict that needed attention.
    struct FaultFacts
    {
        Verdict verdict = Verdict::Ok;
        GroupSummaryPtr worst = {}; ///< Without its rows.
        Duration peakTimeLag {};
        /// The rest is of the partitions that were late or unreadable when the fault was first seen.
        QSet<QString> topics = {};
        QSet<QString> hosts = {}; ///< Of their owners, unless some commit from there still moved.
        QSet<int> brokers = {}; ///< Their leaders just before, and the group's coordinator.
        Count restsAt = {}; ///< The offset at which a single partition rested, while its owner lived on or restarted.
        bool ownerRestarted = false;
        bool wasPolled = false; ///< A poll saw it, and would have seen a transaction too.
    };

    bool isBehind() const { return kind == Fault && fault.worst->isBehind(); }
    bool has(Verdict verdict) const { return kind == Fault && fault.verdict == verdict; }

    Kind kind = Fault;
    TimeSpan span = {}; ///< From when it began until it ended, or was last seen.
    bool isOpen = false; ///< It was not seen to end.
    Evidence evidence = Evidence::Sampled;
    QString group = {};
    QString topic = {};
    std::optional<int> partition = {};
    Count peakLag = {};

    FaultFacts fault = {};
    QList<Rebalance> rebalances = {};
    qint64 offsetsBack = 0; ///< By a reset, as are the next.
    qint64 offsetsForward = 0;
    int broker = NoBroker;
    double usualRate = 0; ///< Of the input before it changed.
    double rate = 0;
};

/// Episodes that share a cause. The cause is always an inference.
struct Incident
{
    enum Cause : quint8 { Deploy, Host, Broker, Burst, Transaction, Record, Reset, Unknown };

    Cause cause = Unknown;
    TimeSpan span = {};
    bool isOpen = false;
    QList<qsizetype> episodes = {}; ///< The first `evidence` of them show the cause, and the rest followed from it.
    qsizetype evidence = 0;
    QStringList groups = {};
    QString host = {};
};

/// What happened on a cluster in a range of time, oldest first.
struct ClusterTimeline
{
    TimeSpan range;
    std::optional<Time> completeSince = {}; ///< Some episode from before this may be missing.
    qsizetype groups = 0; ///< How many were looked at.
    QList<Episode> episodes = {};
    QList<Incident> incidents = {};
};
}
