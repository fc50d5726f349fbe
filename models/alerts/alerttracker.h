#pragma once

#include "alertrule.h"
#include "destination.h"

#include <map>

namespace groupscope {
/// One cluster as it is now.
struct WatchedCluster
{
    QString connection;
    QString cluster;
    QString clusterId = {};
    bool isPending = false; ///< It is still connecting.
    QString loss = {}; ///< Why it cannot be seen; empty if it can.
    QList<GroupSummaryPtr> groups = {};
    QStringList pins = {}; ///< Names and patterns.
    bool hasEveryGroup = true;
};

/// Turns rules and watched clusters into alerts: one notice when something begins, and one when it is well over.
class AlertTracker
{
    Q_DECLARE_TR_FUNCTIONS(AlertTracker)

public:
    static constexpr qsizetype MostLogged = 500;
    static constexpr qsizetype MostLoggedUndelivered = 5000;
    static constexpr Duration SightPatience = 30s;
    /// When each ends. Their subjects have no rule.
    using Snoozes = std::map<Alert::Subject, Time>;

    /// Alerts that are open in `log` go on, and are not announced again.
    explicit AlertTracker(QList<Alert> log = {}, Snoozes snoozes = {})
        : m_log(std::move(log))
        , m_snoozes(std::move(snoozes))
    {
    }

    /// Those that are new are told of the open alerts. Nothing waits for those that are gone.
    void setDestinations(const QList<Destination>& destinations);
    /// Moves every time, so that no interval changes.
    void followClock(const ClockStep& step);
    /// Returns the notices that have begun to wait. `clusters` are all that are watched.
    QList<Alert> review(const QList<WatchedCluster>& clusters, const QList<AlertRule>& rules, Time now);
    /// No notices until then: of one group, of one cluster, or without a connection of anything.
    void snooze(const Alert::Subject& subject, Time until)
    {
        m_snoozes[{subject.connection, subject.group, {}}] = until;
    }
    bool isSnoozed(const Alert::Subject& subject, Time now) const;
    const Snoozes& snoozes() const { return m_snoozes; }
    void setSnoozes(Snoozes snoozes) { m_snoozes = std::move(snoozes); }

    /// The notices that wait and are not snoozed, oldest first. Of each subject only the next, to keep their order.
    /// That of a clearing waits while another alert of its incident is about to clear.
    QList<Alert> noticesFor(const QString& destination, Time now) const;
    void markDelivered(const QString& destination, const QList<Alert>& notices);
    /// By the ids of the alerts.
    void explain(const QHash<QString, Alert::Explanation>& explanations);
    /// How many alerts have been pushed out of the log with a notice still waiting.
    qsizetype dropped() const { return m_dropped; }

    /// Oldest first.
    const QList<Alert>& log() const { return m_log; }
    qsizetype firing() const
    {
        return std::ranges::count_if(m_log, [](const Alert& alert) { return !alert.clearedAt; });
    }

private:
    struct Round;

    void reviewCluster(Round& round, const WatchedCluster& cluster, const QList<AlertRule>& rules);
    void weigh(Round& round, const Alert::Subject& subject, std::optional<bool> holds, Duration fireAfter,
               Duration clearAfter, const std::function<Alert()>& word);
    void reviewRules(Round& round, const WatchedCluster& cluster, const GroupSummary& group, bool isPinned);
    void trim(Round& round);
    Destinations destinationsOf(const Alert& alert) const;

    QList<Alert> m_log;
    std::map<Alert::Subject, Time> m_turningSince; ///< Conditions that differ from their alert's state.
    Snoozes m_snoozes;
    QList<Destination> m_destinations {{Destination::Desktop}};
    Time m_reviewedAt;
    qsizetype m_dropped = 0;
};
}
