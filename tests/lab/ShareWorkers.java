import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.Field;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListShareGroupOffsetsSpec;
import org.apache.kafka.clients.consumer.AcknowledgeType;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaShareConsumer;
import org.apache.kafka.clients.consumer.internals.SubscriptionState;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Kafka's own share consumers. */
class ShareWorkers {
    private static class Worker {
        volatile boolean stopped;
        volatile int received;
        volatile SubscriptionState subscriptions;
        Thread thread;
    }

    private static final Map<String, Worker> RUNNING = new ConcurrentHashMap<>();

    /** Always releases the record at "fails". It releases that at "keeps" twice, and then never finishes it. */
    static Object start(Cluster cluster, Admin admin, JsonNode command) {
        String name = command.path("name").asText();
        Map<String, Object> settings =
            Map.of("bootstrap.servers", cluster.address("PLAINTEXT"), "group.id", command.path("group").asText(),
                "client.id", name, "share.acknowledgement.mode", "explicit", "fetch.max.wait.ms", 100);
        Worker worker = new Worker();
        worker.thread = Waiting.inBackground(() -> {
            try (
                var consumer = new KafkaShareConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
                // A share consumer has no call that tells its partitions.
                worker.subscriptions = (SubscriptionState) field(field(consumer, "delegate"), "subscriptions");
                consumer.subscribe(List.of(command.path("topic").asText()));
                while (!worker.stopped) {
                    for (var record : consumer.poll(Duration.ofMillis(100))) {
                        worker.received++;
                        consumer.acknowledge(record, outcome(record, command));
                    }
                    Thread.sleep(50);
                }
            }
        });
        RUNNING.put(name, worker);
        return true;
    }

    static Object stop(Cluster cluster, Admin admin, JsonNode command) throws InterruptedException {
        List<String> names =
            command.has("name") ? List.of(command.path("name").asText()) : List.copyOf(RUNNING.keySet());
        names.forEach(name -> RUNNING.get(name).stopped = true);
        for (String name : names) RUNNING.remove(name).thread.join();
        return true;
    }

    static Object received(Cluster cluster, Admin admin, JsonNode command) {
        return RUNNING.values().stream().mapToInt(worker -> worker.received).sum();
    }

    /** Waits until the workers' own view is the broker's, and returns it as "topic-0 worker". */
    static Object awaitHolders(Cluster cluster, Admin admin, JsonNode command) throws Exception {
        String group = command.path("group").asText();
        Set<String> holders = new TreeSet<>();
        Waiting.until(command.toString(), () -> {
            holders.clear();
            var found = admin.describeShareGroups(List.of(group)).all().get().get(group);
            for (var member : found.members()) {
                Worker worker = RUNNING.get(member.clientId());
                Set<TopicPartition> held = member.assignment().topicPartitions();
                if (worker == null || held.isEmpty() || member.memberEpoch() != found.groupEpoch()
                    || !held.equals(worker.subscriptions.assignedPartitions()))
                    return false;
                held.forEach(partition -> holders.add(partition + " " + member.clientId()));
            }
            return found.members().size() == command.path("members").asInt();
        });
        return holders;
    }

    /** Waits until every one of so many "partitions" has a lag, and they add up to "lag". */
    static Object awaitLag(Cluster cluster, Admin admin, JsonNode command) throws Exception {
        String group = command.path("group").asText();
        Waiting.until(command.toString(), () -> {
            var offsets = admin.listShareGroupOffsets(Map.of(group, new ListShareGroupOffsetsSpec())).all().get();
            var lags = offsets.get(group)
                           .values()
                           .stream()
                           .filter(info -> info != null)
                           .flatMap(info -> info.lag().stream())
                           .toList();
            return lags.size() == command.path("partitions").asInt(1)
                && lags.stream().mapToLong(lag -> lag).sum() == command.path("lag").asLong();
        });
        return true;
    }

    /** Creates "count" empty share groups, named "prefix" and a number, at offset 0 of the topic's first partition. */
    static Object create(Cluster cluster, Admin admin, JsonNode command) throws Exception {
        var start = Map.of(new TopicPartition(command.path("topic").asText(), 0), 0L);
        for (int i = 0; i < command.path("count").asInt(); i++) {
            String group = command.path("prefix").asText() + i;
            Waiting.until(group, () -> admin.alterShareGroupOffsets(group, start).all().get() == null);
        }
        return true;
    }

    private static AcknowledgeType outcome(ConsumerRecord<String, String> record, JsonNode command) {
        if (record.offset() == command.path("fails").asLong(-1))
            return AcknowledgeType.RELEASE;
        if (record.offset() != command.path("keeps").asLong(-1))
            return AcknowledgeType.ACCEPT;
        return record.deliveryCount().get() < 3 ? AcknowledgeType.RELEASE : AcknowledgeType.RENEW;
    }

    private static Object field(Object owner, String name) throws ReflectiveOperationException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }
}
