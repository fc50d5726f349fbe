#include "stall.h"

using namespace Qt::StringLiterals;

namespace {
constexpr int StallTimesOfWaiting = 10;

/// Whether the partition's last commit, as of `record`, left a backlog.
bool leftBacklog(const GroupRecord& record, const PartitionRow& row, Duration least)
{
    const std::optional<Rest> rest = Rest::of(record, row);
    return rest && (rest->sawCommit || rest->isLogged)
        && (rest->lagAtCommit() >= least || rest->wait.method == Wait::AtLeast);
}

/// A partition of this member whose commit has moved through backlog within the stall time.
const PartitionRow* partitionAtWork(const GroupSummary& summary, const GroupRecord& record, int member)
{
    const Time then = record.now() - summary.stallTime;
    const Duration least
        = std::min(summary.stallTime / 2, summary.policy.behindAfter.value_or(GroupPolicy::UsualBehindAfter) * 2 / 3);
    GroupRecord earlier = record;
    earlier.time = then;
    earlier.past = {record.past.begin(), std::ranges::upper_bound(record.past, then, {}, &Stretch<GroupReading>::from)};
    for (const TopicPartition& partition : summary.lag.members[member].member.assigned) {
        const PartitionRow* row = summary.lag.row(partition);
        const std::optional<PartitionPast> past = row ? record.pastOf(*row) : std::nullopt;
        if (!past)
            continue;
        const size_t moved = past->commitIndex();
        const LoggedCommit* logged = record.loggedCommit(*row);
        const bool hasMoved = past->sawMove(moved) ? record.past[moved].from > then : logged && logged->firstAt > then;
        if (!hasMoved)
            continue;
        if (leftBacklog(record, *row, least))
            return row;
        // It has caught up, but may have done so only now.
        const std::optional<Rest> before = earlier.past.empty() ? std::nullopt : Rest::of(earlier, *row);
        if (before && before->wait.deliverableFor(earlier.now()) >= least + summary.rhythm.gap)
            return row;
    }
    return nullptr;
}

/// A backfill looks like a stall until its consumer has had time to commit. A record that is no older than the
/// commit is none, unless a transaction kept it back.
bool isBelievable(const Rest& rest, const GroupSummary& summary)
{
    const bool isFromLiveProducer = rest.isLogged && !rest.wait.mayBeDeliverableLonger
        && rest.lagAtCommit() <= summary.policy.behindAfter.value_or(GroupPolicy::UsualBehindAfter);
    return isFromLiveProducer || rest.proven >= std::min(summary.stallTime, timeToCommit(summary));
}
}

Duration timeToCommit(const GroupSummary& summary)
{
    return std::max<Duration>(summary.rhythm.gap, 2s) + 1s;
}

std::optional<Rest> Rest::of(const GroupRecord& record, const PartitionRow& row)
{
    const std::optional<PartitionPast> past = record.pastOf(row);
    const std::optional<Wait> wait = past ? past->wait(record.samples.back().commitsOneShort()) : std::nullopt;
    if (!past || !wait || !wait->isWaiting() || wait->isHeldBack())
        return {};
    const size_t index = past->commitIndex();
    Rest rest;
    rest.wait = *wait;
    rest.committedAt = past->firstSeen(index);
    rest.sawCommit = past->sawMove(index);
    // A poll needs no clock but ours.
    const bool isPolled = rest.sawCommit && !record.past[index - 1].reading->isEstimate;
    if (const LoggedCommit* logged = isPolled ? nullptr : record.loggedCommit(row)) {
        rest.isLogged = true;
        rest.committedAt = std::min(logged->firstAt, past->firstPolled(index));
    }
    rest.arrivedAt = wait->method == Wait::Watched ? wait->polledSince
        : wait->mayBeDeliverableLonger             ? wait->since
                                                   : wait->deliverableSince;
    const bool isStampedByBroker = !wait->mayBeDeliverableLonger
        && record.past.back().reading->topic(row.key.topic)->log->settings.values.value(u"message.timestamp.type"_s)
            == "LogAppendTime"_L1;
    rest.proven = record.sincePoll(std::max(rest.committedAt, isStampedByBroker ? rest.arrivedAt : wait->polledSince));
    return rest;
}

QList<Stall> findStalls(const GroupSummary& summary, const GroupRecord& record, const QList<const PartitionRow*>& rows)
{
    const Time now = record.now();
    const RunState& run = summary.run;
    const bool hasMembers = !summary.lag.reading->members.isEmpty();
    const bool isBetweenStarts
        = !hasMembers && run.hadMembers && now - run.lastRan.value_or(Time()) < summary.stallTime;
    QHash<int, const PartitionRow*> atWork;
    QList<Stall> stalls;
    for (const PartitionRow* row : rows) {
        const bool hasReader = row->owner != NoMember || (hasMembers && !summary.lag.ownersKnown);
        if (!(hasReader || isBetweenStarts) || row->timeLag.value_or(TimeLag()).length < summary.stallTime)
            continue;
        const std::optional<Rest> rest = Rest::of(record, *row);
        if (!rest || now - rest->since() < summary.stallTime || !isBelievable(*rest, summary))
            continue;
        Stall stall {row, *rest, Ownership::of(record, row->key, rest->since(), summary.stallTime)};
        const Duration owned = now - stall.ownership.since;
        if (owned < summary.stallTime || (!hasReader && !stall.ownership.isCrashLoop()))
            continue;
        if (row->owner != NoMember && owned < (StallTimesOfWaiting + 1) * summary.stallTime) {
            if (!atWork.contains(row->owner))
                atWork.insert(row->owner, partitionAtWork(summary, record, row->owner));
            stall.waitsFor = atWork[row->owner];
        }
        stalls.append(stall);
    }
    return stalls;
}
