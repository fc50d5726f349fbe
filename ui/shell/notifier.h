#pragma once

#include "models/alerts/noticequeue.h"

#include <QSystemTrayIcon>

namespace groupscope {
class AlertService;
class OpenClusters;

/// Tells the desktop of alerts: a notification for each notice or digest, and a tray icon while anything is pinned.
class Notifier : public QObject
{
    Q_OBJECT

public:
    Notifier(OpenClusters& clusters, AlertService& alerts, QWidget* window);

signals:
    void wallboardRequested();
    void alertsRequested();
    void quitRequested();

private:
    void refresh();
    void notify(const NoticeMessage& message, const NoticeQueue::Reply& reply);

    OpenClusters& m_clusters;
    AlertService& m_alerts;
    QWidget* m_window;
    QSystemTrayIcon m_tray;
};
}
