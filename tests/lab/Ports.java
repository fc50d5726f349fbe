import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/** Hands out ports that no other lab on this machine has, even one whose broker is yet to start or is down. */
class Ports {
    private static final Map<Integer, FileLock> reserved = new HashMap<>();
    private static FileChannel shared;

    /** Locks the port's byte of a file that all labs share, until this process ends. */
    static synchronized int reserve() {
        try {
            if (shared == null) {
                String name = "groupscope-ports-" + System.getProperty("user.name");
                shared = new RandomAccessFile(Path.of(System.getProperty("java.io.tmpdir"), name).toFile(), "rw")
                             .getChannel();
            }
            while (true) {
                // Below the ephemeral range, so that no outgoing connection takes it meanwhile.
                int port = ThreadLocalRandom.current().nextInt(20000, 32000);
                FileLock lock = reserved.containsKey(port) ? null : shared.tryLock(port, 1, false);
                if (lock == null)
                    continue;
                reserved.put(port, lock);
                if (isFree(port))
                    return port;
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return true;
        } catch (IOException taken) {
            return false;
        }
    }
}
