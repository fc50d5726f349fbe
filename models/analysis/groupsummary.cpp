#include "groupsummary.h"

#include "figures.h"
#include "lagtext.h"

#include <QCoreApplication>

#include <ranges>

namespace {
constexpr Duration StallTime = 60s;
constexpr Duration BehindAfter = 30s;
constexpr Duration RunningAfterCommit = 15min;
constexpr Duration DormantAfter = 12h;
constexpr Duration RecentlyActive = 1h;
constexpr Duration SparklineSpan = 15min;
constexpr int SparklinePoints = 45;
// Below these, lag is what lies between two commits. The larger holds until rates are known.
constexpr qint64 SmallLag = 100;
constexpr qint64 LargeLag = 1000;

/// A transaction's marker takes an offset that no consumer commits past.
bool hasBacklog(Count lag)
{
    return lag > 1;
}

QList<float> sparklineOf(Samples samples, Time end)
{
    const Time start = std::max(end - SparklineSpan, std::min(samples.front().from, end - 45s));
    const auto slot = [&](Time time) {
        return qsizetype(std::clamp<qint64>((time - start) * SparklinePoints / (end - start), 0, SparklinePoints - 1));
    };
    QList<float> peaks(SparklinePoints, -1);
    qsizetype nextSlot = -1; // Where the following sample begins, if no gap lies between.
    for (const Sample& sample : samples | std::views::reverse) {
        const qsizetype last = std::max(slot(sample.until), nextSlot - 1);
        for (qsizetype i = slot(sample.from); i <= last && sample.lag; ++i)
            peaks[i] = std::max(peaks[i], float(*sample.lag));
        nextSlot = sample.joined ? slot(sample.from) : -1;
        if (sample.from < start)
            break;
    }
    return peaks;
}

/// Weighs the evidence for one group, and words the first concern that applies.
class Judge
{
    Q_DECLARE_TR_FUNCTIONS(Judge)

public:
    Judge(GroupSummary& summary, GroupPast past, Samples samples)
        : m_summary(summary)
        , m_lag(summary.lag)
        , m_reading(*summary.lag.reading)
        , m_past(past)
        , m_samples(samples)
        , m_now(summary.seenAt)
        , m_patience(std::max(StallTime, 3 * summary.rates.commitGap.value_or(0ms)))
    {
        const auto active = std::ranges::find_if(samples | std::views::reverse,
                                                 [](const Sample& s) { return s.hasMembers || s.consumed > 0; });
        if (active.base() != samples.begin())
            m_lastActive = std::min(active->hasMembers ? active->until : active->from, m_now);
        m_summary.commitsWithoutMembers = m_reading.members.isEmpty() && m_reading.membersKnown && commitsAlone();
    }

    void judge()
    {
        const bool isRunning = !m_reading.members.isEmpty() || m_summary.commitsWithoutMembers
            || (!m_reading.membersKnown && m_lastActive && m_now - *m_lastActive < RunningAfterCommit);
        if (m_reading.isEstimate && m_lag.total.unavailable == m_lag.total.rows) {
            say(Concern::NotVisible, tr("Lag not known"));
            return;
        }
        if (isUnreadable() || (isRunning && (isLosingData() || isStuck() || isHeldBack() || isBehind())) || isAhead()
            || isPartial())
            return;
        if (m_reading.isRebalancing())
            say(Concern::Rebalancing, tr("Rebalancing"));
        else if (m_reading.type == GroupType::Other && !m_lag.total.lag)
            say(Concern::NotVisible, tr("Not a consumer group"),
                tr("This is a share, streams or Connect group. It keeps no offsets that Groupscope can read."));
        else if (isRunning && !m_lag.total.lag)
            say(Concern::NoCommits, tr("No commits yet"));
        else if (isRunning)
            say(Concern::Fine, m_summary.commitsWithoutMembers ? tr("Committing without members") : tr("OK"));
        else
            judgeResting();
    }

private:
    bool say(Concern concern, const QString& headline, const QString& evidence = {})
    {
        m_summary.concern = concern;
        m_summary.headline = headline;
        m_summary.evidence = evidence;
        return true;
    }

    /// A single move without members is more likely an offset reset.
    bool commitsAlone() const
    {
        int moves = 0;
        for (const Sample& sample : m_samples | std::views::reverse) {
            if (sample.hasMembers
                || m_now - sample.from > (moves == 0 ? std::max(m_patience, 5 * StallTime) : RunningAfterCommit))
                break;
            if (sample.consumed > 0 && ++moves == 2)
                return true;
        }
        return false;
    }

