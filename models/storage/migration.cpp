#include "migration.h"

#include "formattworeader.h"
#include "historyreader.h"
#include "historywriter.h"
#include "models/base/filewriting.h"
#include "models/system/abilities.h"
#include "summaries.h"

#include <QFile>
#include <QLockFile>

namespace groupscope {
namespace {
// Of the time that a migration takes.
constexpr double CopyingShare = 0.8;
constexpr double CheckingShare = 0.15;

/// The same for two files only if they hold the same readings and events, in whatever order.
class Fingerprint
{
public:
    void add(const HistorySlice& past)
    {
        for (const auto& span : past.brokers)
            addSpan(span, qHash(Codec::shapeOf(*span.reading)));
        for (const auto& span : past.topics)
            addSpan(span, hashOf(*span.reading));
        for (const auto& span : past.groups) {
            size_t hash = qHashMulti(0, span.reading->id, span.reading->isEstimate,
                                     shapeHash(m_groups[span.reading->id], *span.reading));
            for (const GroupTopic& topic : span.reading->topics) {
                hash = qHash(hashOf(*topic.log), hash);
                for (const Commit& commit : topic.commits)
                    hash = qHash(Codec::numberOf(commit), hash);
                for (const NextRecord& record : *topic.nextRecords)
                    hash
                        = qHashMulti(hash, record.partition, int(record.kind), record.offset, storedTime(record.stamp));
            }
            addSpan(span, hash);
        }
        for (const GroupEvent& event : past.events)
            m_sum += qHashMulti(0, event.group, int(event.evidence), storedTime(event.at), event.position,
                                Codec::encode(event));
    }

    size_t sum() const { return m_sum; }

private:
    template<typename Reading>
    using LastShape = std::optional<std::pair<Reading, size_t>>;

    template<typename Reading>
    static size_t shapeHash(LastShape<Reading>& last, const Reading& reading)
    {
        if (!last || !sameShape(last->first, reading))
            last.emplace(reading, qHash(Codec::shapeOf(reading)));
        return last.value().second;
    }

    size_t hashOf(const TopicReading& topic)
    {
        size_t hash = qHash(topic.name, shapeHash(m_topics[topic.name], topic));
        for (const LogSpan& log : topic.logs.all())
            hash = qHash(log.start, qHash(log.end, qHash(log.undecided, hash + size_t(log.fault))));
        return hash;
    }

    void addSpan(const auto& span, size_t content)
    {
        m_sum += qHashMulti(content, storedTime(span.from), storedTime(span.until), span.joined,
                            qint64(span.reading->freshFor.count()));
    }

