#pragma once

#include <rdkafka.h>

#include <memory>

namespace groupscope {
/// Frees one of librdkafka's objects.
template<auto destroy>
struct KafkaDeleter
{
    void operator()(auto* handle) const { destroy(handle); }
};

/// Code outside this folder only passes it on.
using NativeClient = rd_kafka_t;

/// Does not close a consumer, since that waits for a coordinator.
void destroyClient(rd_kafka_t* client);

template<typename Type, auto destroy>
using KafkaHandle = std::unique_ptr<Type, KafkaDeleter<destroy>>;

using ConfHandle = KafkaHandle<rd_kafka_conf_t, rd_kafka_conf_destroy>;
using ClientHandle = KafkaHandle<rd_kafka_t, destroyClient>;
using QueueHandle = KafkaHandle<rd_kafka_queue_t, rd_kafka_queue_destroy>;
using EventHandle = KafkaHandle<rd_kafka_event_t, rd_kafka_event_destroy>;
using PartitionListHandle = KafkaHandle<rd_kafka_topic_partition_list_t, rd_kafka_topic_partition_list_destroy>;

/// For a client whose errors and logs nobody else takes, so that they do not pile up.
inline void discardEvents(rd_kafka_t* client)
{
    const QueueHandle events(rd_kafka_queue_get_main(client));
    while (EventHandle(rd_kafka_queue_poll(events.get(), 0))) { }
}
}
