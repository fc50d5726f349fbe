#pragma once

#include "grouplag.h"
#include "progress.h"

#include <QSet>

enum class Tone : quint8 { Normal, Muted, Good, Info, Warning, Bad };

/// The first thing to say about a group, most urgent first.
enum class Concern : quint8 {
    Unreadable,
    LosingData,
    Stuck,
    HeldBack,
    FallingBehind,
    Behind,
    AheadOfEnd,
    Partial,
    Stopped,
    CatchingUp,
    // The rest need no attention.
    Rebalancing,
    Fine,
    NoCommits,
    NotVisible,
    Idle,
    Dormant,
};

/// A group at one time, as lists and headers show it.
struct GroupSummary
{
    GroupLag lag;
    Time seenAt;
    Rates rates;
    Concern concern = Concern::Fine;
    QString headline; ///< A few words.
    QString evidence; ///< One sentence; empty if there is nothing to explain.
    QSet<TopicPartition> stuck;
    bool commitsWithoutMembers = false;
    bool isBetweenReadings = false; ///< Watched at the time, though history has been thinned since.
    QList<float> sparkline; ///< Peak lag over the last quarter of an hour; negative where unknown.

    const QString& id() const { return lag.reading->id; }
    bool needsAttention() const { return concern < Concern::Rebalancing; }
    bool isStale(Time time) const { return !isBetweenReadings && time - seenAt > lag.reading->freshFor; }
    Tone tone() const;
};

using GroupSummaryPtr = std::shared_ptr<const GroupSummary>;

/// `past` and `samples` both end at `time`, and are not empty. `replayed` stands in for the last reading.
GroupSummary summariseGroup(GroupPast past, Samples samples, Time time, const GroupReadingPtr& replayed = {});
