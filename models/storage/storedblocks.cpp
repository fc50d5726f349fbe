#include "storedblocks.h"

namespace groupscope {
namespace {
constexpr qsizetype ReadingsPerSlice = 2000;
// About 8 MB.
constexpr qsizetype MostDecodedPartitions = 250'000;
constexpr qsizetype MostUnpackedBytes = 12 << 20;
// Each turn unpacks every part again.
constexpr qsizetype MostTurns = 8;
}

QList<StoredBlock> StoredBlock::all(Database& database)
{
    constexpr qint64 LargestShift = qint64(1) << 43;
    QList<StoredBlock> blocks;
    for (QSqlQuery& rows = database.run("SELECT *, summary IN (SELECT id FROM blocks) FROM blocks ORDER BY id");
         rows.next();) {
        const int kind = rows.value(2).toInt();
        const int level = rows.value(3).toInt();
        const int parts = rows.value(7).toInt();
        if (kind < 0 || kind > LastKind || level < 0 || level >= Levels::Count || parts < 0) {
            database.markDamaged();
            return {};
        }
        blocks.append({rows.value(0).toLongLong(),
                       rows.value(1).toLongLong(),
                       Kind(kind),
                       level,
                       {loadedTime(rows.value(4)), loadedTime(rows.value(5))},
                       Duration(std::clamp(rows.value(6).toLongLong(), -LargestShift, LargestShift)),
                       parts,
                       rows.value(8).toLongLong(),
                       rows.value(9).toBool()});
    }
    return blocks;
}

void StoredBlock::insert(Database& database)
{
    id = database
             .run("INSERT INTO blocks (run, kind, level, first, last, shift, parts) VALUES (?, ?, ?, ?, ?, 0, 0)",
                  {run, int(kind), level, storedTime(span.from), storedTime(span.to)})
             .lastInsertId()
             .toLongLong();
}

void StoredBlock::seal(Database& database, const std::vector<Block::Part>& sealedParts)
{
    database.run("DELETE FROM parts WHERE block = ?", {id});
    parts = 0;
    for (const Block::Part& part : sealedParts)
        database.run("INSERT INTO parts VALUES (?, ?, ?, ?)", {id, parts++, part.entries, part.numbers});
    database.run("UPDATE blocks SET parts = ? WHERE id = ?", {parts, id});
}

SeriesReader::SeriesReader(Database& database, Filter filter)
    : m_database(database)
    , m_filter(std::move(filter))
{
}

void SeriesReader::add(const StoredBlock& block, TimeSpan span)
{
    const auto fetchPartOf = [this, place = m_sources.size()](BlockDecoder& decoder, const QString& name) {
        const int parts = m_sources[place].block.parts;
        for (const Block::Part& part :
             fetch(m_sources[place], parts == 0 ? std::nullopt : std::optional(Block::partOf(name, parts))))
            decoder.add(part, [this](Block::SeriesKind kind, const QString& found) {
                return kind != Block::Group || m_onlyGroups.contains(found);
            });
    };
    m_sources.push_back(
        {block, BlockDecoder({block.kind == StoredBlock::Estimates, block.shift, span}, m_shapes, fetchPartOf)});
}

/// Without a part, it fetches all of them. It gives none twice.
std::vector<Block::Part> SeriesReader::fetch(Source& source, std::optional<int> part)
{
    constexpr int All = -1;
    if (source.fetched.contains(All) || source.fetched.contains(part.value_or(All)))
        return {};
    source.fetched.insert(part.value_or(All));
    QSqlQuery& rows = m_database.run(
        "SELECT entries, numbers FROM parts WHERE block = ? AND number BETWEEN ? AND ? ORDER BY number",
        {source.block.id, part.value_or(0), part.value_or(std::numeric_limits<int>::max())});
    std::vector<Block::Part> found;
    while (rows.next())
        found.push_back({rows.value(0).toByteArray(), rows.value(1).toByteArray()});
    if (source.block.parts > 0 && std::ssize(found) != (part ? 1 : source.block.parts))
        m_database.markDamaged();
    return found;
}

void SeriesReader::fetchAll()
{
    for (Source& source : m_sources)
        std::ranges::move(fetch(source, {}), std::back_inserter(source.packed));
}

void SeriesReader::noteFirstTopics(Source& source, const QStringList& groups, FirstTopics& into)
{
    for (const QString& group : groups) {
        if (const QString topic = source.decoder.firstTopicOf(group); !topic.isEmpty() || !into.contains(group))
            into.insert(group, topic);
    }
}

void SeriesReader::unpackOnly(const QSet<QString>& groups)
{
    for (Source& source : m_sources) {
        source.decoder.forgetGroups();
        for (const Block::Part& part : source.packed)
            source.decoder.add(part, [&groups](Block::SeriesKind kind, const QString& name) {
                return kind == Block::Group && groups.contains(name);
            });
    }
}

bool SeriesReader::readAll(const Take& take)
{
    fetchAll();
    FirstTopics groups;
    QSet<QString> topics;
    qsizetype groupBytes = 0;
    qsizetype topicBytes = 0;
    for (Source& source : m_sources) {
        for (const Block::Part& part : source.packed)
            source.decoder.add(part);
        noteFirstTopics(source, source.decoder.names(Block::Group), groups);
        for (const QString& name : source.decoder.names(Block::Topic))
            topics.insert(name);
        if (groupBytes += source.decoder.sizeOf(Block::Group); groupBytes >= MostUnpackedBytes)
            source.decoder.forgetGroups();
        if (topicBytes += source.decoder.sizeOf(Block::Topic); topicBytes >= MostUnpackedBytes)
            source.decoder.packTopics();
    }
    return read(groups, topics, std::min(1 + groupBytes / MostUnpackedBytes, MostTurns), take);
}

bool SeriesReader::readOnly(const QSet<QString>& groups, const QSet<QString>& topics, const Take& take)
{
    m_onlyGroups = groups;
    FirstTopics firstTopics;
    for (Source& source : m_sources)
        noteFirstTopics(source, groups.values(), firstTopics);
    return read(firstTopics, topics, 1, take);
}

template<typename Reading, typename... Name>
void SeriesReader::collect(QList<ReadingSpan<Reading>>& into, const Name&... name)
{
    for (Source& source : m_sources) {
        qsizetype kept = into.size();
        source.decoder.read(name..., into);
        for (qsizetype i = kept; i < into.size(); ++i) {
            // A block is cut short by moving its end.
            if (into.at(i).from <= source.block.span.to
                && (!m_filter || m_filter(source.block, into.at(i).from, into[i].until)))
                into.swapItemsAt(kept++, i);
        }
        into.resize(kept);
    }
}

bool SeriesReader::read(const FirstTopics& groups, const QSet<QString>& topics, qsizetype turns, const Take& take)
{
    m_groupCount = groups.size();
    HistorySlice slice;
    collect(slice.brokers);
    if (!deliver(slice, take))
        return false;
    QList<std::pair<QString, QString>> byTopic;
    for (const auto& [group, first] : groups.asKeyValueRange())
        byTopic.emplaceBack(first, group);
    std::ranges::sort(byTopic);
    QSet<QString> readTopics;
    const auto addTopic = [&](const QString& name) {
        if (readTopics.contains(name))
            return;
        readTopics.insert(name);
        collect(slice.topics, name);
    };
    const auto goesOn
        = [&] { return slice.groups.size() + slice.topics.size() < ReadingsPerSlice || deliver(slice, take); };
    const qsizetype groupsInTurn = 1 + m_groupCount / turns;
    for (const auto& [first, group] : std::as_const(byTopic)) {
        if (turns > 1 && m_groupsRead % groupsInTurn == 0) {
            QSet<QString> next;
            for (const auto& one : byTopic.mid(m_groupsRead, groupsInTurn))
                next.insert(one.second);
            unpackOnly(next);
        }
        const qsizetype before = slice.groups.size();
        collect(slice.groups, group);
        for (qsizetype i = before; i < slice.groups.size(); ++i) {
            for (const GroupTopic& topic : slice.groups.at(i).reading->topics)
                addTopic(topic.log->name);
        }
        ++m_groupsRead;
        if (!goesOn())
            return false;
    }
    for (const QString& name : topics) {
        addTopic(name);
        if (!goesOn())
            return false;
    }
    return deliver(slice, take);
}

bool SeriesReader::deliver(HistorySlice& slice, const Take& take)
{
    qsizetype decoded = 0;
    for (const Source& source : m_sources) {
        decoded += source.decoder.decodedSize();
        if (!source.decoder.isSound())
            m_database.markDamaged();
    }
    for (Source& source : m_sources) {
        if (decoded > MostDecodedPartitions)
            source.decoder.forgetDecoded();
    }
    return !m_database.hasFailed() && take(std::exchange(slice, {}));
}
}
