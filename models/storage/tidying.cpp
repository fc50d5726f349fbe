#include "tidying.h"

#include "codec.h"
#include "models/history/eventlog.h"
#include "models/history/timeline.h"
#include "pastloader.h"

#include <QSet>

namespace {
constexpr int StoredDetail = 256;

/// As much of a row as thinning needs.
struct Stub
{
    qint64 id = 0;
    Time takenAt;
    Duration freshFor {};
    qint64 weight = 0;
    qint64 shape = 0;
    bool wasJoined = false;

    friend bool sameContent(const Stub&, const Stub&) { return false; }
};

/// A topic's row may still be some group's log, so it is only taken out of the topic's timeline.
void dropRow(Database& database, qint64 id, int kind)
{
    database.run(kind == Database::Topic ? "UPDATE readings SET kind = 4 WHERE id = ?"
                                         : "DELETE FROM readings WHERE id = ?",
                 {id});
}

void thinSeries(Database& database, int kind, const QString& name, Time now, Time horizon)
{
    Timeline<Stub> timeline;
    QSet<qint64> dropped;
    QSqlQuery& rows = database.run("SELECT id, taken_at, until, fresh_for, joined, weight, shape FROM readings "
                                   "WHERE kind = ? AND name = ? ORDER BY taken_at",
                                   {kind, storedName(name)});
    while (rows.next()) {
        const auto stub = std::make_shared<const Stub>(rows.value(0).toLongLong(), loadedTime(rows.value(1)),
                                                       Duration(rows.value(3).toLongLong()), rows.value(5).toLongLong(),
                                                       rows.value(6).toLongLong(), rows.value(4).toBool());
        dropped.insert(stub->id);
        timeline.add({stub, stub->takenAt, loadedTime(rows.value(2)), stub->wasJoined});
    }
    timeline.thin(now, horizon, StoredDetail, std::mem_fn(&Stub::weight),
                  [](const Stub& a, const Stub& b) { return a.shape != b.shape; });
    for (const auto& entry : timeline.entries()) {
        dropped.remove(entry.reading->id);
        // A join can be told from the times alone only while no reading in between is missing.
        if (entry.joined != entry.reading->wasJoined)
            database.run("UPDATE readings SET joined = ? WHERE id = ?", {entry.joined, entry.reading->id});
    }
    for (const qint64 id : std::as_const(dropped))
        dropRow(database, id, kind);
}

void dropUnused(Database& database)
{
    database.run("DELETE FROM readings WHERE kind = 4 AND NOT EXISTS (SELECT 1 FROM pairs WHERE log = readings.id)");
    database.run("DELETE FROM shapes WHERE id NOT IN (SELECT shape FROM readings)");
}

void condenseEvents(Database& database, Time horizon)
{
    QList<QVariantList> series;
    for (QSqlQuery& rows = database.run(
             "SELECT name, evidence FROM events WHERE at < ? GROUP BY 1, 2 HAVING count(*) > 1", {storedTime(horizon)});
         rows.next();)
        series.append({rows.value(0), rows.value(1)});
    for (const QVariantList& key : std::as_const(series)) {
        const QList<GroupEvent> events = PastLoader::readEvents(
            database, database.run("SELECT * FROM events WHERE name = ? AND evidence = ? ORDER BY at, position", key));
        const size_t count = settledBefore(events, horizon);
        if (count < 2)
            continue;
        const GroupEvent baseline = condense(GroupEvents(events).first(count));
        const QVariantList place = key + QVariantList {storedTime(baseline.at), baseline.position};
        database.run("DELETE FROM events WHERE name = ? AND evidence = ? AND (at, position) <= (?, ?)", place);
        database.run("INSERT INTO events VALUES (?, ?, ?, ?, ?)", place + QVariantList {Codec::encode(baseline)});
    }
}

void dropOldest(Database& database, Time now, qint64 limitBytes)
{
    while (!database.hasFailed() && database.usedBytes() > limitBytes) {
        const QVariant cutoff = database.value("SELECT until FROM readings WHERE kind < 4 ORDER BY until LIMIT 1 "
                                               "OFFSET (SELECT count(*) / 8 FROM readings WHERE kind < 4)");
        if (cutoff.isNull())
            return condenseEvents(database, now);
        database.run("UPDATE readings SET kind = 4 WHERE kind = 1 AND until <= ?", {cutoff});
        database.run("DELETE FROM readings WHERE kind < 4 AND until <= ?", {cutoff});
        dropUnused(database);
    }
}

void releaseFreePages(Database& database)
{
    database.value("PRAGMA wal_checkpoint(TRUNCATE)");
    if (database.value("PRAGMA freelist_count").toLongLong() * 5 > database.value("PRAGMA page_count").toLongLong()) {
        database.run("VACUUM");
        database.value("PRAGMA wal_checkpoint(TRUNCATE)");
    }
}
}

std::expected<void, QString> tidyHistory(Database& database, Time now, const HistoryLimits& limits)
{
    auto result = database.transact([&] {
        QList<std::pair<int, QString>> series;
        for (QSqlQuery& rows = database.run("SELECT DISTINCT kind, name FROM readings WHERE kind < 4"); rows.next();)
            series.append({rows.value(0).toInt(), rows.value(1).toString()});
        for (const auto& [kind, name] : std::as_const(series))
            thinSeries(database, kind, name, now, now - 24h * limits.days);
        dropUnused(database);
        condenseEvents(database, now - EventLog::Reach);
        dropOldest(database, now, limits.bytes);
    });
    if (!result)
        return result;
    releaseFreePages(database);
    return database.transact([] { });
}

std::expected<void, QString> emptyHistory(Database& database)
{
    auto result = database.transact([&] {
        for (const char* statement : {"DELETE FROM pairs", "DELETE FROM readings", "DELETE FROM shapes",
                                      "DELETE FROM events", "DELETE FROM coverage"})
            database.run(statement);
    });
    if (!result)
        return result;
    releaseFreePages(database);
    return database.transact([] { });
}
