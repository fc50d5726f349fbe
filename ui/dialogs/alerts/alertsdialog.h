#pragma once

#include "models/items/alertmodel.h"

#include <QDialog>

namespace groupscope {
class Banner;
class Card;

/// The log of alerts, and all that decides what gets into it.
class AlertsDialog : public QDialog
{
    Q_OBJECT

public:
    enum Tab : quint8 { LogTab, PinsTab, RulesTab, PoliciesTab, DeliveryTab };

    AlertsDialog(OpenClusters& clusters, AlertService& alerts, Tab tab, QWidget* parent);

signals:
    void openRequested(const QString& connection, const Link& link);

private:
    QWidget* makeLog();
    template<typename Entry>
    Card* makeList(QList<Entry> WatchSettings::* entries, const Entry& fresh, const QString& name,
                   const QString& explanation);
    QWidget* makeDelivery();
    void edit(const auto& entry);
    void edit(const Destination& webhook);

    OpenClusters& m_clusters;
    AlertService& m_alerts;
    AlertModel m_log;
    Banner* m_problem;
};
}
