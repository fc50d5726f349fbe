#pragma once

#include "grouplag.h"
#include "groupsamples.h"

#include <QHash>

namespace groupscope {
/// How one member, or a group without members, is getting on with the partitions that it is behind on.
struct CatchUpRate
{
    /// Rates over less than this do not hold still enough for a forecast.
    static constexpr Duration SteadySpan = 4min;

    int member = NoMember;
    qint64 lag = 0;
    double in = 0; ///< Offsets a second.
    double out = 0;
    Duration span {}; ///< Over which they were measured.
    qint64 leastLag = 0; ///< At either end of that span.

    // Rates this close count as equal.
    bool gains() const { return out > in * 1.03; }
    bool loses() const { return out < in * 0.97; }
};

/// One for each owner of the `behind` rows; empty if any of them cannot be measured yet.
QList<CatchUpRate> catchUpRatesOf(const QList<const PartitionRow*>& behind, GroupHistory past, Samples samples,
                                  Time now, Duration commitGap);

/// How fast a member commits.
struct MemberPace
{
    double perSecond = 0;
    bool isSaturated = false; ///< It had a backlog throughout, so it can go no faster.
    Duration span {};
    double usualLag = 0; ///< What it would show between commits while it keeps up.
};

/// By member id, over about a minute, or since the partitions last moved. Without those that cannot be measured.
QHash<QString, MemberPace> memberPacesOf(const GroupLag& group, GroupHistory past, Samples samples, Time now,
                                         Duration commitGap);
}
