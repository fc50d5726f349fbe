#pragma once

#include "models/cluster/historyslice.h"
#include "models/kafka/client/clientsettings.h"

#include <QSet>

#include <mutex>
#include <thread>

namespace groupscope {
/// Runs a OffsetsLogFollower beside the poller. Destroying it waits for the thread.
class OffsetsLogThread
{
public:
    OffsetsLogThread(const ClientSettings& settings, const QString& clusterId, Time watchedSince,
                     const std::function<void(Update)>& publish);
    void want(const QSet<QString>& groups, const QList<Broker>& brokers);

private:
    std::mutex m_mutex;
    QSet<QString> m_groups;
    QList<Broker> m_brokers;
    std::jthread m_thread;
};
}
