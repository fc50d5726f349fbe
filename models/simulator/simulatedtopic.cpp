#include "simulatedtopic.h"

#include <QCryptographicHash>

#include <cmath>
#include <numbers>

namespace groupscope {
SimulatedTopic::SimulatedTopic(Plan plan, int brokers, int firstLeader)
    : m_plan(std::move(plan))
    , m_phase(firstLeader)
{
    for (int partition = 0; partition < m_plan.partitions; ++partition) {
        m_ends.append(meanRate(partition) * toSeconds(m_plan.retention) * (1.6 + 0.003 * (partition * 7 % 11)));
        m_retained.append(qint64(meanRate(partition) * toSeconds(m_plan.retention)));
        PartitionLayout& layout = m_layout.emplaceBack();
        for (int replica = 0; replica < brokers; ++replica)
            layout.replicas.append(1 + (firstLeader + partition + replica) % brokers);
        layout.leader = layout.replicas.first();
        layout.inSync = layout.replicas.first(brokers - (partition < m_plan.slowReplicas));
    }
    m_settings.values = {{u"cleanup.policy"_s, m_plan.compacted ? u"compact"_s : u"delete"_s},
                         {u"retention.ms"_s, QString::number(m_plan.retention.count())},
                         {u"retention.bytes"_s, u"-1"_s},
                         {u"min.insync.replicas"_s, u"2"_s},
                         {u"segment.bytes"_s, u"1073741824"_s},
                         {u"max.message.bytes"_s, u"1048588"_s},
                         {u"message.timestamp.type"_s, u"CreateTime"_s}};
}

double SimulatedTopic::hotKeyShare(int partition) const
{
    return partition == size() - 1 ? m_plan.hotShare / (m_plan.hotShare + (1 - m_plan.hotShare) / size()) : 0;
}

double SimulatedTopic::meanRate(int partition) const
{
    const double hot = partition + 1 == m_plan.partitions ? m_plan.hotShare : 0;
    return m_plan.rate * ((1 - m_plan.hotShare) / m_plan.partitions + hot);
}

void SimulatedTopic::advance(Duration elapsed, Duration step, std::mt19937& random)
{
    const auto wave = [&](Duration period) {
        return std::sin(2 * std::numbers::pi * toSeconds(elapsed) / toSeconds(period) + m_phase);
    };
    const double swell = 1 + 0.12 * wave(24h) + 0.08 * wave(47min) + 0.07 * wave(190s);
    for (int partition = 0; partition < m_ends.size(); ++partition)
        write(partition, meanRate(partition) * swell * jitter(random, 0.25) * toSeconds(step), elapsed);
    // Sizes are read seldom.
    if (std::exchange(m_elapsed, elapsed) / 5min == elapsed / 5min || m_plan.recordBytes == 0)
        return;
    m_sizes.clear();
    for (int partition = 0; partition < size(); ++partition) {
        const qint64 offsets = end(partition) - start(partition);
        m_sizes.append({offsets * m_plan.recordBytes, offsets});
    }
}

void SimulatedTopic::write(int partition, double records, Duration stamp)
{
    const qint64 first = end(partition);
    m_ends[partition] += records;
    if (m_plan.keepsStamps && end(partition) > first)
        m_stamps[partition].insert(first, stamp);
}

std::optional<Duration> SimulatedTopic::stampOf(int partition, qint64 offset) const
{
    const QMap<qint64, Duration> stamps = m_stamps.value(partition);
    const auto next = stamps.upperBound(offset);
    return next == stamps.begin() ? std::nullopt : std::optional(*std::prev(next));
}

void SimulatedTopic::addPartition()
{
    m_ends.append(0);
    m_layout.append(m_layout.last());
    ++m_plan.partitions;
}

void SimulatedTopic::backfill(qint64 recordsEach, Duration age)
{
    for (int partition = 0; partition < size(); ++partition)
        write(partition, double(recordsEach), m_elapsed - age);
}

void SimulatedTopic::endTransaction()
{
    m_stableEnds.clear();
    m_owner.reset();
}

void SimulatedTopic::beginTransaction(const std::optional<Transaction>& owner)
{
    m_stableEnds.clear();
    m_owner = owner;
    for (int partition = 0; partition < size(); ++partition)
        m_stableEnds.append(end(partition));
}

qint64 SimulatedTopic::start(int partition) const
{
    if (m_plan.compacted)
        return 0;
    // Retention removes whole segments.
    const qint64 kept = m_retained.value(partition, end(partition));
    const qint64 segment = kept / 8 + 1;
    return std::max(m_deletedBefore.value(partition), (end(partition) - kept) / segment * segment);
}

TopicReadingPtr SimulatedTopic::read(Time time, Duration freshFor) const
{
    const QByteArray id = QCryptographicHash::hash(m_plan.name.toUtf8(), QCryptographicHash::Md5)
                              .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    auto reading = std::make_shared<TopicReading>(m_plan.name, time, freshFor, QString::fromLatin1(id), false,
                                                  Fault::None, Fault::None, m_layout, LogSpans(size()), m_settings);
    for (int partition = 0; partition < m_ends.size(); ++partition)
        reading->logs.set(
            partition,
            {.start = start(partition), .end = end(partition), .undecided = end(partition) - stableEnd(partition)});
    for (int partition = 0; m_owner && partition < size(); ++partition) {
        Transaction& open = reading->transactions.edit().emplaceBack(*m_owner);
        open.partition = partition;
        open.firstOffset = stableEnd(partition);
    }
    reading->sizes = m_sizes;
    return reading;
}
}
