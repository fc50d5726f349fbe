#include "models/changes/changeapplier.h"
#include "models/changes/changeplanner.h"
#include "models/kafka/kafkasource.h"
#include "tests/support/grouptool.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QFuture>
#include <QTemporaryDir>

namespace groupscope {
/// Kafka's own share consumers. Each group reads the topic of its own name.
class TestShareGroups : public QObject
{
    Q_OBJECT

    static void prepare(const QString& group, const QList<int>& counts)
    {
        Lab::fillTopic(group, counts);
        Lab::run("configureGroup",
                 uR"("group": "%1", "settings": {"share.auto.offset.reset": "earliest"})"_s.arg(group));
    }

    static void start(const QString& name, const QString& group, int keeps = -1)
    {
        Lab::run("ShareWorkers.start",
                 uR"("name": "%1", "group": "%2", "topic": "%2", "keeps": %3)"_s.arg(name, group).arg(keeps));
    }

    static QStringList awaitHolders(const QString& group, int members)
    {
        return Lab::run("ShareWorkers.awaitHolders", uR"("group": "%1", "members": %2)"_s.arg(group).arg(members))
            .toVariant()
            .toStringList();
    }

    static void awaitLag(const QString& group, int lag, int partitions = 1)
    {
        Lab::run("ShareWorkers.awaitLag",
                 uR"("group": "%1", "lag": %2, "partitions": %3)"_s.arg(group).arg(lag).arg(partitions));
    }

    static ToolRows askShareTool(const QString& group, const QString& view)
    {
        return askTool(u"consumer.group.ShareGroupCommand"_s,
                       {u"--describe"_s, view, u"--verbose"_s, u"--group"_s, group});
    }

    static QStringList kafkasOffsets(const QString& group)
    {
        return cellsOf(askShareTool(group, u"--offsets"_s), {u"PARTITION"_s, u"START-OFFSET"_s, u"LAG"_s});
    }

    static QStringList offsetsIn(const QJsonObject& group)
    {
        return cellsOf(group[u"partitions"], {u"partition"_s, u"committed"_s, u"lag"_s});
    }

    QTemporaryDir m_folder;

private slots:
    void cleanup() { Lab::run("ShareWorkers.stop"); }

    void playbackEqualsTheWorkersOwnView()
    {
        const QString group = u"jobs"_s;
        prepare(group, {10, 20});
        QList<QStringList> steps;
        for (const QString& name : {u"a"_s, u"b"_s, u"c"_s}) {
            start(name, group);
            steps.append(awaitHolders(group, int(steps.size()) + 1));
        }
        awaitLag(group, 0, 2);
        const QJsonObject described = Lab::describe({u"--group"_s, group, u"--observe"_s, u"1"_s}).group(group);
        QCOMPARE(described[u"type"].toString(), u"share");
        QCOMPARE(cellsOf(described[u"members"], {u"memberId"_s, u"clientId"_s, u"host"_s, u"epoch"_s}),
                 cellsOf(askShareTool(group, u"--members"_s),
                         {u"CONSUMER-ID"_s, u"CLIENT-ID"_s, u"HOST"_s, u"MEMBER-EPOCH"_s}));
        QCOMPARE(described[u"partitions"][0][u"memberIds"].toArray().size()
                     + described[u"partitions"][1][u"memberIds"].toArray().size(),
                 steps.last().size());
        // There are more workers than partitions.
        QCOMPARE(described[u"verdict"].toString(), u"ok");
        QCOMPARE(described[u"findings"], QJsonArray());

        Lab::run("ShareWorkers.stop", uR"("name": "a")"_s);
        steps.append(awaitHolders(group, 2));
        const ProgramRun run = Lab::rebalances(group);
        QCOMPARE(causesOf(run.json()).join(u"; "), u"joined a; joined b; joined c; left a");
        for (qsizetype step = 0; step < steps.size(); ++step)
            QCOMPARE(holdersOf(run.json()[u"rebalances"][step]), steps[step]);

        const QString file = m_folder.filePath(u"jobs.groupscope"_s);
        QCOMPARE(Lab::command(u"record --group jobs --duration 1 --output "_s + file).status, 0);
        QCOMPARE(ProgramRun::of({u"rebalances"_s, u"--recording"_s, file, u"--group"_s, group, u"--json"_s}).out,
                 run.out);
    }

