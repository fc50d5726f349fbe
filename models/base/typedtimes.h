#pragma once

#include "clock.h"

#include <QCoreApplication>
#include <QTimeZone>

#include <expected>

namespace groupscope {
/// Times and durations as people type them. An error gives an example.
class TypedTimes
{
    Q_DECLARE_TR_FUNCTIONS(TypedTimes)

public:
    /// Year first, with or without a time and a zone; or seconds or milliseconds since 1970.
    static std::expected<Time, QString> time(const QString& text, const QTimeZone& usualZone);
    /// The same in local time. A time of day alone is the last one up to `now`.
    static std::expected<Time, QString> recentTime(const QString& text, Time now);
    /// ISO 8601, as PT90M, or as in "1h 30m" and "2 days".
    static std::expected<Duration, QString> duration(const QString& text);
};
}
