import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.config.types.Password;
import org.apache.kafka.common.security.JaasContext;
import org.apache.kafka.common.utils.Utils;

/** How Kafka's own classes read what clients are configured with. What they refuse is false. */
class JavaFiles {
    static List<Object> properties(List<String> encodedFiles) throws Exception {
        List<Object> results = new ArrayList<>();
        Path file = Files.createTempFile("groupscope-", ".properties");
        for (String encoded : encodedFiles) {
            Files.write(file, Base64.getDecoder().decode(encoded));
            try {
                results.add(Utils.loadProps(file.toString()));
            } catch (IllegalArgumentException refusal) {
                results.add(false);
            }
        }
        Files.delete(file);
        return results;
    }

    static List<Object> logins(List<String> texts) {
        List<Object> results = new ArrayList<>();
        for (String text : texts) {
            try {
                var entry = JaasContext.loadClientContext(Map.of("sasl.jaas.config", new Password(text)))
                                .configurationEntries()
                                .get(0);
                Map<String, Object> options = new HashMap<>(entry.getOptions());
                if (options.containsKey(null))
                    options.put("", options.remove(null));
                results.add(Map.of("module", entry.getLoginModuleName(), "options", options));
            } catch (RuntimeException refusal) {
                results.add(false);
            }
        }
        return results;
    }
}
