#pragma once

#include "clientsettings.h"
#include "connectionfailure.h"
#include "models/base/wakeup.h"

#include <deque>
#include <functional>
#include <map>

namespace groupscope {
/// Sends admin calls to named brokers without waiting, and notices brokers that have gone silent.
///
/// Every call names its broker: librdkafka frees a call that times out while it looks up a
/// coordinator, and uses it afterwards. Offsets are read on a second client that has a group.id,
/// because on any other a NOT_COORDINATOR answer dereferences null.
class AdminClient
{
public:
    /// An empty event says that the broker did not answer. Runs inside poll(), exactly once.
    using Done = std::function<void(rd_kafka_event_t*)>;
    using Send = std::function<void(rd_kafka_t*, rd_kafka_AdminOptions_t*, rd_kafka_queue_t*)>;

    struct Call
    {
        int broker = NoBroker;
        rd_kafka_admin_op_t operation = RD_KAFKA_ADMIN_OP_ANY;
        Send send;
        Done done;
    };

    /// A broker that owes an answer for longer than `patience` counts as silent until it gives one.
    AdminClient(ClientSettings settings, ClientHandle client, Duration patience, Wakeup& wakeup);
    ~AdminClient();

    /// A call to a silent broker fails at once. Reading offsets opens the second client, which
    /// makes a cluster create its offsets topic: do so only once a group is known to exist.
    void submit(Call call);
    void poll();

    bool isSilent(int broker) const;
    size_t callsUnderWay() const { return m_sent.size(); }
    std::optional<ConnectionFailure> failure(int broker) const;
    /// What each address last did wrong, bootstrap addresses included.
    const QMap<QString, ConnectionFailure>& failures() const { return m_failures; }
    /// For blocking calls on other threads, which must end before this object does.
    rd_kafka_t* handle() const { return m_admin.client.get(); }

private:
    struct Channel
    {
        ClientHandle client;
        QueueHandle queue;
    };

    /// One client's connection to one broker.
    struct Connection
    {
        std::deque<Call> waiting;
        std::map<quintptr, Done> pending;
        SteadyTime quietSince;
        Duration slowestAnswer {};
    };

    struct BrokerState
    {
        std::array<Connection, 2> connections; ///< Admin, then offsets.
        bool silent = false;
        int pingsPending = 0;
        SteadyTime nextPing;
    };

    struct Sent
    {
        int broker = NoBroker;
        bool onOffsets = false;
        bool isPing = false;
    };

    void adopt(Channel& channel, ClientHandle client);
    void refreshOffsetsClient();
    void drain(const Channel& channel);
    void receive(rd_kafka_event_t* event);
    void noteFailure(const char* text);
    void dispatch(Call call, bool isPing);
    void tend(int id, BrokerState& broker);
    void giveUp(BrokerState& broker);

    ClientSettings m_settings;
    Duration m_patience;
    Wakeup& m_wakeup;
    Channel m_admin;
    Channel m_offsets;
    bool m_isOffsetsClientClosed = false;
    std::map<int, BrokerState> m_brokers;
    std::unordered_map<quintptr, Sent> m_sent;
    std::vector<Done> m_unanswered;
    QMap<QString, ConnectionFailure> m_failures;
    quintptr m_lastTicket = 0;
};
}
