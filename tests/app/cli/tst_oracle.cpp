#include "models/kafka/kafkasource.h"
#include "tests/support/grouptool.h"
#include "tests/support/lab.h"
#include "tests/support/nativeconsumer.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"
#include "ui/map/mapview.h"
#include "ui/shell/mainwindow.h"

#include <QApplication>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryFile>

namespace groupscope {
/// Groups of Java and librdkafka consumers, as Kafka's own tool sees them and as we do.
class TestOracle : public QObject
{
    Q_OBJECT

    QStringList m_groups;
    QList<QMap<QString, QString>> m_expected;
    std::vector<NativeConsumer> m_natives;

    void addJavaGroup(const QString& group, int members, const QString& settings)
    {
        Lab::commit({group}, u"sales"_s, {100, 7, 0, 1234, 1});
        Lab::commit({group}, u"returns"_s, {3, -1});
        for (int i = 0; i < members; ++i) {
            Lab::run("startConsumer",
                     uR"("name": "%1-%2", "group": "%1", "topics": ["sales", "returns"], "settings": {%3})"_s.arg(
                         group, QString::number(i), QString(settings).replace(u'N', QString::number(i))));
        }
        Lab::run("awaitGroup", uR"("group": "%1", "members": %2, "owned": 7)"_s.arg(group).arg(members));
        m_groups.append(group);
    }

    void addNativeGroup(const QString& group, const QMap<QString, QString>& settings)
    {
        for (int i = 0; i < 2; ++i)
            m_natives.emplace_back(group, QStringList {u"sales"_s}, 20, settings);
        Lab::run("awaitGroup", uR"("group": "%1", "members": 2, "owned": 5)"_s.arg(group));
        Lab::run("awaitCommits", uR"("group": "%1", "total": 81)"_s.arg(group));
        m_groups.append(group);
    }

    /// Sorted, one row a line.
    QStringList expected(const QString& group, const QStringList& columns) const
    {
        QStringList rows;
        for (const auto& row : m_expected) {
            QStringList cells;
            for (const QString& column : columns)
                cells.append(row[column]);
            if (row[u"GROUP"_s] == group && row[u"TOPIC"_s] != u"-")
                rows.append(cells.join(u" | "));
        }
        rows.sort();
        return rows;
    }

    qint64 expectedLag(const QString& group) const
    {
        qint64 sum = 0;
        for (const QString& lag : expected(group, {u"LAG"_s}))
            sum += lag.toLongLong();
        return sum;
    }

private slots:
    void initTestCase()
    {
        Lab::fillTopic(u"sales"_s, {120, 45, 30, 2500, 1}, uR"("replicas": 3)"_s);
        Lab::fillTopic(u"returns"_s, {9, 4});
        addJavaGroup(u"java-range"_s, 3, {});
        const QString cooperative
            = uR"("partition.assignment.strategy": "org.apache.kafka.clients.consumer.CooperativeStickyAssignor")"_s;
        addJavaGroup(u"java-static"_s, 2, uR"("group.instance.id": "instance-N", )"_s + cooperative);
        addJavaGroup(u"java-custom"_s, 6, u"\"partition.assignment.strategy\": \"Clients$CustomAssignor\""_s);
        addNativeGroup(u"native-classic"_s, {});
        if (Lab::hasConsumerProtocol()) {
            addJavaGroup(u"java-consumer"_s, 3, uR"("group.protocol": "consumer")"_s);
            addNativeGroup(u"native-consumer"_s, {{u"group.protocol"_s, u"consumer"_s}});
        }
        Lab::commit({u"stopped"_s}, u"sales"_s, {120, 40, 3, 2000, 0});
        m_groups.append(u"stopped"_s);
        m_expected = askGroupTool(m_groups);
    }

    void cleanupTestCase()
    {
        m_natives.clear();
        Lab::run("stopAll");
    }

    void describeAgreesOnEveryRow()
    {
        const ProgramRun run = Lab::describe();
        QCOMPARE(run.status, 0);
        for (const QString& id : std::as_const(m_groups)) {
            const QJsonObject group = run.group(id);
            QMap<QString, QJsonObject> members;
            for (const QJsonValue member : group[u"members"].toArray())
                members.insert(member[u"memberId"].toString(), member.toObject());
            QStringList rows;
            for (const QJsonValue row : group[u"partitions"].toArray()) {
                const QJsonObject owner = members.value(row[u"memberId"].toString());
                QStringList cells;
                for (const QJsonValue& value : {row[u"topic"], row[u"partition"], row[u"committed"], row[u"end"],
                                                row[u"lag"], row[u"memberId"], owner[u"host"], owner[u"clientId"]})
                    cells.append(value.isNull() || value.isUndefined() ? u"-"_s : value.toVariant().toString());
                rows.append(cells.join(u" | "));
            }
            QVERIFY2(rows.size() >= 5, qPrintable(id));
            QCOMPARE(rows,
                     expected(id,
                              {u"TOPIC"_s, u"PARTITION"_s, u"CURRENT-OFFSET"_s, u"LOG-END-OFFSET"_s, u"LAG"_s,
                               u"CONSUMER-ID"_s, u"HOST"_s, u"CLIENT-ID"_s}));
            QCOMPARE(group[u"lag"].toInteger(), expectedLag(id));
            QCOMPARE(group[u"coordinator"], Lab::run("coordinator", QJsonObject {{u"group"_s, id}}));
        }
    }

