#pragma once

#include "readings.h"

namespace groupscope {
/// One message. It is read only on request, and never stored.
struct Record
{
    /// Of a key, a value or a header; the rest is cut.
    static constexpr qsizetype MostBytes = 65'536;

    struct Bytes
    {
        QByteArray start;
        qint64 size = -1; ///< Of the whole; negative for null.

        static Bytes of(QByteArrayView whole)
        {
            return {whole.first(std::min(whole.size(), MostBytes)).toByteArray(), whole.isNull() ? -1 : whole.size()};
        }
    };

    qint64 offset = 0;
    std::optional<Time> stamp;
    Bytes key;
    Bytes value;
    QList<std::pair<QString, Bytes>> headers;
};

/// Asks for some records of a partition, from an offset on.
struct RecordQuery
{
    TopicPartition partition;
    qint64 offset = 0;
    int count = 1;

    bool operator==(const RecordQuery&) const = default;
};

/// The records that a query found, or why it found none.
struct RecordAnswer
{
    RecordQuery query;
    QList<Record> records = {}; ///< As a read_committed consumer gets them.
    Count end = {}; ///< The last stable offset, if the read came to it.
    Fault fault = Fault::None;
    QString problem = {};
};
}
