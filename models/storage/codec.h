#pragma once

#include "models/cluster/historyslice.h"

#include <QHash>

namespace groupscope {
/// Events and the shapes of readings as CBOR; docs/recordings.md has the layouts. A shape is all of a reading but its
/// name, time and offsets, and seldom changes. Decoding trusts nothing: what is malformed gives nothing. It refuses
/// nothing that can be encoded, and instead restores the order and the bounds that the rest of the program relies on.
namespace Codec {

QByteArray shapeOf(const BrokersReading& brokers);
QByteArray shapeOf(const TopicReading& topic);
QByteArray shapeOf(const GroupReading& group);
QByteArray encode(const GroupEvent& event);

std::optional<BrokersReading> brokersShape(const QByteArray& shape);
std::optional<TopicReading> topicShape(const QByteArray& shape);
std::optional<GroupReading> groupShape(const QByteArray& shape);
/// Fills in all but the group, the evidence, the time and the position.
bool readEvent(const QByteArray& body, GroupEvent& event);

/// Decodes a shape once, so that its readings share their lists.
class ShapeCache
{
public:
    std::optional<TopicReading> topic(QByteArrayView shape);
    std::optional<GroupReading> group(QByteArrayView shape);

private:
    template<typename Reading>
    std::optional<Reading> find(QHash<QByteArray, std::optional<Reading>>& shapes, QByteArrayView bytes,
                                const auto& decodeShape);

    QHash<QByteArray, std::optional<TopicReading>> m_topics;
    QHash<QByteArray, std::optional<GroupReading>> m_groups;
    qsizetype m_bytes = 0;
    TopicReading m_lastTopic;
};

/// A commit's offset, or -1 for none, less its fault.
inline qint64 numberOf(const Commit& commit)
{
    return commit.offset() - int(commit.fault());
}

inline Commit commitOf(qint64 number)
{
    const bool isFault = number < Commit::None && number >= Commit::None - int(Fault::Forgotten);
    return isFault ? Commit(Fault(Commit::None - number)) : Commit(number);
}

/// Leaves out one that is out of order, or beyond the partitions.
void addNextRecord(QList<NextRecord>& records, qsizetype partitions, qint64 partition, NextRecord::Kind kind,
                   qint64 offset, qint64 stamp);

}

/// Keeps a time from a file within years that arithmetic on it cannot overflow.
inline Time boundedTime(qint64 milliseconds)
{
    return Time(Duration(std::clamp<qint64>(milliseconds, 0, qint64(1) << 43)));
}
}
