#include "models/service/metricsserver.h"
#include "models/service/metricstext.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"
#include "tests/support/watchprocess.h"

#include <QTcpSocket>

namespace groupscope {
class TestMetrics : public QObject
{
    Q_OBJECT

    /// Without comments, and without the cluster's label.
    static QByteArrayList seriesOf(const Workspace& workspace, Time now, bool hasPartitions = true)
    {
        MetricsText text({{.name = u"c"_s, .isUp = true, .topics = workspace.topics(), .groups = workspace.groups()}},
                         now, hasPartitions);
        QByteArray all;
        for (QByteArrayView piece; !(piece = text.nextPiece()).isEmpty();)
            all.append(piece);
        QByteArrayList lines = all.replace("cluster_name=\"c\",", "").trimmed().split('\n');
        lines.removeIf([](const QByteArray& line) { return line.startsWith('#'); });
        return lines;
    }

    static QByteArray only(QByteArrayList lines, const char* start)
    {
        lines.removeIf([start](const QByteArray& line) { return !line.startsWith(start); });
        return lines.join('\n');
    }

private slots:
    void unknownOrStaleIsAbsent()
    {
        ScriptedWorkspace scripted;
        scripted.workspace.setRules({.policies = {}, .isForMetrics = true});
        // a-0 keeps up, a-1 has no commit, b-0 gets its first record after 10 s and never moves, and b-1 is offline.
        scripted.play(40s, 5s, [](Duration at) -> GroupReadingPtr {
            return ReadingBuilder(u"g"_s, at)
                .topic(u"a"_s, {{0, 7}, {0, 9}}, {7, -1})
                .topic(u"b"_s, {{0, std::max<qint64>(0, at / 1s - 10)}, {.fault = Fault::Offline}}, {0, 4});
        });
        const QByteArrayList series = seriesOf(scripted.workspace, Epoch + 40s);
        QCOMPARE(only(series, "kafka_consumergroup_lag"),
                 R"(kafka_consumergroup_lag{consumergroup="g",topic="a",partition="0"} 0
kafka_consumergroup_lag{consumergroup="g",topic="b",partition="0"} 30
kafka_consumergroup_lag_sum{consumergroup="g",topic="a"} 0)");
        QCOMPARE(only(series, "kafka_consumergroup_current_offset_sum"),
                 R"(kafka_consumergroup_current_offset_sum{consumergroup="g",topic="a"} 7
kafka_consumergroup_current_offset_sum{consumergroup="g",topic="b"} 4)");
        QCOMPARE(only(series, "kafka_topic_partition_current_offset{topic=\"b\"").count('}'), 1);
        const QByteArrayList timeLags = only(series, "kafka_consumergroup_group_").split('\n');
        QCOMPARE(timeLags.size(), 2);
        QCOMPARE(timeLags[0], R"(kafka_consumergroup_group_lag_seconds{group="g",topic="a",partition="0"} 0)");
        QVERIFY2(std::abs(timeLags[1].split(' ').last().toDouble() - 30) < 1, timeLags[1].constData());

        QVERIFY(!seriesOf(scripted.workspace, Epoch + 40s, false).join().contains("partition="));
        const QByteArrayList stale = seriesOf(scripted.workspace, Epoch + 1h + 40s);
        QCOMPARE(only(stale, "kafka_"), "");
        QCOMPARE(only(stale, "groupscope_group"), R"(groupscope_group_reading_age_seconds{group="g"} 3600)");
    }

    void partitionsWithTheSameTimeLagEachHaveIt()
    {
        ScriptedWorkspace scripted;
        scripted.workspace.setRules({.policies = {}, .isForMetrics = true});
        // The first keeps up. The others get their first record after 10 s, and never move.
        scripted.play(40s, 5s, [](Duration at) -> GroupReadingPtr {
            const LogSpan unread {0, std::max<qint64>(0, at / 1s - 10)};
            return ReadingBuilder(u"g"_s, at).topic(u"t"_s, {{0, 7}, unread, unread, unread}, {7, 0, 0, 0});
        });
        QList<int> seconds;
        for (const QByteArray& line :
             only(seriesOf(scripted.workspace, Epoch + 40s), "kafka_consumergroup_group_lag_seconds").split('\n'))
            seconds.append(10 * qRound(line.split(' ').last().toDouble() / 10));
        QCOMPARE(seconds, (QList {0, 30, 30, 30}));
    }

    void aClientCostsOnlySoMuch()
    {
        MetricsServer server([](const QString&) { return MetricsServer::textAnswer(200, "fine"); }, 5s);
        const auto address = server.listen({});
        QVERIFY(address && address->host.isLoopback());
        QVERIFY(MetricsServer({}).listen(*address).error().contains(address->toText()));
        const auto answerTo = [&address](const QByteArray& request, bool trickles = false) {
            QTcpSocket socket;
            socket.connectToHost(address->host, address->port);
            socket.write(request);
            const bool isClosed = QTest::qWaitFor(
                [&] {
                    if (trickles && socket.state() == QTcpSocket::ConnectedState)
                        socket.write("x");
                    QTest::qWait(50);
                    return socket.state() == QTcpSocket::UnconnectedState;
                },
                30'000);
            return isClosed ? socket.readAll().left(12) : "still open";
        };
        QCOMPARE(answerTo("GET /metrics HTTP/1.1\r\nHost: a\r\n\r\n"), "HTTP/1.1 200");
        QCOMPARE(answerTo("POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 99999999999\r\n\r\n"), "HTTP/1.1 405");
        // The refusal may be lost when the connection is reset.
        QVERIFY(QByteArray("HTTP/1.1 431")
                    .startsWith(answerTo("GET / HTTP/1.1\r\nA: " + QByteArray(300'000, 'a') + "\r\n\r\n")));
        QCOMPARE(answerTo("GET / HTTP/1.1\r\nA: ", true), "");
        QCOMPARE(httpGet(address->toText()).second, "fine");
    }

    void onlyAnAddressThatSaysSoLeavesLoopback()
    {
        QCOMPARE(ListenAddress::parse(u"9308"_s)->toText(), u"127.0.0.1:9308");
        QCOMPARE(ListenAddress::parse(u"0.0.0.0:1"_s)->toText(), u"0.0.0.0:1");
        QCOMPARE(ListenAddress::parse(u"[::1]:1"_s)->toText(), u"[::1]:1");
        for (const QString& text : {u""_s, u":1"_s, u"70000"_s, u"0.0.0.0"_s, u"example.com:1"_s})
            QVERIFY2(!ListenAddress::parse(text), qPrintable(text));
    }
};

REGISTER_TEST(TestMetrics);
}

#include "tst_metrics.moc"
