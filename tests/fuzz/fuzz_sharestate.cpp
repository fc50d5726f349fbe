#include "models/kafka/protocol/sharestaterecord.h"

using namespace groupscope;

/// The input is keys and values, each after a length byte.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    ShareStateRecord state;
    for (ByteReader in(QByteArrayView(data, qsizetype(size))); in.isSound() && in.remaining() > 0;) {
        const QByteArrayView key = in.take(in.number<quint8>());
        if (const auto record = ShareStateRecord::decode(key, in.take(in.number<quint8>())))
            state.add(*record);
        qint64 next = state.startOffset;
        for (const DeliveredRange& range : std::as_const(state.ranges)) {
            if (range.first < std::exchange(next, range.last + 1) || range.last < range.first)
                qFatal("ranges overlap, or lie before the start offset");
        }
    }
    return 0;
}