    void oneRecordHoldsTheStartOffsetBack()
    {
        const QString group = u"stuck"_s;
        prepare(group, {100});
        start(u"keeper"_s, group, 5);
        awaitLag(group, 1);
        QCOMPARE(kafkasOffsets(group), QStringList {u"0 5 1"_s});
        QCOMPARE(offsetsIn(Lab::describe().group(group)), QStringList {u"0 5 1"_s});

        const auto workspace = Lab::watch({group});
        QTRY_VERIFY_WITH_TIMEOUT(workspace->groups().contains(group), 30'000);
        const ShareStateReport state
            = workspace->source().readShareState(workspace->groups()[group]->lag.reading).result();
        QCOMPARE(state.problem, QString());
        // The third delivery is under way, and the broker writes nothing down when one begins.
        const QList<DeliveredRange> expected {{5, 5, DeliveredRange::Available, 2},
                                              {6, 99, DeliveredRange::Accepted, 1}};
        QCOMPARE(state.partitions.value({group, 0}), expected);

        const QString file = m_folder.filePath(u"stuck.groupscope"_s);
        QCOMPARE(Lab::command(u"record --group stuck --duration 6 --output "_s + file).status, 0);
        const QJsonObject recorded
            = ProgramRun::of({u"describe"_s, u"--recording"_s, file, u"--json"_s, u"--stall-after"_s, u"3"_s})
                  .group(group);
        QCOMPARE(offsetsIn(recorded), QStringList {u"0 5 1"_s});
        QCOMPARE(recorded[u"verdict"].toString(), u"stalled");

        start(u"other"_s, group, 5);
        Lab::run("startProducer", uR"("name": "more", "topic": "stuck", "rate": 20)"_s);
        const QString alert = Lab::firstAlert(group, 6s);
        Lab::run("stopAll");
        QVERIFY2(alert.contains(u"offset 5 of stuck-0 has held the start offset back"), qPrintable(alert));
    }

    void withoutWorkersItIsStoppedAndCanBeReset()
    {
        const QString group = u"idle"_s;
        prepare(group, {10, 20});
        start(u"worker"_s, group);
        awaitLag(group, 0, 2);
        const QString reset = u"reset-offsets --group idle --all-topics --to-offset 6"_s;
        const ProgramRun refused = Lab::command(reset + u" --execute"_s);
        QVERIFY2(refused.status == 1 && refused.err.contains(u"active members"), qPrintable(refused.err));

        Lab::run("ShareWorkers.stop");
        Lab::run("produce", uR"("topic": "idle", "counts": [7, 0], "spreadOver": 600)"_s);
        // The start offset that a broker has stored can trail records that are done.
        QCOMPARE(offsetsIn(Lab::describe().group(group)), kafkasOffsets(group));
        const QString alert = Lab::firstAlert(group, 2s);
        QVERIFY2(alert.contains(u"no workers, and 7 records"), qPrintable(alert));

        const ProgramRun preview = Lab::command(reset);
        QVERIFY2(preview.status == 0 && preview.err.contains(u"cannot bring them back"), qPrintable(preview.err));
        QCOMPARE(Lab::command(reset + u" --execute"_s).status, 0);
        const QStringList before {u"0 6 11"_s, u"1 6 14"_s};
        QCOMPARE(kafkasOffsets(group), before);
        QCOMPARE(Lab::command(u"reset-offsets --group idle --all-topics --shift-by -4 --execute"_s).status, 0);
        QCOMPARE(offsetsIn(Lab::describe().group(group)), (QStringList {u"0 2 15"_s, u"1 2 18"_s}));
        QCOMPARE(Lab::command(u"undo --group idle --execute"_s).status, 0);
        QCOMPARE(kafkasOffsets(group), before);

        const auto editor = KafkaSource({.bootstrapServers = Lab::address()}, {}).editor()().value();
        const Journal journal;
        ChangeApplier applier(*editor, journal, editor->clusterId().value());
        QCOMPARE(applier.apply(ChangePlanner::deleteGroups(*editor, {group}).value()).problems, QStringList());
        QVERIFY(!Lab::run("groups").toArray().contains(group));
        QCOMPARE(Lab::command(u"undo --group idle --execute"_s).status, 0);
        QCOMPARE(kafkasOffsets(group), before);
    }
};

REGISTER_TEST(TestShareGroups);
}

#include "tst_sharegroups.moc"
