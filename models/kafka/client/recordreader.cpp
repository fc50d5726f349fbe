#include "recordreader.h"

#include "models/base/wakeup.h"
#include "models/kafka/protocol/recordheaders.h"
#include "sendrequest.h"

namespace groupscope {
namespace {
constexpr Duration LongestWaitForStop = 50ms;

void fillRecord(Record& record, rd_kafka_message_t& message)
{
    const auto bytesOf = [](const void* data, size_t size) {
        return QByteArray::fromRawData(static_cast<const char*>(data), qsizetype(size));
    };
    record.partition = message.partition;
    record.offset = message.offset;
    record.key = bytesOf(message.key, message.key_len);
    record.value = bytesOf(message.payload, message.len);
    // Any later and arithmetic on it could overflow.
    constexpr qint64 LatestStamp = qint64(1) << 43;
    const qint64 stamp = rd_kafka_message_timestamp(&message, nullptr);
    record.stamp = stamp >= 0 ? std::optional(Time(Duration(std::min(stamp, LatestStamp)))) : std::nullopt;
    size_t size = 0;
    const char* const headers = rawHeadersOf(&message, &size);
    decodeRecordHeaders({headers, qsizetype(size)}, record.headers);
}
}

struct RecordReader::Reading
{
    void take(rd_kafka_message_t& message)
    {
        const auto range = open.constFind(message.partition);
        if (isOver() || range == open.cend())
            return;
        const bool isEnd = message.err == RD_KAFKA_RESP_ERR__PARTITION_EOF;
        if (message.err != RD_KAFKA_RESP_ERR_NO_ERROR && !isEnd)
            return explain(outcome, query.topic, message.err);
        if (isEnd) {
            outcome.end = message.offset;
        } else if (message.offset < *range) {
            fillRecord(record, message);
            hasEnough = !query.take(record);
        }
        if (isEnd || message.offset >= *range - 1) {
            open.erase(range);
            finished.append(message.partition);
        }
    }

    bool isOver() const
    {
        return hasEnough || open.isEmpty() || outcome.fault != Fault::None || query.stop.stop_requested();
    }

    const RecordQuery& query;
    QHash<int, qint64> open = {}; ///< Where each range ends.
    QList<int> finished = {}; ///< They are still being fetched.
    Record record = {};
    Outcome outcome = {};
    bool hasEnough = false;
};

std::expected<ClientHandle, QString> RecordReader::openClient(const ClientSettings& settings, Fetching fetching)
{
    return settings.open({{"isolation.level", "read_committed"},
                          {"enable.partition.eof", "true"},
                          {"enable.auto.offset.store", "false"},
                          {"auto.offset.reset", "error"},
                          {"max.partition.fetch.bytes", fetching == Ahead ? "1048576" : "1"},
                          {"fetch.max.bytes", "4194304"},
                          {"queued.min.messages", fetching == Ahead ? "40000" : "1"},
                          {"queued.max.messages.kbytes", "16384"},
                          {"fetch.wait.max.ms", "10"},
                          {"fetch.queue.backoff.ms", fetching == Ahead ? "2" : "10"}});
}

std::expected<std::unique_ptr<RecordLog>, QString> RecordReader::open(const ClientSettings& settings)
{
    auto client = openClient(settings, Ahead);
    if (!client)
        return std::unexpected(client.error());
    return std::make_unique<RecordReader>(settings, std::move(*client));
}

RecordReader::RecordReader(ClientSettings settings, ClientHandle client)
    : m_settings(std::move(settings))
    , m_client(std::move(client))
{
}

Settings RecordReader::registrySettings() const
{
    return m_settings.access().settings();
}

std::expected<void, QString> RecordReader::read(const RecordQuery& query)
{
    const Outcome outcome = read(m_client.get(), query, m_settings.timeout());
    discardEvents(m_client.get());
    if (outcome.fault != Fault::None)
        return std::unexpected(outcome.problem);
    return {};
}

RecordReader::Outcome RecordReader::read(rd_kafka_t* client, const RecordQuery& query, Duration patience)
{
    Reading reading {query};
    const KafkaHandle<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(
        rd_kafka_topic_new(client, query.topic.toUtf8().constData(), nullptr));
    // What was fetched ahead goes with this queue. In the partition's own it would stay for good.
    const QueueHandle queue(rd_kafka_queue_new(client));
    for (const OffsetRange& range : query.ranges) {
        if (range.from >= range.until)
            continue;
        if (topic && rd_kafka_consume_start_queue(topic.get(), range.partition, range.from, queue.get()) == 0)
            reading.open.insert(range.partition, range.until);
        else
            explain(reading.outcome, query.topic, rd_kafka_last_error());
    }
    const auto handOver
        = [](rd_kafka_message_t* message, void* taker) { static_cast<Reading*>(taker)->take(*message); };
    const auto stop = [&topic](const QList<int>& partitions) {
        for (const int partition : partitions)
            rd_kafka_consume_stop(topic.get(), partition);
    };
    for (SteadyTime heard = SteadyClock::now(); !reading.isOver(); stop(std::exchange(reading.finished, {}))) {
        if (rd_kafka_consume_callback_queue(queue.get(), int(LongestWaitForStop.count()), handOver, &reading) > 0)
            heard = SteadyClock::now();
        else if (SteadyClock::now() - heard >= patience)
            explain(reading.outcome, query.topic, RD_KAFKA_RESP_ERR__TIMED_OUT);
    }
    stop(reading.open.keys());
    return reading.outcome;
}

void RecordReader::explain(Outcome& outcome, const QString& topic, rd_kafka_resp_err_t error)
{
    switch (error) {
    case RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED:
        outcome = {{}, Fault::NotAuthorised, tr("Your login has no Read right on %1.").arg(topic)};
        break;
    case RD_KAFKA_RESP_ERR__AUTO_OFFSET_RESET:
        outcome = {{}, Fault::Missing, tr("Records of %1 were deleted while they were being read.").arg(topic)};
        break;
    case RD_KAFKA_RESP_ERR__TIMED_OUT:
        outcome
            = {{},
               Fault::NoAnswer,
               tr("No record came in time. The leader may be away, or a long run of aborted records may lie there.")};
        break;
    default:
        outcome
            = {{}, Fault::Failed, tr("%1 cannot be read: %2.").arg(topic, QString::fromUtf8(rd_kafka_err2str(error)))};
    }
}
}
