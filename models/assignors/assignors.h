#pragma once

#include "models/cluster/readings.h"

namespace groupscope {
/// Each member's partitions, sorted, by member id.
using Assignment = QMap<QString, QList<TopicPartition>>;
/// The number of partitions of each topic.
using TopicSizes = QMap<QString, int>;

enum class Assignor : quint8 { Range, RoundRobin, Sticky, CooperativeSticky, Uniform };

/// A member as an assignor sees it.
struct Subscriber
{
    QString id;
    QString instanceId; ///< Empty unless the member is static.
    QStringList topics;

    bool operator==(const Subscriber&) const = default;
};

/// As Kafka spells them, in the order of the enum.
const QStringList& assignorNames();
std::optional<Assignor> assignorNamed(const QString& name);
/// Kafka's sticky assignors place partitions by the order of hash maps, so only their counts can be foretold.
inline bool isPlacementExact(Assignor assignor)
{
    return assignor <= Assignor::RoundRobin;
}

/// Static members by instance id, then the rest by member id as text.
QList<Subscriber> inKafkaOrder(QList<Subscriber> members);
/// Every member has an entry. Only the sticky assignors and Uniform look at `previous`.
Assignment assign(Assignor assignor, const QList<Subscriber>& members, const TopicSizes& topics,
                  const Assignment& previous = {});
/// For a share group: every member gets something, and the partitions of a topic have equally many holders.
Assignment assignShared(const QList<Subscriber>& members, const TopicSizes& topics);
/// The partitions that have an owner in `before`, and another or none in `after`.
int countMoves(const Assignment& before, const Assignment& after);
/// The topics that a subscription covers. A pattern is written /so/.
QStringList subscribedTopics(const QStringList& subscription, const TopicSizes& topics);
}
