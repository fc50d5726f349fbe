import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.Uuid;

/** Broker processes, their settings and their folders. Broker 1 is also the controller. */
class Cluster {
    private static final String HOST = "127.0.0.1";
    private static final int ZOOKEEPER = 0;

    final String version;
    final int size;
    private final Path jars;
    final Path folder = Files.createTempDirectory("groupscope-kafka-");
    private final boolean forTests;
    private final Map<String, Integer> ports = new HashMap<>();
    private final Map<Integer, Process> processes = new ConcurrentHashMap<>();
    private Path data;
    Security security;
    boolean isBenchmark;

    Cluster(Path jars, String version, int size, int firstPort, boolean forTests) throws IOException {
        this.jars = jars;
        this.version = version;
        this.size = size;
        this.forTests = forTests;
        for (int id = 1; firstPort != 0 && id <= size; id++) ports.put("PLAINTEXT" + id, firstPort + id - 1);
    }

    boolean hasConsumerProtocol() {
        return version.startsWith("4.");
    }

    /** The bootstrap list of PLAINTEXT, SECURE, SLOW, PICKY, HOSTS or BLIND. */
    String address(String listener) {
        String reached = List.of("SLOW", "PICKY", "HOSTS").contains(listener) ? listener + "-front" : listener;
        return IntStream.rangeClosed(1, size)
            .mapToObj(id -> HOST + ":" + port(reached + id))
            .collect(Collectors.joining(","));
    }

    /** Where a broker tells the clients of a listener to go. Nothing listens behind BLIND's. */
    String advertised(String listener, int id) {
        if (listener.equals("HIDDEN"))
            return "broker.invalid:9092";
        boolean direct = !List.of("SLOW", "PICKY", "HOSTS", "BLIND").contains(listener);
        return (security == null ? HOST : "localhost") + ":" + port(listener + (direct ? "" : "-front") + id);
    }

    int plainPort(int id) {
        return port("PLAINTEXT" + id);
    }

    Path certificate() {
        return folder.resolve("broker.pem");
    }

    /** A secure cluster has one broker, with every kind of login. */
    void boot(boolean secure) throws Exception {
        for (int id = 1; id <= size; id++)
            if (!Ports.isFree(plainPort(id)))
                throw new IOException("port " + plainPort(id) + " is in use; choose another with --port");
        if (secure) {
            security = new Security(this, folder);
            security.boot();
        } else if (forTests) {
            createCertificate();
            for (int id = 1; id <= size; id++) {
                new SlowProxy(port("SLOW-front" + id), port("SLOW" + id)).start();
                new PickyProxy(port("PICKY-front" + id), port("PICKY" + id)).start();
                new HostProxy(port("HOSTS-front" + id), port("HOSTS" + id)).start();
            }
        }
        create();
    }

    /** Puts an empty cluster with a new id at the same addresses. */
    void create() throws Exception {
        processes.keySet().stream().filter(id -> id >= 0).forEach(this::kill);
        data = Files.createTempDirectory(folder, "cluster-");
        String clusterId = Uuid.randomUuid().toString();
        if (usesZooKeeper()) {
            Files.writeString(settingsFile(ZOOKEEPER),
                "dataDir=" + data.resolve("zookeeper") + "\nclientPort=" + port("quorum")
                    + "\nclientPortAddress=" + HOST + "\nadmin.enableServer=false\n");
            launch(ZOOKEEPER, "org.apache.zookeeper.server.ZooKeeperServerMain", settingsFile(ZOOKEEPER).toString());
            awaitPort(ZOOKEEPER, port("quorum"));
        }
        for (int id = 1; id <= size; id++) {
            try (OutputStream file = Files.newOutputStream(settingsFile(id))) {
                settings(id).store(file, null);
            }
            List<String> format = new ArrayList<>(List.of(
                "kafka.tools.StorageTool", "format", "--cluster-id=" + clusterId, "-c", settingsFile(id).toString()));
            format.addAll(security == null ? List.of() : security.formatArguments());
            if (!usesZooKeeper())
                launch(id, format.toArray(String[] ::new));
        }
        for (int id = 1; id <= size; id++) {
            if (!usesZooKeeper() && processes.get(id).waitFor() != 0)
                throw failure(id);
            launch(id, "kafka.Kafka", settingsFile(id).toString());
        }
        awaitBrokers();
    }

    void restart(int id) throws Exception {
        relaunch(id);
        awaitBrokers();
    }

    /** Returns as soon as its port is open. */
    void relaunch(int id) throws Exception {
        kill(id);
        launch(id, "kafka.Kafka", settingsFile(id).toString());
        awaitPort(id, plainPort(id));
    }

    double cpuSeconds() {
        return processes.values()
                   .stream()
                   .mapToLong(process -> process.info().totalCpuDuration().get().toMillis())
                   .sum()
            / 1000.0;
    }

