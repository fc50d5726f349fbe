#include "simulatedgroup.h"

#include <QUuid>

#include <algorithm>

namespace groupscope {
namespace {
Assignor assignorFor(Procedure procedure)
{
    return procedure == Procedure::Eager      ? Assignor::Range
        : procedure == Procedure::Cooperative ? Assignor::CooperativeSticky
                                              : Assignor::Uniform;
}

QString newMemberId(const QString& clientId, std::mt19937& random)
{
    QByteArray bytes(16, Qt::Uninitialized);
    std::ranges::generate(bytes, [&random] { return char(random()); });
    return clientId + u'-' + QUuid::fromRfc4122(bytes).toString(QUuid::WithoutBraces);
}
}

SimulatedGroup::SimulatedGroup(Plan plan, int coordinator, SimulatedTopics& topics)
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

QString SimulatedGroup::assignorName() const
{
    if (!traitsOf(type()).hasConsumers() || m_plan.procedure == Procedure::Standalone)
        return traitsOf(type()).isQueue ? u"simple"_s : QString();
    return assignorNames().at(qsizetype(assignorFor(m_plan.procedure)));
}

void SimulatedGroup::describeThread(Member& member) const
{
    for (const Subtopology& stage : m_plan.topology) {
        member.processId = QUuid::createUuidV5({}, member.host).toString(QUuid::WithoutBraces);
        for (const auto& [topic, partition] : std::as_const(member.assigned)) {
            if (stage.sources.contains(topic) || stage.repartitionSources.contains(topic))
                member.tasks.active.append({stage.id, partition});
        }
    }
}

void SimulatedGroup::join(const QString& clientId, const QString& host, Time time, std::mt19937& random)
{
    Member member;
    member.id = newMemberId(clientId, random);
    member.clientId = clientId;
    member.instanceId = m_plan.isStatic ? clientId : QString();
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

void SimulatedGroup::restartStatic(const QString& host, Time time, std::mt19937& random)
{
    const auto found = std::ranges::find(m_members, u'/' + host, &Member::host);
    if (found == m_members.end() || !m_phases.empty())
        return;
    Member member = m_members.take(found.key());
    const QList<TopicPartition> held = m_owners.take(std::exchange(member.id, newMemberId(member.clientId, random)));
    m_members.insert(member.id, member);
    m_owners.insert(member.id, held);
    m_target = m_owners;
    m_phases = {Phase {.after = 0ms, .state = GroupState::Stable, .owners = m_owners}};
    m_plannedAt = time;
    m_keepsEpoch = true;
}

void SimulatedGroup::rebalance(Time time)
{
    TopicSizes sizes;
    for (const QString& name : std::as_const(m_plan.topics))
        sizes.insert(name, m_topics.at(name).size());
    sizes.remove(m_unassignedTopic);
    QList<Subscriber> members;
    for (const Member& member : std::as_const(m_members))
        members.append({member.id, {}, m_plan.topics});
    m_target = m_plan.procedure == Procedure::Shared ? assignShared(members, sizes)
                                                     : assign(assignorFor(m_plan.procedure), members, sizes, m_owners);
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
                            .commits = {},
                            .kind = traitsOf(type()).isQueue ? GroupSnapshot::Share
                                : traitsOf(type()).hasTasks  ? GroupSnapshot::Streams
                                                             : GroupSnapshot::Consumers};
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
    m_loggedCommits.remove(partition);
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
        member.subscription = m_plan.topics;
        member.subscription.sort();
        if (m_state == GroupState::Stable || m_state == GroupState::Reconciling)
            member.assigned = m_owners.value(member.id);
        if (m_plan.procedure == Procedure::Incremental)
            member.target = m_target.value(member.id);
        describeThread(member);
    }
    // A classic group is written down only when a generation is complete.
    const bool isIncremental = traitsOf(type()).isAssignedByBroker;
    if (!isIncremental && m_state != GroupState::Stable && m_state != GroupState::Empty)
        return {};
    MemberStates memberStates;
    for (const Member& member : std::as_const(m_described)) {
        MemberState& memberState = *memberStates.insert(member.id, {member});
        if (isIncremental)
            std::ranges::set_difference(member.assigned, m_target.value(member.id),
                                        std::back_inserter(memberState.revoking), std::less());
    }
    m_epoch += !std::exchange(m_keepsEpoch, false) && (!isIncremental || memberStates.keys() != m_logged.keys());
    GroupEvent event {.group = m_plan.id,
                      .at = time,
                      .position = ++m_position,
                      .type = type(),
                      .epoch = m_epoch,
                      .assignor = assignorName(),
                      .isCooperative = m_plan.procedure == Procedure::Cooperative,
                      .isSettled = m_phases.empty()};
    event.setDifference(std::exchange(m_logged, memberStates), memberStates);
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
                    subscribesTo(partition.topic) ? uncommitted : std::nullopt, time);
    }
    for (const QList<TopicPartition>& partitions : std::as_const(m_owners))
        consume(partitions, budget, uncommitted, time);
}

