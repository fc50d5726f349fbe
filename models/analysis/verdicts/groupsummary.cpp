#include "groupsummary.h"

#include "attention.h"
#include "verdictrules.h"

#include <cmath>

namespace groupscope {
namespace {
constexpr Duration SparklineSpan = 15min;
constexpr int SparklinePoints = 45;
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

std::optional<TopicPartition> GroupSummary::culprit() const
{
    const auto crashLoop = std::ranges::find(reasons, Reason::NoOwnerGetsPast, &Reason::kind);
    const TopicPartition named = (crashLoop == reasons.end() ? reasons.value(0) : *crashLoop).row->key;
    const bool isFault = verdict > Verdict::Unknown && verdict < Verdict::Partial;
    return isFault && !named.topic.isEmpty() ? std::optional(named) : std::nullopt;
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
        return (severity == Severity::Critical ? 0 : Tier) + int(verdict);
    return isDormant ? 4 * Tier : severity == Severity::Neutral ? 3 * Tier : 2 * Tier;
}

GroupSummary summariseGroup(const GroupFacts& facts)
{
    GroupSummary summary;
    summary.lag = facts.replayed ? analyseGroup(facts.replayed) : analyseGroup(facts.past);
    summary.seenAt = facts.now();
    summary.commitsOneShort = facts.samples.back().commitsOneShort();
    addWaits(summary.lag, facts.past, summary.seenAt, summary.commitsOneShort);
    summary.rates = ratesOf(facts.samples, facts.time);
    summary.sparklineFrom
        = std::clamp(facts.samples.front().from, summary.seenAt - SparklineSpan, summary.seenAt - 45s);
    if (facts.needsSparkline)
        summary.sparkline = peakLags(facts.samples, summary.sparklineFrom, summary.seenAt, SparklinePoints);
    summary.policy = facts.policy;
    // A share group acknowledges with each poll, so it has no habit to learn.
    summary.commitInterval = summary.lag.isQueue()
        ? CommitInterval {0ms, true}
        : CommitInterval::of(facts.samples, facts.log ? facts.log->commitGap : std::nullopt);
    summary.stallTime
        = facts.policy.stallAfter.value_or(std::max(GroupPolicy::UsualStallTime, 3 * summary.commitInterval.gap));
    summary.run = RunState::of(facts, *summary.lag.reading, summary.stallTime);
    summary.isPinned = matchesAny(summary.id(), facts.pins);
    summary.isPinnedOnlyWithAll = summary.isPinned && std::ranges::all_of(facts.pins, [&summary](const QString& pin) {
                                      return matchesEverything(pin) || !matchesPattern(summary.id(), pin);
                                  });
    VerdictRules(summary, facts).apply();
    weighAttention(summary, facts);
    return summary;
}
}
