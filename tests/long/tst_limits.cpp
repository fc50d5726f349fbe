#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace groupscope {
/// Input past each stated limit is refused by name, in a program whose memory is capped.
class TestLimits : public QObject
{
    Q_OBJECT

    static constexpr int CapMegabytes = 400;
    QTemporaryDir m_folder;

    QString fileWith(const QString& text) const
    {
        QFile file(m_folder.filePath(u"client.properties"_s));
        file.open(QIODevice::WriteOnly);
        file.write(text.toUtf8());
        return file.fileName();
    }

private slots:
    void files_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("limit");
        const QString connect = u"describe --bootstrap-server 127.0.0.1:1 --command-config "_s;
        QTest::newRow("properties") << connect + "HUGE"_L1 << u"larger than 1 MB"_s;
        QTest::newRow("endless properties") << connect + "/dev/zero"_L1 << u"larger than 1 MB"_s;
        QTest::newRow("trust store") << connect + "TRUSTING"_L1 << u"larger than 1 MB"_s;
        QTest::newRow("offsets") << u"reset-offsets --demo --group billing --from-file HUGE"_s
                                 << u"larger than 50 MB"_s;
        QTest::newRow("recording") << u"describe --recording HUGE"_s << u"not a Groupscope file"_s;
    }

    void files()
    {
        QFETCH(QString, command);
        QFETCH(QString, limit);
        QFile huge(m_folder.filePath(u"huge"_s));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(qint64(4) << 30));
        command.replace("HUGE"_L1, huge.fileName());
        command.replace("TRUSTING"_L1,
                        fileWith("security.protocol=SSL\nssl.truststore.location="_L1 + huge.fileName()));
        const ProgramRun run = ProgramRun::withinMemory(CapMegabytes, QProcess::splitCommand(command));
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains(limit), qPrintable(run.err));
    }

    void clusters_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("limit");
        QTest::newRow("crowd-groups-50001") << u"describe"_s << 3 << u"follows up to 50000"_s;
        QTest::newRow("crowd-members-5001") << u"describe --group crowded"_s << 3 << u"shows up to 5000"_s;
        QTest::newRow("crowd-partitions-200001")
            << u"record --duration 0 --output "_s + m_folder.filePath(u"crowd.groupscope"_s) << 0
            << u"follows up to 200000"_s;
        Lab::fillTopic(u"square"_s, {5});
        Lab::commit({u"crowded"_s}, u"square"_s, {1});
    }

    void clusters()
    {
        QFETCH(QString, command);
        QFETCH(QString, limit);
        const ProgramRun run = ProgramRun::withinMemory(
            CapMegabytes,
            QProcess::splitCommand(command)
                << u"--bootstrap-server"_s << Lab::address(u"PICKY"_s) << u"--command-config"_s
                << fileWith("groupscope.client.id="_L1 + QString::fromLatin1(QTest::currentDataTag())));
        QVERIFY2(QString(run.out + run.err).remove(u',').contains(limit), qPrintable(run.out + run.err));
        QTEST(run.status, "status");
    }
};

REGISTER_TEST(TestLimits);
}

#include "tst_limits.moc"
