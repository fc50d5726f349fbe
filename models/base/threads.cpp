#include "threads.h"

#include <QThreadPool>

namespace groupscope {
void runInBackground(const std::function<void()>& job)
{
    constexpr int MostWaitingJobs = 64;
    QThreadPool::globalInstance()->setMaxThreadCount(MostWaitingJobs);
    QThreadPool::globalInstance()->start(job);
}

LateRelease::~LateRelease()
{
    runInBackground([kept = std::make_shared<decltype(m_kept)>(std::move(m_kept))] { kept->clear(); });
}

void WorkQueue::add(std::function<void()> job)
{
    const std::scoped_lock lock(m_mutex);
    m_jobs.push_back(std::move(job));
    m_added.notify_one();
}

void WorkQueue::run(const std::stop_token& stop)
{
    for (std::unique_lock lock(m_mutex); m_added.wait(lock, stop, [this] { return !m_jobs.empty(); }); lock.lock()) {
        const std::function<void()> job = std::move(m_jobs.front());
        m_jobs.pop_front();
        lock.unlock();
        job();
    }
}
}
