#pragma once

#include <librdkafka/rdkafka.h>

#include <memory>

template<auto destroy>
struct KafkaDeleter
{
    void operator()(auto* handle) const { destroy(handle); }
};

/// Closing a consumer waits for its group's coordinator, and ours never joined a group.
inline void destroyClient(rd_kafka_t* client)
{
    rd_kafka_destroy_flags(client, RD_KAFKA_DESTROY_F_NO_CONSUMER_CLOSE);
}

template<typename Type, auto destroy>
using KafkaHandle = std::unique_ptr<Type, KafkaDeleter<destroy>>;

using ConfHandle = KafkaHandle<rd_kafka_conf_t, rd_kafka_conf_destroy>;
using ClientHandle = KafkaHandle<rd_kafka_t, destroyClient>;
using QueueHandle = KafkaHandle<rd_kafka_queue_t, rd_kafka_queue_destroy>;
using EventHandle = KafkaHandle<rd_kafka_event_t, rd_kafka_event_destroy>;
using OptionsHandle = KafkaHandle<rd_kafka_AdminOptions_t, rd_kafka_AdminOptions_destroy>;
using PartitionListHandle = KafkaHandle<rd_kafka_topic_partition_list_t, rd_kafka_topic_partition_list_destroy>;
