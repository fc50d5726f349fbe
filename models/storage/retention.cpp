#include "retention.h"

#include "models/history/eventlog.h"
#include "storedblocks.h"
#include "storedevents.h"
#include "summaries.h"

#include <QSettings>

namespace groupscope {
namespace {
constexpr Duration FullDetailReach = 48h;
constexpr Duration RunEndedAfter = 1h;

void dropOld(Database& database, const AgeClock& ages, const HistoryLimits& limits)
{
    const qint64 horizon = storedTime(ages.horizon(24h * limits.days));
    database.run("DELETE FROM blocks WHERE last < ?", {horizon});
    // A coarse block is hours or days long, so it goes as soon as finer ones can stand in for the rest of it.
    database.run("DELETE FROM blocks WHERE level > 1 AND first < ? AND EXISTS (SELECT 1 FROM blocks AS finer WHERE "
                 "finer.summary = blocks.id)",
                 {horizon});
    database.run("DELETE FROM blocks WHERE level = 0 AND last < ? AND summary IN (SELECT id FROM blocks)",
                 {storedTime(ages.horizon(FullDetailReach))});
    StoredEvents::condense(database, ages.horizon(EventLog::Reach));
    database.run(
        "DELETE FROM runs WHERE id NOT IN (SELECT run FROM blocks) AND id NOT IN (SELECT run FROM events) AND last < ?",
        {horizon});
}

/// Detail goes before time does. Runs go in the order of writing, which no clock can upset.
void dropToFit(Database& database, Time now, qint64 limitBytes)
{
    while (!database.hasFailed() && database.usedBytes() > limitBytes) {
        QVariant id = database.value(
            "SELECT id FROM blocks WHERE summary IN (SELECT id FROM blocks) ORDER BY level, id LIMIT 1");
        if (id.isNull())
            id = database.value("SELECT id FROM blocks ORDER BY run, last LIMIT 1");
        if (id.isNull())
            return StoredEvents::condense(database, now);
        database.run("DELETE FROM blocks WHERE id = ?", {id});
    }
}

std::expected<void, QString> releaseFreePages(Database& database)
{
    auto released = database.transact([&] {
        for (QSqlQuery& pages = database.run("PRAGMA incremental_vacuum"); pages.next();) { }
    });
    if (!released)
        return released;
    database.value("PRAGMA wal_checkpoint(PASSIVE)");
    return database.read([] { });
}
}

HistoryLimits HistoryLimits::load(const QSettings& settings)
{
    const HistoryLimits usual;
    return {.days = std::clamp(settings.value("history/days", usual.days).toInt(), 0, usual.days),
            .bytes = std::clamp(settings.value("history/megabytes", usual.bytes >> 20).toLongLong(), 1LL, 1LL << 20)
                << 20};
}

void HistoryLimits::save(QSettings& settings) const
{
    settings.setValue("history/days", days);
    settings.setValue("history/megabytes", bytes >> 20);
}

std::expected<void, QString> applyRetention(Database& database, const AgeClock& ages, const HistoryLimits& limits,
                                            const std::function<bool()>& goesOn)
{
    const auto summarised = summariseBlocks(database, ages.horizon(RunEndedAfter), 1, goesOn);
    // A disk that is too full for a summary needs the rest all the more.
    auto result = database.transact([&] {
        if (!goesOn())
            return;
        dropOld(database, ages, limits);
        dropToFit(database, ages.now(), limits.bytes);
    });
    if (result)
        result = releaseFreePages(database);
    return result ? summarised : result;
}

std::expected<void, QString> emptyHistory(Database& database)
{
    auto result = database.transact([&] {
        for (const char* statement : {"DELETE FROM blocks", "DELETE FROM runs", "DELETE FROM events",
                                      "DELETE FROM coverage", "DELETE FROM info WHERE key != 'cluster'"})
            database.run(statement);
    });
    if (result)
        result = releaseFreePages(database);
    database.value("PRAGMA wal_checkpoint(TRUNCATE)");
    return result ? database.read([] { }) : result;
}
}
