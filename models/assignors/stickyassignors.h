#pragma once

#include "models/cluster/readings.h"

namespace groupscope {
/// The members that subscribe to one topic.
struct TopicReaders
{
    QString name;
    int size = 0;
    QList<int> readers; ///< Members by their number, rising; never empty.
};
/// By topic name.
using Readers = QList<TopicReaders>;
/// Partitions by member number.
using Shares = QList<QList<TopicPartition>>;

/// How the partitions that nobody keeps are handed out.
enum class Filling : quint8 { InTurn, InRuns };

/// With equal subscriptions, evens the counts out to within one and moves as few of `held` as that allows.
/// With unequal ones, stops when no member could hand a partition to one that has two fewer.
Shares dealSticky(const Readers& topics, const Shares& held, Filling filling);
}
