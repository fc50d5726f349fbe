#pragma once

#include "timeline.h"

namespace groupscope {
/// About how much memory the readings take. What they share is counted once.
qint64 bytesOf(GroupHistory past);
qint64 bytesOf(TopicHistory past);
}
