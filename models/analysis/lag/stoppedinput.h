#pragma once

#include "models/base/clock.h"

#include <QList>

namespace groupscope {
constexpr Duration ShortestInputSilence = 5min;

/// Whether a topic that was written to steadily has been silent for long, as of `now`. `writes` are the times of the
/// readings in which it had grown, oldest first.
inline bool hasInputStopped(const QList<Time>& writes, Time now)
{
    constexpr qsizetype WritesNeeded = 20;
    const Duration silence = now - writes.value(writes.size() - 1, now);
    for (qsizetype i = writes.size() - 2;
         i >= 0 && silence >= ShortestInputSilence && writes[i + 1] - writes[i] <= silence / 3; --i) {
        if (writes.size() - i >= WritesNeeded && writes.last() - writes[i] >= ShortestInputSilence)
            return true;
    }
    return false;
}
}
