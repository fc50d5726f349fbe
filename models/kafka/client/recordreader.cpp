#include "recordreader.h"

#include "models/base/wakeup.h"

namespace groupscope {
namespace {
constexpr size_t MostHeaders = 100;

Record recordOf(const rd_kafka_message_t& message)
{
    const auto bytesOf = [](const void* data, size_t size) {
        return Record::Bytes::of({static_cast<const char*>(data), qsizetype(size)});
    };
    Record record {.offset = message.offset,
                   .stamp = {},
                   .key = bytesOf(message.key, message.key_len),
                   .value = bytesOf(message.payload, message.len),
                   .headers = {}};
    // Any later and arithmetic on it could overflow.
    constexpr qint64 LatestStamp = qint64(1) << 43;
    if (const qint64 stamp = rd_kafka_message_timestamp(&message, nullptr); stamp >= 0)
        record.stamp = Time(Duration(std::min(stamp, LatestStamp)));
    rd_kafka_headers_t* headers = nullptr;
    rd_kafka_message_headers(&message, &headers);
    const char* name = nullptr;
    const void* value = nullptr;
    size_t size = 0;
    for (size_t i = 0; headers && i < MostHeaders
         && rd_kafka_header_get_all(headers, i, &name, &value, &size) == RD_KAFKA_RESP_ERR_NO_ERROR;
         ++i)
        record.headers.append({QString::fromUtf8(name), bytesOf(value, size)});
    return record;
}
}

std::expected<ClientHandle, QString> RecordReader::open(const ClientSettings& settings)
{
    return settings.open({{"isolation.level", "read_committed"},
                          {"enable.partition.eof", "true"},
                          {"enable.auto.offset.store", "false"},
                          {"auto.offset.reset", "error"},
                          {"max.partition.fetch.bytes", "1"},
                          {"queued.min.messages", "1"},
                          {"fetch.wait.max.ms", "10"},
                          {"fetch.queue.backoff.ms", "10"}});
}

RecordAnswer RecordReader::read(rd_kafka_t* client, const RecordQuery& query, Duration patience)
{
    RecordAnswer answer {query};
    const SteadyTime deadline = SteadyClock::now() + patience;
    const KafkaHandle<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(
        rd_kafka_topic_new(client, query.partition.topic.toUtf8().constData(), nullptr));
    // The rest of the batch goes with this queue. In the partition's own it would stay for good.
    const QueueHandle queue(rd_kafka_queue_new(client));
    if (!topic
        || rd_kafka_consume_start_queue(topic.get(), query.partition.partition, query.offset, queue.get()) != 0) {
        explain(answer, rd_kafka_last_error());
        return answer;
    }
    while (answer.records.size() < query.count && !answer.end && answer.fault == Fault::None) {
        const Duration left = std::chrono::ceil<Duration>(deadline - SteadyClock::now());
        const KafkaHandle<rd_kafka_message_t, rd_kafka_message_destroy> message(
            left > 0ms ? rd_kafka_consume_queue(queue.get(), int(left.count())) : nullptr);
        if (!message)
            explain(answer, RD_KAFKA_RESP_ERR__TIMED_OUT);
        else if (message->err == RD_KAFKA_RESP_ERR__PARTITION_EOF)
            answer.end = message->offset;
        else if (message->err != RD_KAFKA_RESP_ERR_NO_ERROR)
            explain(answer, message->err);
        else
            answer.records.append(recordOf(*message));
    }
    rd_kafka_consume_stop(topic.get(), query.partition.partition);
    return answer;
}

void RecordReader::explain(RecordAnswer& answer, rd_kafka_resp_err_t error)
{
    const QString& topic = answer.query.partition.topic;
    switch (error) {
    case RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED:
        std::tie(answer.fault, answer.problem)
            = std::pair(Fault::NotAuthorised, tr("Your login has no Read right on %1.").arg(topic));
        break;
    case RD_KAFKA_RESP_ERR__AUTO_OFFSET_RESET:
        std::tie(answer.fault, answer.problem)
            = std::pair(Fault::Missing, tr("Offset %1 is not in the log.").arg(answer.query.offset));
        break;
    case RD_KAFKA_RESP_ERR__TIMED_OUT:
        std::tie(answer.fault, answer.problem) = std::pair(
            Fault::NoAnswer,
            tr("No record came in time. The leader may be away, or a long run of aborted records may lie there."));
        break;
    default:
        std::tie(answer.fault, answer.problem) = std::pair(
            Fault::Failed, tr("%1 cannot be read: %2.").arg(topic, QString::fromUtf8(rd_kafka_err2str(error))));
    }
}
}
