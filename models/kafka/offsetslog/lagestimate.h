#pragma once

#include "commithistory.h"
#include "models/kafka/admin/topicreader.h"

namespace groupscope {
/// Rebuilds a group's past readings from its past commits. Where a log ended at some time is
/// taken from the first record stamped then or later, so it is as true as the producers' clocks.
class LagEstimate : public std::enable_shared_from_this<LagEstimate>
{
public:
    /// `logs` must be newer than every snapshot.
    LagEstimate(ClusterClient& client, QString group, QList<CommitHistory::Snapshot> snapshots,
                Admin::TopicReader::Logs logs);

    /// Works from the newest snapshot back, a few at a time. Returns how many lookups it has asked for.
    qsizetype step();
    QList<GroupReadingPtr> takeReadings() { return std::exchange(m_readings, {}); }
    bool isDone() const { return m_finished == m_snapshots.size(); }
    double progress() const { return isDone() ? 1 : double(m_finished) / double(m_snapshots.size()); }

    /// A partition's log at time `at`, when the commit was `commit`. `found` is the first record stamped then or
    /// later, and `now` the log as it is after that lookup.
    static LogSpan logAt(Time at, const Commit& commit, const Admin::Offset& found, const LogSpan& now);

private:
    using Offsets = QHash<TopicPartition, Admin::Offset>;

    /// Asks of every partition that these snapshots have commits on.
    void ask(const QList<CommitHistory::Snapshot>& snapshots, Time time, Offsets& offsets);
    void lookUpEnds();
    void readStarts();
    void finish(qsizetype index, const Offsets& ends);

    ClusterClient& m_client;
    QString m_group;
    QList<CommitHistory::Snapshot> m_snapshots;
    Admin::TopicReader::Logs m_logs;
    std::map<qsizetype, Offsets> m_ends; ///< By snapshot, for those under way.
    std::optional<Offsets> m_starts; ///< Read after those ends.
    qsizetype m_callsUnderWay = 0;
    qsizetype m_finished = 0;
    qsizetype m_lookups = 0;
    QList<GroupReadingPtr> m_readings;
};
}
