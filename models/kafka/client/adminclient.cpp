#include "adminclient.h"

#include "models/base/logging.h"

#include <algorithm>

namespace groupscope {
namespace {
constexpr int DebugLevel = 7; // As in syslog.
// Fewer starve a slow link; more make librdkafka's queues cost more than they gain.
constexpr size_t CallsInFlight = 512;
// Long enough to try a host's other addresses after one has refused.
constexpr Duration GraceAfterFailure = 1500ms;

bool usesOffsetsClient(const AdminClient::Call& call)
{
    return call.operation == RD_KAFKA_ADMIN_OP_LISTCONSUMERGROUPOFFSETS
        || call.operation == RD_KAFKA_ADMIN_OP_ALTERCONSUMERGROUPOFFSETS;
}

bool isLocalFailure(rd_kafka_resp_err_t error)
{
    return error == RD_KAFKA_RESP_ERR__TIMED_OUT || error == RD_KAFKA_RESP_ERR__TIMED_OUT_QUEUE
        || error == RD_KAFKA_RESP_ERR__TRANSPORT || error == RD_KAFKA_RESP_ERR__DESTROY_BROKER;
}
}

AdminClient::AdminClient(ClientSettings settings, ClientHandle client, Duration patience, Wakeup& wakeup)
    : m_settings(std::move(settings))
    , m_patience(patience)
    , m_wakeup(wakeup)
{
    adopt(m_admin, std::move(client));
}

AdminClient::~AdminClient()
{
    for (const Channel* channel : {&m_admin, &m_offsets}) {
        if (channel->queue)
            rd_kafka_queue_cb_event_enable(channel->queue.get(), nullptr, nullptr);
    }
}

void AdminClient::adopt(Channel& channel, ClientHandle client)
{
    channel.client = std::move(client);
    channel.queue.reset(rd_kafka_queue_get_main(channel.client.get()));
    rd_kafka_queue_cb_event_enable(
        channel.queue.get(), [](rd_kafka_t*, void* wakeup) { static_cast<Wakeup*>(wakeup)->notify(); }, &m_wakeup);
}

void AdminClient::submit(Call call)
{
    Q_ASSERT(call.broker != NoBroker);
    if (usesOffsetsClient(call) && !m_offsets.client) {
        if (auto client = m_settings.open({{"group.id", "groupscope-never-joins"}}))
            adopt(m_offsets, std::move(*client));
    }
    if (!m_brokers.contains(call.broker))
        refreshOffsetsClient();
    BrokerState& broker = m_brokers[call.broker];
    if (broker.silent || (usesOffsetsClient(call) && !m_offsets.client))
        m_unanswered.push_back(std::move(call.done));
    else
        broker.connections[usesOffsetsClient(call)].waiting.push_back(std::move(call));
    m_wakeup.notify();
}

/// It would otherwise learn of a new or returning broker only minutes later.
void AdminClient::refreshOffsetsClient()
{
    if (m_offsets.client)
        rd_kafka_DescribeCluster(m_offsets.client.get(), nullptr, m_offsets.queue.get());
}

void AdminClient::poll()
{
    drain(m_admin);
    drain(m_offsets);
    for (auto& [id, broker] : m_brokers)
        tend(id, broker);
    for (const Done& done : std::exchange(m_unanswered, {}))
        done(nullptr);
}

void AdminClient::drain(const Channel& channel)
{
    while (channel.queue) {
        const EventHandle event(rd_kafka_queue_poll(channel.queue.get(), 0));
        if (!event)
            return;
        const char* facility = nullptr;
        const char* text = nullptr;
        int level = 0;
        const bool isError = rd_kafka_event_type(event.get()) == RD_KAFKA_EVENT_ERROR;
        if (isError) {
            text = rd_kafka_event_error_string(event.get());
        } else if (rd_kafka_event_log(event.get(), &facility, &text, &level) != 0) {
            receive(event.get());
            continue;
        }
        const QString line = m_settings.access().withoutSecrets(QString::fromUtf8(text));
        if (level == DebugLevel) {
            qCDebug(librdkafkaLog).noquote() << facility << line;
            continue;
        }
        qCWarning(librdkafkaLog).noquote() << (isError ? "ERROR" : facility) << line;
        if (isError || qstrcmp(facility, "FAIL") == 0 || qstrcmp(facility, "OIDC") == 0) // These are only logged.
            noteFailure(text);
    }
}

void AdminClient::noteFailure(const char* text)
{
    const std::optional<ConnectionFailure> failure = m_settings.access().interpret(QString::fromUtf8(text));
    if (!failure)
        return;
    const auto known = m_failures.constFind(failure->address);
    // A failure that comes twice is told more vaguely the second time.
    const bool isEcho = known != m_failures.cend() && failure->kind < known->kind
        && (!failure->isAboutReach() || !failure->isLasting());
    if (!isEcho)
        m_failures.insert(failure->address, *failure);
}

void AdminClient::receive(rd_kafka_event_t* event)
{
    const auto ticket = reinterpret_cast<quintptr>(rd_kafka_event_opaque(event));
    const auto sent = m_sent.extract(ticket);
    if (!sent)
        return;
    const int id = sent.mapped().broker;
    BrokerState& broker = m_brokers[id];
    Connection& connection = broker.connections[sent.mapped().onOffsets];
    const bool answered = !isLocalFailure(rd_kafka_event_error(event));
    const auto done = connection.pending.extract(ticket);
    if (sent.mapped().isPing) {
        --broker.pingsPending;
        if (answered) {
            broker.silent = false;
            m_failures.removeIf(
                [id](const auto& entry) { return entry.value().broker == id || entry.value().broker == NoBroker; });
            refreshOffsetsClient();
        }
    } else if (answered) {
        // A slow broker earns more patience, and loses it again as it answers quickly.
        const auto waited = std::chrono::ceil<Duration>(SteadyClock::now() - connection.quietSince);
        connection.slowestAnswer = std::max(waited, connection.slowestAnswer * 63 / 64);
        connection.quietSince = SteadyClock::now();
    }
    // Closed, the offsets client still makes admin calls, but stops looking up its own coordinator. That
    // lookup would create the offsets topic on a fresh cluster that takes over this address. Closing any
    // sooner, or with the blocking call, delays the first answer by a second.
    if (sent.mapped().onOffsets && answered && !std::exchange(m_isOffsetsClientClosed, true))
        rd_kafka_error_destroy(rd_kafka_consumer_close_queue(m_offsets.client.get(), m_offsets.queue.get()));
    if (done)
        done.mapped()(answered ? event : nullptr);
}

void AdminClient::tend(int id, BrokerState& broker)
{
    const SteadyTime now = SteadyClock::now();
    const std::optional<ConnectionFailure> known = failure(id);
    for (Connection& connection : broker.connections) {
        const Duration patience
            = known && known->isLasting() ? GraceAfterFailure : m_patience + 3 * connection.slowestAnswer;
        if (!connection.pending.empty() && now - connection.quietSince > std::min(patience, m_settings.timeout()))
            giveUp(broker);
        while (!connection.waiting.empty() && connection.pending.size() < CallsInFlight) {
            dispatch(std::move(connection.waiting.front()), false);
            connection.waiting.pop_front();
        }
    }
    // Only this plain call proves a broker alive: others report a timeout inside a "successful" result.
    if ((broker.silent || known) && broker.pingsPending == 0 && now >= broker.nextPing) {
        broker.nextPing = now + 500ms;
        ++broker.pingsPending;
        dispatch({.broker = id,
                  .operation = RD_KAFKA_ADMIN_OP_DESCRIBECLUSTER,
                  .send = rd_kafka_DescribeCluster,
                  .done = {}},
                 true);
    }
}

void AdminClient::giveUp(BrokerState& broker)
{
    broker.silent = true;
    for (Connection& connection : broker.connections) {
        for (auto& [ticket, done] : std::exchange(connection.pending, {}))
            m_unanswered.push_back(std::move(done));
        for (Call& call : std::exchange(connection.waiting, {}))
            m_unanswered.push_back(std::move(call.done));
    }
}

void AdminClient::dispatch(Call call, bool isPing)
{
    const bool onOffsets = usesOffsetsClient(call);
    const Channel& channel = onOffsets ? m_offsets : m_admin;
    const quintptr ticket = ++m_lastTicket;
    m_sent[ticket] = {.broker = call.broker, .onOffsets = onOffsets, .isPing = isPing};
    if (!isPing) {
        Connection& connection = m_brokers[call.broker].connections[onOffsets];
        if (connection.pending.empty())
            connection.quietSince = SteadyClock::now();
        connection.pending[ticket] = std::move(call.done);
    }

    const OptionsHandle options(rd_kafka_AdminOptions_new(channel.client.get(), call.operation));
    // Our own deadline comes first, so that a timeout is seen as a silent broker.
    const Duration timeout = m_settings.timeout() + 1s;
    rd_kafka_AdminOptions_set_request_timeout(options.get(), int(timeout.count()), nullptr, 0);
    rd_kafka_AdminOptions_set_broker(options.get(), call.broker, nullptr, 0);
    rd_kafka_AdminOptions_set_opaque(options.get(),
                                     reinterpret_cast<void*>(ticket)); // NOLINT(performance-no-int-to-ptr)
    call.send(channel.client.get(), options.get(), channel.queue.get());
}

bool AdminClient::isSilent(int broker) const
{
    const auto found = m_brokers.find(broker);
    return found != m_brokers.end() && found->second.silent;
}

std::optional<ConnectionFailure> AdminClient::failure(int broker) const
{
    const auto found = std::ranges::find(m_failures, broker, &ConnectionFailure::broker);
    if (found != m_failures.end())
        return *found;
    // Without a token, no broker is even tried.
    return isSilent(broker) && m_failures.contains({}) ? std::optional(m_failures[{}]) : std::nullopt;
}
}
