#include "models/kafka/kafkasource.h"
#include "tests/support/labprocess.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"
#include "timing.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/workspaceview.h"
#include "usage.h"

#include <QHeaderView>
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
    const QString m_peer = qEnvironmentVariable("GROUPSCOPE_PEER");
    const QString m_program = u"" GROUPSCOPE_PROGRAM ""_s;
    QTemporaryDir m_folder;
    LabProcess* m_lab = nullptr;
    QProcess m_load;
    QHash<QString, double> m_peerTimes;

    QString address(const QString& listener = u"PLAINTEXT"_s) const
    {
        return m_lab->run("address", QJsonObject {{u"listener"_s, listener}}).toString();
    }

    /// The median time of a whole process, whose output must have `rows` rows.
    double timeOf(const QString& program, const QStringList& arguments, int rows = Rows) const
    {
        QFile output(m_folder.filePath(u"output"_s));
        const double time = median(timeRuns(5, [&](int) {
            QProcess process;
            process.setStandardOutputFile(output.fileName());
            process.start(program, arguments);
            process.waitForFinished(-1);
        }));
        if (!output.open(QIODevice::ReadOnly) || output.readAll().toLower().count("\"committed\"") != rows)
            qFatal("%s did not print every row", qPrintable(program));
        return time;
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
        m_lab = new LabProcess({u"--mode"_s, u"bench"_s});
        m_load.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_load.start(m_peer, {u"load"_s, address()});
        QVERIFY(m_load.waitForReadyRead(-1));
        qInfo("The cluster is at %s", qPrintable(address()));
    }

    void cleanupTestCase()
    {
        m_load.closeWriteChannel();
        m_load.waitForFinished();
        delete m_lab;
    }

    void describe()
    {
        const QStringList command {u"describe"_s, u"--json"_s, u"--bootstrap-server"_s};
        for (const QString& listener : {u"SLOW"_s, u"PLAINTEXT"_s}) {
            const double peer = m_peerTimes[listener] = timeOf(m_peer, {u"lag"_s, address(listener)});
            const double own = m_peerTimes[u"own"_s] = timeOf(m_program, command + QStringList(address(listener)));
            qInfo("%s: kadm %.0f ms, groupscope %.0f ms: ratio %.2f", qPrintable(listener), peer, own, own / peer);
        }
        const double tenth = timeOf(m_program, command + QStringList(address()) + aTenth(), Rows / 10);
        qInfo("a tenth of the groups: %.0f ms; ten times as many take %.1f times that", tenth,
              m_peerTimes[u"own"_s] / tenth);
    }

    void describeBesideKafkasTool()
    {
        QString printed;
        const double tool
            = timeRuns(1, [&](int) {
                  printed = m_lab->run("groupTool", uR"("arguments": ["--describe", "--all-groups"])"_s).toString();
              }).front();
        QCOMPARE(printed.count(u"topic-"), Rows);
        qInfo("kafka-consumer-groups %.1f s: groupscope is %.0f times faster", tool / 1000,
              tool / m_peerTimes[u"own"_s]);
    }

    void cpuAndMemory()
    {
        std::array<QProcess, 4> all;
        auto& [peer, recorder, window, smallWindow] = all;
        const QStringList source {u"--bootstrap-server"_s, address()};
        peer.start(m_peer, {u"poll"_s, address()});
        recorder.start(m_program,
                       QStringList {u"record"_s, u"--output"_s, m_folder.filePath(u"all.groupscope"_s)} + source);
        window.start(m_program, {source.first(), address(u"SLOW"_s)});
        smallWindow.setEnvironment(QProcess::systemEnvironment() << "XDG_DATA_HOME="_L1 + m_folder.path());
        smallWindow.start(m_program, source + aTenth());
        QTest::qWait(45'000);
        const std::array before {cpuSeconds(peer), cpuSeconds(recorder)};
        const int requestsBefore = m_lab->run("requestsSeen").toInt();
        QTest::qWait(60'000);
        qInfo("the window sends %d requests in a minute", m_lab->run("requestsSeen").toInt() - requestsBefore);
        const double theirs = cpuSeconds(peer) - before[0];
        const double ours = cpuSeconds(recorder) - before[1];
        qInfo("CPU in a minute: kadm %.1f s, record %.1f s: ratio %.2f", theirs, ours, ours / theirs);
        qInfo("peak memory: kadm %.0f MB, window %.0f MB: ratio %.2f; with a tenth of the groups %.0f MB",
              peakMegabytes(peer), peakMegabytes(window), peakMegabytes(window) / peakMegabytes(peer),
              peakMegabytes(smallWindow));
        for (QProcess& process : all) {
            QCOMPARE(process.state(), QProcess::Running);
            process.kill();
            process.waitForFinished();
        }
    }

    void theWindow()
    {
        const double loading = median(timeRuns(5, [this](int) {
            QProcess::execute(u"sh"_s, {u"-c"_s, u"exec \"$0\" --version >/dev/null"_s, m_program});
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
        qInfo("first groups on screen after %.0f ms: %.2f of kadm's time", first, first / m_peerTimes[u"PLAINTEXT"_s]);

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
};

REGISTER_TEST_AT(BenchScale, 1);
}

#include "scalebench.moc"
