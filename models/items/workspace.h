#pragma once

#include "models/analysis/groupsummary.h"
#include "models/analysis/topicsummary.h"
#include "models/history/history.h"

#include <QTimer>

#include <map>

class ProfileStore;

/// One source, its history, and the summaries that every view is drawn from.
class Workspace : public QObject
{
    Q_OBJECT

public:
    using Groups = QHash<QString, GroupSummaryPtr>;
    using Topics = QHash<QString, TopicSummaryPtr>;

    /// `store` remembers groups added by name, and may be null.
    explicit Workspace(std::unique_ptr<Source> source, ProfileStore* store = nullptr);

    void start() { m_source->start(); }
    /// Tells the source what one view shows; the hint ends with the view.
    void watch(const QObject* view, const Hints& hints);
    void addGroupByName(const QString& id);

    Time now() const { return m_source->now(); }
    const SourceStatus& status() const { return m_status; }
    const QString& clusterId() const { return m_clusterId; }
    /// Set once the address has led to another cluster than before.
    const QString& previousClusterId() const { return m_previousClusterId; }
    std::optional<Time> lastReadAt() const { return m_lastReadAt; }

    const History& history() const { return m_cluster->history; }
    /// One for each entry of the group's timeline up to `time`.
    Samples samples(const QString& groupId, Time time) const;
    /// Those that exist.
    const Groups& groups() const { return m_groups; }
    const Topics& topics() const { return m_topics; }
    QList<Broker> brokers() const;

signals:
    /// Summaries or the status changed. Bursts of readings come as one signal.
    void changed();
    /// Once a second, for whatever shows an age.
    void ticked();

private:
    struct ClusterData
    {
        History history;
        std::unordered_map<QString, Progress> progress;
    };

    void take(const Update& update);
    void switchCluster(const QString& id);
    void markAllDirty();
    void refresh();
    void refreshGroup(const QString& id, Time time);
    void tick();
    void sendHints();
    void setNamedGroups(const QSet<QString>& ids);

    std::unique_ptr<Source> m_source;
    ProfileStore* m_store;
    SourceStatus m_status;
    QString m_clusterId;
    QString m_previousClusterId;
    std::map<QString, ClusterData> m_clusters;
    ClusterData* m_cluster;
    std::optional<Time> m_lastReadAt;
    Groups m_groups;
    Topics m_topics;
    QSet<QString> m_dirtyGroups;
    QSet<QString> m_dirtyTopics;
    QHash<const QObject*, Hints> m_hints;
    QSet<QString> m_namedGroups;
    QTimer m_refreshTimer;
    QTimer m_tickTimer;
};
