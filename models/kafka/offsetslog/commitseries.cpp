#include "commitseries.h"

#include <algorithm>

namespace groupscope {
void CommitSeries::add(const TopicPartition& partition, const Commit& commit, Time at)
{
    Moves& moves = m_partitions[partition];
    if (moves.empty()) {
        m_lastAppearance = std::max(m_lastAppearance, std::min(at, m_span.to));
        return moves.push_back(moves.last = {at, commit});
    }
    if (moves.last.commit == commit || at > m_span.to)
        return;
    // A new coordinator's clock may be behind.
    at = std::max(at, moves.last.at);
    m_hasMoved = m_hasMoved || at >= m_span.from;
    if (at < m_span.from || floor(at) == floor(moves.last.at))
        moves.pop_back();
    moves.push_back(moves.last = {at, commit});
}

void CommitSeries::completeFrom(const GroupReading& polled)
{
    for (Moves& moves : m_partitions)
        moves.insert(moves.begin(), {Time(), Commit(Fault::Forgotten)});
    for (const GroupTopic& topic : polled.topics) {
        for (int partition = 0; partition < topic.commits.size(); ++partition) {
            if (const TopicPartition key {topic.log->name, partition}; !m_partitions.contains(key))
                m_partitions[key].push_back({Time(), topic.commits[partition]});
        }
    }
}

Commit CommitSeries::commitAt(const Moves& moves, Time time)
{
    const auto next = std::ranges::lower_bound(moves, time, {}, &Move::at);
    return next == moves.begin() ? Commit() : next[-1].commit;
}
}
