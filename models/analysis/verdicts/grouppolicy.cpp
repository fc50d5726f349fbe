#include "grouppolicy.h"

#include <algorithm>

namespace groupscope {
Duration GroupPolicy::leastFaultyLag(const QList<GroupPolicy>& policies)
{
    Duration least = GroupPolicy().leastFaultyLag();
    for (const GroupPolicy& policy : policies)
        least = std::min(least, policy.leastFaultyLag());
    return least;
}

GroupPolicy GroupPolicy::among(const QList<GroupPolicy>& policies, const QString& groupId)
{
    auto found = std::ranges::find(policies, groupId, &GroupPolicy::pattern);
    if (found == policies.end())
        found = std::ranges::find_if(
            policies, [&groupId](const GroupPolicy& policy) { return matchesPattern(groupId, policy.pattern); });
    return found == policies.end() ? GroupPolicy() : *found;
}
}
