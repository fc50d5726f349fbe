import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Stands in front of one broker's listener. */
abstract class Proxy {
    private static final Set<Socket> OPEN = ConcurrentHashMap.newKeySet();
    private final int frontPort;
    private final int brokerPort;

    Proxy(int frontPort, int brokerPort) {
        this.frontPort = frontPort;
        this.brokerPort = brokerPort;
    }

    /** Carries one connection until either side closes it. */
    abstract void relay(Socket client, Socket broker) throws Exception;

    Socket connect(Socket client, int port) throws IOException {
        return new Socket(InetAddress.getLoopbackAddress(), port);
    }

    void start() throws IOException {
        ServerSocket server = new ServerSocket(frontPort, 50, InetAddress.getLoopbackAddress());
        Waiting.inBackground(() -> {
            while (true) {
                Socket client = server.accept();
                Waiting.inBackground(() -> {
                    try (client; Socket broker = connect(client, brokerPort)) {
                        client.setTcpNoDelay(true);
                        broker.setTcpNoDelay(true);
                        OPEN.add(client);
                        relay(client, broker);
                    } finally {
                        OPEN.remove(client);
                    }
                });
            }
        });
    }

    static void cutConnections() throws IOException {
        for (Socket client : OPEN) client.close();
    }

    static ByteBuffer readFrame(Socket socket) throws IOException {
        DataInputStream in = new DataInputStream(socket.getInputStream());
        return ByteBuffer.wrap(in.readNBytes(in.readInt()));
    }

    static void writeFrame(Socket socket, ByteBuffer frame) throws IOException {
        ByteBuffer sized = ByteBuffer.allocate(4 + frame.remaining()).putInt(frame.remaining()).put(frame.duplicate());
        socket.getOutputStream().write(sized.array());
    }
}
