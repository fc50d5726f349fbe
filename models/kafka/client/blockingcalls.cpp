#include "blockingcalls.h"

#include <algorithm>
#include <span>

namespace groupscope {
namespace BlockingCalls {
namespace {
GroupState stateNamed(const char* name)
{
    for (const GroupState state :
         {GroupState::Empty, GroupState::Stable, GroupState::PreparingRebalance, GroupState::CompletingRebalance}) {
        if (kafkaName(state) == QLatin1StringView(name))
            return state;
    }
    return GroupState::Unknown;
}
}

int controllerId(rd_kafka_t* client, Duration timeout)
{
    return rd_kafka_controllerid(client, int(timeout.count()));
}

std::optional<Metadata> readMetadata(rd_kafka_t* client, Duration timeout)
{
    const rd_kafka_metadata_t* found = nullptr;
    if (rd_kafka_metadata(client, 1, nullptr, &found, int(timeout.count())) != RD_KAFKA_RESP_ERR_NO_ERROR)
        return {};
    const KafkaHandle<const rd_kafka_metadata_t, rd_kafka_metadata_destroy> owner(found);

    Metadata metadata;
    char* clusterId = rd_kafka_clusterid(client, 0);
    metadata.hasClusterId = clusterId != nullptr;
    rd_kafka_mem_free(client, clusterId);
    for (const auto& broker : std::span(found->brokers, size_t(found->broker_cnt))) {
        const QString address = u"%1:%2"_s.arg(QString::fromUtf8(broker.host), QString::number(broker.port));
        metadata.brokers.append({.id = broker.id, .address = address, .rack = {}, .problem = {}});
    }
    std::ranges::sort(metadata.brokers, {}, &Broker::id);
    for (const auto& topic : std::span(found->topics, size_t(found->topic_cnt))) {
        QList<PartitionLayout>& layout = metadata.topics[QString::fromUtf8(topic.topic)];
        layout.resize(topic.partition_cnt);
        for (const auto& partition : std::span(topic.partitions, size_t(topic.partition_cnt))) {
            if (partition.id >= 0 && partition.id < layout.size()) {
                layout[partition.id] = {.leader = std::max(partition.leader, NoBroker),
                                        .replicas = {partition.replicas, partition.replicas + partition.replica_cnt},
                                        .inSync = {partition.isrs, partition.isrs + partition.isr_cnt}};
            }
        }
    }
    return metadata;
}

std::optional<QList<AnyGroup>> listAnyGroups(rd_kafka_t* client, Duration timeout)
{
    const struct rd_kafka_group_list* found = nullptr;
    const rd_kafka_resp_err_t error = rd_kafka_list_groups(client, nullptr, &found, int(timeout.count()));
    if (error != RD_KAFKA_RESP_ERR_NO_ERROR && error != RD_KAFKA_RESP_ERR__PARTIAL)
        return {};
    const KafkaHandle<const struct rd_kafka_group_list, rd_kafka_group_list_destroy> owner(found);

    QList<AnyGroup> groups;
    for (const auto& info : std::span(found->groups, size_t(found->group_cnt))) {
        const QLatin1StringView protocol(info.protocol_type);
        const GroupState state = stateNamed(info.state);
        // The newer listing has classic consumer groups, and has them sooner.
        if (state != GroupState::Unknown && (protocol.isEmpty() || protocol == "consumer"_L1))
            continue;
        AnyGroup& group = groups.emplaceBack(QString::fromUtf8(info.group), info.broker.id, state, QList<Member>());
        for (const auto& member : std::span(info.members, size_t(info.member_cnt))) {
            Member& added = group.members.emplaceBack();
            added.id = QString::fromUtf8(member.member_id);
            added.clientId = QString::fromUtf8(member.client_id);
            added.host = QString::fromUtf8(member.client_host);
        }
        std::ranges::sort(group.members, std::less(), &Member::id);
    }
    return groups;
}

}
}
