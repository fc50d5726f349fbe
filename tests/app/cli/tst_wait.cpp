#include "models/alerts/waitconditions.h"
#include "tests/support/lab.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QProcess>

namespace groupscope {
/// `wait` and `describe --summary`, on real groups.
class TestWait : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        Lab::fillTopic(u"t"_s, {100, 50});
        Lab::commit({u"done"_s}, u"t"_s, {100, 50});
        Lab::commit({u"behind"_s, u"draining"_s}, u"t"_s, {60, 50});
        Lab::commit({u"=further"_s}, u"t"_s, {0, 0});
        Lab::commit({u"ahead"_s}, u"t"_s, {100, 51});
    }

    void cleanupTestCase() { Lab::run("stopAll"); }

    void theSummaryHasTheWorstFirst()
    {
        QCOMPARE(Lab::command(u"describe --summary --csv"_s).out.split(u'\n').mid(0, 4),
                 (QStringList {u"group,type,state,members,lag,leftOut,timeLagSeconds,verdict,reason"_s,
                               u"'=further,classic,Empty,0,150,0,,,"_s, u"behind,classic,Empty,0,40,0,,,"_s,
                               u"draining,classic,Empty,0,40,0,,,"_s}));
        const QStringList lines = Lab::command(u"describe --summary --observe 0"_s).out.trimmed().split(u'\n');
        QVERIFY2(lines.size() == 6 && lines.first().contains(u"VERDICT"), qPrintable(lines.join(u'\n')));
        QCOMPARE(Lab::command(u"describe --summary --json"_s).json()[u"groups"][0][u"id"].toString(), u"=further");
    }

    void itEndsWithWhatHolds_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        const auto add = [](const char* words, int status, const char* said = "") {
            QTest::newRow(words) << status << QString::fromUtf8(said);
        };
        add("--group done --limit 0s", 0);
        add("--group done --group behind --limit 0s", 4, "behind: Its lag is 40.");
        add("--group behind --max-lag 40 --state empty", 0);
        add("--group behind --max-lag 39 --limit 0s", 4, "Its lag is 40, above 39.");
        add("--group behind --max-time-lag 1h --limit 1m", 0);
        add("--group done --state stable --limit 0s", 4, "Its state is Empty, not Stable.");
        add("--group ahead --max-lag 999 --limit 0s", 4, "Its lag on t-1 is unknown");
        add("--group nobody --state empty --limit 0s", 4, "There is no group 'nobody'");
        add("--group done --for 1h --limit 1s", 4, "done: ");
        add("--group done --limit 5", 2, "is not a duration");
        add("--max-lag 0", 2, "needs --group");
    }

    void itEndsWithWhatHolds()
    {
        QFETCH(QString, said);
        const ProgramRun run = Lab::command(u"wait "_s + QString::fromLatin1(QTest::currentDataTag()));
        QVERIFY2(said.isEmpty() ? run.err.isEmpty() : run.err.contains(said), qPrintable(run.err));
        QTEST(run.status, "status");
    }

    void itWaitsForARealConsumer()
    {
        QProcess wait;
        wait.start(u"" GROUPSCOPE_PROGRAM "-cli"_s,
                   u"wait --group draining --state stable --max-lag 0 --for 3s --bootstrap-server"_s.split(u' ')
                       << Lab::address());
        QVERIFY(!wait.waitForFinished(3000));
        QElapsedTimer clock;
        clock.start();
        Lab::run("startConsumer", uR"("name": "c", "group": "draining", "topics": ["t"], "rate": 2000)"_s);
        QVERIFY(wait.waitForFinished(120'000) && wait.exitCode() == 0 && clock.elapsed() >= 3000);
        QVERIFY(Lab::run("commits", uR"("group": "draining")"_s)[0].toString().startsWith(u"t-0 100"));
        QCOMPARE(ProgramRun::of({u"wait"_s, u"--group"_s, u"a"_s, u"--bootstrap-server"_s, u"127.0.0.1:1"_s}).status,
                 1);
    }

    void aTransactionsMarkerIsNotWaitedFor()
    {
        Lab::fillTopic(u"marked"_s, {5}, uR"("transaction": "commit")"_s);
        Lab::commit({u"reader"_s}, u"marked"_s, {5});
        QCOMPARE(Lab::command(u"wait --group reader --max-lag 0 --limit 0s"_s).status, 4);
        QCOMPARE(Lab::command(u"wait --group reader --limit 1m"_s).status, 0);
        // A last record is no marker.
        Lab::commit({u"one-short"_s}, u"t"_s, {99, 50});
        QCOMPARE(Lab::command(u"wait --group one-short --limit 3s"_s).status, 4);
    }

    void aPartitionWithoutACommitIsUnknownUnlessItIsEmpty()
    {
        for (const qint64 end : {0, 1}) {
            const ScriptedWorkspace scripted;
            scripted.source->feed({ReadingBuilder()
                                       .topic(u"t"_s, {{0, 5}, {0, end}}, {5, -1})
                                       .member(u"m"_s, {{u"t"_s, 0}, {u"t"_s, 1}})});
            const GroupSummaryPtr group = scripted.workspace.groupInFull(u"group"_s);
            QCOMPARE(WaitConditions().unmetBy(*group, Epoch).isEmpty(), end == 0);
            QVERIFY(!WaitConditions().unmetBy(*group, Epoch + 1h).isEmpty());
        }
    }
};

REGISTER_TEST(TestWait);
}

#include "tst_wait.moc"
