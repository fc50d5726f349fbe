#include "lagestimate.h"

namespace groupscope {
LagEstimate::LagEstimate(ClusterClient& client, QString group, QList<CommitHistory::Snapshot> snapshots,
                         Admin::TopicReader::Logs logs)
    : m_group(std::move(group))
    , m_snapshots(std::move(snapshots))
    , m_ends(std::make_shared<PastEnds>(client, std::move(logs)))
{
}

QList<GroupReadingPtr> LagEstimate::step(TokenBucket& lookups)
{
    QList<GroupReadingPtr> readings;
    if (m_ends->unanswered() == 0) {
        const qsizetype count = m_snapshots.size();
        for (qsizetype index = count - m_asked; index < count - m_finished; ++index) {
            const CommitHistory::Snapshot& snapshot = m_snapshots.at(index);
            if (const std::shared_ptr<GroupReading> reading = m_ends->readingOf(m_group, snapshot)) {
                reading->freshFor = snapshot.freshFor(m_snapshots.value(index + 1, snapshot).at);
                readings.append(reading);
            }
        }
        m_ends->forget();
        m_finished = m_asked;
        while (m_asked < std::min(count, m_finished + PastEnds::CallsAtOnce))
            m_ends->want(m_snapshots.at(count - ++m_asked));
    }
    m_ends->step(lookups);
    return readings;
}
}
