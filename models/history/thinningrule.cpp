#include "thinningrule.h"

#include "eventlog.h"
#include "readingbytes.h"

namespace groupscope {
namespace {
constexpr Duration NearPlayhead = 2min;
// A list shows a quarter of an hour, and the cause of an alert is sought in twice that.
constexpr Duration DetailOfShown = 30min;

bool isTopicLandmark(const TopicReading& before, const TopicReading& after)
{
    return before.id != after.id || before.fault != after.fault || before.partitions != after.partitions;
}

/// Who owned a partition, whether it could be read, and since when it has been polled must survive thinning.
bool isGroupLandmark(const GroupReading& before, const GroupReading& after)
{
    return before.state != after.state || before.members != after.members || before.commitsFault != after.commitsFault
        || before.isEstimate != after.isEstimate
        || !std::ranges::equal(before.topics, after.topics, [](const GroupTopic& a, const GroupTopic& b) {
               return a.log->id == b.log->id && a.log->logs.hasSameFaults(b.log->logs);
           });
}

/// After this, a group without members has only seen its backlog grow, which its last two readings show well enough.
Time restsAfter(GroupHistory past)
{
    const GroupReading& now = *past.back().reading;
    const auto isAsNow = [&now](const GroupReading& then) {
        return then.membersKnown && then.members.isEmpty()
            && std::ranges::equal(then.topics, now.topics, {}, &GroupTopic::commits, &GroupTopic::commits);
    };
    size_t first = past.size() - 1;
    while (first > 0 && isAsNow(*past[first - 1].reading))
        --first;
    // The reading in which records began to wait gives the time lag. One offset on a partition may be a marker.
    qint64 markers = 0;
    for (const GroupTopic& topic : now.topics)
        markers += topic.commits.size();
    const qint64 atFirst = backlogOf(*past[first].reading);
    while (first + 1 < past.size() && backlogOf(*past[first].reading) <= std::min(atFirst, markers))
        ++first;
    return past[first].from;
}

/// How long transactions usually last is learnt from when each began and ended, and from the waits in the estimates,
/// which are fine enough for that only in a group that has been shown.
bool needsDetail(GroupHistory past, bool isShown)
{
    const auto lingers = [](const LogSpan& before, const LogSpan& after) {
        return before.undecided > 0 && after.stable() == before.stable();
    };
    for (size_t i = 1; i < past.size(); ++i) {
        for (const GroupTopic& topic : past[i].reading->topics) {
            const GroupTopic* before = past[i - 1].reading->topic(topic.log->name);
            for (qsizetype partition = 0; before && partition < topic.log->logs.size(); ++partition) {
                if (lingers(before->log->log(partition), topic.log->logs[partition]))
                    return true;
            }
        }
    }
    return isShown && past.front().reading->isEstimate;
}

bool needsDetail(TopicHistory, bool)
{
    return false;
}

/// The time for which one reading will do while nobody looks.
TimeSpan uneventful(GroupHistory past)
{
    return past.size() < 3 ? NoTime : TimeSpan {restsAfter(past) + 1ms, past[past.size() - 2].from};
}

/// A list needs only the last minute of a topic, for its rates.
TimeSpan uneventful(TopicHistory past)
{
    return {past.front().from + 1ms, past.back().until - 70s};
}

/// An uneventful time, which is thinned to one reading or none, except near the playhead.
struct MergedSpan
{
    TimeSpan span = NoTime;
    std::optional<Time> playhead = {};
    bool keepsNone = false;

    bool isEmpty() const { return span.from >= span.to; }
    bool covers(TimeSpan other) const
    {
        return span.contains(other.from) && (!playhead || Focus::distance(*playhead, other) > NearPlayhead);
    }
};

template<typename Reading>
void thinAndMerge(Timeline<Reading>& timeline, Time horizon, const auto& usualGrainOf, const MergedSpan& merged)
{
    const auto grainOf = [&](TimeSpan span) {
        const Grain usual = usualGrainOf(span);
        return merged.covers(span) ? Grain {EventLog::Reach, usual.isSketch, merged.keepsNone} : usual;
    };
    if constexpr (std::is_same_v<Reading, GroupReading>) {
        const auto* last = merged.isEmpty() ? nullptr : timeline.at(merged.span.from);
        timeline.thin(horizon, grainOf, backlogOf, [last](const GroupReading& before, const GroupReading& after) {
            return (last && &after == last->reading.get()) || isGroupLandmark(before, after);
        });
    } else {
        timeline.thin(horizon, grainOf, [](const TopicReading&) { return 0; }, isTopicLandmark);
    }
}
}

template<typename Reading>
void ThinningRule::thin(const QString& name, Timeline<Reading>& timeline, bool keepsNoneOfRest) const
{
    const bool isOpen = focus.open.contains(name);
    const bool isShown = focus.shows(name);
    const MergedSpan merged {!isShown && othersCoarseness > 0 ? uneventful(timeline.entries()) : NoTime, focus.playhead,
                             keepsNoneOfRest};
    const auto detailed = timeline.upTo(merged.isEmpty() ? Time::max() : merged.span.from);
    const auto detailOf = [&](bool asShown) {
        const int steps = std::max(coarseness, asShown ? 0 : othersCoarseness);
        const bool isSpared
            = steps > 0 && (isOpen || needsDetail(detailed, asShown)) && bytesOf(timeline.entries()) < mostSpared;
        return FullDetail >> (isSpared ? 0 : std::min(steps, DetailSteps));
    };
    const int nearDetail = detailOf(isShown);
    const int farDetail = isShown && !isOpen && focus.shown ? detailOf(false) : nearDetail;
    const auto grainOf = [&, detailedFrom = focus.keepsLong(name) ? Time::min() : sketchUntil](TimeSpan span) {
        const Duration toPlayhead = focus.playhead ? Focus::distance(*focus.playhead, span) : Duration::max();
        Duration distance = std::min(ages.ageOf(span.from), toPlayhead);
        if (isOpen && focus.range && focus.range->contains(span.from))
            distance = std::min(distance, (focus.range->to - focus.range->from) / 8);
        return Grain {distance / (distance < DetailOfShown ? nearDetail : farDetail), span.to < detailedFrom};
    };
    const auto& newest = timeline.entries().back();
    thinAndMerge(timeline, newest.reading->isGone() ? horizon : std::min(horizon, newest.until), grainOf, merged);
}

template<typename Reading>
void thinToGrain(Timeline<Reading>& timeline, const std::function<Grain(TimeSpan)>& grainOf,
                 const std::optional<Focus>& focus)
{
    thinAndMerge(timeline, Time::min(), grainOf,
                 focus ? MergedSpan {uneventful(timeline.entries()), focus->playhead} : MergedSpan());
}

template void ThinningRule::thin(const QString&, GroupTimeline&, bool) const;
template void ThinningRule::thin(const QString&, TopicTimeline&, bool) const;
template void thinToGrain(GroupTimeline&, const std::function<Grain(TimeSpan)>&, const std::optional<Focus>&);
template void thinToGrain(TopicTimeline&, const std::function<Grain(TimeSpan)>&, const std::optional<Focus>&);
}
