#include "grouppolicy.h"

#include <algorithm>

bool matchesPattern(QStringView name, QStringView pattern)
{
    const QList<QStringView> pieces = pattern.split(u'*');
    if (pieces.size() == 1)
        return name == pattern;
    if (!name.startsWith(pieces.first()))
        return false;
    name = name.sliced(pieces.first().size());
    for (const QStringView piece : pieces.sliced(1, pieces.size() - 2)) {
        const qsizetype found = name.indexOf(piece);
        if (found < 0)
            return false;
        name = name.sliced(found + piece.size());
    }
    return name.endsWith(pieces.last());
}

GroupPolicy GroupPolicy::among(const QList<GroupPolicy>& policies, const QString& groupId)
{
    auto found = std::ranges::find(policies, groupId, &GroupPolicy::pattern);
    if (found == policies.end())
        found = std::ranges::find_if(
            policies, [&groupId](const GroupPolicy& policy) { return matchesPattern(groupId, policy.pattern); });
    return found == policies.end() ? GroupPolicy() : *found;
}
