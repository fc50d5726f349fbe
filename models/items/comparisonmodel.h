#pragma once

#include "models/analysis/lag/grouplag.h"
#include "tablemodel.h"

namespace groupscope {
/// Where two groups stand on one partition.
struct ComparisonRow
{
    /// How many offsets the second is ahead of the first.
    Count lead() const
    {
        return first.committed && second.committed ? Count(*second.committed - *first.committed) : Count();
    }

    TopicPartition key;
    PartitionRow first = {};
    PartitionRow second = {};
};

/// Two groups side by side, on each partition of the topics that both read.
class ComparisonModel : public RowModel<ComparisonRow>
{
    Q_OBJECT

public:
    explicit ComparisonModel(QObject* parent = nullptr);

    void show(const GroupLag& first, const GroupLag& second);
    /// What a switch from the first to the second would read twice, and leave out.
    const QString& summary() const { return m_summary; }
    Tone tone() const { return m_tone; }

private:
    QString m_summary;
    Tone m_tone = Tone::Info;
};
}
