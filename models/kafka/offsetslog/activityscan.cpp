#include "activityscan.h"

#include "models/kafka/admin/blockingclient.h"
#include "models/kafka/admin/topicrequests.h"
#include "models/kafka/client/offsetsconsumer.h"
#include "models/kafka/protocol/offsetsrecord.h"

namespace groupscope {
namespace {
using Activities = std::map<QByteArray, std::optional<Activity>, std::less<>>; ///< By group id in UTF-8.

/// A tombstone tells of a deletion or an expiry, which is not the group's doing.
void noteActivity(Activities& activities, const OffsetsConsumer::Message& message)
{
    const QByteArrayView key = message.key;
    const QByteArrayView group = OffsetsRecord::groupOf(key);
    const auto found = activities.find(group);
    if (found != activities.end() && !group.isNull() && !message.value.isNull())
        found->second = {message.at, OffsetsRecord::typeOf(key) == OffsetsRecord::Commit};
}

/// Reads each partition up to where it ended when it was first fetched. Returns why it could not.
QString scanPartitions(BlockingClient& admin, NativeClient* fetcher, Duration timeout, const QSet<int>& partitions,
                       Activities& activities, QPromise<ActivityReport>& promise)
{
    struct Span
    {
        qint64 next = 0;
        qint64 end = -1;
        bool isRead() const { return end >= 0 && next >= end; }
    };
    OffsetsConsumer consumer(fetcher);
    std::map<int, Span> spans;
    for (const int partition : partitions) {
        spans[partition] = {};
        consumer.start(partition);
    }
    QString problem;
    SteadyTime lastProgress = SteadyClock::now();
    while (problem.isEmpty() && !promise.isCanceled() && !spans.empty()) {
        consumer.poll(100ms, [&](const OffsetsConsumer::Message& message) {
            const bool isEnd = message.kind == OffsetsConsumer::Message::End;
            if (message.kind == OffsetsConsumer::Message::NotAuthorised)
                problem = OffsetsConsumer::noReadRight();
            const auto span = spans.find(message.partition);
            if (span == spans.end() || message.kind > OffsetsConsumer::Message::End)
                return;
            lastProgress = SteadyClock::now();
            span->second.next = message.offset + !isEnd;
            if (span->second.end < 0)
                span->second.end = consumer.highWatermark(message.partition);
            if (!isEnd)
                noteActivity(activities, message);
        });
        admin.client().poll();
        double left = 0;
        std::erase_if(spans, [&](const auto& entry) {
            const auto& [partition, span] = entry;
            if (span.isRead())
                consumer.stop(partition);
            else
                left += span.end > 0 ? 1 - double(span.next) / double(span.end) : 1;
            return span.isRead();
        });
        promise.setProgressValue(int(99 * (1 - left / double(partitions.size()))));
        if (problem.isEmpty() && SteadyClock::now() - lastProgress > timeout)
            problem = OffsetsConsumer::notDelivered();
    }
    return problem;
}
}

ActivityReport scanActivity(const ClientSettings& settings, const QSet<QString>& groups,
                            QPromise<ActivityReport>& promise)
{
    // A commit that is pending or was aborted is a sign of life too.
    auto client = OffsetsConsumer::open(settings, OffsetsConsumer::ReadUncommitted);
    if (!client)
        return {.problem = client.error()};
    NativeClient* const fetcher = client->get();
    BlockingClient admin(settings, std::move(*client));
    const auto metadata = admin.await<Admin::Result<Admin::Metadata>>([&](const auto& done) {
        Admin::readMetadata(admin.client(), NoBroker, QStringList(Admin::OffsetsTopic), done);
    });
    if (!metadata)
        return {.problem = OffsetsConsumer::notDelivered()};
    const auto count = int(metadata->offsetsLeaderEpochs.size());
    if (count == 0)
        return {.problem
                = OffsetsConsumer::tr("This service does not show its __consumer_offsets topic to your login.")};

    ActivityReport report {.readUntil = wallClock()};
    Activities activities;
    QSet<int> usual;
    for (const QString& group : groups) {
        activities[group.toUtf8()];
        usual.insert(offsetsPartitionOf(group, count));
    }
    const auto scan = [&](const QSet<int>& partitions) {
        report.problem = scanPartitions(admin, fetcher, settings.timeout(), partitions, activities, promise);
        // A read that broke off has missed the newest records, and would make groups look quieter than they are.
        for (const auto& [group, activity] : activities) {
            if (activity && report.problem.isEmpty())
                report.groups.insert(QString::fromUtf8(group), *activity);
        }
    };
    scan(usual);
    // Some services place groups by another rule.
    if (report.problem.isEmpty() && report.groups.size() < groups.size()) {
        QSet<int> all;
        for (int partition = 0; partition < count; ++partition)
            all.insert(partition);
        scan(all - usual);
    }
    return report;
}
}
