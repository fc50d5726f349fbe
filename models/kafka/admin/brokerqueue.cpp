#include "brokerqueue.h"

#include "models/kafka/protocol/topicmessages.h"

namespace groupscope {
namespace {
constexpr quint64 CheckTicket = 0;
// Enough to fill a slow link where each group takes a request of its own.
constexpr size_t MostInFlight = 256;
constexpr int MostLosses = 2;
constexpr Duration ReconnectPause = 25ms;
constexpr Duration PingInterval = 500ms;
// Only a check times out and ends the connection, since a broker that keeps answering may take any time over a queue.
constexpr Duration NoTimeout = 1h;
// Kafka's longest is its quota window, which is 11 s by default.
constexpr Duration LongestThrottle = 5min;
}

BrokerQueue::BrokerQueue(int broker, Parts parts)
    : m_broker(broker)
    , m_parts(std::move(parts))
{
}

void BrokerQueue::add(Call call)
{
    if (!hasCalls() && !m_silence)
        m_quietSince = std::max(m_quietSince, SteadyClock::now());
    m_waiting.emplace_hint(m_waiting.end(), ++m_lastTicket, std::move(call));
}

void BrokerQueue::step(Duration patience)
{
    const SteadyTime now = SteadyClock::now();
    if (!hasCalls())
        return;
    if (m_silence || now - m_quietSince > patience)
        return giveUp(m_silence.value_or(noAnswer().error()));
    if (now < m_resumesAt)
        return;
    if (m_needsCheck && !m_waiting.empty())
        sendCheck();
    // A read can follow the check at once, since its answer can still be dropped.
    const auto mustWait = [this] { return m_isChecking && m_waiting.begin()->second.effect == Writes; };
    while (!m_waiting.empty() && !m_needsCheck && m_sent.size() < (m_isThrottled ? 1 : MostInFlight) && !mustWait())
        sendNext();
}

void BrokerQueue::ping()
{
    if (const SteadyTime now = SteadyClock::now(); now >= std::max(m_nextPing, m_resumesAt)) {
        m_nextPing = now + PingInterval;
        sendCheck();
    }
}

void BrokerQueue::throttle(Duration pause)
{
    m_isThrottled = pause > 0ms;
    if (m_isThrottled)
        m_quietSince = m_resumesAt = SteadyClock::now() + std::min(pause, LongestThrottle);
}

void BrokerQueue::giveUp(const Admin::Failure& failure)
{
    m_silence = failure;
    m_gate->lastAbandoned = m_lastTicket;
    Calls calls = std::exchange(m_sent, {});
    calls.merge(m_waiting);
    for (const auto& [ticket, call] : calls)
        call.done(std::unexpected(failure));
}

void BrokerQueue::sendCheck()
{
    if (std::exchange(m_isChecking, true))
        return;
    m_needsCheck = false;
    const auto encode = [gate = m_gate](int version, qint64 connection) {
        gate->connection = connection;
        Protocol::Metadata::Request noTopics;
        noTopics.topics.emplace();
        return Protocol::encode(noTopics, Protocol::Metadata::api, version);
    };
    m_parts.transport.send(
        m_broker, {Protocol::Metadata::api, m_parts.timeout, encode, std::bind_front(m_parts.post, CheckTicket)});
}

void BrokerQueue::sendNext()
{
    const auto& [ticket, call] = *m_sent.insert(m_waiting.extract(m_waiting.begin())).position;
    const auto encode = [gate = m_gate, ticket, encodeBody = call.encode](int version, qint64 connection) {
        const bool isWanted = ticket > gate->lastAbandoned && connection == gate->connection;
        return isWanted ? std::optional(encodeBody(version)) : std::nullopt;
    };
    m_parts.transport.send(m_broker, {call.api, NoTimeout, encode, std::bind_front(m_parts.post, ticket)});
}

void BrokerQueue::receive(quint64 ticket, Transport::Reply reply)
{
    if (reply.outcome == Transport::Answered)
        noteAnswer();
    // Answers come in order, so the first request to fail in this way is the one that caused it.
    const bool isOversized = reply.outcome == Transport::Oversized
        && std::exchange(m_overrunConnection, reply.connection) != reply.connection;
    if (ticket == CheckTicket)
        return receiveCheck(reply);
    auto sent = m_sent.extract(ticket);
    if (!sent)
        return;
    Call& call = sent.mapped();
    const auto fail = [&](const QString& reason, ErrorCode error) {
        call.done(std::unexpected(Admin::Failure {
            Fault::Failed, reason.arg(QString::number(m_broker), QLatin1StringView(call.api.name)), error}));
    };
    if (reply.outcome == Transport::Answered && reply.connection == m_checkedConnection)
        return call.done(std::move(reply));
    if (reply.outcome == Transport::Unsupported)
        return fail(tr("%2 is not supported by broker %1."), ErrorCode::UnsupportedVersion);
    m_needsCheck = true;
    if (isOversized)
        return fail(tr("The answer of broker %1 to %2 is damaged, or larger than receive.message.max.bytes."),
                    ErrorCode::MessageTooLarge);
    const bool wasSent = reply.outcome != Transport::NotSent && reply.outcome != Transport::UnknownBroker;
    if (wasSent && (call.effect == Writes || ++call.losses > MostLosses))
        return call.done(noAnswer());
    m_waiting.insert(std::move(sent));
}

void BrokerQueue::receiveCheck(const Transport::Reply& reply)
{
    m_isChecking = false;
    m_checkedConnection.reset();
    m_wasUnknown = m_wasUnknown || reply.outcome == Transport::UnknownBroker;
    m_needsCheck = true;
    if (reply.outcome != Transport::Answered && reply.outcome != Transport::Unsupported) {
        m_resumesAt = std::max(m_resumesAt, SteadyClock::now() + ReconnectPause);
        // The time without a connection says nothing of how slow it is.
        m_quietSince = m_silence ? SteadyClock::now() : m_quietSince;
    } else if (const Admin::Result<> checked = m_parts.checkCluster(reply); checked) {
        m_checkedConnection = reply.connection;
        m_needsCheck = false;
        m_silence.reset();
    } else {
        giveUp(checked.error());
    }
}

/// A slow broker earns more patience, even by an answer that came too late, and loses it as it answers quickly.
void BrokerQueue::noteAnswer()
{
    const SteadyTime now = SteadyClock::now();
    const bool wasOwed = !m_sent.empty() || m_silence;
    const Duration waited = wasOwed ? std::chrono::ceil<Duration>(now - m_quietSince) : 0ms;
    m_slowestAnswer = std::max(std::min(waited, m_parts.timeout), m_slowestAnswer * 31 / 32);
    m_quietSince = std::max(m_quietSince, now);
}

std::unexpected<Admin::Failure> BrokerQueue::noAnswer() const
{
    return std::unexpected(Admin::Failure {Fault::NoAnswer, tr("Broker %1 does not answer.").arg(m_broker)});
}
}
