#pragma once

#include "clusterclient.h"
#include "models/kafka/client/bootstrap.h"

namespace groupscope {
/// A connection for one job that asks one thing after another, on a thread that may wait.
class BlockingClient
{
public:
    BlockingClient(const ClientSettings& settings, ClientHandle client);

    /// Waits until a bootstrap address has named the brokers.
    std::expected<void, ConnectionFailure> connect();

    /// `ask` starts something that ends by calling the function that it is given.
    template<typename Value>
    Value await(const auto& ask)
    {
        std::optional<Value> answer;
        ask([&answer](Value value) { answer.emplace(std::move(value)); });
        pollUntil([&answer] { return answer.has_value(); });
        return std::move(*answer);
    }
    void pollUntil(const std::function<bool()>& isDone);

    ClusterClient& client() { return m_client; }
    const Bootstrap& bootstrap() const { return m_bootstrap; }

private:
    ClientSettings m_settings;
    Wakeup m_wakeup;
    ClusterClient m_client;
    Bootstrap m_bootstrap {m_settings};
};
}
