import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.RangeAssignor;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.message.JoinGroupRequestData;
import org.apache.kafka.common.message.SyncGroupRequestData;
import org.apache.kafka.common.requests.AbstractRequest;
import org.apache.kafka.common.requests.AbstractResponse;
import org.apache.kafka.common.requests.JoinGroupRequest;
import org.apache.kafka.common.requests.JoinGroupResponse;
import org.apache.kafka.common.requests.RequestHeader;
import org.apache.kafka.common.requests.SyncGroupRequest;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Kafka's own Java clients, each running on a thread until it is stopped by name. */
class Clients {
    /** An assignor with a name that Kafka does not ship. */
    public static class CustomAssignor extends RangeAssignor {
        @Override
        public String name() {
            return "by-tenant";
        }
    }

    /**
     * How a consumer joins (subscribe or assign) and how many records a second it takes; 0 takes none. With a delay,
     * it commits records when they are that many seconds old.
     */
    record Consumer(
        String group, List<String> topics, boolean assigns, int rate, int delay, Map<String, Object> settings) {
        int batchSize() {
            return Math.max(1, rate / 5);
        }
    }

    private static class Running {
        volatile boolean stopped;
        volatile boolean held;
        volatile boolean abandons;
        volatile List<String> newTopics;
        volatile Witness witness;
        long fullBatchDueAt;
        Thread thread;
    }

    private interface Job {
        void run(Running self) throws Exception;
    }

    private final Cluster cluster;
    private final Map<String, Running> running = new ConcurrentHashMap<>();
    private final Map<String, Set<Integer>> epochs = new ConcurrentHashMap<>();

    Clients(Cluster cluster) {
        this.cluster = cluster;
    }

    KafkaProducer<String, String> newProducer(Map<String, Object> settings) {
        return new KafkaProducer<>(withAddress(settings), new StringSerializer(), new StringSerializer());
    }

    void startProducer(String name, String topic, int rate, int hotPercent) {
        start(name, self -> {
            KafkaProducer<String, String> producer = newProducer(Map.of());
            long began = System.nanoTime();
            for (long sent = 0; !self.stopped; Thread.sleep(5))
                for (; sent < (System.nanoTime() - began) * 1e-9 * rate; sent++)
                    producer.send(new ProducerRecord<>(
                        topic, sent * 37 % 100 < hotPercent ? "hot" : "key-" + sent % 997, "value"));
            producer.close(Duration.ofSeconds(1));
        });
    }

    void startConsumer(String name, Consumer wanted) {
        Map<String, Object> settings = withAddress(Map.of("group.id", wanted.group, "client.id", name,
            "enable.auto.commit", false, "auto.offset.reset", "earliest", "fetch.max.wait.ms", 100));
        settings.put("max.poll.records", wanted.batchSize());
        settings.putAll(wanted.settings);
        if (!"consumer".equals(settings.get("group.protocol")))
            settings.put("heartbeat.interval.ms", 200);
        start(name, self -> {
            try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
                self.witness = new Witness(consumer, epochsOf(wanted.group));
                if (wanted.assigns)
                    consumer.assign(wanted.topics.stream()
                            .flatMap(topic -> consumer.partitionsFor(topic).stream())
                            .map(info -> new TopicPartition(info.topic(), info.partition()))
                            .toList());
                else
                    consumer.subscribe(wanted.topics, self.witness);
                while (!self.stopped) {
                    if (self.newTopics != null)
                        consumer.subscribe(self.newTopics, self.witness);
                    self.newTopics = null;
                    self.witness.noteEpoch();
                    if (self.held)
                        Thread.sleep(20);
                    else
                        takeAndCommit(consumer, wanted, self);
                }
                if (self.abandons)
                    consumer.close(
                        CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.REMAIN_IN_GROUP));
            }
        });
    }

    /** Joins as a Kafka Connect worker does; the member stays for the length of its session. */
    void joinAsConnect(String group, int coordinator) throws Exception {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), cluster.plainPort(coordinator))) {
            var protocols = new JoinGroupRequestData.JoinGroupRequestProtocolCollection();
            protocols.add(new JoinGroupRequestData.JoinGroupRequestProtocol().setName("sessioned"));
            var join = new JoinGroupRequestData().setGroupId(group).setProtocolType("connect").setProtocols(protocols);
            join.setSessionTimeoutMs(600_000).setRebalanceTimeoutMs(10_000);
            var joined = ((JoinGroupResponse) send(socket, new JoinGroupRequest(join, (short) 3))).data();
            var sync = new SyncGroupRequestData().setGroupId(group).setMemberId(joined.memberId());
            send(socket, new SyncGroupRequest(sync.setGenerationId(joined.generationId()), (short) 2));
        }
    }

    /** A held consumer stays in its group but stops polling, which keeps a rebalance from finishing. */
    void hold(String name, boolean held) throws InterruptedException {
        running.get(name).held = held;
        Thread.sleep(300);
    }

    /** Ends a consumer without a word to its group: to the broker, the same as a kill. */
    void abandon(String name) throws InterruptedException {
        running.get(name).abandons = true;
        stop(name);
    }

    void resubscribe(String name, List<String> topics) {
        running.get(name).newTopics = topics;
    }

    /** Null until the consumer has started. */
    Witness witness(String name) {
        return running.containsKey(name) ? running.get(name).witness : null;
    }

    Set<Integer> epochsOf(String group) {
        return epochs.computeIfAbsent(group, id -> ConcurrentHashMap.newKeySet());
    }

    void stop(String name) throws InterruptedException {
        Running client = running.remove(name);
        client.stopped = true;
        client.thread.join();
    }

    void stopAll() throws InterruptedException {
        running.values().forEach(client -> client.stopped = true);
        for (String name : running.keySet()) stop(name);
    }

    private static void takeAndCommit(KafkaConsumer<String, String> consumer, Consumer wanted, Running self)
        throws InterruptedException {
        var records = consumer.poll(Duration.ofMillis(100));
        int taken = records.count();
        int rate = wanted.rate;
        long lastDue = self.fullBatchDueAt;
        self.fullBatchDueAt = 0;
        self.witness.received.addAndGet(taken);
        if (rate == 0)
            consumer.pause(consumer.assignment());
        if (rate == 0 || taken == 0)
            return;
        long now = System.currentTimeMillis();
        // In a backlog it makes up for slow polls and commits, so that its rate holds on a busy machine.
        long due = wanted.delay > 0 ? records.iterator().next().timestamp() + wanted.delay * 1000L
                                    : (now - lastDue < 1000 ? lastDue : now) + taken * 1000L / rate;
        if (taken >= wanted.batchSize())
            self.fullBatchDueAt = due;
        Thread.sleep(Math.max(0, due - now));
        try {
            consumer.commitSync();
        } catch (CommitFailedException | RebalanceInProgressException | RetriableException interrupted) {
            // The next poll rejoins, and the next commit covers these records.
        }
    }

    private static AbstractResponse send(Socket socket, AbstractRequest request) throws Exception {
        RequestHeader header = new RequestHeader(request.apiKey(), request.version(), "connect-1", 1);
        Proxy.writeFrame(socket, request.serializeWithHeader(header));
        return AbstractResponse.parseResponse(Proxy.readFrame(socket), header);
    }

    private Map<String, Object> withAddress(Map<String, Object> settings) {
        Map<String, Object> all = new HashMap<>(settings);
        all.put("bootstrap.servers", cluster.address("PLAINTEXT"));
        return all;
    }

    private void start(String name, Job job) {
        Running client = new Running();
        client.thread = Waiting.inBackground(() -> job.run(client));
        running.put(name, client);
    }
}
