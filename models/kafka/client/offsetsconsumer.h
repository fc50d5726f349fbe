#pragma once

#include "clientsettings.h"

#include <QSet>

/// Fetches partitions of __consumer_offsets. It is a plain consumer: it has no group, and leaves no trace.
class OffsetsConsumer
{
    Q_DECLARE_TR_FUNCTIONS(OffsetsConsumer)

public:
    static constexpr const char* Topic = "__consumer_offsets";
    static constexpr int MostAtOnce = 50'000;
    enum Isolation : quint8 { ReadCommitted, ReadUncommitted };

    static std::expected<ClientHandle, QString> open(const ClientSettings& settings, Isolation isolation);
    static QString noReadRight();
    static QString notShown();
    static QString notDelivered();

    /// `client` comes from open(), and must outlive this.
    explicit OffsetsConsumer(rd_kafka_t* client);
    ~OffsetsConsumer();
    Q_DISABLE_COPY_MOVE(OffsetsConsumer)

    /// A partition that is being read starts again.
    rd_kafka_resp_err_t start(int partition, qint64 offset = RD_KAFKA_OFFSET_BEGINNING);
    void stop(int partition);
    /// Hands over records, errors and ends of partitions, waiting up to `wait` for the first. Returns how many.
    int poll(Duration wait, const std::function<void(const rd_kafka_message_t&)>& take);
    /// As of the last fetch; negative before the first.
    qint64 highWatermark(int partition) const;

    static QByteArrayView keyOf(const rd_kafka_message_t& message);
    /// Null for a tombstone.
    static QByteArrayView valueOf(const rd_kafka_message_t& message);
    static Time timeOf(const rd_kafka_message_t& message);

private:
    rd_kafka_t* m_client;
    KafkaHandle<rd_kafka_topic_t, rd_kafka_topic_destroy> m_topic;
    QueueHandle m_queue;
    QSet<int> m_started;
};
