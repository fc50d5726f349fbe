#include "pinnedhints.h"

#include <ranges>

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
    std::vector<std::tuple<Urgency, bool, QString>> candidates;
    for (const GroupSummaryPtr& group : cluster.groups) {
        const QString& id = group->id();
        const bool matches
            = std::ranges::any_of(patterns, [&id](const QString& pin) { return matchesPattern(id, pin); });
        const bool isPinned = matches || cluster.pins.contains("*"_L1);
        if (hints.namedGroups.contains(id) || !group->isDormant) {
            hints.visibleGroups.insert(id);
            candidates.emplace_back(hints.namedGroups.contains(id) ? Named
                                        : isPinned                 ? Running
                                                                   : OnlyInRule,
                                    false, id);
        } else if (isPinned) {
            candidates.emplace_back(matches ? PinnedByPattern : PinnedByStar, group->lag.total.lag.value_or(0) == 0,
                                    id);
        }
    }
    // The offsets log teaches how often they commit, has the rebalances that fall between polls, and is all that tells
    // a service that died before launch from a job that is done.
    std::ranges::sort(candidates);
    for (const auto& [urgency, isCaughtUp, id] : candidates | std::views::take(MostPinnedLogs)) {
        hints.pastGroups.insert(id);
        hints.visibleGroups.insert(id);
    }
    return hints;
}
}
