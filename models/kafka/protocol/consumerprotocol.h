#pragma once

#include "models/base/bytereader.h"
#include "models/cluster/readings.h"

namespace groupscope {
/// What the members of a classic consumer group tell each other. A broker passes these bytes on without looking, so
/// they are whatever a client sent.
namespace ConsumerProtocol {

/// What a member has asked for. Both lists are sorted.
struct Subscription
{
    QStringList topics;
    QList<TopicPartition> owned;
};

/// These give nothing for damaged bytes. No bytes at all are an empty assignment.
std::optional<Subscription> readSubscription(QByteArrayView bytes);
std::optional<QList<TopicPartition>> readAssignment(QByteArrayView bytes);

/// An array of texts, sorted.
QStringList readTexts(ByteReader& in);
/// An array of topics, each with an array of partitions. They come back sorted, and without absurd numbers.
QList<TopicPartition> readPartitions(ByteReader& in, QString (*readTopic)(ByteReader&));

}

template<typename List>
List sortedSet(List list)
{
    std::sort(list.begin(), list.end());
    list.erase(std::unique(list.begin(), list.end()), list.end());
    return list;
}
}
