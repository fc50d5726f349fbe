#pragma once

#include "models/kafka/protocol/changemessages.h"
#include "models/kafka/protocol/groupmessages.h"
#include "models/kafka/protocol/logdirmessages.h"
#include "models/kafka/protocol/sharemessages.h"
#include "models/kafka/protocol/streamsmessages.h"
#include "models/kafka/protocol/topicmessages.h"
#include "models/kafka/protocol/transactionmessages.h"

namespace groupscope {
/// Calls `take` with each message that Groupscope speaks.
void forEachMessage(auto take)
{
    using namespace Protocol;
    std::apply(
        [&take](auto... message) { (take(message), ...); },
        std::tuple<Metadata, ListOffsets, DescribeConfigs, ListGroups, DescribeGroups, ConsumerGroupDescribe,
                   OffsetFetch, SingleOffsetFetch, OffsetCommit, OffsetDelete, DeleteGroups, CreateTopics, DeleteTopics,
                   ShareGroupDescribe, DescribeShareGroupOffsets, AlterShareGroupOffsets, DeleteShareGroupOffsets,
                   StreamsGroupDescribe, DescribeProducers, ListTransactions, DescribeTransactions, DescribeLogDirs>());
}
}
