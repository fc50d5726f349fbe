#include "topicnames.h"

#include "models/kafka/protocol/offsetsrecord.h"

#include <algorithm>

namespace groupscope {
void TopicNames::learn(const TopicReading& topic)
{
    if (!topic.id->isEmpty())
        m_names.insert(OffsetsRecord::IdMark + *topic.id, topic.name);
}

bool TopicNames::knowsAllOf(const GroupEvent& event) const
{
    return std::ranges::all_of(event.memberStates, [this](const MemberState& memberState) {
        return std::ranges::all_of(
            memberState.member.assigned + memberState.member.target.value_or(QList<TopicPartition>()),
            [this](const TopicPartition& partition) {
                return !partition.topic.startsWith(OffsetsRecord::IdMark) || m_names.contains(partition.topic);
            });
    });
}

void TopicNames::resolve(GroupEvent& event) const
{
    for (MemberState& memberState : event.memberStates) {
        resolve(memberState.member);
        resolve(memberState.revoking);
    }
}

void TopicNames::resolve(Member& member) const
{
    resolve(member.assigned);
    if (member.target)
        resolve(*member.target);
}

void TopicNames::resolve(QList<TopicPartition>& partitions) const
{
    for (TopicPartition& partition : partitions) {
        if (const auto name = m_names.constFind(partition.topic); name != m_names.cend())
            partition.topic = *name;
        else if (partition.topic.startsWith(OffsetsRecord::IdMark))
            partition.topic = tr("deleted topic %1").arg(partition.topic.mid(1, 6));
    }
    std::sort(partitions.begin(), partitions.end());
    partitions.erase(std::unique(partitions.begin(), partitions.end()), partitions.end());
}
}
