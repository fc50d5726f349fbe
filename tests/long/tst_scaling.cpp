#include "tests/support/lab.h"
#include "tests/support/suite.h"

namespace groupscope {
/// What-if's predictions, held against Java consumers of known pace that are then scaled for real.
class TestScaling : public QObject
{
    Q_OBJECT

    static constexpr int Pace = 100;

    static void startMembers(const QString& group, const QString& topic, int first, int end)
    {
        for (int number = first; number < end; ++number) {
            Lab::run("startConsumer",
                     uR"("name": "%1-%2", "group": "%1", "topics": ["%3"], "rate": %4,
                "settings": {"max.poll.records": "%4", "partition.assignment.strategy": "org.apache.kafka.clients.consumer.RangeAssignor"})"_s
                         .arg(group)
                         .arg(number)
                         .arg(topic)
                         .arg(Pace));
        }
    }

    static QJsonObject whatIf(const QString& words)
    {
        return Lab::command(u"what-if --json --observe 15 "_s + words).json();
    }

    /// By Kafka's own tool.
    static qint64 lagOf(const QString& group)
    {
        qint64 lag = 0;
        for (const auto& row : askGroupTool({group}))
            lag += row[u"LAG"_s].toLongLong();
        return lag;
    }

private slots:
    void cleanup() { Lab::run("stopAll"); }

    void catchUpIsAsPredicted_data()
    {
        QTest::addColumn<int>("members");
        for (const int members : {2, 4, 8})
            QTest::addRow("%d members", members) << members;
    }

    void catchUpIsAsPredicted()
    {
        QFETCH(int, members);
        const QString name = u"scaled-%1"_s.arg(members);
        Lab::fillTopic(name, QList<int>(8, 600 * members));
        Lab::commit({name}, name, QList<qint64>(8, 0));
        Lab::run("startProducer", uR"("name": "%1", "topic": "%1", "rate": 80)"_s.arg(name));
        startMembers(name, name, 0, 1);
        Lab::run("awaitGroup", uR"("group": "%1", "members": 1)"_s.arg(name));
        const QJsonValue forecast = whatIf(u"--group %1 --members %2"_s.arg(name).arg(members))[u"forecast"];
        const Duration began = uptime();
        QVERIFY(std::abs(forecast[u"pacePerSecond"].toDouble() - Pace) < Pace / 10.0
                && !forecast[u"paceIsLowerBound"].toBool());
        startMembers(name, name, 1, members);
        while (lagOf(name) > 2 * 80 && uptime() - began < 5min)
            QTest::qWait(250);
        const double taken = toSeconds(uptime() - began);
        const double predicted = forecast[u"catchUpSeconds"].toDouble();
        qInfo("predicted %.1f s, and it took %.1f s", predicted, taken);
        QVERIFY(std::abs(predicted - taken) <= 0.2 * taken);
        QVERIFY(whatIf(u"--group "_s + name)[u"forecast"][u"paceIsLowerBound"].toBool());
    }

    void noNumberHelpsAgainstAHotKey()
    {
        Lab::fillTopic(u"hot"_s, QList<int>(8, 0));
        Lab::run("startProducer", uR"("name": "hot", "topic": "hot", "rate": 300, "hotPercent": 60)"_s);
        startMembers(u"hot"_s, u"hot"_s, 0, 4);
        Lab::run("awaitGroup", uR"("group": "hot", "members": 4)"_s);
        QTest::qWait(15'000);
        const QJsonObject report = whatIf(u"--group hot --members 32 --partitions 32 --sample-keys"_s);
        QCOMPARE(report[u"forecast"][u"limitedBy"].toString(), u"key");
        QCOMPARE(report[u"forecast"][u"catchesUp"], QJsonValue(false));
        const QString sentence = report[u"outlook"][1].toString();
        qInfo("%s", qPrintable(sentence));
        QVERIFY(sentence.startsWith(u"No number of members or partitions would help: the key hot is"));
        const int partition = Lab::run("partitionsOfKeys", uR"("keys": ["hot"], "partitions": 8)"_s)[0].toInt();
        const QJsonArray samples = report[u"keys"].toArray();
        const auto sample = std::find_if(samples.begin(), samples.end(),
                                         [&](const QJsonValue& one) { return one[u"partition"] == partition; });
        QVERIFY(sample != samples.end());
        // 60 of the 65 in a hundred that this partition gets.
        QVERIFY(std::abs(QJsonValue(*sample)[u"top"][0][u"share"].toDouble() - 60.0 / 65) < 0.03);
    }
};

REGISTER_TEST(TestScaling);
}

#include "tests/support/grouptool.h"
#include "tst_scaling.moc"
