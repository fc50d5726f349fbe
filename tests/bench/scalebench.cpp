#include "benchcluster.h"
#include "largewindow.h"
#include "tests/support/suite.h"
#include "tests/support/watchprocess.h"
#include "timing.h"
#include "usage.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace groupscope {
/// 10,000 groups on 10,000 partitions of a real broker, beside franz-go's kadm and Kafka's own tool.
class BenchScale : public QObject
{
    Q_OBJECT

    static constexpr int Rows = 200'000;
    QTemporaryDir m_folder;
    std::optional<BenchCluster> m_cluster;
    ProcessCost m_own;
    ProcessCost m_kadm;

    QString address(const QString& listener = u"PLAINTEXT"_s) { return m_cluster->address(listener); }

    QStringList command(const QString& words)
    {
        return QStringList(BenchCluster::program())
            << QProcess::splitCommand(words) << u"--bootstrap-server"_s << address();
    }

    /// The CPU seconds that the broker and a program take in the minute after its first `settling`.
    std::array<double, 2> cpuInAMinute(const QProcess& process, Duration settling)
    {
        const auto soFar
            = [&] { return std::array {m_cluster->lab().run("brokerCpu").toDouble(), cpuSeconds(process)}; };
        QTest::qWait(int(settling.count()));
        const std::array before = soFar();
        QTest::qWait(60'000);
        const std::array after = soFar();
        return {after[0] - before[0], after[1] - before[1]};
    }

    static void end(QProcess& process)
    {
        QCOMPARE(process.state(), QProcess::Running);
        process.kill();
        process.waitForFinished();
    }

    /// A tenth of the groups, which read a tenth of the topics.
    QStringList aTenth() const
    {
        QFile file(m_folder.filePath(u"tenth.properties"_s));
        file.open(QIODevice::WriteOnly);
        file.write("groupscope.groups=*0\ngroupscope.topics=*0\n");
        return {u"--command-config"_s, file.fileName()};
    }

private slots:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_folder.path().toUtf8());
        m_cluster.emplace(1);
        m_cluster->load("few");
        BenchCluster::compareDescribe("10 groups", address(), 200);
        m_cluster->load("all");
        const QList<ProcessCost> costs = BenchCluster::compareDescribe("10,000 groups", address(), Rows);
        std::tie(m_own, m_kadm) = std::tie(costs[0], costs[1]);
    }

    void cleanupTestCase() { m_cluster.reset(); }

    void describe()
    {
        BenchCluster::compareDescribe("over the slow link", address(u"SLOW"_s), Rows);
        BenchCluster::compareDescribe("one group of them", address(), 20, u"group-7"_s);
        const ProcessCost tenth
            = BenchCluster::race({command(u"describe --json"_s) + aTenth()}, [](qsizetype, const QByteArray& printed) {
                  QCOMPARE(printed.count("\"committed\""), Rows / 10);
              }).first();
        qInfo("a tenth of the groups: %.0f ms; ten times as many take %.1f times that", tenth.milliseconds,
              m_own.milliseconds / tenth.milliseconds);
    }

    void describeBesideKafkasTool()
    {
        QString printed;
        const double tool = timeRuns(1, [&](int) {
                                printed = m_cluster->lab()
                                              .run("groupTool", uR"("arguments": ["--describe", "--all-groups"])"_s)
                                              .toString();
                            }).front();
        QCOMPARE(printed.count(u"topic-"), Rows);
        qInfo("kafka-consumer-groups %.1f s: groupscope is %.0f times faster", tool / 1000, tool / m_own.milliseconds);
    }

    void everySubcommand_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QByteArray>("mark");
        QTest::addColumn<int>("marks");
        const QString reset = u"reset-offsets --all-topics --to-earliest "_s;
        QTest::newRow("table") << u"describe"_s << "\ntopic-"_ba << Rows;
        QTest::newRow("table of one") << u"describe --group group-7"_s << "\ntopic-"_ba << 20;
        QTest::newRow("csv") << u"describe --csv"_s << ",topic-"_ba << Rows;
        QTest::newRow("plan") << reset + "--all-groups"_L1 << " topic-"_ba << Rows;
        QTest::newRow("plan by time") << u"reset-offsets --all-topics --by-duration PT1M --all-groups"_s << " topic-"_ba
                                      << Rows;
        QTest::newRow("reset") << reset + "--group group-999 --execute"_L1 << " topic-"_ba << 20;
        QTest::newRow("undo") << u"undo --group group-999"_s << " topic-"_ba << 20;
        QTest::newRow("rebalances") << u"rebalances --json --group group-7"_s << "\"joined\""_ba << 1;
        QTest::newRow("what-if") << u"what-if --json --members 2 --group group-7"_s << "\"new-1\""_ba << 1;
        QTest::newRow("test") << u"test-connection"_s << "Groups listed"_ba << 1;
    }

    void everySubcommand()
    {
        QFETCH(QString, words);
        QFETCH(QByteArray, mark);
        const ProcessCost cost
            = BenchCluster::race(
                  {command(words)},
                  [&](qsizetype, const QByteArray& printed) { QTEST(int(printed.count(mark)), "marks"); }, 3)
                  .first();
        qInfo("%s: %.0f ms and %.0f MB: %.2f of kadm's time", qPrintable(words), cost.milliseconds, cost.megabytes,
              cost.milliseconds / m_kadm.milliseconds);
    }

    void resetOfAThousandGroups()
    {
        QStringList groups;
        for (int number = 9000; number < 10'000; ++number)
            groups << u"--group"_s << u"group-%1"_s.arg(number);
        const QString words = u"--all-topics --execute --to-offset "_s;
        const ProcessCost cost
            = BenchCluster::race(
                  {command("reset-offsets "_L1 + words + u'2') + groups},
                  [](qsizetype, const QByteArray& printed) { QCOMPARE(printed.count(" topic-"), Rows / 10); }, 1)
                  .first();
        const QJsonArray arguments
            = QJsonArray::fromStringList(QProcess::splitCommand("--reset-offsets "_L1 + words + u'1') + groups);
        const double tool = timeRuns(1, [&](int) {
                                QCOMPARE(m_cluster->lab()
                                             .run("groupTool", QJsonObject {{u"arguments"_s, arguments}})
                                             .toString()
                                             .count(u"topic-"),
                                         Rows / 10);
                            }).front();
        qInfo("a reset of 1,000 groups: %.1f s, kafka-consumer-groups %.1f s: %.1f times faster",
              cost.milliseconds / 1000, tool / 1000, tool / cost.milliseconds);
    }

    /// One after another, so that the broker's CPU can be told apart.
    void cpuAndMemory()
    {
        const double idle = cpuInAMinute(QProcess(), 0s)[0];
        QProcess process;
        process.start(BenchCluster::peer(), {u"poll"_s, address()});
        const std::array kadm = cpuInAMinute(process, 5s);
        end(process);

        process.start(u"" GROUPSCOPE_PROGRAM ""_s, {u"--bootstrap-server"_s, address(u"SLOW"_s)});
        QTest::qWait(45'000);
        const int requestsBefore = m_cluster->lab().run("requestsSeen").toInt();
        const std::array window = cpuInAMinute(process, 0s);
        qInfo("the window sends %d requests in a minute",
              m_cluster->lab().run("requestsSeen").toInt() - requestsBefore);
        qInfo("the broker's CPU in a minute, above its own %.2f s: for kadm %.2f s, for the window %.2f s: ratio %.2f",
              idle, kadm[0] - idle, window[0] - idle, (window[0] - idle) / (kadm[0] - idle));
        end(process);

        process.start(BenchCluster::program(),
                      command(u"record --output "_s + m_folder.filePath(u"all.groupscope"_s)).sliced(1));
        const std::array record = cpuInAMinute(process, 45s);
        qInfo("CPU in a minute: kadm %.1f s, record %.2f s: ratio %.2f", kadm[1], record[1], record[1] / kadm[1]);
        end(process);
    }

    /// Both poll every 5 s.
    void watch()
    {
        QProcess kadm;
        kadm.start(BenchCluster::peer(), {u"poll"_s, address()});
        const double kadmCpu = cpuInAMinute(kadm, 5s)[1];
        const double kadmMemory = peakMegabytes(kadm);
        end(kadm);
        WatchProcess watch({u"--bootstrap-server"_s, address(), u"--listen"_s, u"0"_s},
                           {u"XDG_DATA_HOME="_s + m_folder.filePath(u"watch"_s)});
        const double cpu = cpuInAMinute(watch, 45s)[1];
        QCOMPARE(watch.metrics().count("\nkafka_consumergroup_lag{"), Rows);
        const QList<ProcessCost> costs
            = BenchCluster::race({{u"curl"_s, u"-sfo"_s, u"/dev/null"_s, watch.address() + u"/metrics"_s},
                                  {BenchCluster::peer(), u"lag"_s, address()}},
                                 [](qsizetype, const QByteArray&) { });
        qInfo("watch beside kadm: CPU in a minute %.2f s and %.2f s: ratio %.2f; peak memory %.1f MB and %.1f MB: "
              "ratio %.3f; a scrape %.0f ms and one answer %.0f ms: ratio %.2f",
              cpu, kadmCpu, cpu / kadmCpu, peakMegabytes(watch), kadmMemory, peakMegabytes(watch) / kadmMemory,
              costs[0].milliseconds, costs[1].milliseconds, costs[0].milliseconds / costs[1].milliseconds);
    }

    void theWindow() { measureWindow(address(), m_kadm.milliseconds); }

    /// Side by side, since memory does not depend on who else runs.
    void memoryOverTime()
    {
        const int minutes = qEnvironmentVariable("GROUPSCOPE_BENCH_MINUTES", u"3"_s).toInt();
        QProcess kadm;
        kadm.start(BenchCluster::peer(), {u"poll"_s, address()});
        QProcess window;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"XDG_DATA_HOME"_s, m_folder.filePath(u"over-time"_s));
        window.setProcessEnvironment(environment);
        window.start(u"" GROUPSCOPE_PROGRAM ""_s, {u"--bootstrap-server"_s, address()});
        for (int minute = 1; minute <= minutes; ++minute) {
            QTest::qWait(60'000);
            qInfo("peak memory after %d min: kadm %.0f MB, window %.0f MB: ratio %.2f", minute, peakMegabytes(kadm),
                  peakMegabytes(window), peakMegabytes(window) / peakMegabytes(kadm));
        }
        end(kadm);
        end(window);
    }

    void everyGroupLive()
    {
        m_cluster->load("join");
        BenchCluster::compareDescribe("every group live, half of them KIP-848", address(), Rows);
        m_cluster->load("crowd");
        BenchCluster::compareDescribe("one group of 5,000 members", address(), 10'000, u"crowd"_s);
    }
};

REGISTER_TEST_AT(BenchScale, 1);
}

#include "scalebench.moc"
