#include "topicoffsetsreader.h"

namespace groupscope {
namespace {
// librdkafka's cost for one call grows with the square of its size.
constexpr qsizetype TopicsPerCall = 200;
constexpr qsizetype PartitionsPerCall = 100;
constexpr Duration SettingsInterval = 5min;
// Past this, a pass reads most topics' ends only: their starts and stable ends cost as much again each, and seldom
// matter.
constexpr qsizetype MostPartitionsInDetail = 1000;
constexpr Duration DetailInterval = 30s;

/// A leader answers in the order asked: start, end, then stable end.
void takeOffset(LogSpan& log, const Request::Offset& offset, Request::LogSide side)
{
    if (side == Request::LogSide::StableEnd)
        log.undecided = offset.fault == Fault::None ? std::max<qint64>(0, log.end - offset.value) : 0;
    else if (offset.fault != Fault::None)
        log.fault = offset.fault;
    else
        (side == Request::LogSide::Start ? log.start : log.end) = offset.value;
}
}

QList<LeaderCall> splitByLeader(const QList<TopicReading>& topics)
{
    QList<LeaderCall> calls;
    QHash<int, qsizetype> openCalls;
    for (const TopicReading& topic : topics) {
        for (int number = 0; number < topic.partitions.size(); ++number) {
            const int leader = topic.partitions[number].leader;
            if (leader == NoBroker)
                continue;
            if (!openCalls.contains(leader) || calls.at(openCalls[leader]).partitions.size() == PartitionsPerCall) {
                openCalls[leader] = calls.size();
                calls.append(LeaderCall {leader, {}});
            }
            calls[openCalls[leader]].partitions.append({topic.name, number});
        }
    }
    return calls;
}

struct TopicOffsetsReader::Pass
{
    QHash<QString, TopicReading> topics;
    Time takenAt;
    Duration freshFor {};
    Done done;
    int callsLeft = 0;
    bool failed = false;
};

TopicOffsetsReader::TopicOffsetsReader(AdminClient& client, KnownBrokers& cluster, bool readsStableEnds)
    : m_client(client)
    , m_cluster(cluster)
    , m_readsStableEnds(readsStableEnds)
{
}

void TopicOffsetsReader::read(const QSet<QString>& topics, Duration freshFor, Done done)
{
    const auto pass = std::make_shared<Pass>();
    pass->freshFor = freshFor;
    pass->done = std::move(done);
    const QStringList names = topics.values();
    pass->callsLeft = 1;
    const auto described = [this, pass] {
        if (--pass->callsLeft == 0)
            readOffsets(pass);
    };
    for (qsizetype from = 0; from < names.size(); from += TopicsPerCall) {
        ++pass->callsLeft;
        const QStringList some = names.mid(from, TopicsPerCall);
        m_cluster.askAny<QList<TopicReading>>(
            [this, some](int broker, auto reply) { Request::describeTopics(m_client, broker, some, std::move(reply)); },
            [pass, described, some](const Request::Result<QList<TopicReading>>& found) {
                pass->failed = pass->failed || (!found && found.error().fault == Fault::NoAnswer);
                for (const QString& name : some) {
                    pass->topics[name].name = name;
                    pass->topics[name].fault = Fault::Failed;
                }
                for (const TopicReading& topic : found.value_or(QList<TopicReading>()))
                    pass->topics.insert(topic.name, topic);
                described();
            });
    }
    described();
}

void TopicOffsetsReader::readOffsets(const PassPtr& pass)
{
    if (pass->failed)
        return pass->done({});

    qsizetype partitions = 0;
    for (const TopicReading& topic : std::as_const(pass->topics))
        partitions += topic.partitions.size();
    QList<TopicReading> detailed;
    QList<TopicReading> brief;
    for (TopicReading& topic : pass->topics) {
        const bool isBrief = partitions > MostPartitionsInDetail && !m_readsEveryDetail && !needsDetail(topic);
        if (isBrief)
            topic.logs = m_latest[topic.name]->logs;
        else
            m_detailedAt[topic.name] = SteadyClock::now();
        for (const PartitionLayout& layout : isBrief ? QList<PartitionLayout>() : topic.partitions)
            topic.logs.append(LogSpan {.fault = layout.isOffline() ? Fault::Offline : Fault::None});
        (isBrief ? brief : detailed).append(topic);
    }
    pass->takenAt = wallClock();
    pass->callsLeft = 1;
    for (const auto& [leader, some] : splitByLeader(brief))
        readSide(pass, leader, some, Request::LogSide::End);
    for (const auto& [leader, some] : splitByLeader(detailed)) {
        readSide(pass, leader, some, Request::LogSide::Start);
        readSide(pass, leader, some, Request::LogSide::End);
        if (m_readsStableEnds)
            readSide(pass, leader, some, Request::LogSide::StableEnd);
    }
    readSettings(pass);
    finishOffsets(pass);
}

bool TopicOffsetsReader::needsDetail(const TopicReading& topic) const
{
    const TopicReadingPtr before = m_latest.value(topic.name);
    return !before || before->id != topic.id || before->partitions != topic.partitions
        || SteadyClock::now() - m_detailedAt.value(topic.name) >= DetailInterval
        || std::ranges::any_of(before->logs, [](const LogSpan& log) { return !log.isKnown() || log.undecided > 0; });
}

void TopicOffsetsReader::readSide(const PassPtr& pass, int leader, const QList<TopicPartition>& partitions,
                                  Request::LogSide side)
{
    ++pass->callsLeft;
    auto take = [this, pass, partitions, side](const Request::Result<QList<Request::Offset>>& offsets) {
        const auto logOf
            = [&pass](const TopicPartition& key) -> LogSpan& { return pass->topics[key.topic].logs[key.partition]; };
        if (!offsets && side != Request::LogSide::StableEnd) {
            for (const TopicPartition& partition : partitions)
                logOf(partition).fault = offsets.error().fault;
        }
        for (const Request::Offset& offset : offsets.value_or(QList<Request::Offset>()))
            takeOffset(logOf(offset.partition), offset, side);
        finishOffsets(pass);
    };
    Request::listOffsets(m_client, leader, partitions, side, std::move(take));
}

void TopicOffsetsReader::readSettings(const PassPtr& pass)
{
    const SteadyTime now = SteadyClock::now();
    QStringList due;
    for (TopicReading& topic : pass->topics) {
        const TopicReadingPtr before = m_latest.value(topic.name);
        if (before && before->id == topic.id && now < m_settingsDue.value(topic.name))
            topic.settings = before->settings;
        else if (topic.fault == Fault::None)
            due.append(topic.name);
    }
    for (qsizetype from = 0; from < due.size(); from += TopicsPerCall) {
        ++pass->callsLeft;
        const QStringList some = due.mid(from, TopicsPerCall);
        m_cluster.askAny<QHash<QString, TopicSettings>>(
            [this, some](int broker, auto reply) { Request::readSettings(m_client, broker, some, std::move(reply)); },
            [this, pass, some, now](const Request::Result<QHash<QString, TopicSettings>>& settings) {
                for (const QString& name : some) {
                    pass->topics[name].settings = settings
                        ? settings->value(name)
                        : TopicSettings {.values = {}, .problem = settings.error().reason};
                    m_settingsDue[name] = now + SettingsInterval;
                }
                finishOffsets(pass);
            });
    }
}

void TopicOffsetsReader::finishOffsets(const PassPtr& pass)
{
    if (--pass->callsLeft == 0)
        m_cluster.confirm([this, pass](bool same) { pass->done(same ? std::optional(publish(*pass)) : std::nullopt); });
}

TopicOffsetsReader::Logs TopicOffsetsReader::publish(Pass& pass)
{
    Logs logs;
    for (TopicReading& topic : pass.topics) {
        topic.takenAt = pass.takenAt;
        topic.freshFor = pass.freshFor;
        for (LogSpan& log : topic.logs) {
            // The two were read a moment apart, and retention may have run in between.
            log.start = std::min(log.start, log.end);
            if (!log.isKnown())
                log = {.fault = log.fault};
        }
        const TopicReadingPtr before = m_latest.value(topic.name);
        if (before && before->partitions == topic.partitions)
            topic.partitions = before->partitions;
        if (before && before->logs == topic.logs)
            topic.logs = before->logs;

        const auto reading = std::make_shared<const TopicReading>(std::move(topic));
        logs.insert(reading->name, reading);
        if (reading->isGone()) {
            m_latest.remove(reading->name);
            m_settingsDue.remove(reading->name);
            m_detailedAt.remove(reading->name);
        } else {
            m_latest.insert(reading->name, reading);
        }
    }
    return logs;
}
}
