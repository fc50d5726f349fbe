#pragma once

#include "clock.h"

#include <condition_variable>
#include <mutex>

namespace groupscope {
using SteadyClock = std::chrono::steady_clock;
using SteadyTime = SteadyClock::time_point;

/// Lets any thread rouse the polling thread.
class Wakeup
{
public:
    void notify()
    {
        const std::scoped_lock lock(m_mutex);
        m_isNotified = true;
        m_condition.notify_one();
    }

    void wait(Duration longest)
    {
        std::unique_lock lock(m_mutex);
        m_condition.wait_for(lock, longest, [this] { return m_isNotified; });
        m_isNotified = false;
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_condition;
    bool m_isNotified = false;
};
}
