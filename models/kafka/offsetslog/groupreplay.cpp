#include "groupreplay.h"

#include <algorithm>

namespace groupscope {
namespace {
// A new group's first epoch is 1 in Kafka 3.9 and 2 in 4.4.
constexpr int LastFirstEpoch = 2;

MemberStates withPartitions(MemberStates threads, const Topology& topology)
{
    const QStringList inputs = inputsOf(topology);
    for (MemberState& thread : threads) {
        thread.member.subscription = inputs;
        thread.member.assigned = partitionsOf(thread.member.assigned, topology);
        thread.revoking = partitionsOf(thread.revoking, topology);
        if (thread.member.target)
            thread.member.target = partitionsOf(*thread.member.target, topology);
    }
    return threads;
}
}

GroupReplay::GroupReplay(QString group, Time end)
    : m_group(std::move(group))
    , m_commits(end)
{
}

GroupReplay::GroupReplay(QString group, const CommitSeries& series, bool lacksStart)
    : m_group(std::move(group))
    , m_commits(series)
    , m_lacksStart(lacksStart)
    , m_polledSince(series.span().to)
{
}

void GroupReplay::add(qint64 position, Time at, QByteArrayView key, QByteArrayView value, bool isUnbroken,
                      bool isDecided)
{
    m_hasRecords = true;
    std::optional<OffsetsRecord> record = OffsetsRecord::decode(key, value, m_lastTopic);
    if (!record)
        return skip(at, key);
    if (record->type == OffsetsRecord::Commit) {
        if (!m_lastTopic.isSharedWith(record->partition.topic))
            m_lastTopic = record->partition.topic;
        if (const Protocol::Uuid& id = record->topicId;
            id != Protocol::Uuid() && std::exchange(m_lastTopicId, id) != id)
            m_topicNames.insert(OffsetsRecord::IdMark + Protocol::idText({id.data(), std::ssize(id)}),
                                record->partition.topic);
        return m_commits.add(*record, at, isUnbroken, isDecided);
    }
    m_topicNames.insert(record->topicNames);
    if (m_lacksStart) {
        const bool isSnapshot = record->type == OffsetsRecord::ClassicGroup && !record->isTombstone;
        const bool createsGroup = isSnapshot && record->epoch <= 1;
        if (!createsGroup)
            m_lastMissedAt = at;
        // A baseline would hide a rebalance that polling has seen.
        if (!createsGroup && (!isSnapshot || at >= m_polledSince))
            return;
        m_lacksStart = false;
        m_isWhole = createsGroup;
    }

    if (m_brokenAt)
        m_undecodedKeys.remove(key.toByteArray());
    if (!m_isWhole) {
        m_isWhole = m_seenKeys.contains(key.toByteArray());
        m_seenKeys.insert(key.toByteArray());
    }
    m_batch.append(std::move(*record));
    m_batchAt = at;
    m_batchPosition = position;
}

void GroupReplay::skip(Time at, QByteArrayView key)
{
    ++m_skipped;
    switch (OffsetsRecord::typeOf(key)) {
    case OffsetsRecord::Commit:
        if (const std::optional<OffsetsRecord> record = OffsetsRecord::decode(key, {}))
            m_commits.addUnknown(record->partition, at);
        return;
    case OffsetsRecord::ClassicGroup:
    case OffsetsRecord::GroupEpoch:
    case OffsetsRecord::Member:
    case OffsetsRecord::TargetEpoch:
    case OffsetsRecord::Target:
    case OffsetsRecord::Current:
    case OffsetsRecord::StreamsTopology:
        m_undecodedKeys.insert(key.toByteArray());
        m_brokenAt = m_brokenAt.value_or(at);
        return m_commits.loseMembers(at);
    default: return;
    }
}

bool GroupReplay::batchCreatesGroup() const
{
    return m_position < 0
        && std::ranges::any_of(
               m_batch,
               [](const OffsetsRecord& record) {
                   if (record.isTombstone)
                       return false;
                   if (record.type == OffsetsRecord::ClassicGroup)
                       return record.epoch <= 1;
                   return record.type == OffsetsRecord::Current && record.previousEpoch == 0 && record.epoch >= 0
                       && record.epoch <= LastFirstEpoch;
               });
}

void GroupReplay::endBatch(bool isUnbroken)
{
    if (m_batch.isEmpty())
        return;
    m_isWhole = m_isWhole || isUnbroken || batchCreatesGroup();
    if (m_isWhole) {
        m_seenKeys.clear();
        if (std::exchange(m_owesBaseline, false) && !m_brokenAt)
            emitEvent(GroupEvent::Baseline);
    }

    const bool existed = m_classic || m_groupEpoch;
    const qsizetype consumersBefore = m_consumers.size();
    bool skipsEpochs = false;
    for (const OffsetsRecord& record : std::exchange(m_batch, {})) {
        // The cleaner got here first, while we were reading.
        skipsEpochs |= record.type == OffsetsRecord::GroupEpoch && !record.isTombstone && m_groupEpoch
            && qint64(record.epoch) > qint64(*m_groupEpoch) + 1;
        apply(record);
        // The last native member's leaving turns the group classic, and a classic round follows.
        if (record.type == OffsetsRecord::ClassicGroup)
            m_awaitsClassicRound = !record.memberStates.isEmpty() && record.memberStates.size() < consumersBefore;
    }
    m_at = std::max(m_at, m_batchAt);
    m_position = m_batchPosition;
    if (!m_undecodedKeys.isEmpty())
        return;
    const bool followsHole = std::exchange(m_brokenAt, std::nullopt) || skipsEpochs;
    if (!m_isWhole)
        m_owesBaseline = true;
    else
        emitEvent(followsHole                                  ? GroupEvent::Baseline
                      : existed && !m_classic && !m_groupEpoch ? GroupEvent::Deletion
                                                               : GroupEvent::Change);
}

void GroupReplay::apply(const OffsetsRecord& record)
{
    if (!record.isTombstone && record.type != OffsetsRecord::ClassicGroup)
        m_type = record.groupType;
    switch (record.type) {
    case OffsetsRecord::ClassicGroup: m_classic = record.isTombstone ? std::nullopt : std::optional(record); return;
    case OffsetsRecord::GroupEpoch:
        m_groupEpoch = record.isTombstone ? std::nullopt : std::optional(record.epoch);
        return;
    case OffsetsRecord::TargetEpoch: m_targetEpoch = record.epoch; return;
    case OffsetsRecord::StreamsTopology: m_topology = record.topology; return;
    case OffsetsRecord::Pattern:
        m_subscribedTopics += QSet(record.patternTopics.begin(), record.patternTopics.end());
        return;
    case OffsetsRecord::Member:
    case OffsetsRecord::Target:
    case OffsetsRecord::Current: return applyToMember(record);
    default: return;
    }
}

void GroupReplay::applyToMember(const OffsetsRecord& record)
{
    if (record.isTombstone && record.type != OffsetsRecord::Target) {
        m_consumers.remove(record.memberId);
        m_progress.remove(record.memberId);
    }
    if (record.isTombstone)
        return;
    const MemberState& part = record.memberStates.first();
    MemberState& memberState = m_consumers[record.memberId];
    memberState.member.id = record.memberId;
    if (record.type == OffsetsRecord::Target) {
        memberState.member.target = part.member.target;
    } else if (record.type == OffsetsRecord::Current) {
        memberState.member.assigned = part.member.assigned;
        memberState.member.tasks = part.member.tasks;
        memberState.revoking = part.revoking;
        memberState.isAway = part.isAway;
        m_progress[record.memberId] = {record.epoch, record.state == OffsetsRecord::Stable};
    } else {
        memberState.member.instanceId = part.member.instanceId;
        memberState.member.clientId = part.member.clientId;
        memberState.member.host = part.member.host;
        memberState.member.processId = part.member.processId;
        memberState.member.subscription = part.member.subscription;
        memberState.sessionTimeout = part.sessionTimeout;
        memberState.rebalanceTimeout = part.rebalanceTimeout;
        m_subscribedTopics += QSet(part.member.subscription.begin(), part.member.subscription.end());
        if (!record.assignor.isEmpty())
            m_consumerAssignor = record.assignor;
    }
}

MemberStates GroupReplay::currentMemberStates() const
{
    if (!m_classic)
        return traitsOf(m_type).hasTasks ? withPartitions(m_consumers, m_topology) : m_consumers;
    MemberStates memberStates;
    for (const MemberState& memberState : m_classic->memberStates)
        memberStates.insert(memberState.member.id, memberState)->revoking.clear();
    return memberStates;
}

GroupEvent GroupReplay::currentState() const
{
    GroupEvent state {.group = m_group, .at = {}};
    if (m_classic) {
        const bool isConsumers = m_classic->protocolType.isEmpty() || m_classic->protocolType == "consumer"_L1;
        state.type = isConsumers ? GroupType::Classic : GroupType::Other;
        state.epoch = m_classic->epoch;
        state.assignor = m_classic->assignor;
        state.isCooperative = m_classic->reportsOwned || isCooperativeAssignor(m_classic->assignor);
        // A member that must give something up joins again at once.
        const bool revokes = std::ranges::any_of(
            m_classic->memberStates, [](const MemberState& memberState) { return !memberState.revoking.isEmpty(); });
        // A static member's restart writes the generation again, with what was owned back then.
        const bool isRewrite = m_emittedState.type == state.type && m_emittedState.epoch == state.epoch;
        state.isSettled = isRewrite ? m_emittedState.isSettled : !revokes && !m_awaitsClassicRound;
        return state;
    }
    state.type = m_type;
    state.epoch = m_groupEpoch.value_or(NoEpoch);
    state.assignor = m_consumerAssignor;
    const auto hasArrived = [&](const MemberState& memberState) {
        const MemberProgress progress = m_progress.value(memberState.member.id);
        return memberState.isAway || (progress.isStable && progress.epoch == state.epoch);
    };
    state.isSettled = m_consumers.isEmpty() || !m_groupEpoch
        || (m_targetEpoch == state.epoch && std::ranges::all_of(m_consumers, hasArrived));
    return state;
}

void GroupReplay::emitEvent(GroupEvent::Kind kind)
{
    const MemberStates memberStates = currentMemberStates();
    GroupEvent event = currentState();
    const bool isSameState = std::exchange(m_emittedState, event) == event;
    event.at = m_at;
    event.position = m_position;
    event.kind = kind;
    event.setDifference(kind == GroupEvent::Change ? m_emittedMemberStates : MemberStates(), memberStates);
    if (kind == GroupEvent::Change && isSameState && event.memberStates.isEmpty() && event.departures.isEmpty())
        return;
    for (Departure& departure : event.departures) {
        QList<TopicPartition> held = m_emittedMemberStates[departure.memberId].member.assigned;
        for (TopicPartition& partition : held)
            partition.topic = m_topicNames.value(partition.topic, partition.topic);
        departure.silence = m_commits.silence(held, m_at);
    }
    m_emittedMemberStates = memberStates;
    m_commits.setMembers(membersOf(memberStates), event.type, m_at, kind == GroupEvent::Baseline);
    m_events.append(std::move(event));
}

void GroupReplay::forgetCommits()
{
    m_commits = CommitHistory(Time());
    m_commits.finish();
    m_topicNames = {};
    m_lastTopicId = {};
    m_subscribedTopics = {};
    m_seenKeys = {};
}

QList<GroupEvent> GroupReplay::takeEvents()
{
    // What comes after the end of the log is new, and so has not been compacted.
    m_isWhole = true;
    if (std::exchange(m_owesBaseline, false) && !m_brokenAt)
        emitEvent(GroupEvent::Baseline);
    return std::exchange(m_events, {});
}
}
