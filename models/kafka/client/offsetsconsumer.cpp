#include "offsetsconsumer.h"

namespace groupscope {
std::expected<ClientHandle, QString> OffsetsConsumer::open(const ClientSettings& settings, Isolation isolation,
                                                           Duration delay)
{
    return settings.open({{"isolation.level", isolation == ReadCommitted ? "read_committed" : "read_uncommitted"},
                          {"enable.partition.eof", "true"},
                          {"enable.auto.offset.store", "false"},
                          {"auto.offset.reset", "error"},
                          {"fetch.wait.max.ms", QByteArray::number(delay.count())},
                          // Or the tail would take one fetch for each commit.
                          {"fetch.min.bytes", "65536"},
                          {"fetch.max.bytes", "2000000"}, // What is fetched ahead escapes any limit on the rate.
                          {"fetch.queue.backoff.ms", "10"},
                          {"queued.min.messages", "20000"},
                          {"queued.max.messages.kbytes", "16384"}});
}

QString OffsetsConsumer::noReadRight(const char* topic)
{
    return tr("Your login has no Read right on %1.").arg(QLatin1StringView(topic));
}

QString OffsetsConsumer::notShown()
{
    return tr("This service does not show its __consumer_offsets topic.");
}

QString OffsetsConsumer::notDelivered(const char* topic)
{
    return tr("The brokers did not deliver %1 in time.").arg(QLatin1StringView(topic));
}

OffsetsConsumer::OffsetsConsumer(NativeClient* client, const char* topic)
    : m_client(client)
    , m_topic(rd_kafka_topic_new(client, topic, nullptr))
    , m_queue(rd_kafka_queue_new(client))
{
}

OffsetsConsumer::~OffsetsConsumer()
{
    for (const int partition : std::as_const(m_started))
        rd_kafka_consume_stop(m_topic.get(), partition);
}

void OffsetsConsumer::notify(Wakeup& wakeup)
{
    rd_kafka_queue_cb_event_enable(
        m_queue.get(), [](rd_kafka_t*, void* waiting) { static_cast<Wakeup*>(waiting)->notify(); }, &wakeup);
}

bool OffsetsConsumer::start(int partition, qint64 offset)
{
    stop(partition);
    if (rd_kafka_consume_start_queue(m_topic.get(), partition, offset, m_queue.get()) != 0)
        return false;
    m_started.insert(partition);
    return true;
}

void OffsetsConsumer::stop(int partition)
{
    if (m_started.remove(partition))
        rd_kafka_consume_stop(m_topic.get(), partition);
}

/// Taking all that is queued at once spares a lock and a look at the clock for each record.
int OffsetsConsumer::poll(Duration wait, std::function<void(const Message&)> take)
{
    const auto handOver = [](rd_kafka_message_t* message, void* taker) {
        const auto& take = *static_cast<std::function<void(const Message&)>*>(taker);
        const rd_kafka_resp_err_t error = message->err;
        if (error == RD_KAFKA_RESP_ERR_NO_ERROR) {
            take({Message::Record,
                  message->partition,
                  message->offset,
                  Time(Duration(rd_kafka_message_timestamp(message, nullptr))),
                  {static_cast<const char*>(message->key), qsizetype(message->key_len)},
                  {static_cast<const char*>(message->payload), qsizetype(message->len)}});
        } else {
            take({error == RD_KAFKA_RESP_ERR__PARTITION_EOF                   ? Message::End
                      : error == RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED ? Message::NotAuthorised
                      : error == RD_KAFKA_RESP_ERR__AUTO_OFFSET_RESET         ? Message::OutOfRange
                                                                              : Message::Failed,
                  message->partition, message->offset});
        }
    };
    return std::max(0, rd_kafka_consume_callback_queue(m_queue.get(), int(wait.count()), handOver, &take));
}

qint64 OffsetsConsumer::highWatermark(int partition) const
{
    int64_t start = -1;
    int64_t end = -1;
    rd_kafka_get_watermark_offsets(m_client, rd_kafka_topic_name(m_topic.get()), partition, &start, &end);
    return end;
}
}
