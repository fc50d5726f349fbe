#pragma once

#include "models/cluster/historyslice.h"

#include <QHash>

namespace groupscope {
/// Readings and events as CBOR; docs/recordings.md has the layouts. A reading is split into its
/// shape, which seldom changes, and its offsets. Decoding trusts nothing: what is malformed gives
/// null or empty. It refuses nothing that can be encoded, and instead restores the order and the
/// bounds that the rest of the program relies on.
namespace Codec {

QByteArray shapeOf(const BrokersReading& brokers);
QByteArray shapeOf(const TopicReading& topic);
QByteArray shapeOf(const GroupReading& group);
QByteArray offsetsOf(const BrokersReading& brokers);
QByteArray offsetsOf(const TopicReading& topic);
QByteArray offsetsOf(const GroupReading& group);
QByteArray encode(const GroupEvent& event);

/// These give a reading without name, time or offsets, for many rows to copy.
std::optional<BrokersReading> brokersShape(const QByteArray& shape);
std::optional<TopicReading> topicShape(const QByteArray& shape);
std::optional<GroupReading> groupShape(const QByteArray& shape);
bool readOffsets(const QByteArray& offsets, TopicReading& topic);
/// `logs` are the group's topics, in any order.
bool readOffsets(const QByteArray& offsets, QList<TopicReadingPtr> logs, GroupReading& group);
/// Fills in all but the group, the evidence, the time and the position.
bool readEvent(const QByteArray& body, GroupEvent& event);

}
}
