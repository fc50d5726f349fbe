import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.message.ApiMessageType;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.protocol.ByteBufferAccessor;
import org.apache.kafka.common.protocol.types.BoundField;
import org.apache.kafka.common.protocol.types.RawTaggedField;
import org.apache.kafka.common.protocol.types.Schema;
import org.apache.kafka.common.protocol.types.Struct;
import org.apache.kafka.common.protocol.types.TaggedFields;
import org.apache.kafka.common.protocol.types.Type;

/** Random messages, as Kafka's own classes write and read them. */
class Messages {
    private static final int CASES = 25;
    private final Random random;
    private final boolean hasTags;

    private Messages(long seed, boolean hasTags) {
        random = new Random(seed);
        this.hasTags = hasTags;
    }

    /** "versions" each have the form "key:version". The cases of each are under a name such as "3:12:Request". */
    static Object examples(Cluster cluster, Admin admin, JsonNode command) throws Exception {
        Map<String, List<Map<String, Object>>> all = new TreeMap<>();
        for (String argument : Commands.texts(command.path("versions"))) {
            ApiMessageType type = ApiMessageType.fromApiKey(Short.parseShort(argument.split(":")[0]));
            short version = Short.parseShort(argument.split(":")[1]);
            for (int seed = 0; seed < CASES; seed++) {
                all.computeIfAbsent(argument + ":Request", key -> new ArrayList<>())
                    .add(example(type.requestSchemas()[version], type.newRequest(), version,
                        type.requestHeaderVersion(version) > 1, seed));
                all.computeIfAbsent(argument + ":Response", key -> new ArrayList<>())
                    .add(example(type.responseSchemas()[version], type.newResponse(), version,
                        type.responseHeaderVersion(version) > 0, seed));
            }
        }
        return all;
    }

    /** The same message without and with tags that no version knows, and the values that Kafka reads from it. */
    private static Map<String, Object> example(
        Schema schema, ApiMessage message, short version, boolean headerHasTags, int seed) throws Exception {
        byte[] plain = new Messages(seed, false).bytes(schema);
        message.read(new ByteBufferAccessor(ByteBuffer.wrap(plain)), version);
        JsonNode values = (JsonNode) Class.forName(message.getClass().getName() + "JsonConverter")
                              .getMethod("write", message.getClass(), short.class)
                              .invoke(null, message, version);
        Base64.Encoder text = Base64.getEncoder();
        return Map.of("plain", text.encodeToString(plain), "tagged",
            text.encodeToString(new Messages(seed, true).bytes(schema)), "headerHasTags", headerHasTags, "values",
            values);
    }

    private byte[] bytes(Schema schema) {
        Struct struct = (Struct) value(schema, "");
        ByteBuffer buffer = ByteBuffer.allocate(struct.sizeOf());
        struct.writeTo(buffer);
        return buffer.array();
    }

    private Object value(Type type, String name) {
        // Groupscope names every topic that it asks about, so no answer has a null there.
        if (type.isNullable() && !name.equals("name") && random.nextInt(3) == 0)
            return null;
        if (type instanceof TaggedFields)
            return new TreeMap<>(hasTags ? Map.of(200, new RawTaggedField(200, new byte[130])) : Map.of());
        if (type instanceof Schema schema) {
            Struct struct = new Struct(schema);
            for (BoundField field : schema.fields()) struct.set(field, value(field.def.type, field.def.name));
            return struct;
        }
        if (type.isArray()) {
            Object[] elements = new Object[random.nextInt(4)];
            for (int i = 0; i < elements.length; i++) elements[i] = value(type.arrayElementType().get(), "");
            return elements;
        }
        String kind = type.toString().replace("COMPACT_", "").replace("NULLABLE_", "");
        return switch (kind) {
            case "BOOLEAN" -> random.nextBoolean();
            case "INT8" -> (byte) random.nextInt();
            case "INT16" -> (short) random.nextInt();
            case "UINT16" -> random.nextInt(65536);
            case "INT32" -> random.nextInt();
            case "INT64" -> random.nextLong();
            case "UUID" -> new Uuid(random.nextLong(), random.nextLong());
            case "STRING" -> ("订" + random.nextInt()).repeat(List.of(0, 1, 1, 20).get(random.nextInt(4)));
            case "BYTES" -> ByteBuffer.wrap(("" + random.nextLong()).repeat(random.nextInt(9)).getBytes());
            default -> throw new IllegalArgumentException(kind);
        };
    }
}
