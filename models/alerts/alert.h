#pragma once

#include "models/analysis/verdicts/groupsummary.h"

#include <QCoreApplication>

namespace groupscope {
/// By their names.
using Destinations = QSet<QString>;

/// An alert has two notices. That of its firing is the alert as it was before it cleared.
struct Alert
{
    Q_DECLARE_TR_FUNCTIONS(Alert)

public:
    /// What it is about. Only one alert at a time is open for each.
    struct Subject
    {
        QString connection;
        std::optional<QString> group; ///< Empty for the cluster itself.
        QString rule; ///< A rule's key; empty for the loss of sight.

        bool operator==(const Subject&) const = default;
        bool operator<(const Subject& other) const
        {
            return std::tie(connection, group, rule) < std::tie(other.connection, other.group, other.rule);
        }
    };

    /// The incident that it is part of.
    struct Explanation
    {
        QString incident = {}; ///< The same for all of its alerts; empty if none was found.
        QString cause = {}; ///< As the command line spells it.
        QString title = {}; ///< Empty if the cause is unknown, as is the next.
        QString text = {};

        bool operator==(const Explanation&) const = default;
    };

    Subject subject;
    QString cluster; ///< As people know it.
    QString text;
    Time firedAt;
    std::optional<Time> clearedAt = {};
    QString id = {};
    QString clusterId = {};
    Severity severity = Severity::Warning;
    QString verdict = {}; ///< Of the group when the text was written, as are the lags.
    Count lag = {};
    std::optional<Duration> timeLag = {};
    Explanation explanation = {};
    Destinations firingReached = {};
    Destinations firingWaitsFor = {};
    Destinations clearingWaitsFor = {};
    Destinations clearingReached = {};
    QMap<QString, QString> otherIds = {}; ///< By destination, where another running copy announced it under its own.

    QString idAt(const QString& destination) const { return otherIds.value(destination, id); }
    bool wasAnnounced() const { return !firingReached.isEmpty() && firingWaitsFor.isEmpty(); }
    Destinations waitsFor() const { return firingWaitsFor + clearingWaitsFor; }
    bool waitsFor(const QString& destination) const
    {
        return firingWaitsFor.contains(destination) || clearingWaitsFor.contains(destination);
    }
    bool isWaiting() const { return !firingWaitsFor.isEmpty() || !clearingWaitsFor.isEmpty(); }
    /// "billing on production", or that it has cleared.
    QString title() const;
    QString body() const;

    bool operator==(const Alert&) const = default;
};

/// Those that an alert can have, least first, as the settings spell them.
const QStringList& severityNames();
QString nameOf(Severity severity);
std::optional<Severity> severityNamed(const QString& name);
}
