#include "lagestimate.h"

#include "models/cluster/cadence.h"

namespace {
// Lookups by time can touch a broker's disk, so only a few run at once.
constexpr qsizetype SnapshotsInFlight = 8;

/// Retention answers a time before the log's start with the start, which then says nothing.
LogSpan estimatedLog(const LogSpan& now, Count found, const Commit& commit)
{
    const bool isRetained = found && (*found > now.start || now.start == 0 || (*found < 0 && now.start < now.end));
    if (!now.isKnown() || !isRetained || commit.offset > now.end)
        return {.fault = Fault::Forgotten};
    return {.end = std::max(*found < 0 ? now.end : *found, commit.offset)};
}
}

LagEstimate::LagEstimate(AdminClient& client, QString group, QList<CommitTrail::Snapshot> snapshots,
                         LogReader::Logs logs)
    : m_client(client)
    , m_group(std::move(group))
    , m_snapshots(std::move(snapshots))
    , m_logs(std::move(logs))
{
}

void LagEstimate::step()
{
    while (m_started < m_snapshots.size() && m_started - m_finished < SnapshotsInFlight)
        lookUp(m_snapshots.size() - ++m_started);
}

void LagEstimate::lookUp(qsizetype index)
{
    const CommitTrail::Snapshot& snapshot = m_snapshots.at(index);
    QList<TopicReading> topics;
    for (auto name = snapshot.commits.keyBegin(); name != snapshot.commits.keyEnd(); ++name)
        topics.append(*m_logs[*name]);
    const QList<LeaderCall> calls = splitByLeader(topics);
    if (calls.isEmpty())
        return finish(index, {});
    const auto ends = std::make_shared<Ends>();
    const auto left = std::make_shared<qsizetype>(calls.size());
    for (const LeaderCall& call : calls) {
        QList<Request::TimeQuestion> questions;
        for (const TopicPartition& partition : call.partitions)
            questions.append({partition, snapshot.at});
        Request::lookUpTimes(m_client, call.leader, questions,
                             [self = shared_from_this(), index, ends, left](const auto& offsets) {
                                 for (const Request::Offset& offset : offsets.value_or(QList<Request::Offset>())) {
                                     if (offset.fault == Fault::None)
                                         ends->insert(offset.partition, offset.value);
                                 }
                                 if (--*left == 0)
                                     self->finish(index, *ends);
                             });
    }
}

void LagEstimate::finish(qsizetype index, const Ends& ends)
{
    ++m_finished;
    const CommitTrail::Snapshot& snapshot = m_snapshots.at(index);
    const auto reading = std::make_shared<GroupReading>();
    reading->id = m_group;
    reading->takenAt = snapshot.at;
    reading->freshFor = std::max(Cadence::LiveFreshFor, m_snapshots.value(index + 1, snapshot).at - snapshot.at);
    reading->isEstimate = true;
    reading->type = snapshot.type;
    reading->state = snapshot.members.isEmpty() ? GroupState::Empty : GroupState::Stable;
    reading->members = snapshot.members;
    bool knowsAny = false;
    for (const auto& [name, commits] : snapshot.commits.asKeyValueRange()) {
        const auto log = std::make_shared<TopicReading>(*m_logs[name]);
        if (log->logs.isEmpty())
            continue;
        log->takenAt = snapshot.at;
        for (int partition = 0; partition < log->logs.size(); ++partition) {
            const auto found = ends.constFind({name, partition});
            log->logs[partition]
                = estimatedLog(log->logs[partition], found == ends.cend() ? Count() : *found, commits.value(partition));
            knowsAny = knowsAny || log->logs[partition].isKnown();
        }
        reading->topics.emplaceBack(log, commits).commits.resize(log->logs.size());
    }
    if (knowsAny)
        m_readings.append(reading);
}
