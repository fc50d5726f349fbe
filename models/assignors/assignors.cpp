#include "assignors.h"

#include <algorithm>
#include <set>

namespace {
Assignment emptyAssignment(const QStringList& memberIds)
{
    Assignment assignment;
    for (const QString& id : memberIds)
        assignment.insert(id, {});
    return assignment;
}
}

Assignment assignRange(const QStringList& memberIds, const TopicSizes& topics)
{
    Assignment assignment = emptyAssignment(memberIds);
    for (const auto& [topic, size] : topics.asKeyValueRange()) {
        int next = 0;
        int rank = 0;
        for (QList<TopicPartition>& share : assignment) {
            const qsizetype count = size / assignment.size() + (rank++ < size % assignment.size());
            for (qsizetype i = 0; i < count; ++i)
                share.append({topic, next++});
        }
    }
    return assignment;
}

Assignment assignSticky(const QStringList& memberIds, const TopicSizes& topics, const Assignment& previous)
{
    Assignment assignment = emptyAssignment(memberIds);
    if (assignment.isEmpty())
        return assignment;
    std::set<TopicPartition> free;
    for (const auto& [topic, size] : topics.asKeyValueRange()) {
        for (int partition = 0; partition < size; ++partition)
            free.insert({topic, partition});
    }
    const qsizetype quota = std::ssize(free) / assignment.size();
    qsizetype extras = std::ssize(free) % assignment.size();
    for (auto&& [id, share] : assignment.asKeyValueRange()) {
        for (const TopicPartition& partition : previous.value(id)) {
            if (share.size() < quota + (extras > 0) && free.erase(partition) > 0)
                share.append(partition);
        }
        extras -= share.size() > quota;
    }
    for (QList<TopicPartition>& share : assignment) {
        const bool takesExtra = extras > 0 && share.size() <= quota;
        extras -= takesExtra;
        while (share.size() < quota + takesExtra)
            share.append(free.extract(free.begin()).value());
        std::sort(share.begin(), share.end());
    }
    return assignment;
}
