#include "historywriter.h"

#include "storedevents.h"

#include <variant>

namespace groupscope {
namespace {
constexpr qsizetype LargestBlock = 32 << 20;
}

HistoryWriter::HistoryWriter(Database& database, Purpose purpose)
    : m_database(database)
    , m_purpose(purpose)
{
}

std::expected<void, QString> HistoryWriter::transact(const std::function<void()>& work)
{
    const qint64 run = m_run;
    bool hasBegun = false;
    auto result = m_database.transact([&] {
        hasBegun = true;
        work();
    });
    // The open blocks are then ahead of the file. What they have there stays valid, unsealed.
    if (!result && hasBegun) {
        m_run = run;
        m_open = {};
    }
    return result;
}

std::expected<void, QString> HistoryWriter::write(const HistorySlice& past, Duration step)
{
    return transact([&] {
        noteWrite();
        if (step != 0ms)
            moveStamps(step);
        if (!past.isEmpty())
            m_database.run("INSERT OR IGNORE INTO info VALUES ('cluster', ?)", {storedName(past.clusterId)});
        if (past.doubt)
            m_database.setNumbers(u"clock_set_forward"_s, {storedTime(past.doubt->before), past.doubt->by.count()});
        addReadings(past);
        for (const GroupEvent& event : past.events)
            StoredEvents::write(m_database, event, m_run);
        for (const LogStatus& status : past.logs) {
            m_database.run(
                "INSERT INTO coverage VALUES (?, ?, ?, ?) ON CONFLICT (name) DO UPDATE SET problem = excluded.problem, "
                "read_until = coalesce(excluded.read_until, read_until), run = iif(excluded.read_until IS NULL, run, "
                "excluded.run)",
                {storedName(status.group), status.readUntil ? QVariant(storedTime(*status.readUntil)) : QVariant(),
                 storedName(status.problem), m_run});
        }
        for (std::optional<OpenBlock>& block : m_open) {
            if (block && m_purpose == Live)
                save(*block, false);
        }
    });
}

std::expected<void, QString> HistoryWriter::seal()
{
    return transact([this] { sealAll(); });
}

/// Writes are numbered through the whole file, which tells runs that followed each other from those side by side.
void HistoryWriter::noteWrite()
{
    const QVariant number = m_database.value("SELECT coalesce(max(last_write), 0) + 1 FROM runs");
    if (m_database.run("UPDATE runs SET last_write = ? WHERE id = ?", {number, m_run}).numRowsAffected() != 1)
        m_run = m_database.run("INSERT INTO runs (first_write, last_write) VALUES (?, ?)", {number, number})
                    .lastInsertId()
                    .toLongLong();
    // Another running copy may have cleared the file, or have taken this run for ended.
    for (std::optional<OpenBlock>& block : m_open) {
        if (block && block->row.id != 0
            && m_database.value("SELECT 1 FROM blocks WHERE id = ? AND summary IS NULL", {block->row.id}).isNull())
            block.reset();
    }
}

void HistoryWriter::moveStamps(Duration step)
{
    sealAll();
    const qint64 by = step.count();
    const QVariantList change {by, m_run};
    m_database.run("UPDATE runs SET first = first + ?, last = last + ? WHERE id = ?", QVariantList {by} + change);
    m_database.run(
        "UPDATE blocks SET first = first + ?, last = last + ?, shift = shift + ? WHERE run = ? AND kind != 1",
        QVariantList {by, by} + change);
    m_database.run("UPDATE OR IGNORE events SET at = at + ? WHERE run = ? AND evidence = 1", change);
    m_database.run("UPDATE coverage SET read_until = read_until + ? WHERE run = ?", change);
    // As HistorySlice::dropEstimatesAfter() does.
    m_database.run("UPDATE blocks SET last = min(last, ?) WHERE run = ? AND kind = 1",
                   {storedTime(wallClock()), m_run});
}

void HistoryWriter::addReadings(const HistorySlice& past)
{
    using AnySpan = std::variant<const ReadingSpan<BrokersReading>*, const ReadingSpan<TopicReading>*,
                                 const ReadingSpan<GroupReading>*>;
    std::vector<std::pair<Time, AnySpan>> spans;
    const auto note = [&spans](const auto& span) { spans.emplace_back(span.from, &span); };
    std::ranges::for_each(past.brokers, note);
    std::ranges::for_each(past.topics, note);
    std::ranges::for_each(past.groups, note);
    std::ranges::stable_sort(spans, {}, &std::pair<Time, AnySpan>::first);
    for (const auto& [from, span] : spans)
        std::visit([this](const auto* one) { add(*one); }, span);
}

template<typename Reading>
void HistoryWriter::add(const ReadingSpan<Reading>& span)
{
    StoredBlock::Kind kind = span.until - span.from > Levels::BlockLength ? StoredBlock::Lasting : StoredBlock::Polled;
    if constexpr (requires { span.reading->isEstimate; })
        kind = span.reading->isEstimate ? StoredBlock::Estimates : kind;
    std::optional<OpenBlock>& block = m_open.at(kind);
    // Estimates come a group at a time, each for its whole past.
    const Duration length = kind == StoredBlock::Polled ? Levels::BlockLength
        : kind == StoredBlock::Lasting                  ? 6h
                                                        : Duration::max();
    const qsizetype largest = kind == StoredBlock::Polled ? LargestBlock : LargestBlock / 16;
    if (block && (std::chrono::abs(span.from - block->row.span.from) >= length || block->encoder.size() > largest)) {
        save(*block, true);
        block.reset();
    }
    if (!block)
        block.emplace(BlockEncoder(m_purpose == Live && kind != StoredBlock::Estimates),
                      StoredBlock {.run = m_run, .kind = kind, .span = {span.from, span.until}});
    block->encoder.add(span);
}

void HistoryWriter::save(OpenBlock& block, bool seals)
{
    const std::optional<Block::Part> added = seals ? std::nullopt : block.encoder.takeNew();
    if (!seals && !added)
        return;
    StoredBlock& row = block.row;
    row.span = block.encoder.span();
    if (row.id == 0)
        row.insert(m_database);
    const QVariantList span {storedTime(row.span.from), storedTime(row.span.to)};
    m_database.run("UPDATE blocks SET first = ?, last = ? WHERE id = ?", span + QVariantList {row.id});
    if (row.kind != StoredBlock::Estimates)
        m_database.run(
            "UPDATE runs SET first = min(coalesce(first, ?), ?), last = max(coalesce(last, ?), ?) WHERE id = ?",
            {span[0], span[0], span[1], span[1], m_run});
    if (added)
        m_database.run("INSERT INTO parts VALUES (?, ?, ?, ?)",
                       {row.id, block.writes++, added->entries, added->numbers});
    else
        row.seal(m_database, block.encoder.sealed());
    m_hasSealed = m_hasSealed || seals;
}

void HistoryWriter::sealAll()
{
    for (std::optional<OpenBlock>& block : m_open) {
        const bool isThere = block
            && (block->row.id == 0 || !m_database.value("SELECT 1 FROM blocks WHERE id = ?", {block->row.id}).isNull());
        if (isThere)
            save(*block, true);
        block.reset();
    }
}
}
