#pragma once

#include "models/cluster/clustereditor.h"
#include "models/cluster/groupevent.h"
#include "rebalanceplan.h"
#include "simulatedtopic.h"

#include <QSet>

#include <functional>
#include <map>

using SimulatedTopics = std::map<QString, SimulatedTopic>;

/// Members that read, commit and rebalance by one of Kafka's three procedures.
class SimulatedGroup
{
public:
    struct Plan
    {
        QString id;
        Procedure procedure = Procedure::Eager;
        QStringList topics;
        double speed = 0; ///< Records a second that one member can handle.
        Duration commitInterval = 2s;
        qint64 startingLag = 0;
    };

    SimulatedGroup(Plan plan, int coordinator, const SimulatedTopics& topics);

    void join(const QString& clientId, const QString& host, Time time, std::mt19937& random);
    void leave(const QString& host, Time time);
    void setSpeed(double speed) { m_plan.speed = speed; }
    const QString& id() const { return m_plan.id; }
    Duration commitInterval() const { return m_plan.commitInterval; }
    /// As with a record that always fails: the owner gets no further on this partition.
    void setBlocked(const TopicPartition& partition, bool blocked) { m_cursors[partition].blocked = blocked; }

    QList<Member> members() const { return m_members.values(); }
    bool subscribesTo(const QString& topic) const { return m_plan.topics.contains(topic); }
    GroupSnapshot snapshot() const;
    /// Empty deletes the commit. Moving past a record that blocks gets the partition going again.
    void setCommit(const TopicPartition& partition, Count offset);
    /// It exists again once it has a member or a commit.
    void erase();

    Count blockedAt(const TopicPartition& partition) const;
    void advance(Time time, Duration step);
    /// When the rebalance under way reaches its next phase.
    std::optional<Time> nextPhaseAt() const;
    /// Returns what a broker would write to its offsets log, if anything.
    std::optional<GroupEvent> enterNextPhase();
    GroupReadingPtr read(Time time, Duration freshFor, const QHash<QString, TopicReadingPtr>& logs) const;

private:
    struct Cursor
    {
        double position = 0;
        qint64 committed = 0;
        bool blocked = false;
    };

    void rebalance(Time time);
    void consume(const QList<TopicPartition>& partitions, double budget, std::optional<double> uncommitted);

    Plan m_plan;
    int m_coordinator;
    const SimulatedTopics& m_topics;
    std::map<TopicPartition, Cursor> m_cursors;
    QMap<QString, Member> m_members;
    GroupState m_state = GroupState::Empty;
    Assignment m_owners;
    Assignment m_target;
    QList<Phase> m_phases;
    Time m_plannedAt;
    QList<Member> m_described; ///< The members as a broker would describe them.
    Time m_nextCommit;
    Seats m_logged;
    int m_epoch = 0;
    bool m_isErased = false;
    qint64 m_position = 0;
};
