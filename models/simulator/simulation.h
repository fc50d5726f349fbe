#pragma once

#include <deque>

#include "models/cluster/records.h"
#include "models/cluster/source.h"
#include "simulatedgroup.h"

namespace groupscope {
/// A cluster with its own clock. The same seed and script always give the same readings.
class Simulation
{
public:
    using Action = std::function<void()>;

    Simulation(Time start, quint32 seed);
    Q_DISABLE_COPY_MOVE(Simulation)

    void addTopic(const SimulatedTopic::Plan& plan);
    SimulatedTopic& topic(const QString& name) { return m_topics.at(name); }
    SimulatedGroup& addGroup(const SimulatedGroup::Plan& plan);
    void join(SimulatedGroup& group, const QString& clientId, const QString& host);
    void restartStatic(SimulatedGroup& group, const QString& host) { group.restartStatic(host, m_now, m_random); }
    void at(Time time, Action action);
    /// Runs `action` at `anchor` and at every whole `period` before and after it.
    void every(Duration period, Time anchor, const Action& action);

    Time start() const { return m_start; }
    Time now() const { return m_now; }
    /// Reads the cluster at `time`, and each group whenever it changed on the way there.
    Update advanceTo(Time time);
    /// Made up from its place in the log. The one that a group is blocked on is malformed.
    Record record(const TopicPartition& partition, qint64 offset) const;

    /// The first offset that record() stamps at or after `time`; -1 if there is none.
    qint64 offsetAt(const TopicPartition& partition, Time time) const;
    QHash<QString, TopicReadingPtr> readTopics(Duration freshFor) const;

    const std::deque<SimulatedGroup>& groups() const { return m_groups; }
    /// Null if there never was one.
    SimulatedGroup* group(const QString& id);
    /// Stops the group's members, and starts them again later.
    void rest(const QString& id, Duration length);

private:
    void flowTo(Time time);

    Time m_start;
    Time m_now;
    std::mt19937 m_random;
    SimulatedTopics m_topics;
    std::deque<SimulatedGroup> m_groups;
    std::multimap<Time, Action> m_script;
};
}
