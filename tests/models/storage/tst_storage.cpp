#include "models/simulator/demo.h"
#include "tests/support/program.h"
#include "tests/support/storedrun.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace groupscope {
class TestStorage : public QObject
{
    Q_OBJECT

    /// What tests/fixtures/format-1.groupscope holds. Neither may change.
    static HistorySlice formatOneContent()
    {
        const QString id = u"订单 <b>"_s;
        const auto settled = [&id](Duration at, qint64 end) {
            return ReadingBuilder(id, at)
                .topic(u"orders"_s, {{80, end, Fault::None, 3}, {.fault = Fault::Offline}, {0, 7}}, {10, 5, -1},
                       u"topic-id"_s)
                .compacted()
                .member(u"a"_s, {{u"orders"_s, 0}, {u"orders"_s, 2}}, QList<TopicPartition> {{u"orders"_s, 0}});
        };
        auto estimate = std::make_shared<GroupReading>(*GroupReadingPtr(settled(0s, 90)));
        estimate->isEstimate = true;
        const GroupReadingPtr polled = settled(10s, 100);
        const GroupReadingPtr denied
            = ReadingBuilder(u"denied"_s, 10s).topic(u"secret"_s, {{0, 1}}, {0}).unreadable(Fault::NotAuthorised);
        MemberState memberState {polled->members.first(), {{u"orders"_s, 2}}, 45s, 5min, true};
        memberState.member.subscription = {u"/o.*/"_s, u"orders"_s};
        HistorySlice past;
        past.clusterId = u"cluster-id"_s;
        past.brokers = {{std::make_shared<const BrokersReading>(
                             Epoch, 20s, QList<Broker> {{1, u"kafka:9092"_s, u"rack"_s, u"slow"_s}}),
                         Epoch, Epoch + 30s}};
        past.topics = {{polled->topics.first().log, Epoch + 10s, Epoch + 30s}};
        past.groups
            = {{denied, Epoch + 10s, Epoch + 10s}, {polled, Epoch + 10s, Epoch + 30s, true}, {estimate, Epoch, Epoch}};
        past.events = {{id,
                        Epoch + 1s,
                        Evidence::Log,
                        41,
                        GroupEvent::Baseline,
                        GroupType::Consumer,
                        7,
                        u"uniform"_s,
                        false,
                        true,
                        {memberState},
                        {}},
                       {id,
                        Epoch + 20s,
                        Evidence::Sampled,
                        0,
                        GroupEvent::Change,
                        GroupType::Classic,
                        -1,
                        {},
                        true,
                        false,
                        {},
                        {{u"a"_s, 6s}, {u"b"_s}}}};
        past.logs = {{.group = id, .state = LogStatus::Stored, .problem = u"why"_s, .readUntil = Epoch + 30s}};
        return past;
    }

    static void overwrite(const QString& path, const QByteArray& bytes)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    static GroupReadingPtr recent(Duration ago, qint64 end, const QString& id = u"group"_s)
    {
        static const Time now = wallClock();
        return readingAt(now - ago, end, id);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    QString path(const char* name) const { return m_folder->filePath(QString::fromLatin1(name)); }
    QString historyFile() const { return historyFileIn(m_folder->path()); }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aRecordingComesBackWhole()
    {
        QVERIFY(saveRecording(path("a.groupscope"), {formatOneContent()}));
        QVERIFY(isSame(loadRecording(path("a.groupscope")).value_or(HistorySlice()), formatOneContent()));
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList {u"a.groupscope"_s});
    }

    void formatOneStillOpens()
    {
        const QString fixture = u"" GROUPSCOPE_SOURCE_DIR "/tests/fixtures/format-1.groupscope"_s;
        const QByteArray before = bytesOf(fixture);
        QVERIFY(isSame(loadRecording(fixture).value_or(HistorySlice()), formatOneContent()));
        QCOMPARE(rowsOf(ProgramRun::of({u"describe"_s, u"--recording"_s, fixture, u"--json"_s}).group(u"订单 <b>"_s))
                     .first(),
                 u"orders-0 80 10 100 20 expired-unread compacted open-transaction");
        QCOMPARE(bytesOf(fixture), before);
    }

    void formatsTwoAndThreeStillOpen()
    {
        HistorySlice content = formatOneContent();
        const auto reading = std::make_shared<GroupReading>(*content.groups[1].reading);
        reading->topics.first().nextRecords.edit()
            = {{0, NextRecord::Record, 82, Epoch - 5h}, {2, NextRecord::Nothing, 7, {}}};
        content.groups[1].reading = reading;
        QVERIFY(saveRecording(path("new.groupscope"), {content}));
        const QString fixture = u"" GROUPSCOPE_SOURCE_DIR "/tests/fixtures/format-%1.groupscope"_s;
        for (const QString& file : {path("new.groupscope"), fixture.arg(2), fixture.arg(3)})
            QVERIFY(isSame(loadRecording(file).value_or(HistorySlice()), content));
    }

