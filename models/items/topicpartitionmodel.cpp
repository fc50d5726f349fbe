#include "topicpartitionmodel.h"

#include "models/presentation/cells.h"
#include "models/wording/figures.h"
#include "models/wording/transactiontext.h"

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
    addColumn({tr("Replicas"), ColumnStyle::Text, 84, 1, 4},
              [](const Row& row) { return Cells::brokers(row.layout.replicas); });
    addColumn({tr("In sync"), ColumnStyle::Text, 80, 1, scope == OneTopic ? 3 : 0},
              [](const Row& row) { return Cells::brokers(row.layout.inSync); });
    if (scope == AilingOnly)
        return;
    const auto addOffsets = [this](const QString& title, int dropOrder, auto offsetOf) {
        addColumn({title, ColumnStyle::Number, 104, 1, dropOrder}, [offsetOf](const Row& row) {
            return Cells::number(row.log.isKnown() ? Count(std::invoke(offsetOf, row.log)) : Count());
        });
    };
    addOffsets(tr("Start"), 0, &LogSpan::start);
    addOffsets(tr("Last stable"), 1, &LogSpan::stable);
    addOffsets(tr("End"), 0, &LogSpan::end);
    addColumn(
        {tr("Written"), ColumnStyle::Number, 84}, [](const Row& row) { return Cells::rate(row.rate); },
        [](const Row& row) { return row.rate.value_or(-1); });
    addColumn({tr("Size"), ColumnStyle::Number, 88, 0, 2}, [](const Row& row) {
        const qint64 bytes = row.topic->reading->sizes->value(row.key.partition).bytes;
        return Cells::bytes(bytes < 0 ? Count() : bytes, row.topic->reading->sizesFault);
    });
    addColumn({tr("Open transaction"), ColumnStyle::Text, 130, 2}, [](const Row& row) {
        if (const Transaction* open = row.topic->reading->transaction(row.key.partition))
            return Cell {.text = TransactionText::owner(*open),
                         .tone = Tone::Info,
                         .tip = TransactionText::sentence(*open, row.topic->seenAt)};
        return Cell {.text = row.log.undecided > 0 ? tr("owner not read yet") : QString(), .tone = Tone::Muted};
    });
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
                                                                       topic->partitionRates[number], topic);
            items.append(
                {.key = Figures::partition(row->key), .searchText = Figures::partition(row->key), .value = row});
        }
    }
    setItems(std::move(items));
}
}