    /// While a group has members, a topic that none of them holds is not its problem.
    bool counts(const PartitionRow& row) const
    {
        if (m_reading.members.isEmpty() || !m_lag.ownersKnown)
            return true;
        return std::ranges::lower_bound(m_lag.topics, row.key.topic, std::less(), &TopicTotal::name)->isHeld;
    }

    const PartitionRow* worst(auto measure) const
    {
        const PartitionRow* found = nullptr;
        for (const PartitionRow& row : m_lag.rows) {
            if (measure(row) > (found ? measure(*found) : 0) && counts(row))
                found = &row;
        }
        return found;
    }

    QString place(const PartitionRow& row) const
    {
        const QString partition = Figures::partition(row.key);
        return row.owner == NoMember ? partition : tr("%1, held by %2").arg(partition, m_lag.members[row.owner].label);
    }

    bool isUnreadable()
    {
        if (m_reading.commitsFault != Fault::None)
            return say(Concern::Unreadable, tr("Unreadable"),
                       tr("Its commits cannot be read: %1").arg(m_reading.error));
        return m_lag.total.rows > 0 && m_lag.total.unavailable == m_lag.total.rows
            && say(Concern::Unreadable, tr("Unreadable"),
                   tr("None of its partitions can be read: %1.").arg(faultText(m_lag.rows.first().fault)));
    }

    bool isLosingData()
    {
        const PartitionRow* row = worst([](const PartitionRow& r) { return r.expired(); });
        return row
            && say(Concern::LosingData, tr("Records expired unread"),
                   tr("Retention removed %1 offsets before they were read, on %2.")
                       .arg(Figures::whole(row->expired()), place(*row)));
    }

    /// Since when the partition has had this commit, this owner and a backlog.
    Time unmovedSince(const PartitionRow& row) const
    {
        const QString& owner = m_lag.members[row.owner].member.id;
        Time since = m_now;
        const QList<Member>* checked = nullptr;
        for (const auto& entry : m_past | std::views::reverse) {
            const GroupTopic* topic = entry.reading->topic(row.key.topic);
            const Commit commit = topic ? topic->commits.value(row.key.partition) : Commit();
            if (!topic || commit.offset != row.committed
                || !hasBacklog(lagOf(topic->log->log(row.key.partition), commit)))
                break;
            const QList<Member>& members = entry.reading->members;
            if (!(checked && checked->isSharedWith(members)) && !entry.reading->hidesAssignments()) {
                const auto member = std::ranges::lower_bound(members, owner, std::less(), &Member::id);
                if (member == members.end() || member->id != owner
                    || !std::binary_search(member->assigned.begin(), member->assigned.end(), row.key))
                    break;
                checked = &members;
            }
            since = entry.from;
        }
        return since;
    }

    bool isStuck()
    {
        Duration longest {};
        const PartitionRow* found = nullptr;
        for (const PartitionRow& row : m_lag.rows) {
            if (row.owner == NoMember || !hasBacklog(row.lag.value_or(0) - row.heldBack))
                continue;
            const Duration unmoved = m_now - unmovedSince(row);
            if (unmoved < m_patience)
                continue;
            m_summary.stuck.insert(row.key);
            if (!found || row.lag > found->lag) {
                found = &row;
                longest = unmoved;
            }
        }
        if (!found)
            return false;
        const QString where = m_summary.stuck.size() == 1 ? Figures::partition(found->key)
                                                          : Figures::partitions(m_summary.stuck.size());
        return say(Concern::Stuck, tr("Stuck on %1").arg(where),
                   tr("%1 has not moved from offset %2 for %3 while %4 holds it.")
                       .arg(Figures::partition(found->key), Figures::whole(found->committed.value_or(0)),
                            Figures::span(longest), m_lag.members[found->owner].label));
    }

    bool isHeldBack()
    {
        const PartitionRow* row = worst([](const PartitionRow& r) { return std::min(r.heldBack, r.lag.value_or(0)); });
        return row
            && say(Concern::HeldBack, tr("Open transaction"),
                   tr("A producer's open transaction holds back %1 offsets on %2.")
                       .arg(Figures::whole(row->heldBack), Figures::partition(row->key)));
    }

    /// The least lag between two times, which leaves out the sawtooth between commits.
    Count trough(Time from, Time to) const
    {
        Count least;
        for (const Sample& sample : m_samples | std::views::reverse) {
            if (sample.from <= to && sample.followedLag)
                least = std::min(least.value_or(*sample.followedLag), *sample.followedLag);
            if (sample.from <= from || !sample.joined || sample.restarts)
                break;
        }
        return least;
    }

