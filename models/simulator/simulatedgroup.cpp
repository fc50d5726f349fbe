#include "simulatedgroup.h"

#include <QUuid>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {
Assignor assignorFor(Procedure procedure)
{
    return procedure == Procedure::Eager      ? Assignor::Range
        : procedure == Procedure::Cooperative ? Assignor::CooperativeSticky
                                              : Assignor::Uniform;
}

QString assignorOf(Procedure procedure)
{
    return procedure == Procedure::Standalone ? QString() : assignorNames().at(qsizetype(assignorFor(procedure)));
}
}

SimulatedGroup::SimulatedGroup(Plan plan, int coordinator, const SimulatedTopics& topics)
    : m_plan(std::move(plan))
    , m_coordinator(coordinator)
    , m_topics(topics)
{
    m_plan.topics.sort();
    for (const QString& name : std::as_const(m_plan.topics)) {
        const SimulatedTopic& topic = topics.at(name);
        for (int partition = 0; partition < topic.size(); ++partition) {
            const qint64 offset = std::max<qint64>(0, topic.end(partition) - m_plan.startingLag);
            m_cursors[{name, partition}] = {.position = double(offset), .committed = offset};
        }
    }
}

void SimulatedGroup::join(const QString& clientId, const QString& host, Time time, std::mt19937& random)
{
    QByteArray bytes(16, Qt::Uninitialized);
    std::ranges::generate(bytes, [&random] { return char(random()); });
    Member member;
    member.id = clientId + u'-' + QUuid::fromRfc4122(bytes).toString(QUuid::WithoutBraces);
    member.clientId = clientId;
    member.host = u'/' + host;
    m_members.insert(member.id, member);
    m_isErased = false;
    rebalance(time);
}

void SimulatedGroup::leave(const QString& host, Time time)
{
    const auto member = std::ranges::find(m_members, u'/' + host, &Member::host);
    if (member == m_members.end())
        return;
    m_owners.remove(member->id);
    m_members.erase(member);
    rebalance(time);
}

void SimulatedGroup::rebalance(Time time)
{
    TopicSizes sizes;
    for (const QString& name : std::as_const(m_plan.topics))
        sizes.insert(name, m_topics.at(name).size());
    QList<Subscriber> members;
    for (const Member& member : std::as_const(m_members))
        members.append({member.id, {}, m_plan.topics});
    m_target = assign(assignorFor(m_plan.procedure), members, sizes, m_owners);
    m_phases = planRebalance(m_plan.procedure, m_owners, m_target);
    m_plannedAt = time;
}

Count SimulatedGroup::blockedAt(const TopicPartition& partition) const
{
    const auto cursor = m_cursors.find(partition);
    return cursor != m_cursors.end() && cursor->second.blocked ? Count(cursor->second.committed) : Count();
}

GroupSnapshot SimulatedGroup::snapshot() const
{
    GroupSnapshot snapshot {.exists = true,
                            .members = m_described.size(),
                            .isStandalone = m_plan.procedure == Procedure::Standalone && m_plan.speed > 0,
                            .commits = {}};
    for (const auto& [partition, cursor] : m_cursors) {
        if (cursor.committed != Commit::None)
            snapshot.commits.insert(partition, {cursor.committed});
    }
    snapshot.exists = !m_isErased || !snapshot.commits.isEmpty();
    return snapshot;
}

void SimulatedGroup::setCommit(const TopicPartition& partition, Count offset)
{
    const SimulatedTopic& topic = m_topics.at(partition.topic);
    for (int number = 0; number < topic.size(); ++number)
        m_cursors.try_emplace({partition.topic, number}, 0, Commit::None);
    Cursor& cursor = m_cursors[partition];
    cursor.blocked = cursor.blocked && offset == cursor.committed;
    cursor.committed = offset.value_or(Commit::None);
    // A job without members keeps its own position, and commits over the change.
    if (m_plan.procedure != Procedure::Standalone || m_plan.speed == 0)
        cursor.position = double(offset.value_or(topic.end(partition.partition)));
}

void SimulatedGroup::erase()
{
    for (const TopicPartition& partition : snapshot().commits.keys())
        setCommit(partition, {});
    m_isErased = true;
}

std::optional<Time> SimulatedGroup::nextPhaseAt() const
{
    return m_phases.empty() ? std::nullopt : std::optional(m_plannedAt + m_phases.front().after);
}

