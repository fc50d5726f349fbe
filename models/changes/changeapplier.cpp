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

QString ChangeApplier::obstacle(const ChangePlan& plan)
{
    if (m_writableCluster.isEmpty() || m_writableCluster != plan.clusterId)
        return tr("This profile is read-only on this cluster. Choose \"Always allow changes\" in the window's "
                  "connection menu.");
    QSet<QString> topics;
    for (const ChangeRow& row : plan.rows)
        topics.insert(row.partition.topic);
    const auto logs = m_editor.readLogs(topics);
    if (!logs)
        return logs.error();
    for (const ChangeRow& row : plan.rows) {
        if (row.log.isKnown() && logs->value(row.partition.topic)->id != row.topicId)
            return tr("The topic %1 has been deleted since the preview.").arg(row.partition.topic);
    }
    const auto now = m_editor.readGroup(plan.group);
    const auto clusterId = now ? m_editor.clusterId() : std::unexpected(now.error());
    if (!clusterId)
        return clusterId.error();
    return *clusterId == plan.clusterId ? plan.obstacle(*now)
                                        : tr("The address reaches another cluster than in the preview.");
}

ChangeReport ChangeApplier::apply(const QList<ChangePlan>& plans)
{
    ChangeReport report;
    for (const ChangePlan& plan : plans.size() > 1 ? plans : QList<ChangePlan>()) {
        if (const QString reason = obstacle(plan); !reason.isEmpty())
            report.problems.append(reason);
    }
    report.problems.removeDuplicates();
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
    if (plan.kind == ChangePlan::DeleteGroup) {
        const auto deleted = m_editor.deleteGroup(plan.group);
        groupProblem = deleted ? QString() : deleted.error();
        return {};
    }
    StoredCommits commits;
    QList<TopicPartition> deletions;
    for (const ChangeRow& row : plan.rows) {
        if (row.to && row.to != row.from)
            commits.insert(row.partition, *row.to);
        else if (row.to != row.from)
            deletions.append(row.partition);
    }
    ClusterEditor::Refusals refusals
        = commits.isEmpty() ? ClusterEditor::Refusals() : m_editor.writeCommits(plan.group, commits);
    // A member that has just joined refuses the writes, though perhaps not the deletions.
    if (!deletions.isEmpty() && (commits.isEmpty() || refusals.size() < commits.size()))
        refusals.insert(m_editor.deleteCommits(plan.group, deletions));
    return refusals;
}

void ChangeApplier::applyOne(const ChangePlan& plan, ChangeReport& report)
{
    if (const QString reason = obstacle(plan); !reason.isEmpty())
        return report.problems.append(reason);
    const int changed = ChangePlan::totalsOf({plan}).changed;
    if (changed == 0 && plan.kind == ChangePlan::Reset)
        return;
    JournalEntry entry {{}, wallClock(), JournalEntry::Started, plan};
    if (const auto saved = m_journal.save(entry); !saved)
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
        const bool holds = found == after->commits.cend()
            ? !row.to
            : row.to && found->offset == row.to->offset && found->metadata == row.to->metadata;
        written += holds && row.from != row.to;
        if (!holds && row.from != row.to && groupProblem.isEmpty())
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
