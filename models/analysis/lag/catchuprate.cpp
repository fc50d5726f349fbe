#include "catchuprate.h"

#include "models/cluster/pollinterval.h"

#include <ranges>

namespace groupscope {
namespace {
constexpr Duration CatchUpWindow = 60s;
constexpr Duration ShortestSpan = 2s;

/// The summed commits and log ends of some partitions, reading by reading.
struct Sums
{
    std::pair<qint64, qint64> at(size_t index) const
    {
        std::pair<qint64, qint64> sums;
        for (const PartitionRow* row : rows) {
            if (const GroupTopic* topic = past[index].reading->topic(row->key.topic)) {
                const LogSpan log = topic->log->log(row->key.partition);
                sums.first += std::max(log.start, topic->position(row->key.partition));
                sums.second += log.end;
            }
        }
        return sums;
    }

    /// The first reading from `first` to `last` whose commits come to at least `committed`.
    size_t reaching(qint64 committed, size_t first, size_t last) const
    {
        return *std::ranges::partition_point(std::views::iota(first, last + 1),
                                             [&](size_t index) { return index < last && at(index).first < committed; });
    }

    GroupHistory past;
    QList<const PartitionRow*> rows;
};

/// Measured from one move of the commits to another, so that the sawtooth between them does not count.
std::optional<CatchUpRate> measureRate(const Sums& sums, size_t oldest, Time now, Duration window)
{
    const GroupHistory past = sums.past;
    const size_t newest = past.size() - 1;
    size_t last = sums.reaching(sums.at(newest).first, oldest, newest);
    size_t first = last;
    Time end = past[last].from;
    if (now - end >= window) {
        last = newest;
        end = now;
    } else if (last > oldest) {
        const auto earlier
            = size_t(std::ranges::upper_bound(past, end - window, {}, &ReadingSpan<GroupReading>::from) - past.begin());
        first = sums.reaching(sums.at(std::max(oldest + 1, earlier) - 1).first, oldest, last);
        if (first == oldest)
            first = sums.reaching(sums.at(oldest).first + 1, oldest, last);
    }
    const double seconds = toSeconds(end - past[first].from);
    if (seconds < toSeconds(ShortestSpan))
        return {};
    const auto [commitsBefore, endsBefore] = sums.at(first);
    const auto [commitsAfter, endsAfter] = sums.at(last);
    return CatchUpRate {.in = double(endsAfter - endsBefore) / seconds,
                        .out = double(commitsAfter - commitsBefore) / seconds,
                        .span = end - past[first].from,
                        .leastLag = std::min(endsBefore - commitsBefore, endsAfter - commitsAfter)};
}

/// The oldest sample since which commits and logs can be compared, as far back as a measurement needs.
size_t oldestComparable(Samples samples, Time now, Duration window)
{
    size_t oldest = samples.size() - 1;
    while (oldest > 0 && samples[oldest].joined && samples[oldest].consumed && samples[oldest].written
           && now - samples[oldest].from < 3 * window)
        --oldest;
    return oldest;
}

bool haveSameOwners(const GroupReading& a, const GroupReading& b)
{
    const auto isSame = [](const Member& x, const Member& y) { return x.id == y.id && x.assigned == y.assigned; };
    return a.isRebalancing() == b.isRebalancing()
        && (a.members.isSharedWith(b.members) || std::ranges::equal(a.members, b.members, isSame));
}
}

QList<CatchUpRate> catchUpRatesOf(const QList<const PartitionRow*>& behind, GroupHistory past, Samples samples,
                                  Time now, Duration commitGap)
{
    const Duration window = std::max(CatchUpWindow, 2 * commitGap);
    const size_t oldest = oldestComparable(samples, now, window);
    QMap<int, QList<const PartitionRow*>> byOwner;
    for (const PartitionRow* row : behind)
        byOwner[traitsOf(past.back().reading->type).isQueue ? NoMember : row->owner].append(row);
    QList<CatchUpRate> catchUpRates;
    for (const auto& [owner, rows] : byOwner.asKeyValueRange()) {
        std::optional<CatchUpRate> rate = measureRate({past, rows}, oldest, now, window);
        if (!rate)
            return {};
        rate->member = owner;
        for (const PartitionRow* row : std::as_const(rows))
            rate->lag += row->lag.value_or(0);
        catchUpRates.append(*rate);
    }
    return catchUpRates;
}

QHash<QString, MemberPace> memberPacesOf(const GroupLag& group, GroupHistory past, Samples samples, Time now,
                                         Duration commitGap)
{
    if (past.empty() || samples.size() != past.size() || group.isQueue() || group.reading->isRebalancing())
        return {};
    const Duration window = std::max(CatchUpWindow, 2 * commitGap);
    const size_t comparable = oldestComparable(samples, now, window);
    size_t oldest = past.size() - 1;
    while (oldest > comparable && haveSameOwners(*past[oldest - 1].reading, *past.back().reading))
        --oldest;
    QMap<int, QList<const PartitionRow*>> byOwner;
    for (const PartitionRow& row : group.rows) {
        if (row.owner != NoMember && row.lag)
            byOwner[row.owner].append(&row);
    }
    QHash<QString, MemberPace> paces;
    for (const auto& [owner, rows] : byOwner.asKeyValueRange()) {
        // A member that keeps up is still seen to lag by what came since its commit.
        if (const std::optional<CatchUpRate> rate = measureRate({past, rows}, oldest, now, window)) {
            const double usualLag = double(rows.size()) + rate->out * toSeconds(commitGap + PollInterval::Live);
            const bool isHeldBack = std::ranges::any_of(rows, &PartitionRow::isHeldBack);
            paces.insert(group.members[owner].member.id,
                         {rate->out, double(rate->leastLag) > usualLag && !isHeldBack, rate->span, usualLag});
        }
    }
    return paces;
}
}
