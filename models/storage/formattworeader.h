#pragma once

#include "codec.h"
#include "database.h"

namespace groupscope {
/// Reads a file of format 1 or 2, which has a row for each reading, in pieces and in the order of time.
class FormatTwoReader
{
public:
    /// Rows that follow each other in time. A new run begins where the clock had gone back.
    struct Run
    {
        qint64 firstRow;
        qint64 lastRow;
        QList<qint64> eventRows = {};
    };

    /// Returns whether to go on.
    using Take = std::function<bool(const HistorySlice&)>;

    /// All calls must be made inside one transaction of `database`.
    explicit FormatTwoReader(Database& database)
        : m_database(database)
    {
    }

    QList<Run> runs();
    bool read(const Run& run, const Take& take);

    static bool readOffsets(const QByteArray& offsets, TopicReading& topic);
    /// `logs` are the group's topics, in any order.
    static bool readOffsets(const QByteArray& offsets, QList<TopicReadingPtr> logs, GroupReading& group);

private:
    void takeReading(const QSqlQuery& row, HistorySlice& piece);
    QByteArray shapeOf(const QSqlQuery& row);
    TopicReadingPtr topicOf(const QSqlQuery& row);
    TopicReadingPtr pairedLog(qint64 id);

    Database& m_database;
    Codec::ShapeCache m_shapes;
    QHash<qint64, TopicReadingPtr> m_logs;
};
}