    void kill(int id) {
        processes.get(id).destroyForcibly().onExit().join();
    }

    void signal(int id, String signal) throws Exception {
        new ProcessBuilder("bash", "-c", "kill -" + signal + " " + processes.get(id).pid()).start().waitFor();
    }

    /** Runs this version's own kafka-consumer-groups tool and returns what it prints. */
    String groupTool(String listener, List<String> arguments) throws Exception {
        String tool = usesZooKeeper() ? "kafka.admin.ConsumerGroupCommand"
                                      : "org.apache.kafka.tools.consumer.group.ConsumerGroupCommand";
        return runTool(
            tool, Stream.concat(Stream.of("--bootstrap-server", address(listener)), arguments.stream()).toList());
    }

    /** The log files of one partition on broker 1. */
    List<String> segments(String partition) throws IOException {
        try (Stream<Path> files = Files.list(data.resolve("broker-1").resolve(partition))) {
            return files.map(Path::toString).filter(name -> name.endsWith(".log")).sorted().toList();
        }
    }

    String dumpOffsets(List<String> segments) throws Exception {
        return runTool((hasConsumerProtocol() ? "org.apache.kafka.tools" : "kafka.tools") + ".DumpLogSegments",
            List.of("--offsets-decoder", "--files", String.join(",", segments)));
    }

