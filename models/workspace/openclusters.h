#pragma once

#include "models/alerts/watchsettings.h"
#include "models/base/settingssaver.h"
#include "models/connection/profilestore.h"
#include "workspace.h"

namespace groupscope {
/// The clusters that Groupscope is connected to: the one on show, and those that have pinned groups.
class OpenClusters : public QObject
{
    Q_OBJECT

public:
    /// No profile means the demo.
    using SourceFactory = std::function<std::unique_ptr<Source>(const std::optional<Profile>&)>;

    struct Cluster
    {
        std::optional<Profile> profile;
        std::shared_ptr<Workspace> workspace; ///< Null if its profile has been deleted.
    };

    OpenClusters(SettingsSaver& saver, SourceFactory makeSource, HistoryStore* historyStore);

    /// Names a connection in the settings.
    static QString keyOf(const std::optional<Profile>& profile);
    static QString titleOf(const QString& connection);
    /// Empty for the demo, and for a profile that has been deleted.
    std::optional<Profile> profileOf(const QString& connection) const;
    QSettings& settingsFile() const { return m_saver.settings(); }
    ProfileStore& profiles() { return m_profiles; }
    /// Deletes a profile, and hands its pins to the one that has taken its place.
    void replaceProfile(const QString& oldName, const QString& newName);
    /// Sets Profile::writableCluster of the profile on show, and saves it if that is a saved one.
    void setWritableCluster(const QString& clusterId);
    std::unique_ptr<Source> makeSource(const Profile& profile) const { return m_makeSource(profile); }

    /// The caller starts the workspace, if it is new.
    std::shared_ptr<Workspace> show(const std::optional<Profile>& profile);
    std::shared_ptr<Workspace> showRecording(const QString& path);
    /// Of what is on show; empty for a recording.
    const QString& connection() const { return m_connection; }
    /// Has no workspace while a recording is on show.
    Cluster shown() const { return m_clusters.value(m_connection); }
    /// Connects to the clusters that have pinned groups, now and from now on.
    void watchPinned();
    /// For `watch`: connects to just these, under settings that are not saved. Those that are as before stay connected,
    /// unless they are `reconnecting`.
    void configure(const QList<std::optional<Profile>>& profiles, const WatchSettings& settings,
                   const QSet<QString>& reconnecting = {});

    const QMap<QString, Cluster>& all() const { return m_clusters; }
    WatchedCluster watchedCluster(const QString& connection) const;
    /// The same without its groups.
    WatchedCluster stateOf(const QString& connection) const;
    Time now() const;

    const WatchSettings& settings() const { return m_settings; }
    /// `edit` gets the settings as they are on disk, since another running copy may have changed them.
    void change(const std::function<void(WatchSettings&)>& edit);
    void setPinned(const Pin& pin, bool isPinned);

signals:
    void settingsChanged();
    void opened(const Workspace& workspace);
    void connectionRenamed(const QString& from, const QString& to);

private:
    std::shared_ptr<Workspace> makeWorkspace(const std::optional<Profile>& profile);
    Cluster keptOrNew(const Cluster& cluster, const std::optional<Profile>& profile);
    void arrangeClusters();
    void passOnRules();

    SettingsSaver& m_saver;
    SourceFactory m_makeSource;
    HistoryStore* m_historyStore;
    ProfileStore m_profiles;
    WatchSettings m_settings;
    QMap<QString, Cluster> m_clusters;
    QString m_connection;
    std::weak_ptr<Workspace> m_recording;
    bool m_watchesPinned = false;
    bool m_isConfigured = false;
};
}
