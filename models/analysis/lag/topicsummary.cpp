#include "topicsummary.h"

#include "groupsamples.h"

namespace groupscope {
TopicSummary summariseTopic(TopicHistory past, Time time)
{
    TopicSummary topic;
    topic.reading = past.back().reading;
    topic.seenAt = past.back().seenAt(time);
    topic.partitionRates = writeRates(past, time);
    double busiest = 0;
    int rated = 0;
    for (qsizetype partition = 0; partition < topic.reading->logs.size(); ++partition) {
        const LogSpan log = topic.reading->logs[partition];
        const PartitionLayout& layout = topic.reading->partitions[partition];
        topic.unreadable += !log.isKnown();
        topic.offline += layout.isOffline();
        topic.underReplicated += !layout.isOffline() && layout.isUnderReplicated();
        if (log.isKnown())
            topic.retained = topic.retained.value_or(0) + log.end - log.start;
        if (const std::optional<double> rate = topic.partitionRates.at(partition)) {
            topic.writeRate = topic.writeRate.value_or(0) + *rate;
            busiest = std::max(busiest, *rate);
            ++rated;
        }
    }
    const QList<LogSize>& sizes = topic.reading->sizes;
    const auto isKnown = [](const LogSize& size) { return size.bytes >= 0; };
    for (const LogSize& size :
         sizes.size() == topic.reading->logs.size() && std::ranges::all_of(sizes, isKnown) ? sizes : QList<LogSize>())
        topic.bytes = std::min(topic.bytes.value_or(0) + size.bytes, qint64(1) << 60);
    if (topic.writeRate && busiest > 0)
        topic.skew = busiest * rated / *topic.writeRate;
    return topic;
}
}
