#pragma once

#include "models/history/timeline.h"

namespace groupscope {
/// One stretch of a group's timeline, reduced to sums, with what changed since the stretch before.
struct Sample
{
    static constexpr quint8 ShortCommitsOfHabit = 3;

    Time from;
    Time until;
    Time previousFrom; ///< Names the stretch that the differences are taken against.
    Time watchedSince; ///< The first poll since the last gap or estimate.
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
    bool commitsChanged = false;
    bool commitsWentBack = false;
    /// Commits in a row that came to rest one offset before the log end, up to ShortCommitsOfHabit.
    quint8 shortCommits = 0;
    quint8 shortCommitsBefore = 0;

    /// A partition's commit has moved.
    struct CommitMove
    {
        Duration gap; ///< Since it moved before.
        Duration delay; ///< The part of that in which records were waiting.
        bool isWhole = false; ///< False if the move before was not seen, or the members have changed since.
    };
    std::optional<CommitMove> commitMove;

    std::optional<Time> waitingSince; ///< Of the worst partition; Time::max() if nothing waits.
    Time deliverableSince = Time::max(); ///< The same, without what transactions held back.
    /// The longest that records had been deliverable right after a partition's commit, or where none was seen, at the
    /// first look.
    Duration trough {};
    Duration firstLook {};

    /// The client commits the offset that it has handled, and not the next.
    bool commitsOneShort() const { return shortCommits >= ShortCommitsOfHabit; }
    std::optional<Duration> timeLagAt(Time time) const
    {
        return waitingSince ? std::optional(time - std::min(time, *waitingSince)) : std::nullopt;
    }
};

using Samples = std::span<const Sample>;

/// The most lag in each of `count` equal parts of a time in which the samples end; negative where unknown.
QList<float> peakLags(Samples samples, Time start, Time end, int count);

/// The samples of one group's timeline. Following it costs only the stretches that are new, and a copy
/// shares them.
class GroupSamples
{
public:
    void follow(const GroupTimeline& timeline);
    Samples upTo(Time time) const;
    /// They are few and saw no member or commit, so making them anew costs little and loses nothing to thinning.
    bool areTrivial() const;

private:
    QList<Sample> m_samples;
    int m_revision = 0;
};

/// How fast a group's topics are written, and how fast it commits.
struct Rates
{
    std::optional<double> in; ///< Offsets a second written to the group's topics.
    std::optional<double> out; ///< Offsets a second committed.
    std::optional<Duration> commitGap;
};

/// Rates at the end of `samples`, over about a minute, or over several commits if those take longer.
Rates ratesOf(Samples samples, Time time);

/// Offsets a second written to each partition at the end of `past`, over about a minute.
QList<std::optional<double>> writeRates(TopicHistory past, Time time);
}
