#include "models/storage/blockdecoder.h"
#include "models/storage/blockencoder.h"

using namespace groupscope;

namespace {
HistorySlice decode(const std::vector<Block::Part>& parts, bool& isSound)
{
    Codec::ShapeCache shapes;
    BlockDecoder decoder({}, shapes);
    for (const Block::Part& part : parts)
        decoder.add(part);
    HistorySlice past;
    decoder.read(past.brokers);
    for (const QString& name : decoder.names(Block::Topic))
        decoder.read(name, past.topics);
    for (const QString& name : decoder.names(Block::Group)) {
        decoder.firstTopicOf(name);
        decoder.read(name, past.groups);
    }
    isSound = decoder.isSound();
    return past;
}

/// A small sound block, before compression.
Block::Part example()
{
    BlockEncoder encoder(true);
    for (const qint64 end : {5, 9, 9, 20}) {
        const auto topic = std::make_shared<TopicReading>();
        topic->name = QStringLiteral("t");
        topic->partitions.resize(2);
        topic->logs = {{1, end, Fault::None, end % 2}, {.fault = Fault::Offline}};
        const auto group = std::make_shared<GroupReading>();
        group->id = QStringLiteral("g");
        group->topics = {{topic, {Commit(end - 2), {}}, QList<NextRecord> {{0, NextRecord::Record, end - 2, Time()}}}};
        const Time at(1s * end);
        encoder.add(ReadingSpan<TopicReading> {topic, at, at});
        encoder.add(ReadingSpan<GroupReading> {group, at, at + 1s});
    }
    const Block::Part part = encoder.sealed().front();
    return Block::decompress(part).value();
}
}

/// The input edits a sound block: each three bytes say what to do, where, and with which byte.
extern "C" int LLVMFuzzerTestOneInput(const unsigned char* data, size_t size)
{
    static const Block::Part sound = example();
    Block::Part part = sound;
    for (size_t i = 0; i + 2 < size; i += 3) {
        QByteArray& bytes = data[i] & 1 ? part.numbers : part.entries;
        const qsizetype place = data[i + 1] % (bytes.size() + 1);
        bytes.replace(place, (data[i] >> 1) % 3, QByteArray((data[i] >> 3) % 3, char(data[i + 2])));
    }
    bool isSound = false;
    const HistorySlice past = decode({Block::compress(part)}, isSound);
    if (!isSound)
        return 0;
    BlockEncoder encoder(false);
    encoder.add(past);
    if (decode(encoder.sealed(), isSound).groups.size() != past.groups.size() || !isSound)
        qFatal("what was read cannot be stored again");
    return 0;
}
