#include "openclusters.h"

#include "editorjob.h"
#include "models/base/clockwatch.h"
#include "models/base/settingsfile.h"
#include "models/changes/livelesson.h"
#include "models/cluster/pollinterval.h"
#include "models/connection/secretstore.h"
#include "models/storage/recordingsource.h"
#include "models/wording/figures.h"
#include "pinnedhints.h"
#include "playback.h"

#include <QEvent>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace {
constexpr auto WebhookSecret = "webhook"_L1;
constexpr auto DemoKey = "demo:"_L1;
constexpr auto UnseenFailureKey = "alerts/unseenFailure"_L1;
}

OpenClusters::OpenClusters(QSettings& settings, SourceFactory makeSource, HistoryStore* historyStore)
    : m_store(settings)
    , m_makeSource(std::move(makeSource))
    , m_historyStore(historyStore)
    , m_profiles(settings)
    , m_settings(WatchSettings::load(settings))
    , m_tracker(loadAlertTracker(settings, wallClock()))
{
    connect(&m_timer, &QTimer::timeout, this, &OpenClusters::review);
    connect(&m_journalWatcher, &QFileSystemWatcher::directoryChanged, this, &OpenClusters::refreshJournal);
    QTimer::singleShot(1s, this, &OpenClusters::refreshJournal);
    connect(&m_toDesktop, &NoticeQueue::failed, this, &OpenClusters::noteFailure);
    connect(&m_toWebhook, &NoticeQueue::failed, this, &OpenClusters::noteFailure);
    connect(&m_toDesktop, &NoticeQueue::finishedTry, this, &OpenClusters::saveTracker);
    connect(&m_toWebhook, &NoticeQueue::finishedTry, this, &OpenClusters::saveTracker);
    connect(&ClockWatch::instance(), &ClockWatch::stepped, this, [this](const ClockStep& step) {
        m_tracker.followClock(step);
        // Later, once the workspaces have followed too. A window that raises no alerts leaves the saved ones alone.
        if (isAlerting())
            QTimer::singleShot(0, this, &OpenClusters::saveTracker);
    });
    m_savingRetry.setSingleShot(true);
    connect(&m_savingRetry, &QTimer::timeout, this, &OpenClusters::saveStore);
    settings.installEventFilter(this);
}

/// QSettings saves itself at this event, whoever has changed it, and tells nobody of a failure.
bool OpenClusters::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::UpdateRequest)
        saveStore();
    return false;
}

void OpenClusters::saveStore()
{
    const auto saved = saveSettings(m_store);
    if (!saved)
        m_savingRetry.start(2s);
    const QString problem = saved ? QString() : saved.error();
    if (std::exchange(m_savingProblem, problem) != problem)
        emit changed();
}

void OpenClusters::saveTracker()
{
    saveAlertTracker(m_store, m_tracker, now());
    saveStore();
    emit changed();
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
    m_profiles.remove(oldName);
    m_allowedUntilExit.insert(keyOf(Profile {.name = newName}),
                              m_allowedUntilExit.take(keyOf(Profile {.name = oldName})));
    change([&](WatchSettings& settings) {
        for (Pin& pin : settings.pins) {
            if (pin.connection == keyOf(Profile {.name = oldName}))
                pin.connection = keyOf(Profile {.name = newName});
        }
    });
}

std::shared_ptr<Workspace> OpenClusters::makeWorkspace(const std::optional<Profile>& profile)
{
    auto workspace = std::make_shared<Workspace>(m_makeSource(profile), profile ? &m_profiles : nullptr,
                                                 profile ? m_historyStore : nullptr);
    connect(workspace.get(), &Workspace::ticked, this, [this, watched = workspace.get()] { sweep(*watched); });
    return workspace;
}

void OpenClusters::sweep(const Workspace& workspace)
{
    if (workspace.status().roundsDone == 0 || m_sweptClusters.contains(workspace.clusterId()))
        return;
    m_sweptClusters.insert(workspace.clusterId());
    if (!LiveLesson::hasLeftovers(m_journal, workspace.clusterId()))
        return;
    runEditorJob<void>(
        workspace.editor(), this,
        [journal = m_journal](ClusterEditor& editor) { return LiveLesson::removeLeftovers(editor, journal); },
        [this](const auto& outcome) {
            m_sweepProblem = outcome ? QString() : outcome.error();
            emit changed();
        });
}

QString OpenClusters::writableCluster() const
{
    return consent() == Consent::None ? QString() : m_clusters.value(m_connection).workspace->clusterId();
}

