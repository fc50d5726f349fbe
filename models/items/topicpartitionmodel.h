#pragma once

#include "models/analysis/lag/topicsummary.h"
#include "tablemodel.h"

namespace groupscope {
/// One partition's replicas, offsets and write rate.
struct TopicPartitionRow
{
    TopicPartition key;
    PartitionLayout layout;
    LogSpan log;
    std::optional<double> rate;
    TopicSummaryPtr topic;
};

/// Partitions with their replicas and offsets: those of one topic, or the ailing ones of all.
class TopicPartitionModel : public RowModel<TopicPartitionRow>
{
    Q_OBJECT

public:
    enum Scope : quint8 { OneTopic, AilingOnly };

    explicit TopicPartitionModel(Scope scope, QObject* parent = nullptr);
    void setTopics(const QList<TopicSummaryPtr>& topics);

private:
    Scope m_scope;
};
}
