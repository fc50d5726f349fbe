#include "opentransaction.h"

namespace groupscope {
std::optional<OpenTransaction> OpenTransaction::of(const GroupFacts& facts, const PartitionRow& row)
{
    const bool mayWait = row.isHeldBack || (row.heldBack > 0 && row.flags.testFlag(RowFlag::NoCommit));
    const std::optional<PartitionHistory> past = mayWait ? facts.pastOf(row) : std::nullopt;
    if (!past)
        return {};
    OpenTransaction open;
    if (row.isHeldBack) {
        open.age = row.timeLag.value_or(TimeLag());
    } else if (const std::optional<Wait> wait = past->waitOfOldest(); wait && wait->isHeldBack()) {
        open.age = {wait->lengthAt(facts.now()), wait->method};
    } else {
        return {};
    }
    open.proven = facts.sincePoll(past->heldBackSince());
    open.usual = past->usualTransaction();
    if (!open.usual && row.committed)
        open.usual = past->longWaitBefore(facts.now() - open.age.length);
    return open;
}
}
