#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QTemporaryFile>

/// TLS and SASL through a properties file, and what is said when they are set up wrongly.
class TestConnecting : public QObject
{
    Q_OBJECT

    static ProgramRun describeWith(const QString& properties, const QString& listener)
    {
        QTemporaryFile file;
        file.open();
        file.write(QString(properties).replace(u"CA"_s, Lab::run("certificate").toString()).toUtf8());
        file.flush();
        return Lab::describe(
            {u"--command-config"_s, file.fileName(), u"--group"_s, u"secured"_s, u"--timeout"_s, u"6"_s}, listener);
    }

    const QString m_login = u"security.protocol=SASL_SSL\nsasl.mechanism=PLAIN\nsasl.username=watcher\n"_s;

private slots:
    void initTestCase()
    {
        Lab::fillTopic(u"secrets"_s, {8});
        Lab::commit({u"secured"_s}, u"secrets"_s, {5});
    }

    void tlsAndSaslWork()
    {
        const ProgramRun run
            = describeWith(m_login + u"sasl.password=lab-password\nssl.ca.location=CA\n"_s, u"SECURE"_s);
        QCOMPARE(run.err, QString());
        QCOMPARE(rowsOf(run.group(u"secured"_s)), QStringList {u"secrets-0 0 5 8 3"_s});
    }

    void aFailureNamesItsCause_data()
    {
        QTest::addColumn<QString>("properties");
        QTest::addColumn<QString>("listener");
        QTest::addColumn<QString>("cause");
        QTest::newRow("wrong password") << m_login + u"sasl.password=hunter2\nssl.ca.location=CA"_s << u"SECURE"_s
                                        << u"refused the login"_s;
        QTest::newRow("unknown authority")
            << m_login + u"sasl.password=hunter2"_s << u"SECURE"_s << u"certificate verify failed"_s;
        QTest::newRow("no login") << u"security.protocol=SSL\nssl.ca.location=CA"_s << u"SECURE"_s << u"SASL login"_s;
        QTest::newRow("plain text to TLS") << QString() << u"SECURE"_s << u"needs TLS"_s;
        QTest::newRow("TLS to plain text") << u"security.protocol=SSL"_s << u"PLAINTEXT"_s << u"TLS handshake"_s;
    }

    void aFailureNamesItsCause()
    {
        QFETCH(QString, properties);
        QFETCH(QString, listener);
        QFETCH(QString, cause);
        const ProgramRun run = describeWith(properties, listener);
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out, QString());
        QVERIFY2(run.err.contains(cause) && run.err.contains(u"127.0.0.1:"), qPrintable(run.err));
        QVERIFY(!run.err.contains(u"hunter2"));
    }

    void aClosedAdvertisedAddressIsNamed()
    {
        const ProgramRun run = Lab::describe({}, u"BLIND"_s);
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out, QString());
        const int broker = run.err.section(u"Broker "_s, 1).section(u',', 0, 0).toInt();
        QVERIFY2(broker >= 1 && broker <= 3, qPrintable(run.err));
        QVERIFY2(
            run.err.contains(Lab::run("advertised", uR"("listener": "BLIND", "broker": %1)"_s.arg(broker)).toString()),
            qPrintable(run.err));

        const auto workspace = Lab::watch({}, {}, u"BLIND"_s);
        QTRY_COMPARE_WITH_TIMEOUT(workspace->status().state, SourceStatus::Disconnected, 30'000);
        QCOMPARE(workspace->clusterId(), QString());
    }
};

REGISTER_TEST(TestConnecting);
#include "tst_connecting.moc"
