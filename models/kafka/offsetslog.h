#pragma once

#include "groupreplay.h"
#include "handles.h"

#include <map>

/// Reads partitions of __consumer_offsets from their start and on along their tail, and hands each
/// wanted group's records to its replay. It is a plain consumer: it has no group, and leaves no trace.
class OffsetsLog
{
public:
    static constexpr const char* Topic = "__consumer_offsets";

    struct Partition
    {
        std::map<QByteArray, std::shared_ptr<GroupReplay>, std::less<>> groups; ///< By id in UTF-8.
        qint64 next = 0;
        Time batchAt;
        bool isUnbroken = true;
        bool isAtEnd = false;
        bool hasReachedEnd = false;
        rd_kafka_resp_err_t error = RD_KAFKA_RESP_ERR_NO_ERROR;
    };

    /// `client` must outlive this.
    OffsetsLog(rd_kafka_t* client, Time end);
    ~OffsetsLog();
    Q_DISABLE_COPY_MOVE(OffsetsLog)

    /// A partition that is being read starts again, for all of its groups.
    void want(int partition, const QStringList& groups);
    void drop(int partition, const QString& group);
    /// Takes what has arrived, waiting up to `wait` for it. False if nothing came.
    bool poll(Duration wait);

    const Partition& partition(int number) const { return m_partitions.at(number); }
    GroupReplay& replay(int number, const QString& group) const { return *partition(number).groups.at(group.toUtf8()); }

private:
    void take(const rd_kafka_message_t& message);
    static void endBatch(Partition& partition);
    static void reachEnd(Partition& partition);

    rd_kafka_t* m_client;
    KafkaHandle<rd_kafka_topic_t, rd_kafka_topic_destroy> m_topic;
    QueueHandle m_queue;
    Time m_end;
    std::map<int, Partition> m_partitions;
};
