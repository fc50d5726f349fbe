#pragma once

#include "database.h"
#include "models/cluster/past.h"

#include <QHash>

/// Reads history back from a file, in pieces that a window can take between two frames.
class PastLoader
{
public:
    using Take = std::function<void(Past)>;

    PastLoader(Database& database, Take take);

    /// Every event, and the newest readings up to about `budgetBytes` of memory.
    std::expected<void, QString> loadAll(qint64 budgetBytes = std::numeric_limits<qint64>::max());
    /// Every reading of one group.
    std::expected<void, QString> loadGroup(const QString& id);

    static QList<GroupEvent> readEvents(Database& database, QSqlQuery& rows);

private:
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
    Past m_piece;
    QHash<qint64, BrokersReading> m_brokerShapes;
    QHash<qint64, TopicReading> m_topicShapes;
    QHash<qint64, GroupReading> m_groupShapes;
    QHash<qint64, TopicReadingPtr> m_logs;
};
