#include "models/base/typedtimes.h"
#include "models/changes/journal.h"
#include "models/changes/resetrequest.h"

using namespace groupscope;

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    const QByteArray bytes(data, qsizetype(size));
    for (const OffsetsFile::Row& row : OffsetsFile::parse(bytes).value_or(QList<OffsetsFile::Row>())) {
        if (row.offset < 0 || row.partition.partition < 0 || row.partition.topic.isEmpty())
            qFatal("a row without meaning was accepted");
    }
    if (const auto entry = Journal::decode(bytes))
        Journal::encode(*entry);
    const QString text = QString::fromUtf8(bytes);
    std::ignore = TypedTimes::time(text, QTimeZone::utc());
    std::ignore = TypedTimes::duration(text);
    std::ignore = ResetRequest::parseScope(text.split(u' '));
    return 0;
}
