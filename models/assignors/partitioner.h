#pragma once

#include <QByteArrayView>

namespace groupscope {
/// Where Java's producer puts a record with this key.
int partitionOfKey(QByteArrayView key, int partitions);
}
