#pragma once

#include "messagereader.h"

namespace groupscope {
/// Counts the keys of each partition's newest records: 10,000 offsets, or fewer if the keys take too much room.
MessageReader::Result<QMap<TopicPartition, KeySample>> sampleKeys(MessageReader& reader,
                                                                  const QList<TopicPartition>& partitions);
}
