#pragma once

#include "database.h"
#include "models/history/ageclock.h"

class QSettings;

namespace groupscope {
/// How much history is kept on disk for each cluster.
struct HistoryLimits
{
    static HistoryLimits load(const QSettings& settings);
    void save(QSettings& settings) const;

    int days = 7; ///< 0 keeps nothing on disk.
    qint64 bytes = qint64(1) << 30;
    bool operator==(const HistoryLimits&) const = default;
};

/// Summarises a history file, deletes what is too old, and then the oldest detail until it is within its size.
/// Events are small, and stay for 90 days.
std::expected<void, QString> applyRetention(
    Database& database, const AgeClock& ages, const HistoryLimits& limits,
    const std::function<bool()>& goesOn = [] { return true; });
std::expected<void, QString> emptyHistory(Database& database);
}
