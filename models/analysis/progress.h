#pragma once

#include "models/history/timeline.h"

/// One stretch of a group's timeline, reduced to sums, with what changed since the stretch before.
struct Sample
{
    Time from;
    Time until;
    Time previousFrom; ///< Names the stretch that the differences are taken against.
    bool joined = false;
    Count lag;
    Count followedLag; ///< Without topics that none of the members holds.
    bool isPartial = false; ///< Some partitions could not be read.
    bool hasMembers = false;
    bool isEstimate = false;
    bool restarts = false; ///< A topic was created anew, or its log cut back.
    Count written; ///< Unknown where the logs cannot be compared.
    Count consumed; ///< Unknown across a reset, too.
    bool isRebalancing = false;
    bool isOvertaken = false; ///< A log start has moved past a commit.

    /// A partition's commit has moved.
    struct Beat
    {
        Duration gap; ///< Since it moved before.
        Duration delay; ///< The part of that in which records were waiting.
        bool isWhole = false; ///< False if the move before was not seen, or the members have changed since.
    };
    std::optional<Beat> beat;

    std::optional<Time> waitingSince; ///< Of the worst partition; Time::max() if nothing waits.
    /// The worst time lag that a partition had right after its commit, or where none was seen, at the first look.
    Duration trough {};
    Duration firstLook {};

    std::optional<Duration> timeLagAt(Time time) const
    {
        return waitingSince ? std::optional(time - std::min(time, *waitingSince)) : std::nullopt;
    }
};

using Samples = std::span<const Sample>;

/// The samples of one group's timeline. Following it costs only the stretches that are new.
class Progress
{
public:
    void follow(const GroupTimeline& timeline);
    Samples upTo(Time time) const;

private:
    std::vector<Sample> m_samples;
    int m_revision = 0;
};

struct Rates
{
    std::optional<double> in; ///< Offsets a second written to the group's topics.
    std::optional<double> out; ///< Offsets a second committed.
    std::optional<Duration> commitGap;
};

/// Rates at the end of `samples`, over about a minute, or over several commits if those take longer.
Rates ratesOf(Samples samples, Time time);

/// Offsets a second written to each partition at the end of `past`, over about a minute.
QList<std::optional<double>> writeRates(TopicPast past, Time time);
