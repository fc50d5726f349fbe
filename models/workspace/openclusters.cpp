#include "openclusters.h"

#include "models/cluster/pollinterval.h"
#include "models/storage/recordingsource.h"
#include "models/wording/figures.h"
#include "playback.h"

#include <QFileInfo>

namespace groupscope {
namespace {
constexpr auto DemoKey = "demo:"_L1;
}

OpenClusters::OpenClusters(SettingsSaver& saver, SourceFactory makeSource, HistoryStore* historyStore)
    : m_saver(saver)
    , m_makeSource(std::move(makeSource))
    , m_historyStore(historyStore)
    , m_profiles(saver.settings())
    , m_settings(WatchSettings::load(saver.settings()))
{
}

QString OpenClusters::keyOf(const std::optional<Profile>& profile)
{
    if (!profile)
        return DemoKey;
    if (!profile->name.isEmpty())
        return "profile:"_L1 + profile->name;
    return "address:"_L1 + profile->bootstrapServers + u'\n'
        + (profile->propertiesFile.isEmpty() ? QString() : QFileInfo(profile->propertiesFile).absoluteFilePath());
}

QString OpenClusters::titleOf(const QString& connection)
{
    return connection == DemoKey ? tr("Demo (simulated)") : connection.section(u':', 1).section(u'\n', 0, 0);
}

std::optional<Profile> OpenClusters::profileOf(const QString& connection) const
{
    const QString name = connection.section(u':', 1);
    if (!connection.startsWith("address:"_L1))
        return m_profiles.find(name);
    return Profile {
        .name = {}, .bootstrapServers = name.section(u'\n', 0, 0), .propertiesFile = name.section(u'\n', 1)};
}

void OpenClusters::replaceProfile(const QString& oldName, const QString& newName)
{
    const QString from = keyOf(Profile {.name = oldName});
    const QString to = keyOf(Profile {.name = newName});
    m_profiles.remove(oldName);
    emit connectionRenamed(from, to);
    change([&](WatchSettings& settings) {
        for (Pin& pin : settings.pins)
            pin.connection = pin.connection == from ? to : pin.connection;
    });
}

void OpenClusters::setWritableCluster(const QString& clusterId)
{
    std::optional<Profile>& profile = m_clusters[m_connection].profile;
    if (!profile)
        return;
    profile->writableCluster = clusterId;
    if (std::optional<Profile> saved = m_profiles.find(profile->name)) {
        saved->writableCluster = clusterId;
        m_profiles.save(*saved);
    }
}

std::shared_ptr<Workspace> OpenClusters::makeWorkspace(const std::optional<Profile>& profile)
{
    auto workspace = std::make_shared<Workspace>(m_makeSource(profile), profile ? &m_profiles : nullptr,
                                                 profile ? m_historyStore : nullptr);
    emit opened(*workspace);
    return workspace;
}

OpenClusters::Cluster OpenClusters::keptOrNew(const Cluster& cluster, const std::optional<Profile>& profile)
{
    // Connecting again to a cluster that is lost should try again at once.
    const bool isKept = cluster.workspace && cluster.profile == profile
        && cluster.workspace->status().state != SourceStatus::Disconnected;
    return isKept ? cluster : Cluster {profile, makeWorkspace(profile)};
}

std::shared_ptr<Workspace> OpenClusters::show(const std::optional<Profile>& profile)
{
    m_connection = keyOf(profile);
    m_clusters.insert(m_connection, keptOrNew(m_clusters.value(m_connection), profile));
    arrangeClusters();
    return m_clusters[m_connection].workspace;
}

std::shared_ptr<Workspace> OpenClusters::showRecording(const QString& path)
{
    auto workspace = std::make_shared<Workspace>(std::make_unique<RecordingSource>(path));
    m_recording = workspace;
    m_connection.clear();
    arrangeClusters();
    return workspace;
}

void OpenClusters::watchPinned()
{
    if (!std::exchange(m_watchesPinned, true) && !m_isConfigured)
        arrangeClusters();
}

void OpenClusters::configure(const QList<std::optional<Profile>>& profiles, const WatchSettings& settings,
                             const QSet<QString>& reconnecting)
{
    m_isConfigured = true;
    m_settings = settings;
    QMap<QString, Cluster> before = std::exchange(m_clusters, {});
    before.removeIf([&reconnecting](const auto& entry) { return reconnecting.contains(entry.key()); });
    for (const std::optional<Profile>& profile : profiles)
        m_clusters.insert(keyOf(profile), keptOrNew(before.value(keyOf(profile)), profile));
    passOnRules();
    for (const Cluster& cluster : std::as_const(m_clusters))
        cluster.workspace->start();
    emit settingsChanged();
}

void OpenClusters::arrangeClusters()
{
    m_clusters.removeIf(
        [this](const auto& entry) { return entry.key() != m_connection && m_settings.pinsOf(entry.key()).isEmpty(); });
    for (const Pin& pin : m_watchesPinned ? m_settings.pins : QList<Pin>()) {
        Cluster& cluster = m_clusters[pin.connection];
        if (cluster.workspace)
            continue;
        cluster.profile = profileOf(pin.connection);
        if (cluster.profile || pin.connection == DemoKey)
            (cluster.workspace = makeWorkspace(cluster.profile))->start();
    }
    passOnRules();
}

void OpenClusters::passOnRules()
{
    for (const auto& [connection, cluster] : m_clusters.asKeyValueRange()) {
        if (!cluster.workspace)
            continue;
        cluster.workspace->setRules({m_settings.policies, m_settings.pinsOf(connection),
                                     m_settings.findingsFor(connection), m_isConfigured, m_settings.chosenByRules()});
        if (connection != m_connection && cluster.workspace->playhead())
            cluster.workspace->playback().goLive();
    }
    if (const auto recording = m_recording.lock())
        recording->setPolicies(m_settings.policies);
}

Time OpenClusters::now() const
{
    const auto live
        = std::ranges::find_if(m_clusters, [](const Cluster& cluster) { return cluster.workspace != nullptr; });
    return live == m_clusters.end() ? wallClock() : live->workspace->liveNow();
}

WatchedCluster OpenClusters::stateOf(const QString& connection) const
{
    WatchedCluster watched {
        .connection = connection, .cluster = titleOf(connection), .pins = m_settings.pinsOf(connection)};
    const Workspace* workspace = m_clusters.value(connection).workspace.get();
    if (!workspace) {
        watched.loss = tr("Its profile no longer exists.");
        return watched;
    }
    watched.clusterId = workspace->clusterId();
    const SourceStatus& status = workspace->status();
    const Duration silence = workspace->liveNow() - workspace->lastReadAt().value_or(workspace->liveNow());
    if (status.state == SourceStatus::Disconnected)
        watched.loss = status.problem;
    else if (silence > PollInterval::liveFreshFor(status.interval))
        watched.loss = tr("Nothing has been read for %1.").arg(Figures::span(silence));
    watched.isPending = watched.loss.isEmpty() && status.roundsDone == 0;

    watched.hasEveryGroup = status.listedAll;
    return watched;
}

WatchedCluster OpenClusters::watchedCluster(const QString& connection) const
{
    WatchedCluster watched = stateOf(connection);
    QStringList patterns = watched.pins;
    for (const AlertRule& rule : m_settings.rules) {
        if (!rule.pattern.isEmpty())
            patterns.append(rule.pattern);
    }
    if (const auto workspace = m_clusters.value(connection).workspace)
        watched.groups = workspace->liveGroups(patterns);
    return watched;
}

void OpenClusters::change(const std::function<void(WatchSettings&)>& edit)
{
    m_saver.settings().sync();
    m_settings = WatchSettings::load(m_saver.settings());
    edit(m_settings);
    m_settings.save(m_saver.settings());
    m_saver.save();
    arrangeClusters();
    emit settingsChanged();
}

void OpenClusters::setPinned(const Pin& pin, bool isPinned)
{
    change([&](WatchSettings& settings) {
        settings.pins.removeAll(pin);
        if (isPinned)
            settings.pins.append(pin);
    });
}
}
