#include "simulation.h"

#include "models/cluster/pollinterval.h"

namespace groupscope {
namespace {
constexpr int BrokerCount = 3;
}

Simulation::Simulation(Time start, quint32 seed)
    : m_start(start)
    , m_now(start)
    , m_random(seed)
{
}

void Simulation::addTopic(const SimulatedTopic::Plan& plan)
{
    m_topics.emplace(plan.name, SimulatedTopic(plan, BrokerCount, int(m_topics.size())));
}

SimulatedGroup& Simulation::addGroup(const SimulatedGroup::Plan& plan)
{
    return m_groups.emplace_back(plan, 1 + int(m_groups.size() + 1) % BrokerCount, m_topics);
}

void Simulation::join(SimulatedGroup& group, const QString& clientId, const QString& host)
{
    group.join(clientId, host, m_now, m_random);
}

void Simulation::at(Time time, Action action)
{
    m_script.emplace(time, std::move(action));
}

void Simulation::every(Duration period, Time anchor, const Action& action)
{
    const Duration wait = ((anchor - m_now) % period + period) % period;
    at(m_now + (wait == 0ms ? period : wait), [this, period, anchor, action] {
        action();
        every(period, anchor, action);
    });
}

Update Simulation::advanceTo(Time time)
{
    const Duration freshFor = std::max(PollInterval::LiveFreshFor, 2 * (time - m_now));
    Update update;
    update.clusterId = u"demo"_s;
    for (;;) {
        Time next = m_script.empty() ? Time::max() : m_script.begin()->first;
        for (const SimulatedGroup& group : m_groups)
            next = std::min(next, group.nextPhaseAt().value_or(Time::max()));
        if (next > time)
            break;
        flowTo(next);
        while (!m_script.empty() && m_script.begin()->first == next)
            m_script.extract(m_script.begin()).mapped()();
        for (SimulatedGroup& group : m_groups) {
            if (group.nextPhaseAt() != next)
                continue;
            if (const auto event = group.enterNextPhase())
                update.events.append(*event);
            if (next < time)
                update.groups.append(group.read(next, freshFor, readTopics(freshFor)));
        }
    }
    flowTo(time);

    const QHash<QString, TopicReadingPtr> logs = readTopics(freshFor);
    update.topics = logs.values();
    for (const SimulatedGroup& group : m_groups) {
        update.groups.append(group.read(time, freshFor, logs));
        update.logs.append({.group = group.id(),
                            .state = LogStatus::Following,
                            .readUntil = time,
                            .commitGap = group.commitInterval(),
                            .commits = group.loggedCommits()});
    }
    QList<Broker> brokers;
    for (int id = 1; id <= BrokerCount; ++id)
        brokers.append({id, u"kafka-%1.example:9092"_s.arg(id), u"zone-"_s + QChar(u'a' + id - 1), {}});
    update.brokers.append(std::make_shared<const BrokersReading>(time, freshFor, brokers));
    return update;
}

Record Simulation::record(const TopicPartition& partition, qint64 offset) const
{
    const SimulatedTopic& topic = m_topics.at(partition.topic);
    const bool isPoison = std::ranges::any_of(
        m_groups, [&](const SimulatedGroup& group) { return group.blockedAt(partition) == offset; });
    const bool isHot = double(offset * 37 % 100) < 100 * topic.hotKeyShare(partition.partition);
    const QString key = u"customer-%1"_s.arg(isHot ? 1042 : offset * 7919 % 8000 + 2000);
    const QString amount = isPoison ? u"12,50"_s : QString::number(double(offset * 131 % 20'000) / 100 + 1, 'f', 2);
    const QString value
        = uR"({"id":%1,"customer":"%2","amount":%3,"currency":"EUR"})"_s.arg(QString::number(offset), key, amount);
    return {partition.partition,
            offset,
            m_now - fromSeconds(double(topic.end(partition.partition) - offset) / topic.meanRate(partition.partition)),
            key.toUtf8(),
            value.toUtf8(),
            {{"content-type", "application/json"}}};
}

qint64 Simulation::offsetAt(const TopicPartition& partition, Time time) const
{
    const SimulatedTopic& topic = m_topics.at(partition.topic);
    const auto newer = qint64(toSeconds(m_now - time) * topic.meanRate(partition.partition));
    return newer <= 0 ? -1 : std::max(topic.start(partition.partition), topic.end(partition.partition) - newer);
}

SimulatedGroup* Simulation::group(const QString& id)
{
    const auto found = std::ranges::find(m_groups, id, &SimulatedGroup::id);
    return found == m_groups.end() ? nullptr : &*found;
}

void Simulation::rest(const QString& id, Duration length)
{
    SimulatedGroup* resting = group(id);
    for (const Member& member : resting ? resting->members() : QList<Member>()) {
        resting->leave(member.host.mid(1), m_now);
        at(m_now + length, [this, resting, member] { join(*resting, member.clientId, member.host.mid(1)); });
    }
}

void Simulation::flowTo(Time time)
{
    const Duration step = time - std::exchange(m_now, time);
    if (step == 0ms)
        return;
    for (auto& [name, topic] : m_topics)
        topic.advance(time - m_start, step, m_random);
    for (SimulatedGroup& group : m_groups)
        group.advance(time, step);
}

QHash<QString, TopicReadingPtr> Simulation::readTopics(Duration freshFor) const
{
    QHash<QString, TopicReadingPtr> logs;
    for (const auto& [name, topic] : m_topics)
        logs.insert(name, topic.read(m_now, freshFor));
    return logs;
}
}
