#include "groupsummary.h"

#include "attention.h"
#include "judge.h"

#include <cmath>
#include <ranges>

using namespace Qt::StringLiterals;

namespace {
constexpr Duration SparklineSpan = 15min;
constexpr int SparklinePoints = 45;

QList<float> sparklineOf(Samples samples, Time start, Time end)
{
    const auto slot = [&](Time time) {
        return qsizetype(std::clamp<qint64>((time - start) * SparklinePoints / (end - start), 0, SparklinePoints - 1));
    };
    QList<float> peaks(SparklinePoints, -1);
    qsizetype nextSlot = -1; // Where the following sample begins, if no gap lies between.
    for (const Sample& sample : samples | std::views::reverse) {
        const qsizetype last = std::max(slot(sample.until), nextSlot - 1);
        for (qsizetype i = slot(sample.from); i <= last && sample.lag; ++i)
            peaks[i] = std::max(peaks[i], float(*sample.lag));
        nextSlot = sample.joined ? slot(sample.from) : -1;
        if (sample.from < start)
            break;
    }
    return peaks;
}
}

const QStringList& verdictNames()
{
    static const QStringList names {u"unknown"_s,    u"losing-data"_s, u"rebalance-loop"_s,
                                    u"stalled"_s,    u"blocked"_s,     u"not-committing"_s,
                                    u"unassigned"_s, u"stopped"_s,     u"falling-behind"_s,
                                    u"behind"_s,     u"catching-up"_s, u"partial"_s,
                                    u"checking"_s,   u"ok"_s,          u"idle"_s};
    return names;
}

int GroupSummary::rank() const
{
    constexpr int Tier = 1000;
    // Below the faults of running groups, and the newest first.
    if (needsAttention && verdict == Verdict::Stopped) {
        const double quiet = toSeconds(seenAt - run.lastStirred.value_or(Time()));
        return Tier + Tier / 2 + int(16 * std::log2(1 + std::max(0.0, quiet)));
    }
    if (needsAttention)
        return (tone == Tone::Bad ? 0 : Tier) + int(verdict);
    return isDormant ? 4 * Tier : tone == Tone::Muted ? 3 * Tier : 2 * Tier;
}

GroupSummary summariseGroup(const GroupRecord& record)
{
    GroupSummary summary;
    summary.lag = record.replayed ? analyseGroup(record.replayed) : analyseGroup(record.past);
    summary.seenAt = record.now();
    summary.commitsOneShort = record.samples.back().commitsOneShort();
    addWaits(summary.lag, record.past, summary.seenAt, summary.commitsOneShort);
    summary.rates = ratesOf(record.samples, record.time);
    summary.sparklineFrom
        = std::clamp(record.samples.front().from, summary.seenAt - SparklineSpan, summary.seenAt - 45s);
    summary.sparkline = sparklineOf(record.samples, summary.sparklineFrom, summary.seenAt);
    summary.policy = record.policy;
    summary.rhythm = Rhythm::of(record.samples, record.log ? record.log->commitGap : std::nullopt);
    summary.stallTime
        = record.policy.stallAfter.value_or(std::max(GroupPolicy::UsualStallTime, 3 * summary.rhythm.gap));
    summary.run = RunState::of(record, *summary.lag.reading, summary.stallTime);
    summary.commitsWithoutMembers = summary.run.commitsWithoutMembers;
    QStringList pins = record.pins;
    pins.removeIf([&summary](const QString& pin) { return !matchesPattern(summary.id(), pin); });
    summary.isPinned = !pins.isEmpty();
    summary.isPinnedOnlyWithAll = summary.isPinned && std::ranges::all_of(pins, matchesEverything);
    Judge(summary, record).judge();
    weighAttention(summary, record);
    return summary;
}
