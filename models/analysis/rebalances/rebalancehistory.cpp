#include "rebalancehistory.h"

#include "models/analysis/lag/memberlabels.h"
#include "models/cluster/pollinterval.h"

namespace groupscope {
namespace {
MemberStates asOneMember(const MemberStates& workers)
{
    MemberState all;
    all.member.id = OwnerSpan::Several;
    all.member.assigned = ownersOf(workers).keys();
    return {{all.member.id, all}};
}

/// Gives `reading` a row for every partition that its members hold or are to get.
void makeRoomForMembers(GroupReading& reading)
{
    QMap<QString, int> sizes;
    for (const Member& member : std::as_const(reading.members)) {
        for (const TopicPartition& partition : member.assigned + member.target.value_or(QList<TopicPartition>()))
            sizes[partition.topic] = std::max(sizes[partition.topic], partition.partition + 1);
    }
    for (const auto& [name, size] : sizes.asKeyValueRange()) {
        auto topic = std::ranges::lower_bound(reading.topics, name, std::less(),
                                              [](const GroupTopic& t) -> auto& { return t.log->name; });
        if (topic == reading.topics.end() || topic->log->name != name)
            topic = reading.topics.insert(topic, {std::make_shared<TopicReading>(), {}});
        if (topic->log->logs.size() >= size)
            continue;
        const auto log = std::make_shared<TopicReading>(*topic->log);
        log->name = name;
        log->logs.resize(size, {.fault = Fault::Forgotten});
        log->partitions.resize(size);
        topic->log = log;
        topic->commits.resize(std::max<qsizetype>(size, topic->commits.size()), Commit(Fault::Forgotten));
    }
}
}

RebalanceHistory::RebalanceHistory(const EventLog& log)
    : m_edition(log.edition())
{
    takeNew(log);
}

RebalanceHistory RebalanceHistory::following(const EventLog& log) const
{
    if (log.edition() != m_edition)
        return RebalanceHistory(log);
    RebalanceHistory next = *this;
    next.m_rebalances.clear();
    next.takeNew(log);
    return next;
}

void RebalanceHistory::takeNew(const EventLog& log)
{
    const LogStatus status = log.status().value_or(LogStatus());
    if (status.isCurrent() || (status.readUntil && status.state != LogStatus::Unavailable))
        m_evidence = Evidence::Log;
    fold(log.of(Evidence::Log), Evidence::Log, status.isCurrent() ? Time::max() - 24h : status.coveredUntil());
    fold(log.of(Evidence::Sampled), Evidence::Sampled, {});
    // Usually in order already, and sorting would copy a list that the previous history shares.
    const auto order = [](auto& list, auto time) {
        if (!std::ranges::is_sorted(std::as_const(list), {}, time))
            std::ranges::stable_sort(list, {}, time);
    };
    order(m_rebalances, &Rebalance::firstEventAt);
    // Neighbours have mostly had the same owners.
    QList<OwnerSpan> neighbour;
    for (QList<OwnerSpan>& lane : m_ownerSpans) {
        order(lane, &OwnerSpan::from);
        shareIfEqual(lane, neighbour);
        neighbour = lane;
    }
}

void RebalanceHistory::fold(GroupEvents events, Evidence evidence, Time coveredUntil)
{
    RebalanceFinder& finder = m_finders.at(size_t(evidence));
    for (const GroupEvent& event : events.subspan(std::exchange(m_folded.at(size_t(evidence)), events.size()))) {
        const MemberStates before = finder.memberStates();
        finder.take(event);
        const bool beginsSpan = &event == events.data() || finder.lastWasAfterHole();
        if (beginsSpan && event.evidence == m_evidence)
            m_completeSince = event.at;
        if (event.evidence == Evidence::Log) {
            if (beginsSpan)
                m_logSpans.append({event.at - (event.kind == GroupEvent::Baseline ? 0ms : 1s), event.at});
            m_logSpans.last().to = &event == &events.back() ? std::max(event.at, coveredUntil) : event.at;
            if (event.isSettled || beginsSpan)
                m_settledStates.append({event, finder.memberStates()});
        }
        if (event.evidence == Evidence::Log || !isLogged(event.at))
            noteOwners(event, before, finder.memberStates());
    }
    const QList<Rebalance> found = finder.rebalances();
    for (const Rebalance& rebalance : found) {
        // A poll sees a change a little after the log has it.
        if (rebalance.evidence == Evidence::Log
            || (!isLogged(rebalance.firstEventAt(), PollInterval::Live) && !isLogged(rebalance.lastEventAt())))
            m_rebalances.append(rebalance);
    }
}

void RebalanceHistory::noteOwners(const GroupEvent& event, const MemberStates& before, const MemberStates& after)
{
    const bool isAfterHole = m_finders.at(size_t(event.evidence)).lastWasAfterHole();
    const auto note = [&](const MemberState& memberState, const QString& owner, const MemberStates& other) {
        const QList<TopicPartition> unchanged = isAfterHole && !owner.isEmpty()
            ? QList<TopicPartition>()
            : other.value(memberState.member.id).member.assigned;
        for (const TopicPartition& partition : memberState.member.assigned) {
            if (!std::binary_search(unchanged.begin(), unchanged.end(), partition))
                m_ownerSpans[partition].append({event.at, owner, !isAfterHole});
        }
    };
    const bool isQueue = traitsOf(event.type).isQueue;
    const MemberStates earlier = isQueue ? asOneMember(before) : before;
    const MemberStates later = isQueue ? asOneMember(after) : after;
    for (const MemberState& memberState : earlier) {
        if (!memberState.member.assigned.isSharedWith(later.value(memberState.member.id).member.assigned))
            note(memberState, {}, later);
    }
    for (const MemberState& memberState : isQueue ? later.values() : event.memberStates)
        note(memberState, memberState.member.id, earlier);
    if (std::ranges::any_of(event.memberStates, [this](const MemberState& memberState) {
            return !m_labels.contains(memberState.member.id);
        }))
        m_labels.insert(labelsById(membersOf(after)));
}

bool RebalanceHistory::isLogged(Time time, Duration slack) const
{
    return std::ranges::any_of(
        m_logSpans, [&](const TimeSpan& span) { return TimeSpan {span.from, span.to + slack}.contains(time); });
}

QList<QList<Member>> RebalanceHistory::memberships(Time since) const
{
    QList<QList<Member>> sets;
    for (const SettledState& settled : m_settledStates) {
        if (settled.event.at >= since)
            sets.append(membersOf(settled.memberStates));
    }
    for (const Rebalance& rebalance : m_rebalances) {
        if (rebalance.lastEventAt() >= since)
            sets.append(rebalance.everyone());
    }
    return sets;
}

Time RebalanceHistory::beginning(const Rebalance& rebalance)
{
    const GroupEvent& first = rebalance.events.first();
    const bool hasPhases = first.evidence == Evidence::Log && !traitsOf(first.type).isAssignedByBroker;
    return first.at - (hasPhases ? RebalanceStep::PhaseLead : 0ms);
}

RebalanceHistory::StepAt RebalanceHistory::stepAt(Time time) const
{
    for (auto next = std::ranges::upper_bound(m_rebalances, time, {}, beginning); next != m_rebalances.begin();
         --next) {
        StepAt moment {.rebalance = &next[-1], .steps = RebalanceStep::of(next[-1])};
        moment.step = std::ranges::upper_bound(moment.steps, time, {}, &RebalanceStep::at) - moment.steps.begin() - 1;
        if (moment.step >= 0)
            return moment;
    }
    return {};
}

MemberStates RebalanceHistory::memberStatesAt(Time time) const
{
    const auto next = std::ranges::upper_bound(m_settledStates, time, {},
                                               [](const SettledState& settled) { return settled.event.at; });
    return isLogged(time) && next != m_settledStates.begin() ? next[-1].memberStates : MemberStates();
}

GroupReadingPtr RebalanceHistory::replay(const GroupReadingPtr& reading, Time time) const
{
    if (!isLogged(time))
        return {};
    const auto next = std::ranges::upper_bound(m_settledStates, time, {},
                                               [](const SettledState& settled) { return settled.event.at; });
    // Just before the first record, the group had no members.
    SettledState settled = next == m_settledStates.begin() ? SettledState {next->event, {}} : next[-1];
    settled.event.isSettled |= next == m_settledStates.begin();
    const auto running = std::ranges::upper_bound(m_rebalances, time, {}, beginning);
    if (running != m_rebalances.begin() && (time < running[-1].lastEventAt() || !running[-1].isFinished)) {
        if (const StepAt moment = stepAt(time);
            moment.rebalance == &running[-1] && moment.rebalance->evidence == Evidence::Log) {
            settled = {moment.rebalance->events.last(), moment.steps[moment.step].memberStates};
            settled.event.isSettled = false;
        }
    }
    if (settled.event.kind == GroupEvent::Deletion || !traitsOf(settled.event.type).showsPartitions)
        return {};

    const auto replayed = std::make_shared<GroupReading>(reading ? *reading : GroupReading());
    if (!reading) {
        replayed->id = settled.event.group;
        replayed->takenAt = time;
        replayed->freshFor = PollInterval::LiveFreshFor;
        replayed->isEstimate = true;
    }
    replayed->isReplayed = true;
    replayed->membersKnown = true;
    replayed->type = settled.event.type;
    replayed->members = membersOf(settled.memberStates);
    if (!settled.event.assignor.isEmpty())
        replayed->assignor = settled.event.assignor;
    if (!settled.event.isSettled)
        replayed->state = traitsOf(replayed->type).rebalancingState;
    else
        replayed->state = settled.memberStates.isEmpty() ? GroupState::Empty : GroupState::Stable;
    replayed->dropMissingPartitions();
    makeRoomForMembers(*replayed);
    return replayed;
}
}
