#include "topicmodel.h"

#include "models/presentation/cells.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"
#include "models/workspace/coverage.h"

#include <QLocale>

namespace groupscope {
TopicModel::TopicModel(const Workspace& workspace, QObject* parent)
    : RowModel(parent)
    , m_workspace(workspace)
{
    using Row = TopicSummary;
    addColumn({tr("Topic"), ColumnStyle::Text, 170, 3}, [this](const Row& row) {
        Cell cell = Cells::topic(row.name());
        if (const QString role = m_roles.value(row.name()); !role.isEmpty())
            cell.text = tr("%1 (%2)").arg(cell.text, role);
        const Tone tone = health(m_workspace, row).tone;
        cell.dot = tone == Tone::Muted && isWatched(m_workspace) ? Tone::Good : tone;
        return cell;
    });
    addColumn(
        {tr("Health"), ColumnStyle::Text, 150, 1}, [this](const Row& row) { return health(m_workspace, row); },
        [](const Row& row) { return -(row.offline * 1e12 + row.unreadable * 1e6 + row.underReplicated); });
    addColumn({tr("Partitions"), ColumnStyle::Number, 92}, [](const Row& row) {
        return Cells::number(row.reading->fault == Fault::None ? Count(row.reading->logs.size()) : Count());
    });
    addColumn({tr("Replicas"), ColumnStyle::Number, 84, 0, 2}, [](const Row& row) {
        return Cells::number(
            row.reading->partitions.isEmpty() ? Count() : Count(row.reading->partitions.first().replicas.size()));
    });
    addColumn({tr("Retained"), ColumnStyle::Number, 150, 0, 1}, retained);
    addColumn({tr("Size"), ColumnStyle::Number, 88, 0, 1},
              [](const Row& row) { return Cells::bytes(row.bytes, row.reading->sizesFault); });
    addColumn({tr("Written"), ColumnStyle::Number, 92}, written,
              [](const Row& row) { return row.writeRate.value_or(-1); });
    addColumn({tr("Skew"), ColumnStyle::Number, 84}, skew, [](const Row& row) { return row.skew.value_or(-1); });
    addColumn({tr("Groups"), ColumnStyle::Number, 80}, [this](const Row& row) {
        const int readers = m_readers.value(row.name());
        const bool isWhole = knowsEveryGroup(m_workspace);
        Cell cell = Cells::number(isWhole || readers > 0 ? Count(readers) : Count());
        if (!isWhole && readers > 0)
            cell.text = tr("at least %1").arg(cell.text);
        return cell;
    });
}

QHash<QString, QString> TopicModel::roles(const Workspace& workspace)
{
    QHash<QString, QString> roles;
    for (const GroupSummaryPtr& group : workspace.groups()) {
        const Topology& topology = group->lag.reading->topology;
        for (const Subtopology& stage : topology) {
            for (const QString& topic : stage.repartitionSources + stage.changelogs)
                roles.insert(topic, LagText::role(topology, topic));
        }
    }
    return roles;
}

Cell TopicModel::health(const TopicSummary& topic)
{
    if (topic.reading->fault != Fault::None)
        return {.text = faultText(topic.reading->fault), .tone = Tone::Bad};
    if (topic.offline > 0)
        return {.text = tr("%1 offline").arg(Figures::whole(topic.offline)), .tone = Tone::Bad};
    if (topic.unreadable > 0)
        return {.text = tr("%1 unreadable").arg(Figures::whole(topic.unreadable)), .tone = Tone::Bad};
    if (topic.underReplicated > 0)
        return {.text = tr("%1 under-replicated").arg(Figures::whole(topic.underReplicated)), .tone = Tone::Warning};
    return {.text = tr("In sync"), .tone = Tone::Muted};
}

Cell TopicModel::health(const Workspace& workspace, const TopicSummary& topic)
{
    return isWatched(workspace) ? health(topic) : Cell {.text = tr("unknown"), .tone = Tone::Muted};
}

Cell TopicModel::written(const TopicSummary& topic)
{
    Cell cell = Cells::rate(topic.writeRate);
    if (topic.isRatePartial()) {
        cell.text = tr("≥ %1").arg(cell.text);
        cell.tip = tr("The rate of some partitions is not known.");
    }
    return cell;
}

Cell TopicModel::skew(const TopicSummary& topic)
{
    constexpr double Lopsided = 1.5;
    const QString tip = tr("The busiest partition's write rate over the mean. 1.0× is even.");
    if (!topic.skew || topic.isRatePartial())
        return {.text = topic.writeRate && !topic.isRatePartial() ? tr("idle") : tr("unknown"),
                .tone = Tone::Muted,
                .tip = tip};
    return {.text = tr("%1×").arg(QLocale().toString(*topic.skew, 'f', 1)),
            .tone = *topic.skew >= Lopsided && topic.writeRate >= 1.0 ? Tone::Warning : Tone::Normal,
            .tip = tip};
}

Cell TopicModel::retained(const TopicSummary& topic)
{
    Cell cell = Cells::number(topic.retained);
    cell.tip = tr("Offsets between log start and log end");
    if (topic.retained && topic.unreadable > 0)
        cell.text = tr("%1 (partial)").arg(cell.text);
    else if (topic.retained > 0 && topic.reading->settings->isCompacted())
        cell.text = tr("at most %1").arg(cell.text);
    return cell;
}

void TopicModel::refresh()
{
    m_roles = roles(m_workspace);
    m_readers.clear();
    for (const GroupSummaryPtr& group : m_workspace.groups()) {
        for (const TopicTotal& topic : group->lag.topics)
            ++m_readers[topic.name];
    }
    QList<Item> items;
    for (const TopicSummaryPtr& topic : m_workspace.topics()) {
        const bool isFolded = topic->reading->internal;
        items.append({.key = topic->name(), .searchText = topic->name(), .isFolded = isFolded, .value = topic});
    }
    setItems(std::move(items));
}
}
