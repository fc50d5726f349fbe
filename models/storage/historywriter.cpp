#include "historywriter.h"

#include "codec.h"
#include "models/base/filewriting.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

namespace groupscope {
HistoryWriter::HistoryWriter(Database& database)
    : m_database(database)
{
}

std::expected<void, QString> HistoryWriter::write(const HistorySlice& past, Duration step)
{
    const auto attempt = [&] {
        const Written before = m_written;
        auto result = m_database.transact([&] {
            if (step != 0ms)
                moveStamps(step);
            if (!past.isEmpty())
                writeAll(past);
        });
        m_logRows.clear();
        if (!result) {
            m_written = before;
            forgetLastRows();
        }
        return result;
    };
    const auto first = attempt();
    // Another running copy may have removed a row that we meant to refer to.
    return first || m_database.cause() != Database::Other ? first : attempt();
}

void HistoryWriter::forgetLastRows()
{
    m_brokers = {};
    m_topics.clear();
    m_pairedLogs.clear();
    m_groups.clear();
}

void HistoryWriter::moveStamps(Duration step)
{
    const qint64 by = step.count();
    for (const auto& [first, last] : std::as_const(m_written.rows)) {
        m_database.run(
            "UPDATE readings SET taken_at = taken_at + ?, until = until + ? WHERE id BETWEEN ? AND ? AND kind != 3",
            {by, by, first, last});
        // As HistorySlice::dropEstimatesAfter() does.
        m_database.run("DELETE FROM readings WHERE id BETWEEN ? AND ? AND +kind = 3 AND taken_at > ?",
                       {first, last, storedTime(wallClock())});
    }
    for (auto& [group, at, position] : m_written.sampledEvents) {
        m_database.run("UPDATE OR IGNORE events SET at = at + ? WHERE (name, evidence, at, position) = (?, 1, ?, ?)",
                       {by, storedName(group), storedTime(at), position});
        at += step;
    }
    for (const QString& group : std::as_const(m_written.coverage))
        m_database.run("UPDATE coverage SET read_until = read_until + ? WHERE name = ?", {by, storedName(group)});
    forgetLastRows();
}

template<typename Reading>
bool HistoryWriter::extend(Row<Reading>& last, const ReadingSpan<Reading>& stretch)
{
    const bool follows = last.reading && stretch.from >= last.until
        && (stretch.joined || !isGap(stretch.from - last.until, last.reading->freshFor, stretch.reading->freshFor));
    if (!follows || !sameContent(*last.reading, *stretch.reading))
        return false;
    last.until = stretch.until;
    return m_database.run("UPDATE readings SET until = ? WHERE id = ?", {storedTime(stretch.until), last.id})
               .numRowsAffected()
        == 1;
}

template<typename Reading>
HistoryWriter::Row<Reading> HistoryWriter::insert(Database::Kind kind, const QString& name,
                                                  const ReadingSpan<Reading>& stretch, qint64 weight)
{
    const QByteArray shape = Codec::shapeOf(*stretch.reading);
    const QByteArray digest = QCryptographicHash::hash(shape, QCryptographicHash::Sha256).left(16);
    QVariant shapeId = m_database.value("SELECT id FROM shapes WHERE digest = ?", {digest});
    if (shapeId.isNull())
        shapeId = m_database.run("INSERT INTO shapes (digest, body) VALUES (?, ?)", {digest, shape}).lastInsertId();
    const QSqlQuery& added = m_database.run("INSERT INTO readings (kind, name, taken_at, until, fresh_for, joined, "
                                            "weight, shape, offsets) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                            {int(kind), storedName(name), storedTime(stretch.from),
                                             storedTime(stretch.until), qint64(stretch.reading->freshFor.count()),
                                             stretch.joined, weight, shapeId, Codec::offsetsOf(*stretch.reading)});
    const qint64 id = added.lastInsertId().toLongLong();
    if (m_written.rows.isEmpty() || m_written.rows.last().second + 1 != id)
        m_written.rows.append({id, id});
    m_written.rows.last().second = id;
    return {id, stretch.reading, stretch.until};
}

