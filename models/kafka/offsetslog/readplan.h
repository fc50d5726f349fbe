#pragma once

#include "models/cluster/pastrequest.h"
#include "models/cluster/readings.h"

#include <QSet>

namespace groupscope {
/// Decides from which offset to read each partition of the offsets log, so that the past fits into a budget.
class ReadPlan
{
public:
    /// What is known of one partition beforehand.
    struct Partition
    {
        LogSpan log;
        Count bytesOnDisk = {};
        QMap<Time, qint64> offsets = {}; ///< The first at each of timesToLookUp().
    };

    /// For a choice of later beginnings, and an earlier one to offer.
    static QList<Time> timesToLookUp(TimeSpan wanted);
    ReadPlan(QList<Partition> partitions, TimeSpan wanted, qint64 budget);

    /// Later than was wanted, if that does not fit.
    Time since() const { return m_since; }
    /// Empty is the partition's start, which has the members and the commits that did not change later.
    Count firstOffset(int partition) const { return m_firstOffsets.at(partition); }
    /// Plans to read the partition again from its start, if that fits. Otherwise more() offers it.
    bool addStart(int partition);
    bool isCutShort() const { return m_since > m_wanted.from || !m_refused.isEmpty(); }
    /// What is missing, or else the time before. Empty if the log has nothing more.
    std::optional<PastStatus::More> more() const;

private:
    qint64 bytesFrom(int partition, qint64 offset) const;
    qint64 bytesSince(Time time) const;

    QList<Partition> m_partitions;
    TimeSpan m_wanted;
    Time m_since;
    qint64 m_left;
    QList<Count> m_firstOffsets;
    QSet<int> m_refused;
};
}
