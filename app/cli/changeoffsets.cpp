#include "subcommands.h"

#include "console.h"
#include "models/changes/changeapplier.h"
#include "models/changes/changeplanner.h"
#include "models/export/texttable.h"
#include "models/wording/figures.h"
#include "sources.h"

#include <QDeadlineTimer>
#include <QSettings>
#include <QThread>

namespace groupscope {
namespace {
QByteArray planAsCsv(const QList<ChangePlan>& plans, bool namesGroups)
{
    QList<OffsetsFile::Row> rows;
    for (const ChangePlan& plan : plans) {
        for (const ChangeRow& row : plan.rows)
            rows.append({namesGroups ? std::optional(plan.group) : std::nullopt, row.partition,
                         row.to.value_or(StoredCommit()).offset});
    }
    return OffsetsFile::write(rows);
}

/// The first four columns are those of Kafka's tool, for scripts that read them.
QByteArray planAsTable(const QList<ChangePlan>& plans)
{
    const auto text
        = [](const std::optional<StoredCommit>& commit) { return commit ? QString::number(commit->offset) : u"-"_s; };
    QList<QStringList> rows {u"GROUP TOPIC PARTITION NEW-OFFSET OLD-OFFSET READ-AGAIN SKIPPED NOTE"_s.split(u' ')};
    for (const ChangePlan& plan : plans) {
        for (const ChangeRow& row : plan.rows) {
            const auto part = [&row](int sign) {
                return row.rewind() ? QString::number(std::max<qint64>(0, sign * row.rewind().value_or(0))) : u"-"_s;
            };
            rows.append({plan.group, row.partition.topic, QString::number(row.partition.partition), text(row.to),
                         text(row.from), part(1), part(-1), row.remark});
        }
    }
    return textTable(rows, {2, 3, 4, 5, 6}).toUtf8();
}

ChangePlans planOnceEmpty(ClusterEditor& editor, const Options& options,
                          const std::function<ChangePlans(ClusterEditor&)>& planning)
{
    const QDeadlineTimer deadline(options.wait.value_or(0s));
    for (ChangePlans plans = planning(editor);; plans = planning(editor)) {
        if (!plans || deadline.hasExpired() || std::ranges::none_of(*plans, &ChangePlan::waitsForMembers))
            return plans;
        for (const ChangePlan& plan : std::as_const(*plans))
            editor.awaitEmpty(plan.group);
        QThread::sleep(1);
        QCoreApplication::processEvents();
    }
}

int execute(ClusterEditor& editor, const Options& options, const QList<ChangePlan>& plans)
{
    QSettings settings;
    const QString allowed = options.profileName
        ? chosenProfile(options, settings).value_or(Profile()).value_or(Profile()).writableCluster
        : plans.value(0).clusterId;
    const ChangeReport report = ChangeApplier(editor, Journal(), allowed).apply(plans);
    for (const QString& problem : report.problems)
        printProblem(problem);
    if (report.problems.isEmpty() || report.written > 0)
        printProblem(Options::tr("Changed and read back: %1.").arg(Figures::partitions(report.written)));
    if (report.written > 0 && options.command == Options::ResetOffsets)
        printProblem(Options::tr("\"groupscope undo\" takes it back."));
    return report.problems.isEmpty() ? ExitDone : ExitFailed;
}

int runChange(const Options& options, const std::function<ChangePlans(ClusterEditor&)>& planning)
{
    const auto source = openSource(options, {.timeout = options.timeout});
    if (source && options.demo)
        (*source)->start();
    const auto editor = source ? (*source)->editor()() : std::unexpected(source.error());
    const ChangePlans plans = editor ? planOnceEmpty(**editor, options, planning) : std::unexpected(editor.error());
    if (!plans)
        return fail(plans.error());
    const bool namesGroups = options.allGroups || options.groups.size() > 1;
    if (!printResult(options.format == Options::Csv ? planAsCsv(*plans, namesGroups) : planAsTable(*plans)))
        return failToPrint();

    const ChangePlan::Totals totals = ChangePlan::totalsOf(*plans);
    const QString sums = Options::tr("%1 offsets to be read again, and %2 to be skipped")
                             .arg(Figures::whole(totals.reread), Figures::whole(totals.skipped));
    printProblem(
        totals.uncounted == 0
            ? sums + u'.'
            : Options::tr("%1, without %2 that lack a commit.").arg(sums, Figures::partitions(totals.uncounted)));
    QStringList obstacles;
    for (const ChangePlan& plan : *plans) {
        std::ranges::for_each(plan.warnings, printProblem);
        obstacles.append(plan.obstacle(plan.before));
    }
    obstacles.removeAll(QString());
    if (!obstacles.isEmpty())
        return fail(
            Options::tr("%1 Nothing was written; use --wait to wait until it is empty.").arg(obstacles.join(u' ')));
    return options.executes ? execute(**editor, options, *plans)
                            : fail(Options::tr("This was a dry run. Add --execute to apply it."), ExitDone);
}
}

int runResetOffsets(const Options& options)
{
    return runChange(options, [&options](ClusterEditor& editor) -> ChangePlans {
        ResetRequest request = options.reset;
        const auto groups = options.allGroups ? editor.listGroups() : options.groups;
        if (!groups)
            return std::unexpected(groups.error());
        request.groups = *groups;
        return ChangePlanner::reset(editor, request);
    });
}

int runUndo(const Options& options)
{
    Journal journal;
    return runChange(options, [&](ClusterEditor& editor) -> ChangePlans {
        const auto clusterId = editor.clusterId();
        if (!clusterId)
            return std::unexpected(clusterId.error());
        journal.refresh();
        const std::optional<JournalEntry> entry = journal.lastUndoable(*clusterId, options.groups.first());
        if (const QString obstacle
            = journal.obstacleToUndo(*clusterId, options.groups.first(), entry ? entry->id : QString());
            !obstacle.isEmpty())
            return std::unexpected(obstacle);
        if (!entry)
            return std::unexpected(
                Options::tr("The journal has no change to '%1' on this cluster that is left to undo.")
                    .arg(options.groups.first()));
        ChangePlans plans = ChangePlanner::undo(editor, *entry);
        if (plans && !journal.problem().isEmpty())
            plans->first().warnings.prepend(journal.problem());
        if (plans)
            plans->first().warnings.prepend(
                Options::tr("This takes back \"%1\" of %2.").arg(entry->plan.description, isoText(entry->at)));
        return plans;
    });
}
}
