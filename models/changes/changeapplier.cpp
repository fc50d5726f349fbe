#include "changeapplier.h"

#include "models/base/logging.h"
#include "models/wording/figures.h"

namespace groupscope {
ChangeApplier::ChangeApplier(ClusterEditor& editor, const Journal& journal, QString writableCluster)
    : m_editor(editor)
    , m_journal(journal)
    , m_writableCluster(std::move(writableCluster))
{
}

QStringList ChangeApplier::obstacles(const QList<ChangePlan>& plans)
{
    QStringList groups;
    for (const ChangePlan& plan : plans) {
        if (m_writableCluster.isEmpty() || m_writableCluster != plan.clusterId)
            return {tr("This profile is read-only on this cluster. Choose \"Always allow changes\" in the window's "
                       "connection menu.")};
        groups.append(plan.group);
    }
    const auto logs = m_editor.readLogs(ChangePlan::topicsOf(plans));
    const auto now = logs ? m_editor.readGroups(groups) : std::unexpected(logs.error());
    const auto clusterId = now ? m_editor.clusterId() : std::unexpected(now.error());
    if (clusterId != m_writableCluster)
        return {clusterId ? tr("The address reaches another cluster than in the preview.") : clusterId.error()};
    QStringList reasons;
    for (qsizetype i = 0; i < plans.size(); ++i) {
        const auto replaced = std::ranges::find_if(plans[i].rows, [&logs](const ChangeRow& row) {
            return row.log.isKnown() && logs->value(row.partition.topic)->id != row.topicId;
        });
        reasons.append(replaced == plans[i].rows.end()
                           ? plans[i].obstacle(now->at(i))
                           : tr("The topic %1 has been deleted since the preview.").arg(replaced->partition.topic));
    }
    reasons.removeAll(QString());
    reasons.removeDuplicates();
    return reasons;
}

ChangeReport ChangeApplier::apply(const QList<ChangePlan>& plans)
{
    ChangeReport report;
    if (plans.size() > 1)
        report.problems = obstacles(plans);
    QStringList untried;
    for (const ChangePlan& plan : plans) {
        if (report.problems.isEmpty())
            applyOne(plan, report);
        else
            untried.append(plan.group);
    }
    if (!report.problems.isEmpty()
        && std::ranges::count(report.entries, JournalEntry::Refused, &JournalEntry::outcome) == report.entries.size())
        report.problems.append(tr("Nothing was written."));
    else if (!untried.isEmpty())
        report.problems.append(tr("These groups were not tried: %1.").arg(untried.join(u", ")));
    return report;
}

ClusterEditor::Refusals ChangeApplier::write(const ChangePlan& plan, QString& groupProblem)
{
    if (plan.deletesGroup()) {
        const auto deleted = m_editor.deleteGroup(plan.group);
        groupProblem = deleted ? QString() : deleted.error();
        return {};
    }
    StoredCommits commits;
    QList<TopicPartition> deletions;
    for (const ChangeRow& row : plan.rows) {
        if (row.to && plan.writes(row))
            commits.insert(row.partition, *row.to);
        else if (plan.writes(row))
            deletions.append(row.partition);
    }
    const auto [writeAll, deleteAll] = plan.isOfShareGroup()
        ? std::pair(&ClusterEditor::writeStartOffsets, &ClusterEditor::deleteStartOffsets)
        : std::pair(&ClusterEditor::writeCommits, &ClusterEditor::deleteCommits);
    ClusterEditor::Refusals refusals
        = commits.isEmpty() ? ClusterEditor::Refusals() : (m_editor.*writeAll)(plan.group, commits);
    // A member that has just joined refuses the writes, though perhaps not the deletions.
    if (!deletions.isEmpty() && (commits.isEmpty() || refusals.size() < commits.size()))
        refusals.insert((m_editor.*deleteAll)(plan.group, deletions));
    return refusals;
}

void ChangeApplier::applyOne(const ChangePlan& plan, ChangeReport& report)
{
    if (const QStringList reasons = obstacles({plan}); !reasons.isEmpty())
        return report.problems.append(reasons);
    const int changed = ChangePlan::totalsOf({plan}).changed;
    if (changed == 0 && plan.kind == ChangePlan::Reset)
        return;
    JournalEntry entry {{}, wallClock(), JournalEntry::Started, plan};
    if (const auto saved = m_journal.save(entry, report.entries.isEmpty() ? nullptr : &report.entries.constLast());
        !saved)
        return report.problems.append(
            tr("The old offsets of %1 cannot be saved, so it is left as it is. %2").arg(plan.group, saved.error()));

    QString groupProblem;
    const ClusterEditor::Refusals refusals = write(plan, groupProblem);
    const auto after = m_editor.readGroup(plan.group);
    if (!after) {
        report.entries.append(entry);
        return report.problems.append(
            tr("The result for %1 could not be read back, and can be undone. %2").arg(plan.group, after.error()));
    }
    QMap<QString, QList<TopicPartition>> failures;
    int written = 0;
    for (const ChangeRow& row : plan.rows) {
        const auto found = after->commits.constFind(row.partition);
        const bool readsBack = found == after->commits.cend()
            ? !row.to
            : row.to && found->offset == row.to->offset && found->metadata == row.to->metadata;
        const bool holds = readsBack && (row.from != row.to || !refusals.contains(row.partition));
        written += holds && plan.writes(row);
        if (!holds && plan.writes(row) && groupProblem.isEmpty())
            failures[refusals.value(row.partition,
                                    tr("It does not read back as planned; something else may have committed."))]
                .append(row.partition);
    }
    for (const auto& [reason, partitions] : failures.asKeyValueRange())
        report.problems.append(tr("%1, on %2: %3").arg(plan.group, Figures::ranges(partitions), reason));
    if (!groupProblem.isEmpty())
        report.problems.append(tr("%1 was not deleted. %2").arg(plan.group, groupProblem));
    qCInfo(changesLog).noquote() << plan.description << "of" << plan.group << "wrote" << written << "of" << changed
                                 << "commits, as" << entry.id;
    report.written += written;
    // It stays as started, which can be undone.
    if (failures.contains(ClusterEditor::unconfirmed()) || groupProblem == ClusterEditor::unconfirmed())
        return report.entries.append(entry);
    const bool isUntouched = after->commits == plan.before.commits;
    entry.outcome = failures.isEmpty() && groupProblem.isEmpty() ? JournalEntry::Done
        : isUntouched                                            ? JournalEntry::Refused
                                                                 : JournalEntry::Partial;
    if (const auto saved = m_journal.save(entry); !saved)
        report.problems.append(tr("The journal has the old offsets of %1, for undo, but not the result. %2")
                                   .arg(plan.group, saved.error()));
    report.entries.append(entry);
}
}
