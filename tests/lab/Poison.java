import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.Repartitioned;
import org.apache.kafka.streams.processor.api.ContextualFixedKeyProcessor;
import org.apache.kafka.streams.processor.api.FixedKeyRecord;
import org.apache.kafka.streams.processor.api.RecordMetadata;

/** The Java side of TestClients: its traffic, and consumers that meet a record whose value is "poison". */
class Poison {
    private static class Crash extends RuntimeException {}

    private static final CountDownLatch END = new CountDownLatch(1);
    private static final Map<String, List<String>> MET = new ConcurrentHashMap<>();
    private static final Map<String, JsonNode> FLOWS = new HashMap<>();
    private static KafkaProducer<String, String> producer;

    /** From now on, each of "partitions" gets a record a second. */
    static synchronized Object flow(Cluster cluster, Admin admin, JsonNode command) {
        if (producer == null) {
            producer = new Clients(cluster).newProducer(Map.of());
            Waiting.inBackground(() -> {
                while (!END.await(1, TimeUnit.SECONDS)) writeToAll();
                producer.close();
            });
        }
        producer.flush();
        FLOWS.put(command.path("topic").asText(), command.path("partitions"));
        return null;
    }

    static Object write(Cluster cluster, Admin admin, JsonNode command) throws Exception {
        var record =
            new ProducerRecord<>(command.path("topic").asText(), command.path("partition").asInt(), "key", "poison");
        return producer.send(record).get().offset();
    }

    /** A crashed consumer says nothing to its group, and is started again after 3 s. */
    static Object startConsumer(Cluster cluster, Admin admin, JsonNode command) {
        Map<String, Object> settings = settingsFor(cluster, command);
        settings.put("group.id", command.path("group").asText());
        settings.put("group.protocol", command.path("protocol").asText());
        if (command.path("protocol").asText().equals("consumer"))
            settings.remove("session.timeout.ms");
        Waiting.inBackground(() -> {
            do consumeUntilCrash(settings, command);
            while (!END.await(3, TimeUnit.SECONDS));
        });
        return null;
    }

    static Object startStreams(Cluster cluster, Admin admin, JsonNode command) {
        Properties settings = new Properties();
        settings.putAll(settingsFor(cluster, command));
        settings.putAll(Map.of("application.id", command.path("group").asText(), "commit.interval.ms", 5000,
            "repartition.purge.interval.ms", 5000, "state.dir",
            cluster.certificate().resolveSibling("streams").toString()));
        StreamsBuilder topology = new StreamsBuilder();
        topology.stream(command.path("topic").asText(), Consumed.with(Serdes.String(), Serdes.String()))
            .processValues(() -> new Handler(command))
            .repartition(Repartitioned.with(Serdes.String(), Serdes.String()))
            .foreach((key, value) -> {});
        KafkaStreams streams = new KafkaStreams(topology.build(), settings);
        streams.setUncaughtExceptionHandler(crash -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, expected) -> {});
            waitAtMost(3);
            return StreamThreadExceptionResponse.REPLACE_THREAD;
        });
        streams.start();
        Waiting.inBackground(() -> {
            END.await();
            streams.close();
        });
        return null;
    }

    /** "partition offset", for each time that the group has met the poison. */
    static Object met(Cluster cluster, Admin admin, JsonNode command) {
        return MET.getOrDefault(command.path("group").asText(), List.of());
    }

    static Object stop(Cluster cluster, Admin admin, JsonNode command) {
        END.countDown();
        return null;
    }

    private static class Handler extends ContextualFixedKeyProcessor<String, String, String> {
        private final JsonNode command;

        Handler(JsonNode command) {
            this.command = command;
        }

        @Override
        public void process(FixedKeyRecord<String, String> record) {
            RecordMetadata place = context().recordMetadata().orElseThrow();
            handle(command, place.partition(), place.offset(), record.value());
            context().forward(record);
        }
    }

    private static synchronized void writeToAll() {
        FLOWS.forEach((topic, partitions) -> {
            for (JsonNode partition : partitions)
                producer.send(new ProducerRecord<>(topic, partition.asInt(), "key-" + partition, "value"));
        });
    }

    private static Map<String, Object> settingsFor(Cluster cluster, JsonNode command) {
        return new HashMap<>(
            Map.of("bootstrap.servers", cluster.address("PLAINTEXT"), "client.id", command.path("group").asText(),
                "auto.offset.reset", "earliest", "session.timeout.ms", 10_000, "max.poll.interval.ms", 1_800_000));
    }

    private static void consumeUntilCrash(Map<String, Object> shared, JsonNode command) {
        Map<String, Object> settings = new HashMap<>(shared);
        // Closing would commit, which a process that dies does not.
        settings.put("enable.auto.commit", !command.path("mode").asText().equals("crashing"));
        var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
        try {
            consumer.subscribe(List.of(command.path("topic").asText()));
            while (END.getCount() > 0) {
                var records = consumer.poll(Duration.ofMillis(500));
                records.forEach(record -> handle(command, record.partition(), record.offset(), record.value()));
                if (!records.isEmpty() && settings.get("enable.auto.commit").equals(false))
                    consumer.commitAsync();
            }
            consumer.close();
        } catch (Crash crash) {
            consumer.close(
                CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.REMAIN_IN_GROUP));
        }
    }

    private static void handle(JsonNode command, int partition, long offset, String value) {
        if (!value.equals("poison"))
            return;
        MET.computeIfAbsent(command.path("group").asText(), group -> new CopyOnWriteArrayList<>())
            .add(partition + " " + offset);
        if (command.path("mode").asText().equals("crashing"))
            throw new Crash();
        if (command.path("mode").asText().equals("stuck"))
            waitAtMost(Long.MAX_VALUE);
    }

    private static void waitAtMost(long seconds) {
        try {
            END.await(seconds, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
