#pragma once

#include "openclusters.h"

namespace groupscope {
/// Finds the incidents of new alerts, on another thread. Their notices wait for that, and a moment for the alerts of
/// other groups that are about to fire, so that one incident makes one message.
class AlertCauses
{
public:
    static constexpr Duration LongestGathering = 15s;

    /// `notices` are those that the tracker's last review gave.
    void review(AlertTracker& tracker, const OpenClusters& clusters, const QList<WatchedCluster>& watched,
                const QList<Alert>& notices);
    bool holds(const Alert& notice) const;
    bool isIdle() const { return m_clusters.empty(); }

private:
    using Explanations = QHash<QString, Alert::Explanation>;

    struct Cluster
    {
        QList<Alert> gathered;
        QSet<QString> heldIds; ///< Of those, and of the alerts that the answer is for.
        std::future<Explanations> answer;
    };

    static std::future<Explanations> ask(const Workspace& workspace, const QList<Alert>& alerts,
                                         const QList<Alert>& log);

    std::map<QString, Cluster> m_clusters; ///< By connection.
};
}
