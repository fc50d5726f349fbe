#include "models/storage/historywriter.h"
#include "tests/support/storedrun.h"
#include "tests/support/suite.h"

#include <random>

namespace groupscope {
/// Random histories must come back from a file as they went in.
class TestBlocks : public QObject
{
    Q_OBJECT

    static void makeShareGroup(GroupReading& group, std::mt19937& random)
    {
        group.type = GroupType::Share;
        for (GroupTopic& topic : group.topics) {
            topic.shareLags.edit().resize(topic.commits.size());
            std::ranges::generate(topic.shareLags.edit(), [&random] { return qint64(random() % 50) - 1; });
        }
    }

    static void makeStreamsGroup(GroupReading& group)
    {
        group.type = GroupType::Streams;
        group.state = GroupState::NotReady;
        group.topology.edit() = {{u"0"_s, {u"t"_s}, {u"in"_s}, {u"out"_s}, {u"log"_s}}};
        group.members.first().processId = u"process"_s;
        group.members.first().tasks = {{{u"0"_s, 0}}, {{u"0"_s, 1}}, {{u"1"_s, 2}}};
        const auto log = std::make_shared<TopicReading>(*group.topics.first().log);
        log->transactions.edit()
            = {{0, 7, 12, u"pay"_s, Epoch, 1min, 15min}, {.partition = 1, .fault = Fault::NotAuthorised}};
        log->sizes.edit() = {{4096, 10}, {}};
        log->sizesFault = Fault::Failed;
        group.topics.first().log = log;
    }

    /// Polls in which anything may change, or nothing.
    static QList<Update> randomPolls(quint32 seed)
    {
        std::mt19937 random(seed);
        const auto oneIn = [&random](unsigned count) { return random() % count == 0; };
        QList<Update> polls;
        QList<LogSpan> logs(3, {0, 10});
        QList<qint64> commits(3, -1);
        Duration at {};
        for (int count = 0; count < 300; ++count) {
            at += oneIn(40) ? Duration(random() % 3'000'000) : 5s + Duration(random() % 50);
            if (oneIn(60))
                logs.resize(1 + random() % 6, {0, 10});
            commits.resize(logs.size(), -1);
            for (qsizetype i = 0; i < logs.size() && count / 20 % 3 != 0; ++i) {
                logs[i].end += oneIn(100) ? qint64(1) << 40 : qint64(random() % 300);
                logs[i].start = oneIn(20) ? logs[i].end - 3 : logs[i].start;
                logs[i].undecided = oneIn(15) ? 2 : 0;
                commits[i] = oneIn(30) ? -1 : oneIn(2) ? commits[i] : logs[i].end - qint64(random() % 10);
            }
            QList<LogSpan> seen = logs;
            if (oneIn(25))
                seen.first() = {.fault = Fault::Offline};
            Update& update = polls.emplaceBack(Update {.clusterId = u"c"_s});
            for (const QString& id : {u"one"_s, u""_s, u"组"_s}) {
                ReadingBuilder builder(id, at);
                builder.topic(u"t"_s, seen, commits).member(u"m%1"_s.arg(count / 50), {{u"t"_s, 0}});
                if (count / 70 % 2 == 1)
                    builder.topic(u"u"_s + id, {{0, 5}}, {count});
                const auto reading = std::make_shared<GroupReading>(
                    *GroupReadingPtr(oneIn(50) ? builder.unreadable(Fault::NoAnswer) : builder));
                if (oneIn(10))
                    reading->topics.first().nextRecords.edit()
                        = {{0, NextRecord::Record, qint64(random() % 99), Epoch - Duration(random())}};
                if (id == u"组" && count / 30 % 2 == 0)
                    makeShareGroup(*reading, random);
                else if (id == u"组")
                    makeStreamsGroup(*reading);
                if (!oneIn(10))
                    update.groups.append(reading);
                update.topics = {reading->topics.first().log};
            }
        }
        return polls;
    }

    static HistorySlice asHeld(const HistorySlice& past)
    {
        History history;
        history.add(past);
        return history.slice(Time::min(), Time::max());
    }

