#include "incidentscript.h"

#include "models/cluster/pollinterval.h"
#include "models/kafka/offsetslog/sparseestimate.h"
#include "models/workspace/timelinefinder.h"
#include "situation.h"

namespace groupscope {
namespace {
QString hostNumbered(int number)
{
    return u"10.0.1.%1"_s.arg(11 + number);
}

QList<TopicPartition> heldOn(const SimulatedGroup& group, int host)
{
    const auto member = std::ranges::find(group.described(), u'/' + hostNumbered(host), &Member::host);
    return member == group.described().end() ? QList<TopicPartition>() : member->assigned;
}
}

IncidentScript::IncidentScript(std::optional<Incident::Cause> cause, quint32 seed)
    : m_random(seed)
    , m_simulation(Epoch - 30min, seed)
    , m_hosts(2 + below(3))
    , m_rate(20 + below(600))
    , m_span {Epoch, Epoch + 150s + 1s * below(240)}
{
    for (const QString& name : {u"t0"_s, u"t1"_s, u"t2"_s})
        m_simulation.addTopic({.name = name, .partitions = m_hosts * (2 + below(2)), .rate = m_rate});
    for (int number = 0; number < 4; ++number) {
        SimulatedGroup& group
            = m_simulation.addGroup({.id = u"service-%1"_s.arg(number),
                                     .procedure = Procedure(below(3)),
                                     .topics = {u"t%1"_s.arg(std::max(0, number - 1))},
                                     .speed = m_rate / m_hosts * (2.5 + 0.1 * below(10)),
                                     .commitInterval = std::array<Duration, 3> {1s, 5s, 10s}.at(below(3))});
        for (int host = 0; host < m_hosts; ++host)
            m_simulation.join(group, u"worker-%1"_s.arg(host), hostNumbered(host));
        m_services.append(&group);
    }
    addHabits();
    if (cause)
        m_simulation.at(Epoch, [this, wanted = *cause] { script(wanted); });
}

void IncidentScript::addHabits()
{
    SimulatedGroup& slow
        = m_simulation.addGroup({u"slow-committer"_s, Procedure::Eager, {u"t2"_s}, 9 * m_rate, 60s + 1s * below(120)});
    m_simulation.join(slow, u"archiver"_s, u"10.0.2.1"_s);
    const auto visit = [this](SimulatedGroup& group, const QString& host, Duration period, Duration stay) {
        m_simulation.every(period, Epoch + 1s * below(900), [this, &group, host, stay] {
            m_simulation.join(group, u"pod-%1"_s.arg(m_random()), host);
            m_simulation.at(m_simulation.now() + stay, [this, &group, host] { group.leave(host, m_simulation.now()); });
        });
    };
    visit(m_simulation.addGroup({u"batch"_s, Procedure::Eager, {u"t1"_s}, 40 * m_rate}), u"10.0.2.2"_s, 15min, 2min);
    SimulatedGroup& scaling = m_simulation.addGroup({u"autoscaling"_s, Procedure(below(3)), {u"t2"_s}, 3 * m_rate});
    m_simulation.join(scaling, u"pod"_s, u"10.0.2.3"_s);
    visit(scaling, u"10.0.2.4"_s, 7min + 1s * below(300), 3min);
    visit(scaling, u"10.0.2.5"_s, 13min, 6min);
}

void IncidentScript::restart(SimulatedGroup& group, int host, Duration after, Duration away)
{
    m_simulation.at(m_simulation.now() + after,
                    [this, &group, host] { group.leave(hostNumbered(host), m_simulation.now()); });
    m_simulation.at(m_simulation.now() + after + away,
                    [this, &group, host] { m_simulation.join(group, u"worker-%1"_s.arg(host), hostNumbered(host)); });
}

void IncidentScript::block(SimulatedGroup& group, const QList<TopicPartition>& partitions, Duration length)
{
    for (const TopicPartition& partition : partitions) {
        group.setBlocked(partition, true);
        m_simulation.at(Epoch + length, [&group, partition] { group.setBlocked(partition, false); });
    }
}

/// It dies, and its members time out; or it freezes, and they go on sending heartbeats.
void IncidentScript::loseHost()
{
    const int host = below(m_hosts);
    const bool freezes = below(3) == 0;
    for (SimulatedGroup* group : m_services.first(2 + below(3))) {
        const Duration silence = freezes ? m_span.to - Epoch : 10s + 1s * below(36);
        block(*group, heldOn(*group, host), silence);
        if (!freezes)
            restart(*group, host, silence, m_span.to - Epoch - silence);
    }
}

void IncidentScript::loseBroker()
{
    m_lostBroker = 1 + below(3);
    for (SimulatedGroup* group : std::as_const(m_services)) {
        QList<TopicPartition> led = group->snapshot().commits.keys();
        led.removeIf([this](const TopicPartition& one) {
            return m_simulation.readTopics({})[one.topic]->partitions[one.partition].leader != m_lostBroker;
        });
        block(*group, led, m_span.to - Epoch);
    }
}

void IncidentScript::meetRecord()
{
    SimulatedGroup& group = *m_services.first();
    const TopicPartition partition {u"t0"_s, below(2 * m_hosts)};
    block(group, {partition}, m_span.to - Epoch);
    const Duration period = 25s + 1s * below(15);
    for (Time time = below(2) ? Epoch + 2s : m_span.to; time + 10s < m_span.to; time += period) {
        m_simulation.at(time, [this, &group, partition] {
            for (int host = 0; host < m_hosts; ++host) {
                if (heldOn(group, host).contains(partition))
                    restart(group, host, 1s, 1s + 1s * below(6));
            }
        });
    }
}

/// The group is stopped for it, or its members rewind as they run.
void IncidentScript::reset()
{
    SimulatedGroup& group = *m_services.first();
    const bool stops = below(3) > 0;
    const bool skips = stops && below(3) == 0;
    if (stops)
        m_simulation.rest(group.id(), m_span.to - Epoch);
    m_simulation.at(stops ? m_span.to - 30s : Epoch + 1s, [this, &group, skips] {
        const StoredCommits commits = group.snapshot().commits;
        for (const auto& [partition, commit] : commits.asKeyValueRange())
            group.setCommit(partition,
                            skips ? m_simulation.topic(partition.topic).end(partition.partition)
                                  : commit.offset - qint64(m_rate * 20));
    });
}

void IncidentScript::script(Incident::Cause cause)
{
    SimulatedTopic& topic = m_simulation.topic(u"t0"_s);
    SimulatedGroup& first = *m_services.first();
    switch (cause) {
    case Incident::Deploy:
        for (SimulatedGroup* group : m_services.first(1 + below(3))) {
            for (int host = 0; host < m_hosts; ++host)
                restart(*group, host, 1s + 45s * host + 1s * below(5), 3s + 1s * below(30));
        }
        break;
    case Incident::Host: return loseHost();
    case Incident::Broker: return loseBroker();
    case Incident::Burst:
        topic.setRate(m_rate * (6 + below(6)));
        return m_simulation.at(m_span.to, [this, &topic] { topic.setRate(m_rate); });
    case Incident::Transaction:
        topic.beginTransaction(Transaction {0, 0, 7, u"writer"_s, Epoch, 15min, 15min});
        return m_simulation.at(m_span.to, [&topic] { topic.endTransaction(); });
    case Incident::Record: return meetRecord();
    case Incident::Reset: return reset();
    case Incident::Unknown:
        first.setSpeed(m_rate / m_hosts * 0.1 * (1 + below(4)));
        return m_simulation.at(m_span.to, [this, &first] { first.setSpeed(m_rate * 3); });
    }
}

Update IncidentScript::advance(Duration step)
{
    Update update = m_simulation.advanceTo(CommitSeries::floor(m_simulation.now(), step) + step);
    if (m_lostBroker != NoBroker && m_span.contains(m_simulation.now())) {
        BrokersReading brokers = *update.brokers.last();
        brokers.brokers[m_lostBroker - 1].problem = u"It does not answer."_s;
        update.brokers = {std::make_shared<const BrokersReading>(brokers)};
    }
    return update;
}

/// The commits and members are what the offsets log would have, and the log ends what a lookup would find.
History IncidentScript::rebuild(Time end)
{
    const TimeSpan span {m_simulation.now(), end};
    History history;
    std::map<QString, CommitSeries> series;
    QHash<QString, QList<CommitHistory::Membership>> memberships;
    std::map<std::pair<Time, QString>, TopicReadingPtr> logs;
    while (m_simulation.now() < end) {
        const Update update = advance(CommitSeries::Step);
        for (const GroupReadingPtr& group : update.groups) {
            QList<CommitHistory::Membership>& known = memberships[group->id];
            if (!group->isRebalancing() && (known.isEmpty() || known.last().members != group->members))
                known.append({group->takenAt, group->members, group->type});
            for (const GroupReadingPtr estimate = estimateOf(*group); const GroupTopic& topic : estimate->topics) {
                logs[{group->takenAt, topic.log->name}] = topic.log;
                for (int partition = 0; partition < topic.commits.size(); ++partition)
                    series.try_emplace(group->id, span)
                        .first->second.add({topic.log->name, partition}, topic.commits[partition],
                                           group->takenAt - 1ms);
            }
        }
        history.add(Update {.clusterId = {}, .events = update.events, .logs = update.logs});
    }
    for (const auto& [id, moves] : series) {
        SparseEstimate estimate(
            moves, memberships[id],
            {span, 128 * CommitSeries::Step, GroupPolicy().leastFaultyLag(), m_simulation.group(id)->commitInterval()});
        while (!estimate.wanted().isEmpty()) {
            m_lookups += estimate.wanted().size();
            estimate.take([&](const CommitHistory::Snapshot& snapshot) {
                return snapshot.reading(
                    id, [&](const QString& topic, const QList<Commit>&) { return *logs.at({snapshot.at, topic}); });
            });
        }
        history.add(Update {.clusterId = {}, .groups = estimate.readings()});
    }
    return history;
}

ClusterTimeline IncidentScript::play(Duration length, Seen seen)
{
    TimelineFinder finder({Epoch - 10min, Epoch + length}, {{u"batch"_s, GroupPolicy::Batch}});
    History history = seen == Rebuilt ? rebuild(Epoch + length) : History();
    for (int poll = 0; m_simulation.now() < Epoch + length; ++poll) {
        history.add(advance(PollInterval::Live));
        if (seen == AsItHappens && poll % 7 == 0 && m_simulation.now() > Epoch - 10min) {
            finder.addLatest(history);
            finder.finish();
        }
    }
    seen == AsItHappens ? finder.addLatest(history) : finder.add(history);
    return finder.finish();
}
}
