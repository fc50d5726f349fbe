#include "eventsampler.h"

#include <QSet>

namespace groupscope {
std::optional<GroupEvent> EventSampler::take(const GroupReading& reading, bool isNew)
{
    if (!reading.membersKnown || !traitsOf(reading.type).showsPartitions)
        return {};
    const bool follows = isNew || reading.takenAt <= m_freshUntil;
    m_freshUntil = reading.takenAt + reading.freshFor;
    const bool isSame = reading.members == m_members && (reading.state == m_state || m_members->isEmpty());
    // Cooperative rounds follow each other at once, so a pause that lasts was the end.
    if (isSame && (follows ? m_isSettled || reading.isRebalancing() : m_members->isEmpty()))
        return {};

    MemberStates memberStates;
    for (const Member& member : reading.members) {
        MemberState& memberState = *memberStates.insert(member.id, {member});
        // It moves in every rebalance, also for a member that nothing else happens to.
        memberState.member.epoch = NoEpoch;
        if (reading.hidesAssignments()) {
            const Member earlier = m_memberStates.value(member.id).member;
            memberState.member.assigned = earlier.assigned;
            memberState.member.subscription
                = member.subscription.isEmpty() ? earlier.subscription : member.subscription;
        }
    }
    if (!reading.assignor->isEmpty())
        m_isCooperative = isCooperativeAssignor(reading.assignor);
    m_isSettled = !reading.isRebalancing() && !(m_isCooperative && withholds(reading));
    GroupEvent event {.group = reading.id,
                      .at = reading.takenAt,
                      .evidence = Evidence::Sampled,
                      .kind = follows ? GroupEvent::Change : GroupEvent::Baseline,
                      .type = reading.type,
                      .assignor = reading.assignor,
                      .isCooperative = m_isCooperative,
                      .isSettled = m_isSettled};
    event.setDifference(follows ? m_memberStates : MemberStates(), memberStates);
    m_memberStates = memberStates;
    m_members = reading.members;
    m_state = reading.state;
    return event;
}

/// Between two cooperative rounds the group is Stable, and the partitions that move have no owner.
bool EventSampler::withholds(const GroupReading& reading) const
{
    QSet<TopicPartition> held;
    QSet<QString> topics;
    for (const Member& member : reading.members) {
        for (const TopicPartition& partition : member.assigned) {
            held.insert(partition);
            topics.insert(partition.topic);
        }
    }
    return std::ranges::any_of(m_memberStates, [&](const MemberState& memberState) {
        return std::ranges::any_of(memberState.member.assigned, [&](const TopicPartition& partition) {
            return topics.contains(partition.topic) && !held.contains(partition);
        });
    });
}
}