    /// Nothing if the block is not sound.
    static QList<ReadingSpan<GroupReading>> readBack(const std::vector<Block::Part>& parts, const QString& group)
    {
        Codec::ShapeCache shapes;
        BlockDecoder decoder({}, shapes);
        for (const Block::Part& part : parts)
            decoder.add(part);
        QList<ReadingSpan<GroupReading>> read;
        decoder.read(group, read);
        return decoder.isSound() ? read : decltype(read)();
    }

private slots:
    void groupsShareLogsAcrossChangesOfShape()
    {
        constexpr int Readings = 40;
        HistorySlice past;
        for (int i = 0; i < Readings; ++i) {
            // The last two have the offsets of earlier ones, in another shape.
            const qint64 end = i % (Readings - 2);
            const GroupReadingPtr reading
                = ReadingBuilder(u"first"_s, 1min * i)
                      .topic(u"t"_s, QList<LogSpan>(20, {0, end}), QList<qint64>(20, 0))
                      .changeTopic([i](TopicReading& topic) { topic.sizes.edit().fill({i, 1}, 20); });
            past.groups.append({reading, reading->takenAt, reading->takenAt});
        }
        BlockEncoder encoder(false);
        encoder.add(past);
        const qsizetype alone = encoder.size();
        for (ReadingSpan<GroupReading>& span : past.groups) {
            const auto second = std::make_shared<GroupReading>(*span.reading);
            second->id = u"second"_s;
            span.reading = second;
        }
        encoder.add(past);
        // Only the four logs whose offsets clash are written again, twice each.
        QVERIFY2(encoder.size() - alone < alone / 4, qPrintable(u"%1 after %2"_s.arg(encoder.size()).arg(alone)));

        QVERIFY(std::ranges::equal(readBack(encoder.sealed(), u"second"_s), past.groups,
                                   [](const auto& a, const auto& b) { return sameContent(*a.reading, *b.reading); }));
    }

    void sealingKeepsWhatWasTakenAndWhatWasNot()
    {
        for (quint32 seed = 0; seed < 5; ++seed) {
            BlockEncoder encoder(false);
            QList<ReadingSpan<GroupReading>> written;
            for (int count = 0; const Update& poll : randomPolls(seed)) {
                const HistorySlice slice = poll.toSlice();
                encoder.add(slice);
                std::ranges::copy_if(slice.groups, std::back_inserter(written),
                                     [](const auto& span) { return span.reading->id == u"one"; });
                if (++count % 7 == 0)
                    QVERIFY(encoder.takeNew());
            }
            QVERIFY(!written.isEmpty());
            QVERIFY(std::ranges::equal(readBack(encoder.sealed(), u"one"_s), written, [](const auto& a, const auto& b) {
                return a.from == b.from && sameContent(*a.reading, *b.reading);
            }));
        }
    }

    /// Three blocks of so many groups and topics are too much to unpack at once.
    void whatIsUnpackedInTurnsComesBack()
    {
        const QTemporaryDir folder;
        const auto database = Database::open(folder.filePath(u"many"_s), Database::WriteDraft).value();
        HistoryWriter writer(*database, HistoryWriter::Import);
        HistorySlice all;
        for (int block = 0; block < 3; ++block) {
            // Some groups are missing from each block.
            for (int number = 1000 * block; number < 25'000 + 1000 * block; ++number) {
                const GroupReadingPtr reading
                    = ReadingBuilder(QString::number(number), block * Levels::BlockLength)
                          .topic(u"t%1"_s.arg(number % 24'000), {{0, 30'000 + block}}, {number + block});
                all.groups.append({reading, reading->takenAt, reading->takenAt});
            }
        }
        QVERIFY(writer.write(all) && writer.seal());
        HistorySlice read;
        QVERIFY(database->read([&] {
            SeriesReader reader(*database);
            for (const StoredBlock& block : StoredBlock::all(*database))
                reader.add(block);
            reader.readAll([&read](const HistorySlice& piece) { return read.append(piece), true; });
        }));
        QVERIFY(isSame(read, all));
    }

    void whatIsWrittenComesBack_data()
    {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 1; seed <= 12; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void whatIsWrittenComesBack()
    {
        QFETCH(quint32, seed);
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"live"_s);
        const auto database = Database::open(path, Database::WriteDraft).value();
        HistoryWriter writer(*database);
        HistorySlice all;
        for (const Update& update : randomPolls(seed)) {
            all.append(update.toSlice());
            QVERIFY(writer.write(update.toSlice()));
        }
        // Unsealed, as a kill leaves it.
        QVERIFY(isSame(asHeld(loadRecording(path).value()), asHeld(all)));
        QVERIFY(writer.seal());
        QVERIFY(isSame(asHeld(loadRecording(path).value()), asHeld(all)));

        all.clusterId = u"c"_s;
        QVERIFY(saveRecording(folder.filePath(u"saved"_s), {all}));
        QVERIFY(isSame(loadRecording(folder.filePath(u"saved"_s)).value(), all));
    }
};

REGISTER_TEST(TestBlocks);
}

#include "tst_blocks.moc"
