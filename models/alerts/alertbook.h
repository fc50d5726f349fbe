#pragma once

#include "alertrule.h"

#include <map>

struct Alert
{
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
    bool wasAnnounced = false;

    /// "billing on production", or that it has cleared.
    QString title() const;
    QString body() const;

    bool operator==(const Alert&) const = default;
};

/// One cluster as it is now.
struct Sighting
{
    QString connection;
    QString cluster;
    bool isPending = false; ///< It is still connecting.
    QString loss = {}; ///< Why it cannot be seen; empty if it can.
    QList<GroupSummaryPtr> groups = {};
    QStringList pins = {}; ///< Names and patterns.
};

/// Turns rules and sightings into alerts: one notice when something begins, and one when it is well over.
class AlertBook
{
    Q_DECLARE_TR_FUNCTIONS(AlertBook)

public:
    static constexpr qsizetype MostLogged = 500;
    static constexpr Duration SightPatience = 30s;

    /// Alerts that are open in `log` go on, and are not announced again.
    explicit AlertBook(QList<Alert> log = {})
        : m_log(std::move(log))
    {
    }

    /// Returns the notices that are due. `clusters` are all that are watched.
    QList<Alert> review(const QList<Sighting>& clusters, const QList<AlertRule>& rules, Time now);
    /// No notices until then: of one group, of one cluster, or without a connection of anything.
    void snooze(const Alert::Subject& subject, Time until)
    {
        m_snoozes[{subject.connection, subject.group, {}}] = until;
    }
    bool isSnoozed(const Alert::Subject& subject, Time now) const;

    /// Oldest first.
    const QList<Alert>& log() const { return m_log; }
    qsizetype firing() const
    {
        return std::ranges::count_if(m_log, [](const Alert& alert) { return !alert.clearedAt; });
    }

private:
    struct Round;

    void reviewCluster(Round& round, const Sighting& cluster, const QList<AlertRule>& rules);
    void weigh(Round& round, const Alert::Subject& subject, std::optional<bool> holds, Duration fireAfter,
               Duration clearAfter, const std::function<Alert()>& word);
    void tidy(Round& round);

    QList<Alert> m_log;
    std::map<Alert::Subject, Time> m_turningSince; ///< Conditions that differ from their alert's state.
    std::map<Alert::Subject, Time> m_snoozes;
    Time m_reviewedAt;
};
