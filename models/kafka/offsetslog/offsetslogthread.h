#pragma once

#include "models/cluster/historyslice.h"
#include "models/kafka/client/clientsettings.h"

#include <QSet>

#include <mutex>
#include <thread>

namespace groupscope {
/// Runs an OffsetsLogFollower beside the poller. Destroying it waits for the thread.
class OffsetsLogThread
{
public:
    OffsetsLogThread(const ClientSettings& settings, const QString& clusterId, Time estimatesUntil, Duration delay,
                     const std::function<void(Update)>& publish);
    void want(const QSet<QString>& groups);

private:
    std::mutex m_mutex;
    QSet<QString> m_groups;
    std::jthread m_thread;
};
}
