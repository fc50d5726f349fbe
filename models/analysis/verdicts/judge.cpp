#include "judge.h"

#include "models/analysis/rebalances/rebalancehistory.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"
#include "opentransaction.h"

#include <ranges>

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

Judge::Judge(GroupSummary& summary, const GroupRecord& record)
    : m_summary(summary)
    , m_record(record)
    , m_lag(summary.lag)
    , m_reading(*summary.lag.reading)
    , m_now(summary.seenAt)
    , m_behindAfter(record.policy.behindAfter.value_or(GroupPolicy::UsualBehindAfter))
    , m_heldTopics(followedTopics(record.past))
    , m_isRunning(summary.run.isRunning)
{
    const auto isUnowned = [](const PartitionRow& row) { return row.flags.testFlag(RowFlag::Unowned); };
    if (record.rebalanceHistory && std::ranges::any_of(m_lag.rows, isUnowned))
        summary.memberStates = record.rebalanceHistory->memberStatesAt(m_now);
    for (const PartitionRow& row : m_lag.rows) {
        const bool isLikeLast = !m_rows.isEmpty() && m_rows.last()->key.topic == row.key.topic;
        if (isLikeLast || m_heldTopics.isEmpty() || isWanted(row))
            m_rows.append(&row);
    }
}

const PartitionRow* Judge::worst(auto measure) const
{
    const auto found
        = std::ranges::max_element(m_rows, {}, [&measure](const PartitionRow* row) { return measure(*row); });
    return found != m_rows.end() && measure(**found) > decltype(measure(**found))() ? *found : nullptr;
}

void Judge::judge()
{
    measureTimeLag();
    const bool mayCommitOneShort
        = m_isRunning && awaitsPast() && !worst([](const PartitionRow& row) { return row.isWaiting() && row.lag > 1; });
    if (!mayCommitOneShort) {
        m_stalls = findStalls(m_summary, m_record, m_rows);
        const auto waitsTooLong
            = [this](const Stall& stall) { return stall.waitsFor && lengthOf(stall.row->timeLag) > m_behindAfter; };
        m_isOverThreshold
            = isOverThreshold() || wasBehindAtLoggedCommit() || std::ranges::any_of(m_stalls, waitsTooLong);
    }
    measureCatchUp();
    if (!(isUnknown() || isLosingData() || isLooping() || isStalled() || isBlocked() || isNotCommitting()
          || isUnassigned() || isStopped() || isBehind() || isPartial() || isChecking()))
        judgeWell();
}

bool Judge::say(Verdict verdict, Tone tone, const QString& headline, const QString& evidence, const PartitionRow* row)
{
    m_summary.verdict = verdict;
    m_summary.tone = tone;
    m_summary.headline = headline;
    m_summary.evidence = evidence;
    if (row)
        m_summary.culprit = row->key;
    return true;
}

void Judge::explain(const QString& sentence)
{
    m_summary.evidence = tr("%1 %2", "two sentences").arg(m_summary.evidence, sentence);
}

/// Only the first doubt is named.
void Judge::doubt(const QString& reason)
{
    if (!std::exchange(m_summary.isTentative, true))
        explain(reason);
    m_summary.tone = std::min(m_summary.tone, Tone::Warning);
}

void Judge::doubtCommitInterval(const PartitionRow& row, Duration lasted, Duration proven)
{
    if (m_summary.rhythm.isLearnt || m_summary.policy.stallAfter || lasted >= 3 * Rhythm::LongestUsualGap)
        return;
    doubt(tr("How often it commits is still being learnt."));
    // A group that was seen to commit after so long has had its warning.
    const Duration patience
        = WarnOfDoubtAfter + (m_summary.rhythm.gap >= WarnOfDoubtAfter ? Rhythm::LongestUsualGap : 0ms);
    if (lasted >= patience && proven >= m_summary.stallTime) {
        m_summary.warning = tr("No commit for %1 on %2, though records are waiting. How often the group usually "
                               "commits is not known yet.")
                                .arg(Figures::span(lasted), place(row));
    }
}

void Judge::doubtTimestamps(Duration proven)
{
    if (proven < m_summary.stallTime)
        doubt(tr("So far this goes by the producer's timestamps."));
}

