#include "desk.h"

#include "editorjob.h"
#include "models/analysis/figures.h"
#include "models/changes/rehearsal.h"
#include "models/cluster/cadence.h"
#include "models/profiles/secretstore.h"
#include "models/storage/recordingsource.h"
#include "playback.h"

#include <QFileInfo>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace {
constexpr qsizetype MostPinnedLogs = 32;
constexpr auto WebhookSecret = "webhook"_L1;
constexpr auto DemoKey = "demo:"_L1;
}

Desk::Desk(QSettings& settings, SourceFactory makeSource, HistoryKeeper* keeper)
    : m_store(settings)
    , m_makeSource(std::move(makeSource))
    , m_keeper(keeper)
    , m_profiles(settings)
    , m_settings(WatchSettings::load(settings))
    , m_book(loadAlertLog(settings))
{
    connect(&m_timer, &QTimer::timeout, this, &Desk::review);
    connect(&m_journalWatcher, &QFileSystemWatcher::directoryChanged, this, &Desk::refreshJournal);
    QTimer::singleShot(1s, this, &Desk::refreshJournal);
    connect(&m_webhook, &Webhook::finished, this, [this](const QString& problem) {
        m_deliveryProblem = problem.isEmpty() ? problem : tr("A notice was not delivered. %1").arg(problem);
        emit changed();
    });
}

QString Desk::keyOf(const std::optional<Profile>& profile)
{
    if (!profile)
        return DemoKey;
    if (!profile->name.isEmpty())
        return "profile:"_L1 + profile->name;
    return "address:"_L1 + profile->bootstrapServers + u'\n'
        + (profile->propertiesFile.isEmpty() ? QString() : QFileInfo(profile->propertiesFile).absoluteFilePath());
}

QString Desk::titleOf(const QString& connection)
{
    return connection == DemoKey ? tr("Demo (simulated)") : connection.section(u':', 1).section(u'\n', 0, 0);
}

std::optional<Profile> Desk::profileOf(const QString& connection) const
{
    const QString name = connection.section(u':', 1);
    if (!connection.startsWith("address:"_L1))
        return m_profiles.find(name);
    return Profile {
        .name = {}, .bootstrapServers = name.section(u'\n', 0, 0), .propertiesFile = name.section(u'\n', 1)};
}

void Desk::replaceProfile(const QString& oldName, const QString& newName)
{
    m_profiles.remove(oldName);
    change([&](WatchSettings& settings) {
        for (Pin& pin : settings.pins) {
            if (pin.connection == keyOf(Profile {.name = oldName}))
                pin.connection = keyOf(Profile {.name = newName});
        }
    });
}

std::shared_ptr<Workspace> Desk::makeWorkspace(const std::optional<Profile>& profile)
{
    auto workspace = std::make_shared<Workspace>(m_makeSource(profile), profile ? &m_profiles : nullptr,
                                                 profile ? m_keeper : nullptr);
    connect(workspace.get(), &Workspace::ticked, this, [this, watched = workspace.get()] { sweep(*watched); });
    return workspace;
}

void Desk::sweep(const Workspace& workspace)
{
    if (workspace.status().roundsDone == 0 || m_sweptClusters.contains(workspace.clusterId()))
        return;
    m_sweptClusters.insert(workspace.clusterId());
    if (!Rehearsal::hasLeftovers(m_journal, workspace.clusterId()))
        return;
    runEditorJob<void>(
        workspace.editor(), this,
        [journal = m_journal](ClusterEditor& editor) { return Rehearsal::removeLeftovers(editor, journal); },
        [this](const auto& outcome) {
            m_sweepProblem = outcome ? QString() : outcome.error();
            emit changed();
        });
}

QString Desk::writableCluster() const
{
    const Cluster cluster = m_clusters.value(m_connection);
    const QString reached = cluster.workspace ? cluster.workspace->clusterId() : QString();
    return !cluster.profile || cluster.profile->writableCluster == reached ? reached : QString();
}

