#pragma once

#include "groupdetail.h"
#include "models/alerts/alerttracker.h"
#include "models/export/incidentreport.h"

namespace groupscope {
/// What is known of the open group in `range`. `alerts` are the group's own.
IncidentReport gatherIncident(const GroupDetail& group, const QString& cluster, TimeSpan range,
                              const QList<Alert>& alerts);
}
