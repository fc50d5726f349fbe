#pragma once

#include "models/cluster/groupevent.h"

namespace groupscope {
/// Why a member left, where the evidence suggests something. It is never a fact.
struct Inference
{
    enum Kind : quint8 { None, RebalanceTimeout, DidNotReturn, Silent };

    Kind kind = None;
    Duration after = {}; ///< The timeout, or the silence.
};

/// What set a rebalance off.
struct Cause
{
    enum Kind : quint8 { Joined, Left, Subscription, Partitions, Unknown };

    Kind kind = Unknown;
    Member member = {}; ///< Who joined, left or subscribed anew.
    QString label = {}; ///< Of that member, or the topic that grew.
    Inference inference = {};
};

/// A partition that changed its owner in a rebalance.
struct Move
{
    TopicPartition partition;
    QString from; ///< A member id; empty for nobody.
    QString to;
    std::optional<Duration> unownedFor = {}; ///< Only where the log has both ends.
};

/// The steps between two settled assignments.
struct Rebalance
{
    enum Procedure : quint8 { Eager, Cooperative, Incremental };

    QString group;
    Evidence evidence = Evidence::Log;
    Procedure procedure = Eager;
    std::optional<Time> startedAt; ///< The log does not have the start of a classic one.
    bool isFinished = false;
    int unrecordedRounds = 0;
    qsizetype partitions = 0; ///< Held before or after.
    qsizetype movedPartitions = 0; ///< One of a share group can have several moves.
    QList<Cause> causes;
    QList<Move> moves;
    MemberStates before;
    MemberStates after;
    QList<GroupEvent> events; ///< Never empty.

    Time firstEventAt() const { return events.first().at; }
    Time lastEventAt() const { return events.last().at; }
    GroupType type() const { return events.last().type; }
    int epoch() const { return events.last().epoch; }
    /// The longest that a partition had no owner.
    std::optional<Duration> pause() const;
    /// Every member that was there before, or at any step.
    QList<Member> everyone() const;
};

/// By partition: the ids of the members that hold it, sorted. Only in a share group are there several.
using Owners = QMap<TopicPartition, QStringList>;
Owners ownersOf(const MemberStates& memberStates);

/// Finds the rebalances in one group's events of one kind of evidence.
class RebalanceFinder
{
public:
    void take(const GroupEvent& event);
    /// The last may be unfinished.
    QList<Rebalance> rebalances() const;
    const MemberStates& memberStates() const { return m_memberStates; }
    /// Whether the last event was a baseline that does not follow from what came before it.
    bool lastWasAfterHole() const { return m_isAfterHole; }

private:
    bool startsRebalance(const GroupEvent& event) const;
    void noteCauses(const GroupEvent& event, const MemberStates& next);
    void notePauses(const GroupEvent& event, const MemberStates& next);
    Rebalance completed(Rebalance rebalance) const;

    MemberStates m_memberStates;
    std::optional<GroupEvent> m_last;
    std::optional<Rebalance> m_open;
    QList<Rebalance> m_finished;
    QList<Cause> m_causes; ///< Since the last rebalance: a member can arrive before the one that it causes.
    QHash<QString, QString> m_predecessors; ///< Of static members that restarted during this rebalance.
    QHash<QString, Time> m_revokingSince;
    QHash<TopicPartition, Time> m_releasedAt;
    QHash<TopicPartition, Duration> m_unownedFor;
    QHash<QString, int> m_topicSizes; ///< As far as the partitions that were held before the open rebalance show.
    bool m_isAfterHole = false;
    bool m_opensMidway = false; ///< The start of the open rebalance is lost.
    bool m_wasCooperative = false; ///< Before the open rebalance.
};
}
