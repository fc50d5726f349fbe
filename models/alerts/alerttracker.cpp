#include "alerttracker.h"

#include "models/wording/verdicttext.h"

#include <QUuid>

#include <set>

namespace groupscope {
namespace {
constexpr Duration ShortestCalm = 2min;
constexpr Duration CalmAfterLossOfSight = 1min;

void describe(Alert& alert, const AlertRule& rule, const GroupSummary& group)
{
    alert.text = rule.evidence(group);
    alert.severity = rule.severityOf(group);
    alert.verdict = nameOf(group.verdict);
    alert.lag = group.lag.total.lag;
    alert.timeLag = group.timeLag && group.timeLag->isKnown() ? std::optional(group.timeLag->length) : std::nullopt;
}
}

struct AlertTracker::Round
{
    Time now;
    std::map<Alert::Subject, qsizetype> open = {}; ///< Into the log.
    QSet<QString> groupsWithAlerts = {}; ///< On any cluster, as the round begins. The others need no search.
    std::set<Alert::Subject> weighed = {};
    QSet<QString> unseenConnections = {};
    std::map<Alert::Subject, Time> turningSince = {};
    QList<Alert> notices = {};
    QList<std::pair<AlertRule, QString>> rules = {}; ///< Those in force on the cluster under review, with their keys.

