#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>

namespace groupscope {
/// Real consumers whose trouble began before the program did. Each group reads the topic of its own name.
class TestLateVerdicts : public QObject
{
    Q_OBJECT

    static constexpr int StallSeconds = 12;

    static void consume(const QString& group, const QString& fields)
    {
        Lab::run("startConsumer", uR"("name": "%1", "group": "%1", "topics": ["%1"], %2)"_s.arg(group, fields));
    }

    static void produce(const QString& topic, int rate)
    {
        Lab::run("startProducer", uR"("name": "to-%1", "topic": "%1", "rate": %2)"_s.arg(topic).arg(rate));
    }

    static void awaitCommits(const QString& group, int total)
    {
        Lab::run("awaitCommits", uR"("group": "%1", "total": %2)"_s.arg(group).arg(total));
    }

    static void stampBacklog(const QString& name, qint64 stamp)
    {
        Lab::fillTopic(name, {0}, uR"("settings": {"retention.ms": "-1"})"_s);
        Lab::run("Faults.produce", uR"("topic": "%1", "count": 50, "stamp": %2)"_s.arg(name).arg(stamp));
        Lab::commit({name}, name, {10});
    }

    QString field(const char* group, const char* name) const
    {
        return m_run.group(QString::fromLatin1(group))[QLatin1StringView(name)].toVariant().toString();
    }

    QString findings(const char* group) const
    {
        QStringList kinds;
        for (const auto& finding : m_run.group(QString::fromLatin1(group))[u"findings"].toArray())
            kinds.append(finding.toObject()[u"kind"].toString());
        return kinds.join(u' ');
    }

