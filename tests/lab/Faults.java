import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Consumers with faults and odd habits. Each reads the topic that has its group's name. */
class Faults {
    private static final List<Thread> RUNNING = new CopyOnWriteArrayList<>();
    private static volatile boolean stopped;

    private interface Handler {
        /** Returns false to end the consumer, which is then started again. */
        boolean handle(KafkaConsumer<String, String> consumer, ConsumerRecord<String, String> record) throws Exception;
    }

    static Object commitOneShort(Cluster cluster, Admin admin, JsonNode command) {
        return run(cluster, command, (consumer, record) -> commit(consumer, record, record.offset()));
    }

    static Object purge(Cluster cluster, Admin admin, JsonNode command) {
        return run(cluster, command, (consumer, record) -> {
            commit(consumer, record, record.offset() + 1);
            admin.deleteRecords(Map.of(partitionOf(record), RecordsToDelete.beforeOffset(record.offset() + 1)));
            return true;
        });
    }

    /** Commits every tenth offset, and dies on "offset". */
    static Object crash(Cluster cluster, Admin admin, JsonNode command) {
        return run(cluster, command, (consumer, record) -> {
            if (record.offset() == command.path("offset").asLong()) {
                Thread.sleep(1500);
                return false;
            }
            return record.offset() % 10 != 0 || record.offset() > 310 || commit(consumer, record, record.offset());
        });
    }

    /** Writes "count" records with the same "stamp". */
    static Object produce(Cluster cluster, Admin admin, JsonNode command) {
        try (var producer = new Clients(cluster).newProducer(Map.of())) {
            for (int i = 0; i < command.path("count").asInt(); i++)
                producer.send(new ProducerRecord<>(
                    command.path("topic").asText(), 0, command.path("stamp").asLong(), "key", "value"));
        }
        return true;
    }

    static Object stopAll(Cluster cluster, Admin admin, JsonNode command) throws InterruptedException {
        stopped = true;
        for (Thread thread : RUNNING) thread.join();
        RUNNING.clear();
        stopped = false;
        return true;
    }

    private static TopicPartition partitionOf(ConsumerRecord<String, String> record) {
        return new TopicPartition(record.topic(), record.partition());
    }

    private static boolean commit(
        KafkaConsumer<String, String> consumer, ConsumerRecord<String, String> record, long offset) {
        consumer.commitSync(Map.of(partitionOf(record), new OffsetAndMetadata(offset)));
        return true;
    }

    private static boolean run(Cluster cluster, JsonNode command, Handler handler) {
        String group = command.path("group").asText();
        Map<String, Object> settings =
            new HashMap<>(Map.of("bootstrap.servers", cluster.address("PLAINTEXT"), "group.id", group, "client.id",
                group, "enable.auto.commit", false, "auto.offset.reset", "earliest", "fetch.max.wait.ms", 100));
        if (command.path("static").asBoolean())
            settings.put("group.instance.id", group);
        RUNNING.add(Waiting.inBackground(() -> {
            while (!stopped) {
                try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
                    consumer.subscribe(List.of(group));
                    for (boolean lives = true; lives && !stopped;)
                        for (var record : consumer.poll(Duration.ofMillis(100)))
                            lives = lives && !stopped && handler.handle(consumer, record);
                }
            }
        }));
        return true;
    }
}
