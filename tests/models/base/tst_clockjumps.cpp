#include "models/base/filewriting.h"
#include "models/storage/recording.h"
#include "models/storage/recordingsaver.h"
#include "tests/support/lab.h"
#include "tests/support/storedrun.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace groupscope {
/// The real program, while libfaketime changes the system's clock under it. All the runs go side by side.
class TestClockJumps : public QObject
{
    Q_OBJECT

    /// The clock's error at the start, for 3 s after the first readings, and from then on.
    struct Jump
    {
        const char* name;
        Duration atStart, briefly, forGood;
    };
    static constexpr std::array<Jump, 5> Jumps {{{"8 days fast for 3 s", 0h, 192h, 0h},
                                                 {"8 days forward", 0h, 192h, 192h},
                                                 {"20 s back", 0h, -20s, -20s},
                                                 {"started 8 days fast", 192h, 192h, 0h},
                                                 {"started 8 days slow", -192h, 0h, 0h}}};
    static constexpr Duration BacklogAge = 600s;

    QTemporaryDir m_folder;
    std::map<QString, QProcess> m_processes;
    Time m_filledAt;
    Time m_endedAt;

    QString pathOf(const Jump& jump, const QString& name) const
    {
        return m_folder.filePath(QLatin1String(jump.name) + u'/' + name);
    }
    QString historyOf(const Jump& jump) const { return pathOf(jump, u"groupscope/history"_s); }

    void setClock(const Jump& jump, Duration error) const
    {
        QVERIFY(writeFile(pathOf(jump, u"clock"_s), (error < 0s ? "" : "+") + QByteArray::number(error / 1s)));
    }

    void start(const Jump& jump, const QString& name, QStringList arguments)
    {
        const QFileInfoList folders = QDir(u"/usr/lib"_s).entryInfoList({u"*-linux-gnu*"_s});
        const auto library
            = [](const QFileInfo& folder) { return folder.filePath() + u"/faketime/libfaketimeMT.so.1"_s; };
        const auto found
            = std::ranges::find_if(folders, [&](const auto& folder) { return QFile::exists(library(folder)); });
        QVERIFY2(found != folders.end(), "libfaketime is not installed.");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"LD_PRELOAD"_s, library(*found));
        environment.insert(u"ASAN_OPTIONS"_s, environment.value(u"ASAN_OPTIONS"_s) + u":verify_asan_link_order=0"_s);
        environment.insert(u"FAKETIME_TIMESTAMP_FILE"_s, pathOf(jump, u"clock"_s));
        environment.insert(u"FAKETIME_CACHE_DURATION"_s, u"1"_s);
        environment.insert(u"DONT_FAKE_MONOTONIC"_s, u"1"_s);
        environment.insert(u"XDG_DATA_HOME"_s, pathOf(jump, {}));
        environment.insert(u"XDG_CONFIG_HOME"_s, pathOf(jump, {}));
        QProcess& process = m_processes[pathOf(jump, name)];
        process.setProcessEnvironment(environment);
        process.start(u"" GROUPSCOPE_PROGRAM ""_s, arguments << u"--bootstrap-server"_s << Lab::address());
    }

    static HistorySlice loaded(const QString& path) { return loadRecording(path).value_or(HistorySlice()); }

    bool isCurrent(const Jump& jump, const QString& path) const
    {
        const HistorySlice past = loaded(path);
        return std::ranges::any_of(past.groups, [&](const auto& entry) {
            return entry.reading->id == u"clock-healthy" && entry.until - jump.forGood > m_endedAt
                && entry.until - jump.forGood < wallClock() + 1s;
        });
    }

    static void addJumps()
    {
        QTest::addColumn<size_t>("index");
        for (size_t i = 0; i < Jumps.size(); ++i)
            QTest::newRow(Jumps.at(i).name) << i;
    }

