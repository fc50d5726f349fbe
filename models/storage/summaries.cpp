#include "summaries.h"

#include "models/history/history.h"
#include "storedblocks.h"

namespace groupscope {
namespace {
/// Finer levels first, so that theirs can go into the next.
QList<StoredBlock> nextToSummarise(const QList<StoredBlock>& blocks, Time endedBefore, int fewest)
{
    std::map<qint64, Time> runEnds;
    std::map<std::pair<int, qint64>, QList<StoredBlock>> waiting;
    for (const StoredBlock& block : blocks) {
        if (block.kind != StoredBlock::Polled)
            continue;
        runEnds[block.run] = std::max(runEnds[block.run], block.span.to);
        if (block.summary == 0 && block.level + 1 < Levels::Count)
            waiting[{block.level, block.run}].append(block);
    }
    for (const auto& [key, some] : waiting) {
        // Only the newest can still be written to. An older one is unsealed because a write failed.
        const qsizetype finished = some.size() - (some.last().parts == 0);
        if (finished >= Levels::BlocksPerSummary || (runEnds[key.second] < endedBefore && some.size() >= fewest))
            return some.mid(0, Levels::BlocksPerSummary);
    }
    return {};
}

void addSummary(Database& database, const QList<StoredBlock>& sources, const BlockEncoder& encoder,
                const std::vector<Block::Part>& parts)
{
    // Its writer may have moved their stamps meanwhile, or another running copy have been quicker.
    for (const StoredBlock& source : sources) {
        if (database
                .value("SELECT 1 FROM blocks WHERE (id, shift, last) = (?, ?, ?) AND summary IS NULL",
                       {source.id, qint64(source.shift.count()), storedTime(source.span.to)})
                .isNull())
            return;
    }
    StoredBlock summary {.run = sources.first().run,
                         .level = sources.first().level + 1,
                         .span = encoder.isEmpty() ? sources.first().span : encoder.span()};
    summary.insert(database);
    summary.seal(database, parts);
    for (const StoredBlock& source : sources)
        database.run("UPDATE blocks SET summary = ? WHERE id = ?", {summary.id, source.id});
}
}

std::expected<void, QString> summariseBlocks(Database& database, Time endedBefore, int fewest,
                                             const std::function<bool()>& goesOn)
{
    // A block that keeps changing under us is left for the next time.
    for (qint64 lastTried = 0; goesOn();) {
        QList<StoredBlock> sources;
        SeriesReader reader(database);
        auto outcome = database.read([&] {
            sources = nextToSummarise(StoredBlock::all(database), endedBefore, fewest);
            for (const StoredBlock& block : std::as_const(sources))
                reader.add(block);
            reader.fetchAll();
        });
        if (!outcome || sources.isEmpty() || std::exchange(lastTried, sources.first().id) == sources.first().id)
            return outcome;
        BlockEncoder encoder(false);
        const bool isWhole = reader.readAll([&](const HistorySlice& piece) {
            encoder.add(History::summaryOf(piece, Levels::periodOf(sources.first().level + 1)));
            return goesOn();
        });
        // An empty transaction gives the reason, if there was damage.
        outcome = isWhole
            ? database.transact([&, parts = encoder.sealed()] { addSummary(database, sources, encoder, parts); })
            : database.read([] {});
        if (!outcome)
            return outcome;
    }
    return {};
}
}
