#include "grouppolicy.h"

#include <algorithm>

namespace groupscope {
GroupPolicy GroupPolicy::among(const QList<GroupPolicy>& policies, const QString& groupId)
{
    auto found = std::ranges::find(policies, groupId, &GroupPolicy::pattern);
    if (found == policies.end())
        found = std::ranges::find_if(
            policies, [&groupId](const GroupPolicy& policy) { return matchesPattern(groupId, policy.pattern); });
    return found == policies.end() ? GroupPolicy() : *found;
}
}
