#pragma once

#include "clusterclient.h"

#include <QHash>

namespace groupscope::Admin {
constexpr QLatin1StringView OffsetsTopic("__consumer_offsets");

/// Topics with their leaders and replicas, but without a time, logs or settings.
struct Metadata
{
    QHash<QString, TopicReading> topics;
    int controller = NoBroker;
    QList<int> offsetsLeaderEpochs = {}; ///< Of the partitions of the offsets topic, if that is among the topics.
};

/// Asks for a partition's first offset at or after a time, or for one side of its log.
struct OffsetQuestion
{
    static constexpr Time Start {Duration(Protocol::ListOffsets::Earliest)};
    static constexpr Time End {Duration(Protocol::ListOffsets::Latest)};

    TopicPartition partition;
    Time time;
    bool operator==(const OffsetQuestion&) const = default;
};

/// An offset that a partition's leader has listed.
struct Offset
{
    TopicPartition partition;
    qint64 value = 0; ///< -1 if no record is as new as the time asked for.
    Fault fault = Fault::None;
    Time stamp = {}; ///< Of the record that a lookup by time has found.
};

enum class Isolation : qint8 { ReadUncommitted, ReadCommitted };

/// By leader.
using OffsetQuestions = QMap<int, QList<OffsetQuestion>>;

/// Adds a question for each of the topic's partitions that has a leader.
void askOfEachPartition(OffsetQuestions& questions, const TopicReading& topic, Time time);
qsizetype countOf(const OffsetQuestions& questions);
Protocol::Metadata::Request metadataRequest(const QStringList& topics);

/// Without names, it reads every topic that the login may see. It never creates one.
/// Topics whose leaders and replicas are as in `known` share them.
void readMetadata(ClusterClient& client, int broker, const std::optional<QStringList>& topics, Reply<Metadata> reply,
                  const QHash<QString, TopicReading>& known = {});
/// `done` gets one offset for each question, in no particular order. No partition may be named twice.
void listOffsets(ClusterClient& client, const OffsetQuestions& questions, std::function<void(QList<Offset>)> done,
                 Isolation isolation = Isolation::ReadUncommitted);
/// The bytes of each partition on its leader, without those that did not answer, and why some are missing.
void readSizes(ClusterClient& client, const OffsetQuestions& partitions,
               std::function<void(QHash<TopicPartition, qint64>, Fault)> done);
/// `done` gets an entry for every name.
void readSettings(ClusterClient& client, const QStringList& topics,
                  std::function<void(QHash<QString, TopicSettings>)> done);
}
