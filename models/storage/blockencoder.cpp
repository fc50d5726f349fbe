#include "blockencoder.h"

#include "codec.h"
#include "models/base/varint.h"

namespace groupscope {
namespace {
// Enough for zstd to do well, and little to unpack for one group.
constexpr qsizetype BytesPerPart = 128 << 10;

quint64 timeStep(Time before, Time after)
{
    return zigzag(before.time_since_epoch().count(), after.time_since_epoch().count());
}

bool hasSameTopics(const GroupReading& a, const GroupReading& b)
{
    return std::ranges::equal(a.topics, b.topics, [](const GroupTopic& x, const GroupTopic& y) {
        return x.commits.size() == y.commits.size() && x.log->name == y.log->name;
    });
}

/// Adds to a total what a series grows by while this lasts.
auto countingGrowth(qsizetype& total, const Block::Part& series)
{
    total -= series.size();
    return qScopeGuard([&] { total += series.size(); });
}
}

template<typename One>
One& BlockEncoder::NamedSeries<One>::toAddTo(const QString& name)
{
    auto& named = *all.try_emplace(name).first;
    if (!named.second.news) {
        named.second.news = std::make_unique<Block::Part>();
        withNews.push_back(&named);
    }
    return named.second;
}

void BlockEncoder::add(const HistorySlice& past)
{
    // The logs go first and in order of time, since each turn to another shape has that written again.
    std::vector<std::pair<Time, const TopicReadingPtr*>> logs;
    for (const ReadingSpan<TopicReading>& span : past.topics)
        logs.emplace_back(span.from, &span.reading);
    for (const ReadingSpan<GroupReading>& span : past.groups) {
        for (const GroupTopic& topic : span.reading->topics)
            logs.emplace_back(span.from, &topic.log);
    }
    std::ranges::stable_sort(logs, {}, &std::pair<Time, const TopicReadingPtr*>::first);
    for (const auto& [time, log] : logs)
        numberOf(*log);
    const auto addOne = [this](const auto& span) { add(span); };
    std::ranges::for_each(past.brokers, addOne);
    std::ranges::for_each(past.topics, addOne);
    std::ranges::for_each(past.groups, addOne);
}

template<typename Reading>
bool BlockEncoder::extend(Series<Reading>& series, const ReadingSpan<Reading>& span)
{
    m_span = {std::min(m_span.from, span.from), std::max(m_span.to, span.until)};
    const bool follows = m_merges && series.last && span.from >= series.until
        && (span.joined || !isGap(span.from - series.until, series.freshFor, span.reading->freshFor));
    if (!follows || !sameContent(*series.last, *span.reading))
        return false;
    series.news->entries.append(char(Block::Extends));
    appendVarint(series.news->entries, timeStep(std::exchange(series.until, span.until), span.until));
    return true;
}

template<typename Reading>
void BlockEncoder::beginEntry(Series<Reading>& series, const ReadingSpan<Reading>& span, int flags)
{
    const Duration freshFor = span.reading->freshFor;
    flags |= (span.joined ? Block::Joined : 0) | (span.until > span.from ? Block::HasLength : 0)
        | (std::exchange(series.freshFor, freshFor) != freshFor ? Block::NewFreshFor : 0);
    series.news->entries.append(char(flags));
    appendVarint(series.news->entries, timeStep(series.until, span.from));
    if (flags & Block::HasLength)
        appendVarint(series.news->entries, timeStep(span.from, span.until));
    if (flags & Block::NewFreshFor)
        appendVarint(series.news->entries, freshFor.count());
    if (flags & Block::NewShape)
        appendSized(series.news->entries, Codec::shapeOf(*span.reading));
    series.until = std::max(span.from, span.until);
}

void BlockEncoder::add(const ReadingSpan<BrokersReading>& span)
{
    Series<BrokersReading>& series = m_brokers.toAddTo({});
    const auto counted = countingGrowth(m_size, *series.news);
    if (extend(series, span))
        return;
    beginEntry(series, span, series.last && sameContent(*series.last, *span.reading) ? 0 : Block::NewShape);
    series.last = span.reading;
}

void BlockEncoder::add(const ReadingSpan<TopicReading>& span)
{
    const qint64 log = numberOf(span.reading);
    TopicSeries& series = m_topics.toAddTo(span.reading->name);
    const auto counted = countingGrowth(m_size, *series.news);
    if (extend<TopicReading>(series, span))
        return;
    beginEntry<TopicReading>(series, span, 0);
    appendVarint(series.news->entries, zigzag(std::exchange(series.spanLog, log), log));
    series.last = span.reading;
}

qint64 BlockEncoder::numberOf(const TopicReadingPtr& log)
{
    TopicSeries& series = m_topics.toAddTo(log->name);
    if (series.lastLog == log)
        return series.logCount - 1;
    size_t hash = 0;
    for (const LogSpan& span : log->logs.all())
        hash = qHash(span.start, qHash(span.end, qHash(span.undecided + qint64(span.fault) * 0x9E3779B9, hash)));
    if (const auto known = series.writtenLogs.constFind(hash); known != series.writtenLogs.cend()) {
        const TopicReadingPtr shape
            = known->shape == series.shapes.size() - 1 ? series.lastLog : series.shapes.at(known->shape).lock();
        if (shape && sameShape(*shape, *log))
            return known->number;
    }
    const bool isNewShape = !series.lastLog || !sameShape(*series.lastLog, *log);
    if (isNewShape)
        series.shapes.append(log);
    addLog(series, log, isNewShape);
    series.writtenLogs.insert(hash, {series.logCount, int(series.shapes.size() - 1)});
    return series.logCount++;
}

void BlockEncoder::addLog(TopicSeries& series, const TopicReadingPtr& log, bool isNewShape)
{
    const auto counted = countingGrowth(m_size, *series.news);
    series.lastLog = log;
    series.knownLogs.reserve(log->partitions.size());
    series.knownLogs.resize(log->partitions.size());
    const std::span known(series.knownLogs);
    int flags = Block::IsLog | (isNewShape ? Block::NewShape : 0);
    for (qsizetype i = 0; i < std::ssize(known); ++i) {
        const LogSpan now = log->log(i);
        flags |= now.isKnown() && now.start != known[i].start ? Block::NewStarts : 0;
        flags |= !now.isKnown() || now.undecided != 0 ? Block::IsIrregular : 0;
    }
    series.news->entries.append(char(flags));
    if (isNewShape)
        appendSized(series.news->entries, Codec::shapeOf(*log));
    for (qsizetype i = 0; i < std::ssize(known); ++i) {
        const LogSpan now = log->log(i);
        if (flags & Block::IsIrregular)
            appendVarint(series.news->entries,
                         zigzag(0, now.isKnown() ? std::max<qint64>(0, now.undecided) : -qint64(now.fault)));
        if (!now.isKnown())
            continue;
        if (flags & Block::NewStarts)
            appendVarint(series.news->numbers, zigzag(known[i].start, now.start));
        appendVarint(series.news->numbers, zigzag(known[i].end, now.end));
        known[i] = now;
    }
}

void BlockEncoder::add(const ReadingSpan<GroupReading>& span)
{
    const GroupReading& group = *span.reading;
    GroupSeries& series = m_groups.toAddTo(group.id);
    const auto counted = countingGrowth(m_size, *series.news);
    if (extend<GroupReading>(series, span))
        return;
    const GroupReadingPtr last = std::exchange(series.last, span.reading);
    const bool hasNewTopics = !last || !hasSameTopics(*last, group);
    beginEntry<GroupReading>(
        series, span, (last && sameShape(*last, group) ? 0 : Block::NewShape) | (hasNewTopics ? Block::NewTopics : 0));
    if (hasNewTopics) {
        series.logNumbers.clear();
        series.logNumbers.resize(group.topics.size(), 0);
        appendVarint(series.news->entries, group.topics.size());
        for (const GroupTopic& topic : group.topics) {
            appendSized(series.news->entries, topic.log->name.toUtf8());
            appendVarint(series.news->entries, topic.commits.size());
        }
    }
    for (qsizetype i = 0; i < group.topics.size(); ++i) {
        const qint64 log = numberOf(group.topics[i].log);
        addCommits(series, group.topics[i], hasNewTopics ? nullptr : &last->topics[i],
                   zigzag(std::exchange(series.logNumbers[i], int(log)), log));
        for (qsizetype partition = 0; Block::hasLags(group) && partition < group.topics[i].commits.size(); ++partition)
            appendVarint(series.news->numbers, zigzag(0, group.topics[i].shareLags->value(partition, Commit::None)));
    }
}

void BlockEncoder::addCommits(GroupSeries& series, const GroupTopic& topic, const GroupTopic* before, quint64 logStep)
{
    const bool hasNewCommits = !before || before->commits != topic.commits;
    const bool hasNewRecords = before ? before->nextRecords != topic.nextRecords : !topic.nextRecords->isEmpty();
    appendVarint(series.news->entries,
                 logStep << Block::TopicFlagBits | (hasNewCommits ? Block::NewCommits : 0)
                     | (hasNewRecords ? Block::NewNextRecords : 0));
    for (qsizetype i = 0; hasNewCommits && i < topic.commits.size(); ++i)
        appendVarint(series.news->numbers,
                     zigzag(before ? Codec::numberOf(before->commits[i]) : 0, Codec::numberOf(topic.commits[i])));
    if (!hasNewRecords)
        return;
    appendVarint(series.news->entries, topic.nextRecords->size());
    NextRecord previous;
    for (const NextRecord& record : *topic.nextRecords) {
        appendVarint(series.news->entries, zigzag(previous.partition, record.partition));
        series.news->entries.append(char(record.kind));
        appendVarint(series.news->entries,
                     zigzag(Codec::numberOf(topic.commits.value(record.partition)), record.offset));
        appendVarint(series.news->numbers, timeStep(previous.stamp, record.stamp));
        previous = record;
    }
}

std::optional<Block::Part> BlockEncoder::takeNew()
{
    Block::Part part;
    const auto take = [&part](Block::SeriesKind kind, auto& series) {
        for (auto* named : std::exchange(series.withNews, {})) {
            if (const auto news = std::exchange(named->second.news, {}); !news->entries.isEmpty())
                Block::appendSeries(part, kind, named->first, *news);
        }
    };
    take(Block::Brokers, m_brokers);
    take(Block::Topic, m_topics);
    take(Block::Group, m_groups);
    if (part.entries.isEmpty())
        return {};
    return m_taken.emplace_back(Block::compress(part));
}

std::vector<Block::Part> BlockEncoder::sealed() const
{
    Block::AllSeries all;
    for (const Block::Part& part : m_taken)
        Block::unpack(part, all);
    const auto addNews = [&all](Block::SeriesKind kind, const auto& series) {
        for (const auto* named : series.withNews) {
            Block::Part& whole = all.at(kind)[named->first];
            whole.entries += named->second.news->entries;
            whole.numbers += named->second.news->numbers;
        }
    };
    addNews(Block::Brokers, m_brokers);
    addNews(Block::Topic, m_topics);
    addNews(Block::Group, m_groups);

    std::vector<std::vector<std::pair<Block::SeriesKind, QString>>> contents(1 + m_size / BytesPerPart);
    for (const Block::SeriesKind kind : {Block::Brokers, Block::Topic, Block::Group}) {
        for (const QString& name : all.at(kind).keys())
            contents[Block::partOf(name, int(contents.size()))].emplace_back(kind, name);
    }
    std::vector<Block::Part> parts;
    for (const auto& content : contents) {
        Block::Part part;
        for (const auto& [kind, name] : content)
            Block::appendSeries(part, kind, name, all.at(kind).take(name));
        parts.push_back(Block::compress(part));
    }
    return parts;
}
}
