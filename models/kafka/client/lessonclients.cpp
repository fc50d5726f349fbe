#include "lessonclients.h"

#include <thread>

namespace groupscope {
namespace {
class RealLessonConsumer : public LessonConsumer
{
public:
    RealLessonConsumer(ClientHandle client, const QString& topic, Duration pace)
        : m_client(std::move(client))
        , m_thread([this, topic, pace](const std::stop_token& stop) { run(stop, topic, pace); })
    {
    }

    int held() const override { return m_held; }
    int received() const override { return m_received; }

private:
    void run(const std::stop_token& stop, const QString& topic, Duration pace)
    {
        rd_kafka_poll_set_consumer(m_client.get());
        const QueueHandle queue(rd_kafka_queue_get_consumer(m_client.get()));
        const PartitionListHandle topics(rd_kafka_topic_partition_list_new(1));
        rd_kafka_topic_partition_list_add(topics.get(), topic.toUtf8().constData(), RD_KAFKA_PARTITION_UA);
        rd_kafka_subscribe(m_client.get(), topics.get());
        while (!stop.stop_requested())
            take(EventHandle(rd_kafka_queue_poll(queue.get(), 50)).get(), pace);
        rd_kafka_error_destroy(rd_kafka_consumer_close_queue(m_client.get(), queue.get()));
        for (const SteadyTime deadline = SteadyClock::now() + 5s;
             !rd_kafka_consumer_closed(m_client.get()) && SteadyClock::now() < deadline;)
            take(EventHandle(rd_kafka_queue_poll(queue.get(), 20)).get(), {});
    }

    void take(rd_kafka_event_t* event, Duration pace)
    {
        if (rd_kafka_event_type(event) == RD_KAFKA_EVENT_REBALANCE) {
            const auto* given = rd_kafka_event_error(event) == RD_KAFKA_RESP_ERR__ASSIGN_PARTITIONS
                ? rd_kafka_event_topic_partition_list(event)
                : nullptr;
            rd_kafka_assign(m_client.get(), given);
            m_held = given ? given->cnt : -1;
        } else if (const rd_kafka_message_t* message = event ? rd_kafka_event_message_next(event) : nullptr;
                   message && !message->err) {
            std::this_thread::sleep_for(pace);
            rd_kafka_commit_message(m_client.get(), message, 0);
            ++m_received;
        }
    }

    ClientHandle m_client;
    std::atomic<int> m_held = -1;
    std::atomic<int> m_received = 0;
    std::jthread m_thread;
};
}

std::expected<void, QString> produceForLesson(const ClientSettings& settings, const QString& topic,
                                              const QList<int>& partitions)
{
    const QByteArray timeout = QByteArray::number(settings.timeout().count());
    const auto client = settings.open({{"message.timeout.ms", timeout.constData()}, {"enable.idempotence", "true"}},
                                      RD_KAFKA_PRODUCER, RD_KAFKA_EVENT_DR);
    if (!client)
        return std::unexpected(client.error());
    const KafkaHandle<rd_kafka_topic_t, rd_kafka_topic_destroy> handle(
        rd_kafka_topic_new(client->get(), topic.toUtf8().constData(), nullptr));
    rd_kafka_resp_err_t error = RD_KAFKA_RESP_ERR_NO_ERROR;
    QByteArray value = "A message of a Groupscope lesson";
    for (const int partition : partitions) {
        if (rd_kafka_produce(handle.get(), partition, RD_KAFKA_MSG_F_COPY, value.data(), size_t(value.size()), nullptr,
                             0, nullptr)
            != 0)
            error = rd_kafka_last_error();
    }
    const QueueHandle queue(rd_kafka_queue_get_main(client->get()));
    for (qsizetype left = partitions.size(); left > 0 && !error;) {
        const EventHandle event(rd_kafka_queue_poll(queue.get(), 100));
        if (rd_kafka_event_type(event.get()) == RD_KAFKA_EVENT_DR) {
            left -= qsizetype(rd_kafka_event_message_count(event.get()));
            error = rd_kafka_event_message_next(event.get())->err;
        }
    }
    if (error)
        return std::unexpected(QCoreApplication::translate("LessonClients", "%1 cannot be written to: %2.")
                                   .arg(topic, QString::fromUtf8(rd_kafka_err2str(error))));
    return {};
}

std::expected<std::unique_ptr<LessonConsumer>, QString> startLessonConsumer(const ClientSettings& settings,
                                                                            const QString& group, const QString& name,
                                                                            const QString& topic, Duration pace)
{
    auto client = settings.open({{"group.id", group.toUtf8().constData()},
                                 {"client.id", name.toUtf8().constData()},
                                 {"auto.offset.reset", "earliest"},
                                 {"partition.assignment.strategy", "range"},
                                 {"session.timeout.ms", "6000"},
                                 {"heartbeat.interval.ms", "300"},
                                 {"fetch.wait.max.ms", "50"}},
                                RD_KAFKA_CONSUMER, RD_KAFKA_EVENT_REBALANCE);
    if (!client)
        return std::unexpected(client.error());
    return std::make_unique<RealLessonConsumer>(std::move(*client), topic, pace);
}
}
