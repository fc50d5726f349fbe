#pragma once

#include "database.h"
#include "models/cluster/historyslice.h"
#include "overlappingruns.h"

#include <QHash>

namespace groupscope {
/// Reads history back from a file, in pieces that a window can take between two frames.
class HistoryLoader
{
public:
    using Take = std::function<void(HistorySlice)>;

    /// With `now`, the file is a history of many runs, and what a wrong clock put in the way is left out.
    HistoryLoader(Database& database, Take take, std::optional<Time> now = {});

    /// Every event, and the newest readings up to about `budgetBytes` of memory.
    std::expected<void, QString> loadAll(qint64 budgetBytes = std::numeric_limits<qint64>::max());
    /// Every reading of one group.
    std::expected<void, QString> loadGroup(const QString& id);
    /// The budget left out nothing of the time from this on.
    Time completeSince() const { return m_completeSince; }

    static QList<GroupEvent> readEvents(Database& database, QSqlQuery& rows);

private:
    qint64 chooseRows(QSqlQuery& rows, qint64 budgetBytes);
    void takeEvents(QSqlQuery& rows, QSqlQuery& sampled);
    template<typename Reading>
    ReadingSpan<Reading> stretchOf(const QSqlQuery& row, std::shared_ptr<const Reading> reading) const;
    void takeReadings(QSqlQuery& rows);
    void takeReading(const QSqlQuery& row);
    TopicReadingPtr topicOf(const QSqlQuery& row);
    TopicReadingPtr pairedLog(qint64 id);
    template<typename Reading>
    std::shared_ptr<Reading> fromShape(const QSqlQuery& row, QHash<qint64, Reading>& shapes,
                                       std::optional<Reading> (*decode)(const QByteArray&));
    void deliver();

    Database& m_database;
    Take m_take;
    std::optional<Time> m_now;
    Time m_completeSince = Time::min();
    QHash<qint64, std::optional<Time>> m_overlapped; ///< The rows that end early, or are hidden.
    OverlappingRuns m_watched; ///< Of the brokers' readings, which say when anything was watched.
    HistorySlice m_piece;
    QHash<qint64, BrokersReading> m_brokerShapes;
    QHash<qint64, TopicReading> m_topicShapes;
    QHash<qint64, GroupReading> m_groupShapes;
    QHash<qint64, TopicReadingPtr> m_logs;
};

/// All or nothing: half of a damaged file would look like a whole one with gaps.
std::expected<HistorySlice, QString> loadRecording(const QString& path);
}
