#pragma once

#include "handles.h"
#include "models/base/wakeup.h"
#include "models/cluster/readings.h"

#include <QHash>

#include <future>
#include <thread>

namespace groupscope {
/// What only librdkafka's blocking calls can tell.
namespace BlockingCalls {

/// A cluster's brokers, and the leaders and replicas of all its topics.
struct Metadata
{
    bool hasClusterId = false;
    QList<Broker> brokers;
    QHash<QString, QList<PartitionLayout>> topics;
};

/// A group as the oldest listing call sees it. That call alone names share, streams and Connect
/// groups, but takes every group that is not classic for Dead.
struct AnyGroup
{
    QString id;
    int coordinator = NoBroker;
    GroupState state = GroupState::Unknown;
    QList<Member> members;
};

/// NoBroker if it is not known.
int controllerId(rd_kafka_t* client, Duration timeout);
std::optional<Metadata> readMetadata(rd_kafka_t* client, Duration timeout);
std::optional<QList<AnyGroup>> listAnyGroups(rd_kafka_t* client, Duration timeout);

}

/// Runs one blocking call at a time beside the polling thread. Destroying it waits for the call.
template<typename Value>
class BackgroundCall
{
public:
    bool isRunning() const { return m_result.valid(); }

    void start(Value (*call)(rd_kafka_t*, Duration), rd_kafka_t* client, Duration timeout, Wakeup& wakeup)
    {
        std::promise<Value> promise;
        m_result = promise.get_future();
        m_thread = std::jthread([=, &wakeup, promise = std::move(promise)]() mutable {
            promise.set_value(call(client, timeout));
            wakeup.notify();
        });
    }

    bool isReady() const { return isRunning() && m_result.wait_for(0s) == std::future_status::ready; }
    Value take() { return m_result.get(); }

private:
    std::future<Value> m_result;
    std::jthread m_thread;
};
}
