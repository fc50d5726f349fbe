#pragma once

#include "literals.h"
#include "models/system/uptime.h"

#include <QDateTime>

#include <chrono>

namespace groupscope {
using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;

/// A range of time, with both its ends.
struct TimeSpan
{
    Time from;
    Time to;
    bool contains(Time time) const { return time >= from && time <= to; }
    /// Spans that only touch do.
    bool overlaps(TimeSpan other) const { return from <= other.to && other.from <= to; }
    bool operator==(const TimeSpan&) const = default;
};

constexpr TimeSpan AllTime {Time::min(), Time::max()};
constexpr TimeSpan NoTime {Time::max(), Time::min()};

/// The time of day, for stamps. It runs evenly, through a suspend too, and ignores a brief change of the system's
/// clock. It follows a lasting one, either way, in a step that ClockWatch announces.
Time wallClock();
/// Only ClockWatch calls this.
void moveWallClock(Duration by);
/// What the system's clock says at this instant.
Time systemTime();

/// This run's stamps, which lie from `since` to `at`, must move `by` this much to agree with the clock again.
struct ClockStep
{
    Time since;
    Time at;
    Duration by {};

    /// For a time that was known before the step. One from before the run stays before it.
    Time moved(Time time) const { return time >= since ? time + by : std::min(time, since + by); }
    /// For a recent stamp of this run, which another thread may have taken on either side of the step.
    Time corrected(Time stamp, Time now) const { return (by > 0ms ? stamp <= at : stamp > now) ? stamp + by : stamp; }
};

/// The clock has been set forward during this run, and nothing says whether it was right before or is right now.
/// So what happened `before` the run may be more recent than it seems, `by` this much.
struct ClockDoubt
{
    Time before;
    Duration by {};

    bool covers(Time time) const { return by > 0ms && time < before; }
    /// The latest that a time from the cluster can be by our clock.
    Time latest(Time time) const { return covers(time) ? time + by : time; }
    ClockDoubt after(const ClockStep& step) const { return {step.since + step.by, by + step.by}; }
    bool operator==(const ClockDoubt&) const = default;
};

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

inline Time fromIsoText(const QString& text)
{
    return fromDateTime(QDateTime::fromString(text, Qt::ISODateWithMs));
}
}