    void describeNamesProtocolsAssignorsAndMembers()
    {
        const ProgramRun run = Lab::describe();
        const auto facts = [&run](const QString& id) {
            const QJsonObject group = run.group(id);
            return u"%1 %2 %3 %4"_s
                .arg(group[u"type"].toString(), group[u"state"].toString(), group[u"assignor"].toString(u"-"_s))
                .arg(group[u"members"].toArray().size());
        };
        QCOMPARE(facts(u"java-range"_s), u"classic Stable range 3");
        QCOMPARE(facts(u"java-static"_s), u"classic Stable cooperative-sticky 2");
        QCOMPARE(facts(u"java-custom"_s), u"classic Stable by-tenant 6");
        QCOMPARE(facts(u"stopped"_s), u"classic Empty - 0");
        QCOMPARE(run.group(u"java-static"_s)[u"members"][0][u"instanceId"].toString(), u"instance-0");
        if (Lab::hasConsumerProtocol()) {
            QCOMPARE(facts(u"java-consumer"_s), u"consumer Stable uniform 3");
            QCOMPARE(facts(u"native-consumer"_s), u"consumer Stable uniform 2");
        }
    }

    void topicKeepsItsRowsAndTotals()
    {
        const ProgramRun run = Lab::describe({u"--topic"_s, u"returns"_s});
        QCOMPARE(rowsOf(run.group(u"java-range"_s)),
                 (QStringList {u"returns-0 0 3 9 6"_s, u"returns-1 0 - 4 - no-commit"_s}));
        QCOMPARE(run.group(u"java-range"_s)[u"lag"].toInteger(), 6);
        QVERIFY(run.group(u"stopped"_s).isEmpty());
    }

    void theWindowShowsTheSameNumbers()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        QSettings settings(file.fileName(), QSettings::IniFormat);
        MainWindow window(settings, [](const auto& profile) {
            return std::make_unique<KafkaSource>(profile.value_or(Profile()), PollOptions());
        });
        window.connectTo(Profile {.name = {}, .bootstrapServers = Lab::address(), .propertiesFile = {}},
                         {Link::Overview});
        window.show();
        QTRY_VERIFY_WITH_TIMEOUT(window.workspace().status().roundsDone > 0, 30'000);

        for (const QString& id : std::as_const(m_groups)) {
            QVERIFY(clickButton(window, u"  Jump to"_s));
            QWidget* popup = QApplication::activePopupWidget();
            QVERIFY(popup);
            QTest::keyClicks(visibleWidget<QLineEdit>(*popup), id);
            QTest::keyClick(popup, Qt::Key_Return);
            QCOMPARE(tileValue(window, u"Lag"_s), QLocale().toString(expectedLag(id)));

            QVERIFY(clickButton(window, u"Partitions"_s));
            QStringList shown
                = tableRows(window, u"Partitions"_s, {u"Topic"_s, u"Partition"_s, u"Committed"_s, u"End"_s, u"Lag"_s});
            shown.replaceInStrings(u","_s, QString())
                .replaceInStrings(u"no commit"_s, u"-"_s)
                .replaceInStrings(u"none"_s, u"-"_s)
                .sort();
            QCOMPARE(shown,
                     expected(id, {u"TOPIC"_s, u"PARTITION"_s, u"CURRENT-OFFSET"_s, u"LOG-END-OFFSET"_s, u"LAG"_s}));

            QVERIFY(clickButton(window, u"Map"_s));
            const GroupLag& mapped = visibleWidget<MapView>(window)->scene().lag();
            QStringList owners;
            for (const PartitionRow& row : mapped.rows)
                owners.append(u"%1 | %2 | %3"_s.arg(row.key.topic)
                                  .arg(row.key.partition)
                                  .arg(row.owner < 0 ? u"-"_s : mapped.members[row.owner].member.id));
            QCOMPARE(owners, expected(id, {u"TOPIC"_s, u"PARTITION"_s, u"CONSUMER-ID"_s}));
            if (id == u"java-custom")
                QVERIFY(visibleText(window).contains(u"6 members, 7 partitions: one has nothing to do"));
        }

        QVERIFY(clickButton(window, u"Groups"_s));
        const QStringList listed
            = tableRows(window, u"Groups"_s, {u"Group"_s, u"Lag"_s}).replaceInStrings(u" (partial)"_s, QString());
        for (const QString& id : std::as_const(m_groups))
            QVERIFY2(listed.contains(id + u" | "_s + QLocale().toString(expectedLag(id))),
                     qPrintable(listed.join(u'\n')));

        QVERIFY(clickButton(window, u"Topics"_s));
        QVERIFY(tableRows(window, u"Topics"_s, {u"Topic"_s, u"Partitions"_s, u"Replicas"_s, u"Retained"_s})
                    .contains(u"sales | 5 | 3 | 2,696"));
        QVERIFY(clickButton(window, u"Brokers"_s));
        QStringList brokers;
        for (const QString& address : Lab::address().split(u','))
            brokers.append(u"%1 | up | %2 | rack-%3"_s.arg(brokers.size() + 1)
                               .arg(address)
                               .arg(QChar(u'a' + int(brokers.size()))));
        QCOMPARE(tableRows(window, u"Brokers"_s, {u"Broker"_s, u"Status"_s, u"Address"_s, u"Rack"_s}), brokers);
    }
};

REGISTER_TEST(TestOracle);
}

#include "tst_oracle.moc"
