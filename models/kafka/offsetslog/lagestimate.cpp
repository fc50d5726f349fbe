#include "lagestimate.h"

#include "models/cluster/pollinterval.h"

namespace groupscope {
namespace {
// Lookups by time can touch a broker's disk, so only a few run at once.
constexpr qsizetype SnapshotsInFlight = 8;
// How far a producer's clock may be ahead of the broker's before its stamps say nothing.
constexpr Duration ClockTolerance = 5s;
}

LogSpan LagEstimate::logAt(Time at, const Commit& commit, const Admin::Offset& found, const LogSpan& now)
{
    // A lookup answers from the records that are left, so those from the commit on must all be there.
    const bool isPurged = commit.exists() ? commit.offset < now.start : now.start > 0 && found.value <= now.start;
    // A record that had been read by then is stamped later: the clock was wrong, or this is another topic of that name.
    const bool isContradicted = found.value >= 0 && found.value < commit.offset && found.stamp - at > ClockTolerance;
    if (!now.isKnown() || found.fault != Fault::None || commit.offset > now.end || isPurged || isContradicted)
        return {.fault = Fault::Forgotten};
    return {.end = std::clamp(found.value < 0 ? now.end : found.value, commit.offset, now.end)};
}

LagEstimate::LagEstimate(ClusterClient& client, QString group, QList<CommitHistory::Snapshot> snapshots,
                         Admin::TopicReader::Logs logs)
    : m_client(client)
    , m_group(std::move(group))
    , m_snapshots(std::move(snapshots))
    , m_logs(std::move(logs))
{
}

qsizetype LagEstimate::step()
{
    if (m_callsUnderWay == 0 && !m_ends.empty() && !m_starts) {
        readStarts();
    } else if (m_callsUnderWay == 0) {
        for (const auto& [index, ends] : std::exchange(m_ends, {}))
            finish(index, ends);
        m_starts.reset();
        lookUpEnds();
    }
    return std::exchange(m_lookups, 0);
}

void LagEstimate::ask(const QList<CommitHistory::Snapshot>& snapshots, Time time, Offsets& offsets)
{
    QSet<QString> names;
    for (const CommitHistory::Snapshot& snapshot : snapshots)
        names += QSet(snapshot.commits.keyBegin(), snapshot.commits.keyEnd());
    Admin::OffsetQuestions questions;
    for (const QString& name : std::as_const(names))
        Admin::askOfEachPartition(questions, *m_logs[name], time);
    for (const QList<Admin::OffsetQuestion>& ofLeader : std::as_const(questions))
        m_lookups += ofLeader.size();
    ++m_callsUnderWay;
    Admin::listOffsets(m_client, questions, [self = shared_from_this(), &offsets](const QList<Admin::Offset>& answer) {
        for (const Admin::Offset& offset : answer)
            offsets.insert(offset.partition, offset);
        --self->m_callsUnderWay;
    });
}

void LagEstimate::lookUpEnds()
{
    for (qsizetype index = m_snapshots.size() - m_finished - 1; index >= 0 && std::ssize(m_ends) < SnapshotsInFlight;
         --index)
        ask({m_snapshots.at(index)}, m_snapshots.at(index).at, m_ends[index]);
}

/// Kafka Streams purges every few seconds, so only a start that is read after a lookup says what that could see.
void LagEstimate::readStarts()
{
    ask(m_snapshots.mid(m_ends.begin()->first, std::ssize(m_ends)), Admin::OffsetQuestion::Start, m_starts.emplace());
}

void LagEstimate::finish(qsizetype index, const Offsets& ends)
{
    ++m_finished;
    const CommitHistory::Snapshot& snapshot = m_snapshots.at(index);
    const auto reading = std::make_shared<GroupReading>();
    reading->id = m_group;
    reading->takenAt = snapshot.at;
    reading->freshFor = snapshot.endsAt
        ? *snapshot.endsAt - snapshot.at
        : std::max(PollInterval::LiveFreshFor, m_snapshots.value(index + 1, snapshot).at - snapshot.at);
    reading->isEstimate = true;
    reading->type = snapshot.type;
    reading->state = !snapshot.membersKnown ? GroupState::Unknown
        : snapshot.members.isEmpty()        ? GroupState::Empty
                                            : GroupState::Stable;
    reading->membersKnown = snapshot.membersKnown;
    reading->members = snapshot.members;
    const Admin::Offset unanswered {.partition = {}, .fault = Fault::NoAnswer};
    const Offsets starts = m_starts.value_or(Offsets());
    bool knowsAny = false;
    for (const auto& [name, commits] : snapshot.commits.asKeyValueRange()) {
        const auto log = std::make_shared<TopicReading>(*m_logs[name]);
        log->takenAt = snapshot.at;
        // A topic that has been deleted since was there then, and its partitions are missing from the total.
        if (log->fault != Fault::None)
            log->fault = Fault::Forgotten;
        // Kafka Streams stamps these with the time of their input, so a lookup proves no more than a lag of zero.
        const bool keepsInputStamps = name.startsWith(m_group + u'-') && name.endsWith(u"-repartition");
        for (int partition = 0; partition < log->logs.size(); ++partition) {
            LogSpan& span = log->logs[partition];
            const Admin::Offset start = starts.value({name, partition}, unanswered);
            span.start = start.value;
            span.fault = span.isKnown() ? start.fault : span.fault;
            span = logAt(snapshot.at, commits.value(partition), ends.value({name, partition}, unanswered), span);
            if (keepsInputStamps && span.end > commits.value(partition).offset)
                span = {.fault = Fault::Forgotten};
            knowsAny = knowsAny || span.isKnown();
        }
        QList<Commit>& rows = reading->topics.emplaceBack(log, commits).commits;
        rows.resize(std::max(rows.size(), log->logs.size()));
    }
    reading->dropMissingPartitions();
    if (knowsAny)
        m_readings.append(reading);
}
}
