#include "source.h"

void Source::readRecords(const RecordQuery& query)
{
    const RecordAnswer answer {
        .query = query, .fault = Fault::Missing, .problem = tr("A recording holds no messages, only offsets.")};
    QMetaObject::invokeMethod(this, [this, answer] { emit recordsRead(answer); }, Qt::QueuedConnection);
}

EditorOpener Source::editor() const
{
    return []() -> ClusterEditor::Result<std::unique_ptr<ClusterEditor>> {
        return std::unexpected(tr("A recording cannot be changed."));
    };
}
