#include "clock.h"

#include <atomic>
#include <ctime>

namespace groupscope {
namespace {
std::atomic<Duration>& wallOffset()
{
    static std::atomic<Duration> offset = systemTime().time_since_epoch() - uptime();
    return offset;
}
}

Time wallClock()
{
    const Duration offset = wallOffset();
    return Time(uptime() + offset);
}

void moveWallClock(Duration by)
{
    wallOffset() = wallOffset().load() + by;
}

Time systemTime()
{
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

Duration uptime()
{
    timespec time {};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::floor<Duration>(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec));
}
}
