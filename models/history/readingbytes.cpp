#include "readingbytes.h"

namespace groupscope {
namespace {
/// A topic reading is held by many groups, and each pays its share.
qint64 shareOf(const TopicReadingPtr& topic, const TopicReading* before)
{
    return (qint64(sizeof(TopicReading)) + 64 + topic->logs.bytesBeside(before ? before->logs : LogSpans()))
        / topic.use_count();
}

qint64 addedBytes(const GroupReading& group, const GroupReading* before)
{
    constexpr qint64 MemberText = 300;
    qint64 bytes = sizeof(GroupReading) + sizeof(ReadingSpan<GroupReading>) + 192;
    for (const GroupTopic& topic : group.topics) {
        const GroupTopic* old = before ? before->topic(topic.log->name) : nullptr;
        const bool sharesCommits = old && old->commits.isSharedWith(topic.commits);
        bytes += qint64(sizeof(GroupTopic) + (sharesCommits ? 0 : topic.commits.size() * sizeof(Commit)))
            + qint64(topic.shareLags->size() * sizeof(qint64)) + shareOf(topic.log, old ? old->log.get() : nullptr);
        if (!old || !old->nextRecords->isSharedWith(topic.nextRecords))
            bytes += qint64(topic.nextRecords->size() * sizeof(NextRecord));
    }
    if (!before || !before->members.isSharedWith(group.members)) {
        for (const Member& member : group.members)
            bytes += MemberText + qint64(sizeof(Member) + member.assigned.size() * sizeof(TopicPartition) * 2);
    }
    return bytes;
}
}

qint64 bytesOf(GroupHistory past)
{
    qint64 bytes = 0;
    const GroupReading* before = nullptr;
    for (const auto& entry : past)
        bytes += addedBytes(*entry.reading, std::exchange(before, entry.reading.get()));
    return bytes;
}

qint64 bytesOf(TopicHistory past)
{
    qint64 bytes = 0;
    const TopicReading* before = nullptr;
    for (const auto& entry : past)
        bytes += qint64(sizeof(entry)) + shareOf(entry.reading, std::exchange(before, entry.reading.get()));
    return bytes;
}
}