void HistoryWriter::writeAll(const HistorySlice& past)
{
    m_database.run("INSERT OR IGNORE INTO info VALUES ('cluster', ?)", {storedName(past.clusterId)});
    if (past.doubt)
        m_database.setNumbers(u"clock_set_forward"_s, {storedTime(past.doubt->before), past.doubt->by.count()});
    for (const auto& stretch : past.brokers) {
        if (!extend(m_brokers, stretch))
            m_brokers = insert(Database::Brokers, {}, stretch);
    }
    for (const auto& stretch : past.topics) {
        Row<TopicReading>& last = m_topics[stretch.reading->name];
        if (!extend(last, stretch))
            last = insert(Database::Topic, stretch.reading->name, stretch);
        m_logRows.insert(stretch.reading.get(), last.id);
    }
    for (const auto& stretch : past.groups)
        writeGroup(stretch);
    for (const GroupEvent& event : past.events) {
        m_database.run(
            "INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?)",
            {storedName(event.group), int(event.evidence), storedTime(event.at), event.position, Codec::encode(event)});
        if (event.evidence == Evidence::Sampled)
            m_written.sampledEvents.append({event.group, event.at, event.position});
    }
    for (const LogStatus& status : past.logs) {
        m_database.run(
            "INSERT INTO coverage VALUES (?, ?, ?) ON CONFLICT (name) DO UPDATE SET problem = excluded.problem, "
            "read_until = coalesce(excluded.read_until, read_until)",
            {storedName(status.group), status.readUntil ? QVariant(storedTime(*status.readUntil)) : QVariant(),
             storedName(status.problem)});
        if (status.readUntil)
            m_written.coverage.insert(status.group);
    }
}

void HistoryWriter::writeGroup(const ReadingSpan<GroupReading>& stretch)
{
    const GroupReading& group = *stretch.reading;
    if (!group.isEstimate && extend(m_groups[group.id], stretch))
        return;
    const Row<GroupReading> row
        = insert(group.isEstimate ? Database::EstimatedGroup : Database::Group, group.id, stretch, backlogOf(group));
    if (!group.isEstimate)
        m_groups[group.id] = row;
    for (const GroupTopic& topic : group.topics)
        m_database.run("INSERT INTO pairs VALUES (?, ?)", {row.id, logRow(topic.log)});
}

/// A log that is not in its topic's own timeline, being thinned away or estimated, gets a row that only groups refer
/// to.
qint64 HistoryWriter::logRow(const TopicReadingPtr& log)
{
    if (const qint64 known = m_logRows.value(log.get()))
        return known;
    for (const Row<TopicReading>& last : {m_topics.value(log->name), m_pairedLogs.value(log->name)}) {
        if (last.reading && sameContent(*last.reading, *log))
            return last.id;
    }
    m_pairedLogs[log->name]
        = insert(Database::PairedLog, log->name, ReadingSpan<TopicReading> {log, log->takenAt, log->takenAt});
    return m_logRows[log.get()] = m_pairedLogs[log->name].id;
}

std::expected<void, QString> saveRecording(const QString& path, const HistorySlice& past)
{
    const auto notSaved = [&path](const QString& reason) {
        return std::unexpected(Database::tr("%1 was not saved. %2").arg(path, reason));
    };
    const QTemporaryDir folder;
    if (!folder.isValid())
        return notSaved(Database::tr("Cannot write %1: %2.").arg(QDir::tempPath(), folder.errorString()));
    QFile draft(folder.filePath(u"draft"_s));
    const auto database = Database::open(draft.fileName(), Database::WriteRecording);
    if (auto written = database ? HistoryWriter(**database).write(past) : std::unexpected(database.error()); !written)
        return notSaved(written.error());
    if (draft.size() > Database::LargestRecording)
        return notSaved(Database::tr("It would be larger than 2 GB, the most that a recording may be."));
    if (!draft.open(QIODevice::ReadOnly))
        return notSaved(Database::tr("Cannot read %1: %2.").arg(draft.fileName(), draft.errorString()));
    return writeFile(path, draft);
}
}
