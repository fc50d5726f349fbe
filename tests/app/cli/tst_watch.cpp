#include "models/base/filewriting.h"
#include "tests/support/grouptool.h"
#include "tests/support/lab.h"
#include "tests/support/storedrun.h"
#include "tests/support/suite.h"
#include "tests/support/watchprocess.h"
#include "tests/support/webserver.h"

#include <QJsonDocument>
#include <QTemporaryDir>

#include <csignal>

namespace groupscope {
/// A real consumer is stuck before `watch` starts, and a real Prometheus scrapes that.
class TestWatch : public QObject
{
    Q_OBJECT

    static inline const QString OddId = u"a\"b\\c\nd} 1\n# 订单"_s;
    static inline const QString Examples = u"" GROUPSCOPE_SOURCE_DIR "/installer/service/"_s;
    static constexpr int Patience = 120'000;

    QTemporaryDir m_folder;
    QString m_prometheus;

    QStringList configure(const QByteArray& top, const QByteArray& more = {}) const
    {
        const QByteArray text = top
            + "\n[history]\nfolder = 'history'\n[[cluster]]\nname = 'lab'\nbootstrap-servers = '"
            + Lab::address(u"SECURE"_s).toUtf8() + R"('
            [cluster.settings]
            security.protocol = 'SASL_SSL'
            sasl.mechanism = 'PLAIN'
            sasl.username = 'watcher'
            sasl.password = {env = 'PASSWORD'}
            ssl.ca.location = ')"
            + Lab::run("certificate").toString().toUtf8() + "'\n" + more;
        std::ignore = writeFile(m_folder.filePath(u"watch.toml"_s), text);
        return {u"--config"_s, m_folder.filePath(u"watch.toml"_s), u"--stall-after"_s, u"10"_s};
    }

    QJsonArray query(const QString& expression) const
    {
        const QByteArray answer = httpGet(m_prometheus + u"/api/v1/query?query="_s
                                          + QString::fromLatin1(QUrl::toPercentEncoding(expression)))
                                      .second;
        return QJsonDocument::fromJson(answer)[u"data"][u"result"].toArray();
    }

    /// Sorted, as these labels and the value.
    QStringList seriesOf(const QString& expression, const QStringList& labels) const
    {
        QStringList rows;
        for (const QJsonValue series : query(expression)) {
            QStringList cells;
            for (const QString& label : labels)
                cells.append(series[u"metric"][label].toString());
            rows.append((cells << series[u"value"][1].toString()).join(u' '));
        }
        rows.sort();
        return rows;
    }

    void startPrometheus(QProcess& process, const QString& target)
    {
        QTcpServer freePort;
        QVERIFY(freePort.listen(QHostAddress::LocalHost));
        m_prometheus = u"127.0.0.1:%1"_s.arg(freePort.serverPort());
        QVERIFY(writeFile(m_folder.filePath(u"prometheus.yml"_s),
                          uR"(
global: {scrape_interval: 2s, evaluation_interval: 2s}
rule_files: ['%1prometheus-rules.yml']
scrape_configs: [{job_name: groupscope, static_configs: [{targets: ['%2']}]}])"_s.arg(Examples, target)
                              .toUtf8()));
        freePort.close();
        process.setWorkingDirectory(m_folder.path());
        process.start(u"" GROUPSCOPE_PROMETHEUS "/prometheus"_s,
                      {u"--config.file=prometheus.yml"_s, u"--storage.tsdb.path=data"_s,
                       u"--web.listen-address="_s + m_prometheus});
        QVERIFY2(process.waitForStarted(), "./dev test downloads Prometheus.");
    }

    static QStringList idsIn(const WebServer& server)
    {
        QStringList ids;
        for (const QByteArray& body : server.bodies)
            ids.append(QJsonDocument::fromJson(body)[u"id"].toString());
        return ids;
    }

private slots:
    void initTestCase()
    {
        Lab::fillTopic(u"still"_s, {100, 50, 7});
        Lab::commit({u"plain"_s, OddId}, u"still"_s, {60, 50, -1});
        Lab::fillTopic(u"live"_s, {0});
        Lab::run("startProducer", uR"("name": "producer", "topic": "live", "rate": 20)"_s);
        Lab::run("startConsumer", uR"("name": "worker", "group": "stuck", "topics": ["live"], "rate": 2000)"_s);
        Lab::run("awaitGroup", uR"("group": "stuck", "members": 1, "owned": 1)"_s);
        QTest::qWait(5000);
        Lab::run("hold", uR"("name": "worker", "held": true)"_s);
    }

    void cleanupTestCase() { Lab::run("stopAll"); }

