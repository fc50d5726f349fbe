#include "rebalance.h"

#include "models/analysis/lag/memberlabels.h"

#include <algorithm>

namespace groupscope {
namespace {
/// A poll in the middle of a classic rebalance does not see what a new member subscribes to.
bool hasResubscribed(const Member& before, const Member& after)
{
    return !before.subscription.isEmpty() && !after.subscription.isEmpty() && before.subscription != after.subscription;
}

// The log does not have a KIP-848 member's session timeout.
constexpr Duration DefaultSessionTimeout = 45s;

/// Many clients commit nothing while they are idle, so only a silence as long as a timeout suggests one.
bool isAsLongAs(Duration silence, Duration timeout)
{
    return timeout > 0ms && silence >= timeout * 4 / 5 && silence <= timeout * 6 / 5 + 10s;
}

Inference inferDeparture(const MemberState& memberState, const Departure& departure,
                         std::optional<Duration> revokingFor)
{
    if (revokingFor && memberState.rebalanceTimeout > 0ms && *revokingFor >= memberState.rebalanceTimeout)
        return {Inference::RebalanceTimeout, memberState.rebalanceTimeout};
    if (memberState.isAway)
        return {Inference::DidNotReturn};
    const Duration silence = departure.silence.value_or(0ms);
    if (isAsLongAs(silence, memberState.sessionTimeout > 0ms ? memberState.sessionTimeout : DefaultSessionTimeout)
        || isAsLongAs(silence, memberState.rebalanceTimeout))
        return {Inference::Silent, silence};
    return {};
}

/// A share group gets a topic only once its start offsets are stored, and a Streams group once its internal topics
/// exist. That takes an epoch of its own.
bool awaitsTopics(const Rebalance& rebalance, Time now)
{
    if (traitsOf(rebalance.type()).hasConsumers() || now - rebalance.lastEventAt() > DefaultSessionTimeout)
        return false;
    QSet<QString> topics;
    for (const Member& member : membersOf(rebalance.after))
        topics += QSet(member.subscription.begin(), member.subscription.end());
    for (const TopicPartition& partition : ownersOf(rebalance.after).keys())
        topics.remove(partition.topic);
    return !topics.isEmpty();
}

bool sameHoldings(const MemberStates& a, const MemberStates& b)
{
    return std::ranges::equal(a, b, [](const MemberState& x, const MemberState& y) {
        return x.member.id == y.member.id && x.member.assigned == y.member.assigned;
    });
}
}

std::optional<Duration> Rebalance::pause() const
{
    return moves.isEmpty() ? std::nullopt : std::ranges::max(moves, {}, &Move::unownedFor).unownedFor;
}

QList<Member> Rebalance::everyone() const
{
    MemberStates all = before;
    for (const GroupEvent& event : events) {
        for (const MemberState& memberState : event.memberStates)
            all.insert(memberState.member.id, memberState);
    }
    return membersOf(all);
}

Owners ownersOf(const MemberStates& memberStates)
{
    Owners owners;
    for (const MemberState& memberState : memberStates) {
        for (const TopicPartition& partition : memberState.member.assigned)
            owners[partition].append(memberState.member.id);
    }
    return owners;
}

void RebalanceFinder::take(const GroupEvent& event)
{
    // The group was deleted and created again while nobody read the log, which has been compacted since.
    const bool startsOver = event.evidence == Evidence::Log && event.kind == GroupEvent::Change
        && !m_memberStates.isEmpty() && m_last && event.epoch < m_last->epoch && event.departures.isEmpty();
    if (startsOver) {
        m_memberStates.clear();
        m_last.reset();
    }
    MemberStates next = m_memberStates;
    event.applyTo(next);
    // A baseline that agrees with what we kept means that nothing was missed. Polls have no epoch to show that.
    const bool agrees = m_last && event.evidence == Evidence::Log && m_last->epoch == event.epoch
        && sameHoldings(m_memberStates, next);
    m_isAfterHole = startsOver || (event.kind == GroupEvent::Baseline && !agrees);
    if (m_isAfterHole) {
        m_open.reset();
        m_causes.clear();
    }
    if (event.kind != GroupEvent::Baseline) {
        noteCauses(event, next);
        if (!m_open && m_causes.isEmpty() && !m_finished.isEmpty() && awaitsTopics(m_finished.last(), event.at)) {
            m_open = m_finished.takeLast();
            m_causes = m_open->causes;
        }
        const bool isMidway = m_last && !m_last->isSettled && !m_open; // Of one whose start is lost.
        if (!m_open && !(m_memberStates.isEmpty() && next.isEmpty()) && (isMidway || startsRebalance(event))) {
            m_open.emplace().before = m_memberStates;
            const bool isStartKnown
                = event.evidence == Evidence::Log ? traitsOf(event.type).isAssignedByBroker : !event.isSettled;
            if (isStartKnown && !isMidway)
                m_open->startedAt = event.at;
            m_opensMidway = isMidway;
            m_wasCooperative = m_last && m_last->isCooperative;
            for (const MemberState& memberState : std::as_const(m_memberStates)) {
                for (const auto& [topic, partition] : memberState.member.assigned)
                    m_topicSizes[topic] = std::max(m_topicSizes[topic], partition + 1);
            }
            m_releasedAt.clear();
            m_unownedFor.clear();
        }
        if (m_open) {
            m_open->events.append(event);
            if (m_last && traitsOf(m_last->type).hasGenerations && traitsOf(event.type).hasGenerations
                && m_last->epoch >= 0)
                m_open->unrecordedRounds
                    += int(std::clamp<qint64>(qint64(event.epoch) - m_last->epoch - 1, 0, 1'000'000));
            notePauses(event, next);
        }
    }
    m_memberStates = std::move(next);
    m_last = event;
    if (m_open && event.isSettled) {
        m_finished.append(completed(*std::exchange(m_open, {})));
        m_causes.clear();
    }
    if (!m_open)
        m_predecessors.clear();
}

/// A static member's restart, and a group's move to the other protocol, keep the epoch.
bool RebalanceFinder::startsRebalance(const GroupEvent& event) const
{
    if (!event.isSettled || event.kind == GroupEvent::Deletion)
        return true;
    if (event.evidence == Evidence::Log)
        return event.epoch != NoEpoch && (!m_last || m_last->epoch != event.epoch || m_memberStates.isEmpty());
    return !m_causes.isEmpty() || std::ranges::any_of(event.memberStates, [this](const MemberState& memberState) {
        return m_memberStates.value(m_predecessors.value(memberState.member.id, memberState.member.id)).member.assigned
            != memberState.member.assigned;
    });
}

void RebalanceFinder::noteCauses(const GroupEvent& event, const MemberStates& next)
{
    QList<Departure> departures = event.departures;
    for (auto id = m_memberStates.keyBegin(); event.kind == GroupEvent::Deletion && id != m_memberStates.keyEnd(); ++id)
        departures.append(Departure {*id});
    departures.removeIf([this](const Departure& departure) { return !m_memberStates.contains(departure.memberId); });

    QMap<QString, QString> labels;
    const auto add = [&](Cause::Kind kind, const MemberState& memberState, const Inference& inference = {}) {
        if (labels.isEmpty()) {
            MemberStates all = m_memberStates;
            all.insert(next);
            labels = labelsById(membersOf(all));
        }
        m_causes.append({kind, memberState.member, labels[memberState.member.id], inference});
    };
    for (const MemberState& memberState : event.memberStates) {
        const auto predecessor = std::ranges::find_if(departures, [&](const Departure& departure) {
            return !memberState.member.instanceId.isEmpty()
                && m_memberStates[departure.memberId].member.instanceId == memberState.member.instanceId;
        });
        QString earlierId = memberState.member.id;
        if (predecessor != departures.end()) {
            earlierId = predecessor->memberId;
            m_predecessors.insert(memberState.member.id, m_predecessors.value(earlierId, earlierId));
            departures.erase(predecessor);
        }
        if (!m_memberStates.contains(earlierId))
            add(Cause::Joined, memberState);
        else if (hasResubscribed(m_memberStates[earlierId].member, memberState.member))
            add(Cause::Subscription, memberState);
        if (memberState.revoking.isEmpty())
            m_revokingSince.remove(memberState.member.id);
        else if (!m_revokingSince.contains(memberState.member.id))
            m_revokingSince.insert(memberState.member.id, event.at);
    }
    for (const Departure& departure : std::as_const(departures)) {
        const bool wasRevoking = m_revokingSince.contains(departure.memberId);
        const Duration revokingFor = event.at - m_revokingSince.take(departure.memberId);
        const MemberState memberState = m_memberStates[departure.memberId];
        add(Cause::Left, memberState,
            inferDeparture(memberState, departure, wasRevoking ? std::optional(revokingFor) : std::nullopt));
    }
}

void RebalanceFinder::notePauses(const GroupEvent& event, const MemberStates& next)
{
    if (event.evidence != Evidence::Log || traitsOf(event.type).isQueue)
        return;
    const auto release = [&](const QString& id) {
        const QList<TopicPartition> kept = next.value(id).member.assigned;
        for (const TopicPartition& partition : m_memberStates.value(id).member.assigned) {
            if (!std::binary_search(kept.begin(), kept.end(), partition))
                m_releasedAt.insert(partition, event.at);
        }
    };
    for (const Departure& departure : event.departures)
        release(departure.memberId);
    for (const MemberState& memberState : event.memberStates)
        release(memberState.member.id);
    for (const MemberState& memberState : event.memberStates) {
        for (const TopicPartition& partition : memberState.member.assigned) {
            // Within one record, the pause is hidden rather than zero.
            if (m_releasedAt.contains(partition))
                if (const Time released = m_releasedAt.take(partition); released < event.at)
                    m_unownedFor.insert(partition, event.at - released);
        }
    }
}

Rebalance RebalanceFinder::completed(Rebalance rebalance) const
{
    const GroupEvent& last = rebalance.events.last();
    rebalance.group = last.group;
    rebalance.evidence = last.evidence;
    rebalance.isFinished = last.isSettled;
    // The record of an empty group names no assignor.
    const bool isCooperative = (m_memberStates.isEmpty() && m_wasCooperative)
        || std::ranges::any_of(rebalance.events, &GroupEvent::isCooperative);
    rebalance.procedure = traitsOf(last.type).isAssignedByBroker ? Rebalance::Incremental
        : isCooperative                                          ? Rebalance::Cooperative
                                                                 : Rebalance::Eager;
    rebalance.after = m_memberStates;
    rebalance.causes = m_causes;

    const Owners before = ownersOf(rebalance.before);
    const Owners after = ownersOf(rebalance.after);
    Owners all = before;
    all.insert(after);
    rebalance.partitions = all.size();
    rebalance.movedPartitions = 0;
    rebalance.moves.clear();
    for (auto partition = all.keyBegin(); partition != all.keyEnd(); ++partition) {
        QStringList from = before.value(*partition);
        QStringList to = after.value(*partition);
        to.removeIf([&](const QString& id) { return from.removeOne(m_predecessors.value(id, id)); });
        const auto pause = m_unownedFor.constFind(*partition);
        for (qsizetype i = 0; i < std::max(from.size(), to.size()); ++i)
            rebalance.moves.append({*partition, from.value(i), to.value(i),
                                    pause == m_unownedFor.cend() ? std::nullopt : std::optional(*pause)});
        rebalance.movedPartitions += !from.isEmpty() || !to.isEmpty();
        // A topic has grown if its first unheard-of partition follows one that was held.
        if (!before.contains(*partition) && before.contains({partition->topic, partition->partition - 1})
            && partition->partition >= m_topicSizes.value(partition->topic) && !m_opensMidway
            && (rebalance.startedAt || traitsOf(last.type).hasGenerations))
            rebalance.causes.append({.kind = Cause::Partitions, .label = partition->topic});
    }
    if (rebalance.causes.isEmpty())
        rebalance.causes.append(Cause());
    return rebalance;
}

QList<Rebalance> RebalanceFinder::rebalances() const
{
    return m_open ? m_finished + QList {completed(*m_open)} : m_finished;
}
}