OpenClusters::Consent OpenClusters::consent() const
{
    const Cluster cluster = m_clusters.value(m_connection);
    const QString reached = cluster.workspace ? cluster.workspace->clusterId() : QString();
    if (reached.isEmpty())
        return Consent::None;
    if (!cluster.profile || cluster.profile->writableCluster == reached)
        return Consent::Always;
    return m_allowedUntilExit.value(m_connection) == reached ? Consent::UntilExit : Consent::None;
}

bool OpenClusters::canConsentAlways() const
{
    return keyOf(m_profiles.find(titleOf(m_connection))) == m_connection && !isDemo();
}

void OpenClusters::setConsent(Consent consent)
{
    const auto cluster = m_clusters.find(m_connection);
    if (cluster == m_clusters.end())
        return;
    const QString reached = cluster->workspace->clusterId();
    m_allowedUntilExit.insert(m_connection, consent == Consent::None ? QString() : reached);
    // Allowing one cluster for a while leaves what was allowed on another as it is.
    if (std::optional<Profile>& shown = cluster->profile; shown && consent != Consent::UntilExit) {
        shown->writableCluster = consent == Consent::Always ? reached : QString();
        if (std::optional<Profile> saved = m_profiles.find(shown->name)) {
            saved->writableCluster = shown->writableCluster;
            m_profiles.save(*saved);
        }
    }
    emit changed();
}

void OpenClusters::refreshJournal()
{
    m_journal.refresh();
    if (m_journalWatcher.directories().isEmpty() && QFileInfo::exists(m_journal.folder()))
        m_journalWatcher.addPath(m_journal.folder());
    emit changed();
}

QList<Time> OpenClusters::changesTo(const QString& group) const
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

