#include "faultepisodes.h"

#include "models/analysis/lag/memberlabels.h"
#include "models/cluster/pollinterval.h"

#include <ranges>

namespace groupscope {
namespace {
constexpr Duration ShortestLookGap = 4s;
constexpr Duration LongestLookGap = 1min;
// A partition or a group cannot be read for this long while another broker takes over.
constexpr Duration LongestFailover = 15s;
constexpr int ChartPoints = 60;

/// The three ways of being behind are one trouble.
Verdict troubleOf(const GroupSummary& summary)
{
    return summary.isBehind() ? Verdict::Behind : summary.verdict;
}

/// The partitions of a member that freezes reach the stall time one after another.
bool stallsAlone(const GroupSummary& summary, const PartitionRow& row)
{
    return summary.stalled.size() == 1 && std::ranges::none_of(summary.lag.rows, [&](const PartitionRow& other) {
               return other.key != row.key && other.owner == row.owner && !summary.lag.isQueue()
                   && other.timeLag.value_or(TimeLag()).length >= summary.stallTime / 2;
           });
}

/// Judging a group costs far more than its samples do, so it is judged only where those allow for a fault.
class FaultFinder
{
public:
    FaultFinder(const GroupPast& group, TimeSpan range, QList<Episode> earlier)
        : m_group(group)
        , m_range(range)
        , m_leastLag(group.policy.leastFaultyLag())
        , m_found(std::move(earlier))
    {
        if (!m_found.isEmpty() && m_found.last().isOpen && m_found.last().span.to == range.from) {
            m_open = m_found.takeLast();
            m_lastLook = range.from;
        }
    }

    QList<Episode> find()
    {
        const Samples samples = m_group.samples;
        for (size_t i = 0; i < samples.size() && samples[i].from <= m_range.to; ++i) {
            const Time until = std::min(samples[i].until, m_range.to);
            const bool isLast = i + 1 == samples.size() || !samples[i + 1].joined || samples[i + 1].from > m_range.to;
            if (until < m_range.from)
                continue;
            if (m_open && !samples[i].joined && samples[i].from > m_lastLook)
                close(*m_open, m_lastLook, true);
            if (const Time from = std::max(samples[i].from, m_range.from); from < until)
                consider(i, from, false);
            // A stall is at its longest just before it ends.
            const bool isPeak
                = !isLast && !m_open && samples[i + 1].timeLagAt(samples[i + 1].from) < samples[i].timeLagAt(until);
            consider(i, until, isLast || isPeak);
            if (isLast && m_open)
                close(*m_open, m_lastLook, true);
        }
        if (m_open)
            close(*m_open, m_lastLook, true);
        return m_found;
    }

private:
    bool isSuspect(size_t index, Time time) const
    {
        const Sample& sample = m_group.samples[index];
        const auto lacksLag = [](const GroupTopic& topic) {
            return std::ranges::any_of(std::views::iota(qsizetype(0), topic.commits.size()),
                                       [&topic](qsizetype partition) { return !topic.lag(partition); });
        };
        const GroupReading& reading = *m_group.readings[index].reading;
        return sample.timeLagAt(time).value_or(m_leastLag) >= m_leastLag || sample.isOvertaken || sample.isRebalancing
            || !reading.error->isEmpty() || std::ranges::any_of(reading.topics, lacksLag)
            || rebalancesBefore(time).size() > 2;
    }

    std::span<const Rebalance> rebalancesBefore(Time time) const
    {
        const QList<Rebalance>& all = m_group.rebalances;
        const auto first = std::ranges::lower_bound(all, time - RebalanceLoop::Window, {}, &Rebalance::lastEventAt);
        return {first, std::max(first, std::ranges::upper_bound(all, time, {}, &Rebalance::firstEventAt))};
    }

    void consider(size_t index, Time time, bool isDue)
    {
        const bool mayBeFaulty = isSuspect(index, time);
        const Duration pause
            = m_open ? std::clamp((time - m_open->span.from) / 20, ShortestLookGap, LongestLookGap) : ShortestLookGap;
        if (mayBeFaulty ? isDue || time >= m_lastLook + pause : m_open.has_value())
            look(index, time);
    }

    bool goesOn(const GroupSummaryPtr& summary) const
    {
        return m_open && summary && troubleOf(*summary) == troubleOf(*m_open->fault.worst);
    }

    void look(size_t index, Time time)
    {
        const GroupSummaryPtr summary = m_group.summaryAt(time);
        if (m_open && !goesOn(summary))
            close(*m_open, endBefore(time), false);
        if (!m_open && summary && summary->needsAttention)
            open(index, *summary);
        if (m_open)
            note(*m_open, *summary);
        m_lastLook = time;
    }

