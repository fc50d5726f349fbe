#include "source.h"

void Source::readRecords(const RecordQuery& query)
{
    const RecordAnswer answer {
        .query = query, .fault = Fault::Missing, .problem = tr("A recording holds no messages, only offsets.")};
    QMetaObject::invokeMethod(this, [this, answer] { emit recordsRead(answer); }, Qt::QueuedConnection);
}