/// Names the partition that one owner after another gets nowhere on.
void Judge::nameCrashLoop()
{
    const PartitionRow* found = nullptr;
    int most = 0;
    for (const PartitionRow* row : std::as_const(m_rows)) {
        const std::optional<Rest> rest = row->isWaiting() ? Rest::of(m_record, *row) : std::nullopt;
        if (!rest && !hasUncommittedRecords(*row))
            continue;
        const Time since = rest ? rest->since() : m_now - RebalanceLoop::Window;
        const Ownership ownership = Ownership::of(m_record, row->key, since, m_summary.stallTime);
        // A partition without a commit may only be one that is read from its end.
        const int weight = rest ? 2 * ownership.changes + 1000 : ownership.changes;
        const bool isLoop = m_summary.loop ? ownership.changes >= 2 : rest && ownership.restarts >= 2;
        if (isLoop && (weight > most || (weight == most && found && row->lag > found->lag)))
            std::tie(found, most) = std::pair(row, weight);
    }
    if (!found)
        return;
    m_summary.culprit = found->key;
    m_summary.catchUp = GroupSummary::Never;
    const QString partition = Figures::partition(found->key);
    explain(found->committed ? tr("No owner gets past offset %1 of %2, so look at the records from there on.")
                                   .arg(Figures::whole(*found->committed), partition)
                             : tr("No owner gets as far as a commit on %1.").arg(partition));
}

/// Habits are learnt from the rebuilt past, which is worth a few seconds' wait.
bool Judge::awaitsPast() const
{
    return m_record.log && m_record.log->isBusy() && m_record.watchedFor() < FirstLook - 2s;
}

bool Judge::isWanted(const PartitionRow& row) const
{
    return m_heldTopics.contains(row.key.topic) || subscribesTo(m_summary.memberStates, row.key.topic).value_or(false);
}

const PartitionRow* Judge::longestWaiting() const
{
    return worst([](const PartitionRow& row) {
        return row.isWaiting() ? std::pair(lengthOf(row.timeLag), *row.lag) : std::pair(0ms, qint64(0));
    });
}

QString Judge::place(const PartitionRow& row) const
{
    const QString partition = Figures::partition(row.key);
    return row.owner == NoMember ? partition : tr("%1, held by %2").arg(partition, m_lag.members[row.owner].label);
}

void Judge::measureTimeLag()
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
    m_summary.polledLag = std::min(lengthOf(m_summary.timeLag), m_record.watchedFor());
}

