#pragma once

#include "models/base/clock.h"

#include <QHash>

namespace groupscope {
/// The last thing that a group did, by the offsets log.
struct Activity
{
    Time at;
    bool isCommit = true; ///< Or a change of members.
};

/// When each group last did anything, by one pass over the offsets log.
struct ActivityReport
{
    QHash<QString, Activity> groups = {}; ///< One of which the log has no record is left out.
    Time readUntil = {};
    QString problem = {}; ///< Why the log could not be read.
};
}
