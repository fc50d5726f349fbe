#include "stickyassignors.h"

#include <map>
#include <numeric>
#include <set>

namespace groupscope {
namespace {
using FreePartitions = std::set<TopicPartition>;

Shares dealEqual(FreePartitions free, const Shares& held, Filling filling)
{
    Shares shares(held.size());
    const qsizetype quota = std::ssize(free) / shares.size();
    qsizetype extras = std::ssize(free) % shares.size();
    for (qsizetype member = 0; member < shares.size(); ++member) {
        for (const TopicPartition& partition : held[member]) {
            if (shares[member].size() < quota + (extras > 0) && free.erase(partition) > 0)
                shares[member].append(partition);
        }
        extras -= shares[member].size() > quota;
    }

    QList<std::pair<qsizetype, qsizetype>> places; // The turn at which a member takes one more.
    for (qsizetype member = 0; member < shares.size(); ++member) {
        const qsizetype kept = shares[member].size();
        const bool takesExtra = extras > 0 && kept <= quota;
        extras -= takesExtra;
        for (qsizetype size = kept; size < quota + takesExtra; ++size)
            places.append({filling == Filling::InRuns ? 0 : size == quota ? quota : size - kept, member});
    }
    std::ranges::sort(places);
    for (const auto& [turn, member] : std::as_const(places))
        shares[member].append(free.extract(free.begin()).value());
    return shares;
}

class UnequalDeal
{
public:
    UnequalDeal(const Readers& topics, FreePartitions free, const Shares& held)
        : m_topics(topics)
        , m_loads(held.size())
        , m_holdings(topics.size())
    {
        for (int member = 0; member < held.size(); ++member) {
            for (const TopicPartition& partition : held[member]) {
                const qsizetype topic = indexOf(partition.topic);
                if (free.contains(partition) && std::ranges::binary_search(topics[topic].readers, member)) {
                    free.erase(partition);
                    give(topic, partition.partition, member);
                }
            }
        }
        QList<QList<int>> unheld(topics.size());
        for (const TopicPartition& partition : free)
            unheld[indexOf(partition.topic)].append(partition.partition);
        // A topic with few readers goes first, since the others can make room for it.
        QList<qsizetype> order(topics.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&topics](qsizetype topic) { return topics[topic].readers.size(); });
        for (const qsizetype topic : std::as_const(order))
            handOut(topic, unheld[topic]);
        for (bool moved = true; std::exchange(moved, false);) {
            for (const qsizetype topic : std::as_const(order))
                moved |= level(topic);
        }
    }

    Shares shares() const
    {
        Shares shares(m_loads.size());
        for (qsizetype topic = 0; topic < m_topics.size(); ++topic) {
            for (const auto& [member, partitions] : m_holdings[topic]) {
                for (const int partition : partitions)
                    shares[member].append({m_topics[topic].name, partition});
            }
        }
        return shares;
    }

private:
    using ByLoad = std::set<std::pair<int, int>>;

    qsizetype indexOf(const QString& topic) const
    {
        return std::ranges::lower_bound(m_topics, topic, std::less(), &TopicReaders::name) - m_topics.begin();
    }

    ByLoad readersByLoad(qsizetype topic) const
    {
        ByLoad readers;
        for (const int member : m_topics[topic].readers)
            readers.emplace(m_loads[member], member);
        return readers;
    }

    void give(qsizetype topic, int partition, int member)
    {
        m_holdings[topic][member].append(partition);
        ++m_loads[member];
    }

    void giveToLightest(qsizetype topic, int partition, ByLoad& readers)
    {
        const int member = readers.extract(readers.begin()).value().second;
        give(topic, partition, member);
        readers.emplace(m_loads[member], member);
    }

    void handOut(qsizetype topic, const QList<int>& partitions)
    {
        ByLoad readers = readersByLoad(topic);
        for (const int partition : partitions)
            giveToLightest(topic, partition, readers);
    }

    /// A member gives up what it got last, so what it held before stays as long as it can.
    bool level(qsizetype topic)
    {
        ByLoad readers = readersByLoad(topic);
        bool moved = false;
        while (std::prev(readers.end())->first > readers.begin()->first + 1) {
            const int giver = readers.extract(std::prev(readers.end())).value().second;
            if (m_holdings[topic][giver].isEmpty())
                continue;
            giveToLightest(topic, m_holdings[topic][giver].takeLast(), readers);
            readers.emplace(--m_loads[giver], giver);
            moved = true;
        }
        return moved;
    }

    const Readers& m_topics;
    QList<int> m_loads;
    QList<std::map<int, QList<int>>> m_holdings; ///< By topic, then member.
};
}

Shares dealSticky(const Readers& topics, const Shares& held, Filling filling)
{
    FreePartitions free;
    for (const TopicReaders& topic : topics) {
        for (int partition = 0; partition < topic.size; ++partition)
            free.insert(free.end(), {topic.name, partition});
    }
    if (free.empty())
        return Shares(held.size());
    if (std::ranges::all_of(topics, [&held](const TopicReaders& topic) { return topic.readers.size() == held.size(); }))
        return dealEqual(std::move(free), held, filling);
    return UnequalDeal(topics, std::move(free), held).shares();
}
}
