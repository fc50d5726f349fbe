#pragma once

#include "drain.h"
#include "grouprecord.h"
#include "rebalanceloop.h"
#include "rhythm.h"

#include <QSet>

enum class Tone : quint8 { Normal, Muted, Good, Info, Warning, Bad };

/// A group gets the first that applies.
enum class Verdict : quint8 {
    Unknown,
    LosingData,
    RebalanceLoop,
    Stalled,
    Blocked,
    NotCommitting,
    Stopped,
    FallingBehind,
    Behind,
    CatchingUp,
    Partial,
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

    GroupLag lag;
    Time seenAt;
    Rates rates;
    GroupPolicy policy;
    Rhythm rhythm;
    Duration stallTime {};

    Verdict verdict = Verdict::Ok;
    Tone tone = Tone::Good;
    QString headline; ///< A few words.
    QString evidence; ///< One sentence; empty if there is nothing to explain.
    bool needsAttention = false;
    bool isDormant = false;
    bool isTentative = false; ///< The group may only be slow to commit, which has yet to be learnt.

    std::optional<TimeLag> timeLag; ///< Of its worst partition.
    std::optional<Duration> catchUp; ///< Empty unless it is behind and has been measured.
    QList<Drain> drains; ///< In the order of their members.
    std::optional<TopicPartition> culprit; ///< The partition that the evidence names.
    QSet<TopicPartition> stalled;
    std::optional<RebalanceLoop> loop;
    bool commitsWithoutMembers = false;
    bool isBetweenReadings = false; ///< Watched at the time, though history has been thinned since.
    QList<float> sparkline; ///< Peak lag over the last quarter of an hour; negative where unknown.
    Time sparklineFrom;

    const QString& id() const { return lag.reading->id; }
    bool isStale(Time time) const { return !isBetweenReadings && time - seenAt > lag.reading->freshFor; }
    bool isBehind() const { return verdict >= Verdict::FallingBehind && verdict <= Verdict::CatchingUp; }
    /// Lower is more urgent.
    int rank() const;
};
using GroupSummaryPtr = std::shared_ptr<const GroupSummary>;

GroupSummary summariseGroup(const GroupRecord& record);
