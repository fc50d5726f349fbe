#pragma once

#include "models/cluster/readings.h"

/// Each member's partitions, sorted, by member id. All members subscribe to the same topics.
using Assignment = QMap<QString, QList<TopicPartition>>;
/// The number of partitions of each topic.
using TopicSizes = QMap<QString, int>;

/// Cuts each topic into consecutive runs, the first members getting one more where it does not divide.
Assignment assignRange(const QStringList& memberIds, const TopicSizes& topics);

/// Evens the counts out to within one, and moves as few partitions from `previous` as that allows.
Assignment assignSticky(const QStringList& memberIds, const TopicSizes& topics, const Assignment& previous);
