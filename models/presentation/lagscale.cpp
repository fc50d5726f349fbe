#include "lagscale.h"

#include "models/wording/figures.h"

namespace groupscope {
namespace {
/// Whether the verdict is about this partition.
bool isAtFault(const GroupSummary& group, const PartitionRow& row, bool isLate)
{
    if (group.culprit() == row.key || group.stalled.contains(row.key))
        return true;
    const bool lacksCommit = row.flags.testFlag(RowFlag::NoCommit) && row.end > row.start;
    switch (group.verdict) {
    case Verdict::LosingData: return row.hasLostRecords();
    case Verdict::Blocked: return row.heldBack > 0 && isLate;
    case Verdict::NotCommitting: return lacksCommit && row.owner != NoMember;
    case Verdict::Unassigned: return row.flags.testFlag(RowFlag::Unowned) && (row.isWaiting() || lacksCommit);
    case Verdict::Stopped: return row.isWaiting();
    default: return group.isBehind() && isLate;
    }
}
}

Duration LagScale::limit(const GroupSummary& group)
{
    const Duration threshold = group.policy->behindAfter.value_or(GroupPolicy::UsualBehindAfter);
    const CommitInterval& commits = group.commitInterval;
    return commits.isLearnt && commits.gap > threshold / 3 ? threshold + commits.gap : threshold;
}

QString LagScale::limitText(const GroupSummary& group)
{
    return (group.policy->mayWaitForEver() ? tr("%1; a batch job has no limit") : tr("%1, the group's limit"))
        .arg(Figures::span(limit(group)));
}

double LagScale::offsetsAtLimit(const GroupSummary& group)
{
    return group.rates.in.value_or(0) * toSeconds(limit(group));
}

std::optional<double> LagScale::share(const GroupSummary& group, const PartitionRow& row)
{
    if (!row.timeLag || !row.timeLag->isKnown())
        return {};
    const double wait = toSeconds(row.timeLag->length);
    return wait > 0 ? wait / (wait + toSeconds(limit(group)) * (1 / LimitShare - 1)) : 0;
}

double LagScale::sparklineTop(const GroupSummary& group)
{
    return group.needsAttention ? 1 : std::max(50.0, offsetsAtLimit(group));
}

Tone LagScale::tone(const GroupSummary& group, const PartitionRow& row)
{
    if (row.fault == Fault::Forgotten)
        return Tone::Muted;
    if (row.flags.testFlag(RowFlag::Unavailable))
        return Tone::Bad;
    const bool isLate = row.timeLag && row.timeLag->length > limit(group) && !group.policy->mayWaitForEver();
    if (group.needsAttention && isAtFault(group, row, isLate))
        return toneOf(group.severity);
    if (row.flags.testAnyFlags(RowFlags(RowFlag::ExpiredUnread) | RowFlag::AheadOfEnd)
        || (isLate && group.needsAttention))
        return Tone::Warning;
    const bool isRead = group.run.isRunning && !row.flags.testFlag(RowFlag::Unowned);
    const bool isProven = group.severity != Severity::Neutral && row.timeLag && row.timeLag->method != Wait::AtLeast;
    return isRead && isProven && !isLate ? Tone::Good : Tone::Muted;
}
}
