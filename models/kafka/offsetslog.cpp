#include "offsetslog.h"

OffsetsLog::OffsetsLog(rd_kafka_t* client, Time end)
    : m_client(client)
    , m_topic(rd_kafka_topic_new(client, Topic, nullptr))
    , m_queue(rd_kafka_queue_new(client))
    , m_end(end)
{
}

OffsetsLog::~OffsetsLog()
{
    for (const auto& [number, partition] : m_partitions)
        rd_kafka_consume_stop(m_topic.get(), number);
}

void OffsetsLog::want(int number, const QStringList& groups)
{
    if (m_partitions.contains(number))
        rd_kafka_consume_stop(m_topic.get(), number);
    Partition& partition = m_partitions[number];
    partition = {.groups = std::move(partition.groups), .batchAt = {}};
    for (const QString& group : groups)
        partition.groups[group.toUtf8()];
    for (auto& [group, replay] : partition.groups)
        replay = std::make_shared<GroupReplay>(QString::fromUtf8(group), m_end);
    if (rd_kafka_consume_start_queue(m_topic.get(), number, RD_KAFKA_OFFSET_BEGINNING, m_queue.get()) != 0)
        partition.error = rd_kafka_last_error();
}

void OffsetsLog::drop(int number, const QString& group)
{
    Partition& partition = m_partitions.at(number);
    partition.groups.erase(group.toUtf8());
    if (partition.groups.empty()) {
        rd_kafka_consume_stop(m_topic.get(), number);
        m_partitions.erase(number);
    }
}

bool OffsetsLog::poll(Duration wait)
{
    constexpr int MostAtOnce = 50'000;
    int taken = 0;
    for (; taken < MostAtOnce; ++taken) {
        const KafkaHandle<rd_kafka_message_t, rd_kafka_message_destroy> message(
            rd_kafka_consume_queue(m_queue.get(), taken == 0 ? int(wait.count()) : 0));
        if (!message)
            break;
        take(*message);
    }
    // librdkafka reports the end only after an empty fetch, which a busy log never gives.
    for (auto& [number, partition] : m_partitions) {
        int64_t start = 0;
        int64_t end = 0;
        if (taken > 0 && !partition.isAtEnd
            && rd_kafka_get_watermark_offsets(m_client, Topic, number, &start, &end) == RD_KAFKA_RESP_ERR_NO_ERROR
            && end > 0 && partition.next >= end)
            reachEnd(partition);
    }
    return taken > 0;
}

void OffsetsLog::endBatch(Partition& partition)
{
    for (const auto& [group, replay] : partition.groups)
        replay->endBatch(partition.isUnbroken);
}

void OffsetsLog::reachEnd(Partition& partition)
{
    endBatch(partition);
    partition.isAtEnd = partition.hasReachedEnd = true;
}

void OffsetsLog::take(const rd_kafka_message_t& message)
{
    const auto found = m_partitions.find(message.partition);
    if (found == m_partitions.end())
        return;
    Partition& partition = found->second;
    // The last offset may be a transaction's marker, which is never delivered.
    const bool isEnd = message.err == RD_KAFKA_RESP_ERR__PARTITION_EOF;
    partition.error = isEnd ? RD_KAFKA_RESP_ERR_NO_ERROR : message.err;
    if (partition.error != RD_KAFKA_RESP_ERR_NO_ERROR)
        return;

    partition.isUnbroken = partition.isUnbroken && message.offset == partition.next;
    partition.next = message.offset + !isEnd;
    if (isEnd)
        return reachEnd(partition);
    partition.isAtEnd = false;
    const Time at(Duration(rd_kafka_message_timestamp(&message, nullptr)));
    if (std::exchange(partition.batchAt, at) != at)
        endBatch(partition);

    const QByteArrayView key(static_cast<const char*>(message.key), qsizetype(message.key_len));
    const QByteArrayView group = OffsetsRecord::groupOf(key);
    if (const auto wanted = partition.groups.find(group); wanted != partition.groups.end() && !group.isNull())
        wanted->second->add(message.offset, at, key,
                            {static_cast<const char*>(message.payload), qsizetype(message.len)}, partition.isUnbroken);
}
