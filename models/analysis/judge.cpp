#include "judge.h"

#include "chronicle.h"
#include "figures.h"
#include "lagtext.h"

#include <ranges>

namespace {
constexpr Duration DormantAfter = 12h;
constexpr Duration RecentlyActive = 1h;
// Brokers apply retention every five minutes.
constexpr Duration OvertakingWindow = 15min;

Duration lengthOf(const std::optional<TimeLag>& lag)
{
    return lag ? lag->length : 0ms;
}
}

Judge::Judge(GroupSummary& summary, const GroupRecord& record)
    : m_summary(summary)
    , m_record(record)
    , m_lag(summary.lag)
    , m_reading(*summary.lag.reading)
    , m_now(summary.seenAt)
    , m_behindAfter(record.policy.behindAfter.value_or(GroupPolicy::UsualBehindAfter))
{
    const QSet<QString> followed = followedTopics(record.past);
    for (const PartitionRow& row : m_lag.rows) {
        if (followed.isEmpty() || followed.contains(row.key.topic))
            m_rows.append(&row);
    }
    const auto active = std::ranges::find_if(record.samples | std::views::reverse, [](const Sample& sample) {
        return sample.hasMembers || sample.consumed > 0;
    });
    if (active.base() != record.samples.begin()) {
        m_hadMembers = active->hasMembers;
        m_lastActive = std::min(m_hadMembers ? active->until : active->from, m_now);
    }
    m_summary.commitsWithoutMembers = m_reading.members.isEmpty() && m_reading.membersKnown && commitsAlone();
    m_isRunning = !m_reading.members.isEmpty() || m_summary.commitsWithoutMembers
        || (!m_reading.membersKnown && m_lastActive && m_now - *m_lastActive < summary.stallTime);
}

