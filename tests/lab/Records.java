import com.fasterxml.jackson.databind.JsonNode;
import java.util.Base64;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** Writes records whose bytes a test chooses. */
class Records {
    /** "key", "value" and each of "headers" are in base64, or null. */
    static Object write(Cluster cluster, Admin admin, JsonNode command) throws Exception {
        var record = new ProducerRecord<>(
            command.path("topic").asText(), 0, bytes(command.path("key")), bytes(command.path("value")));
        for (JsonNode header : command.path("headers")) record.headers().add("h", bytes(header));
        try (var producer = producer(cluster)) {
            return producer.send(record).get().offset();
        }
    }

    /** "count" records of JSON, about 200 bytes each, to partition 0. */
    static Object writeOrders(Cluster cluster, Admin admin, JsonNode command) {
        try (var producer = producer(cluster)) {
            for (int i = 0; i < command.path("count").asInt(); i++) {
                String value = "{\"id\":" + i + ",\"customer\":\"customer-" + i % 10_000 + "\",\"note\":\""
                    + "leave it at the door ".repeat(7) + "\"}";
                producer.send(
                    new ProducerRecord<>(command.path("topic").asText(), 0, ("key-" + i).getBytes(), value.getBytes()));
            }
        }
        return null;
    }

    private static KafkaProducer<byte[], byte[]> producer(Cluster cluster) {
        return new KafkaProducer<>(Map.of("bootstrap.servers", cluster.address("PLAINTEXT"), "batch.size", 200_000),
            new ByteArraySerializer(), new ByteArraySerializer());
    }

    private static byte[] bytes(JsonNode text) {
        return text.isTextual() ? Base64.getDecoder().decode(text.asText()) : null;
    }
}
