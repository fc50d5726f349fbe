#include "historyloader.h"

#include "codec.h"

#include <QFileInfo>

#include <set>

namespace groupscope {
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
}

HistoryLoader::HistoryLoader(Database& database, Take take, std::optional<Time> now)
    : m_database(database)
    , m_take(std::move(take))
    , m_now(now)
{
}

QList<GroupEvent> HistoryLoader::readEvents(Database& database, QSqlQuery& rows)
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

std::expected<void, QString> HistoryLoader::loadAll(qint64 budgetBytes)
{
    return m_database.read([&] {
        m_piece.clusterId = m_database.value("SELECT value FROM info WHERE key = 'cluster'").toString();
        if (const QList<qint64> doubt = m_database.numbers(u"clock_set_forward"_s); doubt.size() == 2)
            m_piece.doubt = {loadedTime(doubt[0]), loadedTime(doubt[1]).time_since_epoch()};
        const qint64 oldestId
            = chooseRows(m_database.run("SELECT id, kind, name, taken_at, until, fresh_for, joined, length(offsets) "
                                        "FROM readings ORDER BY id DESC"),
                         budgetBytes);
        takeEvents(m_database.run("SELECT * FROM events ORDER BY name, evidence, at, position"),
                   m_database.run("SELECT name, at FROM events WHERE evidence = 1 ORDER BY rowid DESC"));
        for (QSqlQuery& rows = m_database.run("SELECT * FROM coverage"); rows.next();) {
            const Time readUntil = std::min(loadedTime(rows.value(1)), m_now.value_or(Time::max()));
            m_piece.logs.append({.group = rows.value(0).toString(),
                                 .state = LogStatus::Stored,
                                 .problem = rows.value(2).toString(),
                                 .readUntil = rows.isNull(1) ? std::nullopt : std::optional(readUntil)});
        }
        // The last older row of each series may have lasted into the time that is loaded.
        takeReadings(m_database.run("SELECT * FROM readings WHERE kind < 4 AND (id >= ? OR id IN (SELECT max(id) FROM "
                                    "readings WHERE kind < 3 AND +id < ? GROUP BY kind, name)) "
                                    "ORDER BY kind, name, taken_at",
                                    {oldestId, oldestId}));
    });
}

std::expected<void, QString> HistoryLoader::loadGroup(const QString& id)
{
    return m_database.read([&] {
        const QVariantList name {storedName(id)};
        m_piece.clusterId = m_database.value("SELECT value FROM info WHERE key = 'cluster'").toString();
        chooseRows(m_database.run("SELECT id, kind, name, taken_at, until, fresh_for, joined, 0 FROM readings "
                                  "WHERE kind = 0 OR (kind IN (2, 3) AND name = ?) ORDER BY +id DESC",
                                  name),
                   std::numeric_limits<qint64>::max());
        takeEvents(
            m_database.run("SELECT * FROM events WHERE name = ? ORDER BY evidence, at, position", name),
            m_database.run("SELECT name, at FROM events WHERE name = ? AND evidence = 1 ORDER BY rowid DESC", name));
        takeReadings(
            m_database.run("SELECT * FROM readings WHERE kind IN (2, 3) AND name = ? ORDER BY kind, taken_at", name));
    });
}

/// `rows` are the last written first. Gives the id of the oldest that the budget has room for.
qint64 HistoryLoader::chooseRows(QSqlQuery& rows, qint64 budgetBytes)
{
    constexpr int LengthColumn = JoinedColumn + 1;
    std::map<std::pair<int, QString>, OverlappingRuns> series;
    qint64 oldestId = 0;
    Time laterRunsSince = Time::max();
    for (qint64 bytes = 0; rows.next(); bytes += 500 + 4 * rows.value(LengthColumn).toLongLong()) {
        const qint64 id = rows.value(IdColumn).toLongLong();
        const int kind = rows.value(KindColumn).toInt();
        if (bytes < budgetBytes)
            oldestId = id;
        // A run that was written later began before this time, so the estimate was of the future.
        if (m_now && kind == Database::EstimatedGroup && loadedTime(rows.value(TakenAtColumn)) > laterRunsSince)
            m_overlapped.insert(id, {});
        if (kind >= Database::EstimatedGroup)
            continue;
        const OverlappingRuns::Row row {loadedTime(rows.value(TakenAtColumn)), loadedTime(rows.value(UntilColumn)),
                                        loadedTime(rows.value(FreshForColumn)).time_since_epoch(),
                                        rows.value(JoinedColumn).toBool()};
        if (bytes >= budgetBytes) {
            m_completeSince = std::min(row.from, m_now.value_or(Time::max()));
            break;
        }
        if (!m_now)
            continue;
        if (kind == Database::Brokers)
            laterRunsSince = std::min(laterRunsSince, row.from);
        OverlappingRuns& overlaps
            = kind == Database::Brokers ? m_watched : series[{kind, rows.value(NameColumn).toString()}];
        if (const std::optional<Time> until = overlaps.admit(row, m_now); until != row.until)
            m_overlapped.insert(id, until);
    }
    return oldestId;
}