void Judge::judge()
{
    measureTimeLag();
    m_isOverThreshold = isOverThreshold();
    measureCatchUp();
    if (!(isUnknown() || isLosingData() || isLooping() || isStalled() || isBlocked() || isNotCommitting() || isStopped()
          || isBehind() || isPartial()))
        judgeWell();
    weighAttention();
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

/// A single move without members is more likely an offset reset.
bool Judge::commitsAlone() const
{
    int moves = 0;
    for (const Sample& sample : m_record.samples | std::views::reverse) {
        if (sample.hasMembers
            || m_now - sample.from > m_summary.stallTime + (moves > 0 ? Rhythm::LongestUsualGap : 0ms))
            break;
        if (sample.consumed > 0 && ++moves == 2)
            return true;
    }
    return false;
}

const PartitionRow* Judge::worst(auto measure) const
{
    const auto found
        = std::ranges::max_element(m_rows, {}, [&measure](const PartitionRow* row) { return measure(*row); });
    return found != m_rows.end() && measure(**found) > decltype(measure(**found))() ? *found : nullptr;
}

const PartitionRow* Judge::longestWaiting() const
{
    return worst([](const PartitionRow& row) {
        return row.isWaiting() ? std::pair(lengthOf(row.timeLag), *row.lag) : std::pair(0ms, qint64(0));
    });
}

PartitionPast Judge::pastOf(const PartitionRow& row) const
{
    return {m_record.past, *m_record.past.back().reading->topic(row.key.topic), row.key.partition};
}

/// Since when the row's owner has held it, looking back no further than `earliest`.
Time Judge::ownedSince(const PartitionRow& row, Time earliest) const
{
    const QString& owner = m_lag.members[row.owner].member.id;
    Time since = m_now;
    const QList<Member>* checked = nullptr;
    for (const auto& entry : m_record.past | std::views::reverse) {
        const QList<Member>& members = entry.reading->members;
        if (!(checked && checked->isSharedWith(members)) && !entry.reading->hidesAssignments()) {
            const auto member = std::ranges::lower_bound(members, owner, std::less(), &Member::id);
            if (member == members.end() || member->id != owner
                || !std::binary_search(member->assigned.begin(), member->assigned.end(), row.key))
                break;
            checked = &members;
        }
        since = entry.from;
        if (since <= earliest)
            return earliest;
    }
    return since;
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
}

/// Time lag counts as it was right after each partition's commit. Once over the threshold, it must fall well below.
bool Judge::isOverThreshold() const
{
    if (!longestWaiting())
        return false;
    const Duration gap = m_summary.rhythm.gap;
    const Duration patience = m_record.policy.kind == GroupPolicy::Batch ? 0ms : m_summary.stallTime;
    for (const Sample& sample : m_record.samples | std::views::reverse) {
        const Duration level = std::max({sample.trough, sample.firstLook - gap,
                                         sample.timeLagAt(std::min(sample.until, m_now)).value_or(0ms) - patience});
        if (level > m_behindAfter || level < m_behindAfter * 2 / 3 || !sample.joined)
            return level > m_behindAfter;
    }
    return false;
}

void Judge::measureCatchUp()
{
    if (!m_isOverThreshold)
        return;
    QList<const PartitionRow*> behind = m_rows;
    behind.removeIf([this](const PartitionRow* row) { return lengthOf(row->timeLag) < m_behindAfter * 2 / 3; });
    m_summary.drains = drainsOf(behind, m_record.past, m_record.samples, m_now, m_summary.rhythm.gap);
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
    const PartitionRow* expired = worst([](const PartitionRow& row) { return row.expired(); });
    const PartitionRow* row = expired ? expired : m_isOverThreshold ? longestWaiting() : nullptr;
    if (!m_isRunning || !row)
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
        = RebalanceLoop::find(m_record.chronicle ? m_record.chronicle->rebalances() : QList<Rebalance>(),
                              m_record.samples, m_now);
    const QString window = Figures::span(RebalanceLoop::Window);
    return loop
        && say(Verdict::RebalanceLoop, Tone::Bad, tr("Rebalance loop"),
               loop->client.isEmpty()
                   ? tr("The group has been rebalancing for %1 of the last %2.").arg(Figures::span(loop->spent), window)
                   : tr("%1 has left and returned %2 times in %3.")
                         .arg(loop->client, QString::number(loop->returns), window));
}

bool Judge::isStalled()
{
    Duration longest {};
    const PartitionRow* found = nullptr;
    for (const PartitionRow* row : std::as_const(m_rows)) {
        if (row->owner == NoMember || lengthOf(row->timeLag) < m_summary.stallTime)
            continue;
        const PartitionPast past = pastOf(*row);
        const Time moved = past.firstSeen(past.commitIndex());
        const Time still = m_now - moved < m_summary.stallTime ? moved : std::max(moved, past.wait()->polledSince);
        const Duration unmoved = m_now - still < m_summary.stallTime ? 0ms : m_now - ownedSince(*row, still);
        if (unmoved < m_summary.stallTime)
            continue;
        m_summary.stalled.insert(row->key);
        if (!found || row->lag > found->lag)
            std::tie(found, longest) = std::pair(row, unmoved);
    }
    if (!found)
        return false;
    m_summary.catchUp = GroupSummary::Never;
    const QString where = m_summary.stalled.size() == 1 ? Figures::partition(found->key)
                                                        : Figures::partitions(m_summary.stalled.size());
    return say(Verdict::Stalled, Tone::Bad, tr("Stalled on %1").arg(where),
               tr("%1 has not moved from offset %2 for %3 while %4 holds it.")
                   .arg(Figures::partition(found->key), Figures::whole(found->committed.value_or(0)),
                        Figures::span(longest), m_lag.members[found->owner].label),
               found);
}

bool Judge::isBlocked()
{
    const auto heldFor = [this](const PartitionRow& row) {
        const bool waitsForIt = row.heldBack > 0 && row.lag >= row.heldBack;
        return waitsForIt ? m_now - pastOf(row).heldBackSince() : 0ms;
    };
    const PartitionRow* row = worst(heldFor);
    return row && heldFor(*row) >= m_summary.stallTime
        && say(Verdict::Blocked, Tone::Warning, tr("Blocked by a transaction"),
               tr("A producer's open transaction has held back %1 offsets for %2 on %3.")
                   .arg(Figures::whole(row->heldBack), Figures::span(heldFor(*row)), place(*row)),
               row);
}

bool Judge::isNotCommitting()
{
    const auto receivingFor = [this](const PartitionRow& row) {
        if (row.owner == NoMember || !row.flags.testFlag(RowFlag::NoCommit) || row.end <= row.start
            || !m_record.past.back().reading->topic(row.key.topic))
            return 0ms;
        const PartitionPast past = pastOf(row);
        return past.firstWriteAfter({}) ? m_now - past.firstWriteAfter(ownedSince(row, {})).value_or(m_now) : 0ms;
    };
    const PartitionRow* row = worst(receivingFor);
    return row && receivingFor(*row) >= m_summary.stallTime
        && say(Verdict::NotCommitting, Tone::Warning, tr("Not committing"),
               tr("%1 has received records for %2, and %3 has committed nothing on it.")
                   .arg(Figures::partition(row->key), Figures::span(receivingFor(*row)),
                        m_lag.members[row->owner].label),
               row);
}

bool Judge::isStopped()
{
    const PartitionRow* row = longestWaiting();
    if (m_isRunning || !row || m_record.policy.kind == GroupPolicy::Batch)
        return false;
    const Time resting = m_lastActive.value_or(m_record.samples.front().from);
    if (m_now - std::max(resting, pastOf(*row).wait()->polledSince) < m_summary.stallTime)
        return false;
    m_summary.catchUp = GroupSummary::Never;
    return say(Verdict::Stopped, Tone::Warning,
               m_lastActive ? tr("Stopped %1 ago").arg(Figures::span(m_now - resting)) : tr("Stopped"),
               tr("Nothing is reading, and %1 offsets are waiting, the oldest on %2.")
                   .arg(LagText::of(m_lag.total, m_reading), place(*row)),
               row);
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
        return say(Verdict::FallingBehind, Tone::Warning, tr("Falling behind"),
                   tr("%1; %2 reads %3 where %4 arrive.")
                       .arg(waited, reader, Figures::rate(losing->out), Figures::rate(losing->in)),
                   row);
    }
    if (!drains.isEmpty() && std::ranges::all_of(drains, &Drain::gains))
        return say(Verdict::CatchingUp, Tone::Info, tr("Catching up"),
                   tr("%1; at this rate the backlog is gone in %2.")
                       .arg(waited, Figures::span(m_summary.catchUp.value_or(0ms))),
                   row);
    return say(Verdict::Behind, Tone::Warning, tr("Behind"), tr("%1.").arg(waited), row);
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
    return !m_reading.error.isEmpty()
        && say(Verdict::Partial, Tone::Warning, tr("Members unknown"),
               tr("Its members cannot be read: %1").arg(m_reading.error));
}

