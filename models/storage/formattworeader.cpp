#include "formattworeader.h"

#include "cborfields.h"
#include "storedevents.h"

namespace groupscope {
namespace {
constexpr qsizetype RowsPerPiece = 4000;
// Two running copies wrote their rows about this far out of order.
constexpr Duration RowDisorder = 10s;

enum RowKind : quint8 { BrokersRow, TopicRow, GroupRow, EstimateRow };
enum RowColumn : quint8 {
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
std::shared_ptr<Reading> readingOf(const QSqlQuery& row, const std::optional<Reading>& shape, Database& database)
{
    if (!shape)
        database.markDamaged();
    auto reading = std::make_shared<Reading>(shape.value_or(Reading()));
    reading->takenAt = loadedTime(row.value(TakenAtColumn));
    reading->freshFor = loadedTime(row.value(FreshForColumn)).time_since_epoch();
    return reading;
}

template<typename Reading>
void appendSpan(QList<ReadingSpan<Reading>>& spans, const QSqlQuery& row,
                const std::type_identity_t<std::shared_ptr<const Reading>>& reading)
{
    spans.append({reading, reading->takenAt, std::max(reading->takenAt, loadedTime(row.value(UntilColumn))),
                  row.value(JoinedColumn).toBool()});
}
}

QList<FormatTwoReader::Run> FormatTwoReader::runs()
{
    QList<Run> runs {{0, 0}};
    Time last;
    // Every run wrote a reading of the brokers first.
    for (QSqlQuery& rows = m_database.run("SELECT id, taken_at FROM readings WHERE kind = 0 ORDER BY id");
         rows.next();) {
        if (const Time at = loadedTime(rows.value(1)); at < std::exchange(last, at) - RowDisorder) {
            runs.last().lastRow = rows.value(0).toLongLong() - 1;
            runs.append({runs.last().lastRow + 1, 0});
        }
    }
    runs.last().lastRow = std::numeric_limits<qint64>::max();
    qsizetype run = 0;
    last = {};
    for (QSqlQuery& rows = m_database.run("SELECT rowid, evidence, at FROM events ORDER BY rowid"); rows.next();) {
        const Time at = loadedTime(rows.value(2));
        if (rows.value(1).toBool() && at < std::exchange(last, at) - RowDisorder)
            run = std::min(run + 1, runs.size() - 1);
        runs[run].eventRows.append(rows.value(0).toLongLong());
    }
    return runs;
}

bool FormatTwoReader::read(const Run& run, const Take& take)
{
    HistorySlice piece {m_database.clusterId(), {}, {}, {}, {}, {}};
    const auto deliver = [&](qsizetype atLeast) {
        return piece.topics.size() + piece.groups.size() + piece.events.size() < atLeast
            || (!m_database.hasFailed() && take(std::exchange(piece, {piece.clusterId, {}, {}, {}, {}, {}})));
    };
    for (const qint64 row : run.eventRows) {
        piece.events += StoredEvents::read(
            m_database, m_database.run("SELECT name, evidence, at, position, body FROM events WHERE rowid = ?", {row}));
        if (!deliver(RowsPerPiece))
            return false;
    }
    QSqlQuery& rows
        = m_database.run("SELECT * FROM readings WHERE +kind < 4 AND id BETWEEN ? AND ? ORDER BY taken_at, id",
                         {run.firstRow, run.lastRow});
    while (!m_database.hasFailed() && rows.next()) {
        takeReading(rows, piece);
        if (!deliver(RowsPerPiece))
            return false;
    }
    return deliver(0);
}

QByteArray FormatTwoReader::shapeOf(const QSqlQuery& row)
{
    return m_database.value("SELECT body FROM shapes WHERE id = ?", {row.value(ShapeColumn)}).toByteArray();
}

TopicReadingPtr FormatTwoReader::topicOf(const QSqlQuery& row)
{
    const auto topic = readingOf(row, m_shapes.topic(shapeOf(row)), m_database);
    topic->name = row.value(NameColumn).toString();
    if (!readOffsets(row.value(OffsetsColumn).toByteArray(), *topic))
        m_database.markDamaged();
    if (m_logs.size() > 4 * RowsPerPiece)
        m_logs.clear();
    return m_logs[row.value(IdColumn).toLongLong()] = topic;
}

TopicReadingPtr FormatTwoReader::pairedLog(qint64 id)
{
    if (TopicReadingPtr known = m_logs.value(id))
        return known;
    QSqlQuery& row = m_database.run("SELECT * FROM readings WHERE id = ?", {id});
    if (row.next())
        return topicOf(row);
    m_database.markDamaged();
    return std::make_shared<TopicReading>();
}

void FormatTwoReader::takeReading(const QSqlQuery& row, HistorySlice& piece)
{
    const int kind = row.value(KindColumn).toInt();
    if (kind == BrokersRow)
        return appendSpan(piece.brokers, row, readingOf(row, Codec::brokersShape(shapeOf(row)), m_database));
    if (kind == TopicRow)
        return appendSpan(piece.topics, row, topicOf(row));

    const auto group = readingOf(row, m_shapes.group(shapeOf(row)), m_database);
    group->id = row.value(NameColumn).toString();
    group->isEstimate = kind == EstimateRow;
    QList<TopicReadingPtr> logs;
    for (QSqlQuery& pairs = m_database.run("SELECT log FROM pairs WHERE reading = ?", {row.value(IdColumn)});
         pairs.next();)
        logs.append(pairedLog(pairs.value(0).toLongLong()));
    if (!readOffsets(row.value(OffsetsColumn).toByteArray(), logs, *group))
        m_database.markDamaged();
    appendSpan(piece.groups, row, group);
}

bool FormatTwoReader::readOffsets(const QByteArray& offsets, TopicReading& topic)
{
    using namespace Codec;
    const auto logs = decode<LogSpans>(offsets, [](Fields& numbers) {
        LogSpans read;
        while (numbers.hasMore()) {
            const qint64 start = numbers.number(-int(Fault::Forgotten), LargestNumber);
            LogSpan log {.fault = Fault(-std::min<qint64>(start, 0))};
            if (start >= 0)
                log = {.start = start,
                       .end = start + numbers.clamped(0, LargestNumber - start),
                       .undecided = numbers.clamped(0, LargestNumber)};
            read.append(log);
        }
        return read;
    });
    topic.logs = logs.value_or(LogSpans());
    topic.logs.resize(topic.partitions.size(), {.fault = Fault::Failed});
    return logs.has_value();
}

bool FormatTwoReader::readOffsets(const QByteArray& offsets, QList<TopicReadingPtr> logs, GroupReading& group)
{
    using namespace Codec;
    std::ranges::sort(logs, std::less(), &TopicReading::name);
    const auto topics = decode<QList<GroupTopic>>(offsets, [&logs](Fields& fields) {
        QList<GroupTopic> read;
        for (const TopicReadingPtr& log : std::as_const(logs)) {
            Fields values = fields.array();
            QList<Commit> commits;
            while (values.hasMore() && !values.peek().isArray())
                commits.append(commitOf(values.clamped(-LargestNumber, LargestNumber)));
            commits.resize(std::max(commits.size(), log->logs.size()));
            QList<NextRecord> nextRecords;
            while (values.hasMore()) {
                Fields parts = values.array();
                const int partition = parts.whole();
                const NextRecord::Kind kind = parts.choice(NextRecord::Before);
                const qint64 offset = parts.clamped(0, LargestNumber);
                addNextRecord(nextRecords, commits.size(), partition, kind, offset, parts.duration().count());
            }
            fields.require(read.isEmpty() || read.last().log->name != log->name);
            read.append({log, commits, nextRecords});
        }
        fields.require(!fields.hasMore());
        return read;
    });
    group.topics = topics.value_or(QList<GroupTopic>());
    return topics.has_value();
}

}
