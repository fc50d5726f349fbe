#include "groupdescriptions.h"

#include "models/cluster/sizelimits.h"
#include "models/kafka/protocol/consumerprotocol.h"

namespace groupscope::Admin {
namespace {
using Protocol::ConsumerGroupDescribe;
using Protocol::DescribeGroups;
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
                                 std::pair("Reconciling", Reconciling)};
    const auto found = std::ranges::find_if(states, [name](const auto& state) { return isNamed(name, state.first); });
    return found == states.end() ? Unknown : found->second;
}

/// A group that only has commits has no protocol.
bool isOfConsumers(Text protocolType)
{
    return protocolType.isEmpty() || protocolType == Text("consumer");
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

QList<TopicPartition> partitionsOf(const ConsumerGroupDescribe::Assignment& assignment)
{
    QList<TopicPartition> partitions;
    for (const ConsumerGroupDescribe::Topic& topic : assignment.topicPartitions) {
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
    if (isNamed(found.groupType, "consumer")) {
        group.type = GroupType::Consumer;
    } else if (!isClassic || !isOfConsumers(found.protocolType)) {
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
    if (found.error == ErrorCode::GroupIdNotFound)
        return GroupDescription {.state = GroupState::Dead};
    if (const Result<> checked = checkMembers(found); !checked)
        return std::unexpected(checked.error());
    GroupDescription group {.type = GroupType::Consumer,
                            .state = stateNamed(found.groupState),
                            .assignor = textOf(found.assignorName),
                            .epoch = found.groupEpoch,
                            .assignmentEpoch = found.assignmentEpoch};
    for (const ConsumerGroupDescribe::Member& one : found.members) {
        QStringList subscription;
        std::ranges::transform(one.subscribedTopicNames, std::back_inserter(subscription), textOf);
        if (const QString pattern = textOf(one.subscribedTopicRegex); !pattern.isEmpty())
            subscription.append(u'/' + pattern + u'/');
        group.members.append({textOf(one.memberId), textOf(one.clientId), textOf(one.instanceId),
                              textOf(one.clientHost), partitionsOf(one.assignment), partitionsOf(one.targetAssignment),
                              sortedSet(subscription), std::max(one.memberEpoch, NoEpoch)});
    }
    std::ranges::sort(group.members, std::less(), &Member::id);
    return group;
}
}
