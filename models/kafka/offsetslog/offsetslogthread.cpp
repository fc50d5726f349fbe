#include "offsetslogthread.h"

#include "offsetslogfollower.h"

namespace groupscope {
OffsetsLogThread::OffsetsLogThread(const ClientSettings& settings, const QString& clusterId, Time watchedSince,
                                   const std::function<void(Update)>& publish)
    : m_thread([=, this](const std::stop_token& stop) {
        const auto wanted = [this] {
            const std::scoped_lock lock(m_mutex);
            return std::pair(m_groups, m_brokers);
        };
        auto client = OffsetsConsumer::open(settings, OffsetsConsumer::ReadCommitted);
        if (!client) {
            Update update {.clusterId = clusterId};
            for (const QString& group : wanted().first)
                update.logs.append({.group = group, .state = LogStatus::Unavailable, .problem = client.error()});
            return publish(update);
        }
        OffsetsLogFollower reader(settings, std::move(*client), clusterId, watchedSince, publish);
        while (!stop.stop_requested()) {
            const auto [groups, brokers] = wanted();
            reader.want(groups, brokers);
            reader.step();
        }
    })
{
}

void OffsetsLogThread::want(const QSet<QString>& groups, const QList<Broker>& brokers)
{
    const std::scoped_lock lock(m_mutex);
    m_groups = groups;
    m_brokers = brokers;
}
}
