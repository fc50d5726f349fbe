#include "blockformat.h"

#include "models/base/bytereader.h"
#include "models/base/varint.h"

#include <zstd.h>

namespace groupscope::Block {
namespace {
/// A sealed block has each series in one piece, which needs no room to grow.
void addPiece(QByteArray& bytes, QByteArrayView piece)
{
    if (bytes.isEmpty())
        bytes = piece.toByteArray();
    else
        bytes.append(piece);
}
}

QByteArray compress(const QByteArray& bytes)
{
    // One that was kept would hold on to a megabyte.
    const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    // Differences of offsets repeat only by chance, and a short match costs more than it saves.
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, 7);
    QByteArray packed(qsizetype(ZSTD_compressBound(size_t(bytes.size()))), Qt::Uninitialized);
    const size_t size
        = ZSTD_compress2(context.get(), packed.data(), size_t(packed.size()), bytes.constData(), size_t(bytes.size()));
    if (ZSTD_isError(size) != 0)
        qBadAlloc();
    return packed.first(qsizetype(size));
}

std::optional<QByteArray> decompress(const QByteArray& bytes)
{
    thread_local const std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    const unsigned long long size = ZSTD_getFrameContentSize(bytes.constData(), size_t(bytes.size()));
    if (size > LargestPart)
        return {};
    QByteArray plain(qsizetype(size), Qt::Uninitialized);
    const bool isWhole
        = ZSTD_decompressDCtx(context.get(), plain.data(), size, bytes.constData(), size_t(bytes.size())) == size;
    return isWhole ? std::optional(plain) : std::nullopt;
}

Part compress(const Part& plain)
{
    return {compress(plain.entries), compress(plain.numbers)};
}

std::optional<Part> decompress(const Part& part)
{
    const std::optional<QByteArray> entries = decompress(part.entries);
    const std::optional<QByteArray> numbers = decompress(part.numbers);
    return entries && numbers ? std::optional(Part {*entries, *numbers}) : std::nullopt;
}

void appendSeries(Part& plain, SeriesKind kind, const QString& name, const Part& series)
{
    plain.entries.append(char(kind));
    appendSized(plain.entries, name.toUtf8());
    appendSized(plain.entries, series.entries);
    appendVarint(plain.entries, series.numbers.size());
    plain.numbers.append(series.numbers);
}

bool unpack(const Part& part, AllSeries& all, const IsWanted& isWanted)
{
    const std::optional<Part> plain = decompress(part);
    if (!plain)
        return false;
    ByteReader in(plain->entries);
    ByteReader values(plain->numbers);
    while (in.remaining() > 0 && in.isSound()) {
        const auto kind = in.number<quint8>();
        const QString name = QString::fromUtf8(in.sized());
        in.require(kind <= LastKind);
        const QByteArrayView moreEntries = in.sized();
        const QByteArrayView moreNumbers = values.take(in.varint());
        if (!in.isSound() || (isWanted && !isWanted(SeriesKind(kind), name)))
            continue;
        Part& series = all.at(kind)[name];
        addPiece(series.entries, moreEntries);
        addPiece(series.numbers, moreNumbers);
    }
    return in.isSound() && values.isSound() && values.remaining() == 0;
}
}
