#include "minicluster.h"

#include "models/assignors/partitioner.h"

namespace groupscope {
namespace {
constexpr Duration SendingGap = 200ms;
constexpr int BatchSize = 3;
constexpr qsizetype InboxSize = 48;
constexpr qsizetype MostCommitRecords = 200;

template<typename Thing>
const Thing* findNamed(const QList<Thing>& things, const QString& name, QString Thing::* field)
{
    const auto found = std::ranges::find(things, name, field);
    return found == things.end() ? nullptr : &*found;
}
}

int homeOf(QChar key, const MiniTopic& topic)
{
    return partitionOfKey(QString(key).toUtf8(), int(topic.logs.size()));
}

void MiniCluster::tick()
{
    now += MiniTimings::Tick;
    for (MiniTopic& topic : topics) {
        produce(topic);
        store(topic);
    }
    for (MiniConsumer& consumer : consumers) {
        if (consumer.state == MiniConsumer::Running)
            consume(consumer, *std::ranges::find(groups, consumer.group, &MiniGroup::id));
    }
    coordinate();
    for (MiniGroup& group : groups)
        measure(group);
}

void MiniCluster::coordinate()
{
    const TopicSizes all = sizes();
    for (MiniGroup& group : groups) {
        group.advance(now, all);
        for (const CommitRecord& record : std::exchange(group.unwritten, {}))
            commits.emplaceBack(record).offset = commitsWritten++;
    }
    if (commits.size() > MostCommitRecords)
        compactCommits();
}

void MiniCluster::compactCommits()
{
    QList<CommitRecord> kept;
    for (const CommitRecord& record : std::as_const(commits)) {
        kept.removeIf([&record](const CommitRecord& older) { return older.hasKeyOf(record); });
        kept.append(record);
    }
    commits = kept;
}

void MiniCluster::produce(MiniTopic& topic) const
{
    const auto send = [&](bool isKeyed) {
        const QChar key = isKeyed ? Keys[qsizetype(topic.random() / 7 % Keys.size())] : QChar();
        MiniPartition& log = topic.logs[isKeyed ? homeOf(key, topic) : topic.keyless++ % topic.logs.size()];
        log.incoming.append({++topic.sent, key, now});
    };
    // A producer whose buffer is full blocks.
    if (std::ranges::any_of(topic.logs,
                            [](const MiniPartition& log) { return log.incoming.size() >= MiniPartition::MostRecords; }))
        return;
    if (!topic.queued.isEmpty() && now >= topic.nextSendAt) {
        send(topic.queued.takeFirst());
        topic.nextSendAt = now + SendingGap;
    }
    topic.streamCredit += topic.streamRate * toSeconds(MiniTimings::Tick);
    if (topic.streamCredit >= 0.999) {
        topic.streamCredit -= 1;
        send(topic.streamsKeys);
    }
}

void MiniCluster::store(MiniTopic& topic)
{
    for (int partition = 0; partition < topic.logs.size(); ++partition) {
        MiniPartition& log = topic.logs[partition];
        const qint64 start = log.start;
        log.advance(now, brokers);
        log.expire(now, topic.segment, topic.retention);
        for (MiniGroup& group : groups) {
            if (log.start > start && group.cursors.contains({topic.name, partition}))
                group.lost += int(
                    std::max<qint64>(0, log.start - std::max(start, group.cursors[{topic.name, partition}].seen)));
        }
    }
}

void MiniCluster::consume(MiniConsumer& consumer, MiniGroup& group) const
{
    const QList<TopicPartition> held = group.owners.value(consumer.memberId);
    if (now >= consumer.nextCommitAt) {
        consumer.nextCommitAt = now + group.commitEvery;
        for (const TopicPartition& partition : held)
            group.commit(partition);
    }
    QList<TopicPartition> ready = held;
    ready.removeIf([&](const TopicPartition& partition) {
        const MiniPartition& source = log(partition);
        return !source.isServed(brokers)
            || std::max(group.cursors[partition].position, source.start) >= source.highWatermark;
    });
    if (now < consumer.busyUntil || ready.isEmpty())
        return;
    if (consumer.batchLeft == 0 || !ready.contains(consumer.reading)) {
        const auto next = std::upper_bound(ready.cbegin(), ready.cend(), consumer.reading);
        consumer.reading = next == ready.cend() ? ready.first() : *next;
        consumer.batchLeft = BatchSize;
    }
    --consumer.batchLeft;

    MiniOffsets& cursor = group.cursors[consumer.reading];
    const MiniPartition& source = log(consumer.reading);
    const qint64 offset = std::max(cursor.position, source.start);
    Delivery& delivery = consumer.inbox.emplaceBack(consumer.reading, offset, source.at(offset), offset < cursor.seen);
    delivery.message.at = now;
    cursor.position = offset + 1;
    cursor.seen = std::max(cursor.seen, cursor.position);
    ++consumer.received;
    ++group.delivered;
    group.redelivered += delivery.isRepeat;
    group.recentDeliveries.append(now);
    if (consumer.inbox.size() > InboxSize)
        consumer.inbox.removeFirst();
    consumer.busyUntil
        = (now - consumer.busyUntil < MiniTimings::Tick ? consumer.busyUntil : now) + fromSeconds(1 / consumer.pace);
}

void MiniCluster::measure(MiniGroup& group) const
{
    group.recentDeliveries.removeIf([this](Duration at) { return now - at >= RateWindow; });
    group.cost.peakLag = std::max(group.cost.peakLag, lag(group));
    for (auto&& [partition, length] : group.cost.paused.asKeyValueRange()) {
        if (group.isRebalancing() && group.ownerOf(partition).isEmpty())
            length += MiniTimings::Tick;
    }
}

const MiniTopic* MiniCluster::topic(const QString& name) const
{
    return findNamed(topics, name, &MiniTopic::name);
}

const MiniGroup* MiniCluster::group(const QString& id) const
{
    return findNamed(groups, id, &MiniGroup::id);
}

const MiniConsumer* MiniCluster::consumer(const QString& name) const
{
    return findNamed(consumers, name, &MiniConsumer::name);
}

TopicSizes MiniCluster::sizes() const
{
    TopicSizes all;
    for (const MiniTopic& topic : topics)
        all.insert(topic.name, int(topic.logs.size()));
    return all;
}

int MiniCluster::sent() const
{
    int total = 0;
    for (const MiniTopic& topic : topics)
        total += topic.sent;
    return total;
}

/// Without a commit the group starts from the beginning, so all that is retained counts.
qint64 MiniCluster::lag(const MiniGroup& group) const
{
    qint64 total = 0;
    for (const auto& [partition, cursor] : group.cursors.asKeyValueRange())
        total += log(partition).highWatermark - std::max(cursor.committed.value_or(0), log(partition).start);
    return total;
}
}