    String runTool(String tool, List<String> arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of("java", "-Dfile.encoding=UTF-8", kerberosOption(),
            "-Dorg.slf4j.simpleLogger.defaultLogLevel=off", "-cp", jars + "/*", tool));
        command.addAll(arguments);
        Process process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
        return new String(process.getInputStream().readAllBytes(), java.nio.charset.StandardCharsets.UTF_8);
    }

    void close() {
        killAll();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException failure) {
            System.err.println("kafka: could not remove " + folder + ": " + failure);
        }
    }

    private boolean usesZooKeeper() {
        return version.startsWith("2.");
    }

    private Path settingsFile(int id) {
        return data.resolve(id + ".properties");
    }

    private Properties settings(int id) {
        List<String> names = security != null ? Security.LISTENERS
            : forTests                        ? List.of("PLAINTEXT", "SECURE", "SLOW", "PICKY", "HOSTS", "BLIND")
                                              : List.of("PLAINTEXT");
        String listeners =
            names.stream().map(name -> name + "://" + HOST + ":" + port(name + id)).collect(Collectors.joining(","));
        Properties settings = new Properties();
        if (usesZooKeeper()) {
            settings.put("broker.id", "" + id);
            settings.put("zookeeper.connect", HOST + ":" + port("quorum"));
            settings.put("zookeeper.session.timeout.ms", "6000");
        } else {
            settings.put("node.id", "" + id);
            settings.put("process.roles", id == 1 ? "broker,controller" : "broker");
            settings.put("controller.quorum.voters", "1@" + HOST + ":" + port("quorum"));
            settings.put("controller.listener.names", "CONTROLLER");
            settings.put("broker.session.timeout.ms", "5000");
            settings.put("broker.heartbeat.interval.ms", "500");
            listeners += id == 1 ? ",CONTROLLER://" + HOST + ":" + port("quorum") : "";
        }
        settings.put("listeners", listeners);
        settings.put("advertised.listeners",
            names.stream().map(name -> name + "://" + advertised(name, id)).collect(Collectors.joining(",")));
        settings.put("listener.security.protocol.map",
            Security.PROTOCOLS
                + ("PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SLOW:PLAINTEXT,PICKY:PLAINTEXT,BLIND:PLAINTEXT,SECURE:"
                    + "SASL_SSL,HOSTS:PLAINTEXT"));
        settings.put("broker.rack", "rack-" + (char) ('a' + id - 1));
        settings.put("log.dirs", data.resolve("broker-" + id).toString());
        settings.put("log.cleaner.backoff.ms", "500");
        settings.put("log.cleaner.dedupe.buffer.size", "8000000");
        settings.put("log.index.size.max.bytes", "100000");
        settings.put("num.network.threads", "1");
        settings.put("group.initial.rebalance.delay.ms", "0");
        settings.put("group.min.session.timeout.ms", "1000");
        for (String log : List.of("offsets.topic", "transaction.state.log", "share.coordinator.state.topic")) {
            settings.put(log + ".replication.factor", "" + size);
            settings.put(log + ".min.isr", "1");
            settings.put(log + ".num.partitions", "6");
        }
        if (hasConsumerProtocol()) {
            settings.put("group.consumer.heartbeat.interval.ms", "300");
            settings.put("group.consumer.min.heartbeat.interval.ms", "300");
            settings.put("group.consumer.assignment.interval.ms", "0");
            for (String type : List.of("share", "streams")) {
                settings.put("group." + type + ".heartbeat.interval.ms", "300");
                settings.put("group." + type + ".min.heartbeat.interval.ms", "300");
                settings.put("group." + type + ".assignment.interval.ms", "0");
            }
            settings.put("group.streams.initial.rebalance.delay.ms", "0");
            // The benchmark's members send no heartbeats.
            settings.put("group.consumer.session.timeout.ms", isBenchmark ? "1800000" : "8000");
            settings.put("group.consumer.max.session.timeout.ms", "1800000");
            settings.put("group.consumer.min.session.timeout.ms", "8000");
        }
        if (forTests && !usesZooKeeper()) {
            settings.put("authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer");
            settings.put("super.users", "User:ANONYMOUS");
            settings.put("allow.everyone.if.no.acl.found", "true");
        }
        if (security != null) {
            security.configure(settings);
        } else if (forTests) {
            settings.put("ssl.keystore.type", "PKCS12");
            settings.put("ssl.keystore.location", folder.resolve("broker.p12").toString());
            settings.put("ssl.keystore.password", "lab-store");
            settings.put("listener.name.secure.sasl.enabled.mechanisms", "PLAIN");
            settings.put("listener.name.secure.plain.sasl.jaas.config",
                "org.apache.kafka.common.security.plain.PlainLoginModule required user_watcher=\"lab-password\";");
        }
        return settings;
    }

    private void createCertificate() throws Exception {
        List<String> keytool =
            List.of("keytool", "-keystore", folder.resolve("broker.p12").toString(), "-storepass", "lab-store");
        for (List<String> step :
            List.of(List.of("-genkeypair", "-keyalg", "EC", "-dname", "CN=lab", "-ext", "SAN=IP:" + HOST),
                List.of("-exportcert", "-rfc", "-file", certificate().toString()))) {
            if (new ProcessBuilder(Stream.concat(keytool.stream(), step.stream()).toList()).start().waitFor() != 0)
                throw new IOException("keytool " + step.get(0) + " failed");
        }
    }

    private String kerberosOption() {
        return "-Djava.security.krb5.conf=" + folder.resolve("krb5.conf");
    }

    private void launch(int id, String... program) throws IOException {
        // The JVM's first compiler starts soonest; a benchmark needs its last, as in production.
        List<String> command =
            new ArrayList<>(List.of("java", "-Xmx2g", "-XX:TieredStopAtLevel=" + (isBenchmark ? 4 : 1),
                "-XX:+UseSerialGC", kerberosOption(), "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-Dorg.slf4j.simpleLogger.log.org.apache.kafka.common.network.Selector=info", "-cp", jars + "/*"));
        command.addAll(List.of(program));
        launchProgram(id, command);
    }

    /** Brokers have ids from 1, and their helpers ids below that. */
    void launchProgram(int id, List<String> program) throws IOException {
        // The shell ends the program when its input closes, so none outlives a lab that was killed.
        List<String> command = new ArrayList<>(List.of("bash", "-c",
            "exec 3<&0; (while read -r -t 1 -u 3 || (($? > 128)); do kill -0 $$ || exit; done; kill -9 $$) & exec "
                + "\"$@\"",
            "broker"));
        command.addAll(program);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        processes.put(id, builder.redirectOutput(logFile(id).toFile()).start());
    }

    private Path logFile(int id) {
        return folder.resolve(id == 1 ? "broker.log" : id + ".log");
    }

    private void killAll() {
        processes.keySet().forEach(this::kill);
    }

    private void awaitBrokers() throws Exception {
        for (int id = 1; id <= size; id++) awaitPort(id, plainPort(id));
        for (int id = 1; id <= size; id++) {
            try (Admin admin = Admin.create(Map.of("bootstrap.servers", HOST + ":" + plainPort(id)))) {
                Waiting.until("every broker to register", () -> {
                    for (int other = 1; other <= size; other++)
                        if (!processes.get(other).isAlive())
                            throw failure(other);
                    return admin.describeCluster(new DescribeClusterOptions().timeoutMs(5000)).nodes().get().size()
                        == size;
                });
            }
        }
    }

    private void awaitPort(int id, int port) throws Exception {
        Waiting.until("port " + port, () -> {
            try (Socket socket = new Socket(HOST, port)) {
                return true;
            } catch (IOException closed) {
                return !processes.get(id).isAlive();
            }
        });
        if (!processes.get(id).isAlive())
            throw failure(id);
    }

    private IOException failure(int id) throws IOException {
        return new IOException("broker " + id + " did not start:\n" + Files.readString(logFile(id)));
    }

    int port(String name) {
        return ports.computeIfAbsent(name, unused -> Ports.reserve());
    }
}
