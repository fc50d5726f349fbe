#include "models/simulator/demo.h"
#include "models/storage/historykeeper.h"
#include "models/storage/pastloader.h"
#include "tests/support/program.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>

class TestStorage : public QObject
{
    Q_OBJECT

    /// What tests/fixtures/format-1.groupscope holds. Neither may change.
    static Past formatOneContent()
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
        const Seat seat {polled->members.first(), {u"/o.*/"_s, u"orders"_s}, {{u"orders"_s, 2}}, 45s, 5min, true};
        Past past;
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
                        {seat},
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

    static bool isSame(const Past& a, const Past& b)
    {
        const auto sameStretch = [](const auto& x, const auto& y) {
            return std::tie(x.from, x.until, x.joined, x.reading->freshFor)
                == std::tie(y.from, y.until, y.joined, y.reading->freshFor)
                && sameContent(*x.reading, *y.reading);
        };
        return a.clusterId == b.clusterId && a.events == b.events && a.logs == b.logs
            && std::ranges::equal(a.brokers, b.brokers, sameStretch)
            && std::ranges::equal(a.topics, b.topics, sameStretch)
            && std::ranges::equal(a.groups, b.groups, sameStretch);
    }

    static std::expected<Past, QString> load(const QString& path)
    {
        const auto database = Database::open(path, Database::Read);
        if (!database)
            return std::unexpected(database.error());
        Past past;
        if (const auto loaded = PastLoader(**database, [&past](const Past& piece) { past.append(piece); }).loadAll();
            !loaded)
            return std::unexpected(loaded.error());
        return past;
    }

    static QByteArray bytesOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static void overwrite(const QString& path, const QByteArray& bytes)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    static GroupReadingPtr recent(Duration ago, qint64 end, const QString& id = u"group"_s)
    {
        static const Duration now = wallClock() - Epoch;
        return ReadingBuilder(id, now - ago).topic(u"t"_s, {{0, end}}, {0});
    }

    /// A run of the program: a workspace whose history is kept in `folder`.
    struct Run
    {
        explicit Run(const QString& folder, const HistoryLimits& limits = {})
            : keeper(folder, limits)
        {
        }

        bool settle() const
        {
            return QTest::qWaitFor([this] { return keeper.isIdle(); }, 60'000);
        }

        HistoryKeeper keeper;
        ScriptedSource* source = new ScriptedSource;
        Workspace workspace {std::unique_ptr<Source>(source), nullptr, &keeper};
    };

    std::unique_ptr<QTemporaryDir> m_folder;
    QString path(const char* name) const { return m_folder->filePath(QString::fromLatin1(name)); }
    QString historyFile() const { return QDir(m_folder->path()).entryInfoList({u"*.sqlite"_s}).value(0).filePath(); }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aRecordingComesBackWhole()
    {
        QVERIFY(saveRecording(path("a.groupscope"), formatOneContent()));
        QVERIFY(isSame(load(path("a.groupscope")).value_or(Past()), formatOneContent()));
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList {u"a.groupscope"_s});
    }

    void formatOneStillOpens()
    {
        const QString fixture = u"" GROUPSCOPE_SOURCE_DIR "/tests/fixtures/format-1.groupscope"_s;
        const QByteArray before = bytesOf(fixture);
        QVERIFY(isSame(load(fixture).value_or(Past()), formatOneContent()));
        QCOMPARE(rowsOf(ProgramRun::of({u"describe"_s, u"--recording"_s, fixture, u"--json"_s}).group(u"订单 <b>"_s))
                     .first(),
                 u"orders-0 80 10 100 20 expired-unread compacted open-transaction");
        QCOMPARE(bytesOf(fixture), before);
    }

