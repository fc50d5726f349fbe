#include "inflightmodel.h"

#include "models/presentation/cells.h"
#include "models/wording/figures.h"

namespace groupscope {
InFlightModel::InFlightModel()
{
    using Row = InFlightRow;
    addColumn({tr("Partition"), ColumnStyle::Text, 140, 2},
              [](const Row& row) { return Cell {.text = Figures::partition(row.partition)}; });
    addColumn({tr("From offset"), ColumnStyle::Number, 110},
              [](const Row& row) { return Cells::number(row.range.first); });
    addColumn({tr("Records"), ColumnStyle::Number, 90},
              [](const Row& row) { return Cells::number(row.range.last - row.range.first + 1); });
    addColumn({tr("Deliveries"), ColumnStyle::Number, 100},
              [](const Row& row) { return Cells::number(row.range.deliveries); });
    addColumn({tr("State"), ColumnStyle::Text, 220, 3}, stateOf);
}

Cell InFlightModel::stateOf(const InFlightRow& row)
{
    switch (row.range.state) {
    case DeliveredRange::Available:
    case DeliveredRange::Acquired:
        return {.text = tr("not done: released, or its lock ran out"), .tone = Tone::Warning};
    case DeliveredRange::Accepted: return {.text = tr("accepted"), .tone = Tone::Muted};
    case DeliveredRange::Archiving:
    case DeliveredRange::Archived: return {.text = tr("given up: rejected, or delivered too often")};
    }
    return {.text = tr("unknown"), .tone = Tone::Muted};
}

void InFlightModel::show(const ShareStateReport& report)
{
    QList<Item> items;
    for (const auto& [partition, ranges] : report.partitions.asKeyValueRange()) {
        for (const DeliveredRange& range : ranges)
            items.append({.key = Figures::partition(partition) + u' ' + QString::number(range.first),
                          .value = std::make_shared<const InFlightRow>(partition, range)});
    }
    setItems(std::move(items));
}
}
