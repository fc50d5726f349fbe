#pragma once

#include "journal.h"

namespace groupscope {
/// What came of applying some changes.
struct ChangeReport
{
    QList<JournalEntry> entries; ///< One for each group that was begun.
    QStringList problems; ///< Each a sentence; empty if every partition reads back as planned.
    qsizetype written = 0;
};

/// Applies plans: checks them again, saves the way back, writes, and reads back.
class ChangeApplier
{
    Q_DECLARE_TR_FUNCTIONS(ChangeApplier)

public:
    /// Nothing is written to any cluster but `writableCluster`.
    ChangeApplier(ClusterEditor& editor, const Journal& journal, QString writableCluster);

    /// Writes nothing unless every plan still holds, and stops at the first group that fails.
    ChangeReport apply(const QList<ChangePlan>& plans);

private:
    QStringList obstacles(const QList<ChangePlan>& plans);
    void applyOne(const ChangePlan& plan, ChangeReport& report);
    ClusterEditor::Refusals write(const ChangePlan& plan, QString& groupProblem);

    ClusterEditor& m_editor;
    const Journal& m_journal;
    QString m_writableCluster;
};
}
