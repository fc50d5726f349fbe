#pragma once

#include "clientsettings.h"
#include "models/base/wakeup.h"
#include "models/cluster/pollinterval.h"

#include <QSet>

namespace groupscope {
/// Fetches partitions of __consumer_offsets, or of another internal topic. It is a plain consumer: it has no group, and
/// leaves no trace.
class OffsetsConsumer
{
    Q_DECLARE_TR_FUNCTIONS(OffsetsConsumer)

public:
    static constexpr const char* Topic = "__consumer_offsets";
    enum Isolation : quint8 { ReadCommitted, ReadUncommitted };
    static constexpr qint64 Beginning = RD_KAFKA_OFFSET_BEGINNING;

    /// A record, or the news that a partition has ended or failed. Its bytes last only for the call.
    struct Message
    {
        enum Kind : quint8 { Record, End, NotAuthorised, OutOfRange, Failed };

        Kind kind = Record;
        int partition = 0;
        qint64 offset = 0;
        Time at = {};
        QByteArrayView key = {};
        QByteArrayView value = {}; ///< Null for a tombstone.
    };

    /// A broker may gather new records for `delay`.
    static std::expected<ClientHandle, QString> open(const ClientSettings& settings, Isolation isolation,
                                                     Duration delay = PollInterval::LogDelay);
    static QString noReadRight(const char* topic = Topic);
    static QString notShown();
    static QString notDelivered(const char* topic = Topic);

    /// `client` comes from open(), and must outlive this.
    explicit OffsetsConsumer(NativeClient* client, const char* topic = Topic);
    ~OffsetsConsumer();
    Q_DISABLE_COPY_MOVE(OffsetsConsumer)

    /// From now on `wakeup` is notified when poll() has something. It must outlive this.
    void notify(Wakeup& wakeup);
    /// A partition that is being read starts again.
    bool start(int partition, qint64 offset = Beginning);
    void stop(int partition);
    /// Hands over all records, errors and ends of partitions that have come, waiting up to `wait` for the first.
    /// Returns how many.
    int poll(Duration wait, std::function<void(const Message&)> take);
    void discardEvents() const { groupscope::discardEvents(m_client); }
    /// As of the last fetch; negative before the first.
    qint64 highWatermark(int partition) const;

private:
    rd_kafka_t* m_client;
    KafkaHandle<rd_kafka_topic_t, rd_kafka_topic_destroy> m_topic;
    QueueHandle m_queue;
    QSet<int> m_started;
};
}
