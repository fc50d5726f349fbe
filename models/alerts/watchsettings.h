#pragma once

#include "alerttracker.h"

class QSettings;

namespace groupscope {
/// A group, or a pattern of groups, on the wallboard.
struct Pin
{
    QString connection; ///< See OpenClusters::keyOf().
    QString pattern;

    bool operator==(const Pin&) const = default;
};

/// What is watched, how it is judged, and when to tell.
struct WatchSettings
{
    static WatchSettings load(QSettings& settings);
    void save(QSettings& settings) const;

    QStringList pinsOf(const QString& connection) const;
    /// Patterns of the groups on which a rule looks for a finding that a healthy group can have.
    QStringList findingsFor(const QString& connection) const;
    /// The patterns of the rules that do not apply to every group, or every pinned one.
    QStringList chosenByRules() const;

    QList<Pin> pins;
    QList<GroupPolicy> policies;
    QList<AlertRule> rules = AlertRule::defaults();
    bool notifiesDesktop = true;
    QList<Destination> webhooks = {};
};

/// As the settings spell them, in the order of GroupPolicy::Kind.
const QStringList& policyKindNames();

/// The log, with the notices that wait, and the snoozes.
AlertTracker loadAlertTracker(QSettings& settings, Time now);
void saveAlertTracker(QSettings& settings, const AlertTracker& tracker, Time now);
}
