#include "offsetslogfollower.h"

#include "groupplacement.h"
#include "models/cluster/pollinterval.h"
#include "models/kafka/admin/grouprequests.h"
#include "models/kafka/client/kafkatransport.h"

namespace groupscope {
namespace {
constexpr Duration RetryAfterTimeout = 1min;
// A busy log wakes us for every commit, far too often to look at hundreds of groups each time.
constexpr Duration RestPerJob = 1ms;
// How stale "read until" may be, both by our reporting and by the log's own delay.
constexpr Duration CoverageStep = 2s;
constexpr qsizetype EstimatesAtOnce = 8;
}

OffsetsLogFollower::OffsetsLogFollower(const ClientSettings& settings, ClientHandle consumer, ClientHandle client,
                                       QString clusterId, Time estimatesUntil, Duration delay,
                                       std::function<void(Update)> publish)
    : m_timeout(settings.timeout())
    , m_delay(delay)
    , m_clusterId(std::move(clusterId))
    , m_publish(std::move(publish))
    , m_client(std::make_unique<KafkaTransport>(settings, std::move(client)),
               {.timeout = m_timeout, .clusterId = m_clusterId}, m_wakeup)
    , m_topics(m_client, {.readsSettings = true})
    , m_log(settings, std::move(consumer), m_wakeup, estimatesUntil)
    , m_lookups(PastEnds::LookupsAtOnce, PastEnds::LookupsPerSecond)
{
}

void OffsetsLogFollower::want(const QSet<QString>& groups)
{
    if (std::exchange(m_wanted, groups) == groups)
        return;
    for (auto& [group, job] : m_jobs) {
        if (groups.contains(group))
            continue;
        stop(job);
        m_pending.logs.append({.group = group, .state = LogStatus::Stored});
    }
    std::erase_if(m_jobs, [&groups](const auto& entry) { return !groups.contains(entry.first); });
    for (const QString& group : groups) {
        if (m_jobs.try_emplace(group, LogStatus {.group = group}, LogStatus()).second) {
            m_nextDescribe = {};
            m_lastProgress = SteadyClock::now();
        }
    }
}

void OffsetsLogFollower::step()
{
    m_wakeup.wait(m_jobs.empty() ? 10ms : m_client.awaitsAnswers() ? m_client.idleTime() : m_delay);
    if (m_log.poll())
        m_lastProgress = SteadyClock::now();
    m_client.poll();
    if (!m_jobs.empty() && !m_isDescribing && SteadyClock::now() >= m_nextDescribe)
        describeLog();
    if (SteadyClock::now() >= m_nextJobSteps) {
        for (auto& [group, job] : m_jobs)
            stepJob(job);
        m_nextJobSteps = SteadyClock::now() + RestPerJob * m_jobs.size();
    }
    stepEstimates();
    flush();
    m_client.poll();
}

/// Says how many partitions the log has and how long they are, and whether it can be seen at all.
void OffsetsLogFollower::describeLog()
{
    m_isDescribing = true;
    const QString name = Admin::OffsetsTopic;
    m_topics.read({name}, {}, {}, [this, name](const std::optional<Admin::TopicReader::Logs>& logs) {
        m_isDescribing = false;
        m_nextDescribe = SteadyClock::now() + PollInterval::Live;
        if (!logs)
            return;
        m_offsetsTopic = logs->value(name);
        startJobs();
    });
}

void OffsetsLogFollower::startJobs()
{
    QMap<int, QStringList> starts;
    for (auto& [group, job] : m_jobs) {
        if (job.status.state != LogStatus::Loading || !job.partitions.isEmpty())
            continue;
        if (m_offsetsTopic->fault == Fault::NotAuthorised) {
            stop(job, OffsetsConsumer::noReadRight());
        } else if (m_offsetsTopic->logs.isEmpty()) {
            stop(job, OffsetsConsumer::notShown());
        } else {
            job.partitions = {likelyPartitionOf(group, int(m_offsetsTopic->logs.size()), m_clusterId)};
            starts[job.partitions.first()].append(group);
        }
    }
    for (const auto& [partition, groups] : starts.asKeyValueRange())
        m_log.want(partition, groups);
}

void OffsetsLogFollower::stop(Job& job, const QString& problem)
{
    for (const int partition : std::exchange(job.partitions, {}))
        m_log.drop(partition, job.status.group);
    job.snapshots.clear();
    job.estimate.reset();
    job.brokenAt.reset();
    job.status.state = LogStatus::Unavailable;
    job.status.problem = problem;
}

void OffsetsLogFollower::stepJob(Job& job)
{
    const QString& group = job.status.group;
    if (job.retryAt && SteadyClock::now() >= *job.retryAt) {
        job = {.status = {.group = group}, .reported = job.reported};
        m_lastProgress = SteadyClock::now();
        m_nextDescribe = {};
    }
    qint64 read = 0;
    qint64 length = 1;
    for (const int number : QList(job.partitions)) {
        const OffsetsLog::Partition& partition = m_log.partition(number);
        if (partition.lastMessage == OffsetsConsumer::Message::NotAuthorised)
            return stop(job, OffsetsConsumer::noReadRight());
        // The log was cut back under us, as after an unclean election.
        if (partition.lastMessage == OffsetsConsumer::Message::OutOfRange)
            return m_log.want(number, {});
        read += partition.next;
        length += m_offsetsTopic->log(number).end;
    }
    if (job.status.state == LogStatus::Loading) {
        job.status.progress = std::min(1.0, std::floor(100.0 * double(read) / double(length)) / 100);
        if (!job.isReadingTopics && SteadyClock::now() - m_lastProgress > m_timeout) {
            job.retryAt = SteadyClock::now() + RetryAfterTimeout;
            return stop(job, OffsetsConsumer::notDelivered());
        }
    }
    if (job.partitions.isEmpty() || !narrowSearch(job))
        return;

    const int number = job.partitions.first();
    const OffsetsLog::Partition& partition = m_log.partition(number);
    if (!partition.readUntil || job.isReadingTopics)
        return;
    const int leader = m_offsetsTopic->partitions.value(number).leader;
    confirmCommits(job, leader);
    if (job.isConfirming && job.status.state == LogStatus::Loading)
        return;
    takeEvents(job, *m_log.replay(number, group));
    const bool isCurrent = !job.isReadingTopics && m_offsetsTopic->log(number).isKnown()
        && partition.next >= m_offsetsTopic->log(number).end && !m_client.isSilent(leader);
    if (isCurrent && std::chrono::abs(*partition.readUntil - job.status.readUntil.value_or(Time())) >= CoverageStep)
        takeCommits(job);
}

/// Behind an open transaction, only the coordinator knows which commits count. It leads the group's partition.
void OffsetsLogFollower::confirmCommits(Job& job, int leader)
{
    const int number = job.partitions.first();
    const std::shared_ptr<GroupReplay> replay = m_log.replay(number, job.status.group);
    if (!replay->commits().hasUndecided() || job.isConfirming || SteadyClock::now() < job.nextConfirmation
        || leader == NoBroker)
        return;
    job.isConfirming = true;
    const auto take
        = [this, replay, group = job.status.group, number, wasReadAhead = m_log.partition(number).isReadAhead](
              const QList<Admin::Result<Admin::GroupCommits>>& results) {
              const Admin::Result<Admin::GroupCommits>& commits = results.first();
              const auto found = m_jobs.find(group);
              if (found == m_jobs.end() || !std::exchange(found->second.isConfirming, false))
                  return;
              found->second.nextConfirmation = SteadyClock::now() + CoverageStep;
              if (commits && found->second.partitions.contains(number)) {
                  const OffsetsLog::Partition& partition = m_log.partition(number);
                  replay->commits().confirm(commits->offsets, !wasReadAhead && !partition.isReadAhead,
                                            partition.mayHaveAborts);
              }
          };
    Admin::readCommits(m_client, leader, {job.status.group}, Admin::CommitDetail::Offsets, take);
}

void OffsetsLogFollower::stepEstimates()
{
    m_estimating.removeIf([this](const QString& group) {
        const auto found = m_jobs.find(group);
        return found == m_jobs.end() || found->second.status.state != LogStatus::Estimating;
    });
    for (auto job = m_jobs.begin(); job != m_jobs.end() && m_estimating.size() < EstimatesAtOnce; ++job) {
        if (job->second.status.state == LogStatus::Estimating && !m_estimating.contains(job->first))
            m_estimating.append(job->first);
    }
    for (const QString& group : std::as_const(m_estimating)) {
        Job& job = m_jobs.at(group);
        if (!job.estimate && !job.isStartingEstimate && SteadyClock::now() >= m_nextEstimate && m_lookups.hasAny())
            startEstimate(job);
        if (!job.estimate || !m_ends || m_ends->unanswered() > 0)
            continue;
        m_pending.groups += job.estimate->take(*m_ends);
        job.status.progress = std::floor(100 * job.estimate->progress()) / 100;
        if (job.estimate->isDone()) {
            job.status.state = LogStatus::Following;
            job.estimate.reset();
        }
    }
    if (!m_ends || m_ends->unanswered() == 0)
        startLookups();
    if (m_ends)
        m_ends->step(m_lookups);
}

void OffsetsLogFollower::startLookups()
{
    QList<LagEstimate*> estimates;
    Admin::TopicReader::Logs logs;
    for (const QString& group : std::as_const(m_estimating)) {
        if (LagEstimate* estimate = m_jobs.at(group).estimate.get())
            logs.insert(estimates.emplaceBack(estimate)->logs());
    }
    m_ends = estimates.isEmpty() ? nullptr : std::make_shared<PastEnds>(m_client, logs);
    for (LagEstimate* estimate : std::as_const(estimates))
        estimate->ask(*m_ends);
}

void OffsetsLogFollower::startEstimate(Job& job)
{
    QSet<QString> topics;
    for (const CommitHistory::Snapshot& snapshot : std::as_const(job.snapshots))
        topics += QSet(snapshot.commits.keyBegin(), snapshot.commits.keyEnd());
    job.isStartingEstimate = true;
    m_topics.read(topics, {}, {},
                  [this, group = job.status.group,
                   snapshots = job.snapshots](const std::optional<Admin::TopicReader::Logs>& logs) {
                      m_nextEstimate = SteadyClock::now() + (logs ? 0ms : PollInterval::Open);
                      const auto found = m_jobs.find(group);
                      if (found == m_jobs.end() || !std::exchange(found->second.isStartingEstimate, false) || !logs
                          || found->second.status.state != LogStatus::Estimating)
                          return;
                      QList<CommitHistory::Snapshot> named = snapshots;
                      for (qsizetype i = 0; i < named.size(); ++i) {
                          const bool isSame = i > 0 && snapshots[i].members.isSharedWith(snapshots[i - 1].members);
                          if (isSame)
                              named[i].members = named.at(i - 1).members;
                          else
                              std::ranges::for_each(named[i].members,
                                                    [this](Member& member) { m_names.resolve(member); });
                      }
                      found->second.snapshots.clear();
                      found->second.estimate = std::make_shared<LagEstimate>(group, named, *logs);
                  });
}

/// Some services place groups by another rule. True once the group's partition is known.
bool OffsetsLogFollower::narrowSearch(Job& job)
{
    const QString& group = job.status.group;
    const QList<int> candidates = job.partitions;
    const auto holder
        = std::ranges::find_if(candidates, [&](int number) { return m_log.replay(number, group)->hasRecords(); });
    if (holder != candidates.end() || job.status.state != LogStatus::Loading) {
        for (const int number : candidates.size() > 1 ? candidates : QList<int>()) {
            if (number != *holder && job.partitions.removeOne(number))
                m_log.drop(number, group);
        }
        return true;
    }
    if (!std::ranges::all_of(candidates, [this](int number) { return m_log.partition(number).readUntil.has_value(); }))
        return false;
    // A group in its very first rebalance has written nothing yet.
    if (std::exchange(job.hasSearched, true)) {
        for (const int number : candidates.sliced(1))
            m_log.drop(number, group);
        job.partitions.resize(1);
        return true;
    }
    for (int number = 0; number < m_offsetsTopic->logs.size(); ++number) {
        if (number != candidates.first()) {
            job.partitions.append(number);
            m_log.want(number, {group});
        }
    }
    return false;
}

void OffsetsLogFollower::takeEvents(Job& job, GroupReplay& replay)
{
    const bool isFirst = job.status.state == LogStatus::Loading;
    job.events = replay.takeEvents();
    job.status.skippedRecords = replay.skippedRecords();
    job.brokenAt = replay.brokenAt();
    if (isFirst)
        takeCommits(job);
    else if (job.events.isEmpty())
        return;
    m_names.learn(replay.topicNames());
    if (QList<CommitHistory::Snapshot> snapshots = replay.commits().finish(); isFirst)
        job.snapshots = std::move(snapshots);
    if (std::ranges::all_of(job.events, std::bind_front(&TopicNames::knowsAllOf, &m_names)))
        return releaseEvents(job);

    QSet<QString> topics = replay.subscribedTopics();
    topics.removeIf([](const QString& name) { return name.isEmpty() || name.startsWith(u'/'); });
    for (const TopicPartition& partition : replay.commits().latest().keys())
        topics.insert(partition.topic);
    job.isReadingTopics = true;
    m_topics.read(topics, {}, {},
                  [this, group = job.status.group](const std::optional<Admin::TopicReader::Logs>& logs) {
                      const auto found = m_jobs.find(group);
                      if (found == m_jobs.end() || !std::exchange(found->second.isReadingTopics, false)
                          || found->second.partitions.isEmpty())
                          return;
                      Job& ready = found->second;
                      if (!logs) {
                          ready.events.clear();
                          return m_log.want(ready.partitions.first(), {});
                      }
                      for (const TopicReadingPtr& topic : *logs)
                          m_names.learn(*topic);
                      releaseEvents(ready);
                  });
}

/// The first events end the loading, and go out with the commits. Neither waits for past lag.
void OffsetsLogFollower::releaseEvents(Job& job)
{
    for (GroupEvent& event : job.events)
        m_names.resolve(event);
    m_pending.events += std::exchange(job.events, {});
    if (job.status.state == LogStatus::Loading) {
        job.status.state = job.snapshots.isEmpty() ? LogStatus::Following : LogStatus::Estimating;
        job.status.progress = job.snapshots.isEmpty() ? 1 : 0;
    }
}

void OffsetsLogFollower::takeCommits(Job& job)
{
    const int number = job.partitions.first();
    const CommitHistory& history = m_log.replay(number, job.status.group)->commits();
    job.status.readUntil = m_log.partition(number).readUntil;
    job.status.commitGap = history.usualGap();
    job.status.commits = history.latest();
}

LogStatus OffsetsLogFollower::statusOf(const Job& job)
{
    LogStatus status = job.status;
    // These were taken with events that are still waiting for the names of their topics.
    if (status.state == LogStatus::Loading)
        return {.group = status.group, .progress = status.progress};
    if (job.brokenAt) {
        status.state = status.isBusy() ? LogStatus::Loading : LogStatus::Unavailable;
        status.readUntil = job.brokenAt;
        status.problem = tr("The offsets log has a record of this group, written at %1, that Groupscope cannot decode.")
                             .arg(isoText(*job.brokenAt));
    }
    return status;
}

/// Records do not come through our own requests, so nothing is published until the cluster has said that it is still
/// the same one.
void OffsetsLogFollower::flush()
{
    if (m_isFlushing || SteadyClock::now() < (m_pending.events.isEmpty() ? m_nextFlush : m_nextRetry))
        return;
    m_nextFlush = SteadyClock::now() + std::max(m_delay, RestPerJob * std::ssize(m_jobs));
    for (auto& [group, job] : m_jobs) {
        if (const LogStatus status = statusOf(job); std::exchange(job.reported, status) != status)
            m_pending.logs.append(status);
    }
    if (m_pending.logs.isEmpty() && m_pending.events.isEmpty() && m_pending.groups.isEmpty())
        return;
    m_isFlushing = true;
    Admin::readMetadata(
        m_client, NoBroker, QStringList(), [this, update = std::exchange(m_pending, {})](const auto& answer) mutable {
            const bool same = answer.has_value();
            m_isFlushing = false;
            m_nextRetry = SteadyClock::now() + (same ? 0ms : PollInterval::Open);
            m_nextFlush = std::max(m_nextFlush, m_nextRetry);
            update.clusterId = m_clusterId;
            if (same)
                return m_publish(std::move(update));
            m_pending.events = update.events + m_pending.events;
            m_pending.groups += update.groups;
            // That the log cannot be read is worth saying even when no broker answers.
            update.logs.removeIf([](const LogStatus& status) { return status.isBusy() || status.isCurrent(); });
            m_publish({.clusterId = m_clusterId, .logs = update.logs});
            for (auto& [group, job] : m_jobs)
                job.reported = {};
        });
}
}
