#pragma once

#include "models/alerts/watchsettings.h"
#include "models/alerts/webhook.h"
#include "models/changes/journal.h"
#include "models/connection/profilestore.h"
#include "models/presentation/link.h"
#include "workspace.h"

#include <QFileSystemWatcher>

/// Every cluster that is being watched: the one on show, and those that have pinned groups. It raises their alerts.
class OpenClusters : public QObject
{
    Q_OBJECT

public:
    /// No profile means the demo.
    using SourceFactory = std::function<std::unique_ptr<Source>(const std::optional<Profile>&)>;

    /// For how long the user allows changes.
    enum class Consent : quint8 { None, UntilExit, Always };

    struct Cluster
    {
        std::optional<Profile> profile;
        std::shared_ptr<Workspace> workspace; ///< Null if its profile has been deleted.
    };

    OpenClusters(QSettings& settings, SourceFactory makeSource, HistoryStore* historyStore);

    /// Names a connection in the settings.
    static QString keyOf(const std::optional<Profile>& profile);
    static QString titleOf(const QString& connection);
    /// Empty for the demo, and for a profile that has been deleted.
    std::optional<Profile> profileOf(const QString& connection) const;

    std::unique_ptr<Source> makeSource(const Profile& profile) const { return m_makeSource(profile); }
    /// Deletes a profile, and hands its pins to the one that has taken its place.
    void replaceProfile(const QString& oldName, const QString& newName);

    /// The caller starts the workspace, if it is new.
    std::shared_ptr<Workspace> show(const std::optional<Profile>& profile);
    std::shared_ptr<Workspace> showRecording(const QString& path);
    /// Of what is on show; empty for a recording.
    const QString& connection() const { return m_connection; }
    /// Connects to the clusters that have pinned groups, now and from now on.
    void watchPinned();
    void startAlerting();
    bool isAlerting() const { return m_timer.isActive(); }
    /// A timer calls this each second once alerts are on.
    void review();

    const QMap<QString, Cluster>& clusters() const { return m_clusters; }
    WatchedCluster watchedCluster(const QString& connection) const;
    Time now() const;
    ProfileStore& profiles() { return m_profiles; }

    QSettings& store() const { return m_store; }

    bool isDemo() const { return m_connection == keyOf({}); }
    /// The cluster that the connection on show may change; empty if it is read-only there.
    QString writableCluster() const;
    bool isWritable() const { return !writableCluster().isEmpty(); }
    Consent consent() const;
    /// Only a saved profile can keep it for always.
    bool canConsentAlways() const;
    void setConsent(Consent consent);
    const Journal& journal() const { return m_journal; }
    void refreshJournal();
    /// When this group of the cluster on show was changed from this machine.
    QList<Time> changesTo(const QString& group) const;

    const WatchSettings& settings() const { return m_settings; }
    /// `edit` gets the settings as they are on disk, since another running copy may have changed them.
    void change(const std::function<void(WatchSettings&)>& edit);
    void setPinned(const Pin& pin, bool isPinned);

    const AlertTracker& tracker() const { return m_tracker; }
    QList<Alert> alertsOf(const QString& group) const;
    void snooze(const Alert::Subject& subject, Duration length);
    void setDesktop(const NoticeQueue::Sender& sender) { m_toDesktop.setSender(sender); }
    /// While presenting, the desktop's notices wait.
    void setQuiet(bool isQuiet) { m_isQuiet = isQuiet; }

    /// Empty text removes it.
    std::expected<void, QString> setWebhook(const QString& address);
    Webhook& webhook() { return m_webhook; }
    /// What is wrong with a rule, with delivery or with saving; empty if nothing is.
    QString problem() const;
    /// The part of problem() that every page shows: settings that are not saved, and unseenFailure().
    QString urgentProblem() const;
    /// That notices failed to be delivered. It outlasts later successes and restarts, until it is dismissed.
    QString unseenFailure() const;
    void dismissFailure();

signals:
    /// The settings, the alerts or the problem.
    void changed();
    void openRequested(const QString& connection, const Link& link);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::shared_ptr<Workspace> makeWorkspace(const std::optional<Profile>& profile);
    void arrangeClusters();
    /// Removes what a lesson left behind in a crash.
    void sweep(const Workspace& workspace);
    void setWebhookAddress(const QUrl& address);
    void chooseDestinations();
    void noteFailure(const QString& text);
    void saveTracker();
    void saveStore();

    QSettings& m_store;
    SourceFactory m_makeSource;
    HistoryStore* m_historyStore;
    ProfileStore m_profiles;

    WatchSettings m_settings;
    AlertTracker m_tracker;
    Journal m_journal;
    QFileSystemWatcher m_journalWatcher;
    QSet<QString> m_sweptClusters;
    Webhook m_webhook;
    NoticeQueue m_toDesktop {m_tracker, Destination::Desktop};
    NoticeQueue m_toWebhook {m_tracker, Destination::Webhook};
    QMap<QString, Cluster> m_clusters;
    QHash<QString, QString> m_allowedUntilExit; ///< By connection, the id of the cluster.
    QString m_connection;
    std::weak_ptr<Workspace> m_recording;
    QString m_savingProblem;
    QString m_keychainProblem;
    QString m_sweepProblem;
    QTimer m_timer;
    QTimer m_savingRetry;
    bool m_watchesPinned = false;
    bool m_isQuiet = false;
};