    QHash<QString, LastShape<TopicReading>> m_topics;
    QHash<QString, LastShape<GroupReading>> m_groups;
    size_t m_sum = 0;
};

void copyNotes(Database& source, Database& target)
{
    for (QSqlQuery& rows = source.run("SELECT * FROM info"); rows.next();)
        target.run("INSERT OR REPLACE INTO info VALUES (?, ?)",
                   {storedName(rows.value(0).toString()), storedName(rows.value(1).toString())});
    for (QSqlQuery& rows = source.run("SELECT * FROM coverage"); rows.next();)
        target.run("INSERT INTO coverage VALUES (?, ?, ?, 0)",
                   {storedName(rows.value(0).toString()), rows.value(1), storedName(rows.value(2).toString())});
}
}

Progress inPercent(std::function<void(int)> report, const std::atomic<bool>& isStopped)
{
    return [report = std::move(report), &isStopped, last = -1](double done) mutable {
        if (const auto percent = int(done * 100); std::exchange(last, percent) != percent)
            report(percent);
        return !isStopped;
    };
}

bool Migration::goesOn(Outcome& outcome, const Progress& progress, double done)
{
    if (outcome && !progress(done))
        outcome = std::unexpected(tr("It was cancelled."));
    return outcome.has_value();
}

bool Migration::isNeeded(const QString& path)
{
    const int format = Database::formatOf(path);
    return format > 0 && format < Database::FormatVersion;
}

Migration::Outcome Migration::fromFormatTwo(Database& source, Database& target, const Progress& progress)
{
    Outcome written;
    const auto goesOn = [&](double done) { return Migration::goesOn(written, progress, done); };
    Fingerprint old;
    const Outcome read = source.read([&] {
        const double rows = source.value("SELECT count(*) + 1 FROM readings").toDouble();
        double done = 0;
        FormatTwoReader reader(source);
        for (const FormatTwoReader::Run& run : reader.runs()) {
            HistoryWriter writer(target, HistoryWriter::Import);
            const bool isWhole = reader.read(run, [&](const HistorySlice& piece) {
                old.add(piece);
                written = writer.write(piece);
                done += double(piece.topics.size() + piece.groups.size());
                return goesOn(CopyingShare * done / rows);
            });
            if (isWhole)
                written = writer.seal();
            if (!isWhole || !written)
                return;
        }
        written = target.transact([&] { copyNotes(source, target); });
    });
    if (!read || !written)
        return read ? written : read;

    Fingerprint copy;
    HistoryReader reader(target);
    const auto events = reader.readEvents();
    if (!events)
        return std::unexpected(events.error());
    const Outcome checked = reader.readEverything(AllTime, {}, [&](const HistorySlice& piece, double done) {
        copy.add(piece);
        return goesOn(CopyingShare + CheckingShare * done);
    });
    if (!checked || !written)
        return checked ? written : checked;
    copy.add(*events);
    if (copy.sum() != old.sum())
        return std::unexpected(tr("The copy does not read back the same."));
    const Outcome summarised = summariseBlocks(target, Time::max(), FewestToSummarise,
                                               std::bind_front(goesOn, CopyingShare + CheckingShare));
    return written ? summarised : written;
}

Migration::Outcome Migration::convert(Database& source, const QString& path, const QString& target,
                                      const Progress& progress)
{
    // By the format that each starts from. Format 1 is format 2 without next records.
    constexpr std::array<Outcome (*)(Database&, Database&, const Progress&), Database::FormatVersion - 1> Migrations {
        fromFormatTwo, fromFormatTwo};
    const int format = std::clamp(source.value("PRAGMA user_version").toInt(), 1, int(Migrations.size()));
    Outcome outcome;
    if (const auto copy = Database::open(target, Database::WriteDraft))
        outcome = Migrations.at(format - 1)(source, **copy, progress);
    else
        outcome = std::unexpected(copy.error());
    if (outcome)
        return outcome;
    QFile::remove(target);
    return std::unexpected(
        source.cause() == Database::Damaged
            ? outcome.error()
            : tr("%1 has an older format, and could not be converted. %2").arg(path, outcome.error()));
}

Migration::Outcome Migration::convert(const QString& path, const QString& target, const Progress& progress)
{
    const auto source = Database::open(path, Database::Read);
    return source ? convert(**source, path, target, progress) : std::unexpected(source.error());
}

Migration::Outcome Migration::upgrade(const QString& path, const Progress& progress, Database::Cause& cause)
{
    const QString waits
        = tr("%1 has an older format. It will be converted once no other Groupscope has it open.").arg(path);
    cause = Database::Locked;
    QLockFile lock(path + ".lock"_L1);
    lock.setStaleLockTime(0);
    if (!lock.tryLock() && lock.error() == QLockFile::LockFailedError)
        return std::unexpected(waits);
    if (!isNeeded(path))
        return {};
    cause = Database::Other;
    auto source = Database::open(path, Database::Migrate, &cause);
    if (!source)
        return std::unexpected(cause == Database::Locked ? waits : source.error());
    const QString draft = path + "-converting"_L1;
    QFile::remove(draft);
    if (Outcome converted = convert(**source, path, draft, progress); !converted) {
        cause = (*source)->cause();
        return converted;
    }
    // The rename then fails if another program opens the file first, so nothing is lost without the lock.
    if (!CanReplaceOpenFile)
        source->reset();
    return replaceWith(path, draft);
}
}
