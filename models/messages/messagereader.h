#pragma once

#include "models/cluster/clustereditor.h"
#include "recorddecoder.h"

namespace groupscope {
/// Messages of one partition that follow each other.
struct MessagePage
{
    LogSpan log;
    OffsetRange range = {}; ///< Nothing deliverable in here is left out.
    qint64 anchor = 0; ///< The offset that was asked for.
    QList<Message> messages = {};
    bool wasCompared = false; ///< It was searched for suspects.
};

/// Reads and decodes the messages of a cluster. It commits and stores nothing. Every call waits.
class MessageReader
{
    Q_DECLARE_TR_FUNCTIONS(MessageReader)

public:
    template<typename Value = void>
    using Result = std::expected<Value, QString>;

    /// What a consumer gets from one poll, by the default of max.poll.records.
    static constexpr int Batch = 500;
    /// A page ends early once it holds this much.
    static constexpr qint64 MostBytes = qint64(32) << 20;

    static Result<std::unique_ptr<MessageReader>> open(const RecordLogOpener& log, const EditorOpener& cluster);
    MessageReader(std::unique_ptr<RecordLog> log, std::unique_ptr<ClusterEditor> cluster);

    /// Begins a job. Once `stop` is asked for, calls return what they have.
    void begin(const SchemaPtr& valueSchema, const std::stop_token& stop = {});

    Result<TopicReadingPtr> topic(const QString& name);
    Result<LogSpan> log(const TopicPartition& partition);
    /// The first record that is stamped at or after the time, or else the log's end.
    Result<qint64> offsetAt(const TopicPartition& partition, Time time);
    Result<qint64> commitOf(const QString& group, const TopicPartition& partition);
    /// What each partition holds, from a time on if one is given.
    Result<QList<OffsetRange>> rangesSince(const QString& topicName, std::optional<Time> since);

    // These move an offset that is outside the log to its nearest side.
    Result<QList<OffsetRange>> rangeFrom(const TopicPartition& partition, qint64 offset);
    Result<MessagePage> from(const TopicPartition& partition, qint64 offset, int count, Count until = {});
    Result<MessagePage> before(const TopicPartition& partition, qint64 offset, int count);
    /// Some messages before the offset, and a batch from it on.
    Result<MessagePage> around(const TopicPartition& partition, qint64 offset);
    /// The same, with the suspects in that batch marked.
    Result<MessagePage> aroundCommit(const TopicPartition& partition, qint64 commit);

    Result<> read(const QString& topicName, const QList<OffsetRange>& ranges,
                  const std::function<bool(const Record&)>& take);
    RecordDecoder& decoder() { return m_decoder; }
    bool isStopped() const { return m_stop.stop_requested(); }

private:
    std::unique_ptr<RecordLog> m_log;
    std::unique_ptr<ClusterEditor> m_cluster; ///< Only read from.
    RecordDecoder m_decoder;
    std::stop_token m_stop;
};
}
