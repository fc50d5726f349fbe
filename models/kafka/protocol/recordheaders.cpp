#include "recordheaders.h"

#include "models/base/bytereader.h"
#include "models/base/varint.h"

namespace groupscope {
void decodeRecordHeaders(QByteArrayView raw, QList<Record::Header>& headers)
{
    ByteReader reader(raw);
    const auto number = [&reader] { return unzigzag(0, reader.unsignedVarint()); };
    const auto bytes = [&] {
        const qint64 size = number();
        const QByteArrayView taken = size == -1 ? QByteArrayView() : reader.take(size);
        return QByteArray::fromRawData(taken.data(), taken.size());
    };
    headers.clear();
    for (qint64 left = number(); left > 0 && reader.isSound(); --left) {
        Record::Header header {bytes(), bytes()};
        if (reader.isSound())
            headers.append(std::move(header));
    }
}
}
