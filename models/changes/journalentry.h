#pragma once

#include "changeplan.h"

namespace groupscope {
/// One change to one group's commits, with the commits from before it.
struct JournalEntry
{
    enum Outcome : quint8 {
        Started, ///< The program ended, or the cluster fell silent, before the result was known.
        Done,
        Partial,
        Refused,
    };

    /// Later for a later entry, even if the clock was set back between them.
    Time order() const;

    QString id;
    Time at;
    Outcome outcome = Started;
    ChangePlan plan; ///< Without its snapshot, its logs and its warnings.
};
}
