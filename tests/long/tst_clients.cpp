#include "models/wording/verdicttext.h"
#include "tests/support/grouptool.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

#include <future>

namespace groupscope {
/// Real clients, side by side on one topic. One record of it is poison: of each client, one group handles it, one
/// hangs on it, and one dies on it again and again. The programs are in tests/clients and tests/lab/Poison.java.
class TestClients : public QObject
{
    Q_OBJECT

    static constexpr int Patience = 180'000;
    const QStringList m_clients {u"java"_s,    u"java-848"_s, u"streams"_s, u"librdkafka"_s,
                                 u"kafkajs"_s, u"kafka-go"_s, u"franz-go"_s};
    const QStringList m_modes {u"healthy"_s, u"stuck"_s, u"crashing"_s};
    /// Each with a partition that no member takes.
    const QMap<QString, TopicPartition> m_unassigned {{u"kafka-go-grown"_s, {u"grown"_s, 2}},
                                                      {u"kafkajs-mixed"_s, {u"refunds"_s, 0}}};

    QStringList m_groups;
    std::unique_ptr<QObject> m_processes = std::make_unique<QObject>();
    QHash<QString, QStringList> m_met; ///< What each process has printed.
    std::unique_ptr<Workspace> m_workspace;
    QMap<QString, QString> m_falseAlarms;
    QHash<QString, QJsonObject> m_describedLater;
    QHash<QString, QMap<QString, QString>> m_toolRows; ///< By "group topic-0".
    qint64 m_poison = 0;

    void startProcess(const QString& client, const QString& group, const QString& topic, const QString& mode,
                      const QString& clientId = u"a"_s)
    {
        const QString folder = qEnvironmentVariable("GROUPSCOPE_CLIENTS");
        const QStringList arguments {Lab::address().section(u',', 0, 0), group, topic, mode};
        auto* process = new QProcess(m_processes.get());
        if (client == u"kafkajs") {
            process->setProgram(u"node"_s);
            process->setArguments(QStringList {u"--no-warnings"_s, folder + u"/consumer.js"_s} + arguments << clientId);
        } else {
            process->setProgram(folder + (client == u"librdkafka" ? u"/librdkafka"_s : u"/go"_s));
            process->setArguments(client == u"librdkafka" ? arguments : QStringList {client} + arguments);
        }
        process->setProcessChannelMode(QProcess::ForwardedErrorChannel);
        connect(process, &QProcess::readyRead, this, [this, process, group] {
            while (process->canReadLine())
                m_met[group].append(QString::fromLatin1(process->readLine().trimmed()));
        });
        connect(process, &QProcess::finished, process,
                [process] { QTimer::singleShot(3s, process, [process] { process->start(); }); });
        process->start();
    }

    void startClient(const QString& client, const QString& mode)
    {
        const QString group = m_groups.emplaceBack(client + u'-' + mode);
        const QJsonObject fields {{u"group"_s, group},
                                  {u"topic"_s, u"jobs"_s},
                                  {u"mode"_s, mode},
                                  {u"protocol"_s, client == u"java" ? u"classic"_s : u"consumer"_s}};
        if (client.startsWith(u"java"))
            Lab::run("Poison.startConsumer", fields);
        else if (client == u"streams")
            Lab::run("Poison.startStreams", fields);
        else
            startProcess(client, group, u"jobs"_s, mode);
    }

    /// "partition offset", for each time that the group's client has met the poison.
    QStringList met(const QString& group) const
    {
        return m_met.value(group) + Lab::run("Poison.met", uR"("group": "%1")"_s.arg(group)).toVariant().toStringList();
    }

    static void flow(const QString& topic, const char* partitions)
    {
        Lab::run("Poison.flow", uR"("topic": "%1", "partitions": [%2])"_s.arg(topic, QLatin1String(partitions)));
    }

    static bool comesTrue(const std::function<bool()>& condition)
    {
        for (const QDeadlineTimer end(Patience); !condition(); QTest::qWait(1000)) {
            if (end.hasExpired())
                return false;
        }
        return true;
    }

    static bool areCaughtUp(const QStringList& groups, int partitions)
    {
        const auto rows = askGroupTool(groups);
        return std::ranges::all_of(groups,
                                   [&](const QString& group) {
                                       return partitions <= std::ranges::count_if(rows, [&group](const auto& row) {
                                                  return row[u"GROUP"_s] == group && row[u"LAG"_s] == u"0"
                                                      && row[u"CONSUMER-ID"_s] != u"-"
                                                      && !row[u"TOPIC"_s].endsWith(u"repartition");
                                              });
                                   })
            && std::ranges::none_of(rows, [](const auto& row) { return row[u"LAG"_s].toInt() > 0; });
    }

