#pragma once

#include "grouptype.h"
#include "logspans.h"
#include "models/base/boxed.h"
#include "models/base/clock.h"
#include "models/base/sharing.h"

#include <QList>
#include <QMap>
#include <QString>
#include <QVarLengthArray>

#include <algorithm>
#include <memory>
#include <optional>

namespace groupscope {
// Readings are immutable once shared. Their lists are implicitly shared, so a part that did not
// change between two readings is stored once.

/// Empty means unknown, which is not zero.
using Count = std::optional<qint64>;

constexpr int NoBroker = -1;
constexpr int NoEpoch = -1;

/// Whether nobody knows what happened between two readings, which were fresh for so long, and `silence` apart.
inline bool isGap(Duration silence, Duration earlierFreshFor, Duration laterFreshFor)
{
    return silence > std::max(earlierFreshFor, laterFreshFor);
}

/// One broker of a cluster.
struct Broker
{
    int id = NoBroker;
    QString address;
    QString rack;
    QString problem; ///< Empty while it answers.
    bool operator==(const Broker&) const = default;
};

/// The brokers of a cluster at one time.
struct BrokersReading
{
    Time takenAt;
    Duration freshFor {}; ///< A longer wait for the next reading is a gap.
    QList<Broker> brokers; ///< By id.
};

/// The leader and the replicas of one partition.
struct PartitionLayout
{
    int leader = NoBroker;
    QList<int> replicas;
    QList<int> inSync;

    bool isOffline() const { return leader == NoBroker; }
    bool isUnderReplicated() const { return inSync.size() < replicas.size(); }
    bool operator==(const PartitionLayout&) const = default;
};

/// Some of a topic's configuration, such as retention.ms.
struct TopicSettings
{
    QMap<QString, QString> values;
    QString problem; ///< Why there are no values.

    bool isCompacted() const;
    bool operator==(const TopicSettings&) const = default;
};

/// The transaction that a partition's last stable offset rests at.
struct Transaction
{
    int partition = 0;
    qint64 firstOffset = 0;
    Count producerId = {};
    QString transactionalId = {}; ///< Empty if no coordinator has shown it to this login.
    std::optional<Time> startedAt = {}; ///< By its coordinator's clock.
    Duration timeout {}; ///< Zero if unknown, as is the next.
    Duration longestTimeout {}; ///< The broker's transaction.max.timeout.ms.
    Fault fault = Fault::None; ///< Why the producer is not known.

    bool operator==(const Transaction&) const = default;
};

/// What a partition's leader had on disk when that was last asked.
struct LogSize
{
    qint64 bytes = -1; ///< Negative if unknown.
    qint64 offsets = 0; ///< From the log's start to its end at that time.

    std::optional<double> bytesPerOffset() const
    {
        return bytes >= 0 && offsets > 0 ? std::optional(double(bytes) / double(offsets)) : std::nullopt;
    }
    bool operator==(const LogSize&) const = default;
};

/// A topic's partitions and offsets at one time.
struct TopicReading
{
    QString name;
    Time takenAt;
    Duration freshFor {};
    Boxed<QString> id; ///< Differs when a topic is deleted and created again.
    bool internal = false;
    Fault fault = Fault::None; ///< Missing says that the topic does not exist.
    Fault sizesFault = Fault::None;
    QList<PartitionLayout> partitions;
    LogSpans logs;
    Boxed<TopicSettings> settings;
    Boxed<QList<Transaction>> transactions = {}; ///< By partition; only those that have been open for a while.
    Boxed<QList<LogSize>> sizes = {}; ///< By partition; empty until they have been read.

    bool isGone() const { return fault == Fault::Missing; }
    LogSpan log(qsizetype partition) const
    {
        return partition < logs.size() ? logs[partition]
                                       : LogSpan {.fault = fault == Fault::None ? Fault::Missing : fault};
    }
    const Transaction* transaction(int partition) const;
    /// The sum of the log ends; unknown unless each of them is known.
    Count totalEnd() const;
    bool hasUndecided() const;
    /// That saves memory, and shared names and ids are found equal without being read.
    void shareWhatIsSame(const TopicReading& earlier);
};

using BrokersReadingPtr = std::shared_ptr<const BrokersReading>;
using TopicReadingPtr = std::shared_ptr<const TopicReading>;
/// Those of one group, which mostly has one topic.
using FewLogs = QVarLengthArray<TopicReadingPtr, 1>;

/// Names one partition of one topic.
struct TopicPartition
{
    QString topic;
    int partition = 0;

    bool operator==(const TopicPartition&) const = default;
    bool operator<(const TopicPartition& other) const
    {
        const int order = isShared(topic, other.topic) ? 0 : topic.compare(other.topic);
        return order == 0 ? partition < other.partition : order < 0;
    }
    friend size_t qHash(const TopicPartition& key, size_t seed = 0)
    {
        return qHashMulti(seed, key.topic, key.partition);
    }
};

/// One stage of a Streams application. Its task n reads partition n of each of its sources.
struct Subtopology
{
    QString id;
    QStringList sources = {};
    QStringList repartitionSources = {};
    QStringList repartitionSinks = {};
    QStringList changelogs = {};

    bool operator==(const Subtopology&) const = default;
};

using Topology = QList<Subtopology>;

/// The tasks of a Streams thread, each with its subtopology in place of a topic. The lists are sorted.
struct Tasks
{
    QList<TopicPartition> active = {};
    QList<TopicPartition> standby = {};
    QList<TopicPartition> warmup = {};

