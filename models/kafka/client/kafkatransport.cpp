#include "kafkatransport.h"

#include "models/base/logging.h"
#include "sendrequest.h"

namespace groupscope {
namespace {
constexpr int SyslogDebug = 7;

struct RequestUnderWay : OwnRequest
{
    Transport::Request request;
    Transport::Reply reply = {};
    std::optional<QByteArray> bytes = {};
};

const char* encodeRequest(OwnRequest* own, int version, int64_t connection, size_t* size)
{
    auto& call = *static_cast<RequestUnderWay*>(own);
    call.reply.version = version;
    call.reply.connection = connection;
    call.bytes = call.request.encode(version, connection);
    *size = call.bytes ? size_t(call.bytes->size()) : 0;
    return call.bytes ? call.bytes->constData() : nullptr;
}

Transport::Outcome transportOutcome(int error, bool wasSent)
{
    switch (error) {
    case RD_KAFKA_RESP_ERR_NO_ERROR: return Transport::Answered;
    case RD_KAFKA_RESP_ERR__UNKNOWN_BROKER: return Transport::UnknownBroker;
    case RD_KAFKA_RESP_ERR__UNSUPPORTED_FEATURE: return Transport::Unsupported;
    case RD_KAFKA_RESP_ERR__BAD_MSG: return wasSent ? Transport::Oversized : Transport::NotSent;
    default: return wasSent ? Transport::Lost : Transport::NotSent;
    }
}

void finishRequest(OwnRequest* own, int error, const char* body, size_t size)
{
    const std::unique_ptr<RequestUnderWay> call(static_cast<RequestUnderWay*>(own));
    call->reply.outcome = transportOutcome(error, call->bytes.has_value());
    call->reply.body = QByteArray(body, qsizetype(size));
    call->request.done(std::move(call->reply));
}
}

QString errorText(ErrorCode error)
{
    return QString::fromUtf8(rd_kafka_err2str(rd_kafka_resp_err_t(error))).remove("Broker: "_L1);
}

KafkaTransport::KafkaTransport(ClientSettings settings, ClientHandle client)
    : m_settings(std::move(settings))
    , m_client(std::move(client))
    , m_events(rd_kafka_queue_get_main(m_client.get()))
{
}

void KafkaTransport::send(int broker, Request request)
{
    const Protocol::Api api = request.api;
    const auto timeout = int(request.timeout.count());
    sendOwnRequest(
        m_client.get(), broker,
        new RequestUnderWay {{api.key, api.oldest, api.newest, encodeRequest, finishRequest}, std::move(request)},
        timeout);
}

QList<Broker> KafkaTransport::brokers()
{
    QList<Broker> brokers;
    forEachKnownBroker(
        m_client.get(),
        [](void* list, int32_t id, const char* address) {
            static_cast<QList<Broker>*>(list)->append({id, QString::fromUtf8(address), {}, {}});
        },
        &brokers);
    if (!brokers.isEmpty())
        m_settings.access().noteConnected();
    return brokers;
}

void KafkaTransport::refreshBrokers()
{
    refreshKnownBrokers(m_client.get());
}

QList<ConnectionFailure> KafkaTransport::takeFailures()
{
    QList<ConnectionFailure> failures;
    while (const EventHandle event {rd_kafka_queue_poll(m_events.get(), 0)}) {
        const char* facility = "ERROR";
        const char* text = nullptr;
        int level = 0;
        if (rd_kafka_event_type(event.get()) == RD_KAFKA_EVENT_ERROR)
            text = rd_kafka_event_error_string(event.get());
        else if (rd_kafka_event_log(event.get(), &facility, &text, &level) != 0)
            continue;
        const QString line = m_settings.access().withoutSecrets(QString::fromUtf8(text));
        if (level == SyslogDebug) {
            qCDebug(librdkafkaLog).noquote() << facility << line;
            continue;
        }
        qCWarning(librdkafkaLog).noquote() << facility << line;
        // The last two are only logged, and never come as errors.
        if (!QByteArrayList {"ERROR", "FAIL", "OIDC"}.contains(facility))
            continue;
        if (const auto failure = m_settings.access().interpret(QString::fromUtf8(text)))
            failures.append(*failure);
    }
    return failures;
}
}
