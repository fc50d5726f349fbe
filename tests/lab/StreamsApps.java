import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.ThreadMetadata;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.Grouped;
import org.apache.kafka.streams.kstream.Materialized;
import org.apache.kafka.streams.state.Stores;

/** Instances of a Kafka Streams application on the streams protocol, which counts records by a new key. */
class StreamsApps {
    private static final Map<String, KafkaStreams> RUNNING = new ConcurrentHashMap<>();
    /** The names of the threads that stop at their next record. */
    private static final Set<String> HUNG = ConcurrentHashMap.newKeySet();

    /** With several "topics", the first subtopology reads them all. */
    static Object start(Cluster cluster, Admin admin, JsonNode command) {
        String name = command.path("name").asText();
        Properties settings = new Properties();
        settings.putAll(
            Map.of("bootstrap.servers", cluster.address("PLAINTEXT"), "application.id", command.path("group").asText(),
                "client.id", name, "group.protocol", "streams", "commit.interval.ms", 200, "num.stream.threads",
                command.path("threads").asInt(1), "state.dir", cluster.folder.resolve("streams-" + name).toString()));
        StreamsBuilder topology = new StreamsBuilder();
        topology.stream(Commands.texts(command.path("topics")), Consumed.with(Serdes.String(), Serdes.String()))
            .peek((key, value) -> waitWhileHung())
            .groupBy((key, value) -> "by-" + key, Grouped.with("by-key", Serdes.String(), Serdes.String()))
            .count(Materialized.<String, Long>as(Stores.inMemoryKeyValueStore("counts")).withCachingDisabled())
            .toStream()
            .foreach((key, count) -> waitWhileHung());
        KafkaStreams streams = new KafkaStreams(topology.build(), settings);
        streams.start();
        RUNNING.put(name, streams);
        return true;
    }

    static Object hang(Cluster cluster, Admin admin, JsonNode command) {
        return HUNG.add(command.path("thread").asText());
    }

    static Object stop(Cluster cluster, Admin admin, JsonNode command) {
        HUNG.clear();
        for (String name : command.has("name") ? List.of(command.path("name").asText()) : List.copyOf(RUNNING.keySet()))
            RUNNING.remove(name).close(
                CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP));
        return true;
    }

    /** Waits until the threads' own view is settled, and returns it: "owners" as "topic-0 thread", and "tasks". */
    static Object awaitOwners(Cluster cluster, Admin admin, JsonNode command) throws Exception {
        String group = command.path("group").asText();
        Set<String> owners = new TreeSet<>();
        Set<String> tasks = new TreeSet<>();
        Waiting.until(command.toString(), () -> {
            owners.clear();
            tasks.clear();
            var found = admin.describeStreamsGroups(List.of(group)).all().get().get(group);
            Set<String> assigned = new TreeSet<>();
            for (var member : found.members()) {
                String thread = member.clientId();
                member.assignment().activeTasks().forEach(ids
                    -> ids.partitions().forEach(
                        number -> assigned.add("active " + ids.subtopologyId() + "_" + number + " " + thread)));
                member.assignment().standbyTasks().forEach(ids
                    -> ids.partitions().forEach(
                        number -> assigned.add("standby " + ids.subtopologyId() + "_" + number + " " + thread)));
            }
            RUNNING.values().forEach(
                streams -> streams.metadataForLocalThreads().forEach(thread -> note(thread, owners, tasks)));
            return found.groupState().toString().equals("Stable") && !assigned.isEmpty() && assigned.equals(tasks)
                && found.members().size() == command.path("members").asInt();
        });
        return Map.of("owners", owners, "tasks", tasks);
    }

    private static void note(ThreadMetadata thread, Set<String> owners, Set<String> tasks) {
        String client = thread.consumerClientId();
        thread.standbyTasks().forEach(task -> tasks.add("standby " + task.taskId() + " " + client));
        for (var task : thread.activeTasks()) {
            tasks.add("active " + task.taskId() + " " + client);
            task.topicPartitions().forEach(partition -> owners.add(partition + " " + client));
        }
    }

    private static void waitWhileHung() {
        while (HUNG.contains(Thread.currentThread().getName())) LockSupport.parkNanos(50_000_000);
    }
}
