#include "tests/support/grouptool.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace groupscope {
/// A Kafka Streams application of two stages, whose instances come and go. The tests are steps of one story.
class TestStreamsGroups : public QObject
{
    Q_OBJECT

    const QString m_group = u"counter"_s;
    QList<QJsonValue> m_steps;

    static void start(const QString& name, int threads)
    {
        Lab::run("StreamsApps.start",
                 uR"("name": "%1", "group": "counter", "topics": ["clicks"], "threads": %2)"_s.arg(name).arg(threads));
    }

    void settle(int members)
    {
        m_steps.append(Lab::run("StreamsApps.awaitOwners", uR"("group": "counter", "members": %1)"_s.arg(members)));
    }

    ToolRows askStreamsTool(const QString& view) const
    {
        return askTool(u"streams.StreamsGroupCommand"_s,
                       {u"--describe"_s, view, u"--verbose"_s, u"--group"_s, m_group});
    }

    static QStringList tasksIn(const QJsonObject& group)
    {
        QStringList all;
        for (const QJsonValue member : group[u"members"].toArray()) {
            for (const QString& role : {u"active"_s, u"standby"_s, u"warmup"_s}) {
                for (const QJsonValue task : member[u"tasks"][role].toArray())
                    all.append(u"%1 %2 %3"_s.arg(role, task.toString(), member[u"clientId"].toString()));
            }
        }
        all.sort();
        return all;
    }

private slots:
    void initTestCase()
    {
        Lab::fillTopic(u"clicks"_s, {30, 30, 30});
        Lab::run("configureGroup", uR"("group": "counter", "settings": {"streams.num.standby.replicas": "1"})"_s);
        start(u"one"_s, 1);
        settle(1);
        start(u"two"_s, 1);
        settle(2);
        start(u"three"_s, 1);
        settle(3);
        Lab::run("StreamsApps.stop", uR"("name": "one")"_s);
        settle(2);
        Lab::run("awaitCommits", uR"("group": "counter", "total": 180)"_s);
    }

    void cleanupTestCase()
    {
        Lab::run("stopAll");
        Lab::run("StreamsApps.stop");
    }

    void figuresEqualKafkas()
    {
        const QJsonObject described = Lab::describe().group(m_group);
        QCOMPARE(described[u"type"].toString(), u"streams");
        QCOMPARE(cellsOf(described[u"partitions"], {u"topic"_s, u"partition"_s, u"committed"_s, u"end"_s})
                     .filter(u"clicks"_s),
                 cellsOf(askStreamsTool(u"--offsets"_s),
                         {u"TOPIC"_s, u"PARTITION"_s, u"CURRENT-OFFSET"_s, u"LOG-END-OFFSET"_s})
                     .filter(u"clicks"_s));
        QCOMPARE(
            cellsOf(described[u"members"], {u"memberId"_s, u"clientId"_s, u"processId"_s, u"epoch"_s}),
            cellsOf(askStreamsTool(u"--members"_s), {u"MEMBER"_s, u"CLIENT-ID"_s, u"PROCESS"_s, u"MEMBER-EPOCH"_s}));
        QCOMPARE(tasksIn(described), m_steps.last()[u"tasks"].toVariant().toStringList());
        QVERIFY(!tasksIn(described).filter(u"standby"_s).isEmpty());

        const QJsonArray repartition {u"counter-by-key-repartition"_s};
        const QJsonValue stages = described[u"subtopologies"];
        QCOMPARE(stages[0][u"sourceTopics"], QJsonArray {u"clicks"_s});
        QCOMPARE(stages[0][u"repartitionSinkTopics"], repartition);
        QCOMPARE(stages[1][u"repartitionSourceTopics"], repartition);
        QCOMPARE(stages[1][u"changelogTopics"], QJsonArray {u"counter-counts-changelog"_s});
    }

    void playbackEqualsTheThreadsOwnView()
    {
        const ProgramRun run = Lab::rebalances(m_group);
        QList<QStringList> played;
        for (const QJsonValue rebalance : run.json()[u"rebalances"].toArray())
            played.append(holdersOf(rebalance));
        qsizetype reached = 0;
        for (const QJsonValue& step : std::as_const(m_steps)) {
            reached = played.indexOf(step[u"owners"].toVariant().toStringList(), reached);
            QVERIFY2(reached >= 0, qPrintable(run.out));
        }
        QCOMPARE(causesOf(run.json()).join(u"; ").remove(u"-StreamThread-1-consumer"_s),
                 u"joined one; joined two; joined three; left one");
    }

    void aResetWarnsOfState()
    {
        const ProgramRun run = Lab::command(u"reset-offsets --group counter --topic clicks --to-earliest --execute"_s);
        QVERIFY2(run.status == 1 && run.err.contains(u"state stores") && run.err.contains(u"active members (2)"),
                 qPrintable(run.err));
    }

    void aHungThreadIsNamedWithItsInstance()
    {
        Lab::run("StreamsApps.hang", uR"("thread": "two-StreamThread-1")"_s);
        Lab::run("startProducer", uR"("name": "clicker", "topic": "clicks", "rate": 60)"_s);
        const QString alert = Lab::firstAlert(m_group, 5s);
        const QTemporaryDir folder;
        const QString file = folder.filePath(u"hung.groupscope"_s);
        QCOMPARE(Lab::command(u"record --group counter --duration 4 --output "_s + file).status, 0);
        const QJsonObject recorded
            = ProgramRun::of({u"describe"_s, u"--recording"_s, file, u"--json"_s, u"--stall-after"_s, u"5"_s})
                  .group(m_group);
        QCOMPARE(tasksIn(recorded), m_steps.last()[u"tasks"].toVariant().toStringList());
        QCOMPARE(recorded[u"subtopologies"].toArray().size(), 2);
        QCOMPARE(recorded[u"verdict"].toString(), u"stalled");
        const QString instance = cellsOf(recorded[u"members"], {u"clientId"_s, u"processId"_s}).last().section(u' ', 1);

        for (const QString& text : {alert, recorded[u"reason"].toString()})
            QVERIFY2(text.contains(u"two-StreamThread-1") && text.contains(u"instance "_s + instance),
                     qPrintable(text));
    }
};

REGISTER_TEST(TestStreamsGroups);
}

#include "tst_streamsgroups.moc"
