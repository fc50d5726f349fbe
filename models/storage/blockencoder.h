#pragma once

#include "blockformat.h"

#include <QHash>
#include <QVarLengthArray>

namespace groupscope {
/// Builds one block. Each reading is written as its difference from the one before, and a topic's offsets are
/// written once, however many groups are paired with them.
class BlockEncoder
{
public:
    /// With `merges`, a reading that says nothing new only makes the entry before it last longer.
    explicit BlockEncoder(bool merges)
        : m_merges(merges)
    {
    }
    ~BlockEncoder() = default;
    BlockEncoder(BlockEncoder&&) = default;
    BlockEncoder& operator=(BlockEncoder&&) = default;
    Q_DISABLE_COPY(BlockEncoder)

    void add(const ReadingSpan<BrokersReading>& span);
    void add(const ReadingSpan<TopicReading>& span);
    void add(const ReadingSpan<GroupReading>& span);
    void add(const HistorySlice& past);

    bool isEmpty() const { return m_span.from > m_span.to; }
    TimeSpan span() const { return m_span; }
    /// Before compression.
    qsizetype size() const { return m_size; }
    /// What has been added since the last call. These parts, one after another, say the same as sealed().
    std::optional<Block::Part> takeNew();
    std::vector<Block::Part> sealed() const;

private:
    /// What the next entry of a series is set against.
    template<typename Reading>
    struct Series
    {
        std::unique_ptr<Block::Part> news; ///< Its bytes that are yet to be taken, if any.
        std::shared_ptr<const Reading> last;
        Time until;
        Duration freshFor {};
    };

    /// The series of one kind. Few of them have news at each write.
    template<typename One>
    struct NamedSeries
    {
        One& toAddTo(const QString& name);

        std::unordered_map<QString, One> all;
        std::vector<std::pair<const QString, One>*> withNews;
    };

    struct WrittenLog
    {
        int number;
        int shape; ///< Into the series' shapes.
    };

    struct TopicSeries : Series<TopicReading>
    {
        TopicReadingPtr lastLog;
        QList<LogSpan> knownLogs; ///< The last offsets that each partition had.
        QHash<size_t, WrittenLog> writtenLogs; ///< By a hash of their offsets.
        /// A log of each, for as long as others need it. In a summary, each group goes through them anew.
        QList<std::weak_ptr<const TopicReading>> shapes;
        int logCount = 0;
        qint64 spanLog = 0;
    };

    struct GroupSeries : Series<GroupReading>
    {
        QVarLengthArray<int, 2> logNumbers;
    };

    template<typename Reading>
    bool extend(Series<Reading>& series, const ReadingSpan<Reading>& span);
    template<typename Reading>
    void beginEntry(Series<Reading>& series, const ReadingSpan<Reading>& span, int flags);
    qint64 numberOf(const TopicReadingPtr& log);
    void addLog(TopicSeries& series, const TopicReadingPtr& log, bool isNewShape);
    static void addCommits(GroupSeries& series, const GroupTopic& topic, const GroupTopic* before, quint64 logStep);

    bool m_merges;
    TimeSpan m_span = NoTime;
    qsizetype m_size = 0;
    std::vector<Block::Part> m_taken; ///< Compressed, they take a fraction of what a list for each series would.
    NamedSeries<Series<BrokersReading>> m_brokers; ///< There is one, without a name.
    NamedSeries<TopicSeries> m_topics;
    NamedSeries<GroupSeries> m_groups;
};
}
