#include "requestparts.h"

namespace groupscope {
namespace Request {
namespace {
void noteRights(Rights& rights, const char* name, const rd_kafka_error_t* error,
                std::span<const rd_kafka_AclOperation_t> allowed)
{
    if (faultOf(rd_kafka_error_code(error)) == Fault::NotAuthorised || (!error && !allowed.empty()))
        std::ranges::transform(allowed, std::back_inserter(rights[QString::fromUtf8(name)]),
                               [](rd_kafka_AclOperation_t operation) { return Right(operation); });
}

Result<Rights> parseGroupRights(rd_kafka_event_t* event)
{
    Rights rights;
    for (const auto* group :
         arrayOf(rd_kafka_DescribeConsumerGroups_result_groups, rd_kafka_event_DescribeConsumerGroups_result(event))) {
        noteRights(rights, rd_kafka_ConsumerGroupDescription_group_id(group),
                   rd_kafka_ConsumerGroupDescription_error(group),
                   arrayOf(rd_kafka_ConsumerGroupDescription_authorized_operations, group));
    }
    return rights;
}

Result<Rights> parseTopicRights(rd_kafka_event_t* event)
{
    Rights rights;
    for (const auto* topic :
         arrayOf(rd_kafka_DescribeTopics_result_topics, rd_kafka_event_DescribeTopics_result(event))) {
        noteRights(rights, rd_kafka_TopicDescription_name(topic), rd_kafka_TopicDescription_error(topic),
                   arrayOf(rd_kafka_TopicDescription_authorized_operations, topic));
    }
    return rights;
}
}

void readGroupRights(AdminClient& client, int broker, const QStringList& groups, Reply<Rights> reply)
{
    auto send = [groups](auto* handle, auto* options, auto* queue) {
        NameArray names(groups);
        rd_kafka_AdminOptions_set_include_authorized_operations(options, 1);
        rd_kafka_DescribeConsumerGroups(handle, names.data(), names.size(), options, queue);
    };
    submit(client, broker, RD_KAFKA_ADMIN_OP_DESCRIBECONSUMERGROUPS, send, parseGroupRights, std::move(reply));
}

void readTopicRights(AdminClient& client, int broker, const QStringList& topics, Reply<Rights> reply)
{
    auto send = [topics](auto* handle, auto* options, auto* queue) {
        rd_kafka_AdminOptions_set_include_authorized_operations(options, 1);
        sendDescribeTopics(topics, handle, options, queue);
    };
    submit(client, broker, RD_KAFKA_ADMIN_OP_DESCRIBETOPICS, send, parseTopicRights, std::move(reply));
}
}
}
