#pragma once

#include "models/cluster/sharestate.h"
#include "models/kafka/client/clientsettings.h"

#include <QPromise>

namespace groupscope {
/// Reads the parts of __share_group_state that are about the group's partitions. It blocks.
ShareStateReport scanShareState(const ClientSettings& settings, const GroupReading& group,
                                QPromise<ShareStateReport>& promise);
}
