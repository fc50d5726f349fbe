#pragma once

#include "models/base/clock.h"

#include <QCoreApplication>

#include <optional>

namespace groupscope {
enum class Destination : quint8 { Desktop = 1, Webhook = 2 };
using Destinations = QFlags<Destination>;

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

    Subject subject;
    QString cluster; ///< As people know it.
    QString text;
    Time firedAt;
    std::optional<Time> clearedAt = {};
    Destinations firingReached = {};
    Destinations firingWaitsFor = {};
    Destinations clearingWaitsFor = {};

    bool wasAnnounced() const { return firingReached && !firingWaitsFor; }
    Destinations waitsFor() const { return firingWaitsFor | clearingWaitsFor; }
    /// "billing on production", or that it has cleared.
    QString title() const;
    QString body() const;
    /// Of one message that holds these notices: one, or a digest of several of the same cluster and state.
    static QString titleOf(const QList<Alert>& notices);

    bool operator==(const Alert&) const = default;
};
}

// Inside the namespace they would hide Qt's own.
Q_DECLARE_OPERATORS_FOR_FLAGS(groupscope::Destinations)
