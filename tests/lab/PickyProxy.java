import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.common.message.ApiVersionsResponseData;
import org.apache.kafka.common.message.DescribeGroupsResponseData;
import org.apache.kafka.common.message.ListGroupsResponseData;
import org.apache.kafka.common.protocol.ApiKeys;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.protocol.Errors;
import org.apache.kafka.common.requests.AbstractResponse;
import org.apache.kafka.common.requests.RequestHeader;
import org.apache.kafka.common.requests.RequestUtils;
import org.apache.kafka.common.requests.ResponseHeader;

/**
 * Imitates a hosted service that speaks only part of Kafka: it lists only running groups, fails to
 * describe stopped ones, and has no DescribeConfigs. It takes one request after another, and notes
 * who asks, which requests write and which answers are throttled.
 */
class PickyProxy extends Proxy {
    static final AtomicInteger WRITES = new AtomicInteger();
    static final AtomicInteger THROTTLED = new AtomicInteger();
    static final Set<String> CLIENT_IDS = ConcurrentHashMap.newKeySet();
    private static final Set<ApiKeys> WRITING = Set.of(ApiKeys.OFFSET_COMMIT, ApiKeys.OFFSET_DELETE,
        ApiKeys.DELETE_GROUPS, ApiKeys.CREATE_TOPICS, ApiKeys.DELETE_TOPICS, ApiKeys.PRODUCE, ApiKeys.JOIN_GROUP);

    PickyProxy(int frontPort, int brokerPort) {
        super(frontPort, brokerPort);
    }

    @Override
    void relay(Socket client, Socket broker) throws Exception {
        while (true) {
            ByteBuffer request = readFrame(client);
            writeFrame(broker, request);
            RequestHeader header = RequestHeader.parse(request);
            WRITES.addAndGet(WRITING.contains(header.apiKey()) ? 1 : 0);
            CLIENT_IDS.add(header.clientId());
            ByteBuffer answer = readFrame(broker);
            if (AbstractResponse.parseResponse(answer.duplicate(), header).throttleTimeMs() > 0)
                THROTTLED.incrementAndGet();
            if (header.clientId().endsWith("-slowly"))
                Thread.sleep(8);
            // Leaves the writer in the middle of its change, with the write done.
            if (header.apiKey() == ApiKeys.OFFSET_COMMIT && header.clientId().equals("unanswered"))
                continue;
            writeFrame(client, rewrite(header, answer));
        }
    }

    private static ByteBuffer rewrite(RequestHeader request, ByteBuffer answer) {
        ApiMessage body = AbstractResponse.parseResponse(answer.duplicate(), request).data();
        if (request.clientId().startsWith("crowd-") && request.apiKey() != ApiKeys.API_VERSIONS) {
            Crowds.swell(body, request.clientId());
        } else if (body instanceof ListGroupsResponseData listing) {
            listing.groups().removeIf(group -> group.groupState().equals("Empty") || group.protocolType().isEmpty());
        } else if (body instanceof DescribeGroupsResponseData description) {
            for (var group : description.groups())
                if (group.groupState().equals("Empty"))
                    group.setErrorCode(Errors.UNKNOWN_SERVER_ERROR.code());
        } else if (body instanceof ApiVersionsResponseData versions && versions.errorCode() == 0) {
            versions.apiKeys().remove(versions.apiKeys().find(ApiKeys.DESCRIBE_CONFIGS.id));
        } else {
            return answer;
        }
        ResponseHeader header = request.toResponseHeader();
        return RequestUtils.serialize(header.data(), header.headerVersion(), body, request.apiVersion());
    }
}
