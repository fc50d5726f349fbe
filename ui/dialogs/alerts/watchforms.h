#pragma once

#include "models/alerts/watchsettings.h"

#include <QCoreApplication>

class QWidget;

namespace groupscope {
class OpenClusters;

/// The forms for one pin, one policy or one rule. Each saves to the settings, in place of `shown` if that is there.
class WatchForms
{
    Q_DECLARE_TR_FUNCTIONS(WatchForms)

public:
    static void edit(OpenClusters& clusters, const Pin& shown, QWidget* parent);
    static void edit(OpenClusters& clusters, const GroupPolicy& shown, QWidget* parent);
    static void edit(OpenClusters& clusters, const AlertRule& shown, QWidget* parent);

    static QString sentence(const Pin& pin);
    static QString sentence(const GroupPolicy& policy);
    static QString sentence(const AlertRule& rule) { return rule.sentence(); }
    static QString sentence(const Destination& webhook) { return webhook.sentence(); }
};
}
