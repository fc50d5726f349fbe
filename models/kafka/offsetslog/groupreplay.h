#pragma once

#include "commithistory.h"

#include <QSet>

namespace groupscope {
/// Turns one group's records in the offsets log into events, without inventing any.
///
/// Compaction leaves the last value of each key, under its old timestamp; played in order, such
/// leftovers would tell a false story. So records fold silently into a baseline until one proves that
/// the rest is whole: a key comes a second time, the group is created, or no offset is missing so far.
class GroupReplay
{
public:
    /// Commits are kept up to `end`, for estimating the lag before it.
    GroupReplay(QString group, Time end);
    /// With `lacksStart`, the log is read from its middle. Only a classic group's record has all of its members, so
    /// there are no events before one of those.
    GroupReplay(QString group, const CommitSeries& series, bool lacksStart);

    /// Records come in log order. `isUnbroken` says that no offset up to this one is missing.
    /// An undecided one lies behind an open transaction.
    void add(qint64 position, Time at, QByteArrayView key, QByteArrayView value, bool isUnbroken,
             bool isDecided = true);
    /// The records of one event share a timestamp, and must not be split: call this when the log
    /// moves to another timestamp, or ends. `isUnbroken` is that of the record which follows.
    void endBatch(bool isUnbroken);
    /// The events since the last call. Call it only at the end of the log.
    QList<GroupEvent> takeEvents();

    bool hasMembers() const { return !m_emittedMemberStates.isEmpty(); }
    bool hasEvents() const { return !m_events.isEmpty() || m_owesBaseline; }
    /// Its members are unknown, since the log was read from its middle.
    bool lacksStart() const { return m_lacksStart; }
    /// The latest record about members that could not be understood for that reason.
    const std::optional<Time>& lastMissedAt() const { return m_lastMissedAt; }

    /// Frees what is known of the commits of a group without members.
    void forgetCommits();
    /// It has had no record about members, so a new replay would do as well.
    bool isBlank() const { return m_position < 0 && !m_lastMissedAt && !m_brokenAt; }

    CommitHistory& commits() { return m_commits; }
    const QHash<QString, QString>& topicNames() const { return m_topicNames; }
    const QSet<QString>& subscribedTopics() const { return m_subscribedTopics; }
    bool hasRecords() const { return m_hasRecords; }
    qint64 skippedRecords() const { return m_skipped; }
    /// The time of a record about members that could not be decoded. There are no events from then until its key is
    /// written again, and then a baseline.
    const std::optional<Time>& brokenAt() const { return m_brokenAt; }

private:
    struct MemberProgress
    {
        int epoch = 0;
        bool isStable = true;
    };

    void skip(Time at, QByteArrayView key);
    bool batchCreatesGroup() const;
    void apply(const OffsetsRecord& record);

    void applyToMember(const OffsetsRecord& record);
    GroupEvent currentState() const;
    MemberStates currentMemberStates() const;
    void emitEvent(GroupEvent::Kind kind);

    QString m_group;
    CommitHistory m_commits;
    QHash<QString, QString> m_topicNames;
    QString m_lastTopic;
    Protocol::Uuid m_lastTopicId = {};
    QSet<QString> m_subscribedTopics;
    bool m_hasRecords = false;
    qint64 m_skipped = 0;
    QSet<QByteArray> m_undecodedKeys;
    std::optional<Time> m_brokenAt;
    bool m_lacksStart = false;
    std::optional<Time> m_lastMissedAt;
    Time m_polledSince;

    QList<OffsetsRecord> m_batch;
    Time m_batchAt;
    qint64 m_batchPosition = 0;
    QSet<QByteArray> m_seenKeys;
    bool m_isWhole = false;
    bool m_owesBaseline = false;

    Time m_at;
    qint64 m_position = -1;
    std::optional<OffsetsRecord> m_classic;
    bool m_awaitsClassicRound = false;
    std::optional<int> m_groupEpoch;
    int m_targetEpoch = 0;
    GroupType m_type = GroupType::Consumer; ///< While it is not classic.
    Topology m_topology;
    MemberStates m_consumers; ///< Those of a Streams group have tasks in place of partitions.
    QHash<QString, MemberProgress> m_progress;
    QString m_consumerAssignor;

    MemberStates m_emittedMemberStates;
    GroupEvent m_emittedState;
    QList<GroupEvent> m_events;
};
}
