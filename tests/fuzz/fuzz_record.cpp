#include "models/export/recordtext.h"

using namespace groupscope;

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    for (const RecordText::Form form : {RecordText::Text, RecordText::Json, RecordText::Hex}) {
        const QString text = RecordText::of(Record::Bytes::of({data, qsizetype(size)}), form).text;
        if (text.size() > 100 * qsizetype(size) + 100
            || std::ranges::any_of(text, [](QChar c) { return c < u' ' && c != u'\n'; }))
            qFatal("a record is shown at undue length, or with control characters");
    }
    return 0;
}
