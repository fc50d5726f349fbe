#pragma once

#include "models/alerts/alert.h"
#include "models/changes/journal.h"
#include "models/export/timelinereport.h"

namespace groupscope {
/// `alerts` are the cluster's own.
TimelineReport::Context reportContext(const QString& title, const QString& clusterId, const QList<Alert>& alerts,
                                      const Journal& journal);
}