    Time endBefore(Time over) const
    {
        for (Time lasting = m_lastLook; over - lasting > 1s;) {
            const Time middle = lasting + (over - lasting) / 2;
            (goesOn(m_group.summaryAt(middle)) ? lasting : over) = middle;
        }
        // It ended between two polls.
        const auto next = std::ranges::upper_bound(m_group.samples, over, {}, &Sample::from);
        if (next - m_group.samples.begin() < 2 || over - next[-1].from > 1s)
            return over;
        return std::max(m_lastLook, next[-1].from - std::min(next[-1].from - next[-2].until, PollInterval::Live) / 2);
    }

    /// A verdict comes only when its trouble has lasted a while.
    Time beginningOf(size_t index, const GroupSummary& summary) const
    {
        const Time now = summary.seenAt;
        const Samples samples = m_group.samples;
        switch (troubleOf(summary)) {
        case Verdict::Stalled:
        case Verdict::Blocked:
        case Verdict::NotCommitting:
        case Verdict::Unassigned: return now - summary.reasons.first().lasted.length;
        case Verdict::Stopped:
            return std::max(summary.run.lastRan.value_or(Time()), now - summary.timeLag.value_or(TimeLag()).length);
        case Verdict::RebalanceLoop: {
            // A member that crashes is missed only after its session timeout.
            const Time first = rebalancesBefore(now).empty() ? now : rebalancesBefore(now).front().firstEventAt();
            return std::clamp(now - summary.timeLag.value_or(TimeLag()).length, first - LongestPauseInRun, first);
        }
        case Verdict::Unknown:
        case Verdict::Partial:
            while (index > 0 && samples[index].joined && (samples[index - 1].isPartial || !samples[index - 1].lag))
                --index;
            return summary.lag.total.unavailable > 0 || !summary.lag.total.lag ? samples[index].from : now;
        case Verdict::Behind:
        case Verdict::LosingData: break;
        default: return now;
        }
        const auto isLate = [calm = summary.commitInterval.gap + 5s](const Sample& sample) {
            return sample.timeLagAt(sample.until) > calm;
        };
        while (index > 0 && samples[index].joined && !samples[index].commitsWentBack && isLate(samples[index - 1]))
            --index;
        // A backlog takes a while to look like one.
        const auto wasGrowing = [&](size_t later) {
            const std::optional<Duration> lag = samples[later - 1].timeLagAt(samples[later - 1].until);
            return lag > summary.commitInterval.gap + 1s && lag < samples[later].timeLagAt(samples[later].from);
        };
        while (index > 0 && samples[index].joined && !samples[index].commitsWentBack && wasGrowing(index))
            --index;
        const Time waiting = std::min(now, samples[index].waitingSince.value_or(now));
        return samples[index].commitsWentBack || !samples[index].joined
            ? samples[index].from
            : std::max(waiting, samples[index - 1].from - summary.commitInterval.gap - 5s);
    }

    void open(size_t index, const GroupSummary& summary)
    {
        Episode episode {.span = {beginningOf(index, summary), summary.seenAt}, .group = m_group.id};
        episode.fault.verdict = summary.verdict;
        if (!m_found.isEmpty() && m_found.last().span.to >= episode.span.from) {
            // It has lasted through a gap, or through a moment of another verdict.
            if (troubleOf(*m_found.last().fault.worst) == troubleOf(summary)) {
                m_open = m_found.takeLast();
                return;
            }
            episode.span.from = m_found.last().span.to;
        }
        episode.evidence = summary.lag.reading->isEstimate ? Evidence::Log : Evidence::Sampled;
        notePartitions(episode, summary);
        m_open = episode;
    }

    /// The first reading stands in for any earlier one.
    const GroupReading& readingAt(Time time) const
    {
        const auto next = std::ranges::upper_bound(m_group.readings, time, {}, &ReadingSpan<GroupReading>::from);
        return *(next == m_group.readings.begin() ? *next : next[-1]).reading;
    }

