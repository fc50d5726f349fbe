// A librdkafka consumer for TestClients: consumer ADDRESS GROUP TOPIC MODE.
// At a record whose value is "poison" it says where that is, and then acts by MODE: healthy, stuck or crashing.
#include <rdkafka.h>

#include <cstdlib>
#include <iostream>
#include <string_view>
#include <thread>

int main(int argc, char** argv)
{
    if (argc != 5)
        return 2;
    const std::string_view mode = argv[4];
    rd_kafka_conf_t* conf = rd_kafka_conf_new();
    for (const auto& [key, value] : {std::pair<const char*, const char*> {"bootstrap.servers", argv[1]},
                                     {"group.id", argv[2]},
                                     {"auto.offset.reset", "earliest"},
                                     {"enable.auto.offset.store", "false"},
                                     {"session.timeout.ms", "10000"},
                                     {"max.poll.interval.ms", "1800000"},
                                     {"log_level", "2"}}) {
        if (rd_kafka_conf_set(conf, key, value, nullptr, 0) != RD_KAFKA_CONF_OK)
            return 2;
    }
    rd_kafka_t* client = rd_kafka_new(RD_KAFKA_CONSUMER, conf, nullptr, 0);
    rd_kafka_poll_set_consumer(client);
    rd_kafka_topic_partition_list_t* topics = rd_kafka_topic_partition_list_new(1);
    rd_kafka_topic_partition_list_add(topics, argv[3], RD_KAFKA_PARTITION_UA);
    rd_kafka_subscribe(client, topics);

    while (rd_kafka_message_t* record = rd_kafka_consumer_poll(client, -1)) {
        const bool isRecord = record->err == RD_KAFKA_RESP_ERR_NO_ERROR;
        if (isRecord && std::string_view(static_cast<const char*>(record->payload), record->len) == "poison") {
            std::cout << record->partition << ' ' << record->offset << '\n' << std::flush;
            if (mode == "crashing")
                std::_Exit(1);
            while (mode == "stuck")
                std::this_thread::sleep_for(std::chrono::seconds(1));
        }
        if (isRecord)
            rd_kafka_error_destroy(rd_kafka_offset_store_message(record));
        rd_kafka_message_destroy(record);
    }
    return 1;
}
