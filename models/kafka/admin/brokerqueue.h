#pragma once

#include "failure.h"
#include "models/base/wakeup.h"
#include "models/kafka/client/transport.h"

#include <atomic>
#include <map>

namespace groupscope {
/// The requests to one broker. It obeys the broker's throttling, repeats a read that a connection took with it, and
/// notices when the broker has gone silent.
///
/// Each connection begins with a check of which cluster it leads to, and only the answers on a checked one count.
class BrokerQueue
{
    Q_DECLARE_TR_FUNCTIONS(BrokerQueue)

public:
    enum Effect : quint8 { Reads, Writes };

    struct Call
    {
        Protocol::Api api;
        std::function<QByteArray(int version)> encode; ///< Runs on any thread.
        Admin::Reply<Transport::Reply> done;
        Effect effect = Reads;
        int losses = 0;
    };

    struct Parts
    {
        Transport& transport;
        Duration timeout;
        /// Hands a reply to receive(), from any thread.
        std::function<void(quint64 ticket, Transport::Reply)> post;
        /// Judges the answer to a Metadata request.
        std::function<Admin::Result<>(const Transport::Reply&)> checkCluster;
    };

    BrokerQueue(int broker, Parts parts);

    /// A call to a silent broker fails with the next step.
    void add(Call call);
    void receive(quint64 ticket, Transport::Reply reply);
    /// Sends what may be sent. Owing an answer for longer than `patience` makes the broker silent.
    void step(Duration patience);
    /// Finds out whether it is back, at most twice a second.
    void ping();
    void throttle(Duration pause);
    /// Fails every call, now and until a ping is answered.
    void giveUp(const Admin::Failure& failure);

    bool hasCalls() const { return !m_waiting.empty() || !m_sent.empty(); }
    /// Why it is silent; empty if it is not.
    const std::optional<Admin::Failure>& silence() const { return m_silence; }
    /// Among its recent answers.
    Duration slowestAnswer() const { return m_slowestAnswer; }
    /// When step() can send what it is holding back.
    SteadyTime resumesAt() const { return m_waiting.empty() ? SteadyTime::max() : m_resumesAt; }
    /// Whether the transport has failed to find it since the last call.
    bool takeWasUnknown() { return std::exchange(m_wasUnknown, false); }

private:
    using Calls = std::map<quint64, Call>; ///< By ticket, so in the order asked.

    /// What the transport's thread needs to hold a request back.
    struct Gate
    {
        std::atomic<qint64> connection = -1; ///< The last one that a check was sent on.
        std::atomic<quint64> lastAbandoned = 0;
    };

    void sendCheck();
    void receiveCheck(const Transport::Reply& reply);
    void sendNext();
    void noteAnswer();
    std::unexpected<Admin::Failure> noAnswer() const;

    int m_broker;
    Parts m_parts;
    std::shared_ptr<Gate> m_gate = std::make_shared<Gate>();
    Calls m_waiting;
    Calls m_sent;
    quint64 m_lastTicket = 0;
    std::optional<qint64> m_checkedConnection;
    std::optional<qint64> m_overrunConnection;
    std::optional<Admin::Failure> m_silence;
    SteadyTime m_quietSince;
    SteadyTime m_resumesAt;
    SteadyTime m_nextPing;
    Duration m_slowestAnswer {};
    bool m_needsCheck = true;
    bool m_isChecking = false;
    bool m_isThrottled = false;
    bool m_wasUnknown = false;
};
}
