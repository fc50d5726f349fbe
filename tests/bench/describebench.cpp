#include "tests/support/lab.h"
#include "tests/support/suite.h"
#include "timing.h"

/// describe of 1,000 groups beside Kafka's own tool, each timed from process start to exit.
class BenchDescribe : public QObject
{
    Q_OBJECT

    static constexpr int Groups = 1000;
    static constexpr int Topics = 50;
    static constexpr int Partitions = 10;

private slots:
    void initTestCase()
    {
        for (int topic = 0; topic < Topics; ++topic) {
            QStringList readers;
            for (int group = topic; group < Groups; group += Topics)
                readers.append(u"group-%1"_s.arg(group));
            Lab::fillTopic(u"topic-%1"_s.arg(topic), QList<int>(Partitions, 10));
            Lab::commit(readers, u"topic-%1"_s.arg(topic), QList<qint64>(Partitions, 3));
        }
    }

    void describe_data()
    {
        QTest::addColumn<QString>("listener");
        QTest::newRow("loopback") << u"PLAINTEXT"_s;
        QTest::newRow("30 ms round trip") << u"SLOW"_s;
    }

    void describe()
    {
        QFETCH(QString, listener);
        const QJsonObject toolCall {{u"listener"_s, listener},
                                    {u"arguments"_s, QJsonArray {u"--describe"_s, u"--all-groups"_s}}};
        QString theirs;
        ProgramRun ours;
        // The tool goes first, so both meet brokers whose code is compiled.
        const double tool = median(
            timeRuns(listener == u"SLOW" ? 1 : 3, [&](int) { theirs = Lab::run("groupTool", toolCall).toString(); }));
        const QStringList arguments {u"describe"_s, u"--bootstrap-server"_s, Lab::address(listener)};
        const double own = median(timeRuns(7, [&](int) { ours = ProgramRun::of(arguments); }));

        QCOMPARE(ours.status, 0);
        QCOMPARE(ours.out.count(u"topic-"), Groups * Partitions);
        QCOMPARE(theirs.count(u"topic-"), Groups * Partitions);
        qInfo("kafka-consumer-groups %.2f s, groupscope %.2f s: %.0f times faster", tool / 1000, own / 1000,
              tool / own);
    }
};

REGISTER_TEST(BenchDescribe);
#include "describebench.moc"
