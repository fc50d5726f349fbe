#pragma once

#include "readings.h"

namespace groupscope {
/// Some records after a share group's start offset, of which the broker has noted the same.
struct DeliveredRange
{
    /// By Kafka's numbers.
    enum State : qint8 { Available = 0, Acquired = 1, Accepted = 2, Archiving = 3, Archived = 4 };

    qint64 first = 0;
    qint64 last = 0;
    State state = Available;
    int deliveries = 0;

    bool operator==(const DeliveredRange&) const = default;
};

/// What __share_group_state says of one group.
struct ShareStateReport
{
    QMap<TopicPartition, QList<DeliveredRange>> partitions = {};
    QString problem = {}; ///< Why there is nothing.
};
}
