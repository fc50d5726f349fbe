#pragma once

#include "models/cluster/historyslice.h"

namespace groupscope {
/// What the two sides of a block agree on. A block holds some minutes or hours of readings as one series for each
/// group and topic, and needs no other block. docs/recordings.md has the layout.
namespace Block {

enum SeriesKind : quint8 { Brokers, Topic, Group, LastKind = Group };

/// The first byte of an entry.
enum Flag : quint8 {
    Extends = 1, ///< The entry before it lasted longer.
    Joined = 2,
    HasLength = 4,
    NewFreshFor = 8,
    NewShape = 16,
    NewTopics = 32, ///< Of a group.
    IsLog = 32, ///< Of a topic: offsets that its own entries and those of groups can refer to.
    NewStarts = 64, ///< Of a log.
    IsIrregular = 128, ///< Of a log: some partition has a fault or an open transaction.
};

/// The low bits beside the number of a group's log.
enum TopicFlag : quint8 { NewCommits = 1, NewNextRecords = 2, TopicFlagBits = 2 };

/// The entries of such a group have a lag for each commit.
inline bool hasLags(const GroupReading& group)
{
    return traitsOf(group.type).isQueue;
}

/// Some of a block's series, compressed. The numbers are apart because they compress best by themselves.
struct Part
{
    QByteArray entries;
    QByteArray numbers;
};

/// No part is written that unpacks to more.
constexpr qsizetype LargestPart = qsizetype(512) << 20;

/// Which of a sealed block's parts has a series.
inline int partOf(const QString& name, int parts)
{
    return qChecksum(name.toUtf8()) % parts;
}

QByteArray compress(const QByteArray& bytes);
/// Empty if the bytes are damaged.
std::optional<QByteArray> decompress(const QByteArray& bytes);

}
}