    ProgramRun m_run;
    QElapsedTimer m_transactionAge;
    double m_oldestTransactionAge = 0;

private slots:
    void initTestCase()
    {
        for (const QString& name : {u"l-stalled"_s, u"l-added"_s, u"l-stopped"_s})
            Lab::fillTopic(name, {20});
        for (const QString& name : {u"l-blocked"_s, u"l-purged"_s, u"l-short"_s})
            Lab::fillTopic(name, {0});
        Lab::run(
            "Faults.produce",
            uR"("topic": "l-blocked", "count": 20, "stamp": %1)"_s.arg(QDateTime::currentMSecsSinceEpoch() - 700'000));
        for (const QString& name : {u"l-crashing"_s, u"l-static"_s}) {
            Lab::fillTopic(name, {400});
            Lab::run(
                "Faults.crash",
                uR"("group": "%1", "offset": 322, "static": %2)"_s.arg(name, name == u"l-static" ? u"true" : u"false"));
        }
        Lab::fillTopic(u"l-slow"_s, {3000, 3000}, uR"("spreadOver": 100)"_s);
        Lab::commit({u"l-slow"_s}, u"l-slow"_s, {0, 0});
        Lab::commit({u"l-stopped"_s}, u"l-stopped"_s, {3});
        consume(u"l-slow"_s, uR"("rate": 10)"_s);
        consume(u"l-blocked"_s, uR"("rate": 500, "settings": {"isolation.level": "read_committed"})"_s);
        consume(u"l-stalled"_s, uR"("rate": 500)"_s);
        consume(u"l-added"_s, uR"("rate": 500)"_s);
        Lab::run("Faults.purge", uR"("group": "l-purged")"_s);
        Lab::run("Faults.commitOneShort", uR"("group": "l-short")"_s);
        produce(u"l-purged"_s, 10);
        for (const QString& name : {u"l-blocked"_s, u"l-stalled"_s, u"l-added"_s})
            awaitCommits(name, 20);
        awaitCommits(u"l-crashing"_s, 310);
        awaitCommits(u"l-static"_s, 310);

        m_transactionAge.start();
        Lab::run("produce", uR"("topic": "l-blocked", "counts": [468], "spreadOver": 600, "transaction": "open")"_s);
        Lab::run("produce", uR"("topic": "l-stopped", "counts": [5], "transaction": "open")"_s);
        Lab::run("hold", uR"("name": "l-stalled", "held": true)"_s);
        produce(u"l-stalled"_s, 10);
        Lab::run("grow", uR"("topic": "l-added", "partitions": 2)"_s);
        Lab::run("produce", uR"("topic": "l-added", "counts": [0, 530])"_s);
        stampBacklog(u"l-future"_s, QDateTime::currentMSecsSinceEpoch() + 1'800'000);
        stampBacklog(u"l-seconds"_s, QDateTime::currentSecsSinceEpoch());
        for (int record = 0; record < 5; ++record) {
            Lab::run("produce", uR"("topic": "l-short", "counts": [1])"_s);
            awaitCommits(u"l-short"_s, record);
            QTest::qWait(1100); // The rebuilt past has about a reading a second.
        }
        // The faults must be older than the stall time, and the watching shorter than it.
        QTest::qWait(1000 * (StallSeconds - 4));
        QStringList arguments {u"--observe"_s, u"6"_s, u"--stall-after"_s, QString::number(StallSeconds)};
        for (const QString& name :
             u"blocked stalled added stopped purged short crashing static slow future seconds"_s.split(u' '))
            arguments << u"--group"_s << u"l-"_s + name;
        m_run = Lab::describe(arguments);
        m_oldestTransactionAge = 600 + double(m_transactionAge.elapsed()) / 1000;
        QCOMPARE(m_run.err, QString());
    }

    void cleanupTestCase()
    {
        Lab::run("Faults.stopAll");
        Lab::run("stopAll");
    }

    void verdict_data()
    {
        QTest::addColumn<QString>("verdicts");
        QTest::addColumn<QString>("named");
        QTest::newRow("l-blocked") << u"blocked"_s << u"468 offsets for 10 min"_s;
        QTest::newRow("l-stalled") << u"stalled"_s << u"l-stalled-0 has not moved from offset 20"_s;
        QTest::newRow("l-stopped") << u"stopped"_s << u"22 offsets"_s;
        QTest::newRow("l-slow") << u"behind|catching-up"_s << u"l-slow is working through"_s;
        QTest::newRow("l-static") << u"stalled"_s << u"l-static-0.* offset 310.*restarted"_s;
        QTest::newRow("l-crashing") << u"rebalance-loop|stalled"_s
                                    << u"offset 310 of l-crashing-0|l-crashing-0.* offset 310"_s;
        QTest::newRow("l-added") << u"unassigned"_s << u"l-added-1 has had no owner.* 530 offsets"_s;
        QTest::newRow("l-purged") << u"ok"_s << QString();
        QTest::newRow("l-short") << u"ok"_s << QString();
    }

    void verdict()
    {
        QFETCH(QString, verdicts);
        QFETCH(QString, named);
        const char* group = QTest::currentDataTag();
        const QString reason = field(group, "reason");
        QVERIFY2(verdicts.split(u'|').contains(field(group, "verdict")) && reason.contains(QRegularExpression(named)),
                 qPrintable(field(group, "verdict") + u": "_s + reason));
    }

    void timeLagIncludesTheOpenTransaction()
    {
        const double lag = field("l-blocked", "timeLagSeconds").toDouble();
        QVERIFY2(lag >= 600 && lag <= m_oldestTransactionAge, qPrintable(QString::number(lag)));
    }

    void findingsSayOnlyWhatIsSo()
    {
        QCOMPARE(findings("l-short"), u"commits-one-short");
        QCOMPARE(findings("l-purged"), QString());
        QCOMPARE(findings("l-slow"), QString());
    }

    void impossibleTimestampsGiveABound()
    {
        for (const char* group : {"l-future", "l-seconds"}) {
            QCOMPARE(field(group, "timeLagMethod"), u"at-least");
            QVERIFY(field(group, "timeLagSeconds").toDouble() <= m_oldestTransactionAge - 600);
        }
    }
};

REGISTER_TEST(TestLateVerdicts);
}

#include "tst_lateverdicts.moc"
