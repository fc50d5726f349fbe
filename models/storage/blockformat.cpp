#include "blockformat.h"

#include <zstd.h>

namespace groupscope::Block {
QByteArray compress(const QByteArray& bytes)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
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
}