/// Time lag counts as it was right after each partition's commit. Once over the threshold, it must fall well below.
bool Judge::isOverThreshold() const
{
    if (!longestWaiting())
        return false;
    const Duration gap = m_summary.rhythm.gap;
    const bool isBatch = m_record.policy.kind == GroupPolicy::Batch;
    const bool knowsGap = m_isRunning && (m_summary.rhythm.isLearnt || m_record.policy.stallAfter);
    const Duration patience = isBatch ? 0ms : m_summary.stallTime;
    for (const Sample& sample : m_record.samples | std::views::reverse) {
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
bool Judge::wasBehindAtLoggedCommit() const
{
    return m_isRunning && m_record.log && std::ranges::any_of(m_rows, [this](const PartitionRow* row) {
               if (lengthOf(row->timeLag) <= m_behindAfter)
                   return false;
               const std::optional<Rest> rest = Rest::of(m_record, *row);
               return rest && rest->isLogged && rest->lagAtCommit() > m_behindAfter
                   && m_now - rest->committedAt < m_summary.stallTime;
           });
}

void Judge::measureCatchUp()
{
    if (!m_isOverThreshold)
        return;
    QList<const PartitionRow*> behind = m_rows;
    behind.removeIf([this](const PartitionRow* row) {
        return !row->isWaiting() || lengthOf(row->timeLag) < m_behindAfter * 2 / 3;
    });
    m_summary.drains = drainsOf(behind, m_record.past, m_record.samples, m_now, m_summary.rhythm.gap);
    if (std::ranges::any_of(m_summary.drains, &Drain::loses)) {
        m_summary.longDrains = drainsOf(behind, m_record.past, m_record.samples, m_now,
                                        std::max<Duration>(m_summary.rhythm.gap, Drain::SteadySpan));
    }
    for (const Drain& drain : std::as_const(m_summary.drains))
        m_summary.catchUp
            = std::max(m_summary.catchUp.value_or(0ms),
                       drain.gains() ? fromSeconds(double(drain.lag) / (drain.out - drain.in)) : GroupSummary::Never);
}

bool Judge::isUnknown()
{
    const bool isAllUnavailable = m_lag.total.unavailable == m_lag.total.rows;
    if (m_reading.isEstimate && isAllUnavailable)
        return say(Verdict::Unknown, Tone::Muted, tr("Lag not known"));
    if (m_reading.commitsFault != Fault::None)
        return say(Verdict::Unknown, Tone::Bad, tr("Unreadable"),
                   tr("Its commits cannot be read: %1").arg(m_reading.error));
    if (m_lag.total.rows > 0 && isAllUnavailable)
        return say(Verdict::Unknown, Tone::Bad, tr("Unreadable"),
                   tr("None of its partitions can be read: %1.").arg(faultText(m_lag.rows.first().fault)));
    return m_reading.type == GroupType::Other && !m_lag.total.lag && m_reading.error.isEmpty()
        && say(Verdict::Unknown, Tone::Muted, tr("Not a consumer group"),
               tr("This is a share, streams or Connect group. It keeps no offsets that Groupscope can read."));
}

bool Judge::isLosingData()
{
    const PartitionRow* expired
        = worst([](const PartitionRow& row) { return row.hasLostRecords() ? row.expired() : 0; });
    const PartitionRow* row = expired ? expired : m_isOverThreshold ? longestWaiting() : nullptr;
    if (!m_isRunning || !row)
        return false;
    // Between two commits of a slow committer, records may be read and then deleted.
    const std::optional<Rest> rest = Rest::of(m_record, *row);
    const bool isCommitDue
        = !rest || !m_summary.rhythm.isLearnt || m_now - rest->committedAt > 2 * m_summary.rhythm.gap;
    if (!m_isOverThreshold && !isCommitDue)
        return false;
    int times = 0;
    for (const Sample& sample : m_record.samples | std::views::reverse) {
        times += sample.isOvertaken;
        if (m_now - sample.from > OvertakingWindow)
            break;
    }
    return times >= 2
        && say(Verdict::LosingData, Tone::Bad, tr("Losing data"),
               expired ? tr("Retention keeps passing the commit: %1 offsets went unread on %2.")
                             .arg(Figures::whole(row->expired()), place(*row))
                       : tr("Retention has passed a commit %1 times lately, and the group is still behind on %2.")
                             .arg(times)
                             .arg(place(*row)),
               row);
}

bool Judge::isLooping()
{
    const std::optional<RebalanceLoop>& loop = m_summary.loop
        = RebalanceLoop::find(m_record.rebalanceHistory ? m_record.rebalanceHistory->rebalances() : QList<Rebalance>(),
                              m_record.samples, m_now);
    if (!loop)
        return false;
    const QString window = Figures::span(RebalanceLoop::Window);
    say(Verdict::RebalanceLoop, Tone::Bad, tr("Rebalance loop"),
        loop->client.isEmpty()
            ? tr("The group has been rebalancing for %1 of the last %2.").arg(Figures::span(loop->spent), window)
            : tr("%1 has left and returned %2 times in %3.").arg(loop->client, QString::number(loop->returns), window));
    nameCrashLoop();
    return true;
}

bool Judge::isStalled()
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
    const QString partition = Figures::partition(row.key);
    const QString offset = Figures::whole(row.committed.value_or(0));
    const bool hasOneOwner = row.owner != NoMember && found->ownership.changes <= 1;
    m_summary.catchUp = GroupSummary::Never;
    say(Verdict::Stalled, Tone::Bad,
        tr("Stalled on %1")
            .arg(m_summary.stalled.size() == 1 ? partition : Figures::partitions(m_summary.stalled.size())),
        hasOneOwner ? tr("%1 has not moved from offset %2 for %3 while %4 holds it.")
                          .arg(partition, offset, Figures::span(lasted), m_lag.members[row.owner].label)
                    : tr("%1 has not moved from offset %2 for %3.")
                          .arg(place(row), offset, Figures::span(m_now - found->rest.since())),
        &row);
    if (found->ownership.changes > 1) {
        explain(tr("Its owner has restarted or changed %1 times since, so look at the records from there on.")
                    .arg(found->ownership.changes));
    }
    // Restarting that often is no slow committer's habit.
    if (!found->ownership.isCrashLoop())
        doubtCommitInterval(row, lasted, found->rest.proven);
    if (row.lag == 1 && m_record.samples.back().shortCommits > 0 && !found->ownership.isCrashLoop()) {
        doubt(tr("It may only commit the offset that it has handled, instead of the next."));
        if (found->rest.proven >= WarnOfDoubtAfter)
            m_summary.warning = m_summary.evidence;
    }
    doubtTimestamps(found->rest.proven);
    return true;
}

bool Judge::isBlocked()
{
    const auto blockedFor = [this](const PartitionRow& row) {
        const auto open = row.heldBack > 0 ? OpenTransaction::of(m_record, row) : std::nullopt;
        return open && open->age.length >= m_summary.stallTime && open->isLongerThanUsual()
                && (open->usual || !awaitsPast())
            ? open->age.length
            : 0ms;
    };
    const PartitionRow* row = m_isRunning ? worst(blockedFor) : nullptr;
    const std::optional<OpenTransaction> open = row ? OpenTransaction::of(m_record, *row) : std::nullopt;
    if (!open)
        return false;
    say(Verdict::Blocked, Tone::Warning, tr("Blocked by a transaction"),
        tr("A producer's open transaction has held back %1 offsets for %2 on %3.")
            .arg(Figures::whole(row->heldBack), LagText::of(open->age), place(*row)),
        row);
    if (!open->usual && !m_summary.policy.stallAfter && open->age.length < 3 * Rhythm::LongestUsualGap) {
        doubt(tr("How long its transactions usually last is not known yet."));
        if (open->age.length >= WarnOfDoubtAfter && open->proven >= m_summary.stallTime)
            m_summary.warning = m_summary.evidence;
    }
    doubtTimestamps(open->proven);
    return true;
}

/// Since when an owner has had records on a partition that has no commit. Those from before it came may be none of its
/// business, if it began at the log end.
std::optional<Time> Judge::receivingSince(const PartitionRow& row) const
{
    const auto past = row.owner != NoMember && hasUncommittedRecords(row) ? m_record.pastOf(row) : std::nullopt;
    const std::optional<Wait> oldest = past ? past->waitOfOldest() : std::nullopt;
    if (!past || !oldest || oldest->isHeldBack())
        return {};
    const Ownership ownership = Ownership::of(m_record, row.key, Time(), m_summary.stallTime);
    const Time owned = ownership.firstSince;
    std::optional<Time> since = past->firstWriteAfter(owned);
    // Records that were coming as the watching began have most likely been coming all along.
    const bool wasFlowing = since && *since - m_record.samples.back().watchedSince <= FirstLook
        && m_now - *since >= timeToCommit(m_summary);
    if (oldest->deliverableSince > owned && oldest->method != Wait::AtLeast)
        since = oldest->method == Wait::Watched ? oldest->polledSince : oldest->deliverableSince;
    else if (wasFlowing
             || Ownership::of(m_record, row.key, m_now - RebalanceLoop::Window, m_summary.stallTime).isCrashLoop())
        since = std::min(since.value_or(m_now), std::max(owned, oldest->deliverableSince));
    return since ? std::optional(Ownership::of(m_record, row.key, *since, m_summary.stallTime).since) : since;
}

bool Judge::isNotCommitting()
{
    const auto receivingFor = [this](const PartitionRow& row) { return m_now - receivingSince(row).value_or(m_now); };
    const PartitionRow* row = worst(receivingFor);
    if (!row || receivingFor(*row) < m_summary.stallTime)
        return false;
    say(Verdict::NotCommitting, Tone::Warning, tr("Not committing"),
        tr("%1 has received records for %2, and %3 has committed nothing on it.")
            .arg(Figures::partition(row->key), Figures::span(receivingFor(*row)), m_lag.members[row->owner].label),
        row);
    const Ownership ownership = Ownership::of(m_record, row->key, m_now - receivingFor(*row), m_summary.stallTime);
    if (ownership.isCrashLoop())
        explain(tr("Its owner has restarted or changed %1 times since.").arg(ownership.changes));
    else
        doubtCommitInterval(*row, receivingFor(*row), m_record.watchedFor());
    doubtTimestamps(m_record.watchedFor());
    return true;
}

bool Judge::isUnassigned()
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
        const std::optional<PartitionPast> past = isUnowned ? m_record.pastOf(*row) : std::nullopt;
        if (!past)
            continue;
        const auto wait = row->committed ? past->wait(m_summary.commitsOneShort) : past->waitOfOldest();
        if (!wait || !wait->isWaiting() || wait->isHeldBack())
            continue;
        const Vacancy vacancy = Vacancy::of(m_record, row->key);
        const Duration lasted = m_now - std::max(vacancy.since, wait->deliverableSince);
        if (lasted < m_summary.stallTime)
            continue;
        ++count;
        const bool isNew = !vacancy.wasEverOwned && !row->committed && m_heldTopics.contains(row->key.topic);
        if (!found.row || std::pair(!isNew, lasted) > std::pair(!found.isNew, found.lasted))
            found = {row, lasted, m_record.sincePoll(std::max(vacancy.since, wait->polledSince)), isNew};
    }
    if (!found.row)
        return false;
    const PartitionRow& row = *found.row;
    const QString partition = Figures::partition(row.key);
    m_summary.catchUp = GroupSummary::Never;
    say(Verdict::Unassigned, Tone::Bad, tr("Nobody reads %1").arg(count == 1 ? partition : Figures::partitions(count)),
        tr("%1 has had no owner for %2, and %3 offsets are waiting there.")
            .arg(partition, Figures::span(found.lasted),
                 Figures::whole(row.lag.value_or(row.end.value_or(0) - row.start.value_or(0)))),
        &row);
    if (!m_heldTopics.contains(row.key.topic))
        explain(tr("A member subscribes to the topic, but the assignment leaves it out."));
    // Old timestamps must not make a new partition old.
    if (found.isNew && (found.lasted < NewPartitionPatience || found.proven < NewPartitionPatience))
        doubt(tr("It may be new, and clients look for new partitions only every 5 minutes (metadata.max.age.ms)."));
    doubtTimestamps(found.proven);
    return true;
}

