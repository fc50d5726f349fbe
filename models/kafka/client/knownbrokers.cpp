#include "knownbrokers.h"

namespace groupscope {
KnownBrokers::KnownBrokers(AdminClient& client)
    : m_client(client)
{
}

QList<int> KnownBrokers::brokerIds() const
{
    QList<int> ids;
    for (const Broker& broker : m_brokers)
        ids.append(broker.id);
    return ids;
}

QList<Broker> KnownBrokers::brokers() const
{
    QList<Broker> brokers = m_brokers;
    for (Broker& broker : brokers) {
        if (!m_client.isSilent(broker.id))
            continue;
        const std::optional<ConnectionFailure> known = m_client.failure(broker.id);
        const ConnectionFailure silence {
            .kind = ConnectionFailure::Silent, .broker = broker.id, .address = broker.address, .detail = {}};
        broker.problem = (known && known->isLasting() ? *known : silence).sentence();
    }
    return brokers;
}

void KnownBrokers::suggest(const QList<Broker>& brokers)
{
    if (answeringBroker() == NoBroker)
        m_brokers = brokers;
}

void KnownBrokers::confirm(std::function<void(bool)> done)
{
    askAny<Request::Cluster>(std::bind_front(Request::describeCluster, std::ref(m_client)),
                             [this, done = std::move(done)](const Request::Result<Request::Cluster>& cluster) {
                                 m_replaced = m_replaced || (cluster && !m_id.isEmpty() && cluster->id != m_id);
                                 const bool same = cluster && !m_replaced;
                                 if (same && !cluster->brokers.isEmpty()) {
                                     m_id = cluster->id;
                                     m_brokers = cluster->brokers;
                                 }
                                 done(same && !m_id.isEmpty());
                             });
}

int KnownBrokers::answeringBroker() const
{
    for (qsizetype i = 0; i < m_brokers.size(); ++i) {
        const int id = m_brokers[(i + m_rotation) % m_brokers.size()].id;
        if (!m_client.isSilent(id))
            return id;
    }
    return NoBroker;
}
}
