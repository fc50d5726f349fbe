#include "nativeconsumer.h"

#include "lab.h"
#include "models/kafka/client/handles.h"

namespace groupscope {
NativeConsumer::NativeConsumer(const QString& group, const QStringList& topics, qint64 limit,
                               QMap<QString, QString> settings)
{
    settings.insert({{u"bootstrap.servers"_s, Lab::address()},
                     {u"group.id"_s, group},
                     {u"enable.auto.commit"_s, u"false"_s},
                     {u"auto.offset.reset"_s, u"earliest"_s},
                     {u"fetch.wait.max.ms"_s, u"20"_s},
                     {u"log_level"_s, u"2"_s}});
    if (settings.value(u"group.protocol"_s) != u"consumer")
        settings.insert(u"heartbeat.interval.ms"_s, u"200"_s);
    rd_kafka_conf_t* conf = rd_kafka_conf_new();
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        if (rd_kafka_conf_set(conf, qPrintable(key), qUtf8Printable(value), nullptr, 0) != RD_KAFKA_CONF_OK)
            qFatal("librdkafka refuses %s", qPrintable(key));
    }
    ClientHandle client(rd_kafka_new(RD_KAFKA_CONSUMER, conf, nullptr, 0));
    m_client = client.get();
    rd_kafka_poll_set_consumer(client.get());
    const PartitionListHandle subscription(rd_kafka_topic_partition_list_new(1));
    for (const QString& topic : topics)
        rd_kafka_topic_partition_list_add(subscription.get(), qPrintable(topic), RD_KAFKA_PARTITION_UA);
    rd_kafka_subscribe(client.get(), subscription.get());

    m_thread = std::jthread([client = std::move(client), limit](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            const KafkaHandle<rd_kafka_message_t, rd_kafka_message_destroy> record(
                rd_kafka_consumer_poll(client.get(), 50));
            if (record && record->err == RD_KAFKA_RESP_ERR_NO_ERROR && record->offset < limit)
                rd_kafka_commit_message(client.get(), record.get(), 0);
        }
        rd_kafka_consumer_close(client.get());
    });
}

QStringList NativeConsumer::held() const
{
    rd_kafka_topic_partition_list_t* found = nullptr;
    rd_kafka_assignment(m_client, &found);
    const PartitionListHandle list(found);
    QStringList names;
    for (int i = 0; list && i < list->cnt; ++i)
        names.append(u"%1-%2"_s.arg(QString::fromUtf8(list->elems[i].topic)).arg(list->elems[i].partition));
    return names;
}
}
