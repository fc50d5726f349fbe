import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a real Kafka cluster on loopback: with sample traffic for a person, or obeying a test. */
public class Lab {
    private static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] arguments) throws Exception {
        Map<String, String> options = new HashMap<>(
            Map.of("--jars", "", "--version", "", "--brokers", "1", "--port", "9092", "--mode", "sample"));
        for (int i = 0; i < arguments.length; i += 2) {
            if (!options.containsKey(arguments[i]) || i + 1 == arguments.length)
                exit(2, "unknown option or missing value: " + arguments[i]);
            options.put(arguments[i], arguments[i + 1]);
        }
        if (!List.of("1", "3").contains(options.get("--brokers")))
            exit(2, "--brokers takes 1 or 3");
        if (!options.get("--port").matches("\\d{1,5}") || Integer.parseInt(options.get("--port")) > 65533)
            exit(2, "--port takes a port number, or 0 for any free one");

        boolean serving = !options.get("--mode").equals("sample");
        try {
            Cluster cluster = new Cluster(Path.of(options.get("--jars")), options.get("--version"),
                Integer.parseInt(options.get("--brokers")), Integer.parseInt(options.get("--port")), serving);
            Runtime.getRuntime().addShutdownHook(new Thread(cluster::close));
            cluster.isBenchmark = options.get("--mode").equals("bench");
            cluster.boot(options.get("--mode").equals("secure"));
            if (serving)
                serve(cluster);
            else
                SampleTraffic.run(cluster);
        } catch (Exception failure) {
            exit(1, failure.toString());
        }
        System.exit(0);
    }

    /** One JSON command a line in, one JSON answer a line out. The cluster ends with the input. */
    private static void serve(Cluster cluster) throws Exception {
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Commands commands = new Commands(cluster);
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            JsonNode command = JSON.readTree(line);
            Map<String, Object> answer;
            try {
                answer = Map.of("result", commands.run(command));
            } catch (Exception failure) {
                answer = Map.of("error", failure.toString());
            }
            out.println(JSON.writeValueAsString(answer));
        }
    }

    private static void exit(int status, String reason) {
        System.err.println("kafka: " + reason);
        System.exit(status);
    }
}
