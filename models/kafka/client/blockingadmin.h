#pragma once

#include "blockingcalls.h"
#include "bootstrap.h"
#include "knownbrokers.h"

namespace groupscope {
/// A connection for one job that asks one thing after another, on a thread that may wait.
class BlockingAdmin
{
public:
    BlockingAdmin(const ClientSettings& settings, ClientHandle client);

    /// Waits until a bootstrap address has named the brokers.
    std::expected<BlockingCalls::Metadata, ConnectionFailure> connect();

    /// `ask` makes one request with the reply that it is given.
    template<typename Value>
    Request::Result<Value> await(const std::function<void(Request::Reply<Value>)>& ask)
    {
        std::optional<Request::Result<Value>> answer;
        ask([&answer](Request::Result<Value> result) { answer = std::move(result); });
        pollUntil([&answer] { return answer.has_value(); });
        return std::move(answer).value_or(std::unexpected(Request::Failure()));
    }
    void pollUntil(const std::function<bool()>& isDone);

    AdminClient& client() { return m_client; }
    KnownBrokers& cluster() { return m_cluster; }
    const Bootstrap& bootstrap() const { return m_bootstrap; }

private:
    ClientSettings m_settings;
    Wakeup m_wakeup;
    AdminClient m_client;
    KnownBrokers m_cluster {m_client};
    Bootstrap m_bootstrap {m_settings, m_client};
    BackgroundCall<std::optional<BlockingCalls::Metadata>> m_metadataCall;
};
}