    void prometheusGetsWhatKafkasToolSays()
    {
        WatchProcess watch(
            {u"--bootstrap-server"_s, Lab::address(), u"--listen"_s, u"0"_s, u"--stall-after"_s, u"10"_s});
        QProcess prometheus;
        const auto end = qScopeGuard([&prometheus] {
            prometheus.kill();
            prometheus.waitForFinished();
        });
        startPrometheus(prometheus, watch.address());
        QTRY_COMPARE_WITH_TIMEOUT(seriesOf(uR"(ALERTS{alertname="ConsumerGroupDoesNotRead", group="stuck"})"_s,
                                           {u"verdict"_s, u"severity"_s}),
                                  QStringList(u"stalled critical 1"_s), Patience);
        QCOMPARE(httpGet(watch.address() + u"/healthz"_s).first, 200);

        const ToolRows tool = askGroupTool({u"plain"_s});
        const QStringList labels {u"topic"_s, u"partition"_s};
        QCOMPARE(seriesOf(uR"(kafka_consumergroup_lag{consumergroup="plain"})"_s, labels),
                 cellsOf(tool, {u"TOPIC"_s, u"PARTITION"_s, u"LAG"_s}));
        QCOMPARE(seriesOf(uR"(kafka_consumergroup_current_offset{consumergroup="plain"})"_s, labels),
                 cellsOf(tool, {u"TOPIC"_s, u"PARTITION"_s, u"CURRENT-OFFSET"_s}));
        QCOMPARE(seriesOf(uR"(kafka_consumergroup_lag_sum{topic="still"})"_s, {u"consumergroup"_s}),
                 (QStringList {OddId + u" 40"_s, u"plain 40"_s}));
        QCOMPARE(seriesOf(uR"(kafka_brokers)"_s, {u"cluster_name"_s}), QStringList(Lab::address() + u" 3"_s));
        QVERIFY(query(uR"({__name__=~"(kafka|groupscope)_.+", cluster_name=""})"_s).isEmpty());

        const QJsonArray panels
            = QJsonDocument::fromJson(bytesOf(Examples + u"grafana-dashboard.json"_s))[u"panels"].toArray();
        QVERIFY(panels.size() > 5);
        for (const QJsonValue panel : panels) {
            const QString expression = panel[u"targets"][0][u"expr"]
                                           .toString()
                                           .replace(QRegularExpression(uR"(\$cluster|\$group)"_s), u".*"_s)
                                           .replace(u"$__rate_interval"_s, u"1m"_s);
            QTRY_VERIFY2_WITH_TIMEOUT(!query(expression).isEmpty(), qPrintable(expression), 30'000);
        }
        QVERIFY(writeFile(m_folder.filePath(u"metrics"_s), watch.metrics()));
        const ProgramRun checked
            = ProgramRun::ofProgram(u"sh"_s,
                                    {u"-c"_s, uR"("$0" check metrics <"$1" && "$0" check rules "$2")"_s,
                                     u"" GROUPSCOPE_PROMETHEUS "/promtool"_s, m_folder.filePath(u"metrics"_s),
                                     Examples + u"prometheus-rules.yml"_s});
        QVERIFY2(checked.status == 0, qPrintable(checked.out + checked.err));

        Lab::run("startConsumer", uR"("name": "visitor", "group": "new", "topics": ["live"], "rate": 2000)"_s);
        const QString rebalances = uR"(groupscope_group_rebalances_total{group=~"new|stuck"})"_s;
        QTRY_COMPARE_WITH_TIMEOUT(seriesOf(rebalances, {u"group"_s}), (QStringList {u"new 1"_s, u"stuck 0"_s}),
                                  Patience);
        Lab::run("stop", uR"("name": "visitor")"_s);
        Lab::run("deleteGroup", uR"("group": "new")"_s);
        const QJsonObject notice = watch.notices().value(0);
        QVERIFY2(notice[u"group"] == u"stuck"_s && notice[u"verdict"] == u"stalled"_s && notice[u"lag"].toInt() > 0,
                 qPrintable(watch.said()));
    }

    void aStallReachesAReceiverAcrossAKillAndAnOutage()
    {
        WebServer receiver({WebServer::Answer {503}});
        const QStringList variables {u"PASSWORD=lab-password"_s, u"GROUPSCOPE_WEBHOOK="_s + receiver.address()};
        const QStringList arguments = configure({}) << u"--group"_s << u"stuck"_s;
        // The receiver fails for a minute, with a kill in the middle.
        const QDeadlineTimer outage(1min);
        QString id;
        {
            WatchProcess first(arguments, variables);
            QVERIFY(first.comesToSay(u"A notice was not delivered"_s));
            id = first.notices().value(0)[u"id"].toString();
        }
        {
            WatchProcess second(arguments, variables);
            QTest::qWait(int(outage.remainingTime()));
            QVERIFY(second.comesToSay(u"HTTP 503"_s) && second.notices().isEmpty());
        }
        receiver.bodies.clear();
        receiver.answers = {{WebServer::Silence}, {200}};
        {
            const WatchProcess killedBeforeTheAnswer(arguments, variables);
            QTRY_COMPARE_WITH_TIMEOUT(receiver.bodies.size(), 1, Patience);
        }
        {
            WatchProcess stopped(arguments, variables);
            QTRY_COMPARE_WITH_TIMEOUT(receiver.bodies.size(), 2, Patience);
            QVERIFY(stopped.comesToSay(u"Watching"_s));
            stopped.signal(SIGTERM);
            QTRY_COMPARE_WITH_TIMEOUT(stopped.state(), QProcess::NotRunning, Patience);
            QVERIFY(stopped.exitStatus() == QProcess::NormalExit && stopped.exitCode() == 0);
        }
        WatchProcess last(arguments + QStringList {u"--listen"_s, u"0"_s}, variables);
        QTRY_VERIFY_WITH_TIMEOUT(last.metrics().contains(R"(group="stuck",verdict="stalled")"), Patience);
        QTest::qWait(3000);
        QCOMPARE(idsIn(receiver), (QStringList {id, id}));
        QVERIFY(last.notices().isEmpty()
                && last.metrics().contains("groupscope_alerts_firing{cluster_name=\"lab\"} 1\n"));
    }

    void aReloadAppliesAGoodFileAndSurvivesABadOne()
    {
        const QByteArray rule = "[[rule]]\ngroups = 'plain'\nlag-above = 39\n";
        const QByteArray top = "listen = 0\ndefault-rules = false";
        WatchProcess watch(configure(top, rule + "[[snooze]]\nuntil = 2999-01-01T00:00:00Z"),
                           {u"PASSWORD=lab-password"_s});
        QTRY_VERIFY_WITH_TIMEOUT(watch.metrics().contains("groupscope_alerts_firing{cluster_name=\"lab\"} 1\n"),
                                 Patience);
        QVERIFY(
            ProgramRun::of(QStringList(u"watch"_s) + watch.arguments().mid(1)).err.contains(u"PASSWORD is not set"));

        configure("listen = 0\nbogus = 1");
        watch.signal(SIGHUP);
        QVERIFY(watch.comesToSay(u"line 2: \"bogus\" means nothing here"_s) && watch.comesToSay(u"stays in force"_s));
        QVERIFY(watch.notices().isEmpty() && watch.metrics().contains("partition="));

        configure(top + "\npartition-metrics = false", rule);
        watch.signal(SIGHUP);
        QTRY_COMPARE_WITH_TIMEOUT(watch.notices().size(), 1, Patience);
        QCOMPARE(watch.notices().first()[u"text"].toString(), u"plain on lab\nLag is 40, above 39.");
        QVERIFY(!watch.metrics().contains("partition=") && !watch.said().contains(u"lab-password"));
        watch.signal(SIGTERM);
        QVERIFY(watch.waitForFinished(Patience));
    }

    void aReloadTakesUpAChangedPropertiesFile()
    {
        const QString config = m_folder.filePath(u"other.toml"_s);
        QVERIFY(writeFile(m_folder.filePath(u"client.properties"_s), "groupscope.groups=stuck\n"));
        QVERIFY(
            writeFile(config,
                      "listen = 0\n[[cluster]]\nname = 'lab'\nproperties = 'client.properties'\nbootstrap-servers = '"
                          + Lab::address().toUtf8() + '\''));
        WatchProcess watch({u"--config"_s, config});
        QVERIFY(watch.comesToSay(u"which has 1 group"_s));
        QVERIFY(writeFile(m_folder.filePath(u"client.properties"_s), "groupscope.groups=plain\n"));
        watch.signal(SIGHUP);
        QTRY_VERIFY_WITH_TIMEOUT(watch.metrics().contains("consumergroup=\"plain\""), Patience);
    }

    void aCopyOfItsHistoryIsARecording()
    {
        const QString folder = m_folder.filePath(u"history"_s);
        QCOMPARE(std::filesystem::status(folder.toStdString()).permissions() & ~std::filesystem::perms::owner_all,
                 std::filesystem::perms(0050));
        QVERIFY(QFile::copy(historyFileIn(folder), m_folder.filePath(u"copy.groupscope"_s)));
        const ProgramRun run
            = ProgramRun::of({u"describe"_s, u"--recording"_s, m_folder.filePath(u"copy.groupscope"_s), u"--json"_s});
        QCOMPARE(run.group(OddId)[u"lag"].toInt(), 40);
    }

    void aClusterThatIsAwayIsAnAlertAndNoEnd()
    {
        WatchProcess watch({u"--bootstrap-server"_s, u"127.0.0.1:1"_s, u"--listen"_s, u"0"_s});
        QVERIFY(watch.comesToSay(u"cannot be read, and is tried again"_s));
        QCOMPARE(httpGet(watch.address() + u"/healthz"_s).first, 503);
        QVERIFY(watch.metrics().contains("groupscope_cluster_up{cluster_name=\"127.0.0.1:1\"} 0\n")
                && !watch.metrics().contains("\nkafka_"));
        QVERIFY(ProgramRun::of(watch.arguments()).err.contains(u"is doing the same already"));
        watch.signal(SIGTERM);
        QVERIFY(watch.waitForFinished(Patience) && watch.exitCode() == 0);
    }
};

REGISTER_TEST(TestWatch);
}

#include "tst_watch.moc"
