#include "lagestimate.h"

namespace groupscope {
LagEstimate::LagEstimate(QString group, QList<CommitHistory::Snapshot> snapshots, Admin::TopicReader::Logs logs)
    : m_group(std::move(group))
    , m_snapshots(std::move(snapshots))
    , m_logs(std::move(logs))
{
}

void LagEstimate::ask(PastEnds& ends)
{
    while (m_asked < std::min(m_snapshots.size(), m_finished + PastEnds::CallsAtOnce))
        ends.want(m_snapshots.at(m_snapshots.size() - ++m_asked));
}

QList<GroupReadingPtr> LagEstimate::take(const PastEnds& ends)
{
    QList<GroupReadingPtr> readings;
    const qsizetype count = m_snapshots.size();
    for (qsizetype index = count - m_asked; index < count - m_finished; ++index) {
        const CommitHistory::Snapshot snapshot = m_snapshots.at(index);
        if (const std::shared_ptr<GroupReading> reading = ends.readingOf(m_group, snapshot)) {
            reading->freshFor = snapshot.freshFor(m_snapshots.value(index + 1, snapshot).at);
            readings.append(reading);
        }
        m_snapshots[index].commits = {};
    }
    m_finished = m_asked;
    return readings;
}
}
