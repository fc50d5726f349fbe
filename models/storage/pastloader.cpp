#include "pastloader.h"

#include "codec.h"

namespace {
constexpr qsizetype ReadingsPerPiece = 4000;

enum ReadingColumn : quint8 {
    IdColumn,
    KindColumn,
    NameColumn,
    TakenAtColumn,
    UntilColumn,
    FreshForColumn,
    JoinedColumn,
    WeightColumn,
    ShapeColumn,
    OffsetsColumn
};

template<typename Reading>
Stretch<Reading> stretchOf(const QSqlQuery& row, std::shared_ptr<const Reading> reading)
{
    const Time from = reading->takenAt;
    return {std::move(reading), from, std::max(from, loadedTime(row.value(UntilColumn))),
            row.value(JoinedColumn).toBool()};
}
}

PastLoader::PastLoader(Database& database, Take take)
    : m_database(database)
    , m_take(std::move(take))
{
}

QList<GroupEvent> PastLoader::readEvents(Database& database, QSqlQuery& rows)
{
    QList<GroupEvent> events;
    while (!database.hasFailed() && rows.next()) {
        GroupEvent& event
            = events.emplaceBack(GroupEvent {.group = rows.value(0).toString(),
                                             .at = loadedTime(rows.value(2)),
                                             .evidence = rows.value(1).toBool() ? Evidence::Sampled : Evidence::Log,
                                             .position = rows.value(3).toLongLong()});
        if (!Codec::readEvent(rows.value(4).toByteArray(), event))
            database.markDamaged();
    }
    return events;
}

std::expected<void, QString> PastLoader::loadAll(qint64 budgetBytes)
{
    return m_database.transact([&] {
        m_piece.clusterId = m_database.value("SELECT value FROM info WHERE key = 'cluster'").toString();
        m_piece.events
            = readEvents(m_database, m_database.run("SELECT * FROM events ORDER BY name, evidence, at, position"));
        for (QSqlQuery& rows = m_database.run("SELECT * FROM coverage"); rows.next();) {
            m_piece.logs.append(
                {.group = rows.value(0).toString(),
                 .state = LogStatus::Stored,
                 .problem = rows.value(2).toString(),
                 .readUntil = rows.isNull(1) ? std::nullopt : std::optional(loadedTime(rows.value(1)))});
        }
        qint64 oldestId = 0;
        qint64 bytes = 0;
        for (QSqlQuery& rows = m_database.run("SELECT id, length(offsets) FROM readings ORDER BY id DESC");
             bytes < budgetBytes && rows.next();) {
            oldestId = rows.value(0).toLongLong();
            bytes += 500 + 4 * rows.value(1).toLongLong();
        }
        takeReadings(m_database.run("SELECT * FROM readings WHERE id >= ? AND kind < 4 ORDER BY kind, name, taken_at",
                                    {oldestId}));
    });
}

std::expected<void, QString> PastLoader::loadGroup(const QString& id)
{
    return m_database.transact([&] {
        m_piece.clusterId = m_database.value("SELECT value FROM info WHERE key = 'cluster'").toString();
        m_piece.events = readEvents(
            m_database,
            m_database.run("SELECT * FROM events WHERE name = ? ORDER BY evidence, at, position", {storedName(id)}));
        takeReadings(m_database.run("SELECT * FROM readings WHERE kind IN (2, 3) AND name = ? ORDER BY kind, taken_at",
                                    {storedName(id)}));
    });
}

void PastLoader::takeReadings(QSqlQuery& rows)
{
    while (!m_database.hasFailed() && rows.next()) {
        takeReading(rows);
        if (m_piece.topics.size() + m_piece.groups.size() >= ReadingsPerPiece)
            deliver();
    }
    deliver();
}

void PastLoader::deliver()
{
    Past next;
    next.clusterId = m_piece.clusterId;
    if (!m_database.hasFailed())
        m_take(std::exchange(m_piece, next));
}

template<typename Reading>
std::shared_ptr<Reading> PastLoader::fromShape(const QSqlQuery& row, QHash<qint64, Reading>& shapes,
                                               std::optional<Reading> (*decode)(const QByteArray&))
{
    const qint64 id = row.value(ShapeColumn).toLongLong();
    if (!shapes.contains(id)) {
        const std::optional<Reading> shape
            = decode(m_database.value("SELECT body FROM shapes WHERE id = ?", {id}).toByteArray());
        if (!shape)
            m_database.markDamaged();
        shapes.insert(id, shape.value_or(Reading()));
    }
    auto reading = std::make_shared<Reading>(shapes[id]);
    reading->takenAt = loadedTime(row.value(TakenAtColumn));
    reading->freshFor = loadedTime(row.value(FreshForColumn)).time_since_epoch();
    return reading;
}

TopicReadingPtr PastLoader::topicOf(const QSqlQuery& row)
{
    const auto topic = fromShape(row, m_topicShapes, Codec::topicShape);
    topic->name = row.value(NameColumn).toString();
    if (!Codec::readOffsets(row.value(OffsetsColumn).toByteArray(), *topic))
        m_database.markDamaged();
    return m_logs[row.value(IdColumn).toLongLong()] = topic;
}

TopicReadingPtr PastLoader::pairedLog(qint64 id)
{
    if (TopicReadingPtr known = m_logs.value(id))
        return known;
    QSqlQuery& row = m_database.run("SELECT * FROM readings WHERE id = ?", {id});
    if (row.next())
        return topicOf(row);
    m_database.markDamaged();
    return std::make_shared<TopicReading>();
}

void PastLoader::takeReading(const QSqlQuery& row)
{
    const int kind = row.value(KindColumn).toInt();
    if (kind == Database::Brokers)
        return m_piece.brokers.append(
            stretchOf<BrokersReading>(row, fromShape(row, m_brokerShapes, Codec::brokersShape)));
    if (kind == Database::Topic)
        return m_piece.topics.append(stretchOf(row, topicOf(row)));

    const auto group = fromShape(row, m_groupShapes, Codec::groupShape);
    group->id = row.value(NameColumn).toString();
    group->isEstimate = kind == Database::EstimatedGroup;
    QList<TopicReadingPtr> logs;
    for (QSqlQuery& pairs = m_database.run("SELECT log FROM pairs WHERE reading = ?", {row.value(IdColumn)});
         pairs.next();)
        logs.append(pairedLog(pairs.value(0).toLongLong()));
    if (!Codec::readOffsets(row.value(OffsetsColumn).toByteArray(), logs, *group))
        m_database.markDamaged();
    m_piece.groups.append(stretchOf<GroupReading>(row, group));
}
