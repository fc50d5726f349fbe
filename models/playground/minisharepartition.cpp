#include "minisharepartition.h"

namespace groupscope {
qint64 MiniSharePartition::nextAvailable() const
{
    return start + (std::ranges::find(inFlight, DeliveredRange::Available, &Entry::state) - inFlight.begin());
}

int MiniSharePartition::acquire(const QString& memberId, Duration now)
{
    const qsizetype index = nextAvailable() - start;
    Entry& entry = index < inFlight.size() ? inFlight[index] : inFlight.emplaceBack();
    entry = {DeliveredRange::Acquired, entry.deliveries + 1, memberId, now + MiniTimings::RecordLock};
    return entry.deliveries;
}

bool MiniSharePartition::acknowledge(const QString& memberId, qint64 offset, bool accepts)
{
    if (const Entry entry = inFlight.value(offset - start);
        entry.state != DeliveredRange::Acquired || entry.holder != memberId)
        return false;
    if (accepts)
        inFlight[offset - start].state = DeliveredRange::Accepted;
    else
        release(inFlight[offset - start]);
    return true;
}

void MiniSharePartition::release(Entry& entry)
{
    const bool givesUp = entry.deliveries >= DeliveryLimit;
    entry.state = givesUp ? DeliveredRange::Archived : DeliveredRange::Available;
    archived += givesUp;
}

void MiniSharePartition::advance(Duration now, qint64 logStart)
{
    for (Entry& entry : inFlight) {
        if (entry.state == DeliveredRange::Acquired && now >= entry.lockEnds)
            release(entry);
    }
    for (; !inFlight.isEmpty() && (inFlight.first().isDone() || start < logStart); ++start)
        inFlight.removeFirst();
    start = std::max(start, logStart);
}
}
