#include "changeplan.h"

#include "models/wording/figures.h"

namespace groupscope {
Count ChangeRow::rewind() const
{
    if (!from || !to)
        return {};
    const auto within
        = [this](qint64 offset) { return log.isKnown() ? std::clamp(offset, log.start, log.end) : offset; };
    return within(from->offset) - within(to->offset);
}

void ChangeRow::moveTo(qint64 offset)
{
    to = from && from->offset == offset ? *from : StoredCommit {offset};
}

ChangePlan::Totals ChangePlan::totalsOf(const QList<ChangePlan>& plans)
{
    Totals totals;
    for (const ChangePlan& plan : plans) {
        for (const ChangeRow& row : plan.rows) {
            const qint64 rewind = row.rewind().value_or(0);
            (rewind > 0 ? totals.reread : totals.skipped) += std::abs(rewind);
            totals.changed += plan.writes(row);
            totals.uncounted += row.from != row.to && !row.rewind();
        }
    }
    return totals;
}

QSet<QString> ChangePlan::topicsOf(const QList<ChangePlan>& plans)
{
    QSet<QString> topics;
    for (const ChangePlan& plan : plans) {
        for (const ChangeRow& row : plan.rows)
            topics.insert(row.partition.topic);
    }
    return topics;
}

QString ChangePlan::obstacle(const GroupSnapshot& now) const
{
    if (now.exists && createsGroup && kind == Reset)
        return tr("%1 has come into being since the preview.").arg(group);
    if (!now.exists && kind != Undo && !createsGroup)
        return tr("There is no group '%1' on this cluster.").arg(group);
    if (now.exists && (now.kind == GroupSnapshot::Share) != isOfShareGroup())
        return tr("%1 has become a group of another type.").arg(group);
    if (needsEmptyGroup() && now.members > 0)
        return tr("%1 has active members (%2). Stop its consumers first.")
            .arg(group, Figures::whole(now.members.value_or(0)));
    const auto hasMoved = [&now](const ChangeRow& row) {
        return row.from
            != (now.commits.contains(row.partition) ? std::optional(now.commits[row.partition]) : std::nullopt);
    };
    // A running group goes on committing on the topics that it keeps.
    if (kind == DeleteOffsets ? std::ranges::any_of(rows, hasMoved) : now.commits != before.commits)
        return tr("%1 has committed since the preview, or its offsets were changed.").arg(group);
    return {};
}
}
