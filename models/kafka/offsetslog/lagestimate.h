#pragma once

#include "pastends.h"

namespace groupscope {
/// Rebuilds one group's past readings, one for each snapshot of its commits.
class LagEstimate
{
public:
    /// `logs` must be newer than every snapshot.
    LagEstimate(ClusterClient& client, QString group, QList<CommitHistory::Snapshot> snapshots,
                Admin::TopicReader::Logs logs);

    /// Works from the newest snapshot back, a few at a time. Returns the readings that have become ready.
    QList<GroupReadingPtr> step(TokenBucket& lookups);
    bool isDone() const { return m_finished == m_snapshots.size(); }
    double progress() const { return isDone() ? 1 : double(m_finished) / double(m_snapshots.size()); }

private:
    QString m_group;
    QList<CommitHistory::Snapshot> m_snapshots;
    std::shared_ptr<PastEnds> m_ends;
    qsizetype m_asked = 0;
    qsizetype m_finished = 0;
};
}
