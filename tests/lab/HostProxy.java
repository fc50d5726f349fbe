import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.common.requests.RequestHeader;

/** Gives clients hosts of their own: one whose id ends in "-on-12" reaches the broker from 127.0.0.12. */
class HostProxy extends Proxy {
    private static final Pattern HOST = Pattern.compile("-on-(\\d+)$");

    HostProxy(int frontPort, int brokerPort) {
        super(frontPort, brokerPort);
    }

    @Override
    Socket connect(Socket client, int port) throws IOException {
        ByteBuffer first = readFrame(client);
        Matcher host = HOST.matcher(RequestHeader.parse(first.duplicate()).clientId());
        InetAddress source = InetAddress.getByName("127.0.0." + (host.find() ? host.group(1) : "1"));
        Socket broker = new Socket(InetAddress.getLoopbackAddress(), port, source, 0);
        writeFrame(broker, first);
        return broker;
    }

    @Override
    void relay(Socket client, Socket broker) throws Exception {
        Waiting.inBackground(() -> {
            try (broker) {
                client.getInputStream().transferTo(broker.getOutputStream());
            }
        });
        broker.getInputStream().transferTo(client.getOutputStream());
    }
}
