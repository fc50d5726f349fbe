#pragma once

#include "historycache.h"
#include "summarycache.h"
#include "watchlist.h"

#include <map>

namespace groupscope {
class Playback;
class ProfileStore;

/// One connection or recording with a playhead: it takes what the source reads, and shows the cluster as it was at
/// the playhead. Live is the playhead at now.
class Workspace : public QObject
{
    Q_OBJECT

public:
    using Groups = SummaryCache::Groups;
    using Topics = SummaryCache::Topics;

    /// `profiles` remembers groups added by name, and `historyStore` the history; either may be null.
    explicit Workspace(std::unique_ptr<Source> source, ProfileStore* profiles = nullptr,
                       HistoryStore* historyStore = nullptr);
    ~Workspace() override;

    /// Only the first call counts.
    void start();
    void setRules(const Summariser::Rules& rules);
    void setPolicies(const QList<GroupPolicy>& policies, const QStringList& pins = {}) { setRules({policies, pins}); }
    /// Thins a little of the history. A timer calls it each second.
    void tick();

    Source& source() const { return *m_source; }
    EditorOpener editor() const { return m_source->editor(); }
    WatchList& watchList() { return m_watchList; }
    const WatchList& watchList() const { return m_watchList; }
    void addGroupByName(const QString& id) { setNamedGroups(m_watchList.namedGroups() + QSet {id}); }

    /// The time at the playhead.
    Time now() const { return playhead().value_or(liveNow()); }
    Time liveNow() const { return m_source->now(); }
    /// Empty is live, or a recording's end.
    void setPlayhead(std::optional<Time> time);
    /// Where it has been set to. playhead() gets there once the groups on screen have been analysed for that time.
    const std::optional<Time>& wantedPlayhead() const { return m_past.wantedTime(); }
    const std::optional<Time>& playhead() const { return m_past.shownTime(); }
    bool isRecording() const { return !m_source->isLive(); }
    Playback& playback() const { return *m_playback; }

    const SourceStatus& status() const { return m_status; }
    const QString& clusterId() const { return m_clusterId; }
    /// Set once the address has led to another cluster than before.
    const QString& previousClusterId() const { return m_previousClusterId; }
    std::optional<Time> lastReadAt() const { return m_lastReadAt; }

    HistoryStore* historyStore() const { return m_historyStore; }
    const History& history() const { return m_cluster->cache.history(); }
    /// Of groups that are not open, memory holds a day in detail. This loads the rest, for a while.
    void holdOldPast();
    const HistoryCache& cache() const { return m_cluster->cache; }
    const Summariser& summariser() const { return m_cluster->summariser; }

    /// Those that exist at the playhead. Only open groups have their rows.
    const Groups& groups() const { return shown().groups(); }
    const Topics& topics() const { return shown().topics(); }
    /// With its rows, which are made on the spot unless it is open. Null if it does not exist.
    GroupSummaryPtr groupInFull(const QString& id) const;
    /// Some of groups() are about to be replaced.
    bool isAnalysing() const { return (wantedPlayhead() ? m_past : m_live).isBusy(); }
    QList<Broker> brokers() const;
    /// Those that match any of the patterns, as they are now, wherever the playhead is.
    QList<GroupSummaryPtr> liveGroups(const QStringList& patterns) const;
    const Groups& liveGroups() const { return m_live.groups(); }

signals:
    /// Summaries or the status changed. Bursts of readings come as one signal.
    void changed();
    /// Says which of groups() the next changed() is about.
    void groupsChanged(const QStringList& ids);
    /// The source has read this, and history has it.
    void reported(const HistorySlice& slice);
    /// Once a second, for whatever shows an age.
    void ticked();

private:
    struct Cluster
    {
        Cluster(const QString& id, HistoryStore* store, const Summariser::Rules& rules)
            : cache(id, store)
            , summariser(cache.history(), rules)
        {
        }

        HistoryCache cache;
        Summariser summariser;
    };

    const SummaryCache& shown() const { return playhead() ? m_past : m_live; }
    void refresh();
    void take(HistorySlice slice);
    void enterCluster(const QString& id);
    void switchCluster(const QString& id);
    void followClock(const ClockStep& step);
    void sendHints();
    void loadWhatIsShown();
    void setNamedGroups(const QSet<QString>& ids);

    LateRelease m_release;
    std::unique_ptr<Source> m_source;
    ProfileStore* m_profiles;
    HistoryStore* m_historyStore;
    SourceStatus m_status;
    SourceStatus m_nextStatus; ///< It is shown once the readings that came before it are.
    QString m_clusterId;
    QString m_previousClusterId;
    Summariser::Rules m_rules;
    std::map<QString, Cluster> m_clusters;
    Cluster* m_cluster = nullptr;
    WatchList m_watchList;
    SummaryCache m_live {m_worker, [this] { return liveNow(); }};
    SummaryCache m_past {m_worker};
    std::optional<Time> m_lastReadAt;
    std::optional<ClockStep> m_lastStep;
    Time m_holdsOldPastUntil;
    bool m_isStarted = false;
    QTimer m_tickTimer;
    std::unique_ptr<Playback> m_playback;
    WorkQueue m_worker; ///< Last, so that it is waited for first.
};
}
