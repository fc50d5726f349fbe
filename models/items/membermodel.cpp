#include "membermodel.h"

#include "models/presentation/cells.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"

namespace groupscope {
namespace {
/// Several instances of a Streams application may run on one host.
QString placeOf(const Member& member)
{
    return member.processId.isEmpty() ? hostOf(member) : member.processId;
}
}

MemberModel::MemberModel(const GroupDetail& detail, QObject* parent)
    : RowModel(parent)
    , m_detail(detail)
{
    using Row = MemberRow;
    addColumn({tr("Member"), ColumnStyle::Text, 150, 2}, [this](const Row& row) {
        const Member& member = row.member;
        QString tip = tr("Client id: %1").arg(member.clientId);
        if (!member.instanceId.isEmpty())
            tip += u'\n' + tr("Instance id: %1").arg(member.instanceId);
        if (!member.processId.isEmpty())
            tip += u'\n' + tr("Process id: %1").arg(member.processId);
        if (!member.subscription.isEmpty())
            tip += u'\n' + tr("Subscribes to %1").arg(member.subscription.join(", "_L1));
        if (member.epoch != NoEpoch)
            tip += u'\n' + tr("Member epoch: %1").arg(member.epoch);
        const int groupEpoch = m_summary->lag.reading->epoch;
        const bool isBehind = member.epoch != NoEpoch && member.epoch < groupEpoch;
        return Cell {.text = row.hasLeft ? tr("%1 (left)").arg(row.label)
                         : isBehind      ? tr("%1 (at epoch %2)").arg(row.label, QString::number(member.epoch))
                                         : row.label,
                     .tone = row.hasLeft ? Tone::Muted : Tone::Normal,
                     .tip = member.id.isEmpty() ? QString() : tip,
                     .memberColour = m_detail.colours().colourOf(member.id)};
    });
    addColumn({tr("Host"), ColumnStyle::Text, 120, 1},
              [](const Row& row) { return Cell {.text = hostOf(row.member)}; });
    addColumn({tr("Partitions"), ColumnStyle::Number, 92}, [this](const Row& row) {
        return Cells::number(m_summary->lag.ownersKnown ? Count(row.total.rows) : Count());
    });
    addColumn(
        {tr("Lag"), ColumnStyle::Number, 130},
        [this](const Row& row) {
            if (row.total.rows == 0)
                return Cell {.text = !m_summary->lag.ownersKnown ? tr("unknown")
                                 : row.member.tasks == Tasks()   ? tr("idle")
                                                                 : tr("–"),
                             .tone = Tone::Muted};
            return Cells::lag(row.total, *m_summary->lag.reading);
        },
        [](const Row& row) { return Cells::lagOrder(row.total.lag, row.total.unavailable > 0); });
    addColumn(
        {tr("Rate"), ColumnStyle::Number, 90}, [this](const Row& row) { return rateCell(row); },
        [this](const Row& row) { return m_paces.value(row.member.id, {-1}).perSecond; });
    addColumn({tr("Assignment"), ColumnStyle::Text, 170, 4}, [this](const Row& row) { return assignmentCell(row); });
    addColumn({tr("Subscription"), ColumnStyle::Text, 130, 2, 1}, [](const Row& row) {
        const Member& member = row.member;
        if (member.subscription.isEmpty())
            return Cell {.text = member.id.isEmpty() ? QString() : tr("unknown"), .tone = Tone::Muted};
        return Cell {.text = member.subscription.join(", "_L1)};
    });
    addColumn({tr("Member id"), ColumnStyle::Text, 150, 2, 2},
              [](const Row& row) { return Cell {.text = row.member.id, .tone = Tone::Muted}; });
}

Cell MemberModel::rateCell(const MemberRow& row) const
{
    if (row.member.id.isEmpty() || row.total.rows == 0)
        return {};
    const auto pace = m_paces.constFind(row.member.id);
    if (pace == m_paces.cend())
        return Cells::number({});
    Cell cell = Cells::rate(pace->perSecond);
    cell.tip
        = (pace->isSaturated
               ? tr("Offsets that it committed, over %1. It had a backlog, so this is its full pace.")
               : tr("Offsets that it committed, over %1. It had no lasting backlog, so it may be able to do more."))
              .arg(Figures::span(pace->span));
    return cell;
}

Cell MemberModel::assignmentCell(const MemberRow& row) const
{
    const Member& member = row.member;
    if (member.id.isEmpty())
        return {};
    const auto listed
        = [](const QList<TopicPartition>& some) { return some.isEmpty() ? tr("nothing") : Figures::ranges(some); };
    if (!m_summary->lag.ownersKnown)
        return {.text = tr("unknown"), .tone = Tone::Muted};
    if (member.target && *member.target != member.assigned && !m_summary->lag.isQueue())
        return {.text = tr("%1 → target: %2").arg(listed(member.assigned), listed(*member.target)), .tone = Tone::Info};
    if (m_summary->lag.reading->hidesAssignments())
        return {.text = tr("before the rebalance: %1").arg(listed(member.assigned)), .tone = Tone::Muted};
    if (member.tasks != Tasks())
        return {.text = LagText::tasks(member.tasks), .tip = listed(member.assigned)};
    if (member.assigned.isEmpty())
        return {.text = tr("nothing to do"), .tone = m_summary->lag.isIdle(row) ? Tone::Warning : Tone::Muted};
    return {.text = listed(member.assigned)};
}

QString MemberModel::describe(const MemberRow& row, const GroupLag& group)
{
    if (row.hasLeft)
        return tr("has left");
    if (!group.ownersKnown)
        return group.reading->isRebalancing() ? tr("waits for the rebalance") : tr("assignment unknown");
    if (row.total.rows == 0 && row.gaining > 0)
        return tr("waits for %1").arg(Figures::partitions(row.gaining));
    const Tasks& tasks = row.member.tasks;
    if (row.total.rows == 0 && tasks != Tasks())
        return LagText::tasks(tasks);
    if (row.total.rows == 0)
        return group.isIdle(row)             ? tr("idle: nothing to do")
            : group.reading->isRebalancing() ? tr("waits for the rebalance")
                                             : tr("waits for an assignment");
    const QString held = tasks.active.isEmpty() ? Figures::partitions(row.total.rows)
                                                : tr("%Ln tasks", nullptr, int(tasks.active.size()));
    // The lag of a partition is not that of any one of its workers.
    if (group.isQueue())
        return tr("takes from %1").arg(held);
    if (row.losing > 0)
        return tr("%1 · gives up %2").arg(held).arg(row.losing);
    if (row.gaining > 0)
        return tr("%1 · waits for %2 more").arg(held).arg(row.gaining);
    const QString lag = Cells::lag(row.total, *group.reading).text;
    return row.total.lag ? tr("%1 · lag %2").arg(held, lag) : tr("%1 · %2").arg(held, lag);
}

void MemberModel::setGroupsByHost(bool byHost)
{
    m_byHost = byHost;
    refresh();
}

void MemberModel::refresh()
{
    if (!m_detail.summary())
        return setItems({});
    m_summary = m_detail.summary();
    m_paces = m_detail.workspace().summariser().memberPaces(*m_summary);
    const QList<MemberRow>& members = m_summary->lag.members;
    QList<Item> items;
    QHash<QString, QList<const MemberRow*>> hosts;
    for (const MemberRow& row : members) {
        const QString host = placeOf(row.member);
        hosts[host].append(&row);
        items.append(
            {.key = row.member.id,
             .searchText
             = QStringList {row.label, row.member.clientId, row.member.id, host, hostOf(row.member)}.join(u' '),
             .section = m_byHost ? host : QString(),
             .value = std::shared_ptr<const MemberRow>(m_summary, &row)});
    }
    QHash<QString, Total> totals;
    for (const PartitionRow& row : m_byHost ? m_summary->lag.rows : QList<PartitionRow>()) {
        QSet<QString> places;
        for (const int member : QList<int>(row.owner != NoMember, row.owner) + row.otherOwners)
            places.insert(placeOf(members[member].member));
        for (const QString& place : std::as_const(places))
            totals[place].add(row);
    }
    for (auto host = hosts.cbegin(); m_byHost && host != hosts.cend(); ++host) {
        auto heading = std::make_shared<MemberRow>();
        heading->member.host = host->first()->member.host;
        heading->label = tr("%1 (%2)").arg(host.key(), Figures::members(host->size()));
        heading->total = totals.value(host.key());
        items.append({.key = u'\n' + host.key(),
                      .searchText = host.key(),
                      .section = host.key(),
                      .isHeading = true,
                      .value = heading});
    }
    setItems(std::move(items));
}
}
