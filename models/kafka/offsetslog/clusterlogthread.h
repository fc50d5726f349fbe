#pragma once

#include "clusterlogfollower.h"

#include <mutex>
#include <thread>

namespace groupscope {
/// Runs a ClusterLogFollower beside the poller. Destroying it waits for the thread.
class ClusterLogThread
{
public:
    /// `wakeup` is notified when the status changes.
    ClusterLogThread(ClientSettings settings, std::function<void(Update)> publish, Wakeup& wakeup);

    /// Ends the last task, and begins this one if there is one.
    void start(std::optional<ClusterLogFollower::Task> task);
    void leaveOut(const QSet<QString>& groups);
    PastStatus status() const;
    /// The last task failed a while ago, for a reason that may have passed.
    bool wantsRetry() const;

private:
    void run(const std::stop_token& stop);

    ClientSettings m_settings;
    std::function<void(Update)> m_publish;
    Wakeup& m_wakeup;
    mutable std::mutex m_mutex;
    std::optional<ClusterLogFollower::Task> m_task;
    int m_taskNumber = 0;
    QSet<QString> m_leftOut;
    PastStatus m_status;
    SteadyTime m_retryAt = SteadyTime::max();
    std::jthread m_thread {std::bind_front(&ClusterLogThread::run, this)};
};
}
