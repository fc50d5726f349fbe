#include "blockingadmin.h"

namespace groupscope {
BlockingAdmin::BlockingAdmin(const ClientSettings& settings, ClientHandle client)
    : m_settings(settings)
    , m_client(settings, std::move(client), settings.timeout(), m_wakeup)
{
}

void BlockingAdmin::pollUntil(const std::function<bool()>& isDone)
{
    for (m_client.poll(); !isDone(); m_client.poll())
        m_wakeup.wait(50ms);
}

std::expected<BlockingCalls::Metadata, ConnectionFailure> BlockingAdmin::connect()
{
    std::optional<BlockingCalls::Metadata> metadata;
    std::optional<ConnectionFailure> failure;
    Duration patience = 1s;
    pollUntil([&] {
        if (m_metadataCall.isReady())
            metadata = m_metadataCall.take();
        if (!metadata && !m_metadataCall.isRunning())
            m_metadataCall.start(BlockingCalls::readMetadata, m_client.handle(), patience += 1s, m_wakeup);
        return metadata || (failure = m_bootstrap.failure());
    });
    if (!metadata)
        return std::unexpected(failure.value_or(ConnectionFailure()));
    // librdkafka's DescribeCluster crashes on an answer without one.
    if (!metadata->hasClusterId)
        return std::unexpected(
            ConnectionFailure {.kind = ConnectionFailure::NotKafka, .address = m_settings.servers()});
    m_settings.access().noteConnected();
    m_cluster.suggest(metadata->brokers);
    return *metadata;
}
}
