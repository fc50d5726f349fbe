#include "comparisonmodel.h"

#include "models/presentation/cells.h"
#include "models/wording/figures.h"

namespace groupscope {
namespace {
Cell comparedCommit(const PartitionRow& row)
{
    return Cells::number(row.committed,
                         row.flags.testFlag(RowFlag::Unavailable) ? ComparisonModel::tr("unknown")
                                                                  : ComparisonModel::tr("no commit"));
}
}

ComparisonModel::ComparisonModel(QObject* parent)
    : RowModel(parent)
{
    using Row = ComparisonRow;
    addColumn({tr("Partition"), ColumnStyle::Text, 140, 1},
              [](const Row& row) { return Cell {.text = Figures::partition(row.key)}; });
    addColumn({tr("This group's commit"), ColumnStyle::Number, 160},
              [](const Row& row) { return comparedCommit(row.first); });
    addColumn({tr("Its lag"), ColumnStyle::Number, 100, 0, 1},
              [](const Row& row) { return Cells::number(row.first.lag); });
    addColumn({tr("The other's commit"), ColumnStyle::Number, 160},
              [](const Row& row) { return comparedCommit(row.second); });
    addColumn({tr("Its lag"), ColumnStyle::Number, 100, 0, 1},
              [](const Row& row) { return Cells::number(row.second.lag); });
    addColumn({tr("The other is"), ColumnStyle::Number, 170}, [](const Row& row) {
        const qint64 lead = row.lead().value_or(0);
        if (!row.lead())
            return Cells::number({});
        return Cell {.text = lead == 0
                         ? tr("level")
                         : (lead > 0 ? tr("%1 ahead") : tr("%1 behind")).arg(Figures::whole(std::abs(lead))),
                     .tone = lead == 0 ? Tone::Muted
                         : lead > 0    ? Tone::Warning
                                       : Tone::Info,
                     .number = lead};
    });
}

void ComparisonModel::show(const GroupLag& first, const GroupLag& second)
{
    QMap<TopicPartition, ComparisonRow> rows;
    for (const auto& [group, other, side] :
         {std::tuple(&first, &second, &ComparisonRow::first), std::tuple(&second, &first, &ComparisonRow::second)}) {
        for (const PartitionRow& row : group->rows) {
            if (other->reading->topic(row.key.topic)) {
                rows[row.key].key = row.key;
                rows[row.key].*side = row;
            }
        }
    }
    QList<Item> items;
    qint64 ahead = 0;
    qint64 behind = 0;
    int unknown = 0;
    for (const ComparisonRow& row : std::as_const(rows)) {
        ahead += std::max<qint64>(0, row.lead().value_or(0));
        behind += std::max<qint64>(0, -row.lead().value_or(0));
        unknown += !row.lead();
        items.append({.key = Figures::partition(row.key), .value = std::make_shared<const ComparisonRow>(row)});
    }
    setItems(std::move(items));
    QStringList sentences;
    if (unknown < rows.size())
        sentences.append(
            tr("If %1 took over from %2 at these commits, %3 offsets would be read again, and %4 would be skipped.")
                .arg(second.reading->id, first.reading->id, Figures::whole(behind), Figures::whole(ahead)));
    if (unknown > 0)
        sentences.append(tr("%1 cannot be compared, for lack of a commit.").arg(Figures::partitions(unknown)));
    if (!rows.isEmpty() && !(first.members.isEmpty() && second.members.isEmpty()))
        sentences.append(tr("The commits of a running group move between readings."));
    m_summary = sentences.join(u' ');
    m_tone = ahead > 0 || unknown > 0 ? Tone::Warning : Tone::Info;
}
}
