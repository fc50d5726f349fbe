#pragma once

#include "database.h"

#include <atomic>

namespace groupscope {
/// Gets the share of some long work that is done, and returns whether to go on.
using Progress = std::function<bool(double)>;

/// Tells `report` of each new percentage, and goes on until `isStopped`.
Progress inPercent(std::function<void(int)> report, const std::atomic<bool>& isStopped);

/// Brings files of older formats to the present one.
class Migration
{
    Q_DECLARE_TR_FUNCTIONS(Migration)

public:
    using Outcome = std::expected<void, QString>;

    /// Reports progress unless `outcome` has failed, and makes it fail if the work is cancelled.
    static bool goesOn(Outcome& outcome, const Progress& progress, double done);

    static bool isNeeded(const QString& path);
    /// Writes a copy to `target`, which must not exist, and checks it against the file. That is never changed.
    static Outcome convert(const QString& path, const QString& target, const Progress& progress);
    /// Replaces a history file by its checked copy. It fails as locked while another program has the file open.
    static Outcome upgrade(const QString& path, const Progress& progress, Database::Cause& cause);

private:
    static Outcome convert(Database& source, const QString& path, const QString& target, const Progress& progress);
    static Outcome fromFormatTwo(Database& source, Database& target, const Progress& progress);
};
}
