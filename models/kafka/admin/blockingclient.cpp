#include "blockingclient.h"

#include "models/kafka/client/kafkatransport.h"

namespace groupscope {
BlockingClient::BlockingClient(const ClientSettings& settings, ClientHandle client)
    : m_settings(settings)
    , m_client(std::make_unique<KafkaTransport>(settings, std::move(client)), {settings.timeout()}, m_wakeup)
{
}

void BlockingClient::pollUntil(const std::function<bool()>& isDone)
{
    for (m_client.poll(); !isDone(); m_client.poll())
        m_wakeup.wait(m_client.idleTime());
}

std::expected<void, ConnectionFailure> BlockingClient::connect()
{
    std::optional<ConnectionFailure> failure;
    pollUntil([&] { return !m_client.brokerIds().isEmpty() || (failure = m_bootstrap.failure(m_client.failures())); });
    return failure ? std::unexpected(*failure) : std::expected<void, ConnectionFailure>();
}
}
