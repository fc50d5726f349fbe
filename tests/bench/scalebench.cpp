#include "benchcluster.h"
#include "models/kafka/kafkasource.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"
#include "timing.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/workspaceview.h"
#include "usage.h"

#include <QHeaderView>
#include <QJsonArray>
#include <QLineEdit>
#include <QScrollBar>
#include <QSettings>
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
        const double kadmMemory = peakMegabytes(process);
        end(process);

        process.start(u"" GROUPSCOPE_PROGRAM ""_s, {u"--bootstrap-server"_s, address(u"SLOW"_s)});
        QTest::qWait(45'000);
        const int requestsBefore = m_cluster->lab().run("requestsSeen").toInt();
        const std::array window = cpuInAMinute(process, 0s);
        qInfo("the window sends %d requests in a minute",
              m_cluster->lab().run("requestsSeen").toInt() - requestsBefore);
        qInfo("the broker's CPU in a minute, above its own %.2f s: for kadm %.2f s, for the window %.2f s: ratio %.2f",
              idle, kadm[0] - idle, window[0] - idle, (window[0] - idle) / (kadm[0] - idle));
        qInfo("peak memory: kadm %.0f MB, window %.0f MB: ratio %.2f", kadmMemory, peakMegabytes(process),
              peakMegabytes(process) / kadmMemory);
        end(process);

        process.start(BenchCluster::program(),
                      command(u"record --output "_s + m_folder.filePath(u"all.groupscope"_s)).sliced(1));
        const std::array record = cpuInAMinute(process, 45s);
        qInfo("CPU in a minute: kadm %.1f s, record %.2f s: ratio %.2f", kadm[1], record[1], record[1] / kadm[1]);
        end(process);
    }

    void theWindow()
    {
        const double loading = median(timeRuns(5, [&](int) {
            QProcess::execute(u"sh"_s, {u"-c"_s, u"exec \"$0\" --version >/dev/null"_s, u"" GROUPSCOPE_PROGRAM ""_s});
        }));
        QSettings settings(m_folder.filePath(u"settings.ini"_s), QSettings::IniFormat);
        QElapsedTimer clock;
        clock.start();
        MainWindow window(
            settings,
            [](const auto& profile) {
                return std::make_unique<KafkaSource>(profile.value_or(Profile()), PollOptions());
            },
            m_folder.filePath(u"history"_s));
        window.connectTo(Profile {.bootstrapServers = address()}, {Link::Groups});
        window.show();
        const Workspace& workspace = window.workspace();
        const auto waitUntil = [](const std::function<bool()>& isDone) {
            while (!isDone())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        };
        waitUntil([&] { return !workspace.groups().isEmpty(); });
        window.repaint();
        const double first = loading + double(clock.elapsed());
        qInfo("first groups on screen after %.0f ms: %.2f of kadm's time", first, first / m_kadm.milliseconds);
        waitUntil([&] { return workspace.status().roundsDone > 0; });
        window.repaint();
        const double all = loading + double(clock.elapsed());
        QCOMPARE(workspace.groups().size(), 10'000);
        qInfo("every group has its lag after %.0f ms: %.2f of kadm's time", all, all / m_kadm.milliseconds);

        std::vector<double> pauses;
        std::array<Duration, 2> oldest {};
        QTimer beat;
        double worked = threadCpuMilliseconds();
        double mostWork = 0;
        connect(&beat, &QTimer::timeout, this, [&] {
            pauses.push_back(double(clock.restart()));
            const double before = std::exchange(worked, threadCpuMilliseconds());
            mostWork = std::max(mostWork, worked - before);
        });
        connect(&workspace, &Workspace::ticked, &beat, [&] {
            for (const GroupTimeline& timeline : workspace.history().groups()) {
                Duration& age = oldest.at(timeline.entries().back().reading->members.isEmpty());
                age = std::max(age, wallClock() - timeline.entries().back().until);
            }
        });
        clock.restart();
        beat.start(2ms);
        waitUntil([&, end = wallClock() + 80s] { return wallClock() > end; });
        beat.stop();

        std::ranges::sort(pauses);
        qInfo("in its first 80 s: longest pause %.0f ms, %td over 50 ms; most CPU in one pause %.0f ms", pauses.back(),
              pauses.end() - std::ranges::upper_bound(pauses, 50), mostWork);
        qInfo("oldest live reading %.1f s, oldest other %.1f s", toSeconds(oldest[0]), toSeconds(oldest[1]));

        clickButton(window, u"Show "_s);
        TableView* table = visibleTable(window, u"Groups"_s);
        QCOMPARE(table->model()->rowCount(), 10'000);
        const auto report = [&window](const char* what, const std::function<void(int)>& step) {
            const std::vector<double> frames = timeRuns(40, [&](int i) {
                step(i);
                QCoreApplication::sendPostedEvents(&window, QEvent::UpdateRequest);
            });
            qInfo("%s: %.1f ms a frame, worst %.1f", what, median(frames), frames.back());
        };
        report("scroll", [&](int i) { table->verticalScrollBar()->setValue(i * 900); });
        report("sort", [&](int i) { emit table->horizontalHeader()->sectionClicked(i % 8); });
        report("filter",
               [&](int i) { visibleWidget<QLineEdit>(window)->setText(u"group-1234"_s.left(std::abs(i % 20 - 10))); });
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
