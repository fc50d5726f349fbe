#pragma once

#include "models/analysis/lag/topicsummary.h"
#include "tablemodel.h"

struct LogRow
{
    TopicPartition key;
    PartitionLayout layout;
    LogSpan log;
    std::optional<double> rate;
};

/// Partitions with their replicas and offsets: those of one topic, or the ailing ones of all.
class LogTable : public RowTable<LogRow>
{
    Q_OBJECT

public:
    enum Scope : quint8 { OneTopic, AilingOnly };

    explicit LogTable(Scope scope, QObject* parent = nullptr);
    void setTopics(const QList<TopicSummaryPtr>& topics);

private:
    Scope m_scope;
};
