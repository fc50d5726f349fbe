#pragma once

#include <QByteArray>

namespace groupscope {
/// Seven bits a byte, the lowest first, as ByteReader::unsignedVarint() reads them.
inline void appendVarint(QByteArray& bytes, quint64 value)
{
    for (; value >= 0x80; value >>= 7)
        bytes.append(char(value | 0x80));
    bytes.append(char(value));
}

/// How far it is from `before` to `after`, as a number that is small if they are near. It never overflows.
inline quint64 zigzag(qint64 before, qint64 after)
{
    const quint64 difference = quint64(after) - quint64(before);
    return (difference << 1) ^ (0 - (difference >> 63));
}

inline qint64 unzigzag(qint64 before, quint64 step)
{
    return qint64(quint64(before) + ((step >> 1) ^ (0 - (step & 1))));
}

inline void appendSized(QByteArray& bytes, QByteArrayView more)
{
    appendVarint(bytes, more.size());
    bytes.append(more);
}
}
