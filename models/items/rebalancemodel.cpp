#include "rebalancemodel.h"

#include "models/analysis/rebalances/lagadded.h"
#include "models/presentation/cells.h"
#include "models/wording/figures.h"
#include "models/wording/rebalancetext.h"

namespace groupscope {
namespace {
constexpr Duration BurstGap = 1min;
constexpr qsizetype SmallestBurst = 3;
constexpr qsizetype MostRecentRows = 50;

qint64 movesIn(const RebalanceRow& row)
{
    qint64 moves = 0;
    for (const Rebalance& rebalance : row.rebalances())
        moves += rebalance.movedPartitions;
    return moves;
}

QString keyOf(const Rebalance& rebalance)
{
    return QString::number(rebalance.firstEventAt().time_since_epoch().count()) + u' ' + rebalance.group;
}
}

RebalanceModel::RebalanceModel(const Workspace& workspace, Scope scope, QObject* parent)
    : RowModel(parent)
    , m_workspace(workspace)
    , m_scope(scope)
{
    using Row = RebalanceRow;
    addColumn(
        {tr("Time"), ColumnStyle::Text, scope == OneGroup ? 150 : 132},
        [this](const Row& row) { return timeCell(row); },
        [](const Row& row) { return toSeconds(row.rebalances().front().firstEventAt()); });
    if (scope == AllGroups) {
        addColumn({tr("Group"), ColumnStyle::Text, 120, 1}, [](const Row& row) {
            return Cell {.text = row.rebalances().front().group, .link = {Link::Group, row.rebalances().front().group}};
        });
    }
    addColumn({tr("Cause"), ColumnStyle::Text, 150, 3}, causeCell);
    addColumn({tr("Moved"), ColumnStyle::Number, 90, 0, scope == AllGroups}, [](const Row& row) {
        const Rebalance& first = row.rebalances().front();
        QList<TopicPartition> partitions;
        for (const Move& move : first.moves.mid(0, 200))
            partitions.append(move.partition);
        return row.count > 1 ? Cells::number(movesIn(row))
                             : Cell {.text = RebalanceText::moved(first),
                                     .tip = Figures::ranges(partitions),
                                     .number = first.movedPartitions};
    });
    sort(0, Qt::DescendingOrder);
    if (scope == AllGroups)
        return;
    addColumn(
        {tr("Pause"), ColumnStyle::Number, 110},
        [](const Row& row) {
            return Cell {
                .text = RebalanceText::pause(longestPaused(row)),
                .tone = longestPaused(row).pause() ? Tone::Normal : Tone::Muted,
                .tip
                = tr("The longest that a partition had no owner. The log does not have it for an eager rebalance.")};
        },
        [](const Row& row) { return toSeconds(longestPaused(row).pause().value_or(-1ms)); });
    addColumn({tr("Lag added"), ColumnStyle::Number, 96},
              [this](const Row& row) { return Cells::number(lagAdded(row)); });
    addColumn({tr("Evidence"), ColumnStyle::Text, 160, 0, 1}, [](const Row& row) {
        const Rebalance& last = row.rebalances().back();
        return Cell {
            .text
            = (last.evidence == Evidence::Log ? tr("log, %1") : tr("sampled, %1")).arg(RebalanceText::procedure(last)),
            .tone = Tone::Muted,
            .tip = RebalanceText::caveat(last)};
    });
}

const Rebalance& RebalanceModel::longestPaused(const RebalanceRow& row)
{
    return *std::ranges::max_element(row.rebalances(), {}, &Rebalance::pause);
}

Count RebalanceModel::lagAdded(const RebalanceRow& row) const
{
    Rebalance whole = row.rebalances().front();
    whole.events.append(row.rebalances().back().events.last());
    return lagAddedBy(whole, m_workspace.summariser().samples(whole.group, Time::max()));
}

Time RebalanceModel::latest() const
{
    Time time;
    for (int number = 0; number < rowCount(); ++number)
        time = std::max(time, RebalanceHistory::beginning(row(number).rebalances().back()));
    return time;
}

Cell RebalanceModel::timeCell(const RebalanceRow& row) const
{
    const Rebalance& first = row.rebalances().front();
    const QString time = Figures::clock(first.firstEventAt(), m_workspace.liveNow());
    if (row.count > 1 && m_scope == OneGroup)
        return {.text = (row.isOpen ? u"▼ "_s : u"▶ "_s) + time};
    return {.text = row.isInBurst ? u"     "_s + time : time,
            .tone = Tone::Info,
            .tip = tr("Put the playhead just before it"),
            .link = {Link::Group, first.group, {}, RebalanceHistory::beginning(first) - 1ms}};
}

Cell RebalanceModel::causeCell(const RebalanceRow& row)
{
    QList<Cause> causes;
    for (const Rebalance& rebalance : row.rebalances())
        causes += rebalance.causes;
    const QString text = RebalanceText::causes(causes);
    const Rebalance& last = row.rebalances().back();
    if (row.count > 1)
        return {.text = tr("%1 rebalances in %2: %3")
                            .arg(row.count)
                            .arg(Figures::span(last.lastEventAt() - row.rebalances().front().firstEventAt()), text)};
    return {.text = last.isFinished ? text : tr("%1 (not finished)").arg(text),
            .tone = last.isFinished ? Tone::Normal : Tone::Warning};
}

void RebalanceModel::addRows(const RebalanceHistoryPtr& rebalanceHistory, qsizetype end, qsizetype most,
                             QList<Item>& items) const
{
    const QList<Rebalance>& all = rebalanceHistory->rebalances();
    for (; end > 0 && most > 0; --most) {
        qsizetype first = end - 1;
        while (first > 0 && all[first].firstEventAt() - all[first - 1].lastEventAt() < BurstGap)
            --first;
        if (end - first < SmallestBurst)
            first = end - 1;
        const QString section = keyOf(all[first]);
        const bool isBurst = end - first > 1;
        const bool isOpen = m_openBursts.contains(section);
        if (isBurst) {
            items.append({.key = u'*' + section,
                          .section = section,
                          .isHeading = m_scope == OneGroup,
                          .value = std::make_shared<const RebalanceRow>(rebalanceHistory, first, end - first, isOpen)});
        }
        for (qsizetype i = first; i < end && (!isBurst || isOpen); ++i)
            items.append({.key = keyOf(all[i]),
                          .section = section,
                          .value = std::make_shared<const RebalanceRow>(rebalanceHistory, i, 1, false, isBurst)});
        end = first;
    }
}

void RebalanceModel::refresh(const QString& group)
{
    m_group = group;
    QList<Item> items;
    if (m_scope == OneGroup) {
        const RebalanceHistoryPtr rebalanceHistory = m_workspace.summariser().rebalanceHistory(group);
        addRows(rebalanceHistory, rebalanceHistory->rebalances().size(), rebalanceHistory->rebalances().size(), items);
        return setItems(std::move(items));
    }
    const auto& events = m_workspace.history().events();
    for (auto id = events.keyBegin(); id != events.keyEnd(); ++id) {
        const RebalanceHistoryPtr rebalanceHistory = m_workspace.summariser().rebalanceHistory(*id);
        const QList<Rebalance>& all = rebalanceHistory->rebalances();
        addRows(rebalanceHistory,
                std::ranges::upper_bound(all, m_workspace.now(), {}, RebalanceHistory::beginning) - all.begin(), 10,
                items);
    }
    const auto kept = items.begin() + std::min(items.size(), MostRecentRows);
    std::ranges::partial_sort(items, kept, std::greater(), &Item::section);
    items.erase(kept, items.end());
    setItems(std::move(items));
}

void RebalanceModel::toggle(int row)
{
    if (row < 0 || row >= rowCount() || !item(row).isHeading)
        return;
    if (const QString section = item(row).section; !m_openBursts.remove(section))
        m_openBursts.insert(section);
    refresh(m_group);
}
}
