#pragma once

#include "database.h"
#include "models/cluster/historyslice.h"

#include <QHash>
#include <QSet>

namespace groupscope {
/// Appends history to a file. A reading that says nothing new only makes its row last longer, and a
/// topic's offsets are stored once, however many groups are paired with them.
class HistoryWriter
{
public:
    explicit HistoryWriter(Database& database);
    /// All or nothing. With `step`, the stamps that this writer has written first move by that much.
    std::expected<void, QString> write(const HistorySlice& past, Duration step = {});

private:
    template<typename Reading>
    struct Row
    {
        qint64 id = 0;
        std::shared_ptr<const Reading> reading;
        Time until;
    };

    /// What one writer has stamped, as against another run or another running copy.
    struct Written
    {
        QList<std::pair<qint64, qint64>> rows; ///< Ranges of ids.
        QList<std::tuple<QString, Time, qint64>> sampledEvents; ///< Group, time and position.
        QSet<QString> coverage;
    };

    template<typename Reading>
    bool extend(Row<Reading>& last, const ReadingSpan<Reading>& stretch);
    template<typename Reading>
    Row<Reading> insert(Database::Kind kind, const QString& name, const ReadingSpan<Reading>& stretch,
                        qint64 weight = 0);
    void forgetLastRows();
    void moveStamps(Duration step);
    void writeAll(const HistorySlice& past);
    void writeGroup(const ReadingSpan<GroupReading>& stretch);
    qint64 logRow(const TopicReadingPtr& log);

    Database& m_database;
    Written m_written;
    Row<BrokersReading> m_brokers;
    QHash<QString, Row<TopicReading>> m_topics;
    QHash<QString, Row<TopicReading>> m_pairedLogs;
    QHash<QString, Row<GroupReading>> m_groups;
    QHash<const TopicReading*, qint64> m_logRows; ///< Of the readings in this write.
};

/// Writes a whole recording. A file already there is replaced only once the new one is complete.
std::expected<void, QString> saveRecording(const QString& path, const HistorySlice& past);
}
