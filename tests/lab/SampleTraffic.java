import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;

/** Producers and a few groups, so that a fresh cluster has something to look at. */
class SampleTraffic {
    static void run(Cluster cluster) throws Exception {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", cluster.address("PLAINTEXT")))) {
            Map<String, String> brief = Map.of("retention.ms", "3600000", "segment.ms", "600000");
            short replicas = (short) cluster.size;
            admin
                .createTopics(List.of(new NewTopic("orders", 6, replicas).configs(brief),
                    new NewTopic("refunds", 3, replicas).configs(brief),
                    new NewTopic("emails", 2, (short) 1).configs(brief)))
                .all()
                .get();
        }
        Clients clients = new Clients(cluster);
        clients.startProducer("orders", "orders", 200, 0);
        clients.startProducer("refunds", "refunds", 15, 0);
        clients.startProducer("emails", "emails", 30, 0);

        Map<String, Object> newest = cluster.hasConsumerProtocol() ? Map.of("group.protocol", "consumer") : Map.of();
        var billing = new Clients.Consumer("billing", List.of("orders", "refunds"), false, 400, 0, newest);
        clients.startConsumer("billing-a", billing);
        clients.startConsumer("billing-b", billing);
        for (String name : List.of("indexer-a", "indexer-b"))
            clients.startConsumer(
                name, new Clients.Consumer("search-indexer", List.of("orders"), false, 60, 0, Map.of()));
        for (String name : List.of("mailer-a", "mailer-b", "mailer-c"))
            clients.startConsumer(name, new Clients.Consumer("mailer", List.of("emails"), false, 100, 0, Map.of()));
        clients.startConsumer(
            "export", new Clients.Consumer("nightly-export", List.of("orders"), false, 500, 0, Map.of()));

        System.out.println(
            "Kafka " + cluster.version + " is running. Ctrl+C stops it and deletes its data. Watch it with:");
        System.out.println("  ./dev run --bootstrap-server " + cluster.address("PLAINTEXT"));
        Thread.sleep(10_000);
        clients.stop("export");
        while (true) {
            clients.startConsumer("billing-c", billing);
            Thread.sleep(25_000);
            clients.stop("billing-c");
            Thread.sleep(20_000);
        }
    }
}
