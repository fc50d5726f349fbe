#include "quiettime.h"

#include <ranges>

namespace groupscope {
namespace {
/// A commit that expires or is deleted, and a partition that is added, are not the group's doing.
bool hasCommittedSince(const GroupReading& earlier, const GroupReading& now)
{
    return std::ranges::any_of(now.topics, [&earlier](const GroupTopic& topic) {
        const GroupTopic* before = earlier.topic(topic.log->name);
        for (qsizetype partition = 0; partition < topic.commits.size(); ++partition) {
            if (topic.commits[partition].exists()
                && (!before || before->commits.value(partition) != topic.commits[partition]))
                return true;
        }
        return false;
    });
}
}

QuietTime quietTimeOf(GroupHistory past, const std::optional<Activity>& logged, Time readUntil)
{
    const ReadingSpan<GroupReading>& now = past.back();
    Time stillSince = now.from;
    Time lastSeenActive = Time::min();
    for (const auto& entry : past | std::views::reverse) {
        const GroupReading& reading = *entry.reading;
        if (reading.isEstimate || !reading.membersKnown || reading.commitsFault != Fault::None)
            continue;
        if (reading.isGone() || !reading.members.isEmpty() || hasCommittedSince(reading, *now.reading)) {
            lastSeenActive = entry.until;
            break;
        }
        stillSince = entry.from;
    }
    // Otherwise the group has done something since the log was read.
    if (logged && now.doubt->covers(logged->at))
        return {now.until - std::min(stillSince, std::max(lastSeenActive, now.doubt->latest(logged->at)))};
    if (logged && logged->at >= lastSeenActive)
        return {std::max(0ms, std::max(now.until, readUntil) - logged->at), logged};
    return {now.until - stillSince};
}
}
