#pragma once

#include "messagereader.h"

namespace groupscope {
/// Counts the keys of a partition's newest records: 10,000 offsets, or fewer if those are large.
MessageReader::Result<KeySample> sampleKeys(MessageReader& reader, const TopicPartition& partition);
}