    QStringList rightVerdicts(const QString& group) const
    {
        if (m_unassigned.contains(group))
            return {u"unassigned"_s};
        if (group.endsWith(u"healthy"))
            return {u"ok"_s};
        return group.endsWith(u"stuck") ? QStringList {u"stalled"_s} : QStringList {u"stalled"_s, u"rebalance-loop"_s};
    }

    /// What is wrong with a verdict and its reason; empty if nothing is.
    QString objectionTo(const QString& group, const QString& verdict, const QString& reason) const
    {
        QStringList words;
        if (const auto free = m_unassigned.constFind(group); free != m_unassigned.end())
            words = {u"%1-%2"_s.arg(free->topic).arg(free->partition)};
        else if (!group.endsWith(u"healthy"))
            words = {u"jobs-1"_s, QString::number(m_poison)};
        const bool isNamed = std::ranges::all_of(words, [&reason](const QString& word) {
            return reason.contains(QRegularExpression(uR"(\b%1\b)"_s.arg(word)));
        });
        return rightVerdicts(group).contains(verdict) && isNamed && !reason.contains(u"not behind")
            ? QString()
            : u"wanted %1 %2; got %3: %4"_s.arg(rightVerdicts(group).join(u" or "), words.join(u" at "), verdict,
                                                reason);
    }

    QString objectionToWatching(const QString& group) const
    {
        const GroupSummaryPtr summary = m_workspace->groups().value(group);
        return summary ? objectionTo(group, nameOf(summary->verdict), VerdictText::evidence(*summary)) : u"not shown"_s;
    }

    void startWatching()
    {
        m_workspace = Lab::watch(m_groups);
        Hints hints;
        hints.pastGroups = {m_groups.begin(), m_groups.end()};
        m_workspace->watchList().watch(this, hints);
        connect(m_workspace.get(), &Workspace::changed, this, [this] {
            for (const GroupSummaryPtr& group : m_workspace->groups()) {
                if (group->id().endsWith(u"healthy") && group->needsAttention)
                    m_falseAlarms.insert(group->id(),
                                         VerdictText::headline(*group) + u": "_s + VerdictText::evidence(*group));
            }
        });
    }

    void describeEachGroup()
    {
        const QString address = Lab::address();
        for (qsizetype first = 0; first < m_groups.size(); first += 6) {
            std::map<QString, std::future<ProgramRun>> runs;
            for (const QString& group : m_groups.mid(first, 6)) {
                runs[group] = std::async(std::launch::async, ProgramRun::of,
                                         QStringList {u"describe"_s, u"--bootstrap-server"_s, address, u"--group"_s,
                                                      group, u"--observe"_s, u"10"_s, u"--json"_s});
            }
            // Events must keep flowing, or nothing would restart the clients that crash.
            for (auto& [group, run] : runs) {
                while (run.wait_for(0s) != std::future_status::ready)
                    QTest::qWait(100);
                m_describedLater[group] = run.get().group(group);
            }
        }
    }

