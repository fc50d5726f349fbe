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
        QList<float> lags = {}; ///< Evenly over `charted`; negative where unknown.
        TimeSpan charted = {};
        /// The rest is of the partitions that were late or unreadable when the fault was first seen.
        QSet<QString> topics = {};
        QSet<QString> hosts = {}; ///< Of their owners, unless some commit from there still moved.
        QSet<int> brokers = {}; ///< Their leaders just before, and the group's coordinator.
        Count restsAt = {}; ///< The offset at which a single partition rested, while its owner lived on or restarted.
        bool ownerRestarted = false;
        bool isCertain = false; ///< Its verdict was not always tentative.
        bool wasPolled = false; ///< A poll saw it, and would have seen a transaction too.
    };

    bool isBehind() const { return kind == Fault && fault.worst->isBehind(); }
    /// The same in a later timeline, for as long as its beginning is.
    QString key() const;
    /// Of the members that it is about, and of all members of a faulty group.
    QSet<QString> hosts() const;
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
    QList<TimeSpan> watched = {}; ///< When the cluster was being polled.
    QList<TimeSpan> known = {}; ///< That, and the time that has been rebuilt for every group.
    QList<Episode> episodes = {};
    QList<Incident> incidents = {};

    /// Whether an episode or an incident lasts up to now. One that is open may also have ended while nobody watched.
    bool lasts(TimeSpan span, bool isOpen) const { return isOpen && range.to - span.to <= 3min; }
    /// Only what touches `span`, with the rest of each such incident.
    ClusterTimeline within(TimeSpan span) const;
    ClusterTimeline ofIncident(qsizetype index) const;
};
}
