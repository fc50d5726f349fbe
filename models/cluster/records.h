#pragma once

#include "readings.h"

#include <expected>
#include <functional>
#include <stop_token>

namespace groupscope {
/// One message, byte for byte. It is read only on request, and never stored. A null array is Kafka's null.
struct Record
{
    struct Header
    {
        QByteArray key;
        QByteArray value;
    };

    /// A copy that owns its bytes, which one that is being read does not.
    Record kept() const;
    qint64 size() const;

    int partition = 0;
    qint64 offset = 0;
    std::optional<Time> stamp = {};
    QByteArray key = {};
    QByteArray value = {};
    QList<Header> headers = {};
};

/// The offsets of one partition from `from` up to, and without, `until`.
struct OffsetRange
{
    int partition = 0;
    qint64 from = 0;
    qint64 until = 0;
};

/// Asks for the records in some ranges of a topic, as a consumer with read_committed gets them.
struct RecordQuery
{
    QString topic;
    QList<OffsetRange> ranges; ///< At most one for each partition. None may begin past the last stable offset.
    std::function<bool(const Record&)> take; ///< False ends the read. The record's bytes last only for the call.
    std::stop_token stop = {};
};

/// Reads records, without a group. Every call waits, and an error is a sentence.
class RecordLog
{
public:
    virtual ~RecordLog() = default;

    virtual std::expected<void, QString> read(const RecordQuery& query) = 0;
    /// What the connection's settings say of a schema registry.
    virtual QMap<QString, QString> registrySettings() const { return {}; }
};

/// It can be called on any thread, also after its source is gone.
using RecordLogOpener = std::function<std::expected<std::unique_ptr<RecordLog>, QString>()>;

/// The commonest keys among the newest records of a partition.
struct KeySample
{
    struct Key
    {
        QByteArray bytes;
        QString text;
        qint64 records = 0;
    };

    double shareOf(const Key& key) const { return double(key.records) / double(records); }

    TopicPartition partition;
    qint64 records = 0;
    qint64 withoutKey = 0;
    QList<Key> top = {}; ///< The commonest first.
};
}