void Desk::setWritable(bool isWritable)
{
    const auto cluster = m_clusters.find(m_connection);
    if (cluster == m_clusters.end() || !cluster->profile)
        return;
    const QString allowed = isWritable ? cluster->workspace->clusterId() : QString();
    if (std::optional<Profile>& shown = cluster->profile)
        shown->writableCluster = allowed;
    if (std::optional<Profile> saved = m_profiles.find(titleOf(m_connection)); saved && keyOf(saved) == m_connection) {
        saved->writableCluster = allowed;
        m_profiles.save(*saved);
    }
    emit changed();
}

void Desk::refreshJournal()
{
    m_journal.refresh();
    if (m_journalWatcher.directories().isEmpty() && QFileInfo::exists(m_journal.folder()))
        m_journalWatcher.addPath(m_journal.folder());
    emit changed();
}

QList<Time> Desk::changesTo(const QString& group) const
{
    const auto workspace = m_connection.isEmpty() ? m_recording.lock() : m_clusters.value(m_connection).workspace;
    QList<Time> times;
    for (const JournalEntry& entry : m_journal.entries()) {
        if (workspace && entry.plan.clusterId == workspace->clusterId() && entry.plan.group == group
            && entry.outcome != JournalEntry::Refused)
            times.append(entry.at);
    }
    return times;
}

std::shared_ptr<Workspace> Desk::show(const std::optional<Profile>& profile)
{
    Cluster& cluster = m_clusters[m_connection = keyOf(profile)];
    // Connecting again to a cluster that is lost should try again at once.
    if (!cluster.workspace || cluster.profile != profile
        || cluster.workspace->status().state == SourceStatus::Disconnected)
        cluster = {profile, makeWorkspace(profile)};
    arrangeClusters();
    return m_clusters[m_connection].workspace;
}

std::shared_ptr<Workspace> Desk::showRecording(const QString& path)
{
    auto workspace = std::make_shared<Workspace>(std::make_unique<RecordingSource>(path));
    m_recording = workspace;
    m_connection.clear();
    arrangeClusters();
    return workspace;
}

void Desk::watchPinned()
{
    if (!std::exchange(m_watchesPinned, true))
        arrangeClusters();
}

void Desk::arrangeClusters()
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
    for (const auto& [connection, cluster] : m_clusters.asKeyValueRange()) {
        if (!cluster.workspace)
            continue;
        cluster.workspace->setPolicies(m_settings.policies, m_settings.pinsOf(connection));
        if (connection != m_connection && cluster.workspace->playhead())
            cluster.workspace->playback().goLive();
    }
    if (const auto recording = m_recording.lock())
        recording->setPolicies(m_settings.policies);
}

Time Desk::now() const
{
    const auto live
        = std::ranges::find_if(m_clusters, [](const Cluster& cluster) { return cluster.workspace != nullptr; });
    return live == m_clusters.end() ? wallClock() : live->workspace->liveNow();
}

Sighting Desk::sightingOf(const QString& connection) const
{
    Sighting sighting {.connection = connection, .cluster = titleOf(connection), .pins = m_settings.pinsOf(connection)};
    const Workspace* workspace = m_clusters.value(connection).workspace.get();
    if (!workspace) {
        sighting.loss = tr("Its profile no longer exists.");
        return sighting;
    }
    const SourceStatus& status = workspace->status();
    const Duration silence = workspace->liveNow() - workspace->lastReadAt().value_or(workspace->liveNow());
    if (status.state == SourceStatus::Disconnected)
        sighting.loss = status.problem;
    else if (silence > Cadence::LiveFreshFor)
        sighting.loss = tr("Nothing has been read for %1.").arg(Figures::span(silence));
    sighting.isPending = sighting.loss.isEmpty() && status.roundsDone == 0;

    QStringList patterns = sighting.pins;
    for (const AlertRule& rule : m_settings.rules) {
        if (!rule.pattern.isEmpty())
            patterns.append(rule.pattern);
    }
    sighting.groups = workspace->liveGroups(patterns);
    return sighting;
}

