#pragma once

#include "models/cluster/source.h"

class QWidget;

namespace groupscope {
/// Samples a partition's newest records, and lists their commonest keys with their shares.
void showTopKeys(const Source& source, const TopicPartition& partition, QWidget* parent);
}
