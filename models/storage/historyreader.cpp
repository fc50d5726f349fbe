#include "historyreader.h"

#include "models/cluster/pollinterval.h"
#include "models/history/history.h"
#include "storedevents.h"

namespace groupscope {
namespace {
// A run whose stamps are further ahead than this had a wrong clock.
constexpr Duration ClockSlack = 10s;
// About 100,000 readings of busy groups.
constexpr qint64 SmallSize = 2 << 20;
constexpr qint64 RecordingBudget = 96 << 20;
constexpr qint64 HistoryBudget = 2 * Focus::UsualOthersBudget;

bool readSeries(SeriesReader& reader, const std::optional<HistoryReader::Names>& only, const SeriesReader::Take& take)
{
    return only ? reader.readOnly(only->groups, only->topics, take) : reader.readAll(take);
}
}

HistoryReader::HistoryReader(Database& database, std::optional<Time> now)
    : m_database(database)
    , m_now(now)
{
}

/// Where a run has stamped the same time as one that had ended before it began, one of their clocks was wrong, and
/// the later run is shown.
void HistoryReader::readRuns()
{
    struct Row
    {
        qint64 id;
        qint64 firstWrite;
        qint64 lastWrite;
        std::optional<TimeSpan> span;
    };
    std::vector<Row> rows;
    for (QSqlQuery& row = m_database.run("SELECT * FROM runs ORDER BY id"); m_now && row.next();) {
        rows.push_back({row.value(0).toLongLong(), row.value(1).toLongLong(), row.value(2).toLongLong(),
                        row.isNull(3) ? std::nullopt
                                      : std::optional(TimeSpan {loadedTime(row.value(3)), loadedTime(row.value(4))})});
    }
    // The newest run may be this one, with more readings that wait to be written.
    if (const auto newest = std::ranges::max_element(rows, {}, &Row::lastWrite);
        newest != rows.end() && newest->span && newest->span->to > *m_now - 1h)
        newest->span->to = std::max(newest->span->to, *m_now);
    m_runs.clear();
    for (const Row& earlier : rows) {
        Run& run = m_runs[earlier.id];
        // It must end well before now, or today's readings would seem to continue it.
        if (m_now && earlier.span && earlier.span->to > *m_now + ClockSlack)
            run.hidden.push_back({*m_now - PollInterval::DormantFreshFor - 1s, Time::max()});
        for (const Row& later : rows) {
            if (later.firstWrite <= earlier.lastWrite || !later.span)
                continue;
            run.laterRunsSince = std::min(run.laterRunsSince, later.span->from);
            if (earlier.span && earlier.span->overlaps(*later.span))
                run.hidden.push_back(*later.span);
        }
    }
}

bool HistoryReader::isShown(qint64 id, bool isEstimate, Time from, Time& until) const
{
    const auto run = m_runs.find(id);
    if (!m_now || run == m_runs.end())
        return true;
    until = std::max(from, std::min(until, *m_now));
    // A run that was written later began before this time, so the estimate was of the future.
    if (isEstimate)
        return from <= std::min(*m_now, run->second.laterRunsSince);
    for (const TimeSpan& hidden : run->second.hidden) {
        if (hidden.contains(from))
            return false;
        until = from < hidden.from ? std::min(until, hidden.from) : until;
    }
    return from <= *m_now;
}

SeriesReader HistoryReader::seriesReader() const
{
    return {m_database, [this](const StoredBlock& block, Time from, Time& until) {
                return isShown(block.run, block.kind == StoredBlock::Estimates, from, until);
            }};
}

std::expected<HistorySlice, QString> HistoryReader::readEvents(const std::optional<QSet<QString>>& groups)
{
    HistorySlice past;
    const Outcome outcome = m_database.read([&] {
        readRuns();
        past.clusterId = m_database.clusterId();
        if (const QList<qint64> doubt = m_database.numbers(u"clock_set_forward"_s); doubt.size() == 2)
            past.doubt = {loadedTime(doubt[0]), loadedTime(doubt[1]).time_since_epoch()};
        if (const QVariant first = m_database.value("SELECT min(first) FROM blocks"); !first.isNull())
            past.storedSince = std::min(loadedTime(first), m_now.value_or(Time::max()));
        const auto readFrom = [&](QSqlQuery& rows) {
            while (!m_database.hasFailed() && rows.next()) {
                const GroupEvent event = StoredEvents::eventOf(m_database, rows);
                if (Time until = event.at;
                    event.evidence == Evidence::Log || isShown(rows.value(5).toLongLong(), false, event.at, until))
                    past.events.append(event);
            }
        };
        if (!groups)
            readFrom(m_database.run("SELECT * FROM events ORDER BY name, evidence, at, position"));
        for (const QString& name : groups.value_or(QSet<QString>()))
            readFrom(m_database.run("SELECT * FROM events WHERE name = ? ORDER BY evidence, at, position",
                                    {storedName(name)}));
        for (QSqlQuery& rows = m_database.run("SELECT * FROM coverage"); rows.next();) {
            const Time readUntil = std::min(loadedTime(rows.value(1)), m_now.value_or(Time::max()));
            if (!groups || groups->contains(rows.value(0).toString()))
                past.logs.append({.group = rows.value(0).toString(),
                                  .state = LogStatus::Stored,
                                  .problem = rows.value(2).toString(),
                                  .readUntil = rows.isNull(1) ? std::nullopt : std::optional(readUntil)});
        }
    });
    return outcome ? std::expected<HistorySlice, QString>(past) : std::unexpected(outcome.error());
}

Levels::Spans HistoryReader::spansFor(const Query& query, const QList<StoredBlock>& blocks)
{
    if (query.range || !query.isGenerous)
        return query.range.value_or(Levels::around(query.at));
    const auto isSmall = [&](const Levels::Spans& spans) {
        qint64 bytes = 0;
        return std::ranges::all_of(blocks, [&](const StoredBlock& block) {
            if (block.span.overlaps(block.spanIn(spans)))
                bytes += m_database
                             .value("SELECT sum(length(entries) + length(numbers)) FROM parts WHERE block = ?",
                                    {block.id})
                             .toLongLong();
            return bytes <= SmallSize;
        });
    };
    for (const Levels::Spans& spans : {Levels::Spans {AllTime, AllTime, AllTime, AllTime}, Levels::around(query.at, 16),
                                       Levels::around(query.at, 4)}) {
        if (isSmall(spans))
            return spans;
    }
    return Levels::around(query.at);
}

HistoryReader::Outcome HistoryReader::read(const Query& query, const std::function<bool(const HistorySlice&)>& take)
{
    if (query.hasEvents) {
        const auto events = readEvents(query.only ? std::optional(query.only->groups) : std::nullopt);
        if (!events || !take(*events))
            return events ? Outcome() : std::unexpected(events.error());
    }
    return m_database.read([&] {
        readRuns();
        const QString clusterId = m_database.clusterId();
        QList<StoredBlock> blocks = StoredBlock::all(m_database);
        // A timeline takes a finer reading for joined if the coarser ones around it are.
        std::ranges::stable_sort(blocks, std::greater(), &StoredBlock::level);
        const Levels::Spans spans = spansFor(query, blocks);
        SeriesReader reader = seriesReader();
        for (const StoredBlock& block : std::as_const(blocks)) {
            if (block.span.overlaps(block.spanIn(spans)))
                reader.add(block, block.spanIn(spans));
        }
        readSeries(reader, query.only, [&, done = 0.0](HistorySlice piece) mutable {
            const double share = std::max(reader.progress() - std::exchange(done, reader.progress()), 1e-3);
            if (query.isThinned)
                piece = History::thinnedAround(
                    std::move(piece), query.at,
                    query.range ? std::nullopt
                                : std::optional(qint64(share * double(m_now ? HistoryBudget : RecordingBudget))),
                    m_now ? query.focus : std::nullopt);
            piece.clusterId = clusterId;
            return take(piece);
        });
    });
}

HistoryReader::Outcome HistoryReader::readEverything(TimeSpan span, const std::optional<Names>& only, const Take& take)
{
    QList<StoredBlock> blocks;
    if (Outcome listed = m_database.read([&] {
            readRuns();
            blocks = StoredBlock::all(m_database);
        });
        !listed)
        return listed;
    // A summary is needed only for the time whose finer blocks have been deleted.
    std::map<std::pair<qint64, int>, Time> finerSince;
    for (const StoredBlock& block : std::as_const(blocks)) {
        for (int level = block.level + 1; level < Levels::Count && block.kind == StoredBlock::Polled; ++level) {
            Time& since = finerSince.try_emplace({block.run, level}, Time::max()).first->second;
            since = std::min(since, block.span.from);
        }
    }
    for (StoredBlock& block : blocks) {
        if (const auto since = finerSince.find({block.run, block.level}); since != finerSince.end())
            block.span.to = std::min(block.span.to, since->second - 1ms);
    }
    blocks.removeIf(
        [&span](const StoredBlock& block) { return block.span.from > block.span.to || !span.overlaps(block.span); });
    std::ranges::stable_sort(blocks, {}, [](const StoredBlock& block) { return block.span.from; });
    bool goesOn = true;
    for (qsizetype i = 0; i < blocks.size() && goesOn; ++i) {
        // A transaction for each block lets the writer of a recording in between. It may seal one meanwhile.
        Outcome outcome = m_database.read([&] {
            const QVariant parts = m_database.value("SELECT parts FROM blocks WHERE id = ?", {blocks[i].id});
            blocks[i].parts = std::max(0, parts.toInt());
            SeriesReader reader = seriesReader();
            reader.add(blocks[i], span);
            HistorySlice whole;
            if (readSeries(reader, only, [&whole](const HistorySlice& piece) { return whole.append(piece), true; }))
                goesOn = take(std::move(whole), double(i + 1) / double(blocks.size()));
        });
        if (!outcome)
            return outcome;
    }
    return {};
}

std::expected<QList<TimeSpan>, QString> HistoryReader::coveredSpans()
{
    QList<TimeSpan> spans;
    const Outcome outcome = m_database.read([&] {
        for (const StoredBlock& block : StoredBlock::all(m_database))
            spans.append(block.span);
    });
    return outcome ? std::expected<QList<TimeSpan>, QString>(spans) : std::unexpected(outcome.error());
}
}
