#include "changerequests.h"

#include "requestparts.h"

namespace groupscope {
namespace Request {
namespace {
class Refusal
{
    Q_DECLARE_TR_FUNCTIONS(Refusal)

public:
    static QString of(rd_kafka_resp_err_t code, const char* groupRight, const char* topicRight)
    {
        switch (code) {
        case RD_KAFKA_RESP_ERR_NO_ERROR: return {};
        case RD_KAFKA_RESP_ERR_UNKNOWN_MEMBER_ID:
        case RD_KAFKA_RESP_ERR_REBALANCE_IN_PROGRESS:
        case RD_KAFKA_RESP_ERR_NON_EMPTY_GROUP: return tr("The group has active members.");
        case RD_KAFKA_RESP_ERR_GROUP_SUBSCRIBED_TO_TOPIC: return tr("A member still subscribes to the topic.");
        case RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED:
            return tr("Your login has no %1 right on the group.").arg(QLatin1StringView(groupRight));
        case RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED:
            return tr("Your login has no %1 right on the topic.").arg(QLatin1StringView(topicRight));
        // A coordinator that gives up waiting for its followers has the write in its log.
        case RD_KAFKA_RESP_ERR_COORDINATOR_NOT_AVAILABLE:
        case RD_KAFKA_RESP_ERR_REQUEST_TIMED_OUT:
        case RD_KAFKA_RESP_ERR__TIMED_OUT:
        case RD_KAFKA_RESP_ERR__TRANSPORT: return ClusterEditor::unconfirmed();
        default: return tr("%1.").arg(QString::fromUtf8(rd_kafka_err2str(code)));
        }
    }
};

std::span<rd_kafka_topic_partition_t> entriesOf(const rd_kafka_group_result_t* group)
{
    const rd_kafka_topic_partition_list_t* list = rd_kafka_group_result_partitions(group);
    return list ? std::span(list->elems, size_t(list->cnt)) : std::span<rd_kafka_topic_partition_t>();
}

Result<StoredCommits> parseStoredCommits(rd_kafka_event_t* event)
{
    StoredCommits commits;
    for (const auto* group : arrayOf(rd_kafka_ListConsumerGroupOffsets_result_groups,
                                     rd_kafka_event_ListConsumerGroupOffsets_result(event))) {
        if (const rd_kafka_error_t* error = rd_kafka_group_result_error(group))
            return failure(error);
        for (const auto& entry : entriesOf(group)) {
            // A commit that cannot be read could not be put back.
            if (entry.err != RD_KAFKA_RESP_ERR_NO_ERROR)
                return failure(entry.err, rd_kafka_err2str(entry.err));
            if (entry.offset >= 0) {
                commits.insert({QString::fromUtf8(entry.topic), entry.partition},
                               {entry.offset,
                                {static_cast<const char*>(entry.metadata), qsizetype(entry.metadata_size)},
                                rd_kafka_topic_partition_get_leader_epoch(&entry)});
            }
        }
    }
    return commits;
}

Result<Refusals> refusalsIn(std::span<const rd_kafka_group_result_t*> groups, const char* groupRight)
{
    Refusals refusals;
    for (const auto* group : groups) {
        if (const rd_kafka_error_t* error = rd_kafka_group_result_error(group))
            return std::unexpected(Failure {.reason = Refusal::of(rd_kafka_error_code(error), groupRight, "Read")});
        for (const auto& entry : entriesOf(group)) {
            if (entry.err != RD_KAFKA_RESP_ERR_NO_ERROR)
                refusals.insert({QString::fromUtf8(entry.topic), entry.partition},
                                Refusal::of(entry.err, groupRight, "Read"));
        }
    }
    return refusals;
}

QString refusalOfTopic(std::span<const rd_kafka_topic_result_t*> topics, const char* right)
{
    const rd_kafka_resp_err_t code
        = topics.empty() ? RD_KAFKA_RESP_ERR__BAD_MSG : rd_kafka_topic_result_error(topics.front());
    return code == RD_KAFKA_RESP_ERR_UNKNOWN_TOPIC_OR_PART ? QString() : Refusal::of(code, right, right);
}

PartitionListHandle listOf(const QList<TopicPartition>& partitions)
{
    PartitionListHandle list(rd_kafka_topic_partition_list_new(int(partitions.size())));
    for (const TopicPartition& partition : partitions)
        rd_kafka_topic_partition_list_add(list.get(), partition.topic.toUtf8().constData(), partition.partition);
    return list;
}
}

void readStoredCommits(AdminClient& client, int broker, const QString& group, Reply<StoredCommits> reply)
{
    submit(client, broker, RD_KAFKA_ADMIN_OP_LISTCONSUMERGROUPOFFSETS, std::bind_front(sendListCommits, group.toUtf8()),
           parseStoredCommits, std::move(reply));
}

void writeCommits(AdminClient& client, int broker, const QString& group, const StoredCommits& commits,
                  Reply<Refusals> reply)
{
    auto send = [name = group.toUtf8(), commits](auto* handle, auto* options, auto* queue) {
        const PartitionListHandle list = listOf(commits.keys());
        rd_kafka_topic_partition_t* entry = list->elems;
        for (const StoredCommit& commit : commits) {
            entry->offset = commit.offset;
            entry->metadata_size = size_t(commit.metadata.size());
            entry->metadata = std::memcpy(rd_kafka_mem_malloc(handle, entry->metadata_size + 1),
                                          commit.metadata.constData(), entry->metadata_size);
            rd_kafka_topic_partition_set_leader_epoch(entry++, commit.leaderEpoch);
        }
        auto* request = rd_kafka_AlterConsumerGroupOffsets_new(name.constData(), list.get());
        rd_kafka_AlterConsumerGroupOffsets(handle, &request, 1, options, queue);
        rd_kafka_AlterConsumerGroupOffsets_destroy(request);
    };
    submit<Refusals>(
        client, broker, RD_KAFKA_ADMIN_OP_ALTERCONSUMERGROUPOFFSETS, send,
        [](rd_kafka_event_t* event) {
            return refusalsIn(arrayOf(rd_kafka_AlterConsumerGroupOffsets_result_groups,
                                      rd_kafka_event_AlterConsumerGroupOffsets_result(event)),
                              "Read");
        },
        std::move(reply));
}

void deleteCommits(AdminClient& client, int broker, const QString& group, const QList<TopicPartition>& partitions,
                   Reply<Refusals> reply)
{
    auto send = [name = group.toUtf8(), partitions](auto* handle, auto* options, auto* queue) {
        auto* request = rd_kafka_DeleteConsumerGroupOffsets_new(name.constData(), listOf(partitions).get());
        rd_kafka_DeleteConsumerGroupOffsets(handle, &request, 1, options, queue);
        rd_kafka_DeleteConsumerGroupOffsets_destroy(request);
    };
    submit<Refusals>(
        client, broker, RD_KAFKA_ADMIN_OP_DELETECONSUMERGROUPOFFSETS, send,
        [](rd_kafka_event_t* event) {
            return refusalsIn(arrayOf(rd_kafka_DeleteConsumerGroupOffsets_result_groups,
                                      rd_kafka_event_DeleteConsumerGroupOffsets_result(event)),
                              "Delete");
        },
        [reply = std::move(reply)](Result<Refusals> result) {
            if (!result && result.error().fault == Fault::NotAuthorised)
                result.error().reason = Refusal::of(RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED, "Delete", "");
            reply(std::move(result));
        });
}

void deleteGroup(AdminClient& client, int broker, const QString& group, Reply<QString> reply)
{
    auto send = [name = group.toUtf8()](auto* handle, auto* options, auto* queue) {
        auto* request = rd_kafka_DeleteGroup_new(name.constData());
        rd_kafka_DeleteGroups(handle, &request, 1, options, queue);
        rd_kafka_DeleteGroup_destroy(request);
    };
    submit<QString>(
        client, broker, RD_KAFKA_ADMIN_OP_DELETEGROUPS, send,
        [](rd_kafka_event_t* event) -> Result<QString> {
            const auto groups = arrayOf(rd_kafka_DeleteGroups_result_groups, rd_kafka_event_DeleteGroups_result(event));
            const auto code = groups.empty() ? RD_KAFKA_RESP_ERR__BAD_MSG
                                             : rd_kafka_error_code(rd_kafka_group_result_error(groups.front()));
            return code == RD_KAFKA_RESP_ERR_GROUP_ID_NOT_FOUND ? QString() : Refusal::of(code, "Delete", "Read");
        },
        std::move(reply));
}

void createTopic(AdminClient& client, int broker, const QString& name, int partitions, Reply<QString> reply)
{
    auto send = [topic = name.toUtf8(), partitions](auto* handle, auto* options, auto* queue) {
        auto* request = rd_kafka_NewTopic_new(topic.constData(), partitions, -1, nullptr, 0);
        rd_kafka_CreateTopics(handle, &request, 1, options, queue);
        rd_kafka_NewTopic_destroy(request);
    };
    submit<QString>(
        client, broker, RD_KAFKA_ADMIN_OP_CREATETOPICS, send,
        [](rd_kafka_event_t* event) -> Result<QString> {
            return refusalOfTopic(
                arrayOf(rd_kafka_CreateTopics_result_topics, rd_kafka_event_CreateTopics_result(event)), "Create");
        },
        std::move(reply));
}

void deleteTopic(AdminClient& client, int broker, const QString& name, Reply<QString> reply)
{
    auto send = [topic = name.toUtf8()](auto* handle, auto* options, auto* queue) {
        auto* request = rd_kafka_DeleteTopic_new(topic.constData());
        rd_kafka_DeleteTopics(handle, &request, 1, options, queue);
        rd_kafka_DeleteTopic_destroy(request);
    };
    submit<QString>(
        client, broker, RD_KAFKA_ADMIN_OP_DELETETOPICS, send,
        [](rd_kafka_event_t* event) -> Result<QString> {
            return refusalOfTopic(
                arrayOf(rd_kafka_DeleteTopics_result_topics, rd_kafka_event_DeleteTopics_result(event)), "Delete");
        },
        std::move(reply));
}
}
}