void Judge::judgeWell()
{
    const Verdict verdict = m_isRunning ? Verdict::Ok : Verdict::Idle;
    if (const PartitionRow* row = worst([](const PartitionRow& any) { return any.aheadBy(); }))
        say(verdict, Tone::Warning, tr("Commit past the log end"),
            tr("The commit on %1 is %2 ahead of the log end, so a consumer would have to reset it.")
                .arg(Figures::partition(row->key), Figures::whole(row->aheadBy())));
    else if (m_reading.isRebalancing())
        say(verdict, Tone::Info, tr("Rebalancing"));
    else if (!m_isRunning)
        say(verdict, Tone::Muted,
            m_record.policy.kind == GroupPolicy::Batch ? tr("Between runs")
                : m_reading.membersKnown               ? tr("No members")
                                                       : tr("No new commits"));
    else if (!m_lag.total.lag)
        say(verdict, Tone::Muted, tr("No commits yet"));
    else
        say(verdict, Tone::Good, m_summary.commitsWithoutMembers ? tr("Committing without members") : tr("OK"));
}

void Judge::weighAttention()
{
    GroupSummary& summary = m_summary;
    const Duration waited = lengthOf(summary.timeLag);
    const bool restsOnGaps = summary.verdict == Verdict::Stalled || summary.verdict == Verdict::NotCommitting
        || summary.verdict == Verdict::Blocked || (summary.verdict == Verdict::Stopped && !m_hadMembers)
        || (summary.isBehind() && m_record.samples.back().trough <= m_behindAfter * 2 / 3);
    const Duration certainAfter = 3 * Rhythm::LongestUsualGap;
    const bool isLongWatched = summary.verdict != Verdict::Stalled && summary.verdict != Verdict::Stopped
        && m_now - m_record.samples.front().from > certainAfter && waited == 0ms;
    summary.isTentative = restsOnGaps && !summary.rhythm.isLearnt && !summary.policy.stallAfter && waited < certainAfter
        && !isLongWatched;
    if (summary.isTentative) {
        summary.evidence = tr("%1 How often it commits is still being learnt.").arg(summary.evidence);
        summary.tone = std::min(summary.tone, Tone::Warning);
    }

    // A group that retention has overtaken, or whose backlog is that old, stopped long before we began to watch.
    const Duration resting = m_now - m_lastActive.value_or(m_record.samples.front().from);
    const bool isLongGone = !longestWaiting() || std::max(resting, waited) >= DormantAfter
        || worst([](const PartitionRow& row) { return row.expired(); });
    const bool isReadable = summary.verdict != Verdict::Unknown && summary.verdict != Verdict::Partial;
    summary.isDormant = !m_isRunning && !(m_lastActive && resting < RecentlyActive) && isLongGone && isReadable
        && !worst([](const PartitionRow& row) { return row.aheadBy(); }) && summary.policy.kind != GroupPolicy::Batch;
    if (summary.isDormant || summary.policy.kind == GroupPolicy::Ignored)
        summary.tone = Tone::Muted;
    if (summary.isDormant)
        summary.headline = m_reading.membersKnown ? tr("No members") : tr("No new commits");
    summary.needsAttention = summary.tone >= Tone::Warning || (summary.tone == Tone::Info && summary.isBehind());
}
