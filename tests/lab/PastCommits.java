import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Commits that are written to the offsets log, and may not count or not last. */
class PastCommits {
    private static final Map<String, KafkaProducer<String, String>> OPEN = new HashMap<>();

    /** Commits "offset" on partition 0 of "topic" in a transaction, which stays open. */
    static Object begin(Cluster cluster, Admin admin, JsonNode command) {
        String group = command.path("group").asText();
        String address = cluster.address("PLAINTEXT");
        var producer = new KafkaProducer<>(Map.<String, Object>of("bootstrap.servers", address, "transactional.id",
                                               group, "transaction.timeout.ms", 600_000),
            new StringSerializer(), new StringSerializer());
        try (var consumer = new KafkaConsumer<>(Map.<String, Object>of("bootstrap.servers", address, "group.id", group),
                 new StringDeserializer(), new StringDeserializer())) {
            producer.initTransactions();
            producer.beginTransaction();
            producer.sendOffsetsToTransaction(Map.of(new TopicPartition(command.path("topic").asText(), 0),
                                                  new OffsetAndMetadata(command.path("offset").asLong())),
                consumer.groupMetadata());
        }
        OPEN.put(group, producer);
        return true;
    }

    static Object end(Cluster cluster, Admin admin, JsonNode command) {
        try (var producer = OPEN.remove(command.path("group").asText())) {
            if (command.path("commits").asBoolean())
                producer.commitTransaction();
            else
                producer.abortTransaction();
        }
        return true;
    }

    /** "groups" have each committed "count" times on partition 0 of "topic", one offset further each time. */
    static Object many(Cluster cluster, Admin admin, JsonNode command) throws Exception {
        var partition = new TopicPartition(command.path("topic").asText(), 0);
        for (long offset = 1; offset <= command.path("count").asInt(); offset++) {
            var commit = Map.of(partition, new OffsetAndMetadata(offset));
            var groups = Commands.texts(command.path("groups"));
            for (var call : groups.stream().map(group -> admin.alterConsumerGroupOffsets(group, commit).all()).toList())
                call.get();
            // Commits that are closer than this count as one moment.
            Thread.sleep(520);
        }
        return true;
    }

    static Object delete(Cluster cluster, Admin admin, JsonNode command) throws Exception {
        var partition = new TopicPartition(command.path("topic").asText(), command.path("partition").asInt());
        admin.deleteConsumerGroupOffsets(command.path("group").asText(), Set.of(partition)).all().get();
        return true;
    }
}