void Desk::startAlerting()
{
    watchPinned();
    m_timer.start(1s);
    if (!m_settings.hasWebhook)
        return;
    SecretStore::read(WebhookSecret, this, [this](const std::optional<QString>& address) {
        if (address)
            m_webhook.setAddress(QUrl(*address));
        else if (!m_webhook.hasAddress())
            m_keychainProblem = tr(
                "The webhook's address is not in a keychain, so no notice goes there. Enter it again under Alerts.");
        emit changed();
    });
}

void Desk::review()
{
    QList<Sighting> sightings;
    for (const auto& [connection, cluster] : m_clusters.asKeyValueRange()) {
        const Sighting& sighting = sightings.emplaceBack(sightingOf(connection));
        Hints hints;
        for (const QString& pin : sighting.pins) {
            if (!pin.contains(u'*'))
                hints.namedGroups.insert(pin);
        }
        QStringList running;
        for (const GroupSummaryPtr& group : sighting.groups) {
            if (group->isDormant && !sighting.pins.contains(group->id()))
                continue;
            hints.visibleGroups.insert(group->id());
            running.append(group->id());
        }
        // The offsets log teaches how often they commit, and has the rebalances that fall between polls.
        running.sort();
        for (const QString& group : running.mid(0, MostPinnedLogs))
            hints.pastGroups.insert(group);
        if (cluster.workspace)
            cluster.workspace->watch(this, hints);
    }
    const QList<Alert> before = m_book.log();
    for (const Alert& notice : m_book.review(sightings, m_settings.rules, now())) {
        m_webhook.post(notice);
        if (m_settings.notifiesDesktop && !m_isQuiet)
            emit noticed(notice);
    }
    if (m_book.log() != before) {
        saveAlertLog(m_store, m_book.log());
        emit changed();
    }
}

void Desk::change(const std::function<void(WatchSettings&)>& edit)
{
    m_store.sync();
    m_settings = WatchSettings::load(m_store);
    edit(m_settings);
    m_settings.save(m_store);
    arrangeClusters();
    emit changed();
}

void Desk::setPinned(const Pin& pin, bool isPinned)
{
    change([&](WatchSettings& settings) {
        settings.pins.removeAll(pin);
        if (isPinned)
            settings.pins.append(pin);
    });
}

QList<Alert> Desk::alertsOf(const QString& group) const
{
    QList<Alert> alerts = m_book.log();
    alerts.removeIf([&](const Alert& alert) {
        return alert.subject.connection != m_connection || alert.subject.group.value_or(group) != group;
    });
    return alerts;
}

void Desk::snooze(const Alert::Subject& subject, Duration length)
{
    m_book.snooze(subject, now() + length);
    emit changed();
}

std::expected<void, QString> Desk::setWebhook(const QString& address)
{
    const auto url = address.trimmed().isEmpty() ? QUrl() : Webhook::parseAddress(address);
    if (!url)
        return std::unexpected(url.error());
    m_webhook.setAddress(*url);
    m_deliveryProblem.clear();
    m_keychainProblem.clear();
    SecretStore::write(WebhookSecret, url->toString(QUrl::FullyEncoded), this, [this](bool isKept) {
        if (!isKept && m_webhook.hasAddress())
            m_keychainProblem
                = tr("There is no keychain, so the webhook's address is kept only until Groupscope ends.");
        emit changed();
    });
    change([this](WatchSettings& settings) { settings.hasWebhook = m_webhook.hasAddress(); });
    return {};
}

QString Desk::problem() const
{
    QStringList problems {m_deliveryProblem, m_keychainProblem, m_sweepProblem};
    if (m_store.status() != QSettings::NoError)
        problems.append(tr("The settings could not be written to %1.").arg(m_store.fileName()));
    for (const AlertRule& rule : m_settings.rules) {
        if (!rule.problem().isEmpty())
            problems.append(rule.sentence());
    }
    problems.removeAll(QString());
    return problems.join(u' ');
}
