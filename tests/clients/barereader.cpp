// Reads partition 0 of a topic as fast as librdkafka can, and prints the number of records. Usage: BOOTSTRAP TOPIC
#include <rdkafka.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <utility>

int main(int argc, char** argv)
{
    if (argc != 3)
        return 2;
    rd_kafka_conf_t* conf = rd_kafka_conf_new();
    // By default a full queue rests for a second, which would make any reader look fast beside this one.
    for (const auto& [key, value] : {std::pair<const char*, const char*>("bootstrap.servers", argv[1]),
                                     {"enable.partition.eof", "true"},
                                     {"fetch.wait.max.ms", "10"},
                                     {"fetch.queue.backoff.ms", "2"},
                                     {"enable.auto.offset.store", "false"}})
        rd_kafka_conf_set(conf, key, value, nullptr, 0);
    rd_kafka_topic_t* topic = rd_kafka_topic_new(rd_kafka_new(RD_KAFKA_CONSUMER, conf, nullptr, 0), argv[2], nullptr);
    rd_kafka_consume_start(topic, 0, 0);
    const auto count = [](rd_kafka_message_t* message, void* records) {
        if (message->err == RD_KAFKA_RESP_ERR_NO_ERROR) {
            ++*static_cast<long*>(records);
            return;
        }
        std::printf("%ld", *static_cast<long*>(records));
        std::fflush(stdout);
        std::_Exit(message->err != RD_KAFKA_RESP_ERR__PARTITION_EOF);
    };
    for (long records = 0;;)
        rd_kafka_consume_callback(topic, 0, 1000, count, &records);
}
