#pragma once

#include "adminclient.h"

namespace groupscope {
/// The admin calls that polling makes, with librdkafka's results copied into our own values.
namespace Request {

/// Why a request has no answer.
struct Failure
{
    Fault fault = Fault::Failed;
    QString reason;
    bool wrongBroker = false; ///< The group lives elsewhere, or its coordinator is still loading.
};

template<typename Value>
using Result = std::expected<Value, Failure>;
template<typename Value>
using Reply = std::function<void(Result<Value>)>;

/// A cluster's id and brokers.
struct Cluster
{
    QString id;
    QList<Broker> brokers;
};

/// A group as its coordinator lists it.
struct ListedGroup
{
    QString id;
    GroupType type = GroupType::Classic;
    GroupState state = GroupState::Unknown;
};

/// A group's state and members, as its coordinator describes them.
struct GroupDescription
{
    GroupType type = GroupType::Classic;
    QString protocol;
    GroupState state = GroupState::Unknown;
    QString assignor;
    QList<Member> members;
    bool isSimple = false; ///< It has never had a member.
};

/// By topic, then by partition number.
using Commits = QMap<QString, QList<Commit>>;

/// An offset that a partition's leader has listed.
struct Offset
{
    TopicPartition partition;
    qint64 value = 0;
    Fault fault = Fault::None;
    Time stamp = {}; ///< Of the record that a lookup by time has found.
};

/// Asks for a partition's first offset at or after a time.
struct TimeQuestion
{
    TopicPartition partition;
    Time time;
};

/// Kafka's ACL operations, by their numbers on the wire.
enum class Right : quint8 { All = 2, Read = 3, Delete = 6, Describe = 8, DescribeConfigs = 10 };
/// What this login may do, by the name of a group or topic. One of which the broker does not say is left out.
using Rights = QMap<QString, QList<Right>>;

enum class LogSide : quint8 { Start, End, StableEnd };

void describeCluster(AdminClient& client, int broker, Reply<Cluster> reply);
/// A broker lists only the groups that it coordinates.
void listGroups(AdminClient& client, int broker, Reply<QList<ListedGroup>> reply);
void describeGroup(AdminClient& client, int broker, const QString& group, Reply<GroupDescription> reply);
void readGroupRights(AdminClient& client, int broker, const QStringList& groups, Reply<Rights> reply);
void readTopicRights(AdminClient& client, int broker, const QStringList& topics, Reply<Rights> reply);
void readCommits(AdminClient& client, int broker, const QString& group, Reply<Commits> reply);
/// Fills in all but the time, the logs and the settings. Never creates a topic.
void describeTopics(AdminClient& client, int broker, const QStringList& topics, Reply<QList<TopicReading>> reply);
void readSettings(AdminClient& client, int broker, const QStringList& topics,
                  Reply<QHash<QString, TopicSettings>> reply);
void listOffsets(AdminClient& client, int leader, const QList<TopicPartition>& partitions, LogSide side,
                 Reply<QList<Offset>> reply);
/// The first offset stamped at or after each time; -1 if there is none.
void lookUpTimes(AdminClient& client, int leader, const QList<TimeQuestion>& questions, Reply<QList<Offset>> reply);

}
}
