#pragma once

#include <QThreadPool>

/// For jobs that wait rather than work, so that none queues behind another for want of a core.
inline void runInBackground(const std::function<void()>& job)
{
    constexpr int MostWaitingJobs = 64;
    QThreadPool::globalInstance()->setMaxThreadCount(MostWaitingJobs);
    QThreadPool::globalInstance()->start(job);
}