    void whateverIsWrittenCanBeRead_data()
    {
        constexpr qint64 Huge = qint64(1) << 45;
        constexpr qint64 Largest = std::numeric_limits<qint64>::max();
        QTest::addColumn<GroupReadingPtr>("written");
        QTest::addColumn<GroupReadingPtr>("read");
        const auto add = [](const char* name, const GroupReadingPtr& written, const GroupReadingPtr& read = {}) {
            QTest::newRow(name) << written << (read ? read : written);
        };
        const auto log = [](LogSpan span, qint64 commit) { return ReadingBuilder().topic(u"t"_s, {span}, {commit}); };
        const auto stamped = [&log](qint64 milliseconds) {
            const auto reading = std::make_shared<GroupReading>(*GroupReadingPtr(log({0, 9}, 3)));
            reading->topics.first().nextRecords.edit() = {{0, NextRecord::Record, 3, Time(Duration(milliseconds))}};
            return GroupReadingPtr(reading);
        };
        add("a log at 2^45 whose start is unknown", log({0, Huge + 5}, Huge + 1));
        add("the last offsets", log({Largest - 9, Largest}, Largest));
        add("a transaction of 2^46", log({0, 4 * Huge, Fault::None, 2 * Huge}, 1));
        add("a commit of -2", log({0, 9}, -2), log({0, 9}, -1));
        add("a commit of -1001", log({0, 9}, -1001), log({0, 9}, -1));
        add("a log that ends before it starts", log({9, 3}, 1), log({.fault = Fault::Failed}, 1));
        add("a log that starts at -1", log({-1, 3}, 1), log({.fault = Fault::Failed}, 1));
        add("stamped in microseconds", stamped(1'800'000'000'000'000));
        add("stamped before 1970", stamped(-5));
        add("stamped in nanoseconds", stamped(1'800'000'000'000'000'000), stamped(qint64(1) << 58));
        add("a partition assigned twice", log({0, 9}, 1).member(u"a"_s, {{u"t"_s, 0}, {u"t"_s, 0}}),
            log({0, 9}, 1).member(u"a"_s, {{u"t"_s, 0}}));
        add("partitions that cannot be", log({0, 9}, 1).member(u"a"_s, {{u"t"_s, -1}, {u"t"_s, 1 << 30}}),
            log({0, 9}, 1).member(u"a"_s, {}));
        add("one member id twice", log({0, 9}, 1).member(u"a"_s, {}).member(u"b"_s, {}).member(u"b"_s, {}),
            log({0, 9}, 1).member(u"a"_s, {}).member(u"b"_s, {}));
    }

    void whateverIsWrittenCanBeRead()
    {
        QFETCH(GroupReadingPtr, written);
        QFETCH(GroupReadingPtr, read);
        QVERIFY(saveRecording(path("a.groupscope"), {Update {.clusterId = u"c"_s, .groups = {written}}.toSlice()}));
        const auto loaded = loadRecording(path("a.groupscope"));
        QVERIFY(loaded);
        QVERIFY(sameContent(*loaded->groups.first().reading, *read));
        QCOMPARE(ProgramRun::of({u"describe"_s, u"--recording"_s, path("a.groupscope")}).status,
                 read->topics.first().log->log(0).isKnown() ? 0 : 3);
    }

    void aBadRecordingIsRefusedUntouched_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QTemporaryDir folder;
        const QString file = folder.filePath(u"good"_s);
        QVERIFY(saveRecording(file, {formatOneContent()}));
        const QByteArray good = bytesOf(file);
        QTest::newRow("empty") << QByteArray() << u"cut short"_s;
        QTest::newRow("half a header") << good.first(50) << u"cut short"_s;
        QTest::newRow("half") << good.first(good.size() / 2) << u"cut short"_s;
        QTest::newRow("all but a little") << good.chopped(100) << u"cut short"_s;
        QTest::newRow("text") << QByteArray(300, 'x') << u"not a Groupscope file"_s;
        QTest::newRow("another program's") << QByteArray(good).replace(68, 4, "ABCD") << u"not a Groupscope file"_s;
        QTest::newRow("newer") << QByteArray(good).replace(63, 1, "\x04") << u"format 4, from a newer"_s;
        QTest::newRow("spoilt event") << QByteArray(good).replace("\x67uniform", "\x9Funiform") << u"damaged"_s;
        const QByteArray part = Database::open(file, Database::Read)
                                    .value()
                                    ->value("SELECT numbers FROM parts ORDER BY length(numbers) DESC")
                                    .toByteArray();
        QByteArray spoilt = good;
        spoilt[good.indexOf(part) + part.size() - 5] ^= 1;
        QTest::newRow("one bit of an offset") << spoilt << u"damaged"_s;
        QTest::newRow("half of format 2")
            << bytesOf(u"" GROUPSCOPE_SOURCE_DIR "/tests/fixtures/format-2.groupscope"_s).first(20'000)
            << u"cut short"_s;
        QVERIFY(
            Database::open(file, Database::WriteRecording).value()->run("CREATE VIEW surprise AS SELECT 1").isActive());
        QTest::newRow("with a view") << bytesOf(file) << u"damaged"_s;
    }

    void aBadRecordingIsRefusedUntouched()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        overwrite(path("bad.groupscope"), bytes);
        const ProgramRun run = ProgramRun::of({u"describe"_s, u"--recording"_s, path("bad.groupscope")});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains(cause) && run.err.contains(u"bad.groupscope"), qPrintable(run.err));
        QCOMPARE(bytesOf(path("bad.groupscope")), bytes);
    }

