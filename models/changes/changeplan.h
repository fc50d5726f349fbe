#pragma once

#include "models/cluster/clustereditor.h"

#include <QCoreApplication>

namespace groupscope {
/// What becomes of one partition's commit. Empty is "no commit".
struct ChangeRow
{
    TopicPartition partition;
    std::optional<StoredCommit> from;
    std::optional<StoredCommit> to;
    QString topicId = {};
    LogSpan log = {.fault = Fault::Forgotten};
    QString remark = {};

    /// Offsets that the group will read again if positive, or skip if negative. Unknown without both commits.
    Count rewind() const;
    /// Metadata and a leader epoch belong to their offset: by its metadata, a client may skip the records after it.
    void moveTo(qint64 offset);
};

/// One change to one group, as it is previewed, applied and remembered.
struct ChangePlan
{
    Q_DECLARE_TR_FUNCTIONS(ChangePlan)

public:
    enum Kind : quint8 { Reset, DeleteOffsets, DeleteGroup, Undo };

    struct Totals
    {
        qint64 reread = 0;
        qint64 skipped = 0;
        int changed = 0;
        int uncounted = 0; ///< Changed partitions that lack a commit before or after.
    };

    static Totals totalsOf(const QList<ChangePlan>& plans);
    static QSet<QString> topicsOf(const QList<ChangePlan>& plans);
    /// Why it cannot be applied while the group is as `now` has it; empty if it can.
    QString obstacle(const GroupSnapshot& now) const;
    bool isOfShareGroup() const { return before.kind == GroupSnapshot::Share; }
    bool deletesGroup() const { return kind == DeleteGroup || undoesCreation; }
    bool needsEmptyGroup() const { return kind != DeleteOffsets || isOfShareGroup(); }
    bool waitsForMembers() const { return needsEmptyGroup() && before.members > 0; }
    /// Even the start offset that a share group has makes it forget which later records were done.
    bool writes(const ChangeRow& row) const
    {
        return row.from != row.to || (row.to && kind == Reset && isOfShareGroup());
    }

    Kind kind = Reset;
    QString clusterId;
    QString group;
    QString description; ///< A few words, such as "Reset to earliest".
    GroupSnapshot before;
    QList<ChangeRow> rows; ///< By partition.
    QStringList warnings;
    QString undoneEntry; ///< The id in the journal of what an undo takes back.
    bool createsGroup = false;
    bool undoesCreation = false;
};

using ChangePlans = std::expected<QList<ChangePlan>, QString>;
}
