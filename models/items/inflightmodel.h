#pragma once

#include "models/cluster/sharestate.h"
#include "tablemodel.h"

namespace groupscope {
/// One range of a share group's records after the start offset of its partition.
struct InFlightRow
{
    TopicPartition partition;
    DeliveredRange range;
};

/// The records of a share group that have been delivered, and lie after a start offset.
class InFlightModel : public RowModel<InFlightRow>
{
    Q_OBJECT

public:
    InFlightModel();
    void show(const ShareStateReport& report);

private:
    static Cell stateOf(const InFlightRow& row);
};
}
