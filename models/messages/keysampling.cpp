#include "keysampling.h"

#include "messagetext.h"

namespace groupscope {
namespace {
constexpr qint64 SampledOffsets = 10'000;
constexpr qsizetype TopKeys = 10;

MessageReader::Result<KeySample> sampleKeysOf(MessageReader& reader, const TopicPartition& partition)
{
    const auto log = reader.log(partition);
    if (!log)
        return std::unexpected(log.error());
    KeySample sample {partition};
    struct Seen
    {
        qint64 records = 0;
        Record first; ///< Its headers may name the key's schema.
    };
    std::map<QByteArray, Seen> keys;
    qint64 bytes = 0;
    const OffsetRange range {partition.partition, std::max(log->start, log->stable() - SampledOffsets), log->stable()};
    const auto done = reader.read(partition.topic, {range}, [&](const Record& record) {
        ++sample.records;
        if (record.key.isNull()) {
            ++sample.withoutKey;
        } else if (const auto known = keys.find(record.key); known != keys.end()) {
            ++known->second.records;
        } else {
            const Record first = Record {.key = record.key, .headers = record.headers}.kept();
            keys[first.key] = {1, first};
            bytes += first.size();
        }
        return bytes < MessageReader::MostBytes;
    });
    if (!done)
        return std::unexpected(done.error());
    QList<const Seen*> commonest;
    for (const auto& [key, seen] : keys)
        commonest.append(&seen);
    std::ranges::stable_sort(commonest, std::greater(), &Seen::records);
    for (const Seen* seen : commonest.mid(0, TopKeys)) {
        const Decoded key = reader.decoder().decode(seen->first, RecordDecoder::Key);
        sample.top.append({seen->first.key, MessageText::briefly(seen->first.key, key), seen->records});
    }
    return sample;
}
}

MessageReader::Result<QMap<TopicPartition, KeySample>> sampleKeys(MessageReader& reader,
                                                                  const QList<TopicPartition>& partitions)
{
    QMap<TopicPartition, KeySample> samples;
    for (const TopicPartition& partition : partitions) {
        const auto sample = sampleKeysOf(reader, partition);
        if (!sample)
            return std::unexpected(sample.error());
        samples.insert(partition, *sample);
    }
    return samples;
}
}
