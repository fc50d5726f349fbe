#pragma once

#include "models/analysis/episodes/episode.h"
#include "models/history/history.h"
#include "models/simulator/simulation.h"

namespace groupscope {
/// A simulated cluster of healthy groups with odd habits, which may meet one incident at Epoch. Its details are drawn
/// from a seed.
class IncidentScript
{
public:
    /// Unknown is a consumer that slows down.
    IncidentScript(std::optional<Incident::Cause> cause, quint32 seed);

    enum Seen : quint8 {
        Afterwards, ///< In what was polled.
        AsItHappens,
        Rebuilt, ///< Nobody watched, and the groups' past comes from the offsets log.
    };

    ClusterTimeline play(Duration length, Seen seen);
    /// How many times a group's log ends were asked for, to rebuild the past.
    qsizetype lookups() const { return m_lookups; }

    /// A group that the incident hits, and the time in which it does.
    QString victim() const { return m_services.first()->id(); }
    TimeSpan span() const { return m_span; }
    Duration commitInterval() const { return m_services.first()->commitInterval(); }

private:
    int below(int bound) { return int(m_random() % bound); }
    Update advance(Duration step);
    History rebuild(Time end);
    void addHabits();
    void script(Incident::Cause cause);
    void restart(SimulatedGroup& group, int host, Duration after, Duration away);
    void block(SimulatedGroup& group, const QList<TopicPartition>& partitions, Duration length);
    void loseHost();
    void loseBroker();
    void meetRecord();
    void reset();

    std::mt19937 m_random;
    Simulation m_simulation;
    int m_hosts;
    double m_rate;
    TimeSpan m_span;
    QList<SimulatedGroup*> m_services; ///< The first two read the topic t0. Each has a member on every host.
    qsizetype m_lookups = 0;
    int m_lostBroker = NoBroker;
};
}