private slots:
    void initTestCase()
    {
        m_filledAt = wallClock();
        Lab::fillTopic(u"clock-backlog"_s, {600}, uR"("spreadOver": %1)"_s.arg(BacklogAge / 1s));
        Lab::commit({u"clock-stopped"_s}, u"clock-backlog"_s, {0});
        Lab::fillTopic(u"clock-flow"_s, {1});
        Lab::run("startProducer", uR"("name": "clock-flow", "topic": "clock-flow", "rate": 10)"_s);
        Lab::run("startConsumer",
                 uR"("name": "clock-reader", "group": "clock-healthy", "topics": ["clock-flow"], "rate": 100)"_s);
        Lab::run("awaitCommits", uR"("group": "clock-healthy", "total": 1)"_s);
        const QString cluster = Lab::describe({u"--group"_s, u"clock-stopped"_s}).json()[u"clusterId"].toString();
        const QStringList groups {u"--group"_s, u"clock-healthy"_s, u"--group"_s, u"clock-stopped"_s};
        for (const Jump& jump : Jumps) {
            StoredRun(historyOf(jump))
                .source->feed({readingAt(wallClock() - 72h, 1), readingAt(wallClock() - 1h, 2)}, cluster);
            setClock(jump, jump.atStart);
            start(jump, u"window"_s, {u"--group"_s, u"clock-healthy"_s});
            start(jump, u"record"_s,
                  QStringList {u"record"_s, u"--output"_s, pathOf(jump, u"a.groupscope"_s)} + groups);
        }
        for (const Jump& jump : Jumps) {
            for (const QString& path : {pathOf(jump, u"a.groupscope"_s), historyFileIn(historyOf(jump))})
                QTRY_VERIFY_WITH_TIMEOUT(!storedLags(path, u"clock-healthy"_s).isEmpty(), 120'000);
        }
        for (const Jump& jump : Jumps)
            setClock(jump, jump.briefly);
        QTest::qWait(3000);
        for (const Jump& jump : Jumps)
            setClock(jump, jump.forGood);
        m_endedAt = wallClock() + 12s;
        const auto areAllCurrent = [this] {
            return std::ranges::all_of(Jumps, [this](const Jump& jump) {
                return isCurrent(jump, pathOf(jump, u"a.groupscope"_s))
                    && isCurrent(jump, historyFileIn(historyOf(jump)));
            });
        };
        for (const QDeadlineTimer end(90s); !end.hasExpired() && !areAllCurrent();)
            QTest::qWait(500);
        for (auto& [name, process] : m_processes)
            process.terminate();
        for (auto& [name, process] : m_processes)
            process.waitForFinished();
    }

    void historyIsWholeAndFollowsTheClock_data() { addJumps(); }
    void historyIsWholeAndFollowsTheClock()
    {
        QFETCH(size_t, index);
        const QString file = historyFileIn(historyOf(Jumps.at(index)));
        QCOMPARE(storedLags(file), (QList<qint64> {1, 2}));
        QVERIFY(isCurrent(Jumps.at(index), file));
    }

    void aRecordingHasNoGapAndNoInflatedFigure_data() { addJumps(); }
    void aRecordingHasNoGapAndNoInflatedFigure()
    {
        QFETCH(size_t, index);
        const Jump& jump = Jumps.at(index);
        const QString path = pathOf(jump, u"a.groupscope"_s);
        QCOMPARE(m_processes[pathOf(jump, u"record"_s)].exitCode(), 0);
        QVERIFY(isCurrent(jump, path));
        qint64 end = 0;
        const HistorySlice past = loaded(path);
        for (const auto& entry : past.groups) {
            if (entry.reading->id != u"clock-healthy" || entry.reading->isEstimate)
                continue;
            QVERIFY(entry.from - jump.forGood > m_filledAt && entry.from - jump.forGood < wallClock());
            const qint64 before = std::exchange(end, entry.reading->topics.first().log->log(0).end);
            QVERIFY(before <= end);
        }
        const ProgramRun run = ProgramRun::of({u"describe"_s, u"--recording"_s, path, u"--json"_s});
        QCOMPARE(run.group(u"clock-healthy"_s)[u"verdict"].toString(), u"ok");
        const double timeLag = run.group(u"clock-stopped"_s)[u"timeLagSeconds"].toDouble();
        QVERIFY2(timeLag > 0 && timeLag < toSeconds(BacklogAge + (wallClock() - m_filledAt)), qPrintable(run.out));
    }

    void cleanupTestCase() { Lab::run("stopAll"); }
};

REGISTER_TEST(TestClockJumps);
}

#include "tst_clockjumps.moc"
