#include "metricsservice.h"

#include "models/export/texttable.h"

#include <ranges>

namespace groupscope {
MetricsService::MetricsService(const OpenClusters& clusters, const AlertService& alerts)
    : m_clusters(clusters)
    , m_alerts(alerts)
{
    connect(&m_timer, &QTimer::timeout, this, &MetricsService::publish);
    connect(&clusters, &OpenClusters::opened, this, [this](const Workspace& workspace) {
        connect(&workspace, &Workspace::reported, this,
                [this, &workspace](const HistorySlice& reported) { count(workspace, reported); });
        connect(&workspace, &Workspace::groupsChanged, this,
                [this, &workspace](const QStringList& ids) { takeSummaries(workspace, ids); });
        connect(&workspace, &QObject::destroyed, this, [this, key = &workspace] {
            m_rebalances.remove(key);
            const std::scoped_lock lock(m_mutex);
            m_groups.remove(key);
        });
    });
}

std::expected<std::optional<ListenAddress>, QString> MetricsService::listen(const std::optional<ListenAddress>& address)
{
    if (address == m_wanted)
        return m_address;
    const auto start = [this](const ListenAddress& where) {
        m_server = std::make_unique<MetricsServer>(std::bind_front(&MetricsService::answer, this));
        return m_server->listen(where);
    };
    // The new address may have the port of the old.
    m_server.reset();
    const auto started = address ? start(*address) : ListenAddress();
    if (!started) {
        if (m_address)
            std::ignore = start(*m_address);
        return std::unexpected(started.error());
    }
    m_wanted = address;
    m_address = address ? std::optional(*started) : std::nullopt;
    address ? m_timer.start(1s) : m_timer.stop();
    publish();
    return m_address;
}

/// History forgets, and a counter must not.
void MetricsService::count(const Workspace& workspace, const HistorySlice& reported)
{
    Rebalances& rebalances = m_rebalances[&workspace];
    for (const GroupEvent& event : reported.events) {
        const Time since = rebalances.countedUntil.value(event.group, workspace.liveNow() - (uptime() - m_startedAt));
        if (event.at <= since)
            continue;
        const QList<Rebalance> all = workspace.summariser().rebalanceHistory(event.group)->rebalances();
        // One that a poll has seen begin may yet be told again by the offsets log, with a later time.
        for (const Rebalance& rebalance :
             std::span(std::ranges::upper_bound(all, since, {}, &Rebalance::firstEventAt), all.end())) {
            if (!rebalance.events.last().isSettled)
                continue;
            ++rebalances.counts[event.group];
            rebalances.countedUntil[event.group] = rebalance.lastEventAt();
        }
    }
    for (const auto& group : reported.groups) {
        if (group.reading->isGone()) {
            rebalances.counts.remove(group.reading->id);
            rebalances.countedUntil.remove(group.reading->id);
        }
    }
}

ClusterMetrics MetricsService::metricsOf(const QString& connection, const Workspace& workspace) const
{
    const WatchedCluster watched = m_clusters.stateOf(connection);
    ClusterMetrics metrics {.name = watched.cluster,
                            .isUp = !watched.isPending && watched.loss.isEmpty(),
                            .problem = watched.isPending ? tr("It is still connecting.") : watched.loss,
                            .topics = workspace.topics(),
                            .rebalances = m_rebalances.value(&workspace).counts};
    if (const auto brokers = workspace.history().brokers().entries(); !brokers.empty() && workspace.lastReadAt())
        metrics.brokers = brokers.back();
    for (const Destination& webhook : m_clusters.settings().webhooks)
        metrics.waitingNotices.insert(webhook.name, 0);
    for (const Alert& alert : m_alerts.tracker().log()) {
        if (alert.subject.connection != connection)
            continue;
        metrics.firingAlerts += !alert.clearedAt;
        if (!alert.isWaiting() || m_alerts.tracker().isSnoozed(alert.subject, m_alerts.now()))
            continue;
        for (auto&& [name, count] : metrics.waitingNotices.asKeyValueRange())
            count += alert.firingWaitsFor.contains(name) + alert.clearingWaitsFor.contains(name);
    }
    return metrics;
}

void MetricsService::takeSummaries(const Workspace& workspace, const QStringList& ids)
{
    const std::scoped_lock lock(m_mutex);
    SummaryCache::Groups& groups = m_groups[&workspace];
    for (const QString& id : ids) {
        if (const GroupSummaryPtr summary = workspace.liveGroups().value(id))
            groups.insert(id, summary);
        else
            groups.remove(id);
    }
}

void MetricsService::publish()
{
    decltype(m_published) all;
    for (const auto& [connection, cluster] : m_clusters.all().asKeyValueRange())
        all.append({cluster.workspace.get(), metricsOf(connection, *cluster.workspace)});
    const std::scoped_lock lock(m_mutex);
    m_published.swap(all);
    m_publishedAt = uptime();
}

MetricsServer::Answer MetricsService::answer(const QString& path)
{
    if (path != "/metrics"_L1 && path != "/healthz"_L1)
        return MetricsServer::textAnswer(404, "There are /metrics and /healthz.\n");
    std::unique_lock lock(m_mutex);
    QList<ClusterMetrics> clusters;
    for (const auto& [workspace, metrics] : std::as_const(m_published))
        clusters.emplaceBack(metrics).groups = m_groups.value(workspace);
    const bool isStuck = uptime() - m_publishedAt > AlertTracker::SightPatience;
    lock.unlock();
    if (isStuck)
        return MetricsServer::textAnswer(503, "The process is stuck, perhaps on its output or its disk.\n");
    if (path == "/metrics"_L1)
        return {200, [text = std::make_shared<MetricsText>(clusters, wallClock(), m_hasPartitions)] {
                    return text->nextPiece();
                }};
    QString text;
    for (const ClusterMetrics& cluster : std::as_const(clusters))
        text += printable(cluster.name + ": "_L1 + (cluster.isUp ? u"ok"_s : cluster.problem)) + u'\n';
    return MetricsServer::textAnswer(std::ranges::all_of(clusters, &ClusterMetrics::isUp) ? 200 : 503, text.toUtf8());
}
}
