#include "historyslice.h"

namespace groupscope {
namespace {
template<typename Reading>
QList<ReadingSpan<Reading>> instants(const QList<std::shared_ptr<const Reading>>& readings)
{
    QList<ReadingSpan<Reading>> stretches;
    stretches.reserve(readings.size());
    for (const auto& reading : readings)
        stretches.append({reading, reading->takenAt, reading->takenAt});
    return stretches;
}
}

void HistorySlice::append(const HistorySlice& later)
{
    clusterId = later.clusterId;
    brokers += later.brokers;
    topics += later.topics;
    groups += later.groups;
    events += later.events;
    logs += later.logs;
    if (later.doubt)
        doubt = later.doubt;
}

void HistorySlice::restamp(const std::function<Time(Time)>& change)
{
    const auto move = [&change](auto& stretch) {
        stretch.from = change(stretch.from);
        stretch.until = change(stretch.until);
    };
    std::ranges::for_each(brokers, move);
    std::ranges::for_each(topics, move);
    for (ReadingSpan<GroupReading>& group : groups) {
        if (!group.reading->isEstimate)
            move(group);
    }
    for (GroupEvent& event : events) {
        if (event.evidence == Evidence::Sampled)
            event.at = change(event.at);
    }
    for (LogStatus& status : logs)
        status.readUntil = status.readUntil.transform(change);
}

void HistorySlice::correct(const ClockStep& step, Time now)
{
    restamp([&](Time stamp) { return step.corrected(stamp, now); });
    dropEstimatesAfter(now);
}

void HistorySlice::dropEstimatesAfter(Time now)
{
    groups.removeIf([now](const auto& group) { return group.reading->isEstimate && group.from > now; });
}

HistorySlice Update::toSlice() const
{
    return {clusterId, instants(brokers), instants(topics), instants(groups), events, logs};
}
}
