#include "consumerprotocol.h"

#include "models/cluster/sizelimits.h"

namespace groupscope::ConsumerProtocol {
namespace {
QString readTopicName(ByteReader& in)
{
    return in.text();
}
}

QStringList readTexts(ByteReader& in)
{
    QStringList texts;
    in.array([&] { texts.append(in.text()); });
    return sortedSet(std::move(texts));
}

QList<TopicPartition> readPartitions(ByteReader& in, QString (*readTopic)(ByteReader&))
{
    QList<TopicPartition> partitions;
    in.array([&] {
        const QString topic = readTopic(in);
        in.array([&] {
            if (const auto number = in.number<qint32>(); isPartitionNumber(number) && !topic.isEmpty())
                partitions.append({topic, number});
        });
        in.skipTags();
    });
    partitions.squeeze();
    return sortedSet(std::move(partitions));
}

std::optional<Subscription> readSubscription(QByteArrayView bytes)
{
    ByteReader in(bytes);
    const auto version = in.number<qint16>();
    Subscription subscription {readTexts(in), {}};
    in.bytes();
    if (version >= 1)
        subscription.owned = readPartitions(in, readTopicName);
    return in.isSound() ? std::optional(subscription) : std::nullopt;
}

std::optional<QList<TopicPartition>> readAssignment(QByteArrayView bytes)
{
    ByteReader in(bytes);
    in.number<qint16>();
    const QList<TopicPartition> partitions = readPartitions(in, readTopicName);
    return in.isSound() || bytes.isEmpty() ? std::optional(partitions) : std::nullopt;
}
}
