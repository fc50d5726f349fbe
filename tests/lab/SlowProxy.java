import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A link with a 30 ms round trip and no limit on bandwidth. It counts the requests that cross it. */
class SlowProxy extends Proxy {
    static final AtomicInteger REQUESTS = new AtomicInteger();
    private static final long ONE_WAY_NANOS = 15_000_000;

    private record Chunk(long due, byte[] bytes) {}

    /** Follows the size that leads each request, wherever the stream is cut. */
    private static class RequestCounter {
        private final ByteBuffer size = ByteBuffer.allocate(4);
        private int next;

        void take(byte[] bytes) {
            while (next < bytes.length) {
                if (!size.put(bytes[next++]).hasRemaining()) {
                    next += size.clear().getInt(0);
                    REQUESTS.incrementAndGet();
                }
            }
            next -= bytes.length;
        }
    }

    SlowProxy(int frontPort, int brokerPort) {
        super(frontPort, brokerPort);
    }

    @Override
    void relay(Socket client, Socket broker) throws Exception {
        Waiting.inBackground(() -> delay(client, broker, new RequestCounter()::take));
        delay(broker, client, bytes -> {});
    }

    private static void delay(Socket from, Socket to, Consumer<byte[]> witness) throws Exception {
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
                witness.accept(chunk.bytes);
            }
        }
    }
}
