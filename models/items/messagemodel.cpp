#include "messagemodel.h"

#include "models/messages/messagetext.h"
#include "models/presentation/cells.h"
#include "models/wording/figures.h"
#include "models/workspace/workspace.h"

namespace groupscope {
MessageModel::MessageModel(Kind kind, QObject* parent)
    : RowModel(parent)
{
    if (kind == Matches)
        addColumn({tr("Partition"), ColumnStyle::Number, 80},
                  [](const Message& row) { return Cells::number(row.record.partition); });
    addColumn({tr("Offset"), ColumnStyle::Number, 104},
              [](const Message& row) { return Cells::number(row.record.offset); });
    addColumn(
        {tr("Time"), ColumnStyle::Text, 150, 0, 1},
        [](const Message& row) {
            const std::optional<Time> stamp = row.record.stamp;
            return Cell {.text = stamp ? Figures::clock(*stamp, wallClock(), true) : tr("none"),
                         .tone = Tone::Muted,
                         .exact = stamp ? isoText(*stamp) : QString()};
        },
        [](const Message& row) { return toSeconds(row.record.stamp.value_or(Time())); });
    addColumn({tr("Key"), ColumnStyle::Text, 110, 1},
              [](const Message& row) { return Cell {.text = MessageText::briefly(row.record.key, row.key)}; });
    addColumn({tr("Value"), ColumnStyle::Text, 160, 6}, [](const Message& row) {
        return Cell {.text = MessageText::briefly(row.record.value, row.value),
                     .tone = row.value.format <= Decoded::Bytes ? Tone::Muted : Tone::Normal};
    });
    addColumn({tr("Size"), ColumnStyle::Number, 84, 0, 2},
              [](const Message& row) { return Cells::bytes(row.record.size(), Fault::None); });
    if (kind == OnePartition)
        addColumn({tr("Marks"), ColumnStyle::Text, 200, 2}, [this](const Message& row) { return marksOf(row); });
}

Cell MessageModel::marksOf(const Message& message) const
{
    const QStringList groups = m_nextFor.value(message.record.offset);
    QStringList marks {MessageText::label(message.suspicion),
                       groups.isEmpty() ? QString() : tr("next for %1").arg(groups.mid(0, 20).join(", "_L1))};
    marks.removeAll(QString());
    if (marks.isEmpty())
        return {};
    const Tone tone = message.suspicion == Suspicion::None ? Tone::Info : Tone::Warning;
    return {.text = marks.join("; "_L1), .tone = tone, .dot = tone};
}

QString MessageModel::keyOf(const Record& record)
{
    return u"%1-%2"_s.arg(record.partition).arg(record.offset);
}

MessageModel::Commits MessageModel::commitsOn(const Workspace& workspace, const TopicPartition& partition)
{
    Commits commits;
    for (const GroupSummaryPtr& group : workspace.liveGroups()) {
        const GroupTopic* topic = group->lag.reading->topic(partition.topic);
        if (const Commit commit = topic ? topic->commits.value(partition.partition) : Commit(); commit.exists())
            commits[commit.offset()].append(group->id());
    }
    for (QStringList& groups : commits)
        groups.sort();
    return commits;
}

void MessageModel::show(const QList<Message>& messages)
{
    QList<Item> items;
    m_offsets.clear();
    m_nextFor.clear();
    for (const Message& message : messages) {
        items.append({.key = keyOf(message.record), .value = std::make_shared<const Message>(message)});
        m_offsets.append(message.record.offset);
    }
    setItems(std::move(items));
}

void MessageModel::markCommits(const Commits& commits, qint64 from)
{
    Commits nextFor;
    for (auto commit = commits.lowerBound(from); commit != commits.end(); ++commit) {
        if (const auto next = std::ranges::lower_bound(m_offsets, commit.key()); next != m_offsets.end())
            nextFor[*next] += *commit;
    }
    if (std::exchange(m_nextFor, nextFor) != nextFor)
        repaint();
}
}
