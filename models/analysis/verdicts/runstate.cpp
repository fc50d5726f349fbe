#include "runstate.h"

#include "models/analysis/lag/commitinterval.h"
#include "models/analysis/rebalances/rebalancehistory.h"
#include "models/cluster/pollinterval.h"

#include <QVarLengthArray>

#include <ranges>

namespace groupscope {
namespace {
constexpr Duration ShortLife = 10min;

/// Whether the last of `samples` ends a run of commits. Resets are few, uneven, and often go back.
bool endsCommitRun(Samples samples)
{
    constexpr qsizetype Even = 3;
    constexpr qsizetype Many = 6;
    QVarLengthArray<Time, Many> moves;
    for (const Sample& sample : samples | std::views::reverse) {
        if (sample.hasMembers || sample.commitsWentBack
            || (!moves.isEmpty() && moves.last() - sample.until > 2 * CommitInterval::LongestUsualGap))
            break;
        if (sample.consumed > 0)
            moves.append(sample.from);
        if (moves.size() == Many)
            return true;
        if (moves.size() == Even) {
            const Duration last = moves[0] - moves[1];
            const Duration before = moves[1] - moves[2];
            if (std::chrono::abs(last - before) <= std::max(PollInterval::Open, std::min(last, before) / 4))
                return true;
        }
    }
    return false;
}

void takeSamples(RunState& run, Samples samples, Time now)
{
    for (size_t count = samples.size(); count > 0 && !run.lastRan; --count) {
        const Sample& sample = samples[count - 1];
        if (!sample.hasMembers && !sample.commitsChanged)
            continue;
        const Time at = std::min(sample.hasMembers ? sample.until : sample.from, now);
        run.lastStirred = run.lastStirred.value_or(at);
        if (sample.hasMembers || (sample.consumed > 0 && endsCommitRun(samples.first(count)))) {
            run.lastRan = at;
            run.hadMembers = sample.hasMembers;
            run.wasSeenRunning = !sample.isEstimate;
        }
    }
}

/// The log has what happened before the first reading, and in gaps.
void takeLog(RunState& run, const GroupFacts& facts)
{
    const Time now = facts.now();
    const QList<Rebalance> all = facts.rebalanceHistory ? facts.rebalanceHistory->rebalances() : QList<Rebalance>();
    const auto next = std::ranges::upper_bound(all, now, {}, &Rebalance::lastEventAt);
    if (next != all.begin() && next[-1].after.isEmpty()) {
        const Time left = next[-1].lastEventAt();
        if (next[-1].evidence == Evidence::Log && run.lastRan < left) {
            run.lastRan = left;
            run.hadMembers = true;
        }
        const bool wasNew = all.first().before.isEmpty() && all.first().events.first().epoch <= 2;
        run.wasShortLived = wasNew && all.first().evidence == Evidence::Log
            && left - all.first().firstEventAt() < ShortLife && run.hadMembers;
    }
    run.lastStirred = std::max(run.lastStirred, run.lastRan);
    if (!facts.log)
        return;
    if (facts.log->lastCommitAt <= now)
        run.lastStirred = std::max(run.lastStirred, facts.log->lastCommitAt);
    for (const LoggedCommit& commit : facts.log->commits) {
        if (commit.firstAt <= now)
            run.lastStirred = std::max(run.lastStirred.value_or(Time()), std::min(commit.lastAt, now));
    }
}
}

RunState RunState::of(const GroupFacts& facts, const GroupReading& reading, Duration stallTime)
{
    const Time now = facts.now();
    RunState run;
    takeSamples(run, facts.samples, now);
    run.isRunning = !reading.members.isEmpty();
    if (run.isRunning)
        return run;
    takeLog(run, facts);
    // Kafka's console consumer makes up such a name for each run.
    run.wasShortLived |= reading.id.startsWith("console-consumer-"_L1);
    const bool ranJustNow = run.lastRan && now - *run.lastRan <= stallTime;
    run.commitsWithoutMembers = reading.membersKnown && ranJustNow && !run.hadMembers;
    run.isRunning = run.commitsWithoutMembers || (!reading.membersKnown && ranJustNow);
    return run;
}
}
