#pragma once

#include <QDateTime>

#include <chrono>

using namespace std::chrono_literals;

using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;

/// The time of day, except that it never runs backwards: readings are ordered by it.
Time wallClock();

inline double toSeconds(Duration duration)
{
    return std::chrono::duration<double>(duration).count();
}

inline double toSeconds(Time time)
{
    return toSeconds(time.time_since_epoch());
}

inline Duration fromSeconds(double seconds)
{
    return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

inline QDateTime toDateTime(Time time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

inline Time fromDateTime(const QDateTime& time)
{
    return Time(Duration(time.toMSecsSinceEpoch()));
}

/// ISO 8601 in UTC, with milliseconds.
inline QString isoText(Time time)
{
    return toDateTime(time).toUTC().toString(Qt::ISODateWithMs);
}
