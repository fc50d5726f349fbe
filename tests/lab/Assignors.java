import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.GroupSubscription;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.Subscription;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.clients.consumer.RangeAssignor;
import org.apache.kafka.clients.consumer.RoundRobinAssignor;
import org.apache.kafka.clients.consumer.StickyAssignor;
import org.apache.kafka.clients.producer.internals.BuiltInPartitioner;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.coordinator.group.api.assignor.ConsumerGroupPartitionAssignor;
import org.apache.kafka.coordinator.group.api.assignor.SubscribedTopicDescriber;
import org.apache.kafka.coordinator.group.api.assignor.SubscriptionType;
import org.apache.kafka.coordinator.group.assignor.UniformAssignor;
import org.apache.kafka.coordinator.group.modern.Assignment;
import org.apache.kafka.coordinator.group.modern.GroupSpecImpl;
import org.apache.kafka.coordinator.group.modern.MemberSubscriptionAndAssignmentImpl;

/** Kafka's own assignors and partitioner, run without a broker. A partition is written "topic-0". */
class Assignors {
    private record Member(String id, Optional<String> instanceId, List<String> topics, List<TopicPartition> held) {}

    /** Each case has "topics" with their sizes, and "members" with "id", "instanceId", "topics" and "held". */
    static List<Map<String, List<String>>> assign(String assignor, JsonNode cases) {
        List<Map<String, List<String>>> results = new ArrayList<>();
        for (JsonNode one : cases) {
            Map<String, Integer> sizes = new HashMap<>();
            one.path("topics").properties().forEach(topic -> sizes.put(topic.getKey(), topic.getValue().asInt()));
            List<Member> members = new ArrayList<>();
            for (JsonNode member : one.path("members"))
                members.add(new Member(member.path("id").asText(),
                    Optional.of(member.path("instanceId").asText()).filter(id -> !id.isEmpty()),
                    Commands.texts(member.path("topics")),
                    Commands.texts(member.path("held")).stream().map(Assignors::partition).toList()));
            Map<String, List<String>> result = new HashMap<>();
            run(assignor, sizes, members)
                .forEach((id, share) -> result.put(id, share.stream().map(TopicPartition::toString).toList()));
            results.add(result);
        }
        return results;
    }

    static List<Integer> partitionsOfKeys(List<String> keys, int partitions) {
        return keys.stream()
            .map(key -> BuiltInPartitioner.partitionForKey(key.getBytes(StandardCharsets.UTF_8), partitions))
            .toList();
    }

    private static TopicPartition partition(String name) {
        int hyphen = name.lastIndexOf('-');
        return new TopicPartition(name.substring(0, hyphen), Integer.parseInt(name.substring(hyphen + 1)));
    }

    private static Map<String, List<TopicPartition>> run(
        String assignor, Map<String, Integer> sizes, List<Member> members) {
        switch (assignor) {
            case "range":
                return onClient(new RangeAssignor(), sizes, members);
            case "roundrobin":
                return onClient(new RoundRobinAssignor(), sizes, members);
            case "sticky":
                return onClient(new StickyAssignor(), sizes, members);
            case "uniform":
                return onBroker(new UniformAssignor(), sizes, members);
            case "broker-range":
                return onBroker(new org.apache.kafka.coordinator.group.assignor.RangeAssignor(), sizes, members);
            default:
        }
        // The first cooperative round only takes away what is to move.
        var kept = onClient(new CooperativeStickyAssignor(), sizes, members);
        return onClient(new CooperativeStickyAssignor(), sizes,
            members.stream()
                .map(member -> new Member(member.id, member.instanceId, member.topics, kept.get(member.id)))
                .toList());
    }

    @SuppressWarnings("removal")
    private static Map<String, List<TopicPartition>> onClient(
        ConsumerPartitionAssignor assignor, Map<String, Integer> sizes, List<Member> members) {
        List<PartitionInfo> partitions = new ArrayList<>();
        sizes.forEach((topic, size) -> {
            for (int number = 0; number < size; number++)
                partitions.add(new PartitionInfo(topic, number, null, new Node[0], new Node[0]));
        });
        Map<String, Subscription> subscriptions = new HashMap<>();
        for (Member member : members) {
            // The eager sticky assignor reads the past from what a member's own copy of it wrote down.
            StickyAssignor memory = new StickyAssignor();
            memory.onAssignment(new ConsumerPartitionAssignor.Assignment(member.held),
                new ConsumerGroupMetadata("group", 1, member.id, member.instanceId));
            var past =
                assignor instanceof StickyAssignor ? memory.subscriptionUserData(Set.copyOf(member.topics)) : null;
            Subscription subscription = new Subscription(member.topics, past, member.held, 1, Optional.empty());
            subscription.setGroupInstanceId(member.instanceId);
            subscriptions.put(member.id, subscription);
        }
        var cluster = new org.apache.kafka.common.Cluster("cluster", List.of(), partitions, Set.of(), Set.of());
        Map<String, List<TopicPartition>> shares = new HashMap<>();
        assignor.assign(cluster, new GroupSubscription(subscriptions))
            .groupAssignment()
            .forEach((id, share) -> shares.put(id, share.partitions()));
        return shares;
    }

    private static Map<String, List<TopicPartition>> onBroker(
        ConsumerGroupPartitionAssignor assignor, Map<String, Integer> sizes, List<Member> members) {
        Map<String, Uuid> ids = new HashMap<>();
        Map<Uuid, String> names = new HashMap<>();
        for (String topic : sizes.keySet()) {
            ids.put(topic, new Uuid(7, topic.hashCode()));
            names.put(ids.get(topic), topic);
        }
        Map<String, MemberSubscriptionAndAssignmentImpl> specs = new HashMap<>();
        Map<Uuid, Map<Integer, String>> owners = new HashMap<>();
        for (Member member : members) {
            Map<Uuid, Set<Integer>> held = new HashMap<>();
            for (TopicPartition partition : member.held) {
                held.computeIfAbsent(ids.get(partition.topic()), id -> new TreeSet<>()).add(partition.partition());
                owners.computeIfAbsent(ids.get(partition.topic()), id -> new HashMap<>())
                    .put(partition.partition(), member.id);
            }
            Set<Uuid> topics = new HashSet<>(member.topics.stream().map(ids::get).toList());
            specs.put(member.id,
                new MemberSubscriptionAndAssignmentImpl(
                    Optional.empty(), member.instanceId, topics, new Assignment(held)));
        }
        boolean areEqual = members.stream().map(member -> Set.copyOf(member.topics)).distinct().count() == 1;
        var spec =
            new GroupSpecImpl(specs, areEqual ? SubscriptionType.HOMOGENEOUS : SubscriptionType.HETEROGENEOUS, owners);
        var describer = new SubscribedTopicDescriber() {
            @Override
            public int numPartitions(Uuid id) {
                return sizes.get(names.get(id));
            }

            @Override
            public Set<String> racksForPartition(Uuid id, int partition) {
                return Set.of();
            }
        };
        Map<String, List<TopicPartition>> shares = new HashMap<>();
        assignor.assign(spec, describer).members().forEach((id, share) -> {
            shares.put(id, new ArrayList<>());
            share.partitions().forEach(
                (topic, numbers)
                    -> numbers.forEach(number -> shares.get(id).add(new TopicPartition(names.get(topic), number))));
        });
        return shares;
    }
}
