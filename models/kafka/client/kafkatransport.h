#pragma once

#include "clientsettings.h"
#include "transport.h"

namespace groupscope {
/// Sends our requests over the connections of a librdkafka client, which does the TLS and the login.
/// It also passes the client's lines on to the log.
class KafkaTransport : public Transport
{
public:
    KafkaTransport(ClientSettings settings, ClientHandle client);

    void send(int broker, Request request) override;
    QList<Broker> brokers() override;
    void refreshBrokers() override;
    QList<ConnectionFailure> takeFailures() override;

private:
    ClientSettings m_settings;
    ClientHandle m_client;
    QueueHandle m_events;
};
}
