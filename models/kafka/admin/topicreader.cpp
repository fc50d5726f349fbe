#include "topicreader.h"

#include "batches.h"

namespace groupscope::Admin {
namespace {
constexpr Duration SuggestionLife = 2s;
// Past this, most reads take the ends only: starts and stable ends cost as much again each, and seldom matter.
constexpr qsizetype MostPartitionsInDetail = 1000;
constexpr Duration DetailInterval = 29s;

using Topics = QHash<QString, TopicReading>;

/// Calls `take` with the log that each offset is of.
void forEachLog(Topics& topics, const QList<Offset>& offsets, auto take)
{
    TopicReading* topic = nullptr;
    for (const Offset& offset : offsets) {
        if (!topic || !sameText(topic->name, offset.partition.topic))
            topic = &topics[offset.partition.topic];
        LogSpan log = topic->logs[offset.partition.partition];
        take(log, offset);
        topic->logs.set(offset.partition.partition, log);
    }
}

auto taking(qint64 LogSpan::* side)
{
    return [side](LogSpan& log, const Offset& offset) {
        log.*side = offset.value;
        log.fault = offset.fault == Fault::None ? log.fault : offset.fault;
    };
}

void clearLogs(TopicReading& topic)
{
    topic.logs = LogSpans(topic.partitions.size());
    for (qsizetype number = 0; number < topic.logs.size(); ++number) {
        if (topic.partitions.at(number).isOffline())
            topic.logs.set(number, {.fault = Fault::Offline});
    }
}

bool hasWrongLeader(const TopicReading& topic)
{
    for (qsizetype number = 0; number < topic.logs.size(); ++number) {
        const Fault fault = topic.logs[number].fault;
        if (fault == Fault::Missing || (fault == Fault::Offline && !topic.partitions[number].isOffline()))
            return true;
    }
    return false;
}
}

struct TopicReader::Pass
{
    Logs starts;
    Duration freshFor {};
    Done done;
    SteadyTime deadline;
    Topics topics = {};
    Time takenAt = {};
    bool isUnanswered = false;
    bool isRetry = false;
    bool isLarge = false;
};

void TopicReader::suggest(const Topics& layouts)
{
    m_suggested = layouts;
    m_suggestedAt = SteadyClock::now();
}

Count TopicReader::startIn(const TopicReadingPtr& starts, const TopicReading& topic, int partition)
{
    const bool isKnown = starts && starts->id == topic.id && starts->log(partition).isKnown();
    return isKnown ? Count(starts->logs[partition].start) : Count();
}

bool TopicReader::takeTurn(SteadyTime& lastRead, qsizetype partitions) const
{
    const SteadyTime now = SteadyClock::now();
    const bool isDue = m_readsEveryDetail || partitions <= MostPartitionsInDetail || lastRead == SteadyTime()
        || now - lastRead >= DetailInterval;
    lastRead = isDue ? now : lastRead;
    return isDue;
}

void TopicReader::readStarts(const QSet<QString>& topics, std::function<void(const Logs&)> done)
{
    Logs starts;
    qsizetype partitions = 0;
    for (const QString& name : topics) {
        if (const TopicReadingPtr last = m_latest.value(name))
            partitions += (*starts.insert(name, last))->partitions.size();
    }
    Topics due;
    OffsetQuestions questions;
    for (const TopicReadingPtr& last : std::as_const(starts)) {
        if (takeTurn(m_lastRead[last->name].starts, partitions)) {
            clearLogs(*due.insert(last->name, *last));
            askOfEachPartition(questions, *last, OffsetQuestion::Start);
        }
    }
    listOffsets(m_client, questions, [starts, due, done = std::move(done)](const QList<Offset>& offsets) mutable {
        forEachLog(due, offsets, taking(&LogSpan::start));
        for (const TopicReading& topic : std::as_const(due))
            starts[topic.name] = std::make_shared<const TopicReading>(topic);
        done(starts);
    });
}

void TopicReader::read(const QSet<QString>& topics, const Logs& starts, Duration freshFor, Done done)
{
    // Or else each of their partitions would have to be sorted.
    QStringList names = topics.values();
    names.sort();
    readLeaders(std::make_shared<Pass>(starts, freshFor, std::move(done), SteadyClock::now() + m_options.patience),
                names, true);
}

void TopicReader::readLeaders(const PassPtr& pass, const QStringList& topics, bool maySuggest)
{
    const bool suggests = maySuggest && SteadyClock::now() - m_suggestedAt < SuggestionLife;
    QStringList unknown;
    for (const QString& name : topics) {
        TopicReading& topic = pass->topics[name] = suggests ? m_suggested.value(name) : TopicReading();
        if (topic.partitions.isEmpty()) {
            topic.name = name;
            topic.fault = Fault::Failed;
            unknown.append(name);
        }
    }
    const Countdown all([this, pass, topics] { pass->isUnanswered ? pass->done({}) : readOffsets(pass, topics); });
    inBatches(unknown, TopicsPerRequest, [&](const QStringList& some) {
        readMetadata(m_client, NoBroker, some, [pass, some, one = all.added()](const Result<Metadata>& metadata) {
            pass->isUnanswered = pass->isUnanswered || (!metadata && metadata.error().fault == Fault::NoAnswer);
            for (const QString& name : some) {
                if (metadata && metadata->topics.contains(name))
                    pass->topics[name] = metadata->topics[name];
            }
            one.arrive();
        });
    });
    all.arrive();
}

void TopicReader::readOffsets(const PassPtr& pass, const QStringList& topics)
{
    qsizetype partitions = 0;
    for (const TopicReading& topic : std::as_const(pass->topics))
        partitions += topic.partitions.size();
    pass->isLarge = partitions > MostPartitionsInDetail;
    const bool readsStableEnds = m_options.readsDetails && !(m_options.isOnce && pass->isLarge);
    OffsetQuestions starts;
    OffsetQuestions ends;
    OffsetQuestions stableEnds;
    for (const QString& name : topics) {
        TopicReading& topic = pass->topics[name];
        clearLogs(topic);
        const TopicReadingPtr earlier = pass->starts.value(name);
        for (int number = 0; number < topic.logs.size(); ++number) {
            if (const Count start = startIn(earlier, topic, number))
                topic.logs.set(number, {.start = *start, .fault = topic.logs[number].fault});
            else if (const PartitionLayout& layout = topic.partitions.at(number); !layout.isOffline())
                starts[layout.leader].append({{name, number}, OffsetQuestion::Start});
        }
        askOfEachPartition(ends, topic, OffsetQuestion::End);
        const TopicReadingPtr before = m_latest.value(name);
        LastRead& lastRead = m_lastRead[name];
        lastRead.starts = earlier ? lastRead.starts : SteadyClock::now();
        const bool wasUndecided = before && before->hasUndecided();
        if (readsStableEnds && (takeTurn(lastRead.stableEnds, partitions) || wasUndecided))
            askOfEachPartition(stableEnds, topic, OffsetQuestion::End);
    }
    shareIfEqual(stableEnds, ends);
    pass->takenAt = wallClock();

    // A leader answers in this order, so a stable end is never older than the end that it is taken from.
    const auto stable = std::make_shared<QList<Offset>>();
    const Countdown all([this, pass, topics, stable] {
        forEachLog(pass->topics, *stable, [](LogSpan& log, const Offset& offset) {
            log.undecided = offset.fault == Fault::None ? std::max<qint64>(0, log.end - offset.value) : 0;
        });
        review(pass, topics);
    });
    for (const auto& [questions, side] : {std::pair(&starts, &LogSpan::start), std::pair(&ends, &LogSpan::end)}) {
        listOffsets(m_client, *questions, [pass, take = taking(side), one = all.added()](const QList<Offset>& offsets) {
            forEachLog(pass->topics, offsets, take);
            one.arrive();
        });
    }
    const auto keepStable = [stable, one = all.added()](QList<Offset> offsets) {
        *stable = std::move(offsets);
        one.arrive();
    };
    listOffsets(m_client, stableEnds, keepStable, Isolation::ReadCommitted);
    m_details.addSettings(pass->topics, m_options.readsSettings ? topics : QStringList(), pass->isRetry,
                          [all] { all.arrive(); });
}

void TopicReader::review(const PassPtr& pass, const QStringList& topics)
{
    if (m_client.wasReplaced()
        || std::ranges::all_of(m_client.brokerIds(), std::bind_front(&ClusterClient::isSilent, &m_client)))
        return pass->done({});
    QStringList moved = topics;
    moved.removeIf([&pass](const QString& name) { return !hasWrongLeader(pass->topics[name]); });
    if (moved.isEmpty() || (pass->isRetry && SteadyClock::now() >= pass->deadline))
        return finish(pass);
    m_client.after(std::exchange(pass->isRetry, true) ? RetryPause : 0ms,
                   [this, pass, moved] { readLeaders(pass, moved, false); });
}

void TopicReader::finish(const PassPtr& pass)
{
    const Countdown all([this, pass] { pass->done(publish(*pass)); });
    if (m_options.readsDetails)
        m_details.addTransactions(pass->topics, m_options.isOnce, [one = all.added()] { one.arrive(); });
    if (m_options.readsSizes)
        m_details.addSizes(pass->topics, pass->isLarge, [one = all.added()] { one.arrive(); });
    all.arrive();
}

TopicReader::Logs TopicReader::publish(Pass& pass)
{
    Logs logs;
    logs.reserve(pass.topics.size());
    for (TopicReading& topic : pass.topics) {
        topic.takenAt = pass.takenAt;
        topic.freshFor = pass.freshFor;
        for (qsizetype number = 0; number < topic.logs.size(); ++number) {
            LogSpan log = topic.logs[number];
            // A log that was cut back in between may end before the start that we have.
            log.start = std::min(log.start, log.end);
            topic.logs.set(number, log.isKnown() ? log : LogSpan {.fault = log.fault});
        }
        if (const TopicReadingPtr before = m_latest.value(topic.name))
            topic.shareWhatIsSame(*before);

        const auto reading = std::make_shared<const TopicReading>(std::move(topic));
        logs.insert(reading->name, reading);
        if (reading->isGone()) {
            m_latest.remove(reading->name);
            m_lastRead.remove(reading->name);
            m_details.forget(reading->name);
        } else {
            m_latest.insert(reading->name, reading);
        }
    }
    return logs;
}
}