/// The member's time is shared among its partitions; what one does not need goes to the others.
void SimulatedGroup::consume(const QList<TopicPartition>& partitions, double budget, std::optional<double> uncommitted,
                             Time time)
{
    std::vector<std::pair<double, TopicPartition>> backlogs;
    for (const TopicPartition& partition : partitions) {
        Cursor& cursor = m_cursors.try_emplace(partition, 0, Commit::None).first->second;
        const SimulatedTopic& topic = m_topics.at(partition.topic);
        if (cursor.blocked)
            continue;
        cursor.position = std::max(cursor.position, double(topic.start(partition.partition)));
        backlogs.emplace_back(std::max(0.0, double(topic.stableEnd(partition.partition)) - cursor.position), partition);
    }
    if (m_plan.readsInTurn)
        readInTurn(partitions, std::exchange(budget, 0));
    std::ranges::stable_sort(backlogs, {}, &std::pair<double, TopicPartition>::first);
    for (size_t i = 0; i < backlogs.size(); ++i) {
        const auto& [backlog, partition] = backlogs[i];
        const double taken = std::min(backlog, budget / double(backlogs.size() - i));
        budget -= taken;
        const double position = m_cursors[partition].position += taken;
        // A client that commits what it has handled does so after each record.
        if (uncommitted)
            commit(partition, qint64(position - (m_plan.commitsOneShort ? 1 : taken * *uncommitted)), time);
    }
}

void SimulatedGroup::readInTurn(const QList<TopicPartition>& partitions, double budget)
{
    const auto isDone = [this](const TopicPartition& partition) {
        return m_cursors[partition].position >= double(m_cursors[partition].fetchedUntil);
    };
    if (std::ranges::all_of(partitions, isDone)) {
        for (const TopicPartition& partition : partitions)
            m_cursors[partition].fetchedUntil = m_topics.at(partition.topic).stableEnd(partition.partition);
    }
    for (const TopicPartition& partition : partitions) {
        Cursor& cursor = m_cursors[partition];
        const double taken = std::min(budget, std::max(0.0, double(cursor.fetchedUntil) - cursor.position));
        cursor.position += taken;
        budget -= taken;
    }
}

void SimulatedGroup::commit(const TopicPartition& partition, qint64 next, Time time)
{
    qint64& committed = m_cursors[partition].committed;
    committed = std::max(committed, next);
    LoggedCommit& logged = m_loggedCommits[partition];
    if (logged.firstAt == Time() || logged.offset != committed)
        logged = {committed, time, time};
    logged.lastAt = time;
    if (m_plan.purges)
        m_topics.at(partition.topic).deleteRecords(partition.partition, committed);
}

GroupReadingPtr SimulatedGroup::read(Time time, Duration freshFor, const QHash<QString, TopicReadingPtr>& logs) const
{
    auto reading = std::make_shared<GroupReading>();
    reading->id = m_plan.id;
    reading->takenAt = time;
    reading->freshFor = freshFor;
    reading->type = type();
    reading->topology = m_plan.topology;
    reading->state = m_state;
    reading->assignor = m_state == GroupState::Empty || reading->hidesAssignments() ? QString() : assignorName();
    reading->coordinator = m_coordinator;
    reading->members = m_described;
    for (const auto& [partition, cursor] : m_cursors) {
        if (partition.partition == 0)
            reading->topics.append({.log = logs[partition.topic], .commits = {}});
        reading->topics.last().commits.append(Commit(cursor.committed));
    }
    for (GroupTopic& topic : reading->topics) {
        topic.commits.resize(topic.log->logs.size());
        for (qsizetype i = 0; traitsOf(type()).isQueue && i < topic.commits.size(); ++i)
            topic.shareLags.edit().append(lagOf(topic.log->logs[i], topic.commits[i]).value_or(Commit::None));
    }
    reading->topics.removeIf([this](const GroupTopic& topic) {
        return std::ranges::none_of(topic.commits, &Commit::exists)
            && (m_described.isEmpty() || !subscribesTo(topic.log->name));
    });
    if (m_isErased && reading->topics.isEmpty())
        reading->state = GroupState::Dead;
    return reading;
}
}