    void addGroups() const
    {
        QTest::addColumn<QString>("group");
        for (const QString& group : m_groups)
            QTest::newRow(qPrintable(group)) << group;
    }

private slots:
    void initTestCase()
    {
        QVERIFY2(qEnvironmentVariableIsSet("GROUPSCOPE_CLIENTS"), "Run this through ./dev clients.");
        Lab::fillTopic(u"jobs"_s, {300, 300, 300});
        Lab::fillTopic(u"grown"_s, {5, 5});
        Lab::fillTopic(u"payments"_s, {5});
        Lab::fillTopic(u"refunds"_s, {5});
        Lab::commit({u"kafkajs-mixed"_s}, u"refunds"_s, {5});
        startProcess(u"kafka-go"_s, u"kafka-go-grown"_s, u"grown"_s, u"healthy"_s);
        startProcess(u"kafkajs"_s, u"kafkajs-mixed"_s, u"payments"_s, u"healthy"_s);
        for (const QString& client : m_clients) {
            for (const QString& mode : m_modes)
                startClient(client, mode);
        }
        QVERIFY(comesTrue([this] { return areCaughtUp(m_groups, 3); }));
        QVERIFY(
            comesTrue([] { return areCaughtUp({u"kafka-go-grown"_s}, 2) && areCaughtUp({u"kafkajs-mixed"_s}, 1); }));
        // The first member leads the group, and assigns only the topics that it subscribes to itself.
        startProcess(u"kafkajs"_s, u"kafkajs-mixed"_s, u"refunds"_s, u"healthy"_s, u"b"_s);
        QVERIFY(comesTrue([] { return askGroupTool({u"kafkajs-mixed"_s}, u"--members"_s).size() == 2; }));

        const QStringList readers = m_groups;
        m_groups += m_unassigned.keys();
        startWatching();
        QVERIFY(comesTrue([this] { return m_workspace->status().roundsDone > 0; }));
        flow(u"jobs"_s, "0, 1, 2");
        QVERIFY(comesTrue([this] { return m_workspace->status().roundsDone > 4; }));
        // With all else committed, each client's commit rests on the poison itself.
        flow(u"jobs"_s, "");
        QVERIFY(comesTrue([&readers] { return areCaughtUp(readers, 3); }));

        m_poison = Lab::run("Poison.write", uR"("topic": "jobs", "partition": 1)"_s).toInteger();
        Lab::run("grow", uR"("topic": "grown", "partitions": 3)"_s);
        flow(u"jobs"_s, "1");
        flow(u"payments"_s, "0");
        flow(u"refunds"_s, "0");
        Lab::run("produce", uR"("topic": "grown", "counts": [0, 0, 530])"_s);
        flow(u"grown"_s, "0, 1, 2");
        // A start after the trouble needs evidence that is older than the stall time of a minute.
        const QDeadlineTimer stallTime(75s);
        const QDeadlineTimer givingUp(150s);
        comesTrue([&] {
            return givingUp.hasExpired()
                || (stallTime.hasExpired() && std::ranges::all_of(m_groups, [this](const QString& group) {
                        return objectionToWatching(group).isEmpty();
                    }));
        });
        describeEachGroup();
        for (const auto& row : askGroupTool(m_groups))
            m_toolRows.insert(u"%1 %2-%3"_s.arg(row[u"GROUP"_s], row[u"TOPIC"_s], row[u"PARTITION"_s]), row);
    }

    void theClientAndKafkasToolAgree_data() { addGroups(); }
    void theClientAndKafkasToolAgree()
    {
        QFETCH(QString, group);
        if (const auto free = m_unassigned.constFind(group); free != m_unassigned.end()) {
            const auto row = m_toolRows.value(u"%1 %2-%3"_s.arg(group, free->topic).arg(free->partition));
            QCOMPARE(row.value(u"CONSUMER-ID"_s, u"-"_s), u"-");
            QCOMPARE(askGroupTool({group}, u"--members"_s).size(), group.startsWith(u"kafkajs") ? 2 : 1);
            return;
        }
        const QStringList places = met(group);
        QCOMPARE(QSet(places.begin(), places.end()), QSet {u"1 %1"_s.arg(m_poison)});
        QVERIFY2(group.endsWith(u"crashing") ? places.size() >= 3 : places.size() == 1, qPrintable(places.join(u", ")));
        const qint64 commit = m_toolRows.value(group + u" jobs-1"_s).value(u"CURRENT-OFFSET"_s).toLongLong();
        QVERIFY2(group.endsWith(u"healthy") ? commit > m_poison : commit == m_poison,
                 qPrintable(QString::number(commit)));
    }

    void watchedFromBeforeTheTrouble_data() { addGroups(); }
    void watchedFromBeforeTheTrouble()
    {
        QFETCH(QString, group);
        const QString objection = objectionToWatching(group) + m_falseAlarms.value(group);
        QVERIFY2(objection.isEmpty(), qPrintable(objection));
    }

    void describedAfterItBegan_data() { addGroups(); }
    void describedAfterItBegan()
    {
        QFETCH(QString, group);
        const QJsonObject described = m_describedLater.value(group);
        const QString objection = objectionTo(group, described[u"verdict"].toString(), described[u"reason"].toString());
        const QByteArray json = QJsonDocument(described).toJson(QJsonDocument::Compact);
        if (!objection.isEmpty())
            qInfo("%s", json.constData());
        QVERIFY2(objection.isEmpty(), qPrintable(objection));
        QVERIFY2(!QJsonDocument(described[u"findings"].toArray()).toJson().toLower().contains("delet"), json);
    }

    void cleanupTestCase()
    {
        m_workspace.reset();
        for (QProcess* process : m_processes->findChildren<QProcess*>()) {
            process->kill();
            process->waitForFinished();
        }
        m_processes.reset();
        Lab::run("Poison.stop");
    }
};

REGISTER_TEST(TestClients);
}

#include "tst_clients.moc"
