#include "partitioner.h"

#include <QtEndian>

namespace groupscope {
/// MurmurHash2 with Kafka's seed, less its sign bit.
int partitionOfKey(QByteArrayView key, int partitions)
{
    constexpr quint32 Mixer = 0x5bd1e995;
    quint32 hash = 0x9747b28c ^ quint32(key.size());
    for (; key.size() >= 4; key = key.sliced(4)) {
        const quint32 word = qFromLittleEndian<quint32>(key.data()) * Mixer;
        hash = (hash * Mixer) ^ ((word ^ (word >> 24)) * Mixer);
    }
    for (qsizetype i = 0; i < key.size(); ++i)
        hash ^= quint32(quint8(key[i])) << (8 * i);
    if (!key.isEmpty())
        hash *= Mixer;
    hash = (hash ^ (hash >> 13)) * Mixer;
    return int((hash ^ (hash >> 15)) & 0x7fffffff) % partitions;
}
}