/// What a sampled event says holds until its run stopped watching, so it hides what earlier runs stamped by then.
void HistoryLoader::takeEvents(QSqlQuery& rows, QSqlQuery& sampled)
{
    m_piece.events = readEvents(m_database, rows);
    std::map<QString, OverlappingRuns> groups;
    std::set<std::pair<QString, Time>> hidden;
    while (m_now && sampled.next()) {
        const QString group = sampled.value(0).toString();
        const Time at = loadedTime(sampled.value(1));
        if (!groups[group].admit({.from = at, .until = m_watched.endOfSpanAt(at)}, m_now))
            hidden.emplace(group, at);
    }
    m_piece.events.removeIf([&hidden](const GroupEvent& event) {
        return event.evidence == Evidence::Sampled && hidden.contains({event.group, event.at});
    });
}

void HistoryLoader::takeReadings(QSqlQuery& rows)
{
    while (!m_database.hasFailed() && rows.next()) {
        const bool isToCome = m_now && loadedTime(rows.value(TakenAtColumn)) > *m_now;
        if (!isToCome && m_overlapped.value(rows.value(IdColumn).toLongLong(), Time()))
            takeReading(rows);
        if (m_piece.topics.size() + m_piece.groups.size() >= ReadingsPerPiece)
            deliver();
    }
    deliver();
}

template<typename Reading>
ReadingSpan<Reading> HistoryLoader::stretchOf(const QSqlQuery& row, std::shared_ptr<const Reading> reading) const
{
    const Time from = reading->takenAt;
    const Time until
        = m_overlapped.value(row.value(IdColumn).toLongLong()).value_or(loadedTime(row.value(UntilColumn)));
    return {std::move(reading), from, std::max(from, std::min(until, m_now.value_or(Time::max()))),
            row.value(JoinedColumn).toBool()};
}

void HistoryLoader::deliver()
{
    HistorySlice next;
    next.clusterId = m_piece.clusterId;
    if (!m_database.hasFailed())
        m_take(std::exchange(m_piece, next));
}

template<typename Reading>
std::shared_ptr<Reading> HistoryLoader::fromShape(const QSqlQuery& row, QHash<qint64, Reading>& shapes,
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

TopicReadingPtr HistoryLoader::topicOf(const QSqlQuery& row)
{
    const auto topic = fromShape(row, m_topicShapes, Codec::topicShape);
    topic->name = row.value(NameColumn).toString();
    if (!Codec::readOffsets(row.value(OffsetsColumn).toByteArray(), *topic))
        m_database.markDamaged();
    return m_logs[row.value(IdColumn).toLongLong()] = topic;
}

TopicReadingPtr HistoryLoader::pairedLog(qint64 id)
{
    if (TopicReadingPtr known = m_logs.value(id))
        return known;
    QSqlQuery& row = m_database.run("SELECT * FROM readings WHERE id = ?", {id});
    if (row.next())
        return topicOf(row);
    m_database.markDamaged();
    return std::make_shared<TopicReading>();
}

void HistoryLoader::takeReading(const QSqlQuery& row)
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

std::expected<HistorySlice, QString> loadRecording(const QString& path)
{
    if (QFileInfo(path).size() > Database::LargestRecording)
        return std::unexpected(Database::tr("%1 is larger than 2 GB, the most that a recording may be.").arg(path));
    const auto database = Database::open(path, Database::Read);
    if (!database)
        return std::unexpected(database.error());
    HistorySlice past;
    if (const auto loaded
        = HistoryLoader(**database, [&past](const HistorySlice& piece) { past.append(piece); }).loadAll();
        !loaded)
        return std::unexpected(loaded.error());
    return past;
}
}
