#pragma once

#include "models/cluster/activity.h"
#include "models/kafka/client/clientsettings.h"

#include <QPromise>
#include <QSet>

namespace groupscope {
/// Reads the offsets log once, for when each of `groups` last committed or changed its members. It blocks, reports
/// its progress in percent, and ends early if the promise is cancelled.
ActivityReport scanActivity(const ClientSettings& settings, const QSet<QString>& groups,
                            QPromise<ActivityReport>& promise);
}
