#include "nextrecordfinder.h"

#include "models/kafka/admin/topicrequests.h"
#include "models/kafka/client/kafkatransport.h"
#include "models/kafka/client/recordreader.h"

#include <ranges>

namespace groupscope {
namespace {
constexpr Duration ReadPatience = 2s;
// The pause after a failed read doubles, since the first may only have waited for the connection.
constexpr Duration FirstRetry = 500ms;
constexpr Duration LongestRetry = 1min;
constexpr Duration RetryAfterDenial = 5min;
// A commit that rests while its log grows is usually just waiting for its turn.
constexpr Duration RestBeforeProbing = 30s;
constexpr qsizetype LookupsAtOnce = 200;
constexpr Duration RestPerLookup = 1ms;
constexpr Duration LookupsKeptFor = 10min;

/// `firstLogs` are sorted by name. One that cannot be compared with `log` gives way to it.
const TopicReading& firstLogOf(const TopicReadingPtr& log, FewLogs& firstLogs)
{
    const auto first = std::ranges::lower_bound(firstLogs, log->name, std::less(), &TopicReading::name);
    if (first == firstLogs.end() || (*first)->name != log->name)
        return **firstLogs.insert(first, log);
    if ((*first)->id != log->id || !(*first)->logs.hasSameFaults(log->logs))
        *first = log;
    return **first;
}
}

struct NextRecordFinder::Context
{
    const GroupTopic& topic;
    const GroupTopic* before;
    const TopicReading& firstLog;
    Requests& requests;
    const std::map<Place, Probe>& earlierProbes;
    bool hasMembers;
};

NextRecordFinder::~NextRecordFinder()
{
    m_thread.request_stop();
    m_wakeup.notify();
}

bool NextRecordFinder::isIdle() const
{
    const std::scoped_lock lock(m_mutex);
    return m_isIdle;
}

void NextRecordFinder::annotate(GroupReading& reading, const GroupReadingPtr& before, FewLogs& firstLogs,
                                Interest interest)
{
    if (!before || isGap(reading.takenAt - before->takenAt, before->freshFor, reading.freshFor))
        firstLogs.clear();
    const std::scoped_lock lock(m_mutex);
    const auto earlier = m_requests.extract(reading.id);
    const std::map<Place, Probe> earlierProbes
        = earlier ? std::move(earlier.mapped().probes) : std::map<Place, Probe>();
    Requests requests {.interest = interest};
    for (GroupTopic& topic : reading.topics) {
        const GroupTopic* old = before ? before->topic(topic.log->name) : nullptr;
        const Context context {topic,
                               old && old->log->id == topic.log->id ? old : nullptr,
                               firstLogOf(topic.log, firstLogs),
                               requests,
                               earlierProbes,
                               !reading.members.isEmpty()};
        QList<NextRecord> found;
        for (int partition = 0; partition < topic.log->logs.size(); ++partition) {
            if (const std::optional<NextRecord> nextRecord = findNextRecord(context, partition))
                found.append(*nextRecord);
        }
        found.squeeze();
        topic.nextRecords = old && old->nextRecords == found ? old->nextRecords : Boxed(found);
    }
    if (requests.lookups.isEmpty() && requests.probes.empty())
        return;
    const SteadyTime now = SteadyClock::now();
    const bool isDue = !requests.lookups.isEmpty()
        || std::ranges::any_of(requests.probes, [now](const auto& probe) { return probe.second.notBefore <= now; });
    m_requests.emplace(reading.id, std::move(requests));
    m_isIdle = m_isIdle && !isDue;
    if (!m_thread.joinable())
        m_thread = std::jthread(std::bind_front(&NextRecordFinder::run, this));
    if (isDue)
        m_wakeup.notify();
}

std::optional<NextRecord> NextRecordFinder::findNextRecord(const Context& context, int partition)
{
    const LogSpan log = context.topic.log->logs[partition];
    const Commit commit = context.topic.commits[partition];
    const bool lacksCommit = commit == Commit() && context.hasMembers && log.isKnown() && log.start < log.end;
    const qint64 position = context.topic.position(partition);
    if ((!lagOf(log, commit) || std::max(position, log.start) >= log.end) && !lacksCommit)
        return {};
    qint64 first = std::max(position, log.start);
    const Commit earlier = context.before ? context.before->commits.value(partition) : Commit();
    const NextRecord* known = context.before && earlier == commit ? context.before->nextRecord(partition) : nullptr;
    if (known && known->offset < first)
        known = nullptr;
    if (context.requests.interest == Nobody || (known && known->kind == NextRecord::Record))
        return known ? std::optional(*known) : std::nullopt;

    const Place place {{context.topic.log->name, partition}, context.topic.log->id};
    const std::optional<NextRecord> read = lacksCommit ? std::nullopt : probe(context, place, first, known);
    const bool isDenied = SteadyClock::now() < m_deniedUntil.value(place.partition.topic);
    // With nothing but a marker before an open transaction, the record that waits is the first of that transaction.
    const bool isHeldBack = log.undecided > 0
        && (read ? read->kind == NextRecord::Nothing && read->offset == log.stable()
                 : isDenied && first + 1 == log.stable());
    if (isHeldBack)
        first = log.stable();
    else if (read)
        return read;
    const TopicReading& firstLog = context.firstLog;
    const qint64 unwatchedEnd = firstLog.logs[partition].end;
    if (first >= unwatchedEnd)
        return read;
    if (known && known->kind == NextRecord::LookedUp && known->offset == first)
        return *known;
    auto& [partitions, usedAt] = m_timestamps[{place.partition.topic, place.topicId}];
    usedAt = SteadyClock::now();
    partitions.resize(std::max(partitions.size(), size_t(firstLog.logs.size())));
    std::optional<TimestampLookups>& timestamps = partitions.at(size_t(partition));
    if (!timestamps || timestamps->end() < unwatchedEnd)
        timestamps.emplace(unwatchedEnd, firstLog.takenAt);
    // Looks ahead to where the commit will be in the next few readings.
    const qint64 last = first + (earlier.exists() ? 4 * std::max<qint64>(0, commit.offset() - earlier.offset()) : 0);
    if (timestamps->nextQuestion(first, last))
        context.requests.lookups.append({place, context.topic.log->partitions[partition].leader, first, last});
    const std::optional<NextRecord> dated = timestamps->nextRecordAt(partition, first);
    return dated ? dated : read;
}

/// The log is read once for each commit, unless nothing was there and the log has grown since.
std::optional<NextRecord> NextRecordFinder::probe(const Context& context, const Place& place, qint64 first,
                                                  const NextRecord* known)
{
    const int partition = place.partition.partition;
    std::optional<NextRecord> nextRecord;
    if (known && (known->kind == NextRecord::Nothing || known->offset > first))
        nextRecord = {partition, NextRecord::Nothing, known->offset, {}};
    const auto earlier = context.earlierProbes.find(place);
    const bool isSame
        = earlier != context.earlierProbes.end() && earlier->second.offset == (nextRecord ? nextRecord->offset : first);
    if (isSame && earlier->second.found)
        nextRecord = earlier->second.found;
    const LogSpan log = context.topic.log->logs[partition];
    const qint64 offset = nextRecord ? nextRecord->offset : first;
    const bool rests = context.before ? context.before->commits.value(partition) == context.topic.commits[partition]
                                      : context.requests.interest == Urgent;
    const SteadyTime now = SteadyClock::now();
    if ((nextRecord && nextRecord->kind == NextRecord::Record) || offset >= log.stable() || !rests
        || now < m_deniedUntil.value(place.partition.topic))
        return nextRecord;
    const bool grows = context.before && context.before->log->log(partition).end != log.end;
    const SteadyTime due
        = isSame && !earlier->second.found ? earlier->second.notBefore : now + (grows ? RestBeforeProbing : 0s);
    context.requests.probes.emplace(
        place, Probe {place, offset, grows || due > now + RestBeforeProbing ? due : std::min(due, now)});
    return nextRecord;
}

void NextRecordFinder::run(const std::stop_token& stop)
{
    auto handle = RecordReader::openClient(m_settings, RecordReader::OneBatch);
    if (!handle)
        return;
    NativeClient* const fetcher = handle->get();
    ClusterClient client(std::make_unique<KafkaTransport>(m_settings, std::move(*handle)), {m_settings.timeout()},
                         m_wakeup);
    while (!stop.stop_requested()) {
        const bool hasLookedUp = lookUp(client, stop);
        if (!readOne(fetcher) && !hasLookedUp)
            m_wakeup.wait(500ms);
        client.poll();
    }
}

bool NextRecordFinder::lookUp(ClusterClient& client, const std::stop_token& stop)
{
    std::map<TopicPartition, std::pair<Lookup, Time>> questions;
    {
        const std::scoped_lock lock(m_mutex);
        if (const SteadyTime now = SteadyClock::now(); now >= m_nextPruning) {
            m_nextPruning = now + 1min;
            std::erase_if(m_timestamps,
                          [now](const auto& entry) { return now - entry.second.usedAt > LookupsKeptFor; });
        }
        for (const Interest interest : {Urgent, Routine}) {
            for (Requests& requests : m_requests | std::views::values) {
                if (requests.interest != interest || std::ssize(questions) >= LookupsAtOnce)
                    continue;
                requests.lookups.removeIf([&](const Lookup& lookup) {
                    const TimestampLookups* timestamps = timestampsOf(lookup.place);
                    const auto time = timestamps ? timestamps->nextQuestion(lookup.first, lookup.last) : std::nullopt;
                    if (time && std::ssize(questions) < LookupsAtOnce)
                        questions.try_emplace(lookup.place.partition, lookup, *time);
                    return !time;
                });
            }
        }
        m_isIdle = questions.empty() && !nextProbe();
    }
    if (questions.empty())
        return false;
    Admin::OffsetQuestions byLeader;
    for (const auto& [partition, question] : questions)
        byLeader[question.first.leader].append({partition, question.second});

    // The answers may come after this has given up.
    const auto arrived = std::make_shared<std::optional<QList<Admin::Offset>>>();
    Admin::listOffsets(client, byLeader, [arrived](const QList<Admin::Offset>& offsets) { *arrived = offsets; });
    for (client.poll(); !*arrived && !stop.stop_requested(); client.poll())
        m_wakeup.wait(client.idleTime());
    const QList<Admin::Offset> answers = arrived->value_or(QList<Admin::Offset>());
    {
        const std::scoped_lock lock(m_mutex);
        for (const Admin::Offset& offset : answers) {
            const auto question = questions.find(offset.partition);
            TimestampLookups* timestamps
                = question == questions.end() ? nullptr : timestampsOf(question->second.first.place);
            if (!timestamps || offset.fault != Fault::None)
                continue;
            timestamps->learn(question->second.second, offset.value, offset.stamp);
            questions.erase(question);
        }
        // What failed is asked again only after the group's next reading.
        for (Requests& requests : m_requests | std::views::values)
            requests.lookups.removeIf(
                [&questions](const Lookup& lookup) { return questions.contains(lookup.place.partition); });
    }
    std::this_thread::sleep_for(RestPerLookup * answers.size());
    return true;
}

TimestampLookups* NextRecordFinder::timestampsOf(const Place& place)
{
    const auto topic = m_timestamps.find({place.partition.topic, place.topicId});
    if (topic == m_timestamps.end() || place.partition.partition >= std::ssize(topic->second.partitions))
        return nullptr;
    std::optional<TimestampLookups>& timestamps = topic->second.partitions[size_t(place.partition.partition)];
    return timestamps ? &*timestamps : nullptr;
}

NextRecordFinder::Probe* NextRecordFinder::nextProbe()
{
    if (!m_reads.hasAny())
        return nullptr;
    const SteadyTime now = SteadyClock::now();
    Probe* best = nullptr;
    std::pair<bool, SteadyTime> bestRank;
    for (Requests& requests : m_requests | std::views::values) {
        for (auto& [place, probe] : requests.probes) {
            const std::pair rank(requests.interest != Urgent, probe.notBefore);
            if (!probe.found && probe.notBefore <= now && now >= m_deniedUntil.value(place.partition.topic)
                && (!best || rank < bestRank))
                std::tie(best, bestRank) = std::pair(&probe, rank);
        }
    }
    return best;
}

bool NextRecordFinder::readOne(NativeClient* client)
{
    std::unique_lock lock(m_mutex);
    const Probe* next = nextProbe();
    if (!next)
        return false;
    const Probe asked = *next;
    m_reads.take(1);
    lock.unlock();
    const auto& [topic, partition] = asked.place.partition;
    std::optional<NextRecord> found;
    const auto takeFirst = [&found](const Record& record) {
        found = {record.partition, NextRecord::Record, record.offset, record.stamp.value_or(Time())};
        return false;
    };
    const RecordReader::Outcome answer = RecordReader::read(
        client, {topic, {{partition, asked.offset, std::numeric_limits<qint64>::max()}}, takeFirst}, ReadPatience);
    lock.lock();

    if (!found && answer.end > asked.offset)
        found = {partition, NextRecord::Nothing, *answer.end, {}};
    if (answer.fault == Fault::NotAuthorised)
        m_deniedUntil.insert(asked.place.partition.topic, SteadyClock::now() + RetryAfterDenial);
    m_retryAfter = found ? 0ms : std::clamp(2 * m_retryAfter, FirstRetry, LongestRetry);
    // Groups that rest at the same offset share the read.
    for (Requests& requests : m_requests | std::views::values) {
        const auto probe = requests.probes.find(asked.place);
        if (probe != requests.probes.end() && probe->second.offset == asked.offset)
            probe->second = {asked.place, asked.offset, SteadyClock::now() + m_retryAfter, found};
    }
    return true;
}
}
