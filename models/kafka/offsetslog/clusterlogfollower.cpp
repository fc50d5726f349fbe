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
// A group takes about 10 kB until its partition has been read.
constexpr qsizetype MostGroupsLoading = 1500;
constexpr Duration ReviewInterval = 1s;
constexpr Duration RestAtEnd = 4s;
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
    , m_log(settings, std::move(consumer), m_wakeup)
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
    if (m_status.state == PastStatus::Reading && SteadyClock::now() - m_lastProgress > m_timeout)
        failForNow();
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
        if (!logs)
            return failForNow();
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
    for (const LogSpan& span : log.logs.all())
        partitions->append({span});
    const Admin::Countdown all([this, partitions] {
        m_isAsking = false;
        m_plan.emplace(*partitions, m_wanted, m_task.request.budget);
        m_completeSince = m_plan->since();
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
    if (std::exchange(m_restsUntil, std::nullopt))
        m_log.resume();
    const Count offset = m_plan->firstOffset(number);
    m_log.wantAll(number, offset, [this, number, lacksStart = offset.has_value()](const QString& group) {
        const QStringList& patterns = m_task.request.patterns;
        const bool isWanted = m_groupFilter.admits(group) && (patterns.isEmpty() || matchesAny(group, patterns));
        const TimeSpan span {m_loading.contains(number) ? m_plan->since() : Time::max(), m_wanted.to};
        return isWanted ? std::make_shared<GroupReplay>(group, CommitSeries(span), lacksStart) : nullptr;
    });
}

void ClusterLogFollower::read()
{
    if (!m_bytes.hasAny() || SteadyClock::now() < m_restsUntil) {
        m_lastProgress = SteadyClock::now();
        return m_wakeup.wait(m_status.isBusy() ? 10ms : 100ms);
    }
    if (std::exchange(m_restsUntil, std::nullopt))
        m_log.resume();
    m_wakeup.wait(10ms);
    const qint64 before = m_log.bytesRead();
    if (m_log.poll())
        m_lastProgress = SteadyClock::now();
    m_bytes.take(double(m_log.bytesRead() - before));
    if (m_status.state == PastStatus::Reading)
        return;
    QList<std::optional<Time>> readUntil;
    for (int number = 0; number < m_started; ++number) {
        if (const auto& until = readUntil.emplaceBack(m_log.partition(number).readUntil);
            !until || until == m_readUntil.value(number))
            return;
    }
    m_readUntil = readUntil;
    m_log.rest();
    m_restsUntil = SteadyClock::now() + RestAtEnd;
    m_nextReview = {};
}

/// Whether some group there has a part of its past that only the partition's start can explain.
bool ClusterLogFollower::needsStart(int number) const
{
    return m_plan->firstOffset(number)
        && std::ranges::any_of(m_log.partition(number).groups, [this, number](const auto& entry) {
               const std::shared_ptr<GroupReplay>& replay = entry.second;
               const CommitSeries* series = replay ? replay->commits().series() : nullptr;
               const bool hasWoken = series && m_loading.contains(number)
                   && series->lastAppearance() > m_plan->since() + UsualFirstCommit;
               return hasWoken || (replay && replay->lastMissedAt() > m_plan->since());
           });
}

void ClusterLogFollower::review()
{
    const bool isLoading = m_status.state == PastStatus::Reading;
    m_nextReview = SteadyClock::now() + (isLoading ? 10ms : ReviewInterval);
    for (int number = 0; number < m_started; ++number) {
        const OffsetsLog::Partition& partition = m_log.partition(number);
        if (partition.lastMessage == OffsetsConsumer::Message::NotAuthorised)
            return fail(OffsetsConsumer::noReadRight());
        // The log was cut back under us, as after an unclean election.
        if (partition.lastMessage == OffsetsConsumer::Message::OutOfRange)
            return failForNow();
        if (!partition.readUntil || (isLoading && !m_loading.contains(number)))
            continue;
        if (needsStart(number) && m_plan->addStart(number))
            start(number);
        else
            takePartition(number);
    }
    if (isLoading)
        reviewLoading();
    else if (!std::ranges::all_of(m_pending.events, std::bind_front(&TopicNames::knowsAllOf, &m_names)))
        readTopics(std::exchange(m_subscribed, {}), [](const Logs&) { });
}

void ClusterLogFollower::reviewLoading()
{
    while (m_started < m_spans.size() && m_loading.size() * m_task.polled.size() / m_spans.size() < MostGroupsLoading) {
        m_loading.insert(m_started);
        start(m_started++);
    }
    qint64 read = 1;
    qint64 length = 1;
    for (int number = 0; number < m_spans.size(); ++number) {
        const LogSpan span = m_spans[number];
        const qint64 first = m_plan->firstOffset(number).value_or(span.start);
        read += number < m_started ? std::max(first, std::min(m_log.partition(number).next, span.end)) - first : 0;
        length += span.end - first;
    }
    m_status.percent = int(100 * (read - 1) / length);
    m_status.isCutShort = m_plan->isCutShort();
    m_status.more = m_plan->more();
    if (m_status.more)
        m_status.more->since += PastRequest::LeadIn;
    if (m_loading.isEmpty()) {
        m_task.polled = {};
        m_status.state = PastStatus::Estimating;
        m_status.percent = 0;
        m_status.completeSince = m_completeSince;
        readTopics(std::exchange(m_subscribed, {}), std::bind_front(&ClusterLogFollower::startEstimates, this));
    } else if (m_log.bytesRead() > m_task.request.budget) {
        m_status.isCutShort = true;
        m_status.more = {m_task.request.since, qint64(double(m_log.bytesRead()) * double(length) / double(read))};
        fail(tr("The offsets log is larger than it seemed, and reading it was stopped at %L1 MB.")
                 .arg(m_task.request.budget / 1'000'000));
    }
}

void ClusterLogFollower::takePartition(int number)
{
    for (const auto& [group, replay] : m_log.partition(number).groups) {
        if (replay && (replay->hasEvents() || replay->commits().series()))
            takeGroup(number, QString::fromUtf8(group), *replay);
    }
    if (m_loading.remove(number)) {
        m_completeSince = std::max(m_completeSince, m_log.partition(number).completeSince);
        m_log.dropBlankReplays(number);
    }
}

/// Keeps what is needed to rebuild the lag of a group whose commits have moved.
void ClusterLogFollower::keepPast(int number, GroupReplay& replay, const GroupReading& polled)
{
    CommitHistory& commits = replay.commits();
    CommitSeries& series = *commits.series();
    if (m_plan->firstOffset(number))
        series.completeFrom(polled);
    if (replay.lacksStart() && polled.membersKnown && replay.lastMissedAt() < m_wanted.to)
        commits.setMembers(polled.members, polled.type, replay.lastMissedAt().value_or(Time()), true);
    else if (replay.lacksStart())
        commits.loseMembers({});
    for (auto key = series.partitions().keyBegin(); key != series.partitions().keyEnd(); ++key)
        m_subscribed.insert(key->topic);
    m_pasts.emplace(polled.id,
                    Past {std::move(series), commits.memberships(),
                          std::max(m_plan->since(), m_log.partition(number).completeSince),
                          commits.usualGap().value_or(5s)});
}

void ClusterLogFollower::takeGroup(int number, const QString& group, GroupReplay& replay)
{
    // Set only while loading, and for a group that still exists.
    const GroupReadingPtr polled = m_task.polled.value(group);
    CommitHistory& commits = replay.commits();
    QList<GroupEvent> events = replay.takeEvents();
    m_names.learn(replay.topicNames());
    m_subscribed += replay.subscribedTopics();
    if (polled && replay.lastMissedAt() < m_wanted.to)
        m_completeSince = std::max(m_completeSince, replay.lastMissedAt().value_or(Time()));
    const bool hasMoved = commits.series() && commits.series()->hasMoved();
    const bool isDormant
        = commits.series() && !hasMoved && !replay.hasMembers() && (!polled || polled->members.isEmpty());
    if (polled && hasMoved && !m_leftOut.contains(group))
        keepPast(number, replay, *polled);
    commits.finish();

    // Where the log says nothing of the members, polling goes on telling of them.
    const bool isFollowed = !replay.lacksStart() && !replay.brokenAt();
    LogStatus status {.group = group,
                      .state = isFollowed ? LogStatus::Following : LogStatus::Unavailable,
                      .progress = 1,
                      .readUntil = isFollowed ? m_log.partition(number).readUntil : replay.brokenAt(),
                      .skippedRecords = replay.skippedRecords(),
                      .commitGap = commits.usualGap(),
                      .commits = commits.latest()};
    // Most groups of a large cluster are dormant, and of those it matters only when they last committed.
    if (isDormant) {
        for (const LoggedCommit& commit : std::exchange(status.commits, {}))
            status.lastCommitAt = std::max(status.lastCommitAt.value_or(Time()), commit.lastAt);
        replay.forgetCommits();
    }
    // What is left of a group that has been deleted is of use to nobody.
    if (!polled && (events.isEmpty() || events.last().at < m_plan->since()) && !m_reported.contains(group))
        return;
    condenseBefore(events, m_plan->since());
    m_pending.events += events;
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

void ClusterLogFollower::failForNow()
{
    m_isWorthRetrying = true;
    fail(OffsetsConsumer::notDelivered());
}

/// Records do not come through our own requests, so nothing is published until the cluster has said that it is still
/// the same one.
void ClusterLogFollower::flush()
{
    if (m_isFlushing || m_isAsking || m_status.state == PastStatus::Failed || SteadyClock::now() < m_nextFlush)
        return;
    // While it reads, the events are waiting for the names of their topics.
    if (m_status.state == PastStatus::Reading
        || (m_pending.logs.isEmpty() && m_pending.events.isEmpty() && m_pending.groups.isEmpty())) {
        m_published = m_status;
        return;
    }
    m_isFlushing = true;
    m_subscribed.clear();
    for (GroupEvent& event : m_pending.events)
        m_names.resolve(event);
    // A piece at a time, so that the window can take each between two frames.
    static constexpr qsizetype MostAtOnce = 1000;
    const auto some = [](auto& list) {
        auto piece = list.first(std::min(list.size(), MostAtOnce));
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
        m_nextFlush = SteadyClock::now() + (!answer ? ReviewInterval : m_task.request.isAutomatic ? 30ms : 0ms);
        if (answer)
            return m_publish(update);
        m_pending.events = update.events + m_pending.events;
        m_pending.logs = update.logs + m_pending.logs;
        m_pending.groups = update.groups + m_pending.groups;
    });
}
}