    bool isBehind()
    {
        const Duration window = m_patience / 2;
        const Count least = trough(m_now - window, m_now);
        const std::optional<double> in = m_summary.rates.in;
        const double allowed
            = in ? std::max(double(SmallLag), *in * toSeconds(std::max(BehindAfter, window))) : LargeLag;
        const PartitionRow* row = worst([](const PartitionRow& r) { return r.lag.value_or(0); });
        if (!least || !row || double(*least) <= allowed)
            return false;

        const QString evidence
            = tr("The largest backlog is %1, on %2.").arg(Figures::whole(row->lag.value_or(0)), place(*row));
        const Count earlier = trough(m_now - 3 * window, m_now - 2 * window);
        const double change = earlier ? double(*least - *earlier) : 0;
        const double noise = std::max(double(*least) * 0.002, in.value_or(0) * 2);
        if (change > noise)
            return say(Concern::FallingBehind, tr("Falling behind"),
                       tr("Records arrive faster than they are read. %1").arg(evidence));
        if (change < -noise)
            return say(Concern::CatchingUp, tr("Catching up"), evidence);
        return say(Concern::Behind, tr("Behind"), evidence);
    }

    bool isAhead()
    {
        const PartitionRow* row = worst([](const PartitionRow& r) { return r.aheadBy(); });
        return row
            && say(Concern::AheadOfEnd, tr("Commit past the log end"),
                   tr("The commit on %1 is %2 ahead of the log end, so a consumer would have to reset it.")
                       .arg(Figures::partition(row->key), Figures::whole(row->aheadBy())));
    }

    bool isPartial()
    {
        if (const PartitionRow* row
            = worst([](const PartitionRow& r) { return int(r.fault != Fault::None && r.fault != Fault::Forgotten); })) {
            return say(Concern::Partial, tr("Partly unreadable"),
                       tr("%1 cannot be read, among them %2: %3.")
                           .arg(Figures::partitions(m_lag.total.unavailable), Figures::partition(row->key),
                                faultText(row->fault)));
        }
        return !m_reading.error.isEmpty()
            && say(Concern::Partial, tr("Members unknown"), tr("Its members cannot be read: %1").arg(m_reading.error));
    }

    void judgeResting()
    {
        const Duration resting = m_now - m_lastActive.value_or(m_samples.front().from);
        const bool wasActive = m_lastActive && resting < RecentlyActive;
        const bool isWaiting = std::ranges::any_of(m_lag.rows, hasBacklog, &PartitionRow::lag);
        // A group that retention has overtaken stopped long before we began to watch.
        const bool isOvertaken = worst([](const PartitionRow& r) { return r.expired(); }) != nullptr;
        const QString headline = m_reading.membersKnown ? tr("No members") : tr("No new commits");
        if (!wasActive && (!isWaiting || isOvertaken || resting >= DormantAfter)) {
            say(Concern::Dormant, headline);
        } else if (!isWaiting) {
            say(Concern::Idle, headline);
        } else {
            const QString waiting = LagText::of(m_lag.total, m_reading);
            say(Concern::Stopped, m_lastActive ? tr("Stopped %1 ago").arg(Figures::span(resting)) : headline,
                tr("Nothing is reading, and %1 offsets are waiting.").arg(waiting));
        }
    }

    GroupSummary& m_summary;
    const GroupLag& m_lag;
    const GroupReading& m_reading;
    GroupPast m_past;
    Samples m_samples;
    Time m_now;
    Duration m_patience; ///< How long a commit may rest before that means something.
    std::optional<Time> m_lastActive;
};
}

Tone GroupSummary::tone() const
{
    switch (concern) {
    case Concern::Unreadable:
    case Concern::LosingData:
    case Concern::Stuck: return Tone::Bad;
    case Concern::CatchingUp:
    case Concern::Rebalancing: return Tone::Info;
    case Concern::Fine: return Tone::Good;
    default: return needsAttention() ? Tone::Warning : Tone::Muted;
    }
}

GroupSummary summariseGroup(GroupPast past, Samples samples, Time time, const GroupReadingPtr& replayed)
{
    GroupSummary summary;
    summary.lag = replayed ? analyseGroup(replayed) : analyseGroup(past);
    summary.seenAt = past.back().seenAt(time);
    summary.rates = ratesOf(samples, time);
    summary.sparkline = sparklineOf(samples, summary.seenAt);
    Judge(summary, past, samples).judge();
    return summary;
}
