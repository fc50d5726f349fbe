#include "alertservice.h"

#include "models/base/clockwatch.h"
#include "models/connection/secretstore.h"
#include "models/wording/figures.h"
#include "pinnedhints.h"

namespace groupscope {
namespace {
constexpr auto WebhookSecret = "webhook"_L1;
constexpr auto UnseenFailureKey = "alerts/unseenFailure"_L1;
}

AlertService::AlertService(OpenClusters& clusters, SettingsSaver& saver)
    : m_clusters(clusters)
    , m_saver(saver)
    , m_tracker(loadAlertTracker(saver.settings(), wallClock()))
{
    connect(&m_timer, &QTimer::timeout, this, &AlertService::review);
    connect(&clusters, &OpenClusters::settingsChanged, this, &AlertService::chooseDestinations);
    connect(&clusters, &OpenClusters::settingsChanged, this, &AlertService::changed);
    connect(&saver, &SettingsSaver::problemChanged, this, &AlertService::changed);
    for (const NoticeQueue* queue : {&m_toDesktop, &m_toWebhook}) {
        connect(queue, &NoticeQueue::failed, this, &AlertService::noteFailure);
        connect(queue, &NoticeQueue::finishedTry, this, &AlertService::saveTracker);
    }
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
    emit changed();
}

void AlertService::start()
{
    m_clusters.watchPinned();
    chooseDestinations();
    m_timer.start(1s);
    if (!m_clusters.settings().hasWebhook)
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
    m_tracker.review(watchedClusters, m_clusters.settings().rules, time);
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

void AlertService::setWebhookAddress(const QUrl& address)
{
    m_webhook.setAddress(address);
    m_toWebhook.setSender(address.isEmpty() ? NoticeQueue::Sender() : std::bind_front(&Webhook::post, &m_webhook));
}

void AlertService::chooseDestinations()
{
    const QList<Alert> before = m_tracker.log();
    m_tracker.setDestinations(Destinations()
                                  .setFlag(Destination::Desktop, m_clusters.settings().notifiesDesktop)
                                  .setFlag(Destination::Webhook, m_clusters.settings().hasWebhook));
    if (m_tracker.log() != before)
        saveTracker();
}

void AlertService::noteFailure(const QString& text)
{
    constexpr qsizetype MostUnseen = 3;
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
        && std::ranges::none_of(m_tracker.log(), [](const Alert& alert) { return bool(alert.waitsFor()); }))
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

std::expected<void, QString> AlertService::setWebhook(const QString& address)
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
    m_clusters.change([this](WatchSettings& settings) { settings.hasWebhook = m_webhook.hasAddress(); });
    return {};
}

QString AlertService::urgentProblem() const
{
    return (m_saver.problem() + u' ' + unseenFailure()).trimmed();
}

QString AlertService::problem() const
{
    QStringList problems {urgentProblem()};
    for (const auto& [destination, queue] :
         {std::pair(Destination::Desktop, &m_toDesktop), std::pair(Destination::Webhook, &m_toWebhook)}) {
        const qsizetype waiting = queue->problem().isEmpty() ? 0 : m_tracker.noticesFor(destination, now()).size();
        if (waiting > 0 && !problems.first().contains(queue->problem()))
            problems.append(queue->problem());
        if (waiting > 0)
            problems.append(tr("%Ln notices wait, and are tried again.", nullptr, int(waiting)));
    }
    problems << m_keychainProblem;
    for (const AlertRule& rule : m_clusters.settings().rules) {
        if (!rule.problem().isEmpty())
            problems.append(rule.sentence());
    }
    problems.removeAll(QString());
    return problems.join(u' ');
}
}