bool Judge::isStopped()
{
    const PartitionRow* row = m_isRunning || m_record.policy.kind == GroupPolicy::Batch ? nullptr : longestWaiting();
    const std::optional<Rest> rest = row ? Rest::of(m_record, *row) : std::nullopt;
    if (!rest)
        return false;
    const RunState& run = m_summary.run;
    const Time quietSince = run.lastStirred.value_or(m_record.samples.front().from);
    if (m_now - std::max(quietSince, rest->arrivedAt) < m_summary.stallTime)
        return false;
    m_summary.catchUp = GroupSummary::Never;
    say(Verdict::Stopped, Tone::Warning,
        run.lastRan ? tr("Stopped %1 ago").arg(Figures::span(m_now - *run.lastRan)) : tr("Stopped"),
        (m_reading.membersKnown
             ? tr("It has no members and no new commits, and %1 offsets are waiting, the oldest on %2.")
             : tr("It has no new commits, and %1 offsets are waiting, the oldest on %2."))
            .arg(LagText::of(m_lag.total, m_reading), place(*row)),
        row);
    nameCrashLoop();
    // Without members it may still be a job that commits seldom.
    const Duration waited = m_now - std::max(run.lastStirred.value_or(Time()), rest->arrivedAt);
    if (!run.hadMembers)
        doubtCommitInterval(*row, waited >= 3 * Rhythm::LongestUsualGap ? waited : std::min(waited, m_now - quietSince),
                            rest->proven);
    doubtTimestamps(rest->proven);
    return true;
}

