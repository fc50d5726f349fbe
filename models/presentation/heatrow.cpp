#include "heatrow.h"

#include <set>

namespace groupscope {
namespace {
HeatRow::Heat heatOf(Tone tone)
{
    using enum HeatRow::Heat;
    return std::array {Neutral, Neutral, Well, InTransition, Warning, Bad}.at(size_t(tone));
}

/// The samples that speak of any part of the span.
Samples samplesIn(Samples all, TimeSpan span)
{
    auto first = std::ranges::upper_bound(all, span.from, {}, &Sample::from);
    const auto last = std::ranges::upper_bound(all, span.to, {}, &Sample::from);
    if (first != all.begin() && (first[-1].until >= span.from || (first != all.end() && first->joined)))
        --first;
    return {first, last};
}

/// Looks where records had waited longest, and at the end.
HeatRow::Heat judge(const Workspace& workspace, const QString& group, Samples samples, TimeSpan span)
{
    const auto endOf = [span](const Sample& sample) { return std::clamp(sample.until, span.from, span.to); };
    const auto longest
        = std::ranges::max_element(samples, {}, [&](const Sample& sample) { return sample.timeLagAt(endOf(sample)); });
    HeatRow::Heat heat = HeatRow::Unwatched;
    for (const Time time : std::set {endOf(*longest), endOf(samples.back())}) {
        if (const GroupSummaryPtr summary = workspace.summariser().pastGroup(group, time))
            heat = std::max(heat, heatOf(toneOf(summary->severity)));
    }
    return heat;
}
}

bool HeatRow::update(const Workspace& workspace, const Wallboard::Tile& tile, TimeSpan range,
                     const QDeadlineTimer& deadline)
{
    const Duration width = (range.to - range.from) / Cells;
    const std::tuple basis(width, tile.summary ? *tile.summary->policy : GroupPolicy(),
                           workspace.summariser().rebalanceHistory(tile.group)->edition());
    if (std::exchange(m_basis, basis) != basis)
        m_judged.clear();
    m_judged.erase(m_judged.begin(), m_judged.lower_bound(range.from));

    bool isComplete = true;
    const Samples all = workspace.summariser().samples(tile.group, range.to);
    m_cells.back() = tile.isBlind ? Unwatched : heatOf(tile.tone);
    for (int cell = Cells - 2; cell >= 0; --cell) {
        const TimeSpan span {range.from + width * cell, range.from + width * (cell + 1) - 1ms};
        const Samples samples = samplesIn(all, span);
        Judged& judged = m_judged[span.from];
        if (samples.size() > judged.readings && deadline.hasExpired())
            isComplete = false;
        else if (samples.size() > judged.readings)
            judged = {judge(workspace, tile.group, samples, span), samples.size()};
        m_cells.at(cell) = samples.empty() && judged.heat == Pending ? Unwatched : judged.heat;
    }
    return isComplete;
}
}
