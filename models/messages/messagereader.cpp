#include "messagereader.h"

#include "suspects.h"

#include <deque>

namespace groupscope {
namespace {
constexpr int EarlierShown = 100;
}

MessageReader::Result<std::unique_ptr<MessageReader>> MessageReader::open(const RecordLogOpener& log,
                                                                          const EditorOpener& cluster)
{
    auto records = log();
    auto editor = records ? cluster() : std::unexpected(records.error());
    if (!editor)
        return std::unexpected(editor.error());
    return std::make_unique<MessageReader>(std::move(*records), std::move(*editor));
}

MessageReader::MessageReader(std::unique_ptr<RecordLog> log, std::unique_ptr<ClusterEditor> cluster)
    : m_log(std::move(log))
    , m_cluster(std::move(cluster))
    , m_decoder(m_log->registrySettings())
{
}

void MessageReader::begin(const SchemaPtr& valueSchema, const std::stop_token& stop)
{
    m_stop = stop;
    m_decoder.begin(valueSchema, stop);
}

MessageReader::Result<TopicReadingPtr> MessageReader::topic(const QString& name)
{
    const auto logs = m_cluster->readLogs({name});
    if (!logs)
        return std::unexpected(logs.error());
    if (const Fault fault = logs->value(name)->fault; fault != Fault::None)
        return std::unexpected(tr("The topic %1 cannot be read: %2.").arg(name, faultText(fault)));
    return m_cluster->withStableEnds(logs->value(name));
}

MessageReader::Result<LogSpan> MessageReader::log(const TopicPartition& partition)
{
    const auto reading = topic(partition.topic);
    if (!reading)
        return std::unexpected(reading.error());
    const LogSpans& logs = (*reading)->logs;
    if (partition.partition >= logs.size())
        return std::unexpected(tr("%1 has only the partitions 0 to %2.").arg(partition.topic).arg(logs.size() - 1));
    if (const Fault fault = logs[partition.partition].fault; fault != Fault::None)
        return std::unexpected(tr("Partition %1 cannot be read: %2.").arg(partition.partition).arg(faultText(fault)));
    return logs[partition.partition];
}

MessageReader::Result<qint64> MessageReader::offsetAt(const TopicPartition& partition, Time time)
{
    const auto span = log(partition);
    const auto found = span ? m_cluster->offsetsAt({partition}, time) : std::unexpected(span.error());
    if (!found)
        return std::unexpected(found.error());
    return found->value(partition, -1) < 0 ? span->end : found->value(partition);
}

MessageReader::Result<qint64> MessageReader::commitOf(const QString& group, const TopicPartition& partition)
{
    const auto snapshot = m_cluster->readGroup(group);
    if (!snapshot)
        return std::unexpected(snapshot.error());
    if (!snapshot->commits.contains(partition))
        return std::unexpected(snapshot->exists ? tr("%1 has no commit on partition %2 of %3.")
                                                      .arg(group, QString::number(partition.partition), partition.topic)
                                                : tr("There is no group '%1' on this cluster.").arg(group));
    return snapshot->commits[partition].offset;
}

MessageReader::Result<QList<OffsetRange>> MessageReader::rangesSince(const QString& topicName,
                                                                     std::optional<Time> since)
{
    const auto reading = topic(topicName);
    if (!reading)
        return std::unexpected(reading.error());
    QList<OffsetRange> ranges;
    QList<TopicPartition> partitions;
    for (int number = 0; number < (*reading)->logs.size(); ++number) {
        const LogSpan span = (*reading)->logs[number];
        if (!span.isKnown())
            return std::unexpected(tr("Partition %1 cannot be read: %2.").arg(number).arg(faultText(span.fault)));
        ranges.append({number, span.start, span.stable()});
        partitions.append({topicName, number});
    }
    if (!since)
        return ranges;
    const auto found = m_cluster->offsetsAt(partitions, *since);
    if (!found)
        return std::unexpected(found.error());
    for (OffsetRange& range : ranges) {
        const qint64 first = found->value({topicName, range.partition}, -1);
        range.from = first < 0 ? range.until : std::min(first, range.until);
    }
    return ranges;
}

MessageReader::Result<> MessageReader::read(const QString& topicName, const QList<OffsetRange>& ranges,
                                            const std::function<bool(const Record&)>& take)
{
    return m_log->read({topicName, ranges, take, m_stop});
}

MessageReader::Result<QList<OffsetRange>> MessageReader::rangeFrom(const TopicPartition& partition, qint64 offset)
{
    const auto span = log(partition);
    if (!span)
        return std::unexpected(span.error());
    return QList<OffsetRange> {{partition.partition, std::clamp(offset, span->start, span->end), span->stable()}};
}

MessageReader::Result<MessagePage> MessageReader::from(const TopicPartition& partition, qint64 offset, int count,
                                                       Count until)
{
    const auto span = log(partition);
    if (!span)
        return std::unexpected(span.error());
    const qint64 first = std::clamp(offset, span->start, span->end);
    MessagePage page {*span, {partition.partition, first, until.value_or(span->stable())}, first};
    qint64 bytes = 0;
    const auto done = read(partition.topic, {page.range}, [&](const Record& record) {
        const Message& message = page.messages.emplaceBack(m_decoder.decode(record));
        bytes += record.size() + message.value.text.size();
        return page.messages.size() < count && bytes < MostBytes;
    });
    page.range.until = page.messages.isEmpty() ? page.range.from : page.messages.last().record.offset + 1;
    return done ? Result<MessagePage>(page) : std::unexpected(done.error());
}

MessageReader::Result<MessagePage> MessageReader::before(const TopicPartition& partition, qint64 offset, int count)
{
    const auto span = log(partition);
    if (!span)
        return std::unexpected(span.error());
    const qint64 until = std::max(span->start, std::min(offset, span->stable()));
    MessagePage page {*span, {partition.partition, until, until}, until - 1};
    std::deque<Record> records;
    bool isFull = false;
    // Compaction, markers and aborted records leave gaps, so the reach grows until it holds enough.
    for (qint64 reach = count; !isFull && page.range.from > span->start && !isStopped(); reach *= 4) {
        page.range.from = std::max(span->start, until - reach);
        records.clear();
        qint64 bytes = 0;
        const auto done = read(partition.topic, {page.range}, [&](const Record& record) {
            bytes += records.emplace_back(record.kept()).size();
            isFull = isFull || std::ssize(records) >= count || bytes > MostBytes / 2;
            for (; std::ssize(records) > count || (bytes > MostBytes / 2 && records.size() > 1); records.pop_front())
                bytes -= records.front().size();
            return true;
        });
        if (!done)
            return std::unexpected(done.error());
    }
    if (isFull)
        page.range.from = records.front().offset;
    for (const Record& record : records)
        page.messages.append(m_decoder.decode(record));
    return page;
}

MessageReader::Result<MessagePage> MessageReader::around(const TopicPartition& partition, qint64 offset)
{
    auto page = from(partition, offset, Batch);
    auto earlier = page ? before(partition, offset, EarlierShown) : page;
    if (!earlier)
        return earlier;
    page->messages = earlier->messages + page->messages;
    page->range.from = earlier->range.from;
    return page;
}

MessageReader::Result<MessagePage> MessageReader::aroundCommit(const TopicPartition& partition, qint64 commit)
{
    auto page = around(partition, commit);
    if (page)
        page->wasCompared = markSuspects(page->messages, commit);
    return page;
}
}
