#pragma once

#include "models/cluster/historyslice.h"

#include <array>
#include <functional>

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

/// Some of a block's series, or one. The numbers are apart because they compress best by themselves.
struct Part
{
    QByteArray entries;
    QByteArray numbers;

    qsizetype size() const { return entries.size() + numbers.size(); }
};

/// The plain bytes of each series, by kind and name.
using AllSeries = std::array<QHash<QString, Part>, LastKind + 1>;
using IsWanted = std::function<bool(SeriesKind, const QString& name)>;

/// No part is written that unpacks to more.
constexpr qsizetype LargestPart = qsizetype(512) << 20;

/// Which of a sealed block's parts has a series.
inline int partOf(const QString& name, int parts)
{
    return qChecksum(name.toUtf8()) % parts;
}

QByteArray compress(const QByteArray& bytes);
Part compress(const Part& plain);
/// Empty if the bytes are damaged.
std::optional<QByteArray> decompress(const QByteArray& bytes);
std::optional<Part> decompress(const Part& part);

/// Adds a series to a part that is yet to be compressed.
void appendSeries(Part& plain, SeriesKind kind, const QString& name, const Part& series);
/// Adds what a compressed part has of each series to the end of that series. False if the part is damaged.
bool unpack(const Part& part, AllSeries& all, const IsWanted& isWanted = {});

}
}