std::shared_ptr<Workspace> OpenClusters::show(const std::optional<Profile>& profile)
{
    Cluster& cluster = m_clusters[m_connection = keyOf(profile)];
    // Connecting again to a cluster that is lost should try again at once.
    if (!cluster.workspace || cluster.profile != profile
        || cluster.workspace->status().state == SourceStatus::Disconnected)
        cluster = {profile, makeWorkspace(profile)};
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
    if (!std::exchange(m_watchesPinned, true))
        arrangeClusters();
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

Time OpenClusters::now() const
{
    const auto live
        = std::ranges::find_if(m_clusters, [](const Cluster& cluster) { return cluster.workspace != nullptr; });
    return live == m_clusters.end() ? wallClock() : live->workspace->liveNow();
}

WatchedCluster OpenClusters::watchedCluster(const QString& connection) const
{
    WatchedCluster watched {
        .connection = connection, .cluster = titleOf(connection), .pins = m_settings.pinsOf(connection)};
    const Workspace* workspace = m_clusters.value(connection).workspace.get();
    if (!workspace) {
        watched.loss = tr("Its profile no longer exists.");
        return watched;
    }
    const SourceStatus& status = workspace->status();
    const Duration silence = workspace->liveNow() - workspace->lastReadAt().value_or(workspace->liveNow());
    if (status.state == SourceStatus::Disconnected)
        watched.loss = status.problem;
    else if (silence > PollInterval::LiveFreshFor)
        watched.loss = tr("Nothing has been read for %1.").arg(Figures::span(silence));
    watched.isPending = watched.loss.isEmpty() && status.roundsDone == 0;

    watched.hasEveryGroup = status.listedAll;

    QStringList patterns = watched.pins;
    for (const AlertRule& rule : m_settings.rules) {
        if (!rule.pattern.isEmpty())
            patterns.append(rule.pattern);
    }
    watched.groups = workspace->liveGroups(patterns);
    return watched;
}

void OpenClusters::startAlerting()
{
    watchPinned();
    chooseDestinations();
    m_timer.start(1s);
    if (!m_settings.hasWebhook)
        return;
    SecretStore::read(WebhookSecret, this, [this](const std::optional<QString>& address) {
        if (address)
            setWebhookAddress(QUrl(*address));
        else if (!m_webhook.hasAddress())
            m_keychainProblem = tr(
                "The webhook's address is not in a keychain, so no notice goes there. Enter it again under Alerts.");
        emit changed();
    });
}

void OpenClusters::review()
{
    QList<WatchedCluster> watchedClusters;
    for (const auto& [connection, cluster] : m_clusters.asKeyValueRange()) {
        const WatchedCluster& watched = watchedClusters.emplaceBack(watchedCluster(connection));
        if (cluster.workspace)
            cluster.workspace->watch(this, hintsForPins(watched));
    }
    const Time time = now();
    const QList<Alert> before = m_tracker.log();
    const qsizetype dropped = m_tracker.dropped();
    m_tracker.review(watchedClusters, m_settings.rules, time);
    if (m_tracker.dropped() > dropped)
        noteFailure(tr("The oldest notices were given up, since the log holds only %1 alerts.")
                        .arg(Figures::whole(AlertTracker::MostLoggedUndelivered)));
    // Before anything is sent, so that a crash can repeat a notice but not lose it.
    if (m_tracker.log() != before)
        saveTracker();
    m_toWebhook.proceed(time);
    if (!m_isQuiet)
        m_toDesktop.proceed(time);
}

void OpenClusters::setWebhookAddress(const QUrl& address)
{
    m_webhook.setAddress(address);
    m_toWebhook.setSender(address.isEmpty() ? NoticeQueue::Sender() : std::bind_front(&Webhook::post, &m_webhook));
}

void OpenClusters::chooseDestinations()
{
    const QList<Alert> before = m_tracker.log();
    m_tracker.setDestinations(Destinations()
                                  .setFlag(Destination::Desktop, m_settings.notifiesDesktop)
                                  .setFlag(Destination::Webhook, m_settings.hasWebhook));
    if (m_tracker.log() != before)
        saveTracker();
}

void OpenClusters::noteFailure(const QString& text)
{
    constexpr qsizetype MostUnseen = 3;
    QStringList failures = m_store.value(UnseenFailureKey).toStringList();
    // Each is its time, a space, and its text.
    if (std::ranges::any_of(failures, [&text](const QString& failure) { return failure.section(u' ', 1) == text; }))
        return;
    failures.append(isoText(now()) + u' ' + text);
    m_store.setValue(UnseenFailureKey, failures.last(std::min(failures.size(), MostUnseen)));
}

QString OpenClusters::unseenFailure() const
{
    QStringList sentences;
    for (const QString& failure : m_store.value(UnseenFailureKey).toStringList()) {
        const Time time = fromDateTime(QDateTime::fromString(failure.section(u' ', 0, 0), Qt::ISODateWithMs));
        sentences.append(
            tr("A notice was not delivered at %1. %2").arg(Figures::clock(time, now()), failure.section(u' ', 1)));
    }
    if (!sentences.isEmpty()
        && std::ranges::none_of(m_tracker.log(), [](const Alert& alert) { return bool(alert.waitsFor()); }))
        sentences.append(tr("No notice is waiting now."));
    return sentences.join(u' ');
}

void OpenClusters::dismissFailure()
{
    m_store.remove(UnseenFailureKey);
    emit changed();
}

void OpenClusters::change(const std::function<void(WatchSettings&)>& edit)
{
    m_store.sync();
    m_settings = WatchSettings::load(m_store);
    edit(m_settings);
    m_settings.save(m_store);
    saveStore();
    chooseDestinations();
    arrangeClusters();
    emit changed();
}

void OpenClusters::setPinned(const Pin& pin, bool isPinned)
{
    change([&](WatchSettings& settings) {
        settings.pins.removeAll(pin);
        if (isPinned)
            settings.pins.append(pin);
    });
}

QList<Alert> OpenClusters::alertsOf(const QString& group) const
{
    QList<Alert> alerts = m_tracker.log();
    alerts.removeIf([&](const Alert& alert) {
        return alert.subject.connection != m_connection || alert.subject.group.value_or(group) != group;
    });
    return alerts;
}

void OpenClusters::snooze(const Alert::Subject& subject, Duration length)
{
    m_tracker.snooze(subject, now() + length);
    saveTracker();
}

std::expected<void, QString> OpenClusters::setWebhook(const QString& address)
{
    const auto url = address.trimmed().isEmpty() ? QUrl() : Webhook::parseAddress(address);
    if (!url)
        return std::unexpected(url.error());
    setWebhookAddress(*url);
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

QString OpenClusters::urgentProblem() const
{
    return (m_savingProblem + u' ' + unseenFailure()).trimmed();
}

QString OpenClusters::problem() const
{
    QStringList problems {urgentProblem()};
    for (const auto& [destination, queue] :
         {std::pair(Destination::Desktop, &m_toDesktop), std::pair(Destination::Webhook, &m_toWebhook)}) {
        const qsizetype waiting = queue->problem().isEmpty() ? 0 : m_tracker.noticesFor(destination, now()).size();
        if (waiting > 0 && !problems.first().contains(queue->problem()))
            problems.append(queue->problem());
        if (waiting > 0)
            problems.append(Figures::counted(waiting, tr("%1 notice waits, and is tried again."),
                                             tr("%1 notices wait, and are tried again.")));
    }
    problems << m_keychainProblem << m_sweepProblem;
    for (const AlertRule& rule : m_settings.rules) {
        if (!rule.problem().isEmpty())
            problems.append(rule.sentence());
    }
    problems.removeAll(QString());
    return problems.join(u' ');
}
