#include "blockdecoder.h"

#include "models/base/varint.h"
#include "models/cluster/sizelimits.h"

namespace groupscope {
namespace {
qint64 takeStep(ByteReader& in, qint64 before)
{
    return unzigzag(before, in.unsignedVarint());
}

/// `logs` are those before, with which the new ones share what they can.
LogSpans readLog(int flags, ByteReader& entries, ByteReader& numbers, std::span<LogSpan> known, LogSpans logs)
{
    if (logs.size() != std::ssize(known))
        logs = LogSpans(std::ssize(known));
    for (qsizetype i = 0; i < logs.size(); ++i) {
        const qint64 undecided = flags & Block::IsIrregular ? takeStep(entries, 0) : 0;
        if (undecided < 0) {
            entries.require(undecided >= -qint64(Fault::Forgotten));
            logs.set(i, {.fault = entries.isSound() ? Fault(-undecided) : Fault::Failed});
            continue;
        }
        LogSpan& log = known[i];
        log.start = flags & Block::NewStarts ? takeStep(numbers, log.start) : log.start;
        log.end = takeStep(numbers, log.end);
        logs.set(i,
                 log.start >= 0 && log.end >= log.start ? LogSpan {log.start, log.end, Fault::None, undecided}
                                                        : LogSpan {.fault = Fault::Failed});
    }
    return logs;
}

QList<NextRecord> readNextRecords(ByteReader& entries, ByteReader& numbers, const QList<Commit>& commits)
{
    QList<NextRecord> records;
    qint64 partition = 0;
    qint64 stamp = 0;
    for (qint64 left = entries.varint(); left > 0 && entries.isSound(); --left) {
        partition = takeStep(entries, partition);
        const auto kind = entries.number<quint8>();
        const qint64 offset = takeStep(entries, Codec::numberOf(commits.value(partition)));
        stamp = takeStep(numbers, stamp);
        entries.require(kind <= NextRecord::Before);
        Codec::addNextRecord(records, commits.size(), partition, NextRecord::Kind(kind), offset, stamp);
    }
    return records;
}
}

/// Walks the entries of one series, and collects those that are wanted.
template<typename Reading>
class BlockDecoder::Cursor
{
public:
    Cursor(BlockDecoder& decoder, Block::Part bytes, QList<ReadingSpan<Reading>>& into)
        : m_bytes(std::move(bytes))
        , m_decoder(decoder)
        , m_into(into)
    {
    }

    /// Moves to the next entry that is more than an extension. False at the end.
    bool next()
    {
        while (entries.remaining() > 0 && entries.isSound() && numbers.isSound()) {
            flags = entries.number<quint8>();
            if (!(flags & Block::Extends))
                return true;
            m_until = takeStep(entries, m_until);
        }
        settle();
        m_decoder.m_isSound &= entries.isSound() && numbers.isSound() && numbers.remaining() == 0;
        return false;
    }

    /// Reads an entry's times. It is kept or dropped only once it is known how long it lasted.
    void readTimes()
    {
        settle();
        m_until = m_from = takeStep(entries, m_until);
        m_until = flags & Block::HasLength ? takeStep(entries, m_from) : m_from;
        if (flags & Block::NewFreshFor)
            freshFor = boundedTime(qint64(entries.unsignedVarint())).time_since_epoch();
        m_isJoined = flags & Block::Joined;
        m_isOpen = true;
    }

    Time from() const { return boundedTime(m_from) + m_decoder.m_options.shift; }

    /// Gives the entry whose times were read last.
    std::function<std::shared_ptr<const Reading>()> make;
    int flags = 0;
    Duration freshFor {};

private:
    void settle()
    {
        if (!std::exchange(m_isOpen, false) || !entries.isSound() || !numbers.isSound())
            return;
        const Time until = std::max(from(), boundedTime(m_until) + m_decoder.m_options.shift);
        const TimeSpan wanted = m_decoder.m_options.span;
        // What it is joined to may be missing from memory.
        const bool followsDropped = std::exchange(m_hasDropped, until < wanted.from || from() > wanted.to);
        if (!m_hasDropped)
            m_into.append({make(), from(), until, m_isJoined && !followsDropped});
    }

