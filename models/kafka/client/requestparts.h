#pragma once

#include "requests.h"

#include <span>

namespace groupscope {
/// What the files that make requests share.
namespace Request {

/// Turns one of librdkafka's "array and count" getters into a range.
template<typename Element, typename Owner>
std::span<Element> arrayOf(Element* (*getter)(const Owner*, size_t*), const Owner* owner)
{
    size_t count = 0;
    Element* elements = getter(owner, &count);
    return {elements, count};
}

inline Fault faultOf(rd_kafka_resp_err_t code)
{
    switch (code) {
    case RD_KAFKA_RESP_ERR_NO_ERROR: return Fault::None;
    case RD_KAFKA_RESP_ERR_LEADER_NOT_AVAILABLE:
    case RD_KAFKA_RESP_ERR_NOT_LEADER_FOR_PARTITION:
    case RD_KAFKA_RESP_ERR_KAFKA_STORAGE_ERROR: return Fault::Offline;
    case RD_KAFKA_RESP_ERR__TIMED_OUT:
    case RD_KAFKA_RESP_ERR__TRANSPORT: return Fault::NoAnswer;
    case RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED:
    case RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED:
    case RD_KAFKA_RESP_ERR_CLUSTER_AUTHORIZATION_FAILED: return Fault::NotAuthorised;
    case RD_KAFKA_RESP_ERR_UNKNOWN_TOPIC_OR_PART:
    case RD_KAFKA_RESP_ERR_TOPIC_EXCEPTION: return Fault::Missing;
    default: return Fault::Failed;
    }
}

inline std::unexpected<Failure> failure(rd_kafka_resp_err_t code, const char* text)
{
    if (code == RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED)
        return std::unexpected(
            Failure {Fault::NotAuthorised,
                     QCoreApplication::translate("Request", "Your login has no Describe right on this group.")});
    if (code == RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED)
        return std::unexpected(
            Failure {Fault::NotAuthorised,
                     QCoreApplication::translate("Request", "Your login has no Describe right on one of its topics.")});
    return std::unexpected(Failure {
        .fault = faultOf(code),
        .reason = QString::fromUtf8(text).remove(QLatin1StringView("Broker: ")).remove(QLatin1StringView("Local: ")),
        .wrongBroker = code == RD_KAFKA_RESP_ERR_NOT_COORDINATOR || code == RD_KAFKA_RESP_ERR_COORDINATOR_NOT_AVAILABLE
            || code == RD_KAFKA_RESP_ERR_COORDINATOR_LOAD_IN_PROGRESS});
}

inline std::unexpected<Failure> failure(const rd_kafka_error_t* error)
{
    return failure(rd_kafka_error_code(error), rd_kafka_error_string(error));
}

template<typename Value>
void submit(AdminClient& client, int broker, rd_kafka_admin_op_t operation, const AdminClient::Send& send,
            Result<Value> (*parse)(rd_kafka_event_t*), Reply<Value> reply)
{
    auto done = [broker, parse, reply = std::move(reply)](rd_kafka_event_t* event) {
        if (!event) {
            const QString reason = QCoreApplication::translate("Request", "Broker %1 does not answer.").arg(broker);
            reply(std::unexpected(Failure {.fault = Fault::NoAnswer, .reason = reason}));
        } else if (rd_kafka_event_error(event) != RD_KAFKA_RESP_ERR_NO_ERROR) {
            reply(failure(rd_kafka_event_error(event), rd_kafka_event_error_string(event)));
        } else {
            reply(parse(event));
        }
    };
    client.submit({.broker = broker, .operation = operation, .send = send, .done = std::move(done)});
}

/// Names as the array of C strings that librdkafka takes.
class NameArray
{
public:
    explicit NameArray(const QStringList& names)
    {
        for (const QString& name : names)
            m_pointers.push_back(m_bytes.emplaceBack(name.toUtf8()).constData());
    }
    const char** data() { return m_pointers.data(); }
    size_t size() const { return m_pointers.size(); }

private:
    QByteArrayList m_bytes;
    std::vector<const char*> m_pointers;
};

inline void sendListCommits(const QByteArray& group, rd_kafka_t* handle, rd_kafka_AdminOptions_t* options,
                            rd_kafka_queue_t* queue)
{
    rd_kafka_ListConsumerGroupOffsets_t* everything = rd_kafka_ListConsumerGroupOffsets_new(group.constData(), nullptr);
    rd_kafka_ListConsumerGroupOffsets(handle, &everything, 1, options, queue);
    rd_kafka_ListConsumerGroupOffsets_destroy(everything);
}

inline void sendDescribeTopics(const QStringList& topics, rd_kafka_t* handle, rd_kafka_AdminOptions_t* options,
                               rd_kafka_queue_t* queue)
{
    NameArray names(topics);
    const KafkaHandle<rd_kafka_TopicCollection_t, rd_kafka_TopicCollection_destroy> collection(
        rd_kafka_TopicCollection_of_topic_names(names.data(), names.size()));
    rd_kafka_DescribeTopics(handle, collection.get(), options, queue);
}

}
}
