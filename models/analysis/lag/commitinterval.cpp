#include "commitinterval.h"

#include <QVarLengthArray>

#include <ranges>

namespace groupscope {
CommitInterval CommitInterval::of(Samples samples, std::optional<Duration> loggedGap)
{
    constexpr qsizetype Fewest = 3;
    constexpr qsizetype Most = 13;
    constexpr size_t FurthestBack = 4000;
    QVarLengthArray<Duration, Most> gaps;
    QVarLengthArray<Duration, Most> delays;
    Duration longest {};
    for (const Sample& sample : samples | std::views::reverse | std::views::take(FurthestBack)) {
        if (!sample.commitMove)
            continue;
        const Duration gap = std::min(sample.commitMove->gap, 3 * sample.commitMove->delay);
        // A gap that was not seen whole may have been an outage, so the log overrules it.
        if (sample.commitMove->isWhole || !loggedGap)
            longest = std::max(longest, sample.commitMove->isWhole ? gap : std::min(gap, LongestUsualGap / 2));
        if (!sample.commitMove->isWhole)
            continue;
        gaps.append(sample.commitMove->gap);
        delays.append(sample.commitMove->delay);
        if (gaps.size() == Most)
            break;
    }
    const Duration cap = 2 * LongestUsualGap;
    if (gaps.size() < Fewest)
        return {std::min(cap, std::max(longest, loggedGap.value_or(0ms))), loggedGap.has_value()};
    std::ranges::sort(gaps);
    std::ranges::sort(delays);
    // On a quiet topic commits move seldom however often they are made; how long records waited tells which it is.
    return {std::min({cap, gaps[gaps.size() / 2], 3 * delays[delays.size() * 3 / 4]}), true};
}
}