    void aRangeOfTheDemoShowsWhatTheDemoDid()
    {
        History whole;
        whole.add(playDemoPast(*makeDemo(Epoch), Epoch));
        HistorySlice slice = whole.slice(Epoch - 10min, Epoch - 2min, u"audit-log"_s);
        slice.clusterId = u"demo"_s;
        QVERIFY(saveRecording(path("range.groupscope"), {slice}));
        History loaded;
        loaded.add(loadRecording(path("range.groupscope")).value_or(HistorySlice()));
        QCOMPARE(loaded.groups().keys(), QStringList {u"audit-log"_s});
        QCOMPARE(loaded.topics().size(), 3);
        QCOMPARE(RebalanceHistory(loaded.events()[u"audit-log"_s]).rebalances().size(), 6);
        for (Time time = Epoch - 10min; time <= Epoch - 2min; time += 7s)
            QVERIFY(sameContent(*loaded.group(u"audit-log"_s, time).back().reading,
                                *whole.group(u"audit-log"_s, time).back().reading));
    }

    void historySurvivesARestart()
    {
        {
            const StoredRun first(m_folder->path());
            first.source->feed(
                {recent(1h, 10), recent(1h - 5s, 10), recent(1h - 10s, 20), recent(1h, 1, u"since deleted"_s)},
                u"../odd/id"_s);
        }
        StoredRun second(m_folder->path());
        second.source->feed({recent(0s, 99)}, u"../odd/id"_s);
        QVERIFY(second.settle());
        const GroupHistory past = second.workspace.history().group(u"group"_s, Time::max());
        QCOMPARE(past.size(), 3);
        QCOMPARE(past[0].until - past[0].from, 5s);
        QVERIFY(past[1].joined && !past[2].joined);
        QCOMPARE(second.workspace.groups().keys(), QStringList {u"group"_s});
        second.workspace.setPlayhead(past[0].from);
        QCOMPARE(second.workspace.groups().size(), 2);
        QCOMPARE(second.workspace.groups()[u"group"_s]->lag.total.lag, Count(10));
    }