    Block::Part m_bytes;
    BlockDecoder& m_decoder;
    QList<ReadingSpan<Reading>>& m_into;
    qint64 m_from = 0;
    qint64 m_until = 0;
    bool m_isJoined = false;
    bool m_isOpen = false;
    bool m_hasDropped = false;

public:
    ByteReader entries {m_bytes.entries};
    ByteReader numbers {m_bytes.numbers};
};

/// A group's topics, as of the entry at hand.
struct BlockDecoder::GroupState
{
    struct One
    {
        const Topic* topic;
        qint64 log = 0;
        QList<qint64> numbers = {};
        QList<Commit> commits = {}; ///< Empty until they are needed.
        Boxed<QList<NextRecord>> nextRecords = {};
        Boxed<QList<qint64>> shareLags = {};

        const QList<Commit>& currentCommits()
        {
            if (commits.isEmpty()) {
                commits.resize(numbers.size());
                std::ranges::transform(std::as_const(numbers), commits.begin(), Codec::commitOf);
            }
            return commits;
        }
    };

    std::vector<One> topics;
    qsizetype numbersLeft = 0;
};

BlockDecoder::BlockDecoder(const Options& options, Codec::ShapeCache& shapes,
                           std::function<void(BlockDecoder&, const QString&)> fetch)
    : m_options(options)
    , m_shapes(shapes)
    , m_fetch(std::move(fetch))
{
}

void BlockDecoder::add(const Block::Part& part, const Block::IsWanted& isWanted)
{
    m_isSound = m_isSound && Block::unpack(part, m_series, isWanted);
}

qsizetype BlockDecoder::sizeOf(Block::SeriesKind kind) const
{
    constexpr qsizetype AroundEach = 200;
    qsizetype bytes = 0;
    for (const Block::Part& series : m_series.at(kind))
        bytes += AroundEach + series.size();
    return bytes;
}

void BlockDecoder::packTopics()
{
    for (Block::Part& series : m_series.at(Block::Topic))
        series = Block::compress(series);
    m_hasPackedTopics = true;
}

Block::Part BlockDecoder::bytesOf(Block::SeriesKind kind, const QString& name)
{
    if (m_fetch && !m_series.at(kind).contains(name))
        m_fetch(*this, name);
    Block::Part bytes = m_series.at(kind).value(name);
    if (kind != Block::Topic || !m_hasPackedTopics || bytes.entries.isEmpty())
        return bytes;
    const std::optional<Block::Part> plain = Block::decompress(bytes);
    m_isSound = m_isSound && plain;
    return plain.value_or(Block::Part());
}

void BlockDecoder::forgetDecoded()
{
    m_topics.clear();
    m_decodedSize = 0;
}

void BlockDecoder::read(QList<ReadingSpan<BrokersReading>>& into)
{
    Cursor cursor(*this, bytesOf(Block::Brokers, {}), into);
    std::optional<BrokersReading> shape;
    cursor.make = [&] {
        return std::make_shared<const BrokersReading>(cursor.from(), cursor.freshFor,
                                                      shape.value_or(BrokersReading()).brokers);
    };
    while (cursor.next()) {
        cursor.readTimes();
        if (cursor.flags & Block::NewShape)
            shape = Codec::brokersShape(cursor.entries.sized().toByteArray());
        cursor.entries.require(shape.has_value());
    }
}

const BlockDecoder::Topic& BlockDecoder::topicOf(const QString& name)
{
    const auto [place, isNew] = m_topics.try_emplace(name);
    Topic& topic = place->second;
    if (!isNew)
        return topic;
    Cursor cursor(*this, bytesOf(Block::Topic, name), topic.spans);
    std::optional<TopicReading> shape;
    QList<LogSpan> known;
    QList<std::shared_ptr<TopicReading>> logs;
    qint64 number = 0;
    // A log takes the time of the first entry that names it, and is copied for one that was fresh for longer or less.
    cursor.make = [&] {
        std::shared_ptr<TopicReading> log = logs[number];
        if (log->takenAt != Time() && log->freshFor != cursor.freshFor)
            log = std::make_shared<TopicReading>(*log);
        log->takenAt = log->takenAt == Time() ? cursor.from() : log->takenAt;
        log->freshFor = cursor.freshFor;
        return log;
    };
    while (cursor.next()) {
        if (!(cursor.flags & Block::IsLog)) {
            cursor.readTimes();
            number = takeStep(cursor.entries, number);
            cursor.entries.require(number >= 0 && number < logs.size());
            continue;
        }
        if (cursor.flags & Block::NewShape)
            shape = m_shapes.topic(cursor.entries.sized());
        cursor.entries.require(shape.has_value());
        const LogSpans before = logs.isEmpty() ? LogSpans() : logs.constLast()->logs;
        const auto log = logs.emplaceBack(std::make_shared<TopicReading>(shape.value_or(TopicReading())));
        log->name = place->first;
        known.resize(log->partitions.size());
        log->logs = readLog(cursor.flags, cursor.entries, cursor.numbers, known, before);
        m_decodedSize += known.size() + 8;
    }
    topic.logs = {logs.begin(), logs.end()};
    return topic;
}

void BlockDecoder::read(const QString& topic, QList<ReadingSpan<TopicReading>>& into)
{
    into += topicOf(topic).spans;
}

QString BlockDecoder::firstTopicOf(const QString& group)
{
    QList<ReadingSpan<GroupReading>> unused;
    Cursor cursor(*this, bytesOf(Block::Group, group), unused);
    if (!cursor.next())
        return {};
    cursor.readTimes();
    cursor.entries.sized();
    return cursor.entries.varint() > 0 ? QString::fromUtf8(cursor.entries.sized()) : QString();
}

void BlockDecoder::readTopics(ByteReader& entries, GroupState& state)
{
    state.topics.clear();
    QString previous;
    qint64 partitions = 0;
    for (qint64 left = entries.varint(); left > 0 && entries.isSound(); --left) {
        const QString name = QString::fromUtf8(entries.sized());
        const qint64 size = entries.varint();
        // The commits must follow, with a byte each.
        partitions += size;
        entries.require(size <= Limit::Partitions && partitions <= state.numbersLeft
                        && (state.topics.empty() || previous < name));
        if (entries.isSound())
            state.topics.push_back({.topic = &topicOf(name), .numbers = QList<qint64>(size)});
        previous = name;
    }
}

void BlockDecoder::read(const QString& group, QList<ReadingSpan<GroupReading>>& into)
{
    Cursor cursor(*this, bytesOf(Block::Group, group), into);
    std::optional<GroupReading> shape;
    GroupState state;
    cursor.make = [&] {
        const auto reading = std::make_shared<GroupReading>(shape.value_or(GroupReading()));
        reading->id = group;
        reading->takenAt = cursor.from();
        reading->freshFor = cursor.freshFor;
        reading->isEstimate = m_options.areEstimates;
        reading->topics.reserve(std::ssize(state.topics));
        for (GroupState::One& one : state.topics) {
            GroupTopic& topic = reading->topics.emplaceBack(one.topic->logs[one.log], one.currentCommits(),
                                                            one.nextRecords, one.shareLags);
            if (topic.commits.size() < topic.log->logs.size())
                topic.commits.resize(topic.log->logs.size());
        }
        return reading;
    };
    while (cursor.next()) {
        cursor.readTimes();
        if (cursor.flags & Block::NewShape)
            shape = m_shapes.group(cursor.entries.sized());
        cursor.entries.require(shape.has_value());
        state.numbersLeft = cursor.numbers.remaining();
        if (cursor.flags & Block::NewTopics)
            readTopics(cursor.entries, state);
        const bool hasLags = shape && Block::hasLags(*shape);
        for (GroupState::One& one : state.topics) {
            const quint64 step = cursor.entries.unsignedVarint();
            one.log = unzigzag(one.log, step >> Block::TopicFlagBits);
            cursor.entries.require(one.log >= 0 && one.log < one.topic->logs.size());
            if (step & Block::NewCommits) {
                for (qint64& number : one.numbers)
                    number = takeStep(cursor.numbers, number);
                one.commits = {};
            }
            if (step & Block::NewNextRecords)
                one.nextRecords = readNextRecords(cursor.entries, cursor.numbers, one.currentCommits());
            QList<qint64> lags(hasLags ? one.numbers.size() : 0);
            for (qint64& lag : lags)
                lag = std::max(takeStep(cursor.numbers, 0), Commit::None);
            one.shareLags = std::move(lags);
        }
    }
}
}
