#include "pastends.h"

namespace groupscope {
namespace {
// How far a producer's clock may be ahead of the broker's before its stamps say nothing.
constexpr Duration ClockTolerance = 5s;
// A call holds one of the broker's threads until its last lookup is done.
constexpr qsizetype LookupsInCall = 2000;
constexpr qsizetype MostPassedOver = 200;
}

LogSpan PastEnds::logAt(Time at, const Commit& commit, const Admin::Offset& found, const LogSpan& now)
{
    // A lookup answers from the records that are left, so those from the commit on must all be there.
    const bool isPurged = commit.exists() ? commit.offset() < now.start : now.start > 0 && found.value <= now.start;
    // A record that had been read by then is stamped later: the clock was wrong, or this is another topic of that name.
    const bool isContradicted = found.value >= 0 && found.value < commit.offset() && found.stamp - at > ClockTolerance;
    if (!now.isKnown() || found.fault != Fault::None || commit.offset() > now.end || isPurged || isContradicted)
        return {.fault = Fault::Forgotten};
    return {.end = std::clamp(found.value < 0 ? now.end : found.value, commit.offset(), now.end)};
}

PastEnds::PastEnds(ClusterClient& client, Admin::TopicReader::Logs logs)
    : m_client(client)
    , m_logs(std::move(logs))
{
}

void PastEnds::want(const CommitHistory::Snapshot& snapshot)
{
    for (auto name = snapshot.commits.keyBegin(); name != snapshot.commits.keyEnd(); ++name) {
        if (m_answers.try_emplace({snapshot.at, *name}, m_logs.value(*name)->logs.size()).second) {
            m_waiting.emplace(snapshot.at, *name);
            ++m_unanswered;
        }
    }
}

void PastEnds::step(TokenBucket& lookups)
{
    if (m_callsUnderWay > 0)
        return;
    if (!m_asked.empty())
        readStarts();
    else if (lookups.hasAny())
        lookups.take(double(lookUpEnds()));
}

qsizetype PastEnds::ask(const QMap<QString, Time>& topics, std::function<void(const Admin::Offset&)> take)
{
    Admin::OffsetQuestions questions;
    for (const auto& [name, time] : topics.asKeyValueRange())
        Admin::askOfEachPartition(questions, *m_logs.value(name), time);
    ++m_callsUnderWay;
    Admin::listOffsets(m_client, questions,
                       [self = shared_from_this(), take = std::move(take)](const QList<Admin::Offset>& answer) {
                           std::ranges::for_each(answer, take);
                           if (--self->m_callsUnderWay == 0 && self->m_asked.empty())
                               self->m_unanswered = std::ssize(self->m_waiting);
                       });
    return Admin::countOf(questions);
}

qsizetype PastEnds::lookUpEnds()
{
    qsizetype count = 0;
    for (qsizetype call = 0; call < CallsAtOnce && !m_waiting.empty(); ++call) {
        // A call can name each partition once, but each with a time of its own.
        QMap<QString, Time> times;
        qsizetype size = 0;
        qsizetype passedOver = 0;
        for (auto next = m_waiting.begin();
             next != m_waiting.end() && size < LookupsInCall && passedOver < MostPassedOver;) {
            if (times.contains(next->second)) {
                ++passedOver;
                ++next;
                continue;
            }
            const auto& [time, name] = m_asked.emplace_back(m_waiting.extract(next++).value());
            times.insert(name, time);
            size += m_logs.value(name)->logs.size();
        }
        count += ask(times, [this, times](const Admin::Offset& offset) {
            const auto& [name, partition] = offset.partition;
            m_answers.at({times[name], name}).at(size_t(partition)).found = offset;
        });
    }
    return count;
}

/// Kafka Streams purges every few seconds, so only a start that is read after a lookup says what that could see.
void PastEnds::readStarts()
{
    QHash<QString, QList<std::vector<Answer>*>> byTopic;
    QMap<QString, Time> topics;
    for (const Question& question : std::exchange(m_asked, {})) {
        byTopic[question.second].append(&m_answers.at(question));
        topics.insert(question.second, Admin::OffsetQuestion::Start);
    }
    ask(topics, [this, byTopic](const Admin::Offset& start) {
        LogSpan now = m_logs.value(start.partition.topic)->log(start.partition.partition);
        now.start = start.value;
        now.fault = now.isKnown() ? start.fault : now.fault;
        for (std::vector<Answer>* answers : byTopic.value(start.partition.topic))
            answers->at(size_t(start.partition.partition)).now = now;
    });
}

std::shared_ptr<GroupReading> PastEnds::readingOf(const QString& group, const CommitHistory::Snapshot& snapshot) const
{
    bool knowsAny = false;
    const auto reading = snapshot.reading(group, [&](const QString& name, const QList<Commit>& commits) {
        TopicReading log = *m_logs.value(name);
        // A topic that has been deleted since was there then, and its partitions are missing from the total.
        if (log.fault != Fault::None)
            log.fault = Fault::Forgotten;
        // Kafka Streams stamps these with the time of their input, so a lookup proves no more than a lag of zero.
        const bool keepsInputStamps = name.startsWith(group + u'-') && name.endsWith(u"-repartition");
        const std::vector<Answer>& answers = m_answers.at({snapshot.at, name});
        for (qsizetype partition = 0; partition < log.logs.size(); ++partition) {
            const auto& [found, now] = answers.at(size_t(partition));
            LogSpan span = logAt(snapshot.at, commits.value(partition), found, now);
            if (keepsInputStamps && span.end > commits.value(partition).offset())
                span = {.fault = Fault::Forgotten};
            log.logs.set(partition, span);
            knowsAny = knowsAny || span.isKnown();
        }
        return log;
    });
    return knowsAny ? reading : nullptr;
}
}
