#include "situation.h"

#include "models/cluster/pollinterval.h"

namespace groupscope {
namespace {
QString workerName(int member)
{
    return u"worker-%1"_s.arg(member);
}

QString workerHost(int member)
{
    return u"10.0.0.%1"_s.arg(member + 1);
}

}

GroupReadingPtr estimateOf(GroupReading reading)
{
    reading.isEstimate = true;
    for (GroupTopic& topic : reading.topics) {
        const auto log = std::make_shared<TopicReading>(*topic.log);
        for (qsizetype i = 0; i < log->logs.size(); ++i)
            log->logs.set(i, {.end = log->logs[i].end});
        log->transactions = {};
        topic.log = log;
    }
    return std::make_shared<const GroupReading>(std::move(reading));
}

Situation::Situation(Kind kind, quint32 seed)
    : m_random(seed)
    , m_commitInterval(kind == HourlyCommitter ? 1h : std::array<Duration, 3> {1s, 5s, 15s}.at(below(3)))
    , m_simulation(Epoch - (kind == HourlyCommitter ? 5h : 25min), seed)
    , m_partitions(2 + below(5))
    , m_rate(m_partitions * (kind == CommitOneShort ? 0.5 : 2 + below(200)))
{
    m_members = kind == SlowMember ? 1 : 1 + below(std::min(m_partitions, 3));
    m_simulation.addTopic({.name = u"t"_s, .partitions = m_partitions, .rate = m_rate, .keepsStamps = true});
    QStringList topics {u"t"_s};
    if (kind == UnassignedTopic) {
        m_simulation.addTopic({.name = u"u"_s, .partitions = 1, .rate = 3, .keepsStamps = true});
        topics.append(u"u"_s);
    }
    m_group = &m_simulation.addGroup({.id = u"group"_s,
                                      .procedure = Procedure(below(3)),
                                      .topics = topics,
                                      .speed = 40 * m_rate,
                                      .commitInterval = m_commitInterval,
                                      .isStatic = kind == StaticCrashLoop,
                                      .readsInTurn = kind == SlowMember,
                                      .commitsOneShort = kind == CommitOneShort,
                                      .purges = kind == Purge});
    for (int member = 0; member < m_members; ++member)
        m_simulation.join(*m_group, workerName(member), workerHost(member));
    if (kind == Checkpoints)
        m_simulation.every(1min * (1 + below(10)), Epoch, [this] { m_simulation.topic(u"t"_s).beginTransaction(); });
    m_simulation.at(Epoch, [this, kind] { script(kind); });
}

qint64 Situation::committed() const
{
    return m_group->snapshot().commits.value(m_partition.value_or(TopicPartition())).offset;
}

void Situation::restart(int member, Duration away)
{
    m_group->leave(workerHost(member), m_simulation.now());
    m_simulation.at(m_simulation.now() + away,
                    [this, member] { m_simulation.join(*m_group, workerName(member), workerHost(member)); });
}

void Situation::script(Kind kind)
{
    SimulatedTopic& topic = m_simulation.topic(u"t"_s);
    const auto owner = [this] {
        const QList<Member>& members = m_group->described();
        const auto found = std::ranges::find_if(
            members, [this](const Member& member) { return member.assigned.contains(m_partition); });
        return found == members.end() ? 0 : found->clientId.section(u'-', 1).toInt();
    };
    if (kind == Stall || kind == CrashLoop || kind == StaticCrashLoop) {
        m_partition = {u"t"_s, below(m_partitions)};
        m_group->setBlocked(m_partition.value_or(TopicPartition()), true);
    }
    switch (kind) {
    case Stop:
        for (int member = 0; member < m_members; ++member)
            m_group->leave(workerHost(member), Epoch);
        break;
    case SlowMember:
        // Each partition's share of this takes it some two minutes.
        m_group->setSpeed(m_rate * 0.9);
        topic.backfill(qint64(m_rate * 0.9 * (80 + below(40)) * 2 / m_partitions), 0s);
        break;
    case CrashLoop:
        m_simulation.every(20s + 1s * below(25), Epoch + 1s, [this, owner] { restart(owner(), 1s + 1s * below(8)); });
        break;
    case StaticCrashLoop:
        m_simulation.every(8s + 1s * below(30), Epoch + 1s,
                           [this, owner] { m_simulation.restartStatic(*m_group, workerHost(owner())); });
        break;
    case Overtaken:
        m_group->setSpeed(m_rate / 100);
        m_simulation.every(2s, Epoch, [&topic] { topic.deleteRecords(0, topic.end(0) - 1); });
        m_group->setBlocked({u"t"_s, 0}, true);
        break;
    case LateTransaction: topic.beginTransaction(); break;
    case UnassignedPartition:
        m_partition = {u"t"_s, m_partitions};
        topic.addPartition();
        break;
    case UnassignedTopic:
        m_partition = {u"u"_s, 0};
        m_group->leaveUnassigned(u"u"_s);
        m_group->rebalance(Epoch);
        break;
    case CommitOneShort:
        topic.setRate(0);
        m_simulation.every(30min, Epoch, [this, &topic] {
            topic.setRate(m_rate);
            m_simulation.at(m_simulation.now() + 2min, [&topic] { topic.setRate(0); });
        });
        break;
    case Backfill:
        topic.setRate(0);
        m_simulation.every(10min + 1s * below(600), Epoch + 2min,
                           [this, &topic] { topic.backfill(qint64(m_rate * below(20)), 24h * (1 + below(900))); });
        break;
    case Restart:
        m_simulation.every(15min + 1min * below(30), Epoch + 1s, [this] {
            for (int member = 0; member < m_members; ++member)
                m_simulation.at(m_simulation.now() + 1s + 40s * member,
                                [this, member] { restart(member, 2s + 1s * below(25)); });
        });
        break;
    case AddedPartitions:
        m_simulation.every(40min, Epoch + 1s, [this, &topic] {
            topic.addPartition();
            m_simulation.at(m_simulation.now() + 1s * (1 + below(300)),
                            [this] { m_group->rebalance(m_simulation.now()); });
        });
        break;
    default: break;
    }
}

SimulatedWatch::SimulatedWatch(Simulation& simulation, Time launch, bool readsLog, bool isSparse)
    : m_simulation(simulation)
    , m_launch(launch)
    , m_readsLog(readsLog)
{
    m_scripted.workspace.setPolicies({}, {u"group"_s});
    if (isSparse)
        m_sparseSummariser.emplace(m_sparse.emplace(), m_scripted.workspace.summariser().rules());
    while (simulation.now() < launch) {
        const Duration left = launch - simulation.now();
        const Update step
            = simulation.advanceTo(simulation.now() + std::min(left, left > 1h ? 1min : PollInterval::Live));
        m_past.events += step.events;
        m_past.groups.append(estimateOf(*step.groups.last()));
    }
}

/// A record is read once its commit rests, and otherwise looked up if it is older than the watching.
void SimulatedWatch::addNextRecords(GroupReading& reading) const
{
    for (GroupTopic& topic : reading.topics) {
        const QString& name = topic.log->name;
        const GroupTopic* first = m_first ? m_first->topic(name) : nullptr;
        const GroupTopic* last = m_last ? m_last->topic(name) : nullptr;
        for (int partition = 0; first && last && partition < topic.commits.size(); ++partition) {
            const LogSpan log = topic.log->logs[partition];
            const Commit commit = topic.commits[partition];
            const qint64 offset = std::max(commit.offset(), log.start);
            const bool isRead = commit.exists() && commit == last->commits.value(partition) && offset < log.stable();
            const std::optional<Duration> stamp = m_simulation.topic(name).stampOf(partition, offset);
            if (stamp && offset < log.end && (isRead || offset < first->log->log(partition).end))
                topic.nextRecords.edit().append({partition, isRead ? NextRecord::Record : NextRecord::LookedUp, offset,
                                                 m_simulation.start() + *stamp});
        }
    }
}

QList<Alert> SimulatedWatch::poll()
{
    Update update = m_simulation.advanceTo(now() + (now() < m_launch + 10s ? PollInterval::Open : PollInterval::Live));
    GroupReading reading = *update.groups.last();
    addNextRecords(reading);
    m_last = std::make_shared<const GroupReading>(reading);
    m_first = m_first ? m_first : m_last;
    update.groups = {m_last};
    m_past.events += std::exchange(update.events, {});
    if (const auto event = m_sampler.take(reading, false))
        update.events.append(*event);
    if (!m_readsLog)
        update.logs = {{.group = reading.id, .state = LogStatus::Unavailable}};
    else if (now() < m_launch + 3s)
        update.logs = {{.group = reading.id, .state = LogStatus::Loading}};
    else
        update.events += std::exchange(m_past.events, {});
    if (m_readsLog && now() >= m_launch + 6s)
        update.groups += std::exchange(m_past.groups, {});
    else if (update.logs.first().state == LogStatus::Following)
        update.logs.first().state = LogStatus::Estimating;
    if (m_sparse && m_sparseSummariser) {
        m_sparse->add(update);
        m_sparseSummariser->noteReported(update.toSlice());
        m_group = m_sparseSummariser->liveGroup(reading.id, now());
        for (int second = 0; second < 5; ++second)
            m_sparse->thinNextPart(now(), {.shown = QSet<QString>(), .othersBudget = 1});
    } else {
        m_scripted.source->deliver(update);
        m_scripted.workspace.tick();
        m_group = m_scripted.workspace.groups().value(reading.id);
    }
    return m_tracker.review({{.connection = u"c"_s, .cluster = u"c"_s, .groups = {m_group}, .pins = {reading.id}}},
                            m_rules, now());
}
}
