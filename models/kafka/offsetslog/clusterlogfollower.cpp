#include "clusterlogfollower.h"

#include "models/kafka/admin/batches.h"
#include "models/kafka/client/kafkatransport.h"

#include <bit>

namespace groupscope {
namespace {
constexpr double UsualBytesPerSecond = 5'000'000;
// Of the lookups that may be made at once, half go to the times that all groups share.
constexpr double MostCoarseLookups = PastEnds::LookupsAtOnce / 2;
constexpr double MostCoarseReadings = 20'000;
// A group that was running commits on each partition within this time, so a later first commit ends a silence.
constexpr Duration UsualFirstCommit = 5min;
constexpr Duration ReviewInterval = 1s;
}

ClusterLogFollower::ClusterLogFollower(const ClientSettings& settings, ClientHandle consumer, ClientHandle client,
                                       Task task, std::function<void(Update)> publish)
    : m_task(std::move(task))
    , m_wanted {std::min(m_task.request.since, m_task.request.until) - PastRequest::LeadIn, m_task.request.until}
    , m_pace(std::max(1.0, double(m_task.request.budget) / PastRequest::UsualBudget))
    , m_timeout(settings.timeout())
    , m_groupFilter(settings.filter(Key::Groups))
    , m_publish(std::move(publish))
    , m_client(std::make_unique<KafkaTransport>(settings, std::move(client)),
               {.timeout = m_timeout, .clusterId = m_task.clusterId}, m_wakeup)
    , m_topics(m_client, {.readsSettings = true})
    , m_log(settings, std::move(consumer), paceFor(m_task.request))
    , m_bytes(m_pace * UsualBytesPerSecond / 10, m_pace * UsualBytesPerSecond)
    , m_lookups(m_pace * PastEnds::LookupsAtOnce, m_pace * PastEnds::LookupsPerSecond)
{
}

ClusterLogFollower::~ClusterLogFollower()
{
    Update update {.clusterId = m_task.clusterId};
    for (const QString& group : m_reported - m_leftOut)
        update.logs.append({.group = group, .state = LogStatus::Stored});
    if (!update.logs.isEmpty())
        m_publish(update);
}

void ClusterLogFollower::step()
{
    if (m_plan && m_status.state != PastStatus::Failed)
        read();
    else
        m_wakeup.wait(10ms);
    m_client.poll();
    if (m_status.state == PastStatus::Reading && SteadyClock::now() - m_lastProgress > m_timeout) {
        m_isWorthRetrying = true;
        fail(OffsetsConsumer::notDelivered());
    }
    if (!m_isAsking && m_status.state != PastStatus::Failed && SteadyClock::now() >= m_nextReview)
        m_plan ? review() : survey();
    if (m_ends)
        stepEstimates();
    flush();
    m_client.poll();
}

void ClusterLogFollower::readTopics(QSet<QString> topics, std::function<void(const Logs&)> done)
{
    topics.removeIf([](const QString& name) { return name.isEmpty() || name.startsWith(u'/'); });
    m_isAsking = true;
    m_topics.read(topics, {}, {}, [this, topics, done = std::move(done)](const std::optional<Logs>& logs) {
        m_isAsking = false;
        if (m_status.state == PastStatus::Failed)
            return;
        if (!logs) {
            m_isWorthRetrying = true;
            return fail(OffsetsConsumer::notDelivered());
        }
        for (const TopicReadingPtr& topic : *logs)
            m_names.learn(*topic);
        done(*logs);
    });
}

void ClusterLogFollower::survey()
{
    readTopics({Admin::OffsetsTopic}, [this](const Logs& logs) {
        const TopicReading& log = *logs.value(Admin::OffsetsTopic);
        if (log.fault == Fault::NotAuthorised || log.logs.isEmpty())
            fail(log.fault == Fault::NotAuthorised ? OffsetsConsumer::noReadRight() : OffsetsConsumer::notShown());
        else if (log.totalEnd())
            plan(log);
        else
            m_nextReview = SteadyClock::now() + ReviewInterval;
    });
}

void ClusterLogFollower::plan(const TopicReading& log)
{
    m_isAsking = true;
    m_spans = log.logs;
    const auto partitions = std::make_shared<QList<ReadPlan::Partition>>();
    for (const LogSpan& span : log.logs)
        partitions->append({span});
    const Admin::Countdown all([this, partitions] {
        m_isAsking = false;
        m_plan.emplace(*partitions, m_wanted, m_task.request.budget);
        for (int number = 0; number < partitions->size(); ++number)
            start(number);
    });
    Admin::OffsetQuestions questions;
    for (const Time time : ReadPlan::timesToLookUp(m_wanted)) {
        Admin::askOfEachPartition(questions = {}, log, time);
        Admin::listOffsets(m_client, questions, [=, one = all.added()](const QList<Admin::Offset>& offsets) {
            for (const Admin::Offset& offset : offsets) {
                ReadPlan::Partition& partition = (*partitions)[offset.partition.partition];
                partition.offsets.insert(time,
                                         offset.fault != Fault::None ? partition.log.start
                                             : offset.value < 0      ? partition.log.end
                                                                     : offset.value);
            }
            one.arrive();
        });
    }
    Admin::readSizes(m_client, questions, [=, one = all.added()](const QHash<TopicPartition, qint64>& sizes, Fault) {
        for (const auto& [partition, bytes] : sizes.asKeyValueRange()) {
            if (partition.partition >= 0 && partition.partition < partitions->size())
                (*partitions)[partition.partition].bytesOnDisk = bytes;
        }
        one.arrive();
    });
    all.arrive();
}

void ClusterLogFollower::start(int number)
{
    m_lastProgress = SteadyClock::now();
    const Count offset = m_plan->firstOffset(number);
    m_log.wantAll(number, offset, [this, lacksStart = offset.has_value()](const QString& group) {
        const QStringList& patterns = m_task.request.patterns;
        const bool isWanted = m_groupFilter.admits(group)
            && (patterns.isEmpty() || std::ranges::any_of(patterns, std::bind_front(matchesPattern, group)));
        const bool isLoading = m_status.state == PastStatus::Reading;
        const TimeSpan span {isLoading ? m_plan->since() : Time::max(), m_wanted.to};
        return isWanted ? std::make_shared<GroupReplay>(group, CommitSeries(span), lacksStart) : nullptr;
    });
}

void ClusterLogFollower::read()
{
    if (!m_bytes.hasAny()) {
        m_lastProgress = SteadyClock::now();
        return m_wakeup.wait(10ms);
    }
    const qint64 before = m_log.bytesRead();
    // Records wake us, and answers do not.
    if (m_log.poll(m_client.awaitsAnswers() ? 1ms : m_status.isBusy() ? 10ms : 200ms))
        m_lastProgress = SteadyClock::now();
    m_bytes.take(double(m_log.bytesRead() - before));
}

/// Whether some group there has a part of its past that only the partition's start can explain.
bool ClusterLogFollower::needsStart(int number) const
{
    return m_plan->firstOffset(number)
        && std::ranges::any_of(m_log.partition(number).groups, [this](const auto& entry) {
               const std::shared_ptr<GroupReplay>& replay = entry.second;
               const CommitSeries* series = replay ? replay->commits().series() : nullptr;
               const bool hasWoken = series && m_status.state == PastStatus::Reading
                   && series->lastAppearance() > m_plan->since() + UsualFirstCommit;
               return hasWoken || (replay && replay->lastMissedAt() > m_plan->since());
           });
}

void ClusterLogFollower::review()
{
    const bool isLoading = m_status.state == PastStatus::Reading;
    m_nextReview = SteadyClock::now() + (isLoading ? 10ms : ReviewInterval);
    qint64 read = 0;
    qint64 length = 1;
    QList<int> ready;
    for (int number = 0; number < m_spans.size(); ++number) {
        const OffsetsLog::Partition& partition = m_log.partition(number);
        // The second is a log that was cut back under us, as after an unclean election.
        if (partition.lastMessage == OffsetsConsumer::Message::NotAuthorised
            || (m_isWorthRetrying = partition.lastMessage == OffsetsConsumer::Message::OutOfRange))
            return fail(m_isWorthRetrying ? OffsetsConsumer::notDelivered() : OffsetsConsumer::noReadRight());
        if (partition.readUntil && needsStart(number) && m_plan->addStart(number))
            start(number);
        if (partition.readUntil)
            ready.append(number);
        const qint64 first = m_plan->firstOffset(number).value_or(m_spans.at(number).start);
        read += std::max(first, std::min(partition.next, m_spans.at(number).end)) - first;
        length += m_spans.at(number).end - first;
    }
    if (isLoading) {
        m_status.percent = int(100 * read / length);
        m_status.isCutShort = m_plan->isCutShort();
        m_status.more = m_plan->more();
        if (m_status.more)
            m_status.more->since += PastRequest::LeadIn;
        if (ready.size() < m_spans.size()) {
            if (m_log.bytesRead() <= m_task.request.budget)
                return;
            m_status.isCutShort = true;
            m_status.more
                = {m_task.request.since, qint64(double(m_log.bytesRead()) * double(length) / double(read + 1))};
            return fail(tr("The offsets log is larger than it seemed, and reading it was stopped at %L1 MB.")
                            .arg(m_task.request.budget / 1'000'000));
        }
        m_status.completeSince = m_plan->since();
    }
    for (const int number : std::as_const(ready)) {
        if (isLoading)
            m_status.completeSince = std::max(*m_status.completeSince, m_log.partition(number).completeSince);
        for (const auto& [group, replay] : m_log.partition(number).groups) {
            if (replay && (replay->hasEvents() || replay->commits().series()))
                takeGroup(number, QString::fromUtf8(group), *replay);
        }
    }
    if (isLoading) {
        m_task.polled = {};
        m_status.state = PastStatus::Estimating;
        m_status.percent = 0;
        readTopics(std::exchange(m_subscribed, {}), std::bind_front(&ClusterLogFollower::startEstimates, this));
    } else if (!std::ranges::all_of(m_pending.events, std::bind_front(&TopicNames::knowsAllOf, &m_names))) {
        readTopics(std::exchange(m_subscribed, {}), [](const Logs&) { });
    }
}

void ClusterLogFollower::takeGroup(int number, const QString& group, GroupReplay& replay)
{
    const OffsetsLog::Partition& partition = m_log.partition(number);
    const bool isLoading = m_status.state == PastStatus::Reading;
    const GroupReadingPtr polled = m_task.polled.value(group);
    CommitHistory& commits = replay.commits();
    QList<GroupEvent> events = replay.takeEvents();
    m_names.learn(replay.topicNames());
    if (isLoading && polled && replay.lastMissedAt() < m_wanted.to)
        m_status.completeSince = std::max(m_status.completeSince, replay.lastMissedAt());
    CommitSeries* series = commits.series();
    const bool isFirst = series != nullptr;
    const bool hasMoved = isFirst && series->hasMoved();
    if (isLoading && polled && hasMoved && !m_leftOut.contains(group)) {
        if (m_plan->firstOffset(number))
            series->completeFrom(*polled);
        if (replay.lacksStart() && polled->membersKnown && replay.lastMissedAt() < m_wanted.to)
            commits.setMembers(polled->members, polled->type, replay.lastMissedAt().value_or(Time()), true);
        else if (replay.lacksStart())
            commits.loseMembers({});
        for (auto key = series->partitions().keyBegin(); key != series->partitions().keyEnd(); ++key)
            m_subscribed.insert(key->topic);
        m_pasts.emplace(group,
                        Past {std::move(*series), commits.memberships(),
                              std::max(m_plan->since(), partition.completeSince), commits.usualGap().value_or(5s)});
    }
    commits.finish();

    LogStatus status {.group = group,
                      .state = LogStatus::Following,
                      .progress = 1,
                      .readUntil = partition.readUntil,
                      .skippedRecords = replay.skippedRecords(),
                      .commitGap = commits.usualGap(),
                      .commits = commits.latest()};
    // Most groups of a large cluster are dormant, and of those it matters only when they last committed.
    if (isFirst && !hasMoved && !replay.hasMembers() && (!polled || polled->members.isEmpty())) {
        if (const auto newest = std::ranges::max_element(std::as_const(status.commits), {}, &LoggedCommit::lastAt);
            newest != status.commits.cend())
            status.commits = {{newest.key(), *newest}};
        commits = CommitHistory(Time());
        commits.finish();
    }
    // Where the log says nothing of the members, polling goes on telling of them.
    if (replay.lacksStart() || replay.brokenAt()) {
        status.state = LogStatus::Unavailable;
        status.readUntil = replay.brokenAt();
    }
    // What is left of a group that has been deleted is of use to nobody.
    const Time lastEventAt = events.isEmpty() ? Time() : events.last().at;
    if (!polled && lastEventAt < m_plan->since() && !m_reported.contains(group))
        return;
    if (const auto old = qsizetype(settledBefore(events, m_plan->since())); old > 1) {
        events[old - 1] = condense(GroupEvents(events).first(size_t(old)));
        events.remove(0, old - 1);
    }
    m_pending.events += events;
    m_subscribed += events.isEmpty() ? QSet<QString>() : replay.subscribedTopics();
    if (!m_leftOut.contains(group)) {
        m_pending.logs.append(status);
        m_reported.insert(group);
    }
}

void ClusterLogFollower::startEstimates(const Logs& logs)
{
    double partitions = 1;
    for (const TopicReadingPtr& topic : logs)
        partitions += double(topic->logs.size());
    const double count = std::clamp(
        std::min(MostCoarseLookups / partitions, MostCoarseReadings / double(m_pasts.size() + 1)), 1.0, 128.0);
    const Duration step
        = std::max(16 * CommitSeries::Step, fromSeconds(toSeconds(m_wanted.to - m_plan->since()) / count));
    m_ends = std::make_shared<PastEnds>(m_client, logs);
    for (auto& [group, past] : std::exchange(m_pasts, {})) {
        for (CommitHistory::Membership& membership : past.memberships) {
            if (membership.members)
                std::ranges::for_each(*membership.members, [this](Member& member) { m_names.resolve(member); });
        }
        m_estimates.try_emplace(group, std::move(past.series), past.memberships,
                                SparseEstimate::Detail {{past.since, m_wanted.to},
                                                        Duration(std::bit_ceil(quint64(step.count()))),
                                                        m_task.request.shortestRest,
                                                        past.commitGap});
    }
}

/// In rounds, so that the groups share their lookups. Each round has far fewer than the one before.
void ClusterLogFollower::stepEstimates()
{
    if (m_ends->unanswered() == 0) {
        for (auto entry = m_estimates.begin(); entry != m_estimates.end();) {
            auto& [group, estimate] = *entry;
            if (m_round > 0)
                estimate.take(std::bind_front(&PastEnds::readingOf, m_ends.get(), group));
            for (const CommitHistory::Snapshot& snapshot : estimate.wanted())
                m_ends->want(snapshot);
            if (estimate.wanted().isEmpty())
                m_pending.groups += estimate.readings();
            entry = estimate.wanted().isEmpty() ? m_estimates.erase(entry) : std::next(entry);
        }
        ++m_round;
        m_askedInRound = m_ends->unanswered();
    }
    m_ends->step(m_lookups);
    const double left = double(m_ends->unanswered()) / double(m_askedInRound + 1);
    m_status.percent = int(100 * (1 - std::pow(0.5, m_round) * (1 + left)));
    if (m_estimates.empty()) {
        m_ends.reset();
        m_status.state = PastStatus::Done;
        m_status.percent = 100;
    }
}

void ClusterLogFollower::fail(const QString& problem)
{
    m_status.state = PastStatus::Failed;
    m_status.problem = problem;
    m_status.completeSince.reset();
    m_ends.reset();
    m_published = m_status;
}

/// Records do not come through our own requests, so nothing is published until the cluster has said that it is still
/// the same one.
void ClusterLogFollower::flush()
{
    if (m_isFlushing || m_isAsking || m_status.state == PastStatus::Failed || SteadyClock::now() < m_nextFlush)
        return;
    if (m_pending.logs.isEmpty() && m_pending.events.isEmpty() && m_pending.groups.isEmpty()) {
        m_published = m_status;
        return;
    }
    m_isFlushing = true;
    m_subscribed.clear();
    for (GroupEvent& event : m_pending.events)
        m_names.resolve(event);
    // A piece at a time, so that the window can take each between two frames.
    static constexpr qsizetype MostAtOnce = 2000;
    const auto some = [](auto& list) {
        const auto piece = list.first(std::min(list.size(), MostAtOnce));
        list.remove(0, piece.size());
        return piece;
    };
    Update update {.clusterId = m_task.clusterId, .events = some(m_pending.events)};
    if (m_pending.events.isEmpty())
        update.logs = some(m_pending.logs);
    if (m_pending.logs.isEmpty())
        update.groups = some(m_pending.groups);
    Admin::readMetadata(m_client, NoBroker, QStringList(), [this, update](const auto& answer) {
        m_isFlushing = false;
        if (answer)
            return m_publish(update);
        m_nextFlush = SteadyClock::now() + ReviewInterval;
        m_pending.events = update.events + m_pending.events;
        m_pending.logs = update.logs + m_pending.logs;
        m_pending.groups = update.groups + m_pending.groups;
    });
}
}
