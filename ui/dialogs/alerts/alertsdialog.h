#pragma once

#include "models/items/alertmodel.h"

#include <QDialog>

class Banner;

/// The log of alerts, and all that decides what gets into it.
class AlertsDialog : public QDialog
{
    Q_OBJECT

public:
    enum Tab : quint8 { LogTab, PinsTab, RulesTab, PoliciesTab, DeliveryTab };

    AlertsDialog(OpenClusters& desk, Tab tab, QWidget* parent);

private:
    QWidget* makeLog();
    template<typename Entry>
    QWidget* makeList(QList<Entry> WatchSettings::* entries, const Entry& fresh, const QString& name,
                      const QString& explanation);
    QWidget* makeDelivery();

    OpenClusters& m_desk;
    AlertModel m_log;
    Banner* m_problem;
};
