#include "estimatecap.h"

#include <algorithm>
#include <ranges>

namespace groupscope {
namespace {
// The first poll may have failed for some partition.
constexpr size_t PollsConsulted = 8;
// Shortly before a poll, its log end is as good an estimate as any. Earlier it is only a bound.
constexpr Duration CloseToPoll = 10s;

bool isEstimated(const ReadingSpan<GroupReading>& entry)
{
    return entry.reading->isEstimate;
}

bool capBy(ReadingSpan<GroupReading>& estimate, const ReadingSpan<GroupReading>& poll)
{
    std::shared_ptr<GroupReading> capped;
    for (qsizetype index = 0; index < estimate.reading->topics.size(); ++index) {
        const GroupTopic& topic = estimate.reading->topics[index];
        const GroupTopic* polled = poll.reading->topic(topic.log->name);
        if (!polled || polled->log->id != topic.log->id)
            continue;
        LogSpans logs = topic.log->logs;
        for (qsizetype partition = 0; partition < logs.size(); ++partition) {
            const LogSpan seen = polled->log->log(partition);
            if (!seen.isKnown() || !logs[partition].isKnown() || logs[partition].end <= seen.end)
                continue;
            const bool isClose
                = poll.from - estimate.from <= CloseToPoll && topic.commits.value(partition).offset() <= seen.end;
            logs.set(partition, isClose ? LogSpan {.end = seen.end} : LogSpan {.fault = Fault::Forgotten});
        }
        if (logs == topic.log->logs)
            continue;
        const auto log = std::make_shared<TopicReading>(*topic.log);
        log->logs = logs;
        if (!capped)
            capped = std::make_shared<GroupReading>(*estimate.reading);
        capped->topics[index].log = log;
    }
    if (capped)
        estimate.reading = capped;
    return capped != nullptr;
}
}

bool capEstimates(std::span<ReadingSpan<GroupReading>> entries, size_t added)
{
    using namespace std::views;
    bool hasChanged = false;
    if (isEstimated(entries[added])) {
        for (const auto& poll : entries.subspan(added) | filter(std::not_fn(isEstimated)) | take(PollsConsulted))
            hasChanged |= capBy(entries[added], poll);
        return hasChanged;
    }
    size_t end = added;
    while (end > 0 && added - end < PollsConsulted - 1 && !isEstimated(entries[end - 1]))
        --end;
    for (auto& estimate : entries.first(end) | reverse | take_while(isEstimated))
        hasChanged |= capBy(estimate, entries[added]);
    return hasChanged;
}
}
