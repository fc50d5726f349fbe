#include "offsetslog.h"

namespace groupscope {
namespace {
// Most transactions end right after their commits, and are not worth a second consumer.
constexpr Duration PatienceWithTransactions = 400ms;
// A record's framing, and its share of its batch's header.
constexpr qint64 BytesAroundRecord = 20;
}

OffsetsLog::OffsetsLog(ClientSettings settings, ClientHandle client, Wakeup& wakeup, Time end)
    : m_settings(std::move(settings))
    , m_wakeup(wakeup)
    , m_client(std::move(client))
    , m_committed(m_client.get())
    , m_end(end)
{
    m_committed.notify(wakeup);
}

void OffsetsLog::want(int number, const QStringList& groups)
{
    Partition& partition = m_partitions[number];
    stopReadingAhead(number, partition);
    partition = {.groups = std::move(partition.groups)};
    for (const QString& group : groups)
        partition.groups[group.toUtf8()];
    for (auto& [group, replay] : partition.groups)
        replay = std::make_shared<GroupReplay>(QString::fromUtf8(group), m_end);
    m_committed.start(number);
}

void OffsetsLog::wantAll(int number, Count offset, MakeReplay makeReplay)
{
    Partition& partition = m_partitions[number];
    stopReadingAhead(number, partition);
    partition = {.groups = {}, .next = offset.value_or(0), .makeReplay = std::move(makeReplay), .isUnbroken = !offset};
    m_committed.start(number, offset.value_or(OffsetsConsumer::Beginning));
}

void OffsetsLog::drop(int number, const QString& group)
{
    Partition& partition = m_partitions.at(number);
    partition.groups.erase(group.toUtf8());
    if (partition.groups.empty()) {
        stopReadingAhead(number, partition);
        m_committed.stop(number);
        m_partitions.erase(number);
    }
}

void OffsetsLog::dropBlankReplays(int number)
{
    std::erase_if(m_partitions.at(number).groups,
                  [](const auto& entry) { return !entry.second || entry.second->isBlank(); });
}

void OffsetsLog::rest()
{
    for (auto& [number, partition] : m_partitions) {
        m_committed.stop(number);
        if (partition.isReadAhead && m_ahead)
            m_ahead->stop(number);
    }
}

void OffsetsLog::resume()
{
    for (auto& [number, partition] : m_partitions) {
        m_committed.start(number, partition.nextDecided);
        if (partition.isReadAhead && m_ahead)
            m_ahead->start(number, partition.next);
        partition.hasFetched = false;
        partition.goal = -1;
        partition.waitsSince.reset();
    }
}

bool OffsetsLog::poll()
{
    int taken = m_ahead ? m_ahead->poll(0ms, std::bind_front(&OffsetsLog::take, this, false)) : 0;
    taken += m_committed.poll(0ms, std::bind_front(&OffsetsLog::take, this, true));
    // The client that asks the brokers has the same to say.
    m_committed.discardEvents();
    if (m_ahead)
        m_ahead->discardEvents();
    for (auto& [number, partition] : m_partitions)
        noteProgress(number, partition);
    return taken > 0;
}

/// librdkafka reports the end only after an empty fetch, which a busy log never gives. So the log counts as read up
/// to a time once we have passed the high watermark of that time.
void OffsetsLog::noteProgress(int number, Partition& partition)
{
    const qint64 end = m_committed.highWatermark(number);
    if (!partition.hasFetched || end < 0)
        return;
    const auto aimAtEnd = [&] { std::tie(partition.goal, partition.goalAt) = std::pair(end, wallClock()); };
    if (partition.goal < 0 || partition.next >= end)
        aimAtEnd();
    if (partition.next >= partition.goal) {
        endBatch(partition);
        partition.readUntil = partition.goalAt;
        aimAtEnd();
    }
    if (partition.waitsSince && partition.next >= end)
        partition.waitsSince = SteadyClock::now();
    if (partition.waitsSince && !partition.isReadAhead
        && SteadyClock::now() - *partition.waitsSince > PatienceWithTransactions)
        startReadingAhead(number, partition);
}

void OffsetsLog::startReadingAhead(int number, Partition& partition)
{
    if (!m_ahead) {
        auto client = OffsetsConsumer::open(m_settings, OffsetsConsumer::ReadUncommitted);
        if (!client)
            return;
        m_aheadClient = std::move(*client);
        m_ahead.emplace(m_aheadClient.get()).notify(m_wakeup);
    }
    partition.isReadAhead = m_ahead->start(number, partition.next);
}

void OffsetsLog::stopReadingAhead(int number, Partition& partition)
{
    if (std::exchange(partition.isReadAhead, false) && m_ahead)
        m_ahead->stop(number);
}

void OffsetsLog::endBatch(Partition& partition)
{
    for (const std::shared_ptr<GroupReplay>& replay : partition.inBatch)
        replay->endBatch(partition.isUnbroken);
    partition.inBatch.clear();
}

/// A compacted stretch has each key once, so a gap after the first repeated key is a transaction's marker.
void OffsetsLog::noteCompaction(Partition& partition, const OffsetsConsumer::Message& message)
{
    if (!partition.keysSeen)
        return;
    if (message.offset > partition.next)
        partition.completeSince = message.at;
    const qsizetype known = partition.keysSeen->size();
    partition.keysSeen->insert(qHash(message.key));
    if (partition.keysSeen->size() == known)
        partition.keysSeen.reset();
}

void OffsetsLog::take(bool isDecided, const OffsetsConsumer::Message& message)
{
    const auto found = m_partitions.find(message.partition);
    if (found == m_partitions.end() || (!isDecided && !found->second.isReadAhead))
        return;
    Partition& partition = found->second;
    // The last offset may be a transaction's marker, which is never delivered.
    const bool isEnd = message.kind == OffsetsConsumer::Message::End;
    partition.lastMessage = message.kind;
    if (message.kind > OffsetsConsumer::Message::End)
        return;

    const qint64 next = message.offset + !isEnd;
    m_bytesRead += message.key.size() + message.value.size() + BytesAroundRecord;
    if (isDecided) {
        partition.hasFetched = true;
        partition.nextDecided = next;
        partition.waitsSince = isEnd ? std::optional(SteadyClock::now()) : std::nullopt;
        if (next >= partition.next)
            stopReadingAhead(message.partition, partition);
    }
    if (message.offset < partition.next)
        return;
    if (!isEnd)
        noteCompaction(partition, message);
    partition.mayHaveAborts |= !isDecided && message.offset > partition.next;
    partition.isUnbroken = partition.isUnbroken && message.offset == partition.next;
    partition.next = next;
    if (isEnd)
        return;
    const Time at = message.at;
    if (std::exchange(partition.batchAt, at) != at)
        endBatch(partition);

    const QByteArrayView key = message.key;
    const QByteArrayView group = OffsetsRecord::groupOf(key);
    if (group.isNull())
        return;
    auto wanted = partition.groups.find(group);
    if (wanted == partition.groups.end() && partition.makeReplay)
        wanted = partition.groups.emplace(group.toByteArray(), partition.makeReplay(QString::fromUtf8(group))).first;
    if (wanted == partition.groups.end() || !wanted->second)
        return;
    wanted->second->add(message.offset, at, key, message.value, partition.isUnbroken, isDecided);
    if (partition.inBatch.empty() || partition.inBatch.back() != wanted->second)
        partition.inBatch.push_back(wanted->second);
}
}
