#pragma once

#include "models/presentation/groupdetail.h"
#include "tablemodel.h"

namespace groupscope {
/// The partitions of the open group.
class PartitionModel : public RowModel<PartitionRow>
{
    Q_OBJECT

public:
    enum Column : quint8 { Topic, Partition, Start, Committed, End, Log, Lag, TimeBehind, Owner, Note };

    explicit PartitionModel(const GroupDetail& detail, QObject* parent = nullptr);
    void refresh();

private:
    Cell ownerCell(const PartitionRow& row) const;

    const GroupDetail& m_detail;
    GroupSummaryPtr m_summary;
};
}
