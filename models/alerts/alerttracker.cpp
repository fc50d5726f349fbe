#include "alerttracker.h"

#include "models/wording/verdicttext.h"

#include <set>

namespace groupscope {
namespace {
constexpr Duration ShortestCalm = 2min;
constexpr Duration CalmAfterLossOfSight = 1min;
}

struct AlertTracker::Round
{
    Time now;
    std::map<Alert::Subject, qsizetype> open = {}; ///< Into the log.
    std::set<Alert::Subject> weighed = {};
    QSet<QString> unseenConnections = {};
    std::map<Alert::Subject, Time> turningSince = {};
    QList<Alert> notices = {};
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

void AlertTracker::setDestinations(Destinations destinations)
{
    m_destinations = destinations;
    for (Alert& alert : m_log) {
        alert.firingWaitsFor &= destinations;
        alert.clearingWaitsFor &= destinations;
    }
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

QList<Alert> AlertTracker::noticesFor(Destination destination, Time now) const
{
    QList<Alert> notices;
    std::set<Alert::Subject> subjects;
    for (const Alert& alert : m_log) {
        if (!alert.waitsFor().testFlag(destination) || isSnoozed(alert.subject, now)
            || !subjects.insert(alert.subject).second)
            continue;
        notices.append(alert);
        if (alert.firingWaitsFor.testFlag(destination))
            notices.last().clearedAt.reset();
    }
    return notices;
}

void AlertTracker::markDelivered(Destination destination, const QList<Alert>& notices)
{
    for (const Alert& notice : notices) {
        const auto alert = std::ranges::find_if(m_log, [&](const Alert& logged) {
            return logged.waitsFor().testFlag(destination) && logged.subject == notice.subject;
        });
        if (alert == m_log.end())
            continue;
        alert->firingReached |= destination;
        (notice.clearedAt ? alert->clearingWaitsFor : alert->firingWaitsFor).setFlag(destination, false);
    }
}

QList<Alert> AlertTracker::review(const QList<WatchedCluster>& clusters, const QList<AlertRule>& rules, Time now)
{
    // Nothing is known to have held while the machine slept.
    if (now - std::exchange(m_reviewedAt, now) > SightPatience)
        m_turningSince.clear();
    Round round {now};
    for (qsizetype i = 0; i < m_log.size(); ++i) {
        if (!m_log.at(i).clearedAt)
            round.open[m_log.at(i).subject] = i;
    }
    for (const WatchedCluster& cluster : clusters)
        reviewCluster(round, cluster, rules);
    m_turningSince = std::move(round.turningSince);
    trim(round);
    return round.notices;
}

void AlertTracker::reviewCluster(Round& round, const WatchedCluster& cluster, const QList<AlertRule>& rules)
{
    const auto weighSight = [&](const std::optional<QString>& group, std::optional<bool> isLost, const QString& why) {
        const Alert::Subject subject {cluster.connection, group, {}};
        weigh(round, subject, isLost, SightPatience, CalmAfterLossOfSight,
              [&] { return Alert {subject, cluster.cluster, tr("It cannot be read. %1").arg(why), round.now}; });
    };
    QList<AlertRule> inForce = rules;
    inForce.removeIf([&cluster](const AlertRule& rule) {
        return !rule.problem().isEmpty() || (rule.pattern.isEmpty() && cluster.pins.isEmpty());
    });
    if (cluster.pins.isEmpty() && inForce.isEmpty())
        return;
    weighSight({}, cluster.isPending ? std::nullopt : std::optional(!cluster.loss.isEmpty()), cluster.loss);
    if (cluster.isPending || !cluster.loss.isEmpty()) {
        round.unseenConnections.insert(cluster.connection);
        return;
    }

    QStringList ruleKeys;
    std::ranges::transform(inForce, std::back_inserter(ruleKeys), &AlertRule::key);
    QStringList missing = cluster.pins;
    missing.removeIf([](const QString& pin) { return pin.contains(u'*'); });
    for (const GroupSummaryPtr& group : cluster.groups) {
        missing.removeAll(group->id());
        if (group->policy.kind == GroupPolicy::Ignored)
            continue;
        const bool isStale = group->isStale(round.now);
        const bool isPinned = std::ranges::any_of(
            cluster.pins, [&group](const QString& pin) { return matchesPattern(group->id(), pin); });
        if (isPinned)
            weighSight(group->id(), isStale || (group->verdict == Verdict::Unknown && group->needsAttention),
                       isStale ? tr("It has not been read on time.") : VerdictText::evidence(*group));
        for (qsizetype i = 0; i < inForce.size(); ++i) {
            const AlertRule& rule = inForce.at(i);
            if (rule.pattern.isEmpty() ? !isPinned : !matchesPattern(group->id(), rule.pattern))
                continue;
            const Alert::Subject subject {cluster.connection, group->id(), ruleKeys.at(i)};
            const bool hasFired = round.open.contains(subject);
            // A pattern also matches groups that were left long ago.
            const bool isForgotten
                = group->isDormant && !hasFired && rule.pattern != group->id() && !cluster.pins.contains(group->id());
            // A rebalance restarts the stall clock, and only a proven ok tells that from a recovery.
            const bool hasRecovered = !rule.verdicts.isEmpty() && group->severity == Severity::Healthy;
            weigh(round, subject, isStale || isForgotten ? std::nullopt : rule.holds(*group, hasFired),
                  rule.holdTimeFor(*group), std::max(ShortestCalm, hasRecovered ? 0ms : 2 * group->stallTime),
                  [&] { return Alert {subject, cluster.cluster, rule.evidence(*group), round.now}; });
        }
    }
    for (const QString& group : std::as_const(missing))
        weighSight(group, true,
                   cluster.hasEveryGroup ? tr("The cluster has no such group.")
                                         : tr("No broker that answers has such a group."));
    // A group whose coordinator is away since launch is not listed, and its alerts are not over.
    for (const auto& [subject, index] : round.open) {
        const auto matches
            = [group = subject.group](const QString& pin) { return group && matchesPattern(*group, pin); };
        if (!cluster.hasEveryGroup && subject.connection == cluster.connection
            && std::ranges::any_of(cluster.pins, matches)
            && (subject.rule.isEmpty() || ruleKeys.contains(subject.rule)))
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
        alert.clearingWaitsFor = (alert.firingReached | alert.firingWaitsFor) & m_destinations;
        if (alert.clearingWaitsFor)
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
        const Destinations untold = m_destinations & ~(alert.firingReached | alert.firingWaitsFor);
        if (!round.weighed.contains(subject) && !round.unseenConnections.contains(subject.connection)) {
            m_log[index].clearedAt = std::max(round.now, alert.firedAt);
        } else if (!alert.clearedAt && untold && !isSnoozed(subject, round.now)) {
            m_log[index].firingWaitsFor |= untold;
            round.notices.append(m_log.at(index));
        }
    }
    if (qsizetype excess = m_log.size() - MostLogged; excess > 0)
        m_log.removeIf([&excess](const Alert& alert) { return alert.clearedAt && !alert.waitsFor() && excess-- > 0; });
    if (qsizetype excess = m_log.size() - MostLoggedUndelivered; excess > 0)
        m_dropped += m_log.removeIf([&excess](const Alert& alert) { return alert.clearedAt && excess-- > 0; });
    std::erase_if(m_snoozes, [&round](const auto& snooze) { return snooze.second <= round.now; });
}
}
