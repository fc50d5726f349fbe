#include "tests/support/lab.h"
#include "tests/support/storedrun.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

#include <random>

namespace groupscope {
/// The real programs, killed without warning while they write what a real broker tells them.
class TestKills : public QObject
{
    Q_OBJECT

    /// Two seconds, and the second that lies between two polls of an open group.
    static constexpr Duration MostLost = 3s;

    QTemporaryDir m_folder;
    std::mt19937 m_random {5};

    static QList<Time> storedTimes(const QString& file)
    {
        QList<Time> times;
        const HistorySlice past = loadRecording(file).value_or(HistorySlice());
        for (const auto& span : past.groups) {
            if (!span.reading->isEstimate)
                times.append(span.until);
        }
        std::ranges::sort(times);
        return times;
    }

    Time killLater(const QStringList& arguments)
    {
        QProcess process;
        process.start(u"" GROUPSCOPE_PROGRAM ""_s,
                      arguments + QStringList {u"--group"_s, u"killed"_s, u"--bootstrap-server"_s, Lab::address()});
        QTest::qWait(int(5000 + m_random() % 2000));
        const Time killedAt = process.state() == QProcess::Running ? wallClock() : Time::max();
        process.kill();
        process.waitForFinished();
        return killedAt;
    }

private slots:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_folder.path().toUtf8());
        Lab::fillTopic(u"killed"_s, {5, 5});
        Lab::commit({u"killed"_s}, u"killed"_s, {1, 1});
        Lab::run("startProducer", uR"("name": "killed", "topic": "killed", "rate": 50)"_s);
    }

    void cleanupTestCase() { Lab::run("stopAll"); }

    void theWindowLosesTwoSecondsAtMost()
    {
        QList<Time> before;
        for (int run = 0; run < 10; ++run) {
            const Time killedAt = killLater({});
            const QList<Time> times = storedTimes(historyFileIn(m_folder.filePath(u"groupscope/history"_s)));
            QVERIFY(times.size() > before.size() && std::ranges::includes(times, before));
            QVERIFY2(killedAt - times.last() <= MostLost, qPrintable(isoText(times.last())));
            before = times;
        }
    }

    void recordLosesTwoSecondsAtMost()
    {
        for (int run = 0; run < 5; ++run) {
            const QString file = m_folder.filePath(u"%1.groupscope"_s.arg(run));
            const Time killedAt = killLater({u"record"_s, u"--output"_s, file});
            const QList<Time> times = storedTimes(file);
            QVERIFY(!times.isEmpty());
            QVERIFY2(killedAt - times.last() <= MostLost, qPrintable(isoText(times.last())));
        }
    }
};

REGISTER_TEST(TestKills);
}

#include "tst_kills.moc"
