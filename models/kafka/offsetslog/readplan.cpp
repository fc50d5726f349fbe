#include "readplan.h"

#include <algorithm>

namespace groupscope {
namespace {
constexpr qint64 BytesPerRecord = 110;
// Reading this much more at once is better than perhaps having to come back for it.
constexpr qint64 SmallStart = 500'000;
}

QList<Time> ReadPlan::timesToLookUp(TimeSpan wanted)
{
    const Duration length = wanted.to - wanted.from;
    QList<Time> times {wanted.to - std::max(length, std::min(4 * length, PastRequest::Reach))};
    for (int part = 1; part <= 64; part *= 2)
        times.append(wanted.to - length / part);
    return times;
}

ReadPlan::ReadPlan(QList<Partition> partitions, TimeSpan wanted, qint64 budget)
    : m_partitions(std::move(partitions))
    , m_wanted(wanted)
    , m_left(budget / 10 * 9) // Sizes are guesses, and the log grows meanwhile.
{
    const QList<Time> times = timesToLookUp(wanted);
    m_since
        = *std::find_if(times.begin() + 1, times.end() - 1, [this](Time time) { return bytesSince(time) <= m_left; });
    m_left -= bytesSince(m_since);
    for (int number = 0; number < m_partitions.size(); ++number) {
        const Partition& partition = m_partitions.at(number);
        // The record before shows that compaction has removed nothing in between.
        const qint64 first = partition.offsets.value(m_since) - 1;
        const qint64 recent = bytesFrom(number, first + 1);
        const qint64 older = bytesFrom(number, partition.log.start) - recent;
        const bool takesAll = first <= partition.log.start || older <= std::min(m_left, std::max(recent, SmallStart));
        m_left -= takesAll ? older : 0;
        m_firstOffsets.append(takesAll ? Count() : first);
    }
}

/// After compaction most offsets are gone, which only the size on disk shows.
qint64 ReadPlan::bytesFrom(int number, qint64 offset) const
{
    const Partition& partition = m_partitions.at(number);
    const qint64 bytes = std::max<qint64>(0, partition.log.end - offset) * BytesPerRecord;
    return std::min(bytes, partition.bytesOnDisk.value_or(bytes));
}

qint64 ReadPlan::bytesSince(Time time) const
{
    qint64 bytes = 0;
    for (int number = 0; number < m_partitions.size(); ++number)
        bytes += bytesFrom(number, m_partitions.at(number).offsets.value(time));
    return bytes;
}

bool ReadPlan::addStart(int number)
{
    const qint64 bytes = bytesFrom(number, m_partitions.at(number).log.start);
    if (bytes > m_left) {
        m_refused.insert(number);
        return false;
    }
    m_left -= bytes;
    m_firstOffsets[number].reset();
    return true;
}

std::optional<PastStatus::More> ReadPlan::more() const
{
    const Time since = isCutShort() ? m_wanted.from : timesToLookUp(m_wanted).first();
    if (!isCutShort() && bytesSince(since) == bytesSince(m_since))
        return {};
    qint64 bytes = bytesSince(since);
    for (int number = 0; number < m_partitions.size(); ++number) {
        if (m_refused.contains(number) || !m_firstOffsets.at(number))
            bytes += bytesFrom(number, m_partitions.at(number).log.start)
                - (m_refused.contains(number) ? 0 : bytesFrom(number, m_partitions.at(number).offsets.value(since)));
    }
    return PastStatus::More {since, bytes};
}
}