std::optional<GroupEvent> SimulatedGroup::enterNextPhase()
{
    const Time time = m_plannedAt + m_phases.front().after;
    m_state = m_phases.front().state;
    m_owners = m_phases.front().owners;
    m_phases.pop_front();
    m_described = m_members.values();
    for (Member& member : m_described) {
        if (m_state == GroupState::Stable || m_state == GroupState::Reconciling)
            member.assigned = m_owners.value(member.id);
        if (m_plan.procedure == Procedure::Incremental)
            member.target = m_target.value(member.id);
    }
    // A classic group is written down only when a generation is complete.
    const bool isIncremental = m_plan.procedure == Procedure::Incremental;
    if (!isIncremental && m_state != GroupState::Stable && m_state != GroupState::Empty)
        return {};
    Seats seats;
    for (const Member& member : std::as_const(m_described)) {
        Seat& seat = *seats.insert(member.id, {member, m_plan.topics});
        if (isIncremental)
            std::ranges::set_difference(member.assigned, m_target.value(member.id), std::back_inserter(seat.revoking),
                                        std::less());
    }
    m_epoch += !isIncremental || seats.keys() != m_logged.keys();
    GroupEvent event {.group = m_plan.id,
                      .at = time,
                      .position = ++m_position,
                      .type = isIncremental ? GroupType::Consumer : GroupType::Classic,
                      .epoch = m_epoch,
                      .assignor = assignorOf(m_plan.procedure),
                      .isCooperative = m_plan.procedure == Procedure::Cooperative,
                      .isSettled = m_phases.empty()};
    event.setDifference(std::exchange(m_logged, seats), seats);
    return event;
}

void SimulatedGroup::advance(Time time, Duration step)
{
    // The part of this step's work that its commit leaves out. A long step hides many commits,
    // and is read as if just before the next.
    std::optional<double> uncommitted;
    if (time >= m_nextCommit) {
        uncommitted = step > 1s ? std::min(1.0, toSeconds(m_plan.commitInterval - 700ms) / toSeconds(step)) : 0.3;
        m_nextCommit = time + m_plan.commitInterval;
    }
    const double budget = m_plan.speed * toSeconds(step);
    if (m_plan.procedure == Procedure::Standalone && budget > 0) {
        for (const auto& [partition, cursor] : m_cursors)
            consume({partition}, subscribesTo(partition.topic) ? budget : 0,
                    subscribesTo(partition.topic) ? uncommitted : std::nullopt);
    }
    for (const QList<TopicPartition>& partitions : std::as_const(m_owners))
        consume(partitions, budget, uncommitted);
}

/// The member's time is shared among its partitions; what one does not need goes to the others.
void SimulatedGroup::consume(const QList<TopicPartition>& partitions, double budget, std::optional<double> uncommitted)
{
    std::vector<std::pair<double, Cursor*>> backlogs;
    for (const TopicPartition& partition : partitions) {
        Cursor& cursor = m_cursors[partition];
        const SimulatedTopic& topic = m_topics.at(partition.topic);
        if (cursor.blocked)
            continue;
        cursor.position = std::max(cursor.position, double(topic.start(partition.partition)));
        backlogs.emplace_back(double(topic.end(partition.partition)) - cursor.position, &cursor);
    }
    std::ranges::stable_sort(backlogs, {}, &std::pair<double, Cursor*>::first);
    for (size_t i = 0; i < backlogs.size(); ++i) {
        const auto [backlog, cursor] = backlogs[i];

        const double taken = std::min(backlog, budget / double(backlogs.size() - i));

        budget -= taken;
        cursor->position += taken;
        if (uncommitted)
            cursor->committed = std::max(cursor->committed, qint64(cursor->position - taken * *uncommitted));
    }
}

GroupReadingPtr SimulatedGroup::read(Time time, Duration freshFor, const QHash<QString, TopicReadingPtr>& logs) const
{
    auto reading = std::make_shared<GroupReading>();
    reading->id = m_plan.id;
    reading->takenAt = time;
    reading->freshFor = freshFor;
    reading->type = m_plan.procedure == Procedure::Incremental ? GroupType::Consumer : GroupType::Classic;
    reading->state = m_state;
    reading->assignor
        = m_state == GroupState::Empty || reading->hidesAssignments() ? QString() : assignorOf(m_plan.procedure);
    reading->coordinator = m_coordinator;
    reading->members = m_described;
    for (const auto& [partition, cursor] : m_cursors) {
        if (partition.partition == 0)
            reading->topics.append({.log = logs[partition.topic], .commits = {}});
        reading->topics.last().commits.append(Commit {.offset = cursor.committed});
    }
    reading->topics.removeIf([this](const GroupTopic& topic) {
        return std::ranges::none_of(topic.commits, &Commit::exists)
            && (m_described.isEmpty() || !subscribesTo(topic.log->name));
    });
    if (m_isErased && reading->topics.isEmpty())
        reading->state = GroupState::Dead;
    return reading;
}
