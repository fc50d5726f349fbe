#include "pinnedhints.h"

#include <span>

namespace groupscope {
Hints hintsForPins(const WatchedCluster& cluster)
{
    enum Urgency : quint8 { Named, Running, OnlyInRule, PinnedByPattern, PinnedByStar };

    Hints hints;
    QStringList patterns;
    for (const QString& pin : cluster.pins) {
        if (!pin.contains(u'*'))
            hints.namedGroups.insert(pin);
        else if (pin != "*"_L1)
            patterns.append(pin);
    }
    // A service that died has left a backlog, so of the dormant those with one come first.
    using Candidate = std::tuple<Urgency, bool, const QString*>;
    std::vector<Candidate> candidates;
    const bool pinsAll = cluster.pins.contains("*"_L1);
    for (const GroupSummaryPtr& group : cluster.groups) {
        const QString& id = group->id();
        const bool matches = matchesAny(id, patterns);
        const bool isNamed = hints.namedGroups.contains(id);
        // `*` also matches thousands that were left long ago, of which no rule tells.
        const bool isLeftBehind = pinsAll && !matches && !group->run.isRunning && !group->run.wasSeenRunning;
        if (isNamed || !(group->isDormant || isLeftBehind)) {
            // One that runs is read in every round anyway.
            if (isNamed || !group->run.isRunning || group->needsAttention)
                hints.visibleGroups.insert(id);
            candidates.emplace_back(isNamed ? Named : matches || pinsAll ? Running : OnlyInRule, false, &id);
        } else if (matches || pinsAll) {
            candidates.emplace_back(matches ? PinnedByPattern : PinnedByStar, group->lag.total.lag.value_or(0) == 0,
                                    &id);
        }
    }
    // The offsets log teaches how often they commit, has the rebalances that fall between polls, and is all that tells
    // a service that died before launch from a job that is done.
    const auto end = candidates.begin() + std::min<qsizetype>(MostPinnedLogs, std::ssize(candidates));
    std::ranges::partial_sort(candidates, end, {},
                              [](const Candidate& one) { return std::tie(get<0>(one), get<1>(one), *get<2>(one)); });
    for (const auto& [urgency, isLesser, id] : std::span(candidates.begin(), end)) {
        hints.pastGroups.insert(*id);
        hints.visibleGroups.insert(*id);
    }
    return hints;
}
}
