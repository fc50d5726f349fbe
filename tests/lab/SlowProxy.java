import java.net.Socket;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A link with a 30 ms round trip and no limit on bandwidth. */
class SlowProxy extends Proxy {
    private static final long ONE_WAY_NANOS = 15_000_000;

    private record Chunk(long due, byte[] bytes) {}

    SlowProxy(int frontPort, int brokerPort) {
        super(frontPort, brokerPort);
    }

    @Override
    void relay(Socket client, Socket broker) throws Exception {
        Waiting.inBackground(() -> delay(client, broker));
        delay(broker, client);
    }

    private static void delay(Socket from, Socket to) throws Exception {
        BlockingQueue<Chunk> underWay = new LinkedBlockingQueue<>();
        Waiting.inBackground(() -> {
            byte[] buffer = new byte[65536];
            try {
                for (int size; (size = from.getInputStream().read(buffer)) > 0;)
                    underWay.add(new Chunk(System.nanoTime() + ONE_WAY_NANOS, Arrays.copyOf(buffer, size)));
            } finally {
                underWay.add(new Chunk(0, null));
            }
        });
        try (to) {
            for (Chunk chunk = underWay.take(); chunk.bytes != null; chunk = underWay.take()) {
                TimeUnit.NANOSECONDS.sleep(chunk.due - System.nanoTime());
                to.getOutputStream().write(chunk.bytes);
            }
        }
    }
}
