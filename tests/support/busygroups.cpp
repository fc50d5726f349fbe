#include "busygroups.h"

#include "models/base/literals.h"

namespace groupscope {
BusyGroups::BusyGroups(int groups, int partitions, quint32 seed)
    : m_random(seed)
{
    for (int number = 0; number < groups; ++number) {
        const QString topic = u"topic-%1"_s.arg(number);
        QList<TopicPartition> all;
        for (int partition = 0; partition < partitions; ++partition)
            all.append({topic, partition});
        const GroupReadingPtr first
            = ReadingBuilder(u"group-%1"_s.arg(number))
                  .topic(topic, QList<LogSpan>(partitions, {0, 1'000'000}), QList<qint64>(partitions, 1'000'000))
                  .member(u"member"_s, all);
        // From 3 to 3,000 records a poll on each partition.
        m_groups.push_back({3 * std::pow(10, 3 * std::generate_canonical<double, 32>(m_random)),
                            std::make_shared<GroupReading>(*first)});
    }
}

Update BusyGroups::poll(Time at, Duration handover)
{
    Update update {.clusterId = u"cluster"_s};
    update.brokers.append(
        std::make_shared<const BrokersReading>(at, 20s, QList<Broker> {{1, u"kafka:9092"_s, {}, {}}}));
    const QString member = u"member-%1"_s.arg(at.time_since_epoch() / handover);
    const auto upTo = [this](double most) { return qint64(most * double(m_random()) / double(std::mt19937::max())); };
    for (Group& group : m_groups) {
        group.last = std::make_shared<GroupReading>(*group.last);
        GroupTopic& topic = group.last->topics.first();
        const auto log = std::make_shared<TopicReading>(*topic.log);
        log->takenAt = group.last->takenAt = at;
        const double burst = m_random() % 20 == 0 ? 5 : 1;
        for (qsizetype i = 0; i < log->logs.size(); ++i) {
            const qint64 end = log->logs[i].end + upTo(2 * group.rate * burst);
            log->logs.set(i, {.start = log->logs[i].start, .end = end});
            topic.commits[i] = Commit(std::max(topic.commits[i].offset(), end - upTo(group.rate)));
        }
        if (group.last->members.constFirst().id != member)
            group.last->members.first().id = member;
        topic.log = log;
        update.topics.append(log);
        update.groups.append(group.last);
    }
    return update;
}
}