    Alert newAlert(const Alert::Subject& subject, const WatchedCluster& cluster) const
    {
        return {.subject = subject,
                .cluster = cluster.cluster,
                .text = {},
                .firedAt = now,
                .id = QUuid::createUuid().toString(QUuid::WithoutBraces),
                .clusterId = cluster.clusterId};
    }
};

bool AlertTracker::isSnoozed(const Alert::Subject& subject, Time now) const
{
    return std::ranges::any_of(m_snoozes, [&](const auto& snooze) {
        const auto& [covered, until] = snooze;
        return now < until
            && (covered.connection.isEmpty()
                || (covered.connection == subject.connection && (!covered.group || covered.group == subject.group)));
    });
}

Destinations AlertTracker::destinationsOf(const Alert& alert) const
{
    Destinations names;
    for (const Destination& destination : m_destinations) {
        if (destination.accepts(alert))
            names.insert(destination.name);
    }
    return names;
}

void AlertTracker::setDestinations(const QList<Destination>& destinations)
{
    m_destinations = destinations;
    for (Alert& alert : m_log) {
        alert.firingWaitsFor &= destinationsOf(alert);
        alert.clearingWaitsFor &= destinationsOf(alert);
    }
}

void AlertTracker::explain(const QHash<QString, Alert::Explanation>& explanations)
{
    for (Alert& alert : m_log)
        alert.explanation = explanations.value(alert.id, alert.explanation);
}

void AlertTracker::followClock(const ClockStep& step)
{
    m_reviewedAt += step.by;
    for (auto* times : {&m_turningSince, &m_snoozes}) {
        for (auto& [subject, time] : *times)
            time += step.by;
    }
    for (Alert& alert : m_log) {
        alert.firedAt = step.moved(alert.firedAt);
        alert.clearedAt = alert.clearedAt ? std::optional(step.moved(*alert.clearedAt)) : std::nullopt;
    }
}

QList<Alert> AlertTracker::noticesFor(const QString& destination, Time now) const
{
    QList<Alert> notices;
    std::set<Alert::Subject> subjects;
    QSet<QString> endingIncidents;
    for (const Alert& alert : m_log) {
        if (!alert.clearedAt && !alert.explanation.incident.isEmpty() && m_turningSince.contains(alert.subject))
            endingIncidents.insert(alert.explanation.incident);
        if (!alert.waitsFor(destination) || isSnoozed(alert.subject, now) || !subjects.insert(alert.subject).second)
            continue;
        notices.append(alert);
        if (alert.firingWaitsFor.contains(destination))
            notices.last().clearedAt.reset();
    }
    // An alert that is about to clear again and again must not hold up the others for ever.
    notices.removeIf([&](const Alert& notice) {
        return notice.clearedAt > now - 2 * ShortestCalm && endingIncidents.contains(notice.explanation.incident);
    });
    return notices;
}

void AlertTracker::markDelivered(const QString& destination, const QList<Alert>& notices)
{
    for (const Alert& notice : notices) {
        const auto alert = std::ranges::find(m_log, notice.id, &Alert::id);
        if (alert == m_log.end())
            continue;
        (notice.clearedAt ? alert->clearingReached : alert->firingReached).insert(destination);
        alert->otherIds.insert(notice.otherIds);
        (notice.clearedAt ? alert->clearingWaitsFor : alert->firingWaitsFor).remove(destination);
    }
}

QList<Alert> AlertTracker::review(const QList<WatchedCluster>& clusters, const QList<AlertRule>& rules, Time now)
{
    // Nothing is known to have held while the machine slept.
    if (now - std::exchange(m_reviewedAt, now) > SightPatience)
        m_turningSince.clear();
    Round round {now};
    for (qsizetype i = 0; i < m_log.size(); ++i) {
        if (const Alert& alert = m_log.at(i); !alert.clearedAt) {
            round.open[alert.subject] = i;
            if (alert.subject.group)
                round.groupsWithAlerts.insert(*alert.subject.group);
        }
    }
    for (const WatchedCluster& cluster : clusters)
        reviewCluster(round, cluster, rules);
    m_turningSince = std::move(round.turningSince);
    trim(round);
    return round.notices;
}

void AlertTracker::reviewRules(Round& round, const WatchedCluster& cluster, const GroupSummary& group, bool isPinned)
{
    const bool hasAlerts = round.groupsWithAlerts.contains(group.id());
    for (const auto& entry : std::as_const(round.rules)) {
        const AlertRule& rule = entry.first;
        if (rule.pattern.isEmpty() ? !isPinned : !matchesPattern(group.id(), rule.pattern))
            continue;
        const auto subject = [&] { return Alert::Subject {cluster.connection, group.id(), entry.second}; };
        const auto open = hasAlerts ? round.open.find(subject()) : round.open.end();
        const bool hasFired = open != round.open.end();
        // A pattern also matches groups that were left long ago.
        if (group.isDormant && !hasFired && rule.pattern != group.id() && !cluster.pins.contains(group.id()))
            continue;
        const std::optional<bool> holds = group.isStale(round.now) ? std::nullopt : rule.holds(group, hasFired);
        if (!hasFired && holds != true)
            continue;
        // Destinations that want only worse alerts are told when it has become one.
        if (hasFired && holds == true && !group.reasons.isEmpty()
            && rule.severityOf(group) > m_log.at(open->second).severity)
            describe(m_log[open->second], rule, group);
        // A rebalance restarts the stall clock, and only a proven ok tells that from a recovery.
        const bool hasRecovered = !rule.verdicts.isEmpty() && group.severity == Severity::Healthy;
        weigh(round, subject(), holds, rule.holdTimeFor(group),
              std::max(ShortestCalm, hasRecovered ? 0ms : 2 * group.stallTime), [&] {
                  Alert alert = round.newAlert(subject(), cluster);
                  describe(alert, rule, group);
                  return alert;
              });
    }
}

void AlertTracker::reviewCluster(Round& round, const WatchedCluster& cluster, const QList<AlertRule>& rules)
{
    const auto weighSight = [&](const std::optional<QString>& group, std::optional<bool> isLost, const QString& why) {
        const Alert::Subject subject {cluster.connection, group, {}};
        weigh(round, subject, isLost, SightPatience, CalmAfterLossOfSight, [&] {
            Alert alert = round.newAlert(subject, cluster);
            alert.text = tr("It cannot be read. %1").arg(why);
            alert.severity = group ? Severity::Warning : Severity::Critical;
            return alert;
        });
    };
    round.rules.clear();
    for (const AlertRule& rule : rules) {
        if (rule.problem().isEmpty() && !(rule.pattern.isEmpty() && cluster.pins.isEmpty()))
            round.rules.append({rule, rule.key()});
    }
    if (cluster.pins.isEmpty() && round.rules.isEmpty())
        return;
    weighSight({}, cluster.isPending ? std::nullopt : std::optional(!cluster.loss.isEmpty()), cluster.loss);
    if (cluster.isPending || !cluster.loss.isEmpty()) {
        round.unseenConnections.insert(cluster.connection);
        return;
    }

    QStringList missing = cluster.pins;
    missing.removeIf([](const QString& pin) { return pin.contains(u'*'); });
    for (const GroupSummaryPtr& group : cluster.groups) {
        if (!missing.isEmpty())
            missing.removeAll(group->id());
        if (group->policy->kind == GroupPolicy::Ignored)
            continue;
        const bool isPinned = matchesAny(group->id(), cluster.pins);
        if (isPinned && group->isStale(round.now))
            weighSight(group->id(), true, tr("It has not been read on time."));
        else if (isPinned && group->verdict == Verdict::Unknown && group->needsAttention)
            weighSight(group->id(), true, VerdictText::evidence(*group));
        else if (isPinned && round.groupsWithAlerts.contains(group->id()))
            weighSight(group->id(), false, {});
        reviewRules(round, cluster, *group, isPinned);
    }
    for (const QString& group : std::as_const(missing))
        weighSight(group, true,
                   cluster.hasEveryGroup ? tr("The cluster has no such group.")
                                         : tr("No broker that answers has such a group."));
    // A group whose coordinator is away since launch is not listed, and its alerts are not over.
    for (const auto& [subject, index] : round.open) {
        if (!cluster.hasEveryGroup && subject.connection == cluster.connection && subject.group
            && matchesAny(*subject.group, cluster.pins)
            && (subject.rule.isEmpty()
                || std::ranges::count(round.rules, subject.rule, &std::pair<AlertRule, QString>::second) > 0))
            round.weighed.insert(subject);
    }
}

void AlertTracker::weigh(Round& round, const Alert::Subject& subject, std::optional<bool> holds, Duration fireAfter,
                         Duration clearAfter, const std::function<Alert()>& word)
{
    const auto open = round.open.find(subject);
    const bool isOpen = open != round.open.end();
    if (isOpen && !round.weighed.insert(subject).second)
        return;
    if (holds.value_or(isOpen) == isOpen)
        return;
    const auto known = m_turningSince.find(subject);
    const Time since = known == m_turningSince.end() ? round.now : known->second;
    if (round.now - since < (isOpen ? clearAfter : fireAfter)) {
        round.turningSince[subject] = since;
    } else if (isOpen) {
        Alert& alert = m_log[open->second];
        alert.clearedAt = std::max(since, alert.firedAt);
        alert.clearingWaitsFor = (alert.firingReached | alert.firingWaitsFor) & destinationsOf(alert);
        if (alert.isWaiting())
            round.notices.append(alert);
    } else {
        round.open[subject] = m_log.size();
        round.weighed.insert(subject);
        m_log.append(word());
    }
}

/// Closes, without a notice, what nobody watches any more, and has what is open wait for all who have not heard.
void AlertTracker::trim(Round& round)
{
    for (const auto& [subject, index] : round.open) {
        const Alert& alert = m_log.at(index);
        const Destinations untold = destinationsOf(alert) - alert.firingReached - alert.firingWaitsFor;
        if (!round.weighed.contains(subject) && !round.unseenConnections.contains(subject.connection)) {
            m_log[index].clearedAt = std::max(round.now, alert.firedAt);
        } else if (!alert.clearedAt && !untold.isEmpty() && !isSnoozed(subject, round.now)) {
            m_log[index].firingWaitsFor |= untold;
            round.notices.append(m_log.at(index));
        }
    }
    if (qsizetype excess = m_log.size() - MostLogged; excess > 0)
        m_log.removeIf([&excess](const Alert& alert) { return alert.clearedAt && !alert.isWaiting() && excess-- > 0; });
    if (qsizetype excess = m_log.size() - MostLoggedUndelivered; excess > 0)
        m_dropped += m_log.removeIf([&excess](const Alert& alert) { return alert.clearedAt && excess-- > 0; });
    std::erase_if(m_snoozes, [&round](const auto& snooze) { return snooze.second <= round.now; });
}
}
