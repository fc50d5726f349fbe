#pragma once

#include "models/cluster/clustereditor.h"
#include "models/cluster/groupevent.h"
#include "rebalanceplan.h"
#include "simulatedtopic.h"

#include <QSet>

#include <functional>
#include <map>

namespace groupscope {
using SimulatedTopics = std::map<QString, SimulatedTopic>;

/// Members that read, commit and rebalance by one of Kafka's procedures.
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
        bool isStatic = false; ///< Each member has its client id as its group.instance.id.
        bool readsInTurn = false; ///< A member finishes one partition's fetch before the next, as Java's does.
        bool commitsOneShort = false; ///< It commits the offset that it has handled, instead of the next.
        bool purges = false; ///< It deletes the records that it has committed, as Streams does.
        Topology topology = {}; ///< Makes it a Streams group. Each stage reads one of the topics.
    };

    SimulatedGroup(Plan plan, int coordinator, SimulatedTopics& topics);

    void join(const QString& clientId, const QString& host, Time time, std::mt19937& random);
    void leave(const QString& host, Time time);
    /// A static member comes back under a new member id, and nothing is rebalanced.
    void restartStatic(const QString& host, Time time, std::mt19937& random);
    /// Also takes in the partitions that have been added.
    void rebalance(Time time);
    /// From the next rebalance on, the leader assigns nothing of this topic.
    void leaveUnassigned(const QString& topic) { m_unassignedTopic = topic; }
    void setSpeed(double speed) { m_plan.speed = speed; }
    const QString& id() const { return m_plan.id; }
    Duration commitInterval() const { return m_plan.commitInterval; }
    /// As with a record that always fails: the owner gets no further on this partition.
    void setBlocked(const TopicPartition& partition, bool blocked) { m_cursors[partition].blocked = blocked; }

    QList<Member> members() const { return m_members.values(); }
    /// With their partitions, as a broker would describe them.
    const QList<Member>& described() const { return m_described; }
    bool subscribesTo(const QString& topic) const { return m_plan.topics.contains(topic); }
    GroupSnapshot snapshot() const;
    const QHash<TopicPartition, LoggedCommit>& loggedCommits() const { return m_loggedCommits; }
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
        qint64 fetchedUntil = 0;
    };

    GroupType type() const { return m_plan.topology.isEmpty() ? groupTypeOf(m_plan.procedure) : GroupType::Streams; }
    QString assignorName() const;
    void describeThread(Member& member) const;
    void consume(const QList<TopicPartition>& partitions, double budget, std::optional<double> uncommitted, Time time);
    void readInTurn(const QList<TopicPartition>& partitions, double budget);
    void commit(const TopicPartition& partition, qint64 next, Time time);

    Plan m_plan;
    int m_coordinator;
    SimulatedTopics& m_topics;
    std::map<TopicPartition, Cursor> m_cursors;
    QMap<QString, Member> m_members;
    GroupState m_state = GroupState::Empty;
    Assignment m_owners;
    Assignment m_target;
    QList<Phase> m_phases;
    Time m_plannedAt;
    QList<Member> m_described;
    Time m_nextCommit;
    MemberStates m_logged;
    QHash<TopicPartition, LoggedCommit> m_loggedCommits;
    QString m_unassignedTopic;
    bool m_keepsEpoch = false;
    int m_epoch = 0;
    bool m_isErased = false;
    qint64 m_position = 0;
};
}
