#include "clock.h"

#include <mutex>

Time wallClock()
{
    static std::mutex mutex;
    static Duration offset = Duration::min();

    const std::scoped_lock lock(mutex);
    const auto system = std::chrono::floor<Duration>(std::chrono::system_clock::now().time_since_epoch());
    const auto steady = std::chrono::floor<Duration>(std::chrono::steady_clock::now().time_since_epoch());
    // The offset grows after a suspend, and stays when the system clock is set back.
    offset = std::max(offset, system - steady);
    return Time(steady + offset);
}
