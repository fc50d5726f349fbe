#pragma once

#include "blockdecoder.h"
#include "blockencoder.h"
#include "database.h"
#include "models/history/levels.h"

#include <QSet>

#include <deque>

namespace groupscope {
/// A row of the table of blocks.
struct StoredBlock
{
    enum Kind : quint8 {
        Polled,
        Estimates, ///< They have the cluster's stamps, which no step of our clock moves.
        Lasting, ///< Readings that outlast a block, and would make theirs seem to cover all that time.
        LastKind = Lasting,
    };

    /// Every block, in the order written.
    static QList<StoredBlock> all(Database& database);
    /// Adds this as a new row, and gives it its id.
    void insert(Database& database);
    /// Replaces whatever parts it has.
    void seal(Database& database, const std::vector<Block::Part>& sealedParts);

    /// The time that is wanted of it. One without a summary has to stand for all coarser levels too.
    TimeSpan spanIn(const Levels::Spans& spans) const { return hasSummary ? spans.at(level) : spans.back(); }

    qint64 id = 0;
    qint64 run = 0;
    Kind kind = Polled;
    int level = 0;
    TimeSpan span = {};
    Duration shift = {};
    int parts = 0; ///< 0 until it is sealed. Each write has then added a part.
    qint64 summary = 0; ///< The block of the next level that was made from it, which may have been deleted since.
    bool hasSummary = false; ///< It has not been.
};

/// Reads series from several blocks at once, a few groups at a time, so that little is ever decoded.
class SeriesReader
{
public:
    /// Returns whether to go on. Each slice has all that the blocks hold of its groups and topics, block after block.
    using Take = std::function<bool(HistorySlice)>;
    /// May cut or drop an entry of a block.
    using Filter = std::function<bool(const StoredBlock&, Time from, Time& until)>;

    /// All calls must be made inside one transaction of `database`.
    SeriesReader(Database& database, Filter filter = {});

    void add(const StoredBlock& block, TimeSpan span = AllTime);
    /// After this, readAll() needs no transaction. A reader reads only once.
    void fetchAll();
    /// The brokers, and every group and topic. Returns whether it came to the end.
    bool readAll(const Take& take);
    /// These groups and topics, and the groups' topics.
    bool readOnly(const QSet<QString>& groups, const QSet<QString>& topics, const Take& take);
    /// The share of the groups that has been read.
    double progress() const { return m_groupCount == 0 ? 0 : double(m_groupsRead) / double(m_groupCount); }

private:
    struct Source
    {
        StoredBlock block;
        BlockDecoder decoder;
        QSet<int> fetched = {};
        std::vector<Block::Part> packed = {}; ///< From fetchAll().
    };
    /// Each group's first topic, in the newest block in which it has one.
    using FirstTopics = QHash<QString, QString>;

    std::vector<Block::Part> fetch(Source& source, std::optional<int> part);
    static void noteFirstTopics(Source& source, const QStringList& groups, FirstTopics& into);
    void unpackOnly(const QSet<QString>& groups);
    template<typename Reading, typename... Name>
    void collect(QList<ReadingSpan<Reading>>& into, const Name&... name);
    /// With more than one turn, only the groups of each are unpacked at a time.
    bool read(const FirstTopics& groups, const QSet<QString>& topics, qsizetype turns, const Take& take);
    bool deliver(HistorySlice& slice, const Take& take);

    Database& m_database;
    Filter m_filter;
    Codec::ShapeCache m_shapes;
    std::deque<Source> m_sources;
    QSet<QString> m_onlyGroups; ///< Of readOnly().
    qsizetype m_groupCount = 0;
    qsizetype m_groupsRead = 0;
};
}