    bool operator==(const Tasks&) const = default;
};

/// The partitions that some tasks read, sorted. A source may have fewer partitions than its stage has tasks.
QList<TopicPartition> partitionsOf(const QList<TopicPartition>& tasks, const Topology& topology);
/// Every topic that some stage reads, sorted.
QStringList inputsOf(const Topology& topology);
/// As Streams prints them: 0_1.
QStringList taskNames(const QList<TopicPartition>& tasks);

/// One consumer in a group, with the partitions that are assigned to it.
struct Member
{
    QString id;
    QString clientId;
    QString instanceId; ///< Empty unless the member is static.
    QString host;
    QList<TopicPartition> assigned; ///< Sorted.
    std::optional<QList<TopicPartition>> target; ///< Sorted; only the consumer protocol has one.
    QStringList subscription = {}; ///< Sorted; a pattern is written /so/. Empty if unknown.
    int epoch = NoEpoch; ///< The last one that it has reached. Only the consumer protocol has one.
    QString processId = {}; ///< The instance that a Streams thread belongs to.
    Tasks tasks = {};
    bool operator==(const Member&) const = default;
};

/// A group's committed offset on one partition, or a share group's start offset.
class Commit
{
public:
    static constexpr qint64 None = -1;

    Commit() = default;
    /// Kafka stores any number that a client commits, and a negative one is no commit.
    constexpr explicit Commit(qint64 offset)
        : m_number(std::max(offset, None))
    {
    }
    constexpr explicit Commit(Fault fault)
        : m_number(None - int(fault))
    {
    }

    bool exists() const { return m_number >= 0; }
    /// None unless it exists.
    qint64 offset() const { return std::max(m_number, None); }
    Fault fault() const { return exists() ? Fault::None : Fault(None - m_number); }
    bool operator==(const Commit&) const = default;

private:
    qint64 m_number = None; ///< One number holds both, since memory has hundreds of thousands of them.
};

/// The offsets still to be read: unknown without a commit, or with one past the end.
inline Count lagOf(const LogSpan& log, const Commit& commit)
{
    if (!log.isKnown() || !commit.exists() || commit.offset() > log.end)
        return {};
    return log.end - std::max(commit.offset(), log.start);
}

/// What a read or a lookup by time has told of the first offset that a group has yet to read on a partition.
struct NextRecord
{
    enum Kind : quint8 {
        Record, ///< The first deliverable record is at `offset`, with this stamp.
        Nothing, ///< Nothing below `offset` is deliverable.
        LookedUp, ///< `offset` is stamped about then.
        Before, ///< `offset` is stamped earlier than that.
    };

    int partition = 0;
    Kind kind = Record;
    qint64 offset = 0;
    Time stamp;

    bool operator==(const NextRecord&) const = default;
};

/// A group's commits on one topic, with the log as it was read after them.
struct GroupTopic
{
    TopicReadingPtr log;
    QList<Commit> commits; ///< One for each partition of the topic, and of any beyond it that the group names.
    Boxed<QList<NextRecord>> nextRecords = {}; ///< By partition; only where one was asked for.
    /// Of a share group: the broker's figure for each commit, or Commit::None. It leaves out later records that are
    /// done.
    Boxed<QList<qint64>> shareLags = {};

    const NextRecord* nextRecord(int partition) const;
    Count lag(qsizetype partition) const;
    /// The commit, or the offset that a share group would have reached if it had taken its records in order.
    qint64 position(qsizetype partition) const;
};

/// A group's state, members and commits at one time.
struct GroupReading
{
    QString id;
    Time takenAt;
    Duration freshFor {};
    GroupType type = GroupType::Classic;
    GroupState state = GroupState::Unknown; ///< Dead says that the group does not exist.
    Fault commitsFault = Fault::None;
    bool membersKnown : 1 = true;
    bool isEstimate : 1 = false; ///< Rebuilt from the offsets log; its log starts are unknown.
    bool isReplayed : 1 = false; ///< Its members come from events, so they hold what it says even in a rebalance.
    int coordinator = NoBroker;
    int epoch = NoEpoch; ///< Only the consumer protocol has these two.
    int assignmentEpoch = NoEpoch; ///< The epoch for which the members' targets were worked out.
    Boxed<QString> protocol; ///< What an Other group speaks, where known.
    Boxed<QString> assignor;
    Boxed<QString> error; ///< Why members or commits could not be read.
    QList<Member> members; ///< By id.
    QList<GroupTopic> topics; ///< By name.
    Boxed<Topology> topology = {};

    bool isGone() const { return state == GroupState::Dead; }
    bool isRebalancing() const;
    /// Until a classic rebalance is over, a broker reports no assignments, or from Kafka 4 on perhaps the old ones.
    bool hidesAssignments() const;
    const GroupTopic* topic(const QString& name) const;
    /// Takes from a Streams group's members the partitions that their tasks' topics do not have.
    void dropMissingPartitions();
};

using GroupReadingPtr = std::shared_ptr<const GroupReading>;

/// The sum of the lags that are known.
qint64 backlogOf(const GroupReading& group);

/// Whether two readings say the same, whenever they were taken.
bool sameContent(const BrokersReading& a, const BrokersReading& b);
bool sameContent(const TopicReading& a, const TopicReading& b);
bool sameContent(const GroupReading& a, const GroupReading& b);

/// The same for all but their offsets.
bool sameShape(const TopicReading& a, const TopicReading& b);
bool sameShape(const GroupReading& a, const GroupReading& b);

/// The state as Kafka spells it; empty if unknown.
QString kafkaName(GroupState state);
QString kafkaName(GroupType type);
QString faultText(Fault fault);
}
