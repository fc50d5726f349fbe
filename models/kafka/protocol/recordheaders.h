#pragma once

#include "models/cluster/records.h"

namespace groupscope {
/// Replaces `headers` with those that end a record in a batch, as far as they are well-formed. They point into `raw`.
void decodeRecordHeaders(QByteArrayView raw, QList<Record::Header>& headers);
}
