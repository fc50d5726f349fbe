#pragma once

#include "blockformat.h"
#include "codec.h"
#include "models/base/bytereader.h"

namespace groupscope {
/// Reads the series of one block back. It trusts nothing: damage makes it unsound, and what it gives is then void.
class BlockDecoder
{
public:
    struct Options
    {
        bool areEstimates = false;
        Duration shift {}; ///< Is added to every stamp.
        TimeSpan span = AllTime; ///< Entries that lie outside it are passed over.
    };

    /// `fetch` is asked for the part of a series that it does not have, and may add it.
    BlockDecoder(const Options& options, Codec::ShapeCache& shapes,
                 std::function<void(BlockDecoder&, const QString& name)> fetch = {});

    /// The parts of a block that was never sealed must come in the order written.
    void add(const Block::Part& part, const Block::IsWanted& isWanted = {});
    /// About the memory that these series take.
    qsizetype sizeOf(Block::SeriesKind kind) const;
    /// Until their parts are added again.
    void forgetGroups() { m_series.at(Block::Group) = {}; }
    /// Any group may need any topic, so those are compressed one by one instead. No topic may be added after this.
    void packTopics();
    bool isSound() const { return m_isSound; }

    /// Of the parts so far.
    QStringList names(Block::SeriesKind kind) const { return m_series.at(kind).keys(); }
    /// Groups are best read in the order of this, since they then share the topics that have been decoded.
    QString firstTopicOf(const QString& group);
    void read(QList<ReadingSpan<BrokersReading>>& into);
    void read(const QString& topic, QList<ReadingSpan<TopicReading>>& into);
    void read(const QString& group, QList<ReadingSpan<GroupReading>>& into);
    /// The number of partitions in all the logs that it holds decoded.
    qsizetype decodedSize() const { return m_decodedSize; }
    void forgetDecoded();

private:
    struct Topic
    {
        QList<TopicReadingPtr> logs;
        QList<ReadingSpan<TopicReading>> spans;
    };

    template<typename Reading>
    class Cursor;
    struct GroupState;

    Block::Part bytesOf(Block::SeriesKind kind, const QString& name);
    const Topic& topicOf(const QString& name);
    void readTopics(ByteReader& entries, GroupState& state);

    Options m_options;
    Codec::ShapeCache& m_shapes;
    std::function<void(BlockDecoder&, const QString&)> m_fetch;
    Block::AllSeries m_series;
    std::unordered_map<QString, Topic> m_topics;
    qsizetype m_decodedSize = 0;
    bool m_hasPackedTopics = false;
    bool m_isSound = true;
};
}
