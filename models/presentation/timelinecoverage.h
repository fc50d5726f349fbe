#pragma once

#include "models/wording/tone.h"
#include "models/workspace/timelinecache.h"

namespace groupscope {
/// Says how much of the cluster's past the timeline has, and what a click would do about it.
struct TimelineCoverage
{
    Q_DECLARE_TR_FUNCTIONS(TimelineCoverage)

public:
    enum Offer : quint8 { Nothing, Stop, Start, More };

    static TimelineCoverage of(const TimelineCache& cache);
    void act(TimelineCache& cache) const;

    QString text;
    Tone tone = Tone::Muted;
    Offer offer = Nothing;
    QString action = {};
};
}
