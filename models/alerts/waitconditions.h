#pragma once

#include "models/analysis/verdicts/groupsummary.h"

#include <QCoreApplication>

namespace groupscope {
/// What `groupscope wait` waits for. With none set, that nothing deliverable is left.
struct WaitConditions
{
    Q_DECLARE_TR_FUNCTIONS(WaitConditions)

public:
    /// What does not hold, or is not known to; empty if all do. The group must have its rows.
    QString unmetBy(const GroupSummary& group, Time now) const;

    Count maxLag = {};
    std::optional<Duration> maxTimeLag = {};
    std::optional<GroupState> state = {};

private:
    QString unmetByLag(const GroupLag& group) const;
};
}
