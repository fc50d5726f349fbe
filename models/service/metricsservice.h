#pragma once

#include "metricsserver.h"
#include "metricstext.h"
#include "models/workspace/alertservice.h"

namespace groupscope {
/// Serves /metrics and /healthz from what the open clusters have read. A request never reaches a cluster.
class MetricsService : public QObject
{
    Q_OBJECT

public:
    /// Make it before the clusters are opened.
    MetricsService(const OpenClusters& clusters, const AlertService& alerts);

    /// Gives the address with its port. After a failure it listens where it did.
    std::expected<std::optional<ListenAddress>, QString> listen(const std::optional<ListenAddress>& address);
    void setHasPartitions(bool hasPartitions) { m_hasPartitions = hasPartitions; }

private:
    struct Rebalances
    {
        QHash<QString, qint64> counts;
        QHash<QString, Time> countedUntil;
    };

    void count(const Workspace& workspace, const HistorySlice& reported);
    void takeSummaries(const Workspace& workspace, const QStringList& ids);
    void publish();
    ClusterMetrics metricsOf(const QString& connection, const Workspace& workspace) const;
    MetricsServer::Answer answer(const QString& path);

    const OpenClusters& m_clusters;
    const AlertService& m_alerts;
    const Duration m_startedAt = uptime();
    QHash<const Workspace*, Rebalances> m_rebalances;
    std::atomic<bool> m_hasPartitions = true;
    std::mutex m_mutex;
    /// Without their groups. A second holder of a workspace's table of those would have it copied at each change.
    QList<std::pair<const Workspace*, ClusterMetrics>> m_published;
    QHash<const Workspace*, SummaryCache::Groups> m_groups;
    Duration m_publishedAt {}; ///< An uptime.
    QTimer m_timer;
    std::optional<ListenAddress> m_wanted;
    std::optional<ListenAddress> m_address;
    std::unique_ptr<MetricsServer> m_server; ///< Last, so that its thread ends first.
};
}