bool Judge::isBehind()
{
    if (!m_isOverThreshold || (m_record.policy.kind == GroupPolicy::Batch && !m_record.policy.behindAfter))
        return false;
    const PartitionRow* row = longestWaiting();
    const QString waited = tr("The oldest record has waited %1, on %2").arg(LagText::of(row->timeLag), place(*row));
    const QList<Drain>& drains = m_summary.drains;
    if (std::ranges::any_of(drains, &Drain::loses)) {
        const auto losing = std::ranges::max_element(
            drains, {}, [row](const Drain& drain) { return std::pair(drain.loses(), drain.member == row->owner); });
        const QString reader = losing->member == NoMember ? tr("the group") : m_lag.members[losing->member].label;
        say(Verdict::FallingBehind, Tone::Warning, tr("Falling behind"),
            tr("%1; %2 reads %3 where %4 arrive.")
                .arg(waited, reader, Figures::rate(losing->out), Figures::rate(losing->in)),
            row);
    } else if (!drains.isEmpty() && std::ranges::all_of(drains, &Drain::gains)) {
        say(Verdict::CatchingUp, Tone::Info, tr("Catching up"),
            tr("%1; at this rate the backlog is gone in %2.")
                .arg(waited, Figures::span(m_summary.catchUp.value_or(0ms))),
            row);
    } else {
        say(Verdict::Behind, Tone::Warning, tr("Behind"), tr("%1.").arg(waited), row);
    }
    const auto turn = std::ranges::find_if(m_stalls, [](const Stall& stall) { return stall.waitsFor; });
    if (turn != m_stalls.end()) {
        explain(tr("%1 is working through %2, and %3 waits its turn.")
                    .arg(m_lag.members[turn->row->owner].label, Figures::partition(turn->waitsFor->key),
                         Figures::partition(turn->row->key)));
    }
    nameCrashLoop();
    if (m_record.samples.back().trough <= m_behindAfter * 2 / 3 && !m_summary.rhythm.isLearnt
        && !m_summary.policy.stallAfter && lengthOf(m_summary.timeLag) < 3 * Rhythm::LongestUsualGap)
        doubt(tr("How often it commits is still being learnt."));
    return true;
}

