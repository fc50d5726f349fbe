#include "models/base/filewriting.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QUrlQuery>
#include <QtEndian>

namespace groupscope {
/// The real program logs in to a stand-in for MSK, while libfaketime sets its clock right.
class TestTokenClock : public QObject
{
    Q_OBJECT

    static QByteArray nextFrame(QTcpSocket& socket)
    {
        const auto await = [&socket](qint64 size) {
            return QTest::qWaitFor([&] { return socket.bytesAvailable() >= size; }, 30'000) ? socket.read(size)
                                                                                            : QByteArray(8, '\0');
        };
        return await(qFromBigEndian<qint32>(await(4).constData()));
    }

    static void answer(QTcpSocket& socket, const QByteArray& body)
    {
        const QByteArray frame = nextFrame(socket).mid(4, 4) + body;
        socket.write(QByteArray(3, '\0') + char(frame.size()) + frame);
    }

private slots:
    void theTokenIsSignedWithTheTimeAsItIsNow_data()
    {
        QTest::addColumn<QByteArray>("error");
        for (const char* error : {"+8d", "+90", "-8d"})
            QTest::newRow(error) << QByteArray(error);
    }

    void theTokenIsSignedWithTheTimeAsItIsNow()
    {
        QFETCH(QByteArray, error);
        const QTemporaryDir folder;
        const QString clock = folder.filePath(u"clock"_s);
        const QString properties = folder.filePath(u"msk.properties"_s);
        QVERIFY(writeFile(clock, error)
                && writeFile(properties,
                             "security.protocol=SASL_PLAINTEXT\nsasl.mechanism=AWS_MSK_IAM\n"
                             "groupscope.aws.region=eu-west-1\n"));
        QTcpServer broker;
        QVERIFY(broker.listen(QHostAddress::LocalHost));
        QProcess program;
        program.start(u"env"_s,
                      {u"LD_PRELOAD=/usr/$LIB/faketime/libfaketimeMT.so.1"_s, u"FAKETIME_TIMESTAMP_FILE="_s + clock,
                       u"FAKETIME_NO_CACHE=1"_s, u"DONT_FAKE_MONOTONIC=1"_s, u"ASAN_OPTIONS=verify_asan_link_order=0"_s,
                       u"AWS_ACCESS_KEY_ID=id"_s, u"AWS_SECRET_ACCESS_KEY=key"_s, u"" GROUPSCOPE_PROGRAM ""_s,
                       u"describe"_s, u"--timeout=60"_s, u"--command-config"_s, properties, u"--bootstrap-server"_s,
                       u"127.0.0.1:%1"_s.arg(broker.serverPort())});
        const auto stop = qScopeGuard([&program] {
            program.kill();
            program.waitForFinished();
        });

        // It connects only once it has a token.
        QVERIFY2(broker.waitForNewConnection(30'000), program.readAllStandardError());
        const QDateTime setRightAt = QDateTime::currentDateTimeUtc();
        QVERIFY(writeFile(clock, "+0"));
        broker.nextPendingConnection()->abort();
        QVERIFY2(broker.waitForNewConnection(30'000), program.readAllStandardError());
        QTcpSocket& socket = *broker.nextPendingConnection();
        // ApiVersions, with SaslHandshake 0 and Metadata 0 to 4; then the handshake. The token follows bare.
        answer(socket, QByteArray::fromHex("0000 03 0011 0000 0000 00 0003 0000 0004 00 00000000 00"));
        answer(socket, QByteArray::fromHex("0000 00000001 000b") + "OAUTHBEARER");
        const QByteArray token = nextFrame(socket).split(' ').last().split('\x01').first();
        const QUrlQuery query(QUrl::fromEncoded(QByteArray::fromBase64(token, QByteArray::Base64UrlEncoding)));
        const QDateTime signedAt
            = QDateTime::fromString(query.queryItemValue(u"X-Amz-Date"_s), u"yyyyMMdd'T'HHmmsst"_s);
        QVERIFY2(signedAt > setRightAt.addSecs(-1) && signedAt <= QDateTime::currentDateTimeUtc(),
                 qPrintable(query.toString()));
        QVERIFY2(!program.readAllStandardError().contains("LD_PRELOAD"), "libfaketime is not installed.");
    }
};

REGISTER_TEST(TestTokenClock);
}

#include "tst_tokenclock.moc"
