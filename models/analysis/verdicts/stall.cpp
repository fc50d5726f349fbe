#include "stall.h"

namespace groupscope {
namespace {
constexpr int StallTimesOfWaiting = 10;

/// Whether the partition's last commit, as of `facts`, left a backlog.
bool leftBacklog(const GroupFacts& facts, const PartitionRow& row, Duration least)
{
    const std::optional<UnmovedCommit> unmoved = UnmovedCommit::of(facts, row);
    return unmoved && (unmoved->sawCommit || unmoved->isLogged)
        && (unmoved->lagAtCommit() >= least || unmoved->wait.method == Wait::AtLeast);
}

/// A partition of this member whose commit has moved through backlog within the stall time.
const PartitionRow* partitionAtWork(const GroupSummary& summary, const GroupFacts& facts, int member)
{
    const Time then = facts.now() - summary.stallTime;
    const Duration least
        = std::min(summary.stallTime / 2, summary.policy->behindAfter.value_or(GroupPolicy::UsualBehindAfter) * 2 / 3);
    GroupFacts earlier = facts;
    earlier.time = then;
    earlier.past
        = {facts.past.begin(), std::ranges::upper_bound(facts.past, then, {}, &ReadingSpan<GroupReading>::from)};
    for (const TopicPartition& partition : summary.lag.members[member].member.assigned) {
        const PartitionRow* row = summary.lag.row(partition);
        const std::optional<PartitionHistory> past = row ? facts.pastOf(*row) : std::nullopt;
        if (!past)
            continue;
        const size_t moved = past->commitIndex();
        const LoggedCommit* logged = facts.loggedCommit(*row);
        const bool hasMoved = past->sawMove(moved) ? facts.past[moved].from > then : logged && logged->firstAt > then;
        if (!hasMoved)
            continue;
        if (leftBacklog(facts, *row, least))
            return row;
        // It has caught up, but may have done so only now.
        const std::optional<UnmovedCommit> before
            = earlier.past.empty() ? std::nullopt : UnmovedCommit::of(earlier, *row);
        if (before && before->wait.deliverableFor(earlier.now()) >= least + summary.commitInterval.gap)
            return row;
    }
    return nullptr;
}

/// A backfill looks like a stall until its consumer has had time to commit. A record that is no older than the
/// commit is none, unless a transaction kept it back.
bool isBelievable(const UnmovedCommit& unmoved, const GroupSummary& summary)
{
    const bool isFromLiveProducer = unmoved.isLogged && !unmoved.wait.mayBeDeliverableLonger
        && unmoved.lagAtCommit() <= summary.policy->behindAfter.value_or(GroupPolicy::UsualBehindAfter);
    return isFromLiveProducer || unmoved.proven >= std::min(summary.stallTime, timeToCommit(summary));
}
}

Duration timeToCommit(const GroupSummary& summary)
{
    return std::max<Duration>(summary.commitInterval.gap, 2s) + 1s;
}

std::optional<UnmovedCommit> UnmovedCommit::of(const GroupFacts& facts, const PartitionRow& row)
{
    const std::optional<PartitionHistory> past = facts.pastOf(row);
    const std::optional<Wait> wait = past ? past->wait(facts.samples.back().commitsOneShort()) : std::nullopt;
    if (!past || !wait || !wait->isWaiting() || wait->isHeldBack())
        return {};
    const size_t index = past->commitIndex();
    UnmovedCommit unmoved;
    unmoved.wait = *wait;
    unmoved.committedAt = past->firstSeen(index);
    unmoved.sawCommit = past->sawMove(index);
    // A poll needs no clock but ours.
    const bool isPolled = unmoved.sawCommit && !facts.past[index - 1].reading->isEstimate;
    if (const LoggedCommit* logged = isPolled ? nullptr : facts.loggedCommit(row)) {
        unmoved.isLogged = true;
        unmoved.committedAt = std::min(facts.past.back().doubt->latest(logged->firstAt), past->firstPolled(index));
    }
    unmoved.arrivedAt = wait->method == Wait::Watched ? wait->polledSince
        : wait->mayBeDeliverableLonger                ? wait->since
                                                      : wait->deliverableSince;
    const bool isStampedByBroker = !wait->mayBeDeliverableLonger
        && facts.past.back().reading->topic(row.key.topic)->log->settings->values.value(u"message.timestamp.type"_s)
            == "LogAppendTime"_L1;
    unmoved.proven
        = facts.sincePoll(std::max(unmoved.committedAt, isStampedByBroker ? unmoved.arrivedAt : wait->polledSince));
    return unmoved;
}

QList<Stall> findStalls(const GroupSummary& summary, const GroupFacts& facts, const QList<const PartitionRow*>& rows)
{
    const Time now = facts.now();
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
        const std::optional<UnmovedCommit> unmoved = UnmovedCommit::of(facts, *row);
        if (!unmoved || now - unmoved->since() < summary.stallTime || !isBelievable(*unmoved, summary))
            continue;
        Stall stall {row, *unmoved, Ownership::of(facts, row->key, unmoved->since(), summary.stallTime)};
        const Duration owned = now - stall.ownership.since;
        if (owned < summary.stallTime || (!hasReader && !stall.ownership.isCrashLoop()))
            continue;
        if (row->owner != NoMember && !summary.lag.isQueue() && owned < (StallTimesOfWaiting + 1) * summary.stallTime) {
            if (!atWork.contains(row->owner))
                atWork.insert(row->owner, partitionAtWork(summary, facts, row->owner));
            stall.waitsFor = atWork[row->owner];
        }
        stalls.append(stall);
    }
    return stalls;
}
}
