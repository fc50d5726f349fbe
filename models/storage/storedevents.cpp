#include "storedevents.h"

#include "models/history/eventlog.h"

namespace groupscope::StoredEvents {
GroupEvent eventOf(Database& database, const QSqlQuery& row)
{
    GroupEvent event {.group = row.value(0).toString(),
                      .at = loadedTime(row.value(2)),
                      .evidence = row.value(1).toBool() ? Evidence::Sampled : Evidence::Log,
                      .position = row.value(3).toLongLong()};
    if (!Codec::readEvent(row.value(4).toByteArray(), event))
        database.markDamaged();
    return event;
}

QList<GroupEvent> read(Database& database, QSqlQuery& rows)
{
    QList<GroupEvent> events;
    while (!database.hasFailed() && rows.next())
        events.append(eventOf(database, rows));
    return events;
}

void write(Database& database, const GroupEvent& event, qint64 run)
{
    database.run("INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?, ?)",
                 {storedName(event.group), int(event.evidence), storedTime(event.at), event.position,
                  Codec::encode(event), run});
}

void condense(Database& database, Time horizon)
{
    QList<QVariantList> series;
    for (QSqlQuery& rows = database.run(
             "SELECT name, evidence FROM events WHERE at < ? GROUP BY 1, 2 HAVING count(*) > 1", {storedTime(horizon)});
         rows.next();)
        series.append({rows.value(0), rows.value(1)});
    for (const QVariantList& key : std::as_const(series)) {
        const QList<GroupEvent> events = read(
            database, database.run("SELECT * FROM events WHERE name = ? AND evidence = ? ORDER BY at, position", key));
        const size_t count = settledBefore(events, horizon);
        if (count < 2)
            continue;
        const GroupEvent baseline = groupscope::condense(GroupEvents(events).first(count));
        const QVariantList place = key + QVariantList {storedTime(baseline.at), baseline.position};
        database.run("DELETE FROM events WHERE name = ? AND evidence = ? AND (at, position) < (?, ?)", place);
        database.run("UPDATE events SET body = ? WHERE (name, evidence, at, position) = (?, ?, ?, ?)",
                     QVariantList {Codec::encode(baseline)} + place);
    }
}
}