    void formatOneBecomesTwoWhenWrittenTo()
    {
        QVERIFY(QFile::copy(u"" GROUPSCOPE_SOURCE_DIR "/tests/fixtures/format-1.groupscope"_s, path("old.sqlite")));
        QCOMPARE(
            Database::open(path("old.sqlite"), Database::WriteHistory).value()->value("PRAGMA user_version").toInt(),
            2);
        QVERIFY(isSame(load(path("old.sqlite")).value_or(Past()), formatOneContent()));
    }

    void formatTwoStillOpens()
    {
        Past content = formatOneContent();
        const auto reading = std::make_shared<GroupReading>(*content.groups[1].reading);
        reading->topics.first().heads = {{0, Head::Record, 82, Epoch - 5h}, {2, Head::Nothing, 7, {}}};
        content.groups[1].reading = reading;
        QVERIFY(saveRecording(path("new.groupscope"), content));
        const QString fixture = u"" GROUPSCOPE_SOURCE_DIR "/tests/fixtures/format-2.groupscope"_s;
        for (const QString& file : {path("new.groupscope"), fixture})
            QVERIFY(isSame(load(file).value_or(Past()), content));
    }

    void aBadRecordingIsRefusedUntouched_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QTemporaryDir folder;
        const QString file = folder.filePath(u"good"_s);
        QVERIFY(saveRecording(file, formatOneContent()));
        const QByteArray good = bytesOf(file);
        QTest::newRow("empty") << QByteArray() << u"cut short"_s;
        QTest::newRow("half a header") << good.first(50) << u"cut short"_s;
        QTest::newRow("half") << good.first(good.size() / 2) << u"cut short"_s;
        QTest::newRow("all but a little") << good.chopped(100) << u"cut short"_s;
        QTest::newRow("text") << QByteArray(300, 'x') << u"not a Groupscope file"_s;
        QTest::newRow("another program's") << QByteArray(good).replace(68, 4, "ABCD") << u"not a Groupscope file"_s;
        QTest::newRow("newer") << QByteArray(good).replace(63, 1, "\x03") << u"format 3, from a newer"_s;
        QTest::newRow("spoilt reading") << QByteArray(good).replace("\x67uniform", "\x9Funiform") << u"damaged"_s;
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
        Past slice = whole.slice(Epoch - 10min, Epoch - 2min, u"audit-log"_s);
        slice.clusterId = u"demo"_s;
        QVERIFY(saveRecording(path("range.groupscope"), slice));
        History loaded;
        loaded.add(load(path("range.groupscope")).value_or(Past()));
        QCOMPARE(loaded.groups().keys(), QStringList {u"audit-log"_s});
        QCOMPARE(loaded.topics().size(), 3);
        QCOMPARE(Chronicle(loaded.events()[u"audit-log"_s]).rebalances().size(), 6);
        for (Time time = Epoch - 10min; time <= Epoch - 2min; time += 7s)
            QVERIFY(sameContent(*loaded.group(u"audit-log"_s, time).back().reading,
                                *whole.group(u"audit-log"_s, time).back().reading));
    }

    void historySurvivesARestart()
    {
        {
            const Run first(m_folder->path());
            first.source->feed(
                {recent(1h, 10), recent(1h - 5s, 10), recent(1h - 10s, 20), recent(1h, 1, u"since deleted"_s)},
                u"../odd/id"_s);
        }
        Run second(m_folder->path());
        second.source->feed({recent(0s, 99)}, u"../odd/id"_s);
        QVERIFY(second.settle());
        const GroupPast past = second.workspace.history().group(u"group"_s, Time::max());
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
            const Run one(m_folder->path());
            const Run other(m_folder->path());
            for (int i = 0; i < 40; ++i) {
                one.source->feed({recent(100s - 1s * i, i)});
                other.source->feed({recent(99'500ms - 1s * i, i, u"other"_s)});
                QTest::qWait(i % 10 == 0 ? 700 : 0);
            }
            QVERIFY(one.settle() && other.settle());
            QCOMPARE(one.keeper.problem() + other.keeper.problem(), QString());
        }
        QCOMPARE(load(historyFile()).value_or(Past()).groups.size(), 80);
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
        QVERIFY(PastWriter(*database).write(update.toPast()));

        QVERIFY(tidyHistory(*database, Epoch + 240h, {}));
        Past kept = load(path("h.sqlite")).value_or(Past());
        QVERIFY2(kept.groups.size() < 2500, qPrintable(QString::number(kept.groups.size())));
        QCOMPARE(kept.groups.first().from, Epoch + 72h);
        QCOMPARE(std::ranges::count(kept.groups, false, &Stretch<GroupReading>::joined), 1);
        QVERIFY(
            std::ranges::any_of(kept.groups, [](const auto& entry) { return backlogOf(*entry.reading) == 9'000'000; }));
        QCOMPARE(kept.events.size(), 91);
        QCOMPARE(kept.events.first().kind, GroupEvent::Baseline);

        QVERIFY(tidyHistory(*database, Epoch + 240h, {.bytes = 150'000}));
        QVERIFY(QFileInfo(path("h.sqlite")).size() < 200'000);
        QCOMPARE(load(path("h.sqlite")).value_or(Past()).groups.last().from, Epoch + 240h);
    }

    void aDamagedHistoryIsLeftAloneUntilCleared()
    {
        Run(m_folder->path()).source->feed({recent(1h, 10)});
        const QString file = historyFile();
        const QByteArray damaged = bytesOf(file).first(5000);
        overwrite(file, damaged);
        Run run(m_folder->path());
        run.source->feed({recent(10s, 20)});
        QVERIFY(run.settle());
        QVERIFY2(run.keeper.problem().contains(u"damaged"), qPrintable(run.keeper.problem()));
        QCOMPARE(run.workspace.groups()[u"group"_s]->lag.total.lag, Count(20));
        QCOMPARE(bytesOf(file), damaged);

        run.keeper.clear();
        run.source->feed({recent(5s, 30)});
        QVERIFY(run.settle());
        QCOMPARE(run.keeper.problem(), QString());
        QCOMPARE(load(file).value_or(Past()).groups.size(), 1);
    }

    void aFullDiskCostsOnlyTheKeeping()
    {
        Run run(m_folder->path());
        run.source->feed({recent(60s, 1)});
        QVERIFY(run.settle());
        rlimit usual {};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight {1, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        run.source->feed({recent(55s, 2)});
        emit run.source->updated({.clusterId = u"cluster"_s, .events = {{.group = u"group"_s, .at = wallClock()}}});
        const bool settled = run.settle();
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(settled && run.keeper.problem().contains(historyFile()));
        QCOMPARE(run.workspace.groups()[u"group"_s]->lag.total.lag, Count(2));

        run.source->feed({recent(50s, 3)});
        QVERIFY(run.settle());
        QCOMPARE(run.keeper.problem(), QString());
        QCOMPARE(load(historyFile()).value_or(Past()).groups.size(), 2);
        QCOMPARE(load(historyFile()).value_or(Past()).events.size(), 1);
    }

    /// A copy of the files taken while they are open is what a kill leaves behind.
    void historyOpensAfterAKill()
    {
        const Run run(m_folder->path());
        run.source->feed({recent(10s, 1), recent(5s, 2)});
        QVERIFY(run.settle());
        run.source->feed({recent(0s, 3)});
        QVERIFY(run.settle());
        for (const char* suffix : {"", "-wal"})
            QVERIFY(
                QFile::copy(historyFile() + QString::fromLatin1(suffix), path("left") + QString::fromLatin1(suffix)));
        QCOMPARE(load(path("left")).value_or(Past()).groups.size(), 3);
    }

    void nothingIsKeptWhenSwitchedOff()
    {
        Run(m_folder->path(), {.days = 0}).source->feed({recent(0s, 1)});
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList());
    }
};

REGISTER_TEST(TestStorage);
#include "tst_storage.moc"
