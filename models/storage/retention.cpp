#include "retention.h"

#include "codec.h"
#include "historyloader.h"
#include "models/history/eventlog.h"
#include "models/history/timeline.h"

#include <QSet>

namespace groupscope {
namespace {
constexpr int StoredDetail = 256;

/// As much of a row as thinning needs.
struct Stub
{
    qint64 id = 0;
    Time takenAt;
    Time until;
    Duration freshFor {};
    qint64 weight = 0;
    qint64 shape = 0;
    bool wasJoined = false;
    int run = 0;

    friend bool sameContent(const Stub&, const Stub&) { return false; }
};

/// A topic's row may still be some group's log, so it is only taken out of the topic's timeline.
void dropRow(Database& database, qint64 id, int kind)
{
    database.run(kind == Database::Topic ? "UPDATE readings SET kind = 4 WHERE id = ?"
                                         : "DELETE FROM readings WHERE id = ?",
                 {id});
}

void thinRows(Database& database, int kind, QList<Stub> stubs, const AgeClock& ages, Time horizon)
{
    std::ranges::sort(stubs, {}, [](const Stub& stub) { return std::pair(stub.takenAt, stub.id); });
    Timeline<Stub> timeline;
    QSet<qint64> dropped;
    for (const Stub& stub : std::as_const(stubs)) {
        dropped.insert(stub.id);
        timeline.add({std::make_shared<const Stub>(stub), stub.takenAt, stub.until, stub.wasJoined});
    }
    timeline.thin(ages, horizon, StoredDetail, std::mem_fn(&Stub::weight),
                  [](const Stub& a, const Stub& b) { return a.shape != b.shape || a.run != b.run; });
    const Stub* before = nullptr;
    for (const auto& entry : timeline.entries()) {
        dropped.remove(entry.reading->id);
        // A join can be told from the times alone only while no reading in between is missing.
        const bool joined = entry.joined && before && before->run == entry.reading->run;
        if (joined != entry.reading->wasJoined)
            database.run("UPDATE readings SET joined = ? WHERE id = ?", {joined, entry.reading->id});
        before = entry.reading.get();
    }
    for (const qint64 id : std::as_const(dropped))
        dropRow(database, id, kind);
}

/// Runs whose stamps overlap are thinned apart, so that the readings of one never take the place of the other's.
void thinSeries(Database& database, int kind, const QString& name, const AgeClock& ages, Time horizon)
{
    QList<Stub> left;
    QSqlQuery& rows = database.run("SELECT id, taken_at, until, fresh_for, joined, weight, shape FROM readings "
                                   "WHERE kind = ? AND name = ? ORDER BY +id DESC",
                                   {kind, storedName(name)});
    while (rows.next()) {
        left.append({rows.value(0).toLongLong(), loadedTime(rows.value(1)), loadedTime(rows.value(2)),
                     Duration(rows.value(3).toLongLong()), rows.value(5).toLongLong(), rows.value(6).toLongLong(),
                     rows.value(4).toBool()});
    }
    // Estimates have the cluster's stamps, and are written in no order.
    if (kind == Database::EstimatedGroup)
        return thinRows(database, kind, left, ages, horizon);
    while (!left.isEmpty()) {
        OverlappingRuns overlaps;
        QList<Stub> shown;
        for (Stub stub : std::exchange(left, {})) {
            const std::optional<Time> until = overlaps.admit({stub.takenAt, stub.until, stub.freshFor, stub.wasJoined});
            stub.until = until.value_or(stub.until);
            stub.run = overlaps.run();
            (until ? shown : left).append(stub);
        }
        thinRows(database, kind, shown, ages, horizon);
    }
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
        const QList<GroupEvent> events = HistoryLoader::readEvents(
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

/// By the order of writing, which no clock can upset. A row that has lasted beyond the others goes later.
void dropOldest(Database& database, Time now, qint64 limitBytes)
{
    for (int eighths = 1; !database.hasFailed() && database.usedBytes() > limitBytes;) {
        const QVariant last = database.value("SELECT id FROM readings WHERE +kind < 4 ORDER BY id LIMIT 1 "
                                             "OFFSET (SELECT (count(*) - 1) * ? / 8 FROM readings WHERE kind < 4)",
                                             {std::min(eighths, 8)});
        if (last.isNull())
            return condenseEvents(database, now);
        const QVariantList cutoff {last,
                                   eighths > 8
                                       ? storedTime(Time::max())
                                       : database.value("SELECT max(taken_at) FROM readings WHERE id <= ?", {last})};
        const int topics
            = database.run("UPDATE readings SET kind = 4 WHERE kind = 1 AND id <= ? AND until <= ?", cutoff)
                  .numRowsAffected();
        const int others
            = database.run("DELETE FROM readings WHERE kind < 4 AND id <= ? AND until <= ?", cutoff).numRowsAffected();
        eighths += topics + others == 0;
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

std::expected<void, QString> applyRetention(Database& database, const AgeClock& ages, const HistoryLimits& limits)
{
    auto result = database.transact([&] {
        QList<std::pair<int, QString>> series;
        for (QSqlQuery& rows = database.run("SELECT DISTINCT kind, name FROM readings WHERE kind < 4"); rows.next();)
            series.append({rows.value(0).toInt(), rows.value(1).toString()});
        for (const auto& [kind, name] : std::as_const(series))
            thinSeries(database, kind, name, ages, ages.horizon(24h * limits.days));
        dropUnused(database);
        condenseEvents(database, ages.horizon(EventLog::Reach));
        dropOldest(database, ages.now(), limits.bytes);
    });
    if (!result)
        return result;
    releaseFreePages(database);
    return database.transact([] { });
}

std::expected<void, QString> emptyHistory(Database& database)
{
    auto result = database.transact([&] {
        for (const char* statement :
             {"DELETE FROM pairs", "DELETE FROM readings", "DELETE FROM shapes", "DELETE FROM events",
              "DELETE FROM coverage", "DELETE FROM info WHERE key != 'cluster'"})
            database.run(statement);
    });
    if (!result)
        return result;
    releaseFreePages(database);
    return database.transact([] { });
}
}
