import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Commits that are written to the offsets log, and may not count or not last. */
class PastCommits {
    private static final Map<String, KafkaProducer<String, String>> OPEN = new HashMap<>();
    private static int crowdRound;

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

    static Object prepareCrowd(Cluster cluster, Admin admin, JsonNode command) throws Exception {
        var topics =
            IntStream.range(0, command.path("topics").asInt())
                .mapToObj(number -> new NewTopic("crowd-" + number, command.path("partitions").asInt(), (short) 1));
        admin.createTopics(topics.toList()).all().get();
        var commit = Map.of(new TopicPartition("crowd-0", 0), new OffsetAndMetadata(0));
        Waiting.until(
            "the offsets topic", () -> admin.alterConsumerGroupOffsets("crowd-0-0", commit).all().get() == null);
        return true;
    }

    /**
     * In each round of a second or more, every partition gets a record, which each of its topic's ten groups commits.
     * One group in fifty commits its old offset again from the 20th round to the 92nd.
     */
    static Object runCrowd(Cluster cluster, Admin admin, JsonNode command) throws Exception {
        try (var producer = new Clients(cluster).newProducer(Map.of())) {
            for (int left = command.path("rounds").asInt(); left > 0; left--) {
                long next = System.currentTimeMillis() + 1000;
                crowdRound++;
                List<KafkaFuture<Void>> calls = new ArrayList<>();
                for (int topic = 0; topic < command.path("topics").asInt(); topic++)
                    for (int partition = 0; partition < command.path("partitions").asInt(); partition++)
                        producer.send(new ProducerRecord<>("crowd-" + topic, partition, "key", "value"));
                producer.flush();
                for (int group = 0; group < 10 * command.path("topics").asInt(); group++) {
                    long offset = group % 50 == 0 && crowdRound <= 92 ? Math.min(crowdRound, 20) : crowdRound;
                    Map<TopicPartition, OffsetAndMetadata> commits = new HashMap<>();
                    for (int partition = 0; partition < command.path("partitions").asInt(); partition++)
                        commits.put(
                            new TopicPartition("crowd-" + group / 10, partition), new OffsetAndMetadata(offset));
                    calls.add(admin.alterConsumerGroupOffsets("crowd-" + group / 10 + "-" + group % 10, commits).all());
                }
                for (var call : calls) call.get();
                Thread.sleep(Math.max(0, next - System.currentTimeMillis()));
            }
        }
        return true;
    }

    static Object delete(Cluster cluster, Admin admin, JsonNode command) throws Exception {
        var partition = new TopicPartition(command.path("topic").asText(), command.path("partition").asInt());
        admin.deleteConsumerGroupOffsets(command.path("group").asText(), Set.of(partition)).all().get();
        return true;
    }
}
