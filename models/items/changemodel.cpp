#include "changemodel.h"

#include "models/presentation/cells.h"
#include "models/wording/figures.h"

namespace groupscope {
namespace {
Count offsetOf(const std::optional<StoredCommit>& commit)
{
    return commit ? Count(commit->offset) : Count();
}
}

ChangeModel::ChangeModel(bool namesGroups)
{
    using Row = PlannedRow;
    if (namesGroups)
        addColumn({tr("Group"), ColumnStyle::Text, 120, 2}, [](const Row& row) { return Cell {.text = row.group}; });
    addColumn({tr("Partition"), ColumnStyle::Text, 120, 2},
              [](const Row& row) { return Cell {.text = Figures::partition(row.partition)}; });
    addColumn({tr("Now"), ColumnStyle::Number, 112},
              [](const Row& row) { return Cells::number(offsetOf(row.from), tr("no commit")); });
    addColumn(
        {tr("Log"), ColumnStyle::Picture, 150, 5},
        [this](const Row& row) {
            if (!row.log.isKnown())
                return Cell {.text = faultText(row.log.fault), .tone = Tone::Muted};
            return Cell {
                .tip = tr("The log holds %1 to %2.").arg(Figures::whole(row.log.start), Figures::whole(row.log.end)),
                .bar = LogBar {row.log.start, row.log.end, offsetOf(row.from), m_window, offsetOf(row.to)}};
        },
        [](const Row& row) { return double(row.rewind().value_or(0)); });
    addColumn({tr("After"), ColumnStyle::Number, 112},
              [](const Row& row) { return Cells::number(offsetOf(row.to), tr("no commit")); });
    addColumn({tr("Effect"), ColumnStyle::Text, 200, 3}, effectOf);
}

Cell ChangeModel::effectOf(const ChangeRow& row)
{
    const qint64 rewind = row.rewind().value_or(0);
    Cell cell {.text = row.from == row.to ? tr("no change") : tr("nothing more or less to read"), .tone = Tone::Muted};
    if (rewind != 0)
        cell = {.text = (rewind > 0 ? tr("reads %1 again") : tr("skips %1")).arg(Figures::whole(std::abs(rewind))),
                .tone = rewind > 0 ? Tone::Info : Tone::Warning};
    else if (row.from.has_value() != row.to.has_value())
        cell = {.text = row.to ? tr("gets a commit") : tr("loses its commit")};
    if (!row.remark.isEmpty())
        cell.text = tr("%1; %2").arg(cell.text, row.remark);
    return cell;
}

void ChangeModel::show(const QList<ChangePlan>& plans, bool rescales)
{
    QList<Item> items;
    qint64 reach = 0;
    for (qsizetype plan = 0; plan < plans.size(); ++plan) {
        for (qsizetype index = 0; index < plans[plan].rows.size(); ++index) {
            const ChangeRow& row = plans[plan].rows[index];
            const qint64 lowest
                = std::min(offsetOf(row.from).value_or(row.log.end), offsetOf(row.to).value_or(row.log.end));
            reach = std::max(
                reach,
                std::min(row.log.end - row.log.start, (row.log.end - std::max(lowest, row.log.start)) * 2 + 100));
            items.append({.key = plans[plan].group + u'\n' + Figures::partition(row.partition),
                          .value = std::make_shared<const PlannedRow>(row, plans[plan].group, plan, index)});
        }
    }
    m_window = rescales ? std::max<qint64>(1, reach) : m_window;
    setItems(std::move(items));
}

JournalModel::JournalModel()
{
    using Row = JournalEntry;
    addColumn(
        {tr("When"), ColumnStyle::Text, 150},
        [](const Row& row) { return Cell {.text = Figures::clock(row.at, wallClock()), .exact = isoText(row.at)}; },
        [](const Row& row) { return toSeconds(row.order()); });
    addColumn({tr("Cluster"), ColumnStyle::Text, 110, 1, 1}, [this](const Row& row) {
        return Cell {.text = row.plan.clusterId == m_clusterId ? tr("this one") : row.plan.clusterId,
                     .tone = Tone::Muted};
    });
    addColumn({tr("Group"), ColumnStyle::Text, 130, 2}, [](const Row& row) { return Cell {.text = row.plan.group}; });
    addColumn({tr("Change"), ColumnStyle::Text, 200, 4},
              [](const Row& row) { return Cell {.text = row.plan.description}; });
    addColumn({tr("Partitions"), ColumnStyle::Number, 90},
              [](const Row& row) { return Cells::number(ChangePlan::totalsOf({row.plan}).changed); });
    addColumn({tr("Result"), ColumnStyle::Text, 140}, [this](const Row& row) {
        const std::array results {std::pair(tr("not confirmed"), Tone::Warning), std::pair(tr("done"), Tone::Good),
                                  std::pair(tr("done in part"), Tone::Warning), std::pair(tr("refused"), Tone::Muted)};
        const auto [text, tone]
            = m_undone.contains(row.id) ? std::pair(tr("undone"), Tone::Muted) : results.at(row.outcome);
        return Cell {.text = text, .dot = tone};
    });
    sort(0, Qt::DescendingOrder);
}

void JournalModel::show(const Journal& journal, const QString& clusterId)
{
    m_undone = journal.undone();
    m_clusterId = clusterId;
    QList<Item> items;
    for (const JournalEntry& entry : journal.entries())
        items.append({.key = entry.id,
                      .searchText = entry.plan.group + u' ' + entry.plan.description,
                      .value = std::make_shared<const JournalEntry>(entry)});
    setItems(std::move(items));
}
}
