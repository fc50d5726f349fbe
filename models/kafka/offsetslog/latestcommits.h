#pragma once

#include "models/cluster/groupevent.h"

namespace groupscope {
/// Each partition's latest commit in the offsets log, and how long that offset has rested.
///
/// A commit is undecided if it lies behind an open transaction, where the log does not say whether it will count.
/// It is held back until the coordinator names its offset.
class LatestCommits
{
public:
    void add(const TopicPartition& partition, qint64 offset, Time at, bool isDecided);
    void remove(const TopicPartition& partition);
    /// `current` is the coordinator's answer, by topic. If `isFinal`, every transaction had ended before it was asked.
    void confirm(const QMap<QString, QList<Commit>>& current, bool isFinal);

    const QHash<TopicPartition, LoggedCommit>& all() const { return m_latest; }
    bool hasUndecided() const { return !m_undecided.isEmpty(); }

private:
    QHash<TopicPartition, LoggedCommit> m_latest;
    QHash<TopicPartition, QList<LoggedCommit>> m_undecided; ///< Oldest first.
};
}