bool Judge::isAheadOfEnd(Verdict verdict)
{
    const PartitionRow* row = worst([](const PartitionRow& any) { return any.aheadBy(); });
    return row
        && say(verdict, Tone::Warning, tr("Commit past the log end"),
               tr("The commit on %1 is %2 ahead of the log end, so a consumer would have to reset it.")
                   .arg(Figures::partition(row->key), Figures::whole(row->aheadBy())));
}

bool Judge::isPartial()
{
    if (const PartitionRow* row
        = worst([](const PartitionRow& any) { return any.fault != Fault::None && any.fault != Fault::Forgotten; })) {
        return say(Verdict::Partial, Tone::Warning, tr("Partly unreadable"),
                   tr("%1 cannot be read, among them %2: %3.")
                       .arg(Figures::partitions(m_lag.total.unavailable), Figures::partition(row->key),
                            faultText(row->fault)));
    }
    if (m_isRunning && isAheadOfEnd(Verdict::Partial))
        return true;
    return !m_reading.error.isEmpty()
        && say(Verdict::Partial, Tone::Warning, tr("Members unknown"),
               tr("Its members cannot be read: %1").arg(m_reading.error));
}

/// Why it cannot be said yet that the group keeps up on this partition; empty if it can.
QString Judge::openQuestion(const PartitionRow& row) const
{
    const bool isFirstLook = m_record.watchedFor() < FirstLook;
    const TimeLag lag = row.timeLag.value_or(TimeLag());
    if (row.flags.testFlag(RowFlag::Unowned) && !m_reading.isRebalancing()
        && (row.isWaiting() || hasUncommittedRecords(row)))
        return tr("%1 has records waiting, and no owner yet.").arg(place(row));
    if (row.owner != NoMember && hasUncommittedRecords(row) && (isFirstLook || receivingSince(row)))
        return tr("There are records and no commit yet on %1.").arg(place(row));
    if (lag.method == Wait::Marker && isFirstLook)
        return tr("One offset is left on %1, which may be a transaction's marker.").arg(place(row));
    if (lag.method != Wait::AtLeast && lag.length <= m_behindAfter && (row.isHeldBack || !hasUncommittedRecords(row)))
        return {};
    if (const std::optional<OpenTransaction> open = OpenTransaction::of(m_record, row)) {
        return open->usual && !open->isLongerThanUsual()
            ? QString()
            : tr("Records are waiting behind an open transaction on %1.").arg(place(row));
    }
    const std::optional<Rest> rest = row.isWaiting() ? Rest::of(m_record, row) : std::nullopt;
    if (!rest)
        return {};
    if (lag.method == Wait::AtLeast || rest->wait.mayBeDeliverableLonger)
        return tr("Records are waiting on %1, and it is not known yet since when.").arg(place(row));
    // A slow committer is judged right after its commits, for as long as the next is not overdue.
    const Duration waited = rest->wait.deliverableFor(m_now);
    const bool keptUp = (rest->sawCommit || rest->isLogged || rest->wait.method == Wait::Watched)
        && waited <= m_behindAfter + m_summary.rhythm.gap && (rest->sawCommit || rest->lagAtCommit() <= m_behindAfter);
    return waited <= m_behindAfter || keptUp
        ? QString()
        : tr("The oldest record has waited %1, on %2. The next commit will show whether the group keeps up.")
              .arg(LagText::of(row.timeLag), place(row));
}

