#include "waitconditions.h"

#include "models/wording/figures.h"
#include "models/wording/lagtext.h"

namespace groupscope {
QString WaitConditions::unmetBy(const GroupSummary& group, Time now) const
{
    const GroupReading& reading = *group.lag.reading;
    if (group.isStale(now))
        return tr("It has not been read for %1.").arg(Figures::span(now - group.seenAt));
    if (!reading.error->isEmpty())
        return reading.error;
    if (state && (!reading.membersKnown || reading.state != *state))
        return tr("Its state is %1, not %2.")
            .arg(reading.membersKnown ? kafkaName(reading.state) : tr("unknown"), kafkaName(*state));
    return state && !maxLag && !maxTimeLag ? QString() : unmetByLag(group.lag);
}

QString WaitConditions::unmetByLag(const GroupLag& group) const
{
    if (group.rows.isEmpty())
        return tr("Its lag is unknown, since it has no commits.");
    const QString total = LagText::of(group.total, *group.reading);
    if (maxLag && group.total.lag > maxLag)
        return tr("Its lag is %1, above %2.").arg(total, Figures::whole(*maxLag));
    for (const PartitionRow& row : group.rows) {
        const QString partition = Figures::partition(row.key);
        const bool isEmpty = row.flags.testFlag(RowFlag::NoCommit) && row.end && row.end == row.start;
        if (!row.lag && !isEmpty)
            return tr("Its lag on %1 is unknown: %2.").arg(partition, LagText::of(row));
        // A last offset that could not be read is only taken for a marker.
        const TimeLag wait = row.timeLag.value_or(TimeLag {{}, Wait::AtLeast});
        if (isEmpty || row.lag == 0 || wait.method == Wait::CaughtUp)
            continue;
        if (!maxLag && !maxTimeLag && !row.isHeldBack)
            return wait.method == Wait::Marker
                ? tr("One offset is left on %1, which is not known to be a transaction's marker.").arg(partition)
                : tr("Its lag is %1.").arg(total);
        if (maxTimeLag && wait.length > *maxTimeLag)
            return tr("Its time lag on %1 is %2, above %3.")
                .arg(partition, LagText::of(wait), Figures::span(*maxTimeLag));
        if (maxTimeLag && (wait.method == Wait::AtLeast || wait.method == Wait::Marker))
            return tr("Its time lag on %1 is not known yet.").arg(partition);
    }
    return {};
}
}
