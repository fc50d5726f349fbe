#pragma once

#include "readings.h"

#include <QHash>

#include <expected>
#include <functional>

namespace groupscope {
/// All that a broker keeps of a commit.
struct StoredCommit
{
    qint64 offset = 0;
    QByteArray metadata = {};
    int leaderEpoch = -1;
    bool operator==(const StoredCommit&) const = default;
};

using StoredCommits = QMap<TopicPartition, StoredCommit>;

/// A group's commits and its number of members, read just before a change.
struct GroupSnapshot
{
    enum Kind : quint8 {
        Consumers,
        Streams, ///< On the streams protocol. An application on the classic protocol is a group of consumers.
        Share,
        OtherProtocol, ///< Such as Kafka Connect's workers.
    };

    bool exists = false;
    Count members; ///< Unknown where the broker will not describe the group; it still refuses writes to a live one.
    bool isStandalone = false; ///< Its commits came from no member, as those of a Flink job do.
    StoredCommits commits;
    Kind kind = Consumers;
    QString protocol = {}; ///< The name of another protocol.
};

/// A consumer that runs for a lesson. Destroying it leaves its group.
class LessonConsumer
{
public:
    virtual ~LessonConsumer() = default;
    virtual int held() const = 0;
    virtual int received() const = 0;
};

/// The only way to change a cluster. Every call waits for its answer, and an error is a sentence.
class ClusterEditor
{
public:
    template<typename Value = void>
    using Result = std::expected<Value, QString>;
    using Logs = QHash<QString, TopicReadingPtr>;
    /// Why each partition that was not written was refused.
    using Refusals = QMap<TopicPartition, QString>;

    virtual ~ClusterEditor() = default;

    static Refusals refuseAll(const QList<TopicPartition>& partitions, const QString& reason);
    /// The reason that a write gives when it was neither confirmed nor refused.
    static QString unconfirmed();

    /// Asked anew each time, since the address may have come to reach another cluster.
    virtual Result<QString> clusterId() = 0;
    virtual Result<QStringList> listGroups() = 0;
    /// In the order asked.
    virtual Result<QList<GroupSnapshot>> readGroups(const QStringList& ids) = 0;
    Result<GroupSnapshot> readGroup(const QString& id);
    /// Has a reading for every name.
    virtual Result<Logs> readLogs(const QSet<QString>& topics) = 0;
    /// The same reading, with the offsets that open transactions hold back.
    virtual TopicReadingPtr withStableEnds(const TopicReadingPtr& topic) { return topic; }
    /// The first offset stamped at or after `time`; -1 where there is none.
    virtual Result<QMap<TopicPartition, qint64>> offsetsAt(const QList<TopicPartition>& partitions, Time time) = 0;
    /// Says that somebody waits for the group to be empty. Only the demo can oblige.
    virtual void awaitEmpty(const QString& /*group*/) { }

    virtual Refusals writeCommits(const QString& group, const StoredCommits& commits) = 0;
    virtual Refusals deleteCommits(const QString& group, const QList<TopicPartition>& partitions) = 0;
    /// These two are for a share group. Writing creates one that does not exist; deleting takes whole topics.
    virtual Refusals writeStartOffsets(const QString& group, const StoredCommits& offsets);
    virtual Refusals deleteStartOffsets(const QString& group, const QList<TopicPartition>& partitions);
    /// A group or topic that does not exist counts as deleted.
    virtual Result<> deleteGroup(const QString& id) = 0;

    // For lessons, which the demo does not run.
    virtual Result<> createTopic(const QString& name, int partitions);
    virtual Result<> deleteTopic(const QString& name);
    /// One message for each entry, to the partition that it names.
    virtual Result<> produce(const QString& topic, const QList<int>& partitions);
    virtual Result<std::unique_ptr<LessonConsumer>> startConsumer(const QString& group, const QString& name,
                                                                  const QString& topic, Duration pace);
};

/// Connects, so it may wait. It can be called on any thread, also after its source is gone.
using EditorOpener = std::function<ClusterEditor::Result<std::unique_ptr<ClusterEditor>>()>;
}
