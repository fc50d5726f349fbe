#include "topicpartitionmodel.h"

#include "models/presentation/cells.h"
#include "models/wording/figures.h"

namespace groupscope {
TopicPartitionModel::TopicPartitionModel(Scope scope, QObject* parent)
    : RowModel(parent)
    , m_scope(scope)
{
    using Row = TopicPartitionRow;
    if (scope == AilingOnly)
        addColumn({tr("Topic"), ColumnStyle::Text, 160, 2}, [](const Row& row) { return Cells::topic(row.key.topic); });
    addColumn({tr("Partition"), ColumnStyle::Number, 84},
              [](const Row& row) { return Cells::number(row.key.partition); });
    addColumn({tr("Health"), ColumnStyle::Text, 140, 1}, [](const Row& row) {
        if (!row.log.isKnown())
            return Cell {.text = faultText(row.log.fault), .tone = Tone::Bad, .dot = Tone::Bad};
        if (row.layout.isUnderReplicated())
            return Cell {.text = tr("under-replicated"), .tone = Tone::Warning, .dot = Tone::Warning};
        return Cell {.text = tr("in sync"), .tone = Tone::Muted, .dot = Tone::Good};
    });
    addColumn({tr("Leader"), ColumnStyle::Text, 72}, [](const Row& row) {
        return Cells::brokers(row.layout.isOffline() ? QList<int>() : QList {row.layout.leader});
    });
    addColumn({tr("Replicas"), ColumnStyle::Text, 84, 1, 1},
              [](const Row& row) { return Cells::brokers(row.layout.replicas); });
    addColumn({tr("In sync"), ColumnStyle::Text, 80, 1},
              [](const Row& row) { return Cells::brokers(row.layout.inSync); });
    if (scope == AilingOnly)
        return;
    for (const auto& [title, side] : {std::pair(tr("Start"), &LogSpan::start), std::pair(tr("End"), &LogSpan::end)}) {
        addColumn({title, ColumnStyle::Number, 104, 1},
                  [side](const Row& row) { return Cells::number(row.log.isKnown() ? Count(row.log.*side) : Count()); });
    }
    addColumn(
        {tr("Written"), ColumnStyle::Number, 84}, [](const Row& row) { return Cells::rate(row.rate); },
        [](const Row& row) { return row.rate.value_or(-1); });
}

void TopicPartitionModel::setTopics(const QList<TopicSummaryPtr>& topics)
{
    QList<Item> items;
    for (const TopicSummaryPtr& topic : topics) {
        const TopicReading& reading = *topic->reading;
        for (int number = 0; number < reading.logs.size(); ++number) {
            if (m_scope == AilingOnly && reading.logs[number].isKnown()
                && !reading.partitions[number].isUnderReplicated())
                continue;
            const auto row = std::make_shared<const TopicPartitionRow>(TopicPartition {reading.name, number},
                                                                       reading.partitions[number], reading.logs[number],
                                                                       topic->partitionRates[number]);
            items.append(
                {.key = Figures::partition(row->key), .searchText = Figures::partition(row->key), .value = row});
        }
    }
    setItems(std::move(items));
}
}
