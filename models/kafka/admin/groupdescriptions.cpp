#include "groupdescriptions.h"

#include "models/base/naturalorder.h"
#include "models/cluster/sizelimits.h"
#include "models/kafka/protocol/consumerprotocol.h"

namespace groupscope::Admin {
namespace {
using Protocol::ConsumerGroupDescribe;
using Protocol::DescribeGroups;
using Protocol::StreamsGroupDescribe;
using Protocol::Text;

/// Kafka's releases differ in the case of these names.
bool isNamed(Text text, const char* name)
{
    return text.compare(name, Qt::CaseInsensitive) == 0;
}

GroupState stateNamed(Text name)
{
    using enum GroupState;
    constexpr std::array states {std::pair("Empty", Empty),
                                 std::pair("Stable", Stable),
                                 std::pair("Dead", Dead),
                                 std::pair("PreparingRebalance", PreparingRebalance),
                                 std::pair("CompletingRebalance", CompletingRebalance),
                                 std::pair("Assigning", Assigning),
                                 std::pair("Reconciling", Reconciling),
                                 std::pair("NotReady", NotReady),
                                 std::pair("Not_Ready", NotReady)};
    const auto found = std::ranges::find_if(states, [name](const auto& state) { return isNamed(name, state.first); });
    return found == states.end() ? Unknown : found->second;
}

/// A group that only has commits has no protocol.
bool isOfConsumers(Text protocolType)
{
    return protocolType.isEmpty() || protocolType == Text("consumer");
}

QString protocolOf(GroupType type)
{
    return traitsOf(type).hasConsumers() ? QString() : kafkaName(type);
}

Result<> checkMembers(const auto& found)
{
    if (found.error != ErrorCode::None)
        return failure(found.error);
    if (std::ssize(found.members) <= Limit::Members)
        return {};
    return std::unexpected(
        Failure {.reason = QCoreApplication::translate("Request", "It has %L1 members; Groupscope shows up to %L2.")
                               .arg(found.members.size())
                               .arg(Limit::Members)});
}

QStringList textsOf(const std::vector<Text>& texts)
{
    QStringList list;
    std::ranges::transform(texts, std::back_inserter(list), textOf);
    return sortedSet(list);
}

QList<TopicPartition> tasksOf(const std::vector<StreamsGroupDescribe::TaskIds>& stages)
{
    QList<TopicPartition> tasks;
    for (const StreamsGroupDescribe::TaskIds& stage : stages) {
        for (const int number : stage.partitions) {
            if (isPartitionNumber(number))
                tasks.append({textOf(stage.subtopologyId), number});
        }
    }
    return sortedSet(std::move(tasks));
}

Topology topologyOf(const std::vector<StreamsGroupDescribe::Subtopology>& stages)
{
    const auto namesOf = [](const std::vector<StreamsGroupDescribe::TopicInfo>& topics) {
        QStringList names;
        for (const StreamsGroupDescribe::TopicInfo& topic : topics)
            names.append(textOf(topic.name));
        return sortedSet(names);
    };
    Topology topology;
    for (const StreamsGroupDescribe::Subtopology& stage : stages)
        topology.append({textOf(stage.subtopologyId), textsOf(stage.sourceTopics),
                         namesOf(stage.repartitionSourceTopics), textsOf(stage.repartitionSinkTopics),
                         namesOf(stage.stateChangelogTopics)});
    std::ranges::sort(topology, naturalLess, &Subtopology::id);
    return topology;
}

/// What the types have in common whose partitions the broker assigns.
Result<GroupDescription> assignedGroupOf(GroupType type, const auto& found, auto fillIn)
{
    if (found.error == ErrorCode::GroupIdNotFound)
        return GroupDescription {.state = GroupState::Dead};
    if (const Result<> checked = checkMembers(found); !checked)
        return std::unexpected(checked.error());
    GroupDescription group {.type = type,
                            .protocol = protocolOf(type),
                            .state = stateNamed(found.groupState),
                            .epoch = found.groupEpoch,
                            .assignmentEpoch = found.assignmentEpoch};
    if constexpr (requires { found.assignorName; })
        group.assignor = textOf(found.assignorName);
    for (const auto& one : found.members) {
        Member& member = group.members.emplaceBack();
        member.id = textOf(one.memberId);
        member.clientId = textOf(one.clientId);
        member.host = textOf(one.clientHost);
        member.epoch = std::max(one.memberEpoch, NoEpoch);
        fillIn(member, one);
    }
    std::ranges::sort(group.members, std::less(), &Member::id);
    return group;
}

QList<TopicPartition> assignedIn(const auto& assignment)
{
    QList<TopicPartition> partitions;
    for (const auto& topic : assignment.topicPartitions) {
        const QString name = textOf(topic.topicName);
        for (const int number : topic.partitions) {
            if (isPartitionNumber(number) && !name.isEmpty())
                partitions.append({name, number});
        }
    }
    return sortedSet(std::move(partitions));
}
}

QString textOf(const std::optional<Text>& text)
{
    return QString::fromUtf8(text.value_or(Text()));
}

ListedGroup listedOf(const Protocol::ListGroups::Group& found, int broker)
{
    ListedGroup group {.id = textOf(found.groupId), .coordinator = broker, .state = stateNamed(found.groupState)};
    // Brokers that name no type have only classic groups.
    const bool isClassic = found.groupType.isEmpty() || isNamed(found.groupType, "classic");
    for (const GroupType type : {GroupType::Consumer, GroupType::Share, GroupType::Streams}) {
        if (isNamed(found.groupType, traitsOf(type).name)) {
            group.type = type;
            group.protocol = protocolOf(type);
            return group;
        }
    }
    if (!isClassic || !isOfConsumers(found.protocolType)) {
        group.type = GroupType::Other;
        group.protocol = isClassic ? textOf(found.protocolType) : textOf(found.groupType).toLower();
        group.canBeDescribed = isClassic;
    }
    return group;
}

Result<GroupDescription> classicGroupOf(const DescribeGroups::Group& found)
{
    if (const Result<> checked = checkMembers(found); !checked)
        return std::unexpected(checked.error());
    GroupDescription group {.state = stateNamed(found.groupState), .isSimple = found.protocolType.isEmpty()};
    const bool areConsumers = isOfConsumers(found.protocolType);
    (areConsumers ? group.assignor : group.protocol) = textOf(areConsumers ? found.protocolData : found.protocolType);
    group.type = areConsumers ? GroupType::Classic : GroupType::Other;
    for (const DescribeGroups::Member& one : found.members) {
        const auto assigned = ConsumerProtocol::readAssignment(areConsumers ? one.memberAssignment.bytes : Text());
        const auto wanted = ConsumerProtocol::readSubscription(areConsumers ? one.memberMetadata.bytes : Text());
        if (!assigned)
            return std::unexpected(Failure {.reason = QCoreApplication::translate(
                                                "Request", "The assignment of one of its members cannot be decoded.")});
        group.members.append({textOf(one.memberId),
                              textOf(one.clientId),
                              textOf(one.groupInstanceId),
                              textOf(one.clientHost),
                              *assigned,
                              {},
                              wanted ? wanted->topics : QStringList()});
    }
    std::ranges::sort(group.members, std::less(), &Member::id);
    return group;
}

Result<GroupDescription> consumerGroupOf(const ConsumerGroupDescribe::Group& found)
{
    return assignedGroupOf(GroupType::Consumer, found, [](Member& member, const ConsumerGroupDescribe::Member& one) {
        member.instanceId = textOf(one.instanceId);
        member.assigned = assignedIn(one.assignment);
        member.target = assignedIn(one.targetAssignment);
        member.subscription = textsOf(one.subscribedTopicNames);
        if (const QString pattern = textOf(one.subscribedTopicRegex); !pattern.isEmpty())
            member.subscription = sortedSet(member.subscription << u'/' + pattern + u'/');
    });
}

Result<GroupDescription> shareGroupOf(const Protocol::ShareGroupDescribe::Group& found)
{
    return assignedGroupOf(GroupType::Share, found, [](Member& member, const auto& one) {
        member.assigned = assignedIn(one.assignment);
        member.subscription = textsOf(one.subscribedTopicNames);
    });
}

Result<GroupDescription> streamsGroupOf(const StreamsGroupDescribe::Group& found)
{
    const bool hasStages = found.topology && found.topology->subtopologies;
    const Topology topology = hasStages ? topologyOf(*found.topology->subtopologies) : Topology();
    const QStringList inputs = inputsOf(topology);
    auto group
        = assignedGroupOf(GroupType::Streams, found, [&](Member& member, const StreamsGroupDescribe::Member& one) {
              member.instanceId = textOf(one.instanceId);
              member.processId = textOf(one.processId);
              member.tasks = {tasksOf(one.assignment.activeTasks), tasksOf(one.assignment.standbyTasks),
                              tasksOf(one.assignment.warmupTasks)};
              member.assigned = partitionsOf(member.tasks.active, topology);
              member.target = partitionsOf(tasksOf(one.targetAssignment.activeTasks), topology);
              member.subscription = inputs;
          });
    if (group)
        group->topology = topology;
    return group;
}
}
