#pragma once

#include "clusterclient.h"

namespace groupscope::Admin {
using Transactions = QHash<TopicPartition, Transaction>;

/// Finds out whose the transactions are, of which only the partitions and first offsets are given, by leader. `done`
/// gets them all back with whatever could be learnt.
void readTransactions(ClusterClient& client, const QMap<int, Transactions>& open,
                      std::function<void(Transactions)> done);
}
