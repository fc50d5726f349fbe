#pragma once

#include "alertcauses.h"
#include "models/alerts/sharednotices.h"
#include "models/alerts/webhook.h"

namespace groupscope {
/// Raises the alerts of every open cluster, and delivers their notices to the desktop and the webhooks.
class AlertService : public QObject
{
    Q_OBJECT

public:
    /// The window tells the desktop, and finds addresses in the keychain. `watch` prints, and is given them.
    enum Role : quint8 { InWindow, InWatch };

    AlertService(OpenClusters& clusters, SettingsSaver& saver, Role role = InWindow);

    /// Through these folders it agrees with other running copies on who sends a notice; see SharedNotices.
    void start(const QStringList& sharedFolders = {});
    /// No further alert is raised or sent.
    void stop() { m_timer.stop(); }
    bool isSending() const;
    bool isStarted() const { return m_timer.isActive(); }
    /// A timer calls this once it is started: each second, or less often for thousands of groups.
    void review();

    Time now() const { return m_clusters.now(); }
    const AlertTracker& tracker() const { return m_tracker; }
    /// Those of a group of the cluster on show, and of that cluster itself.
    QList<Alert> alertsOf(const std::optional<QString>& group) const;
    void snooze(const Alert::Subject& subject, Duration length);
    /// Takes the place of all that there were.
    void setSnoozes(const AlertTracker::Snoozes& snoozes) { m_tracker.setSnoozes(snoozes); }

    /// That of the desktop, or of stdout.
    void setLocalSender(const NoticeQueue::Sender& sender) { m_local.setSender(sender); }
    /// While presenting, the desktop's notices wait.
    void setQuiet(bool isQuiet) { m_isQuiet = isQuiet; }
    /// Adds it, or replaces the one of that name, whose access stays unless another is given.
    void saveWebhook(const Destination& destination, const std::optional<WebhookAccess>& access);
    void removeWebhook(const QString& name);
    /// Of a webhook that is in the settings. It is not saved.
    void setAccess(const QString& name, const WebhookAccess& access);
    /// Null while its address is not known.
    Webhook* webhook(const QString& name) const;

    /// What is wrong with a rule, with delivery or with saving; empty if nothing is.
    QString problem() const;
    /// The part of problem() that every page shows: settings that are not saved, and unseenFailure().
    QString urgentProblem() const;
    /// That notices failed to be delivered. It outlasts later successes and restarts, until it is dismissed.
    QString unseenFailure() const;
    void dismissFailure();

signals:
    /// The rules, the pins, the alerts or the problem.
    void changed();
    /// A notice could not be delivered, for a new reason.
    void failed(const QString& problem);

private:
    struct Outlet
    {
        Outlet(AlertTracker& tracker, const QString& name)
            : queue(tracker, name)
        {
        }

        NoticeQueue queue;
        Destination destination;
        std::unique_ptr<Webhook> webhook;
        QString keychainProblem;
    };

    void listenTo(const NoticeQueue& queue);
    void readAccess(const QString& name);
    static void open(Outlet& outlet, const WebhookAccess& access);
    void chooseDestinations();
    void noteFailure(const QString& text);
    void saveTracker();
    void publish();
    void send();
    void sendToWebhooks();

    const Role m_role;
    OpenClusters& m_clusters;
    SettingsSaver& m_saver;
    AlertTracker m_tracker;
    AlertCauses m_causes;
    NoticeQueue m_local;
    std::optional<SharedNotices> m_shared;
    std::map<QString, Outlet> m_outlets; ///< By name.
    QTimer m_timer;
    QDeadlineTimer m_rest;
    bool m_isQuiet = false;
};
}
