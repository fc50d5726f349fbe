#pragma once

#include "models/analysis/rebalances/rebalancehistory.h"
#include "models/analysis/verdicts/findings.h"
#include "models/history/history.h"

#include <QTimer>

#include <map>

class HistoryStore;
class Playback;
class ProfileStore;

/// One source, its history and a playhead, with the summaries at that playhead from which every
/// view is drawn. Live is the playhead at now.
class Workspace : public QObject
{
    Q_OBJECT

public:
    using Groups = QHash<QString, GroupSummaryPtr>;
    using Topics = QHash<QString, TopicSummaryPtr>;

    /// `store` remembers groups added by name, and `historyStore` the history; either may be null.
    explicit Workspace(std::unique_ptr<Source> source, ProfileStore* store = nullptr,
                       HistoryStore* historyStore = nullptr);
    ~Workspace() override;

    /// Only the first call counts.
    void start();
    void setPolicies(const QList<GroupPolicy>& policies, const QStringList& pins = {});
    void readRecords(const RecordQuery& query) { m_source->readRecords(query); }
    QFuture<ActivityReport> readActivity(const QSet<QString>& groups);
    EditorOpener editor() const { return m_source->editor(); }
    /// Thins a little of the history. A timer calls it each second.
    void tick();
    /// Tells the source what one view shows; the hint ends with the view.
    void watch(const QObject* view, const Hints& hints);
    void addGroupByName(const QString& id);
    /// Opening a group loads its past, unless that was cancelled. This starts it anyway, or again.
    void loadPast(const QString& groupId);
    void cancelPast(const QString& groupId);
    bool isPastCancelled(const QString& groupId) const { return m_cancelledGroups.contains(groupId); }

    /// Of groups that are not open, memory holds a day in detail if the disk has the rest. This loads that, for a
    /// while.
    void holdOldPast();
    /// Of the time before this, more may be known than history() holds: it is on disk, or found no room.
    Time loadedSince(const std::optional<QString>& groupId = {}) const;

    /// The time at the playhead.
    Time now() const { return m_playhead.value_or(liveNow()); }
    Time liveNow() const { return m_source->now(); }
    /// Empty is live, or a recording's end.
    void setPlayhead(std::optional<Time> time);
    const std::optional<Time>& playhead() const { return m_playhead; }
    bool isRecording() const { return !m_source->isLive(); }
    Playback& playback() const { return *m_playback; }

    const SourceStatus& status() const { return m_status; }
    const QString& clusterId() const { return m_clusterId; }
    /// Set once the address has led to another cluster than before.
    const QString& previousClusterId() const { return m_previousClusterId; }
    std::optional<Time> lastReadAt() const { return m_lastReadAt; }
    const HistoryStore* historyStore() const { return m_historyStore; }

    const History& history() const { return m_cluster->history; }
    /// One for each entry of the group's timeline up to `time`.
    Samples samples(const QString& groupId, Time time) const;
    /// Never null, and the same object for as long as nothing has changed.
    RebalanceHistoryPtr rebalanceHistory(const QString& groupId) const;
    /// Empty if the offsets log was never asked for this group.
    std::optional<LogStatus> logStatus(const QString& groupId) const;
    /// Those that exist at the playhead.
    const Groups& groups() const { return m_groups; }
    /// Changes when any of groups() does.
    qint64 edition() const { return m_edition; }
    const Topics& topics() const { return m_topics; }
    QList<Broker> brokers() const;

    /// Those that match any of the patterns, as they are now, wherever the playhead is.
    QList<GroupSummaryPtr> liveGroups(const QStringList& patterns) const;
    /// Null if the group did not exist then, or nothing says.
    GroupSummaryPtr summaryAt(const QString& id, Time time) const;
    /// At the time of the summary.
    QList<Finding> findings(const GroupSummary& group) const;

signals:
    /// Summaries or the status changed. Bursts of readings come as one signal.
    void changed();
    /// Once a second, for whatever shows an age.
    void ticked();
    void recordsRead(const RecordAnswer& answer);

private:
    struct ClusterData
    {
        History history;
        AgeClock ages;
        Time loadedSince = Time::min(); ///< Memory holds all that the disk has from this time on.
        QSet<QString> wholeGroups; ///< And all that it has of these.
        std::unordered_map<QString, GroupSamples> samples;
        QHash<QString, std::pair<int, RebalanceHistoryPtr>> rebalanceHistories; ///< With the revision of their events.
        /// What the source has reported, as against what an earlier run stored.
        QSet<QString> reportedGroups;
        QSet<QString> reportedTopics;
        QSet<QString> requestedGroups;
        Groups liveSummaries; ///< Those asked for while the playhead is elsewhere.
        bool isLoaded = false;
        bool isShortened = false;
    };

    void take(const HistorySlice& past);
    void followClock(const ClockStep& step);
    void listenToHistoryStore();
    void loadStored();
    void absorb(const HistorySlice& past);
    void switchCluster(const QString& id);
    void markAllDirty();
    void refresh();
    void refreshInSlices();
    void summarise(const QString& id);
    GroupSummaryPtr liveSummary(const QString& id) const;
    GroupFacts factsOf(const QString& id, Time time) const;
    Hints mergedHints() const;
    void sendHints();
    void setNamedGroups(const QSet<QString>& ids);
    void stopFollowing(const QString& id);

    std::unique_ptr<Source> m_source;
    ProfileStore* m_store;
    HistoryStore* m_historyStore;
    SourceStatus m_status;
    SourceStatus m_nextStatus; ///< It is shown once the readings that came before it are.
    qint64 m_edition = 0;
    QString m_clusterId;
    QString m_previousClusterId;
    std::map<QString, ClusterData> m_clusters;
    ClusterData* m_cluster;
    std::optional<Time> m_playhead;
    std::optional<Time> m_lastReadAt;
    std::optional<ClockStep> m_lastStep;
    Time m_holdsOldPastUntil;
    QList<GroupPolicy> m_policies;
    QStringList m_pins;
    bool m_isStarted = false;
    Groups m_groups;
    Topics m_topics;
    QSet<QString> m_dirtyGroups;
    QSet<QString> m_dirtyTopics;
    QHash<const QObject*, Hints> m_hints;
    QSet<QString> m_namedGroups;
    QStringList m_followedGroups; ///< Most recently opened last.
    QSet<QString> m_cancelledGroups;
    QTimer m_refreshTimer;
    QTimer m_catchUpTimer;
    QTimer m_tickTimer;
    std::unique_ptr<Playback> m_playback;
};
