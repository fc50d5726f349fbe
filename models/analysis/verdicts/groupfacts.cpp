#include "groupfacts.h"

namespace groupscope {
std::optional<PartitionHistory> GroupFacts::pastOf(const PartitionRow& row) const
{
    const GroupTopic* topic = past.back().reading->topic(row.key.topic);
    if (!topic || row.fault != Fault::None || row.key.partition >= topic->log->logs.size())
        return {};
    return PartitionHistory(past, *topic, row.key.partition);
}

const LoggedCommit* GroupFacts::loggedCommit(const PartitionRow& row) const
{
    if (!log)
        return nullptr;
    const auto found = log->commits.constFind(row.key);
    return found != log->commits.cend() && found->offset == row.committed && found->firstAt <= now() ? &*found
                                                                                                     : nullptr;
}
}
