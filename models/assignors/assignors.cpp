#include "assignors.h"

#include "stickyassignors.h"

#include <QHash>
#include <QRegularExpression>

namespace groupscope {
namespace {
/// Each topic is cut into consecutive runs, the first readers getting one more where it does not divide.
void dealRanges(const Readers& topics, Shares& shares)
{
    for (const TopicReaders& topic : topics) {
        int next = 0;
        for (qsizetype rank = 0; rank < topic.readers.size(); ++rank) {
            const qsizetype count = topic.size / topic.readers.size() + (rank < topic.size % topic.readers.size());
            for (qsizetype i = 0; i < count; ++i)
                shares[topic.readers[rank]].append({topic.name, next++});
        }
    }
}

/// One turn goes round all members through all topics, passing over those that do not read the topic.
void dealInTurn(const Readers& topics, Shares& shares)
{
    int turn = 0;
    for (const TopicReaders& topic : topics) {
        for (int partition = 0; partition < topic.size; ++partition) {
            const auto next = std::ranges::lower_bound(topic.readers, turn);
            turn = next == topic.readers.end() ? topic.readers.first() : *next;
            shares[turn++].append({topic.name, partition});
        }
    }
}

Readers readersOf(const QList<Subscriber>& members, const TopicSizes& sizes)
{
    QMap<QString, QList<int>> byTopic;
    for (int member = 0; member < members.size(); ++member) {
        for (const QString& topic : members[member].topics) {
            if (sizes.value(topic) > 0 && !byTopic[topic].endsWith(member))
                byTopic[topic].append(member);
        }
    }
    Readers topics;
    for (const auto& [name, readers] : byTopic.asKeyValueRange())
        topics.append({name, sizes[name], readers});
    return topics;
}
}

const QStringList& assignorNames()
{
    static const QStringList names {u"range"_s, u"roundrobin"_s, u"sticky"_s, u"cooperative-sticky"_s, u"uniform"_s};
    return names;
}

std::optional<Assignor> assignorNamed(const QString& name)
{
    const qsizetype index = assignorNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(Assignor(index));
}

QList<Subscriber> inKafkaOrder(QList<Subscriber> members)
{
    std::ranges::sort(members, std::less(), [](const Subscriber& member) {
        return std::tuple<bool, const QString&, const QString&>(member.instanceId.isEmpty(), member.instanceId,
                                                                member.id);
    });
    return members;
}

Assignment assign(Assignor assignor, const QList<Subscriber>& members, const TopicSizes& topics,
                  const Assignment& previous)
{
    const QList<Subscriber> ordered = inKafkaOrder(members);
    const Readers readers = readersOf(ordered, topics);
    Shares shares(ordered.size());
    if (assignor == Assignor::Range) {
        dealRanges(readers, shares);
    } else if (assignor == Assignor::RoundRobin) {
        dealInTurn(readers, shares);
    } else {
        Shares held;
        for (const Subscriber& member : ordered)
            held.append(previous.value(member.id));
        shares = dealSticky(readers, held, assignor == Assignor::Uniform ? Filling::InRuns : Filling::InTurn);
    }
    Assignment assignment;
    for (qsizetype member = 0; member < ordered.size(); ++member) {
        std::sort(shares[member].begin(), shares[member].end());
        assignment.insert(ordered[member].id, shares[member]);
    }
    return assignment;
}

Assignment assignShared(const QList<Subscriber>& members, const TopicSizes& topics)
{
    Assignment shares;
    for (const Subscriber& member : members)
        shares[member.id] = {};
    qsizetype turn = 0;
    for (const auto& [topic, size] : topics.asKeyValueRange()) {
        QList<Subscriber> readers = members;
        readers.removeIf([&name = topic](const Subscriber& member) { return !member.topics.contains(name); });
        const qsizetype holders = size > 0 ? (readers.size() + size - 1) / size : 0;
        for (qsizetype place = 0; place < holders * size; ++place)
            shares[readers[turn++ % readers.size()].id].append({topic, int(place % size)});
    }
    for (QList<TopicPartition>& share : shares)
        std::ranges::sort(share, std::less());
    return shares;
}

int countMoves(const Assignment& before, const Assignment& after)
{
    int moves = 0;
    for (const auto& [id, share] : before.asKeyValueRange()) {
        const QList<TopicPartition> next = after.value(id);
        for (const TopicPartition& partition : share)
            moves += !std::binary_search(next.begin(), next.end(), partition);
    }
    return moves;
}

QStringList subscribedTopics(const QStringList& subscription, const TopicSizes& topics)
{
    QStringList names;
    for (const QString& entry : subscription) {
        if (entry.size() > 1 && entry.startsWith(u'/'))
            names += topics.keys().filter(
                QRegularExpression(QRegularExpression::anchoredPattern(entry.sliced(1).chopped(1))));
        else if (topics.contains(entry))
            names.append(entry);
    }
    names.sort();
    names.removeDuplicates();
    return names;
}
}
