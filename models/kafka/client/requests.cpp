#include "requests.h"

#include "models/cluster/sizelimits.h"
#include "requestparts.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace groupscope {
namespace Request {
namespace {

GroupType typeOf(rd_kafka_consumer_group_type_t type)
{
    // Brokers that name no type have only classic groups.
    return type == RD_KAFKA_CONSUMER_GROUP_TYPE_CONSUMER ? GroupType::Consumer : GroupType::Classic;
}

GroupState stateOf(rd_kafka_consumer_group_state_t state, GroupType type)
{
    switch (state) {
    case RD_KAFKA_CONSUMER_GROUP_STATE_PREPARING_REBALANCE: return GroupState::PreparingRebalance;
    case RD_KAFKA_CONSUMER_GROUP_STATE_COMPLETING_REBALANCE: return GroupState::CompletingRebalance;
    case RD_KAFKA_CONSUMER_GROUP_STATE_STABLE: return GroupState::Stable;
    case RD_KAFKA_CONSUMER_GROUP_STATE_DEAD: return GroupState::Dead;
    case RD_KAFKA_CONSUMER_GROUP_STATE_EMPTY: return GroupState::Empty;
    default:
        // librdkafka has no name for Assigning and Reconciling, the two states left.
        return type == GroupType::Consumer ? GroupState::Reconciling : GroupState::Unknown;
    }
}

/// Assignments and commits are whatever a client wrote, so a number in them may be absurd.
bool isPlausible(const rd_kafka_topic_partition_t& entry)
{
    return entry.partition >= 0 && entry.partition < Limit::Partitions && entry.topic && *entry.topic;
}

QList<TopicPartition> partitionsOf(const rd_kafka_MemberAssignment_t* assignment)
{
    QList<TopicPartition> partitions;
    const rd_kafka_topic_partition_list_t* list
        = assignment ? rd_kafka_MemberAssignment_partitions(assignment) : nullptr;
    if (!list)
        return partitions;
    QString topic;
    for (const auto& entry : std::span(list->elems, size_t(list->cnt))) {
        if (!isPlausible(entry))
            continue;
        if (QAnyStringView(topic) != QUtf8StringView(entry.topic))
            topic = QString::fromUtf8(entry.topic);
        partitions.append({topic, entry.partition});
    }
    std::sort(partitions.begin(), partitions.end());
    partitions.erase(std::unique(partitions.begin(), partitions.end()), partitions.end());
    return partitions;
}

Member memberOf(const rd_kafka_MemberDescription_t* description)
{
    Member member {.id = QString::fromUtf8(rd_kafka_MemberDescription_consumer_id(description)),
                   .clientId = QString::fromUtf8(rd_kafka_MemberDescription_client_id(description)),
                   .instanceId = QString::fromUtf8(rd_kafka_MemberDescription_group_instance_id(description)),
                   .host = QString::fromUtf8(rd_kafka_MemberDescription_host(description)),
                   .assigned = partitionsOf(rd_kafka_MemberDescription_assignment(description)),
                   .target = {}};
    if (const auto* target = rd_kafka_MemberDescription_target_assignment(description))
        member.target = partitionsOf(target);
    return member;
}

QList<int> brokerIds(std::span<const rd_kafka_Node_t*> nodes)
{
    QList<int> ids;
    for (const rd_kafka_Node_t* node : nodes)
        ids.append(rd_kafka_Node_id(node));
    return ids;
}

Result<Cluster> parseCluster(rd_kafka_event_t* event)
{
    const auto* result = rd_kafka_event_DescribeCluster_result(event);
    Cluster cluster {.id = QString::fromUtf8(rd_kafka_DescribeCluster_result_cluster_id(result)), .brokers = {}};
    for (const rd_kafka_Node_t* node : arrayOf(rd_kafka_DescribeCluster_result_nodes, result)) {
        cluster.brokers.append({.id = rd_kafka_Node_id(node),
                                .address = u"%1:%2"_s.arg(QString::fromUtf8(rd_kafka_Node_host(node)),
                                                          QString::number(rd_kafka_Node_port(node))),
                                .rack = QString::fromUtf8(rd_kafka_Node_rack(node)),
                                .problem = {}});
    }
    std::ranges::sort(cluster.brokers, {}, &Broker::id);
    return cluster;
}

Result<QList<ListedGroup>> parseListing(rd_kafka_event_t* event)
{
    const auto* result = rd_kafka_event_ListConsumerGroups_result(event);
    if (const auto errors = arrayOf(rd_kafka_ListConsumerGroups_result_errors, result); !errors.empty())
        return failure(errors.front());
    QList<ListedGroup> groups;
    for (const auto* listing : arrayOf(rd_kafka_ListConsumerGroups_result_valid, result)) {
        const GroupType type = typeOf(rd_kafka_ConsumerGroupListing_type(listing));
        groups.append({.id = QString::fromUtf8(rd_kafka_ConsumerGroupListing_group_id(listing)),
                       .type = type,
                       .state = stateOf(rd_kafka_ConsumerGroupListing_state(listing), type)});
    }
    return groups;
}

Result<GroupDescription> parseGroup(rd_kafka_event_t* event)
{
    static const QRegularExpression otherProtocol(uR"(is not a consumer group \((.*)\)\.$)"_s);

    const auto groups
        = arrayOf(rd_kafka_DescribeConsumerGroups_result_groups, rd_kafka_event_DescribeConsumerGroups_result(event));
    if (groups.empty())
        return failure(RD_KAFKA_RESP_ERR__BAD_MSG, rd_kafka_err2str(RD_KAFKA_RESP_ERR__BAD_MSG));
    const rd_kafka_ConsumerGroupDescription_t* found = groups.front();
    GroupDescription group;
    if (const rd_kafka_error_t* error = rd_kafka_ConsumerGroupDescription_error(found)) {
        const auto match = otherProtocol.match(QString::fromUtf8(rd_kafka_error_string(error)));
        if (rd_kafka_error_code(error) != RD_KAFKA_RESP_ERR__INVALID_ARG || !match.hasMatch())
            return failure(error);
        group.type = GroupType::Other;
        group.protocol = match.captured(1);
        return group;
    }
    group.type = typeOf(rd_kafka_ConsumerGroupDescription_type(found));
    group.state = stateOf(rd_kafka_ConsumerGroupDescription_state(found), group.type);
    group.assignor = QString::fromUtf8(rd_kafka_ConsumerGroupDescription_partition_assignor(found));
    group.isSimple
        = rd_kafka_ConsumerGroupDescription_is_simple_consumer_group(found) != 0 && group.type == GroupType::Classic;
    const size_t memberCount = rd_kafka_ConsumerGroupDescription_member_count(found);
    if (std::cmp_greater(memberCount, Limit::Members)) {
        return std::unexpected(
            Failure {.reason = QCoreApplication::translate("Request", "It has %L1 members; Groupscope shows up to %L2.")
                                   .arg(memberCount)
                                   .arg(Limit::Members)});
    }
    for (size_t i = 0; i < memberCount; ++i)
        group.members.append(memberOf(rd_kafka_ConsumerGroupDescription_member(found, i)));
    std::ranges::sort(group.members, std::less(), &Member::id);
    return group;
}

Result<Commits> parseCommits(rd_kafka_event_t* event)
{
    Commits commits;
    for (const auto* group : arrayOf(rd_kafka_ListConsumerGroupOffsets_result_groups,
                                     rd_kafka_event_ListConsumerGroupOffsets_result(event))) {
        if (const rd_kafka_error_t* error = rd_kafka_group_result_error(group))
            return failure(error);
        const rd_kafka_topic_partition_list_t* list = rd_kafka_group_result_partitions(group);
        const char* name = "";
        QList<Commit>* topic = nullptr;
        for (const auto& entry : std::span(list->elems, size_t(list->cnt))) {
            if (!isPlausible(entry) || (entry.offset < 0 && entry.err == RD_KAFKA_RESP_ERR_NO_ERROR))
                continue;
            if (!topic || qstrcmp(name, entry.topic) != 0) {
                name = entry.topic;
                topic = &commits[QString::fromUtf8(name)];
            }
            topic->resize(std::max<qsizetype>(topic->size(), entry.partition + 1));
            const Fault fault = faultOf(entry.err);
            (*topic)[entry.partition] = {.offset = fault == Fault::None ? entry.offset : Commit::None, .fault = fault};
        }
    }
    return commits;
}

/// Kafka prints topic ids in URL-safe base64, librdkafka in the standard kind.
QString topicIdText(const rd_kafka_Uuid_t* id)
{
    if (rd_kafka_Uuid_most_significant_bits(id) == 0 && rd_kafka_Uuid_least_significant_bits(id) == 0)
        return {};
    return QString::fromLatin1(rd_kafka_Uuid_base64str(id)).replace(u'+', u'-').replace(u'/', u'_');
}

Result<QList<TopicReading>> parseTopics(rd_kafka_event_t* event)
{
    QList<TopicReading> topics;
    for (const auto* found :
         arrayOf(rd_kafka_DescribeTopics_result_topics, rd_kafka_event_DescribeTopics_result(event))) {
        TopicReading& topic = topics.emplaceBack();
        topic.name = QString::fromUtf8(rd_kafka_TopicDescription_name(found));
        topic.fault = faultOf(rd_kafka_error_code(rd_kafka_TopicDescription_error(found)));
        if (topic.fault != Fault::None)
            continue;
        topic.id = topicIdText(rd_kafka_TopicDescription_topic_id(found));
        topic.internal = rd_kafka_TopicDescription_is_internal(found) != 0;
        const auto partitions = arrayOf(rd_kafka_TopicDescription_partitions, found);
        topic.partitions.resize(std::ssize(partitions));
        for (const auto* info : partitions) {
            const int number = rd_kafka_TopicPartitionInfo_partition(info);
            if (number < 0 || number >= topic.partitions.size())
                continue;
            const rd_kafka_Node_t* leader = rd_kafka_TopicPartitionInfo_leader(info);
            topic.partitions[number] = {.leader = leader ? rd_kafka_Node_id(leader) : NoBroker,
                                        .replicas = brokerIds(arrayOf(rd_kafka_TopicPartitionInfo_replicas, info)),
                                        .inSync = brokerIds(arrayOf(rd_kafka_TopicPartitionInfo_isr, info))};
        }
    }
    return topics;
}

Result<QHash<QString, TopicSettings>> parseSettings(rd_kafka_event_t* event)
{
    static const QSet<QByteArray> shown {"cleanup.policy",      "retention.ms",          "retention.bytes",
                                         "min.insync.replicas", "segment.bytes",         "segment.ms",
                                         "max.message.bytes",   "message.timestamp.type"};
    QHash<QString, TopicSettings> topics;
    for (const auto* resource :
         arrayOf(rd_kafka_DescribeConfigs_result_resources, rd_kafka_event_DescribeConfigs_result(event))) {
        TopicSettings& settings = topics[QString::fromUtf8(rd_kafka_ConfigResource_name(resource))];
        if (const rd_kafka_resp_err_t code = rd_kafka_ConfigResource_error(resource))
            settings.problem = faultOf(code) == Fault::NotAuthorised
                ? QCoreApplication::translate("Request", "Your login has no DescribeConfigs right on this topic.")
                : failure(code, rd_kafka_err2str(code)).error().reason;
        for (const auto* entry : arrayOf(rd_kafka_ConfigResource_configs, resource)) {
            const QByteArray name(rd_kafka_ConfigEntry_name(entry));
            if (shown.contains(name))
                settings.values.insert(QString::fromUtf8(name), QString::fromUtf8(rd_kafka_ConfigEntry_value(entry)));
        }
    }
    return topics;
}

template<qint64 leastOffset>
Result<QList<Offset>> parseOffsets(rd_kafka_event_t* event)
{
    QList<Offset> offsets;
    QString topic;
    for (const auto* info : arrayOf(rd_kafka_ListOffsets_result_infos, rd_kafka_event_ListOffsets_result(event))) {
        const rd_kafka_topic_partition_t* entry = rd_kafka_ListOffsetsResultInfo_topic_partition(info);
        if (QAnyStringView(topic) != QUtf8StringView(entry->topic))
            topic = QString::fromUtf8(entry->topic);
        // A leader that has just died leaves no offset and no error.
        const bool silent = entry->err == RD_KAFKA_RESP_ERR_NO_ERROR && entry->offset < leastOffset;
        offsets.append({.partition = {topic, entry->partition},
                        .value = entry->offset,
                        .fault = silent ? Fault::NoAnswer : faultOf(entry->err),
                        .stamp = Time(Duration(rd_kafka_ListOffsetsResultInfo_timestamp(info)))});
    }
    return offsets;
}

AdminClient::Send offsetsQuestion(const QList<TopicPartition>& partitions, const QList<qint64>& specifications,
                                  bool readsCommitted)
{
    return [=](auto* handle, auto* options, auto* queue) {
        const PartitionListHandle list(rd_kafka_topic_partition_list_new(int(partitions.size())));
        for (qsizetype i = 0; i < partitions.size(); ++i)
            rd_kafka_topic_partition_list_add(list.get(), partitions[i].topic.toUtf8().constData(),
                                              partitions[i].partition)
                ->offset
                = specifications[i];
        if (readsCommitted)
            rd_kafka_AdminOptions_set_isolation_level(options, RD_KAFKA_ISOLATION_LEVEL_READ_COMMITTED);
        rd_kafka_ListOffsets(handle, list.get(), options, queue);
    };
}

}

void describeCluster(AdminClient& client, int broker, Reply<Cluster> reply)
{
    submit(client, broker, RD_KAFKA_ADMIN_OP_DESCRIBECLUSTER, rd_kafka_DescribeCluster, parseCluster, std::move(reply));
}

void listGroups(AdminClient& client, int broker, Reply<QList<ListedGroup>> reply)
{
    submit(client, broker, RD_KAFKA_ADMIN_OP_LISTCONSUMERGROUPS, rd_kafka_ListConsumerGroups, parseListing,
           std::move(reply));
}

void describeGroup(AdminClient& client, int broker, const QString& group, Reply<GroupDescription> reply)
{
    auto send = [name = group.toUtf8()](auto* handle, auto* options, auto* queue) {
        const char* names = name.constData();
        rd_kafka_DescribeConsumerGroups(handle, &names, 1, options, queue);
    };
    submit(client, broker, RD_KAFKA_ADMIN_OP_DESCRIBECONSUMERGROUPS, send, parseGroup, std::move(reply));
}

void readCommits(AdminClient& client, int broker, const QString& group, Reply<Commits> reply)
{
    submit(client, broker, RD_KAFKA_ADMIN_OP_LISTCONSUMERGROUPOFFSETS, std::bind_front(sendListCommits, group.toUtf8()),
           parseCommits, std::move(reply));
}

void describeTopics(AdminClient& client, int broker, const QStringList& topics, Reply<QList<TopicReading>> reply)
{
    submit(client, broker, RD_KAFKA_ADMIN_OP_DESCRIBETOPICS, std::bind_front(sendDescribeTopics, topics), parseTopics,
           std::move(reply));
}

void readSettings(AdminClient& client, int broker, const QStringList& topics,
                  Reply<QHash<QString, TopicSettings>> reply)
{
    auto send = [topics](auto* handle, auto* options, auto* queue) {
        std::vector<rd_kafka_ConfigResource_t*> resources;
        for (const QString& topic : topics)
            resources.push_back(rd_kafka_ConfigResource_new(RD_KAFKA_RESOURCE_TOPIC, topic.toUtf8().constData()));
        rd_kafka_DescribeConfigs(handle, resources.data(), resources.size(), options, queue);
        rd_kafka_ConfigResource_destroy_array(resources.data(), resources.size());
    };
    submit(client, broker, RD_KAFKA_ADMIN_OP_DESCRIBECONFIGS, send, parseSettings, std::move(reply));
}

void listOffsets(AdminClient& client, int leader, const QList<TopicPartition>& partitions, LogSide side,
                 Reply<QList<Offset>> reply)
{
    const qint64 specification = side == LogSide::Start ? RD_KAFKA_OFFSET_SPEC_EARLIEST : RD_KAFKA_OFFSET_SPEC_LATEST;
    submit(client, leader, RD_KAFKA_ADMIN_OP_LISTOFFSETS,
           offsetsQuestion(partitions, QList<qint64>(partitions.size(), specification), side == LogSide::StableEnd),
           parseOffsets<0>, std::move(reply));
}

void lookUpTimes(AdminClient& client, int leader, const QList<TimeQuestion>& questions, Reply<QList<Offset>> reply)
{
    QList<TopicPartition> partitions;
    QList<qint64> times;
    for (const TimeQuestion& question : questions) {
        partitions.append(question.partition);
        times.append(question.time.time_since_epoch().count());
    }
    submit(client, leader, RD_KAFKA_ADMIN_OP_LISTOFFSETS, offsetsQuestion(partitions, times, false), parseOffsets<-1>,
           std::move(reply));
}

}
}
