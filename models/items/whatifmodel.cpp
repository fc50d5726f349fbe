#include "whatifmodel.h"

#include "models/presentation/cells.h"
#include "models/wording/figures.h"
#include "models/workspace/workspace.h"

namespace groupscope {
WhatIfBasis whatIfBasis(const Workspace& workspace, const QString& groupId)
{
    const GroupSummaryPtr group = workspace.groupInFull(groupId);
    WhatIfBasis basis {
        group->lag, workspace.summariser().rebalanceHistory(groupId)->memberStatesAt(workspace.now()), {}};
    for (const TopicTotal& topic : std::as_const(basis.lag.topics)) {
        if (const TopicSummaryPtr summary = workspace.topics().value(topic.name))
            basis.writeRates.insert(topic.name, summary->partitionRates);
    }
    basis.paces = workspace.summariser().memberPaces(*group);
    const GroupHistory past = workspace.history().group(groupId, group->seenAt);
    for (const PartitionRow& row : std::as_const(basis.lag.rows)) {
        if (row.isWaiting() && !past.empty())
            basis.margins.insert(
                row.key,
                RetentionMargin(row, RetentionLimits::of(*past.back().reading, row.key.topic), past, group->seenAt));
    }
    if (!group->stalled.isEmpty())
        basis.stalled = std::ranges::min(group->stalled.values(), std::less());
    return basis;
}

WhatIfModel::WhatIfModel(const MemberColours& colours, QObject* parent)
    : RowModel(parent)
{
    using Row = WhatIf::Share;
    addColumn({tr("Member"), ColumnStyle::Text, 130, 1}, [&colours](const Row& row) {
        return Cell {.text = row.label,
                     .tip = Figures::ranges(row.member.assigned),
                     .memberColour = colours.colourOf(row.member.id)};
    });
    addColumn({tr("Now"), ColumnStyle::Number, 56},
              [](const Row& row) { return Cells::number(row.isAdded ? Count() : row.heldBefore, tr("new")); });
    addColumn({tr("Then"), ColumnStyle::Number, 60}, [](const Row& row) {
        return row.member.assigned.isEmpty() ? Cell {.text = tr("idle"), .tone = Tone::Warning, .number = 0}
                                             : Cells::number(row.member.assigned.size());
    });
    addColumn(
        {tr("Load"), ColumnStyle::Number, 80}, [](const Row& row) { return Cells::rate(row.load); },
        [](const Row& row) { return row.load.value_or(-1); });
}

void WhatIfModel::show(const QList<WhatIf::Share>& shares)
{
    QList<Item> items;
    for (const WhatIf::Share& share : shares)
        items.append({.key = share.member.id, .value = std::make_shared<const WhatIf::Share>(share)});
    setItems(std::move(items));
}
}
