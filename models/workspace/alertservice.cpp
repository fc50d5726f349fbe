#include "alertservice.h"

#include "models/base/clockwatch.h"
#include "models/connection/secretstore.h"
#include "models/wording/figures.h"
#include "pinnedhints.h"

namespace groupscope {
namespace {
constexpr auto UnseenFailureKey = "alerts/unseenFailure"_L1;

QString secretNameOf(const QString& destination)
{
    return destination == Destination::Webhook ? destination : Destination::Webhook + u'/' + destination;
}
}

AlertService::AlertService(OpenClusters& clusters, SettingsSaver& saver, Role role)
    : m_role(role)
    , m_clusters(clusters)
    , m_saver(saver)
    , m_tracker(loadAlertTracker(saver.settings(), wallClock()))
    , m_local(m_tracker, role == InWatch ? Destination::Output : Destination::Desktop, role == InWatch ? 0s : 1s)
{
    connect(&m_timer, &QTimer::timeout, this, [this] { m_rest.hasExpired() ? review() : send(); });
    connect(&clusters, &OpenClusters::settingsChanged, this, &AlertService::chooseDestinations);
    connect(&clusters, &OpenClusters::settingsChanged, this, &AlertService::changed);
    connect(&saver, &SettingsSaver::problemChanged, this, &AlertService::changed);
    listenTo(m_local);
    connect(&ClockWatch::instance(), &ClockWatch::stepped, this, [this](const ClockStep& step) {
        m_tracker.followClock(step);
        // Later, once the workspaces have followed too. A window that raises no alerts leaves the saved ones alone.
        if (isStarted())
            QTimer::singleShot(0, this, &AlertService::saveTracker);
    });
}

void AlertService::saveTracker()
{
    saveAlertTracker(m_saver.settings(), m_tracker, now());
    m_saver.save();
    publish();
    emit changed();
}

void AlertService::publish()
{
    if (!m_shared)
        return;
    QStringList clusterIds;
    for (const OpenClusters::Cluster& cluster : m_clusters.all()) {
        if (cluster.workspace)
            clusterIds.append(cluster.workspace->clusterId());
    }
    SharedNotices::Addresses addresses;
    for (const auto& [name, outlet] : m_outlets) {
        if (outlet.webhook)
            addresses.insert(name, outlet.webhook->access().address.toString());
    }
    m_shared->publish(clusterIds, addresses, m_tracker.log());
}

void AlertService::listenTo(const NoticeQueue& queue)
{
    connect(&queue, &NoticeQueue::failed, this, &AlertService::noteFailure);
    connect(&queue, &NoticeQueue::finishedTry, this, &AlertService::saveTracker);
}

void AlertService::start(const QStringList& sharedFolders)
{
    if (!sharedFolders.isEmpty())
        m_shared.emplace(sharedFolders, m_role == InWatch);
    m_clusters.watchPinned();
    m_timer.start(1s);
    chooseDestinations();
}

bool AlertService::isSending() const
{
    return std::ranges::any_of(m_outlets, [](const auto& entry) { return entry.second.queue.isSending(); });
}

void AlertService::review()
{
    QList<WatchedCluster> watchedClusters;
    for (const auto& [connection, cluster] : m_clusters.all().asKeyValueRange()) {
        const WatchedCluster& watched = watchedClusters.emplaceBack(m_clusters.watchedCluster(connection));
        if (cluster.workspace)
            cluster.workspace->watchList().watch(this, hintsForPins(watched));
    }
    const Time time = now();
    const QList<Alert> before = m_tracker.log();
    const qsizetype dropped = m_tracker.dropped();
    const QList<Alert> notices = m_tracker.review(watchedClusters, m_clusters.settings().rules, time);
    m_causes.review(m_tracker, m_clusters, watchedClusters, notices);
    if (m_tracker.dropped() > dropped)
        noteFailure(tr("The oldest notices were given up, since the log holds only %1 alerts.")
                        .arg(Figures::whole(AlertTracker::MostLoggedUndelivered)));
    // Before anything is sent, so that a crash can repeat a notice but not lose it.
    if (m_tracker.log() != before)
        saveTracker();
    // A large cluster has news only once a round, and to go through it takes a while.
    qsizetype groups = 0;
    for (const WatchedCluster& watched : std::as_const(watchedClusters))
        groups += watched.groups.size();
    m_rest.setRemainingTime(m_causes.isIdle() ? std::min<Duration>(1ms * groups / 2, PollInterval::Live - 500ms) : 0ms);
    send();
}

void AlertService::send()
{
    publish();
    sendToWebhooks();
    if (!m_isQuiet)
        m_local.proceed(now(), std::bind_front(&AlertCauses::holds, &m_causes));
}

void AlertService::sendToWebhooks()
{
    for (auto& [name, outlet] : m_outlets) {
        const QList<Alert> notices = outlet.webhook ? m_tracker.noticesFor(name, now()) : QList<Alert>();
        if (notices.isEmpty())
            continue;
        if (m_shared)
            m_shared->readOthers();
        const auto turnOf = [this, address = outlet.webhook->access().address.toString()](const Alert& notice) {
            return m_shared ? m_shared->turnOf(notice, address, now()) : SharedNotices::Turn();
        };
        QList<Alert> sentByOthers;
        for (const Alert& notice : notices) {
            if (const QString id = turnOf(notice).sentAs; !id.isEmpty())
                sentByOthers.emplaceBack(notice).otherIds.insert(name, id);
        }
        if (!sentByOthers.isEmpty()) {
            m_tracker.markDelivered(name, sentByOthers);
            saveTracker();
        }
        outlet.queue.proceed(now(),
                             [&](const Alert& notice) { return m_causes.holds(notice) || !turnOf(notice).isOurs; });
    }
}

void AlertService::setAccess(const QString& name, const WebhookAccess& access)
{
    if (Outlet& outlet = m_outlets.at(name); !outlet.webhook || outlet.webhook->access() != access)
        open(outlet, access);
}

void AlertService::open(Outlet& outlet, const WebhookAccess& access)
{
    auto webhook = std::make_unique<Webhook>(outlet.destination, access);
    outlet.queue.setSender(std::bind_front(&Webhook::post, webhook.get()));
    outlet.webhook = std::move(webhook);
}

void AlertService::readAccess(const QString& name)
{
    SecretStore::read(secretNameOf(name), this, [this, name](const std::optional<QString>& text) {
        const auto outlet = m_outlets.find(name);
        if (outlet == m_outlets.end() || outlet->second.webhook)
            return;
        if (const auto access = WebhookAccess::fromText(text.value_or(QString())))
            open(outlet->second, *access);
        else
            outlet->second.keychainProblem
                = tr("The address of %1 is not in a keychain, so no notice goes there. Enter it again under Alerts.")
                      .arg(name);
        emit changed();
    });
}

void AlertService::chooseDestinations()
{
    QList<Destination> destinations = m_clusters.settings().webhooks;
    std::erase_if(m_outlets, [&destinations](const auto& entry) {
        return std::ranges::count(destinations, entry.first, &Destination::name) == 0;
    });
    for (const Destination& destination : std::as_const(destinations)) {
        const auto [entry, isNew] = m_outlets.try_emplace(destination.name, m_tracker, destination.name);
        Outlet& outlet = entry->second;
        if (std::exchange(outlet.destination, destination).service != destination.service && outlet.webhook)
            open(outlet, outlet.webhook->access());
        if (isNew)
            listenTo(outlet.queue);
        if (isNew && m_role == InWindow)
            readAccess(destination.name);
    }
    if (m_clusters.settings().notifiesDesktop)
        destinations.append({m_local.destination()});
    const QList<Alert> before = m_tracker.log();
    m_tracker.setDestinations(destinations);
    if (m_tracker.log() != before)
        saveTracker();
}

void AlertService::noteFailure(const QString& text)
{
    constexpr qsizetype MostUnseen = 3;
    emit failed(text);
    QStringList failures = m_saver.settings().value(UnseenFailureKey).toStringList();
    // Each is its time, a space, and its text.
    if (std::ranges::any_of(failures, [&text](const QString& failure) { return failure.section(u' ', 1) == text; }))
        return;
    failures.append(isoText(now()) + u' ' + text);
    m_saver.settings().setValue(UnseenFailureKey, failures.last(std::min(failures.size(), MostUnseen)));
}

QString AlertService::unseenFailure() const
{
    QStringList sentences;
    for (const QString& failure : m_saver.settings().value(UnseenFailureKey).toStringList()) {
        const Time time = fromIsoText(failure.section(u' ', 0, 0));
        sentences.append(
            tr("A notice was not delivered at %1. %2").arg(Figures::clock(time, now()), failure.section(u' ', 1)));
    }
    if (!sentences.isEmpty()
        && std::ranges::none_of(m_tracker.log(), [](const Alert& alert) { return alert.isWaiting(); }))
        sentences.append(tr("No notice is waiting now."));
    return sentences.join(u' ');
}

void AlertService::dismissFailure()
{
    m_saver.settings().remove(UnseenFailureKey);
    emit changed();
}

QList<Alert> AlertService::alertsOf(const std::optional<QString>& group) const
{
    QList<Alert> alerts = m_tracker.log();
    alerts.removeIf([&](const Alert& alert) {
        return alert.subject.connection != m_clusters.connection()
            || (group && alert.subject.group.value_or(*group) != group);
    });
    return alerts;
}

void AlertService::snooze(const Alert::Subject& subject, Duration length)
{
    m_tracker.snooze(subject, now() + length);
    saveTracker();
}

void AlertService::saveWebhook(const Destination& destination, const std::optional<WebhookAccess>& access)
{
    const QString& name = destination.name;
    m_clusters.change([&](WatchSettings& settings) {
        const auto old = std::ranges::find(settings.webhooks, name, &Destination::name);
        (old == settings.webhooks.end() ? settings.webhooks.emplaceBack() : *old) = destination;
    });
    if (!access)
        return;
    setAccess(name, *access);
    emit changed();
    SecretStore::write(secretNameOf(name), access->toText(), this, [this, name](bool isKept) {
        if (m_outlets.contains(name))
            m_outlets.at(name).keychainProblem = isKept
                ? QString()
                : tr("There is no keychain, so the address of %1 is kept only until Groupscope ends.").arg(name);
        emit changed();
    });
}

void AlertService::removeWebhook(const QString& name)
{
    SecretStore::write(secretNameOf(name), {}, this, [](bool) { });
    m_clusters.change([&name](WatchSettings& settings) {
        settings.webhooks.removeIf([&name](const Destination& destination) { return destination.name == name; });
    });
}

Webhook* AlertService::webhook(const QString& name) const
{
    return m_outlets.contains(name) ? m_outlets.at(name).webhook.get() : nullptr;
}

QString AlertService::urgentProblem() const
{
    return (m_saver.problem() + u' ' + unseenFailure()).trimmed();
}

QString AlertService::problem() const
{
    QStringList problems {urgentProblem()};
    const auto addQueue = [&](const NoticeQueue& queue) {
        const qsizetype waiting
            = queue.problem().isEmpty() ? 0 : m_tracker.noticesFor(queue.destination(), now()).size();
        if (waiting > 0 && !problems.first().contains(queue.problem()))
            problems.append(queue.problem());
        if (waiting > 0)
            problems.append(tr("%Ln notices wait, and are tried again.", nullptr, int(waiting)));
    };
    addQueue(m_local);
    for (const auto& [name, outlet] : m_outlets) {
        addQueue(outlet.queue);
        problems.append(outlet.keychainProblem);
    }
    for (const AlertRule& rule : m_clusters.settings().rules) {
        if (!rule.problem().isEmpty())
            problems.append(rule.sentence());
    }
    problems.removeAll(QString());
    return problems.join(u' ');
}
}
