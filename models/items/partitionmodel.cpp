#include "partitionmodel.h"

#include "models/presentation/cells.h"
#include "models/presentation/lagscale.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"

namespace groupscope {
PartitionModel::PartitionModel(const GroupDetail& detail, QObject* parent)
    : RowModel(parent)
    , m_detail(detail)
{
    using Row = PartitionRow;
    addColumn({tr("Topic"), ColumnStyle::Text, 100, 2}, [](const Row& row) { return Cells::topic(row.key.topic); });
    addColumn({tr("Partition"), ColumnStyle::Number, 84},
              [](const Row& row) { return Cells::number(row.key.partition); });
    addColumn({tr("Start"), ColumnStyle::Number, 104, 0, 3}, [](const Row& row) { return Cells::number(row.start); });
    addColumn({tr("Committed"), ColumnStyle::Number, 104}, [](const Row& row) {
        return Cells::number(row.committed, row.flags.testFlag(RowFlag::NoCommit) ? tr("none") : tr("unknown"));
    });
    addColumn({tr("End"), ColumnStyle::Number, 104, 0, 1}, [](const Row& row) { return Cells::number(row.end); });
    const auto byLag = [](const Row& row) { return Cells::lagOrder(row.lag, row.fault != Fault::None); };
    addColumn(
        {tr("Log"), ColumnStyle::Picture, 110, 1, 4},
        [this](const Row& row) {
            return Cell {.tone = m_detail.isStale() ? Tone::Muted : LagScale::tone(*m_summary, row),
                         .tip = Cells::describe(row, m_summary->lag),
                         .bar = Cells::bar(row, m_detail.barWindow())};
        },
        byLag);
    addColumn(
        {tr("Lag"), ColumnStyle::Number, 112}, [this](const Row& row) { return Cells::lag(*m_summary, row); }, byLag);
    addColumn(
        {tr("Time lag"), ColumnStyle::Number, 104}, [](const Row& row) { return Cells::timeLag(row.timeLag); },
        [](const Row& row) { return Cells::timeLagOrder(row.timeLag); });
    addColumn({tr("Member"), ColumnStyle::Text, 130, 2}, [this](const Row& row) { return ownerCell(row); });
    addColumn({tr("Note"), ColumnStyle::Sentence, 110, 3, 2}, [this](const Row& row) {
        QStringList notes {m_summary->stalled.contains(row.key) ? tr("stalled") : QString(), LagText::note(row)};
        notes.removeAll(QString());
        return Cell {.text = notes.join(u"; "), .tone = Tone::Muted};
    });
}

Cell PartitionModel::ownerCell(const PartitionRow& row) const
{
    // The model keeps its old rows for a moment while it takes new ones.
    const QList<MemberRow>& members = m_summary->lag.members;
    const MemberRow owner = members.value(row.owner);
    Cell cell {.text = m_summary->lag.ownersKnown ? tr("nobody") : tr("unknown"), .tone = Tone::Muted};
    if (!row.otherOwners->isEmpty()) {
        cell = {.text = LagText::owners(m_summary->lag, row)};
    } else if (row.owner != NoMember) {
        cell = {.text = row.ownerIsStale ? tr("%1 (stale)").arg(owner.label) : owner.label,
                .tone = row.ownerIsStale ? Tone::Muted : Tone::Normal,
                .tip = owner.member.id,
                .link = {Link::Group, m_summary->id(), owner.member.id},
                .memberColour = m_detail.colours().colourOf(owner.member.id)};
    }
    if (row.target != NoMember)
        cell.text = tr("%1 → %2").arg(cell.text, members.value(row.target).label);
    return cell;
}

void PartitionModel::refresh()
{
    if (!m_detail.summary())
        return setItems({});
    m_summary = m_detail.summary();
    const bool isQueue = m_summary->lag.isQueue();
    setTitle(Start, isQueue ? tr("Log start") : tr("Start"));
    setTitle(Committed, isQueue ? tr("Start offset") : tr("Committed"));
    QList<Item> items;
    for (const PartitionRow& row : m_summary->lag.rows) {
        const QString name = Figures::partition(row.key);
        const QString owner = row.owner == NoMember ? QString() : LagText::owners(m_summary->lag, row);
        items.append({.key = name,
                      .searchText = name + u' ' + owner + u' ' + flagNames(row.flags).join(u' '),
                      .value = std::shared_ptr<const PartitionRow>(m_summary, &row)});
    }
    setItems(std::move(items));
    repaint();
}
}
