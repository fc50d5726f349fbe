#include "verdictrules.h"

#include "models/analysis/rebalances/rebalancehistory.h"
#include "opentransaction.h"

#include <ranges>

namespace groupscope {
namespace {
constexpr Duration WarnOfDoubtAfter = 5min;
// Clients look for new partitions every five minutes (metadata.max.age.ms).
constexpr Duration NewPartitionPatience = 6min;
// By then a few polls, and the reads that they asked for, have answered.
constexpr Duration FirstLook = 10s;
// Brokers apply retention every five minutes.
constexpr Duration OvertakingWindow = 15min;

Duration lengthOf(const std::optional<TimeLag>& lag)
{
    return lag ? lag->length : 0ms;
}

bool hasUncommittedRecords(const PartitionRow& row)
{
    return row.flags.testFlag(RowFlag::NoCommit) && row.end > row.start;
}
}

VerdictRules::VerdictRules(GroupSummary& summary, const GroupFacts& facts)
    : m_summary(summary)
    , m_facts(facts)
    , m_lag(summary.lag)
    , m_reading(*summary.lag.reading)
    , m_now(summary.seenAt)
    , m_behindAfter(facts.policy.behindAfter.value_or(GroupPolicy::UsualBehindAfter))
    , m_heldTopics(followedTopics(facts.past))
    , m_isRunning(summary.run.isRunning)
{
    const auto isUnowned = [](const PartitionRow& row) { return row.flags.testFlag(RowFlag::Unowned); };
    if (facts.rebalanceHistory && std::ranges::any_of(m_lag.rows, isUnowned))
        summary.memberStates = facts.rebalanceHistory->memberStatesAt(m_now);
    m_rows.reserve(m_lag.rows.size());
    for (const PartitionRow& row : m_lag.rows) {
        const bool isLikeLast = !m_rows.isEmpty() && sameText(m_rows.last()->key.topic, row.key.topic);
        if (isLikeLast || m_heldTopics.empty() || isWanted(row))
            m_rows.append(&row);
    }
}

const PartitionRow* VerdictRules::worst(auto measure) const
{
    const auto found
        = std::ranges::max_element(m_rows, {}, [&measure](const PartitionRow* row) { return measure(*row); });
    return found != m_rows.end() && measure(**found) > decltype(measure(**found))() ? *found : nullptr;
}

void VerdictRules::apply()
{
    measureTimeLag();
    const bool mayCommitOneShort
        = m_isRunning && awaitsPast() && !worst([](const PartitionRow& row) { return row.isWaiting() && row.lag > 1; });
    if (!mayCommitOneShort) {
        m_stalls = findStalls(m_summary, m_facts, m_rows);
        const auto waitsTooLong
            = [this](const Stall& stall) { return stall.waitsFor && lengthOf(stall.row->timeLag) > m_behindAfter; };
        m_isOverThreshold
            = isOverThreshold() || wasBehindAtLoggedCommit() || std::ranges::any_of(m_stalls, waitsTooLong);
    }
    measureCatchUp();
    if (!(isUnknown() || isLosingData() || isLooping() || isStalled() || isBlocked() || isNotCommitting()
          || isNotReady() || isUnassigned() || isStopped() || isBehind() || isPartial() || isChecking()))
        describeHealthy();
    nameInstance();
}

void VerdictRules::nameInstance()
{
    const Boxed<PartitionRow> row = m_summary.reasons.first().row;
    const bool blamesOwner
        = m_summary.verdict == Verdict::Stalled || m_summary.verdict == Verdict::NotCommitting || m_summary.isBehind();
    if (blamesOwner && !m_lag.members.value(row->owner).member.processId.isEmpty())
        m_summary.reasons.insert(1, {Reason::OnInstance, row});
}

bool VerdictRules::conclude(Verdict verdict, Severity severity, Reason::Kind kind, const PartitionRow* row,
                            Duration lasted, qint64 count)
{
    m_summary.verdict = verdict;
    m_summary.severity = severity;
    m_summary.reasons = {{kind, row ? *row : PartitionRow(), {lasted}, count}};
    return true;
}

void VerdictRules::explain(Reason::Kind kind, const PartitionRow* row, qint64 count)
{
    // A list that grows by itself would keep room for as many again.
    m_summary.reasons.reserve(m_summary.reasons.size() + 1);
    m_summary.reasons.append({kind, row ? *row : PartitionRow(), {}, count});
}

/// Only the first doubt is named.
void VerdictRules::doubt(Reason::Kind kind)
{
    if (!std::exchange(m_summary.isTentative, true))
        explain(kind);
    m_summary.severity = std::min(m_summary.severity, Severity::Warning);
}

void VerdictRules::doubtCommitInterval(const PartitionRow& row, Duration lasted, Duration proven)
{
    if (m_summary.commitInterval.isLearnt || m_summary.policy->stallAfter
        || lasted >= 3 * CommitInterval::LongestUsualGap)
        return;
    doubt(Reason::IntervalNotLearnt);
    // A group that was seen to commit after so long has had its warning.
    const Duration patience
        = WarnOfDoubtAfter + (m_summary.commitInterval.gap >= WarnOfDoubtAfter ? CommitInterval::LongestUsualGap : 0ms);
    if (lasted >= patience && proven >= m_summary.stallTime)
        m_summary.warning = std::make_shared<Reason>(Reason {Reason::NoCommitFor, row, {lasted}});
}

void VerdictRules::doubtTimestamps(Duration proven)
{
    if (proven < m_summary.stallTime)
        doubt(Reason::OnlyByTimestamps);
}

/// Names the partition that one owner after another gets nowhere on.
void VerdictRules::nameCrashLoop()
{
    if (!m_facts.rebalanceHistory || m_facts.rebalanceHistory->ownerSpans().isEmpty())
        return;
    const PartitionRow* found = nullptr;
    int most = 0;
    for (const PartitionRow* row : std::as_const(m_rows)) {
        const std::optional<UnmovedCommit> unmoved = row->isWaiting() ? UnmovedCommit::of(m_facts, *row) : std::nullopt;
        if (!unmoved && !hasUncommittedRecords(*row))
            continue;
        const Time since = unmoved ? unmoved->since() : m_now - RebalanceLoop::Window;
        const Ownership ownership = Ownership::of(m_facts, row->key, since, m_summary.stallTime);
        // A partition without a commit may only be one that is read from its end.
        const int weight = unmoved ? 2 * ownership.changes + 1000 : ownership.changes;
        const bool isLoop = m_summary.loop ? ownership.changes >= 2 : unmoved && ownership.restarts >= 2;
        if (isLoop && (weight > most || (weight == most && found && row->lag > found->lag)))
            std::tie(found, most) = std::pair(row, weight);
    }
    if (!found)
        return;
    m_summary.catchUp = GroupSummary::Never;
    explain(Reason::NoOwnerGetsPast, found);
}

/// Habits are learnt from the rebuilt past, which is worth a few seconds' wait.
bool VerdictRules::awaitsPast() const
{
    return m_facts.log && m_facts.log->isBusy() && m_facts.watchedFor() < FirstLook - 2s;
}

bool VerdictRules::isWanted(const PartitionRow& row) const
{
    return m_heldTopics.contains(row.key.topic) || subscribesTo(m_summary.memberStates, row.key.topic).value_or(false);
}

const PartitionRow* VerdictRules::longestWaiting() const
{
    return worst([](const PartitionRow& row) {
        return row.isWaiting() ? std::pair(lengthOf(row.timeLag), row.lag.value_or(0)) : std::pair(0ms, qint64(0));
    });
}

void VerdictRules::measureTimeLag()
{
    bool isAtLeast = false;
    for (const PartitionRow* row : std::as_const(m_rows)) {
        isAtLeast
            |= row->flags.testFlag(RowFlag::Unavailable) || (row->timeLag && row->timeLag->method == Wait::AtLeast);
        if (row->timeLag
            && (!m_summary.timeLag
                || std::pair(row->timeLag->length, row->timeLag->method)
                    > std::pair(m_summary.timeLag->length, m_summary.timeLag->method)))
            m_summary.timeLag = row->timeLag;
    }
    if (m_summary.timeLag && isAtLeast)
        m_summary.timeLag->method = Wait::AtLeast;
    m_summary.polledLag = std::min(lengthOf(m_summary.timeLag), m_facts.watchedFor());
}

/// Time lag counts as it was right after each partition's commit. Once over the threshold, it must fall well below.
bool VerdictRules::isOverThreshold() const
{
    if (!longestWaiting())
        return false;
    const Duration gap = m_summary.commitInterval.gap;
    const bool isBatch = m_facts.policy.kind == GroupPolicy::Batch;
    const bool knowsGap = m_isRunning && (m_summary.commitInterval.isLearnt || m_facts.policy.stallAfter);
    const Duration patience = isBatch ? 0ms : m_summary.stallTime;
    for (const Sample& sample : m_facts.samples | std::views::reverse) {
        const Time time = std::min(sample.until, m_now);
        const Duration waited = time - std::min(time, sample.deliverableSince);
        const Duration watched = sample.isEstimate ? waited : time - sample.watchedSince;
        // An old record says nothing of a group that may be just about to commit.
        const bool isOverdue = isBatch || (knowsGap && watched >= timeToCommit(m_summary));
        const Duration level = std::max(sample.trough,
                                        isOverdue ? std::max(sample.firstLook - gap, waited - patience)
                                                  : std::min(waited, watched) - patience);
        if (level > m_behindAfter || level < m_behindAfter * 2 / 3 || !sample.joined)
            return level > m_behindAfter;
    }
    return false;
}

/// The same test for a commit that was made before the first poll.
bool VerdictRules::wasBehindAtLoggedCommit() const
{
    return m_isRunning && m_facts.log && std::ranges::any_of(m_rows, [this](const PartitionRow* row) {
               if (lengthOf(row->timeLag) <= m_behindAfter)
                   return false;
               const std::optional<UnmovedCommit> unmoved = UnmovedCommit::of(m_facts, *row);
               return unmoved && unmoved->isLogged && unmoved->lagAtCommit() > m_behindAfter
                   && m_now - unmoved->committedAt < m_summary.stallTime;
           });
}

void VerdictRules::measureCatchUp()
{
    if (!m_isOverThreshold)
        return;
    QList<const PartitionRow*> behind = m_rows;
    behind.removeIf([this](const PartitionRow* row) {
        return !row->isWaiting() || lengthOf(row->timeLag) < m_behindAfter * 2 / 3;
    });
    m_summary.catchUpRates = catchUpRatesOf(behind, m_facts.past, m_facts.samples, m_now, m_summary.commitInterval.gap);
    if (std::ranges::any_of(*m_summary.catchUpRates, &CatchUpRate::loses)) {
        m_summary.steadyCatchUpRates
            = catchUpRatesOf(behind, m_facts.past, m_facts.samples, m_now,
                             std::max<Duration>(m_summary.commitInterval.gap, CatchUpRate::SteadySpan));
    }
    for (const CatchUpRate& rate : *m_summary.catchUpRates)
        m_summary.catchUp
            = std::max(m_summary.catchUp.value_or(0ms),
                       rate.gains() ? fromSeconds(double(rate.lag) / (rate.out - rate.in)) : GroupSummary::Never);
}

bool VerdictRules::isUnknown()
{
    const bool isAllUnavailable = m_lag.total.unavailable == m_lag.total.rows;
    if (m_reading.isEstimate && isAllUnavailable)
        return conclude(Verdict::Unknown, Severity::Neutral, Reason::LagNotKnown);
    if (m_reading.commitsFault != Fault::None)
        return conclude(Verdict::Unknown, Severity::Critical, Reason::CommitsUnreadable);
    if (m_lag.total.rows > 0 && isAllUnavailable)
        return conclude(Verdict::Unknown, Severity::Critical, Reason::PartitionsUnreadable, &m_lag.rows.first());
    return !traitsOf(m_reading.type).showsPartitions && !m_lag.total.lag && m_reading.error->isEmpty()
        && conclude(Verdict::Unknown, Severity::Neutral, Reason::NotConsumerGroup);
}

bool VerdictRules::isLosingData()
{
    const PartitionRow* expired
        = worst([](const PartitionRow& row) { return row.hasLostRecords() ? row.expired() : 0; });
    const PartitionRow* row = expired ? expired : m_isOverThreshold ? longestWaiting() : nullptr;
    if (!m_isRunning || !row)
        return false;
    // Between two commits of a slow committer, records may be read and then deleted.
    const std::optional<UnmovedCommit> unmoved = UnmovedCommit::of(m_facts, *row);
    const bool isCommitDue = !unmoved || !m_summary.commitInterval.isLearnt
        || m_now - unmoved->committedAt > 2 * m_summary.commitInterval.gap;
    if (!m_isOverThreshold && !isCommitDue)
        return false;
    int times = 0;
    for (const Sample& sample : m_facts.samples | std::views::reverse) {
        times += sample.isOvertaken;
        if (m_now - sample.from > OvertakingWindow)
            break;
    }
    return times >= 2
        && conclude(Verdict::LosingData, Severity::Critical,
                    expired ? Reason::RecordsExpired : Reason::RetentionPassedCommit, row, {}, times);
}

bool VerdictRules::isLooping()
{
    const std::optional<RebalanceLoop> loop = RebalanceLoop::find(
        m_facts.rebalanceHistory ? m_facts.rebalanceHistory->rebalances() : QList<Rebalance>(), m_facts.samples, m_now);
    if (!loop)
        return false;
    m_summary.loop = std::make_shared<const RebalanceLoop>(*loop);
    conclude(Verdict::RebalanceLoop, Severity::Critical, Reason::RebalanceLoop);
    nameCrashLoop();
    return true;
}

bool VerdictRules::isStalled()
{
    const Stall* found = nullptr;
    for (const Stall& stall : std::as_const(m_stalls)) {
        if (stall.waitsFor)
            continue;
        m_summary.stalled.insert(stall.row->key);
        if (!found || stall.row->lag > found->row->lag)
            found = &stall;
    }
    if (!found)
        return false;
    const PartitionRow& row = *found->row;
    const Duration lasted = m_now - found->ownership.since;
    const bool hasOneOwner = row.owner != NoMember && found->ownership.changes <= 1;
    m_summary.catchUp = GroupSummary::Never;
    if (m_lag.isQueue()) {
        const std::optional<PartitionHistory> past = m_facts.pastOf(row);
        conclude(Verdict::Stalled, Severity::Critical, Reason::StartOffsetRests, &row, lasted,
                 past ? past->doneBehindStart().value_or(0) : 0);
        doubtTimestamps(found->unmoved.proven);
        return true;
    }
    conclude(Verdict::Stalled, Severity::Critical, hasOneOwner ? Reason::StalledUnderOneOwner : Reason::Stalled, &row,
             hasOneOwner ? lasted : m_now - found->unmoved.since());
    if (found->ownership.changes > 1)
        explain(Reason::OwnerChangedAtOffset, &row, found->ownership.changes);
    // Restarting that often is no slow committer's habit.
    if (!found->ownership.isCrashLoop())
        doubtCommitInterval(row, lasted, found->unmoved.proven);
    if (row.lag == 1 && m_facts.samples.back().shortCommits > 0 && !found->ownership.isCrashLoop()) {
        doubt(Reason::MayCommitOneShort);
        if (found->unmoved.proven >= WarnOfDoubtAfter)
            m_summary.warning = std::make_shared<Reason>(m_summary.reasons.first());
    }
    doubtTimestamps(found->unmoved.proven);
    return true;
}

bool VerdictRules::isBlocked()
{
    const auto blockedFor = [this](const PartitionRow& row) {
        const auto open = row.heldBack > 0 ? OpenTransaction::of(m_facts, row) : std::nullopt;
        return open && open->age.length >= m_summary.stallTime && open->isLongerThanUsual()
                && (open->usual || !awaitsPast())
            ? open->age.length
            : 0ms;
    };
    const PartitionRow* row = m_isRunning ? worst(blockedFor) : nullptr;
    const std::optional<OpenTransaction> open = row ? OpenTransaction::of(m_facts, *row) : std::nullopt;
    if (!open)
        return false;
    conclude(Verdict::Blocked, Severity::Warning, Reason::Blocked, row);
    m_summary.reasons.first().lasted = open->age;
    const GroupTopic* topic = m_reading.topic(row->key.topic);
    if (const Transaction* owner = topic ? topic->log->transaction(row->key.partition) : nullptr) {
        explain(Reason::TransactionOwner, row);
        // Records' timestamps are no proof of its age.
        const Duration age
            = std::max(m_reading.isEstimate ? 0ms : open->proven, m_now - owner->startedAt.value_or(m_now));
        if (owner->longestTimeout > 0ms && age > owner->longestTimeout) {
            m_summary.severity = Severity::Critical;
            explain(Reason::TransactionHangs, row);
            return true;
        }
    }
    if (!open->usual && !m_summary.policy->stallAfter && open->age.length < 3 * CommitInterval::LongestUsualGap) {
        doubt(Reason::TransactionsNotLearnt);
        if (open->age.length >= WarnOfDoubtAfter && open->proven >= m_summary.stallTime)
            m_summary.warning = std::make_shared<Reason>(m_summary.reasons.first());
    }
    doubtTimestamps(open->proven);
    return true;
}

/// Since when an owner has had records on a partition that has no commit. Those from before it came may be none of its
/// business, if it began at the log end.
std::optional<Time> VerdictRules::receivingSince(const PartitionRow& row) const
{
    const auto past = row.owner != NoMember && hasUncommittedRecords(row) ? m_facts.pastOf(row) : std::nullopt;
    const std::optional<Wait> oldest = past ? past->waitOfOldest() : std::nullopt;
    if (!past || !oldest || oldest->isHeldBack())
        return {};
    const Ownership ownership = Ownership::of(m_facts, row.key, Time(), m_summary.stallTime);
    const Time owned = ownership.firstSince;
    std::optional<Time> since = past->firstWriteAfter(owned);
    // Records that were coming as the watching began have most likely been coming all along.
    const bool wasFlowing = since && *since - m_facts.samples.back().watchedSince <= FirstLook
        && m_now - *since >= timeToCommit(m_summary);
    if (oldest->deliverableSince > owned && oldest->method != Wait::AtLeast)
        since = oldest->method == Wait::Watched ? oldest->polledSince : oldest->deliverableSince;
    else if (wasFlowing
             || Ownership::of(m_facts, row.key, m_now - RebalanceLoop::Window, m_summary.stallTime).isCrashLoop())
        since = std::min(since.value_or(m_now), std::max(owned, oldest->deliverableSince));
    return since ? std::optional(Ownership::of(m_facts, row.key, *since, m_summary.stallTime).since) : since;
}

bool VerdictRules::isNotCommitting()
{
    const auto receivingFor = [this](const PartitionRow& row) { return m_now - receivingSince(row).value_or(m_now); };
    const PartitionRow* row = worst(receivingFor);
    if (!row || receivingFor(*row) < m_summary.stallTime)
        return false;
    conclude(Verdict::NotCommitting, Severity::Warning, Reason::NotCommitting, row, receivingFor(*row));
    const Ownership ownership = Ownership::of(m_facts, row->key, m_now - receivingFor(*row), m_summary.stallTime);
    if (ownership.isCrashLoop())
        explain(Reason::OwnerChanged, row, ownership.changes);
    else
        doubtCommitInterval(*row, receivingFor(*row), m_facts.watchedFor());
    doubtTimestamps(m_facts.watchedFor());
    return true;
}

bool VerdictRules::isUnassigned()
{
    struct Found
    {
        const PartitionRow* row = nullptr;
        Duration lasted {};
        Duration proven {};
        bool isNew = false;
    };
    Found found;
    int count = 0;
    for (const PartitionRow* row : std::as_const(m_rows)) {
        const bool isUnowned = row->flags.testFlag(RowFlag::Unowned) && !m_reading.hidesAssignments() && isWanted(*row);
        const std::optional<PartitionHistory> past = isUnowned ? m_facts.pastOf(*row) : std::nullopt;
        if (!past)
            continue;
        const auto wait = row->committed ? past->wait(m_summary.commitsOneShort) : past->waitOfOldest();
        if (!wait || !wait->isWaiting() || wait->isHeldBack())
            continue;
        const UnownedSpan unowned = UnownedSpan::of(m_facts, row->key);
        const Duration lasted = m_now - std::max(unowned.since, wait->deliverableSince);
        if (lasted < m_summary.stallTime)
            continue;
        ++count;
        const bool isNew = !unowned.wasEverOwned && !row->committed && m_heldTopics.contains(row->key.topic);
        if (!found.row || std::pair(!isNew, lasted) > std::pair(!found.isNew, found.lasted))
            found = {row, lasted, m_facts.sincePoll(std::max(unowned.since, wait->polledSince)), isNew};
    }
    if (!found.row)
        return false;
    const PartitionRow& row = *found.row;
    m_summary.catchUp = GroupSummary::Never;
    conclude(Verdict::Unassigned, Severity::Critical, Reason::Unassigned, &row, found.lasted, count);
    if (!m_heldTopics.contains(row.key.topic))
        explain(Reason::LeftOutOfAssignment);
    // Old timestamps must not make a new partition old.
    if (found.isNew && (found.lasted < NewPartitionPatience || found.proven < NewPartitionPatience))
        doubt(Reason::MayBeNewPartition);
    doubtTimestamps(found.proven);
    return true;
}

/// An application that has just started is not ready either, until its internal topics have been created.
bool VerdictRules::isNotReady()
{
    Time since = m_now;
    for (const auto& entry : m_facts.past | std::views::reverse) {
        if (entry.reading->state != GroupState::NotReady)
            break;
        since = entry.from;
    }
    if (m_reading.state != GroupState::NotReady)
        return false;
    return m_now - since < m_summary.stallTime
        ? conclude(Verdict::Checking, Severity::Neutral, Reason::GettingReady)
        : conclude(Verdict::Unassigned, Severity::Critical, Reason::NotReady, nullptr, m_now - since);
}

bool VerdictRules::isStopped()
{
    const PartitionRow* row = m_isRunning || m_facts.policy.kind == GroupPolicy::Batch ? nullptr : longestWaiting();
    const std::optional<UnmovedCommit> unmoved = row ? UnmovedCommit::of(m_facts, *row) : std::nullopt;
    if (!unmoved)
        return false;
    const RunState& run = m_summary.run;
    const Time quietSince = run.lastStirred.value_or(m_facts.samples.front().from);
    if (m_now - std::max(quietSince, unmoved->arrivedAt) < m_summary.stallTime)
        return false;
    m_summary.catchUp = GroupSummary::Never;
    conclude(Verdict::Stopped, Severity::Warning, Reason::Stopped, row);
    nameCrashLoop();
    // Without members it may still be a job that commits seldom.
    const Duration waited = m_now - std::max(run.lastStirred.value_or(Time()), unmoved->arrivedAt);
    if (!run.hadMembers)
        doubtCommitInterval(
            *row, waited >= 3 * CommitInterval::LongestUsualGap ? waited : std::min(waited, m_now - quietSince),
            unmoved->proven);
    doubtTimestamps(unmoved->proven);
    return true;
}

bool VerdictRules::isBehind()
{
    if (!m_isOverThreshold || m_facts.policy.mayWaitForEver())
        return false;
    const PartitionRow* row = longestWaiting();
    const QList<CatchUpRate>& catchUpRates = m_summary.catchUpRates;
    if (std::ranges::any_of(catchUpRates, &CatchUpRate::loses)) {
        const auto losing = std::ranges::max_element(catchUpRates, {}, [row](const CatchUpRate& rate) {
            return std::pair(rate.loses(), rate.member == row->owner);
        });
        conclude(Verdict::FallingBehind, Severity::Warning, Reason::FallingBehind, row, {},
                 losing - catchUpRates.begin());
    } else if (!catchUpRates.isEmpty() && std::ranges::all_of(catchUpRates, &CatchUpRate::gains)) {
        conclude(Verdict::CatchingUp, Severity::Info, Reason::CatchingUp, row, m_summary.catchUp.value_or(0ms));
    } else {
        conclude(Verdict::Behind, Severity::Warning, Reason::Behind, row);
    }
    const auto turn = std::ranges::find_if(m_stalls, [](const Stall& stall) { return stall.waitsFor; });
    if (turn != m_stalls.end())
        m_summary.reasons.append({.kind = Reason::WaitsItsTurn, .row = *turn->row, .other = turn->waitsFor->key});
    nameCrashLoop();
    if (m_facts.samples.back().trough <= m_behindAfter * 2 / 3 && !m_summary.commitInterval.isLearnt
        && !m_summary.policy->stallAfter && lengthOf(m_summary.timeLag) < 3 * CommitInterval::LongestUsualGap)
        doubt(Reason::IntervalNotLearnt);
    return true;
}

bool VerdictRules::isAheadOfEnd(Verdict verdict)
{
    const PartitionRow* row = worst([](const PartitionRow& any) { return any.aheadBy(); });
    return row && conclude(verdict, Severity::Warning, Reason::AheadOfEnd, row);
}

bool VerdictRules::isPartial()
{
    if (const PartitionRow* row
        = worst([](const PartitionRow& any) { return any.fault != Fault::None && any.fault != Fault::Forgotten; }))
        return conclude(Verdict::Partial, Severity::Warning, Reason::PartlyUnreadable, row);
    if (m_isRunning && isAheadOfEnd(Verdict::Partial))
        return true;
    return !m_reading.error->isEmpty() && conclude(Verdict::Partial, Severity::Warning, Reason::MembersUnreadable);
}

/// Why it cannot be said yet that the group keeps up on this partition; empty if it can.
std::optional<Reason::Kind> VerdictRules::openQuestion(const PartitionRow& row) const
{
    const bool isFirstLook = m_facts.watchedFor() < FirstLook;
    const TimeLag lag = row.timeLag.value_or(TimeLag());
    if (row.flags.testFlag(RowFlag::Unowned) && !m_reading.isRebalancing()
        && (row.isWaiting() || hasUncommittedRecords(row)))
        return Reason::NoOwnerYet;
    if (row.owner != NoMember && hasUncommittedRecords(row) && (isFirstLook || receivingSince(row)))
        return Reason::NoCommitYet;
    // An offset that came while the group was watched has hardly waited, whatever it is.
    const auto past = lag.method == Wait::Marker && isFirstLook ? m_facts.pastOf(row) : std::nullopt;
    if (past && past->seenSince(row.end.value_or(0) - 1) <= m_facts.samples.back().watchedSince)
        return Reason::MayBeMarker;
    if (lag.method != Wait::AtLeast && lag.length <= m_behindAfter && (row.isHeldBack || !hasUncommittedRecords(row)))
        return {};
    if (const std::optional<OpenTransaction> open = OpenTransaction::of(m_facts, row)) {
        return open->usual && !open->isLongerThanUsual() ? std::nullopt : std::optional(Reason::OpenTransaction);
    }
    const std::optional<UnmovedCommit> unmoved = row.isWaiting() ? UnmovedCommit::of(m_facts, row) : std::nullopt;
    if (!unmoved)
        return {};
    if (lag.method == Wait::AtLeast || unmoved->wait.mayBeDeliverableLonger)
        return Reason::WaitNotKnown;
    // A slow committer is judged right after its commits, for as long as the next is not overdue.
    const Duration waited = unmoved->wait.deliverableFor(m_now);
    const bool keptUp = (unmoved->sawCommit || unmoved->isLogged || unmoved->wait.method == Wait::Watched)
        && waited <= m_behindAfter + m_summary.commitInterval.gap
        && (unmoved->sawCommit || unmoved->lagAtCommit() <= m_behindAfter);
    return waited <= m_behindAfter || keptUp ? std::nullopt : std::optional(Reason::AwaitsNextCommit);
}

bool VerdictRules::isChecking()
{
    if (m_facts.policy.mayWaitForEver())
        return false;
    if (!m_isRunning) {
        const std::optional<Time> lastStirred = m_summary.run.lastStirred;
        if (m_now - lastStirred.value_or(m_facts.samples.front().from) < m_summary.stallTime)
            return longestWaiting() && !lastStirred
                && conclude(Verdict::Checking, Severity::Neutral, Reason::MayCommitWithoutMembers);
        // It has been quiet for long enough to have stopped, so only the age of its records can tell.
        const PartitionRow* undated = worst([this](const PartitionRow& row) {
            const TimeLag lag = row.timeLag.value_or(TimeLag());
            return row.isWaiting() && lag.method == Wait::AtLeast && lag.length < m_summary.stallTime;
        });
        return undated && conclude(Verdict::Checking, Severity::Neutral, Reason::WaitNotKnown, undated);
    }
    for (const PartitionRow* row : std::as_const(m_rows)) {
        if (const std::optional<Reason::Kind> question = openQuestion(*row))
            return conclude(Verdict::Checking, Severity::Neutral, *question, row);
    }
    const bool awaitsSubscriptions = m_facts.log && m_facts.log->state == LogStatus::Loading;
    return awaitsSubscriptions && m_rows.size() < m_lag.rows.size()
        && conclude(Verdict::Checking, Severity::Neutral, Reason::AwaitsSubscriptions);
}

void VerdictRules::describeHealthy()
{
    const Verdict verdict = m_isRunning ? Verdict::Ok : Verdict::Idle;
    const auto isUnknownLag = [](const PartitionRow& row) {
        return row.fault == Fault::Forgotten || (row.owner != NoMember && hasUncommittedRecords(row));
    };
    const auto isUnreadOffset = [this](const PartitionRow& row) {
        const auto past = row.timeLag && row.timeLag->method == Wait::Marker ? m_facts.pastOf(row) : std::nullopt;
        return past && !m_reading.isEstimate && m_now - past->seenSince(row.end.value_or(0) - 1) > m_behindAfter / 3
            && past->usualTransaction().value_or(0ms) == 0ms;
    };
    const auto lacksShareLag
        = [this](const PartitionRow& row) { return m_lag.isQueue() && row.committed && row.end && !row.lag; };
    if (isAheadOfEnd(verdict))
        return;
    if (m_reading.isRebalancing())
        conclude(verdict, Severity::Info, Reason::Rebalancing);
    else if (!m_isRunning)
        conclude(verdict, Severity::Neutral, Reason::NotRunning);
    else if (const PartitionRow* uncounted = worst(lacksShareLag))
        conclude(verdict, Severity::Neutral, Reason::ShareLagNotGiven, uncounted);
    else if (!m_lag.total.lag)
        conclude(verdict, Severity::Neutral, Reason::NoCommits);
    else if (const PartitionRow* unknown = worst(isUnknownLag))
        conclude(verdict, Severity::Neutral,
                 unknown->fault == Fault::Forgotten ? Reason::LogEndForgotten : Reason::NoCommitAndNoWrites, unknown);
    else if (const PartitionRow* unread = worst(isUnreadOffset))
        conclude(verdict, Severity::Neutral, Reason::LastOffsetUnread, unread);
    else if (m_facts.policy.kind == GroupPolicy::Batch && m_isOverThreshold)
        conclude(verdict, Severity::Neutral, Reason::BatchRunning);
    else
        conclude(verdict, Severity::Healthy, Reason::Ok);
}
}
