#pragma once

#include "pastends.h"

namespace groupscope {
/// Rebuilds one group's past readings, one for each snapshot of its commits.
class LagEstimate
{
public:
    /// `logs` must be newer than every snapshot.
    LagEstimate(QString group, QList<CommitHistory::Snapshot> snapshots, Admin::TopicReader::Logs logs);

    const Admin::TopicReader::Logs& logs() const { return m_logs; }
    /// Asks for the next few snapshots, from the newest back. `ends` must have the topics of logs().
    void ask(PastEnds& ends);
    /// The readings of what it last asked for, once `ends` has answered.
    QList<GroupReadingPtr> take(const PastEnds& ends);
    bool isDone() const { return m_finished == m_snapshots.size(); }
    double progress() const { return isDone() ? 1 : double(m_finished) / double(m_snapshots.size()); }

private:
    QString m_group;
    QList<CommitHistory::Snapshot> m_snapshots;
    Admin::TopicReader::Logs m_logs;
    qsizetype m_asked = 0;
    qsizetype m_finished = 0;
};
}
