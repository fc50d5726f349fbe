#include "records.h"

namespace groupscope {
Record Record::kept() const
{
    const auto own = [](const QByteArray& bytes) {
        return bytes.isNull() ? QByteArray() : QByteArray(bytes.constData(), bytes.size());
    };
    Record copy {partition, offset, stamp, own(key), own(value)};
    for (const Header& header : headers)
        copy.headers.append({own(header.key), own(header.value)});
    return copy;
}

qint64 Record::size() const
{
    qint64 bytes = key.size() + value.size();
    for (const Header& header : headers)
        bytes += header.key.size() + header.value.size();
    return bytes;
}
}
