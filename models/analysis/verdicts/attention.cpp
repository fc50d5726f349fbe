#include "attention.h"

#include <ranges>

namespace groupscope {
namespace {
constexpr Duration DormantAfter = 12h;
constexpr Duration RecentlyActive = 1h;

bool isStillWritten(const GroupFacts& facts)
{
    for (const Sample& sample : facts.samples | std::views::reverse) {
        if (facts.now() - sample.from > DormantAfter)
            break;
        if (sample.written > 0)
            return true;
    }
    return false;
}

bool isDormant(const GroupSummary& summary, const GroupFacts& facts)
{
    const RunState& run = summary.run;
    const Time now = summary.seenAt;
    const auto hasRow = [&summary](auto applies) { return std::ranges::any_of(summary.lag.rows, applies); };
    if (run.isRunning || now - run.lastRan.value_or(Time()) < RecentlyActive || summary.verdict == Verdict::Unknown
        || summary.verdict == Verdict::Partial || summary.policy->kind == GroupPolicy::Batch
        || hasRow(&PartitionRow::aheadBy))
        return false;
    if (!hasRow(&PartitionRow::isWaiting))
        return true;
    // A service that has died is no less dead for having been so all night.
    if ((summary.isPinned || !run.wasShortLived) && isStillWritten(facts))
        return false;
    // Where no commit is dated, a backlog that is this old and does not grow is all that there is to go by.
    const Duration quiet = run.lastStirred
        ? now - *run.lastStirred
        : std::max(now - facts.samples.front().from, summary.timeLag.value_or(TimeLag()).length);
    return quiet >= DormantAfter || hasRow(&PartitionRow::hasLostRecords);
}
}

void weighAttention(GroupSummary& summary, const GroupFacts& facts)
{
    summary.isDormant = isDormant(summary, facts);
    if (summary.isDormant || summary.policy->kind == GroupPolicy::Ignored)
        summary.severity = Severity::Neutral;
    summary.needsAttention
        = summary.severity >= Severity::Warning || (summary.severity == Severity::Info && summary.isBehind());
}
}
