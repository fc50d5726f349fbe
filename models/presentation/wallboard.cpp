#include "wallboard.h"

#include "models/base/naturalorder.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"
#include "models/wording/verdicttext.h"

#include <ranges>

namespace groupscope {
Wallboard::Cluster Wallboard::describeCluster(const WatchedCluster& watched, const Workspace* workspace)
{
    if (!watched.loss.isEmpty())
        return {watched.cluster, tr("It cannot be read. %1").arg(watched.loss), Tone::Bad, true};
    const auto* brokers = workspace->history().brokers().at(workspace->liveNow());
    if (watched.isPending || !brokers)
        return {watched.cluster, tr("Connecting…"), Tone::Muted};
    int offline = 0;
    int underReplicated = 0;
    for (const TopicSummaryPtr& topic : workspace->topics()) {
        for (const PartitionLayout& layout :
             workspace->history().topic(topic->name(), Time::max()).back().reading->partitions) {
            offline += layout.isOffline();
            underReplicated += !layout.isOffline() && layout.isUnderReplicated();
        }
    }
    const qsizetype all = brokers->reading->brokers.size();
    const qsizetype answering = std::ranges::count(brokers->reading->brokers, QString(), &Broker::problem);
    QStringList parts {tr("%1 of %2 brokers answer").arg(answering).arg(all)};
    if (offline > 0)
        parts.append(tr("%1 offline").arg(Figures::partitions(offline)));
    if (underReplicated > 0)
        parts.append(tr("%1 under-replicated").arg(Figures::partitions(underReplicated)));
    return {watched.cluster, parts.join(u" · "_s),
            answering < all || offline > 0 ? Tone::Bad
                : underReplicated > 0      ? Tone::Warning
                                           : Tone::Good};
}

Wallboard::Tile Wallboard::describeGroup(const WatchedCluster& watched, const GroupSummaryPtr& group,
                                         const Workspace& workspace)
{
    const Time now = workspace.liveNow();
    Tile tile {watched.connection, watched.cluster, group->id(), group};
    tile.isBlind = !watched.loss.isEmpty() || group->isStale(now);
    if (tile.isBlind) {
        tile.headline = tr("No data for %1").arg(Figures::span(now - group->seenAt));
        tile.detail = tr("When last read: %1").arg(VerdictText::headline(*group));
        return tile;
    }
    tile.tone = toneOf(group->severity);
    tile.headline = VerdictText::headline(*group);
    tile.timeLag = LagText::brief(group->timeLag);
    for (const Rebalance& rebalance :
         workspace.summariser().rebalanceHistory(group->id())->rebalances() | std::views::reverse) {
        if (rebalance.lastEventAt() < group->sparklineFrom)
            break;
        tile.rebalances.prepend(RebalanceHistory::beginning(rebalance));
    }
    tile.lag = group->lag.total.lag ? tr("lag %1").arg(Figures::brief(double(*group->lag.total.lag)))
                                    : LagText::of(group->lag.total, *group->lag.reading);
    if (group->verdict == Verdict::CatchingUp && group->catchUp)
        tile.detail = tr("caught up in %1").arg(Figures::span(*group->catchUp));
    else if (!tile.rebalances.isEmpty())
        tile.detail = tr("%Ln rebalances", nullptr, int(tile.rebalances.size()));
    return tile;
}

Wallboard Wallboard::of(const OpenClusters& clusters, const AlertService& alerts)
{
    Wallboard board;
    board.hasPins = !clusters.settings().pins.isEmpty();
    for (const auto& [connection, cluster] : clusters.all().asKeyValueRange()) {
        const WatchedCluster watched = clusters.watchedCluster(connection);
        if (board.hasPins && watched.pins.isEmpty())
            continue;
        board.clusters.append(describeCluster(watched, cluster.workspace.get()));
        const bool listsEveryGroup = board.clusters.last().listsEveryGroup
            = watched.loss.isEmpty() && !watched.isPending && cluster.workspace->status().listedAll;
        QStringList missing = watched.pins;
        for (const GroupSummaryPtr& group : cluster.workspace
                 ? cluster.workspace->liveGroups(board.hasPins ? watched.pins : QStringList {u"*"_s})
                 : QList<GroupSummaryPtr>()) {
            missing.removeIf([&group](const QString& pin) { return matchesPattern(group->id(), pin); });
            if (watched.pins.contains(group->id())
                || !(group->isDormant || group->policy->kind == GroupPolicy::Ignored))
                board.tiles.append(describeGroup(watched, group, *cluster.workspace));
        }
        for (const QString& pin : std::as_const(missing)) {
            board.tiles.append({.connection = connection,
                                .cluster = watched.cluster,
                                .group = pin,
                                .isBlind = true,
                                .headline = watched.isPending ? tr("Connecting…")
                                    : listsEveryGroup         ? tr("No such group")
                                                              : tr("No data")});
        }
    }
    for (Tile& tile : board.tiles)
        tile.isSnoozed = alerts.tracker().isSnoozed({tile.connection, tile.group, {}}, clusters.now());
    // Not knowing is as bad as the worst verdict.
    const auto rankOf = [](const Tile& tile) { return tile.isBlind ? -1 : tile.summary->rank(); };
    std::ranges::stable_sort(board.tiles, [&](const Tile& a, const Tile& b) {
        return rankOf(a) != rankOf(b) ? rankOf(a) < rankOf(b) : naturalLess(a.group, b.group);
    });
    return board;
}
}