    void twoRunningCopiesShareAFile()
    {
        {
            const StoredRun one(m_folder->path());
            const StoredRun other(m_folder->path());
            for (int i = 0; i < 40; ++i) {
                one.source->feed({recent(100s - 1s * i, i)});
                other.source->feed({recent(99'500ms - 1s * i, i, u"other"_s)});
                QTest::qWait(i % 10 == 0 ? 700 : 0);
            }
            QVERIFY(one.settle() && other.settle());
            QCOMPARE(one.historyStore.problem() + other.historyStore.problem(), QString());
        }
        QCOMPARE(loadRecording(historyFile()).value_or(HistorySlice()).groups.size(), 80);
    }

    void tidyingKeepsPeaksAndObeysLimits()
    {
        const auto database = Database::open(path("h.sqlite"), Database::WriteHistory).value();
        Update update {.clusterId = u"c"_s};
        for (Duration at {}; at <= 240h; at += 1min) {
            update.groups.append(
                ReadingBuilder(u"group"_s, at).topic(u"t"_s, {{0, at == 100h ? 9'000'000 : at / 1min}}, {0}));
            auto reading = std::make_shared<GroupReading>(*update.groups.last());
            reading->freshFor = 2min;
            update.groups.last() = reading;
        }
        for (int day = -100; day < 0; ++day)
            update.events.append({.group = u"group"_s, .at = Epoch + 240h + 24h * day, .position = day});
        QVERIFY(HistoryWriter(*database).write(update.toSlice()));

        QVERIFY(applyRetention(*database, Epoch + 240h, {}));
        HistorySlice kept = loadRecording(path("h.sqlite")).value_or(HistorySlice());
        History history;
        history.add(kept);
        GroupHistory past = history.group(u"group"_s, Time::max());
        // Whole blocks go, and one of the finest summaries lasts 80 minutes.
        QVERIFY(past.front().from > Epoch + 72h - 80min && past.front().from <= Epoch + 72h);
        QCOMPARE(std::ranges::count_if(past, [](const auto& entry) { return entry.from > Epoch + 192h; }), 48 * 60);
        QCOMPARE(std::ranges::count(past, false, &ReadingSpan<GroupReading>::joined), 1);
        QCOMPARE(kept.events.size(), 91);
        QCOMPARE(kept.events.first().kind, GroupEvent::Baseline);

        // Detail goes before time does.
        QVERIFY(applyRetention(*database, Epoch + 240h, {.bytes = 90'000}));
        QVERIFY(database->usedBytes() <= 90'000);
        const QList<qint64> lags = storedLags(path("h.sqlite"));
        QVERIFY(lags.size() < qsizetype(past.size()));
        QVERIFY(lags.first() < 84 * 60 && lags.contains(9'000'000));
        QCOMPARE(lags.last(), 240 * 60);
    }

    void aDamagedHistoryIsLeftAloneUntilCleared()
    {
        StoredRun(m_folder->path()).source->feed({recent(1h, 10)});
        const QString file = historyFile();
        const QByteArray damaged = bytesOf(file).first(5000);
        overwrite(file, damaged);
        StoredRun run(m_folder->path());
        run.source->feed({recent(10s, 20)});
        QVERIFY(run.settle());
        QVERIFY2(run.historyStore.problem().contains(u"damaged"), qPrintable(run.historyStore.problem()));
        QCOMPARE(run.workspace.groups()[u"group"_s]->lag.total.lag, Count(20));
        QCOMPARE(bytesOf(file), damaged);

        run.historyStore.clear();
        run.source->feed({recent(5s, 30)});
        QVERIFY(run.settle());
        QCOMPARE(run.historyStore.problem(), QString());
        QCOMPARE(loadRecording(file).value_or(HistorySlice()).groups.size(), 1);
    }

    void damageThatALoadFindsStopsWritesUntilCleared()
    {
        StoredRun(m_folder->path()).source->feed({recent(1h, 10)});
        Database::open(historyFile(), Database::WriteHistory).value()->run("UPDATE parts SET numbers = x'00'");
        const StoredRun run(m_folder->path());
        run.source->feed({recent(10s, 20)});
        QTRY_VERIFY_WITH_TIMEOUT(run.workspace.cache().loadProblem().contains(u"damaged"), 60'000);
        run.source->feed({recent(5s, 30)});
        QVERIFY(run.settle());
        QVERIFY2(run.historyStore.problem().contains(u"damaged"), qPrintable(run.historyStore.problem()));

        run.historyStore.clear();
        run.source->feed({recent(0s, 40)});
        QTRY_VERIFY_WITH_TIMEOUT(storedLags(historyFile()) == QList<qint64> {40}, 60'000);
        QVERIFY(run.settle());
        QCOMPARE(run.historyStore.problem() + run.workspace.cache().loadProblem(), QString());
    }

    /// A copy of the files taken while they are open is what a kill leaves behind.
    void historyOpensAfterAKill()
    {
        const StoredRun run(m_folder->path());
        run.source->feed({recent(10s, 1), recent(5s, 2)});
        QVERIFY(run.settle());
        run.source->feed({recent(0s, 3)});
        QVERIFY(run.settle());
        for (const char* suffix : {"", "-wal"})
            QVERIFY(
                QFile::copy(historyFile() + QString::fromLatin1(suffix), path("left") + QString::fromLatin1(suffix)));
        QCOMPARE(loadRecording(path("left")).value_or(HistorySlice()).groups.size(), 3);
    }

    /// A reader that finds no lock on the file takes itself for the last, and deletes the write-ahead log.
    void aReaderInAnotherProcessCostsNoReading()
    {
        const StoredRun run(m_folder->path());
        for (const qint64 lag : {1, 2, 3}) {
            run.source->feed({recent(20s - 5s * lag, lag)});
            QVERIFY(run.settle());
            const ProgramRun described = ProgramRun::of({u"describe"_s, u"--json"_s, u"--recording"_s, historyFile()});
            QCOMPARE(described.group(u"group"_s)[u"lag"].toInteger(), lag);
        }
    }

    void nothingIsKeptWhenSwitchedOff()
    {
        StoredRun(m_folder->path(), {.days = 0}).source->feed({recent(0s, 1)});
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList());
    }
};

REGISTER_TEST(TestStorage);
}

#include "tst_storage.moc"
