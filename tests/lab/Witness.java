import java.util.Collection;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/** What one consumer's own callbacks say that it holds, and the epochs that it has been at. */
class Witness implements ConsumerRebalanceListener {
    final Set<TopicPartition> held = ConcurrentHashMap.newKeySet();
    volatile int epoch = -1;
    private final KafkaConsumer<?, ?> consumer;
    private final Set<Integer> epochs;

    Witness(KafkaConsumer<?, ?> consumer, Set<Integer> epochs) {
        this.consumer = consumer;
        this.epochs = epochs;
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
    }
}
