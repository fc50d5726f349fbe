#pragma once

#include "models/changes/journal.h"
#include "models/workspace/workspace.h"
#include "tablemodel.h"

namespace groupscope {
/// One partition in the preview of a change.
struct PlannedRow : ChangeRow
{
    QString group;
    qsizetype plan = 0;
    qsizetype index = 0;
};

/// The preview of a change: each partition's commit before and after.
class ChangeModel : public RowModel<PlannedRow>
{
    Q_OBJECT

public:
    explicit ChangeModel(bool namesGroups);
    /// The bars keep their scale unless `rescales`.
    void show(const QList<ChangePlan>& plans, bool rescales);

private:
    static Cell effectOf(const ChangeRow& row);

    qint64 m_window = 1;
};

/// The changes made from this machine.
class JournalModel : public RowModel<JournalEntry>
{
    Q_OBJECT

public:
    JournalModel();
    void show(const Journal& journal, const QString& clusterId);

private:
    QSet<QString> m_undone;
    QString m_clusterId;
};
}
