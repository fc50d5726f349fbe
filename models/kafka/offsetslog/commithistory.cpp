#include "commithistory.h"

#include "models/cluster/pollinterval.h"

#include <algorithm>
#include <bit>

namespace groupscope {
namespace {
constexpr Duration HistoryReach = 168h;
constexpr Duration FinestSpacing = 512ms;
constexpr qint64 HistoryDetail = 64;
constexpr qsizetype GapsKept = 12;
// Each snapshot costs a lookup for every partition, so a large group gets fewer.
constexpr qint64 PartitionsAtFullDetail = 250;
constexpr Commit UnknownCommit(Fault::Forgotten);
}

void CommitHistory::Snapshot::setCommit(const TopicPartition& partition, const Commit& commit)
{
    if (commit == Commit() && !commits.contains(partition.topic))
        return;
    QList<Commit>& ofTopic = commits[partition.topic];
    ofTopic.resize(std::max<qsizetype>(ofTopic.size(), partition.partition + 1));
    ofTopic[partition.partition] = commit;
    if (commit == Commit() && ofTopic.count(Commit()) == ofTopic.size())
        commits.remove(partition.topic);
}

std::shared_ptr<GroupReading>
CommitHistory::Snapshot::reading(const QString& group,
                                 const std::function<TopicReading(const QString&, const QList<Commit>&)>& logOf) const
{
    auto reading = std::make_shared<GroupReading>();
    reading->id = group;
    reading->takenAt = at;
    reading->isEstimate = true;
    reading->type = type;
    reading->state = !membersKnown ? GroupState::Unknown : members.isEmpty() ? GroupState::Empty : GroupState::Stable;
    reading->membersKnown = membersKnown;
    reading->members = members;
    reading->topics.reserve(commits.size());
    for (const auto& [name, ofTopic] : commits.asKeyValueRange()) {
        const auto log = std::make_shared<TopicReading>(logOf(name, ofTopic));
        log->takenAt = at;
        QList<Commit>& rows = reading->topics.emplaceBack(log, ofTopic).commits;
        // Resizing would copy the list even if it has that size.
        if (rows.size() < log->logs.size())
            rows.resize(log->logs.size());
    }
    reading->dropMissingPartitions();
    return reading;
}

void CommitHistory::Snapshot::setMembers(const QList<Membership>& memberships)
{
    const auto next = std::ranges::find_if(memberships, [this](const Membership& any) { return any.from > at; });
    const Membership then = next == memberships.begin() ? Membership {{}, QList<Member>()} : next[-1];
    type = then.type;
    membersKnown = then.members && (next == memberships.end() || !next->isBaseline);
    if (then.members && membersKnown)
        members = *then.members;
}

Duration CommitHistory::Snapshot::freshFor(Time next) const
{
    return endsAt ? *endsAt - at : std::max(PollInterval::LiveFreshFor, next - at);
}

CommitHistory::CommitHistory(Time end)
    : m_end(end)
{
}

CommitHistory::CommitHistory(CommitSeries series)
    : m_series(std::move(series))
{
}

Duration CommitHistory::spacingAt(Time at) const
{
    const qint64 detail
        = std::clamp<qint64>(HistoryDetail * PartitionsAtFullDetail / (m_paces.size() + 1), 4, HistoryDetail);
    return Duration(std::bit_floor(quint64(std::max<Duration>(FinestSpacing, (m_end - at) / detail).count())));
}

/// Keeps the state after the last commit of each period, which leaves out the sawtooth between
/// commits. A longer silence is sampled along its length and just before it ends, where lag peaks.
void CommitHistory::advanceTo(Time at)
{
    at = std::min(at, m_end);
    if (at <= m_now.at)
        return;
    const Duration spacing = spacingAt(m_now.at);
    const bool leavesPeriod = at == m_end || at.time_since_epoch() / spacing != m_now.at.time_since_epoch() / spacing;
    if (leavesPeriod && !m_isFinished && !m_now.commits.isEmpty() && at > m_end - HistoryReach) {
        m_now.at = std::max(m_now.at, m_end - HistoryReach);
        const bool isSilence = at - m_now.at > 2 * spacing;
        do {
            m_snapshots.append(m_now);
            m_now.at += spacingAt(m_now.at);
        } while (isSilence && m_now.at < at - 1ms);
        if (isSilence) {
            m_now.at = at - 1ms;
            m_snapshots.append(m_now);
        }
    }
    m_now.at = at;
}

void CommitHistory::add(const OffsetsRecord& commit, Time at, bool isUnbroken, bool isDecided)
{
    // Compaction leaves each partition's last commit only. Until a partition's comes a second
    // time, those before it may be missing, and only the state after the newest survivor is true.
    Pace& pace = m_paces[commit.partition];
    m_isPastCompaction = m_isPastCompaction || pace.commits > 0;
    advanceTo(at);
    if (!m_isPastCompaction && !isUnbroken)
        m_snapshots.clear();

    pace = {.last = at, .gap = at - pace.last, .commits = pace.commits + 1};
    if (pace.commits > 1 && !commit.isTombstone && std::exchange(m_lastCommitAt, at) != at) {
        m_gaps.append(pace.gap);
        m_gaps.remove(0, m_gaps.size() > GapsKept);
    }
    const qint64 offset = commit.isTombstone ? Commit::None : std::max(commit.offset, Commit::None);
    m_latest.add(commit.partition, offset, at, isDecided);
    if (m_series)
        m_series->add(commit.partition, isDecided ? Commit(offset) : UnknownCommit, at);
    if (at >= m_end || m_isFinished)
        return;
    m_now.setCommit(commit.partition, Commit(offset));
    if (m_now.commits.isEmpty() && !m_snapshots.isEmpty() && !m_snapshots.last().endsAt)
        m_snapshots.last().endsAt = at;
    if (!isDecided && !m_undecidedSince.contains(commit.partition))
        m_undecidedSince.insert(commit.partition, at);
}

void CommitHistory::addUnknown(const TopicPartition& partition, Time at)
{
    m_latest.remove(partition);
    advanceTo(at);
    if (m_series)
        m_series->add(partition, UnknownCommit, at);
    if (at < m_end)
        m_now.setCommit(partition, UnknownCommit);
}

void CommitHistory::confirm(const QMap<QString, QList<Commit>>& current, bool isFinal, bool mayHaveAborts)
{
    m_latest.confirm(current, isFinal);
    if (!m_undecidedSince.isEmpty())
        advanceTo(m_end);
    const QHash<TopicPartition, Time> undecided = std::exchange(m_undecidedSince, {});
    for (const auto& [partition, since] : undecided.asKeyValueRange()) {
        const LoggedCommit last = latest().value(partition, {Commit::None, since, since});
        const bool isCurrent = current.value(partition.topic).value(partition.partition) == Commit(last.offset);
        for (Snapshot& snapshot : m_snapshots) {
            if (snapshot.at >= since && isCurrent && snapshot.at >= last.lastAt)
                snapshot.setCommit(partition, Commit(last.offset));
            else if (snapshot.at >= since && mayHaveAborts)
                snapshot.setCommit(partition, UnknownCommit);
        }
    }
}

void CommitHistory::setMembers(QList<Member> members, GroupType type, Time at, bool isBaseline)
{
    advanceTo(at);
    if (!m_isFinished)
        m_memberships.append({at, std::move(members), type, isBaseline});
}

void CommitHistory::loseMembers(Time at)
{
    if (!m_isFinished)
        m_memberships.append({.from = at, .members = std::nullopt, .isBaseline = true});
}

std::optional<Duration> CommitHistory::silence(const QList<TopicPartition>& partitions, Time at) const
{
    Pace newest;
    for (const TopicPartition& partition : partitions)
        newest = std::ranges::max(newest, m_paces.value(partition), {}, &Pace::last);
    const Duration silence = at - newest.last;
    return newest.commits >= 3 && silence > 2 * newest.gap ? std::optional(silence) : std::nullopt;
}

/// Some clients commit only what has moved, so on a quiet topic the short gaps are the true ones.
std::optional<Duration> CommitHistory::usualGap() const
{
    QList<Duration> gaps = m_gaps;
    std::ranges::sort(gaps);
    return gaps.size() < 2 ? std::nullopt
                           : std::optional<Duration>(std::chrono::ceil<std::chrono::seconds>(gaps[gaps.size() / 3]));
}

QList<CommitHistory::Snapshot> CommitHistory::finish()
{
    advanceTo(m_end);
    m_isFinished = true;
    const QHash<TopicPartition, Time> unconfirmed = std::exchange(m_undecidedSince, {});
    for (const auto& [partition, since] : unconfirmed.asKeyValueRange()) {
        for (Snapshot& snapshot : m_snapshots) {
            if (snapshot.at >= since)
                snapshot.setCommit(partition, UnknownCommit);
        }
    }
    for (Snapshot& snapshot : m_snapshots)
        snapshot.setMembers(m_memberships);
    m_memberships = {};
    m_series.reset();
    m_snapshots.removeIf([](const Snapshot& snapshot) { return snapshot.commits.isEmpty(); });
    return std::exchange(m_snapshots, {});
}
}
