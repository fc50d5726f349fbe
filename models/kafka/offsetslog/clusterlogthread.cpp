#include "clusterlogthread.h"

namespace groupscope {
ClusterLogThread::ClusterLogThread(ClientSettings settings, std::function<void(Update)> publish, Wakeup& wakeup)
    : m_settings(std::move(settings))
    , m_publish(std::move(publish))
    , m_wakeup(wakeup)
{
}

void ClusterLogThread::start(std::optional<ClusterLogFollower::Task> task)
{
    const std::scoped_lock lock(m_mutex);
    m_status = {.state = task ? PastStatus::Reading : PastStatus::NotAsked};
    m_task = std::move(task);
    m_retryAt = SteadyTime::max();
    ++m_taskNumber;
}

void ClusterLogThread::leaveOut(const QSet<QString>& groups)
{
    const std::scoped_lock lock(m_mutex);
    m_leftOut = groups;
}

PastStatus ClusterLogThread::status() const
{
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

bool ClusterLogThread::wantsRetry() const
{
    const std::scoped_lock lock(m_mutex);
    return SteadyClock::now() >= m_retryAt;
}

void ClusterLogThread::run(const std::stop_token& stop)
{
    std::unique_ptr<ClusterLogFollower> follower;
    int number = 0;
    const auto report = [&](const PastStatus& status, bool isWorthRetrying) {
        const std::scoped_lock lock(m_mutex);
        if (number != m_taskNumber || std::exchange(m_status, status) == status)
            return;
        m_retryAt = isWorthRetrying ? SteadyClock::now() + 5min : SteadyTime::max();
        m_wakeup.notify();
    };
    while (!stop.stop_requested()) {
        std::unique_lock lock(m_mutex);
        const bool isNew = std::exchange(number, m_taskNumber) != m_taskNumber;
        const std::optional<ClusterLogFollower::Task> task = std::exchange(m_task, std::nullopt);
        const QSet<QString> leftOut = m_leftOut;
        lock.unlock();
        if (isNew)
            follower.reset();
        if (task) {
            auto consumer = OffsetsConsumer::open(m_settings, OffsetsConsumer::ReadCommitted);
            if (auto client = consumer ? m_settings.open() : std::unexpected(consumer.error()))
                follower = std::make_unique<ClusterLogFollower>(m_settings, std::move(*consumer), std::move(*client),
                                                                *task, m_publish);
            else
                report({.state = PastStatus::Failed, .problem = client.error()}, true);
        }
        if (!follower) {
            std::this_thread::sleep_for(number == 0 ? 1ms : 100ms);
            continue;
        }
        follower->leaveOut(leftOut);
        follower->step();
        report(follower->status(), follower->isWorthRetrying());
        if (follower->status().state == PastStatus::Failed)
            follower.reset();
    }
}
}
