#include "sparseestimate.h"

#include <bit>
#include <cmath>
#include <ranges>
#include <set>

namespace groupscope {
namespace {
constexpr Duration Step = CommitSeries::Step;
// These bound the lookups for a group whose traffic is all pauses.
constexpr qsizetype MostRests = 48;
constexpr size_t MostMoments = 600;
constexpr qint64 SmallestChangeOfPace = 50;
constexpr double SmallestChangeOfRate = 5;

/// The roundest time between two, which other groups are the likeliest to ask for too.
Time roundestBetween(Time from, Time to)
{
    const auto first = quint64(from.time_since_epoch().count());
    const auto last = quint64(to.time_since_epoch().count()) - 1;
    return CommitSeries::floor(to - 1ms, Duration(std::bit_floor(first ^ last)));
}
}

SparseEstimate::SparseEstimate(CommitSeries series, QList<CommitHistory::Membership> memberships, const Detail& detail)
    : m_series(std::move(series))
    , m_memberships(std::move(memberships))
    , m_detail(detail)
{
    Time firstCommit = Time::max();
    for (const CommitSeries::Moves& moves : m_series.partitions())
        firstCommit = std::min(firstCommit, moves.at(moves.size() > 1 && moves.front().at == Time()).at);
    m_detail.span.from = std::max(m_detail.span.from, std::min(firstCommit, m_detail.span.to));
    want(m_detail.span.from + Step);
    for (Time time = CommitSeries::floor(detail.span.to, detail.coarseStep); time > m_detail.span.from;
         time -= detail.coarseStep)
        want(time);
    want(detail.span.to);
    wantRestsAndJumps();
}

void SparseEstimate::want(Time time)
{
    time = CommitSeries::floor(time);
    if (!m_detail.span.contains(time) || !m_moments.try_emplace(time).second)
        return;
    Snapshot& snapshot = m_wanted.emplaceBack(time);
    for (const auto& [partition, moves] : m_series.partitions().asKeyValueRange())
        snapshot.setCommit(partition, CommitSeries::commitAt(moves, time));
    snapshot.setMembers(m_memberships);
}

void SparseEstimate::wantRestsAndJumps()
{
    // By the step in which each ended, since a group's partitions mostly rest together.
    QMap<Time, std::pair<bool, Duration>> rests;
    for (const CommitSeries::Moves& moves : m_series.partitions()) {
        for (size_t i = 1; i < moves.size(); ++i) {
            const Duration rest = moves[i].at - moves[i - 1].at;
            const bool wentBack = moves[i].commit.offset() < moves[i - 1].commit.offset();
            if (!moves[i - 1].commit.exists()
                || (!wentBack && rest < std::max(m_detail.shortestRest, 2 * m_detail.commitGap)))
                continue;
            const Time end = CommitSeries::floor(moves[i].at);
            rests[end] = std::max(rests.value(end), std::pair(wentBack, end - moves[i - 1].at));
        }
    }
    QList<Time> ends = rests.keys();
    std::ranges::stable_sort(ends, std::greater(), [&rests](Time end) { return rests.value(end); });
    for (const Time end : ends | std::views::take(MostRests))
        wantRest({end - rests.value(end).second, end + Step});
}

void SparseEstimate::wantRest(TimeSpan rest)
{
    want(rest.from + Step);
    want(rest.to - Step);
    want(rest.to);
    // The member that ends a rest joins well before it commits, and by then the group looks as if it had just started.
    Time since = rest.from - m_detail.shortestRest;
    bool hadMembers = false;
    for (const CommitHistory::Membership& membership : std::as_const(m_memberships)) {
        if (membership.from <= rest.from)
            hadMembers = membership.members && !membership.members->isEmpty();
        else if (membership.from <= rest.to
                 && membership.from - std::exchange(since, membership.from) >= m_detail.shortestRest)
            want(membership.from - 1ms);
    }
    // Without members, only a run of commits tells a consumer from a reset.
    const Duration gap = Step * (m_detail.commitGap / Step + 1);
    for (int commit = 1; commit < 4 && !hadMembers; ++commit)
        want(rest.from + Step - commit * gap);
}

/// Whether some record waited longer than the next commit would explain.
bool SparseEstimate::isLate(const GroupReading& reading) const
{
    const Duration calm = m_detail.commitGap + 5s;
    const Time later = reading.takenAt + calm;
    for (const auto& [partition, moves] : m_series.partitions().asKeyValueRange()) {
        const GroupTopic* topic = reading.topic(partition.topic);
        const Count lag
            = topic && partition.partition < topic->commits.size() ? topic->lag(partition.partition) : Count();
        // One offset may be a transaction's marker.
        if (lag <= 1)
            continue;
        const auto offsetAt = [&moves](Time time) { return CommitSeries::commitAt(moves, time).offset(); };
        const qint64 then = offsetAt(reading.takenAt);
        const qint64 read
            = later <= m_series.span().to ? offsetAt(later) - then : then - offsetAt(reading.takenAt - 2 * calm);
        if (*lag - 1 > read)
            return true;
    }
    return false;
}

/// A backlog that came and went between two looks has made the group read faster or slower.
bool SparseEstimate::changesPace(TimeSpan span) const
{
    constexpr int Looks = 16;
    const Duration length = span.to - span.from;
    const Duration allowed = std::max(m_detail.shortestRest / 2, 2 * m_detail.commitGap);
    if (length <= 3 * allowed)
        return false;
    std::array<qint64, Looks + 1> totals {};
    for (const CommitSeries::Moves& moves : m_series.partitions()) {
        const Commit first = CommitSeries::commitAt(moves, span.from);
        for (int look = 1; look <= Looks && first.exists(); ++look)
            totals.at(look)
                += CommitSeries::commitAt(moves, span.from + length * look / Looks).offset() - first.offset();
    }
    const double limit
        = std::max<double>(SmallestChangeOfPace, double(totals.back()) * toSeconds(allowed) / toSeconds(length));
    return std::ranges::any_of(std::views::iota(1, Looks), [&](int look) {
        return std::abs(double(totals.at(look)) - double(totals.back()) * look / Looks) > limit;
    });
}

/// Whether far more was written on one side of a moment than on the other.
bool SparseEstimate::inputChangesAt(Moments::const_iterator moment) const
{
    if (moment == m_moments.begin() || std::next(moment) == m_moments.end())
        return false;
    const auto rateUpTo = [](Moments::const_iterator to) {
        const auto from = std::prev(to);
        return to->second.written && from->second.written
            ? double(*to->second.written - *from->second.written) / toSeconds(to->first - from->first)
            : NAN;
    };
    const double before = rateUpTo(moment);
    const double after = rateUpTo(std::next(moment));
    return std::abs(after - before) > std::max(SmallestChangeOfRate, std::min(before, after) / 2);
}

/// The pace of the commits is looked at only while the pair `isNew`, since it does not change.
bool SparseEstimate::needsLookBetween(Moments::const_iterator earlier, Moments::const_iterator later, bool isNew) const
{
    const auto& [from, before] = *earlier;
    const auto& [to, after] = *later;
    if (to - from <= Step || (!before.reading && !after.reading))
        return false;
    if (before.isLate != after.isLate)
        return true;
    if (!before.isLate)
        return isNew && changesPace({from, to});
    const Duration longestWhileLate = std::max<Duration>(16 * Step, (m_detail.span.to - m_detail.span.from) / 128);
    return to - from > longestWhileLate || (to - from > 2 * Step && (inputChangesAt(earlier) || inputChangesAt(later)));
}

void SparseEstimate::take(const ReadingOf& readingOf)
{
    std::set<Time> taken;
    for (const Snapshot& snapshot : std::exchange(m_wanted, {})) {
        Moment& moment = m_moments.at(snapshot.at);
        taken.insert(snapshot.at);
        if (moment.reading = readingOf(snapshot); !moment.reading)
            continue;
        moment.isLate = isLate(*moment.reading);
        moment.written = 0;
        for (const GroupTopic& topic : std::as_const(moment.reading->topics)) {
            const Count end = topic.log->totalEnd();
            moment.written = moment.written && end ? Count(*moment.written + *end) : Count();
        }
    }
    QList<Time> times;
    for (auto later = m_moments.cbegin(); later != m_moments.cend() && m_moments.size() < MostMoments; ++later) {
        const auto earlier = later == m_moments.cbegin() ? later : std::prev(later);
        if (needsLookBetween(earlier, later, taken.contains(earlier->first) || taken.contains(later->first)))
            times.append(roundestBetween(earlier->first, later->first));
    }
    for (const Time time : std::as_const(times))
        want(time);
}

QList<GroupReadingPtr> SparseEstimate::readings() const
{
    QList<GroupReadingPtr> readings;
    for (auto moment = m_moments.begin(); moment != m_moments.end(); ++moment) {
        const auto next = std::next(moment) == m_moments.end() ? moment : std::next(moment);
        if (const std::shared_ptr<GroupReading>& reading = moment->second.reading) {
            reading->freshFor = Snapshot {moment->first}.freshFor(next->first);
            readings.append(reading);
        }
    }
    return readings;
}
}
