#pragma once

#include "committrail.h"
#include "logreader.h"

/// Rebuilds a group's past readings from its past commits. Where a log ended at some time is
/// taken from the first record stamped then or later, so it is as true as the producers' clocks.
class LagEstimate : public std::enable_shared_from_this<LagEstimate>
{
public:
    /// `logs` must be newer than every snapshot.
    LagEstimate(AdminClient& client, QString group, QList<CommitTrail::Snapshot> snapshots, LogReader::Logs logs);

    /// Works from the newest snapshot back, a few at a time.
    void step();
    QList<GroupReadingPtr> takeReadings() { return std::exchange(m_readings, {}); }
    bool isDone() const { return m_finished == m_snapshots.size(); }
    double progress() const { return isDone() ? 1 : double(m_finished) / double(m_snapshots.size()); }

private:
    using Ends = QHash<TopicPartition, qint64>;

    void lookUp(qsizetype index);
    void finish(qsizetype index, const Ends& ends);

    AdminClient& m_client;
    QString m_group;
    QList<CommitTrail::Snapshot> m_snapshots;
    LogReader::Logs m_logs;
    qsizetype m_started = 0;
    qsizetype m_finished = 0;
    QList<GroupReadingPtr> m_readings;
};
