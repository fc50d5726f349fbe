#pragma once

#include "groupfacts.h"

namespace groupscope {
/// The transaction that keeps a group from all that it has yet to read on a partition.
struct OpenTransaction
{
    /// Empty if the row has something deliverable, or its consumer does not wait for transactions.
    static std::optional<OpenTransaction> of(const GroupFacts& facts, const PartitionRow& row);

    bool isLongerThanUsual() const { return age.length > 3 * usual.value_or(0ms); }

    TimeLag age;
    Duration proven {}; ///< For how long polls have seen it open.
    std::optional<Duration> usual; ///< How long the partition's transactions last.
};
}
