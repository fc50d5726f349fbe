#pragma once

#include "models/analysis/lag/topicsummary.h"
#include "models/analysis/verdicts/groupsummary.h"

namespace groupscope {
/// What is known of one cluster. It shares its parts with the workspace, so it costs little to take.
struct ClusterMetrics
{
    QString name;
    bool isUp = false;
    QString problem = {}; ///< Why it is not.
    std::optional<ReadingSpan<BrokersReading>> brokers = {};
    QHash<QString, TopicSummaryPtr> topics = {};
    QHash<QString, GroupSummaryPtr> groups = {};
    QHash<QString, qint64> rebalances = {}; ///< Since the start, by group; missing if there was none.
    qsizetype firingAlerts = 0;
    QMap<QString, qsizetype> waitingNotices = {}; ///< By destination.
};

/// Writes Prometheus's text format a piece at a time, since the whole may be tens of megabytes. What is unknown or
/// stale is left out.
class MetricsText
{
public:
    MetricsText(const QList<ClusterMetrics>& clusters, Time now, bool hasPartitions);

    /// Empty at the end. It lasts until the next call.
    QByteArrayView nextPiece();

private:
    /// A cluster, a topic or a group, with the labels that all its series share.
    struct Subject
    {
        const ClusterMetrics* cluster = nullptr;
        const TopicSummary* topic = nullptr;
        const GroupSummary* group = nullptr;
        Boxed<QByteArray> clusterLabel = {};
        QByteArray name = {}; ///< Escaped.
        bool isFresh = true;
        Boxed<QByteArrayList> topicLabels = {}; ///< For each topic of the group.
    };
    struct Family;
    class Lines;

    static const std::vector<Family>& families();
    bool applies(const Family& family, const Subject& subject) const;

    QList<ClusterMetrics> m_clusters;
    Time m_now;
    bool m_hasPartitions;
    std::vector<Subject> m_subjects;
    std::string m_piece;
    size_t m_family = 0;
    size_t m_subject = 0;
};
}