bool Judge::isChecking()
{
    const auto check = [this](const QString& question) {
        return !question.isEmpty() && say(Verdict::Checking, Tone::Muted, tr("Checking"), question);
    };
    // A batch job is meant to have a backlog.
    if (m_record.policy.kind == GroupPolicy::Batch && !m_record.policy.behindAfter)
        return false;
    if (!m_isRunning) {
        return longestWaiting() && !m_summary.run.lastStirred
            && m_now - m_record.samples.front().from < m_summary.stallTime
            && check(tr("Records are waiting, and it is not known yet whether anything commits for the group."));
    }
    if (std::ranges::any_of(m_rows, [&](const PartitionRow* row) { return check(openQuestion(*row)); }))
        return true;
    const bool awaitsSubscriptions = m_record.log && m_record.log->state == LogStatus::Loading;
    return awaitsSubscriptions && m_rows.size() < m_lag.rows.size()
        && check(tr("No member holds one of its topics, and what they subscribe to is still being read."));
}

void Judge::judgeWell()
{
    const Verdict verdict = m_isRunning ? Verdict::Ok : Verdict::Idle;
    const auto isUnknownLag = [](const PartitionRow& row) {
        return row.fault == Fault::Forgotten || (row.owner != NoMember && hasUncommittedRecords(row));
    };
    const auto isUnreadOffset = [this](const PartitionRow& row) {
        const auto past = row.timeLag && row.timeLag->method == Wait::Marker ? m_record.pastOf(row) : std::nullopt;
        return past && !m_reading.isEstimate && m_now - past->seenSince(row.end.value_or(0) - 1) > m_behindAfter / 3
            && past->usualTransaction().value_or(0ms) == 0ms;
    };
    if (isAheadOfEnd(verdict))
        return;
    if (m_reading.isRebalancing())
        say(verdict, Tone::Info, tr("Rebalancing"));
    else if (!m_isRunning)
        say(verdict, Tone::Muted,
            m_record.policy.kind == GroupPolicy::Batch ? tr("Between runs")
                : m_reading.membersKnown               ? tr("No members")
                                                       : tr("No new commits"));
    else if (!m_lag.total.lag)
        say(verdict, Tone::Muted, tr("No commits yet"));
    else if (const PartitionRow* unknown = worst(isUnknownLag))
        say(verdict, Tone::Muted, tr("Lag partly unknown"),
            unknown->fault == Fault::Forgotten
                ? tr("Where the log of %1 ended at this time is no longer known.").arg(Figures::partition(unknown->key))
                : tr("%1 has records and no commit, and none has been written to it while it was watched.")
                      .arg(Figures::partition(unknown->key)));
    else if (const PartitionRow* unread = worst(isUnreadOffset))
        say(verdict, Tone::Muted, tr("One offset left"),
            tr("The last offset of %1 has not been read. It is taken for a transaction's marker.")
                .arg(Figures::partition(unread->key)));
    else if (m_record.policy.kind == GroupPolicy::Batch && m_isOverThreshold)
        say(verdict, Tone::Muted, tr("Running"));
    else
        say(verdict, Tone::Good, m_summary.commitsWithoutMembers ? tr("Committing without members") : tr("OK"));
}
