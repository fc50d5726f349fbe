#include "offsetslogthread.h"

#include "offsetslogfollower.h"

namespace groupscope {
OffsetsLogThread::OffsetsLogThread(const ClientSettings& settings, const QString& clusterId, Time estimatesUntil,
                                   Duration delay, const std::function<void(Update)>& publish)
    : m_thread([=, this](const std::stop_token& stop) {
        const auto wanted = [this] {
            const std::scoped_lock lock(m_mutex);
            return m_groups;
        };
        auto consumer = OffsetsConsumer::open(settings, OffsetsConsumer::ReadCommitted, delay);
        auto client = consumer ? settings.open() : std::unexpected(consumer.error());
        if (!client) {
            Update update {.clusterId = clusterId};
            for (const QString& group : wanted())
                update.logs.append({.group = group, .state = LogStatus::Unavailable, .problem = client.error()});
            return publish(update);
        }
        OffsetsLogFollower reader(settings, std::move(*consumer), std::move(*client), clusterId, estimatesUntil, delay,
                                  publish);
        while (!stop.stop_requested()) {
            reader.want(wanted());
            reader.step();
        }
    })
{
}

void OffsetsLogThread::want(const QSet<QString>& groups)
{
    const std::scoped_lock lock(m_mutex);
    m_groups = groups;
}
}