    void notePartitions(Episode& episode, const GroupSummary& summary) const
    {
        const GroupReading& before = readingAt(episode.span.from - ShortestLookGap);
        const GroupReading& halfway = readingAt(episode.span.from + (summary.seenAt - episode.span.from) / 2);
        QSet<QString> working;
        episode.fault.brokers.insert(before.coordinator);
        for (const PartitionRow& row : summary.lag.rows) {
            const QString host = hostOf(summary.lag.members.value(row.owner).member);
            if (const GroupTopic* topic = halfway.topic(row.key.topic);
                topic && row.committed > topic->commits.value(row.key.partition).offset())
                working.insert(host);
            if (row.fault == Fault::None && row.timeLag.value_or(TimeLag()).length < m_leastLag)
                continue;
            episode.fault.topics.insert(row.key.topic);
            if (row.owner != NoMember)
                episode.fault.hosts.insert(host);
            if (const GroupTopic* topic = before.topic(row.key.topic); topic && !before.isEstimate)
                episode.fault.brokers.insert(topic->log->partitions.value(row.key.partition).leader);
        }
        if (episode.fault.hosts.intersects(working))
            episode.fault.hosts.clear();
    }

    void note(Episode& episode, const GroupSummary& summary)
    {
        Episode::FaultFacts& fault = episode.fault;
        fault.isCertain = fault.isCertain || !summary.isTentative || summary.warning;
        fault.wasPolled = fault.wasPolled || !summary.lag.reading->isEstimate;
        // Of the ways of being behind, the worst names it.
        fault.verdict = std::min(fault.verdict, summary.verdict);
        const Duration timeLag = summary.timeLag.value_or(TimeLag()).length;
        const bool isWorst = timeLag >= std::exchange(fault.peakTimeLag, std::max(fault.peakTimeLag, timeLag));
        const auto hasReason
            = [&summary](Reason::Kind kind) { return std::ranges::count(summary.reasons, kind, &Reason::kind) > 0; };
        const bool loops = hasReason(Reason::NoOwnerGetsPast);
        // A loop may go on, or still count as one, after its record has been passed.
        if (!isWorst || (fault.restsAt && fault.verdict == Verdict::RebalanceLoop && !loops))
            return;
        const PartitionRow* row = summary.culprit() ? summary.lag.row(*summary.culprit()) : nullptr;
        const bool isAlone = row && (loops || stallsAlone(summary, *row))
            && (!summary.lag.isQueue() || summary.reasons.first().count > 0);
        fault.restsAt = isAlone ? row->committed : Count();
        fault.ownerRestarted = loops || hasReason(Reason::OwnerChangedAtOffset);
        episode.topic = row ? row->key.topic : QString();
        episode.partition = row ? std::optional(row->key.partition) : std::nullopt;
        const auto kept = std::make_shared<GroupSummary>(summary);
        kept->lag.rows = QList<PartitionRow>();
        fault.worst = kept;
    }

    void close(Episode episode, Time end, bool isOpen)
    {
        m_open.reset();
        // A verdict that ended while it was still tentative has had its harmless explanation.
        if (!episode.fault.isCertain && !isOpen)
            return;
        if ((episode.has(Verdict::Partial) || episode.has(Verdict::Unknown)) && !isOpen
            && end - episode.span.from < LongestFailover)
            return;
        // The verdict outlasts a loop by its window.
        if (const auto loop = rebalancesBefore(end); episode.has(Verdict::RebalanceLoop) && !loop.empty()) {
            isOpen = isOpen && end - loop.back().lastEventAt() <= LongestPauseInRun;
            end = isOpen ? end : loop.back().lastEventAt();
        }
        episode.span.to = std::max(end, episode.span.from);
        episode.isOpen = isOpen;
        const Samples samples = m_group.samples;
        for (auto sample = std::ranges::lower_bound(samples, episode.span.from, {}, &Sample::until);
             sample != samples.end() && sample->from <= end; ++sample)
            episode.peakLag = std::max(episode.peakLag, sample->lag);
        const Duration margin = std::max<Duration>(30s, (episode.span.to - episode.span.from) / 4);
        const Samples charted(samples.begin(),
                              std::ranges::upper_bound(samples, episode.span.to + margin, {}, &Sample::from));
        if (!charted.empty()) {
            const auto [from, to] = episode.fault.charted
                = {episode.span.from - margin,
                   std::clamp(charted.back().until, episode.span.to, episode.span.to + margin)};
            episode.fault.lags = peakLags(charted, from, to, ChartPoints);
        }
        m_found.append(episode);
    }

    const GroupPast& m_group;
    TimeSpan m_range;
    Duration m_leastLag;
    QList<Episode> m_found;
    std::optional<Episode> m_open;
    Time m_lastLook;
};
}

QList<Episode> faultEpisodes(const GroupPast& group, TimeSpan range, QList<Episode> earlier)
{
    return FaultFinder(group, range, std::move(earlier)).find();
}
}
