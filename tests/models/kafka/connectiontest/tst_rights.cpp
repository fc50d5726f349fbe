#include "tests/support/securelab.h"
#include "tests/support/suite.h"

namespace groupscope {
/// A login with some of the rights that watching needs.
class TestRights : public QObject
{
    Q_OBJECT

    static ProgramRun asGuest(const QString& words, const QByteArray& more = {})
    {
        return SecureLab::command(words.split(u' '), SecureLab::profileOf(u"SASL"_s, SecureLab::guestLogin() + more));
    }

private slots:
    void initTestCase()
    {
        SecureLab::run("createTopic", uR"("topic": "ledger")"_s);
        SecureLab::run("commit", uR"("groups": ["private"], "offsets": {"ledger": [0]})"_s);
    }

    void withNoneAnEmptyListSaysWhy()
    {
        SecureLab::grant({});
        const ProgramRun all = asGuest(u"describe --json"_s);
        QVERIFY2(all.json()[u"groups"].toArray().isEmpty() && all.err.contains(u"right"), qPrintable(all.err));
        const ProgramRun named = asGuest(u"describe --json --group secured"_s);
        QCOMPARE(named.status, 3);
        QVERIFY2(named.group(u"secured"_s)[u"error"].toString().contains(u"Describe"), qPrintable(named.out));
        QVERIFY(asGuest(u"test-connection"_s).out.contains(u"Lag needs Describe"));
    }

    void describeAloneShowsLag()
    {
        SecureLab::grant({u"GROUP secured DESCRIBE"_s, u"TOPIC vault DESCRIBE"_s});
        const ProgramRun run = asGuest(u"describe --json"_s);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()[u"groups"].toArray().size(), 1);
        QCOMPARE(rowsOf(run.group(u"secured"_s)), QStringList {u"vault-0 0 5 8 3"_s});
        const QJsonObject past = asGuest(u"rebalances --json --group secured"_s).json();
        QCOMPARE(past[u"evidence"].toString(), u"sampled");
        QVERIFY(past[u"reason"].toString().contains(u"Read"));

        const ProgramRun tested = asGuest(u"test-connection"_s);
        QCOMPARE(tested.status, 0);
        for (const char* lack : {"Read on __consumer_offsets", "DescribeConfigs on vault", "Read on vault",
                                 "Read on secured", "Delete on secured"})
            QVERIFY2(tested.out.contains(QLatin1StringView(lack)), qPrintable(tested.out));
    }

    void aGroupThatIsListedButClosedLeavesTheOthersWorking()
    {
        SecureLab::grant({u"CLUSTER kafka-cluster DESCRIBE"_s, u"GROUP secured DESCRIBE"_s, u"TOPIC * DESCRIBE"_s});
        const ProgramRun run = asGuest(u"describe --json"_s);
        QCOMPARE(run.status, 3);
        QCOMPARE(run.group(u"secured"_s)[u"lag"].toInt(), 3);
        QVERIFY(run.group(u"private"_s)[u"lag"].isNull());
        QVERIFY(run.group(u"private"_s)[u"error"].toString().contains(u"Describe"));
        const QString tested = asGuest(u"test-connection"_s).out;
        QVERIFY2(tested.contains(QRegularExpression(u"Describe on [^.]*private"_s)), qPrintable(tested));
    }

    void aGroupWithoutItsTopicsHasNoLag()
    {
        SecureLab::grant({u"GROUP * DESCRIBE"_s});
        const ProgramRun stopped = asGuest(u"describe --group secured"_s);
        QVERIFY2((stopped.out + stopped.err).contains(u"Describe"), qPrintable(stopped.out + stopped.err));
        QVERIFY(asGuest(u"describe --json"_s).group(u"secured"_s)[u"lag"].isNull());

        for (const QString& protocol : {u"classic"_s, u"consumer"_s}) {
            SecureLab::run(
                "startConsumer",
                uR"("name": "%1", "group": "%1", "topics": ["ledger"], "settings": {"group.protocol": "%1"})"_s.arg(
                    protocol));
            SecureLab::run("awaitGroup", uR"("group": "%1", "members": 1, "owned": 1)"_s.arg(protocol));
            const ProgramRun run = asGuest(u"describe --json --group "_s + protocol);
            QCOMPARE(run.status, 3);
            QVERIFY2(run.group(protocol)[u"lag"].isNull() && run.out.contains(u"Describe"), qPrintable(run.out));
        }
        SecureLab::run("stopAll");
    }

    void eachRightCostsOneDetailOfATransaction()
    {
        SecureLab::run("createTopic", uR"("topic": "pending")"_s);
        SecureLab::run("produce", uR"("topic": "pending", "counts": [6], "transaction": "open")"_s);
        SecureLab::run("commit", uR"("groups": ["waiting"], "offsets": {"pending": [0]})"_s);
        QStringList rights {u"GROUP waiting DESCRIBE"_s};
        QStringList seen;
        for (const QString& more : {u"TOPIC pending DESCRIBE"_s, u"TOPIC pending READ"_s,
                                    u"TRANSACTIONAL_ID pending DESCRIBE"_s, u"CLUSTER kafka-cluster DESCRIBE"_s}) {
            SecureLab::grant(rights << more);
            const ProgramRun run = asGuest(u"describe --json --group waiting"_s);
            QCOMPARE(run.status, 0);
            const QJsonObject group = run.group(u"waiting"_s);
            const QJsonValue open = group[u"partitions"][0][u"openTransaction"];
            QCOMPARE(group[u"lag"].toInt(), 6);
            seen.append(u"%1 %2 %3"_s.arg(open[u"producerId"].isDouble() ? u"producer" : u"-",
                                          open[u"transactionalId"].toString(u"-"_s),
                                          group[u"lagBytes"].isDouble() ? u"bytes" : u"-"));
        }
        QCOMPARE(seen.join(u"; "), u"- - -; producer - -; producer pending -; producer pending bytes");
    }

    void withEveryRightNothingIsOff()
    {
        SecureLab::grant({u"GROUP * ALL"_s, u"TOPIC * ALL"_s, u"CLUSTER kafka-cluster DESCRIBE"_s});
        const ProgramRun tested = asGuest(u"test-connection"_s);
        QVERIFY2(tested.out.contains(u"Groups listed") && !tested.out.contains(u"want of"), qPrintable(tested.out));

        const ProgramRun limited
            = asGuest(u"describe --json"_s, "groupscope.groups=nothing, sec*\ngroupscope.topics=ledger");
        QCOMPARE(limited.json()[u"groups"].toArray().size(), 1);
        QCOMPARE(limited.group(u"secured"_s)[u"lag"].toInt(), 3);
    }
};

REGISTER_TEST(TestRights);
}

#include "tst_rights.moc"
