import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/** What one consumer's own callbacks say that it holds, and the epochs that it has been at. */
class Witness implements ConsumerRebalanceListener {
    final Set<TopicPartition> held = ConcurrentHashMap.newKeySet();
    volatile int epoch = -1;
    final AtomicInteger received = new AtomicInteger();
    private final Set<TopicPartition> revoked = ConcurrentHashMap.newKeySet();
    private final KafkaConsumer<?, ?> consumer;
    private final Set<Integer> epochs;

    Witness(KafkaConsumer<?, ?> consumer, Set<Integer> epochs) {
        this.consumer = consumer;
        this.epochs = epochs;
    }

    /** What it has had to give up since this was last asked. */
    List<String> takeRevoked() {
        List<String> names = revoked.stream().map(TopicPartition::toString).toList();
        revoked.clear();
        return names;
    }

    void noteEpoch() {
        epoch = consumer.groupMetadata().generationId();
        epochs.add(epoch);
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        held.addAll(partitions);
        noteEpoch();
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        held.removeAll(partitions);
        revoked.addAll(partitions);
    }
}
