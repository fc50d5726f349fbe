#include "tests/support/grouptool.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace groupscope {
/// The details of a log that are read seldom: whose its open transaction is, and its size.
class TestTransactions : public QObject
{
    Q_OBJECT

    /// Also the name of the topic, and the transactional id.
    const QString m_group = u"ledger"_s;

    static ToolRows askTransactionsTool(const QString& words, const QString& firstTitle)
    {
        return askTool(u"TransactionsCommand"_s, words.split(u' '), firstTitle);
    }

private slots:
    void initTestCase()
    {
        Lab::fillTopic(m_group, {20, 300});
        Lab::run("startConsumer", uR"("name": "reader", "group": "ledger", "topics": ["ledger"], "rate": 5000,
                                      "settings": {"isolation.level": "read_committed"})"_s);
        Lab::run("awaitCommits", uR"("group": "ledger", "total": 320)"_s);
        Lab::run("produce", uR"("topic": "ledger", "counts": [40], "transaction": "open")"_s);
    }

    void cleanupTestCase() { Lab::run("stopAll"); }

    void theOwnerIsTheOneThatKafkaNames()
    {
        const auto theirs = askTransactionsTool(u"describe --transactional-id ledger"_s, u"CoordinatorId"_s).value(0);
        const QJsonValue partitions = Lab::describe().group(m_group)[u"partitions"];
        const QJsonValue open = partitions[0][u"openTransaction"];
        QCOMPARE(open[u"transactionalId"].toString(), m_group);
        QCOMPARE(open[u"firstOffset"].toInt(), 20);
        QCOMPARE(QString::number(open[u"producerId"].toInteger(-1)), theirs[u"ProducerId"_s]);
        QCOMPARE(QString::number(open[u"timeoutSeconds"].toInt() * 1000), theirs[u"TransactionTimeoutMs"_s]);
        QCOMPARE(QDateTime::fromString(open[u"startedAt"].toString(), Qt::ISODateWithMs).toMSecsSinceEpoch(),
                 theirs[u"CurrentTransactionStartTimeMs"_s].toLongLong());
        QVERIFY(partitions[1][u"openTransaction"].isNull());
    }

    void theAlertAndARecordingNameIt()
    {
        const QRegularExpression named(uR"(belongs to ledger \(producer \d+\), began .* ago, and times out in)"_s);
        const QString alert = Lab::firstAlert(m_group, 3s);
        QVERIFY2(alert.contains(named), qPrintable(alert));

        const QTemporaryDir folder;
        const QString file = folder.filePath(u"blocked.groupscope"_s);
        QCOMPARE(Lab::command(u"record --group ledger --duration 4 --output "_s + file).status, 0);
        const QJsonObject recorded
            = ProgramRun::of({u"describe"_s, u"--recording"_s, file, u"--json"_s, u"--stall-after"_s, u"3"_s})
                  .group(m_group);
        QCOMPARE(recorded[u"verdict"].toString(), u"blocked");
        QVERIFY2(recorded[u"reason"].toString().contains(named), qPrintable(recorded[u"reason"].toString()));
        QVERIFY(recorded[u"lagBytes"].toInteger() > 0);
    }

    void sizesAreThoseOfTheLeaders()
    {
        const auto workspace = Lab::watch({m_group});
        QTRY_VERIFY_WITH_TIMEOUT(workspace->topics().contains(m_group) && workspace->topics()[m_group]->bytes, 30'000);
        const TopicReading& topic = *workspace->topics()[m_group]->reading;
        const QString text
            = Lab::run("tool", uR"("name": "LogDirsCommand", "arguments": ["--describe", "--topic-list", "ledger"])"_s)
                  .toString();
        const QJsonDocument theirs = QJsonDocument::fromJson(text.sliced(text.indexOf(u'{')).toUtf8());
        QList<qint64> expected(2, -1);
        for (const QJsonValue broker : theirs[u"brokers"].toArray()) {
            for (const QJsonValue log : broker[u"logDirs"][0][u"partitions"].toArray()) {
                const int number = log[u"partition"].toString().right(1).toInt();
                if (topic.partitions[number].leader == broker[u"broker"].toInt())
                    expected[number] = log[u"size"].toInteger();
            }
        }
        QCOMPARE((QList {topic.sizes->at(0).bytes, topic.sizes->at(1).bytes}), expected);
        // 40 of the first partition's 60 offsets are unread.
        QCOMPARE(Lab::describe().group(m_group)[u"lagBytes"].toInteger(), qRound64(double(expected[0]) * 40 / 60));
    }
};

REGISTER_TEST(TestTransactions);
}

#include "tst_transactions.moc"
