#include "models/items/topicmodel.h"
#include "models/wording/lagtext.h"
#include "models/wording/verdicttext.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"
#include "ui/pages/groups/topologyscene.h"

namespace groupscope {
/// The verdicts that only share groups, Streams groups, and logs with known details can get.
class TestQueuesAndTasks : public QObject
{
    Q_OBJECT

    static QString said(const ScriptedWorkspace& scripted)
    {
        return nameOf(scripted.group().verdict) + u": "_s + VerdictText::evidence(scripted.group());
    }

    static GroupReadingPtr queue(Duration at, qint64 end, qint64 start, qint64 lag)
    {
        const QList<TopicPartition> only {{u"t"_s, 0}};
        return ReadingBuilder(u"group"_s, at)
            .topic(u"t"_s, {{0, end}}, {start})
            .member(u"a"_s, only)
            .member(u"b"_s, only)
            .sharing({lag});
    }

    static GroupReadingPtr blocked(Duration at, const Transaction& open)
    {
        return ReadingBuilder(u"group"_s, at)
            .topic(u"t"_s, {{.end = 50, .undecided = 30}}, {20})
            .changeTopic([&open](TopicReading& log) { log.transactions.edit() = {open}; })
            .member(u"m"_s, {{u"t"_s, 0}});
    }

    static Topology twoStages()
    {
        return {{.id = u"0"_s, .sources = {u"clicks"_s}, .repartitionSinks = {u"group-keyed-repartition"_s}},
                {.id = u"1"_s, .repartitionSources = {u"group-keyed-repartition"_s}}};
    }

private slots:
    void aQueueThatLosesGroundFallsBehind()
    {
        const ScriptedWorkspace scripted;
        scripted.play(10min, 5s, [](Duration at) {
            const qint64 seconds = at / 1s;
            return queue(at, 100 * seconds, 70 * seconds, 30 * seconds);
        });
        QVERIFY2(said(scripted).startsWith(u"falling-behind"), qPrintable(said(scripted)));
        QCOMPARE(scripted.group().lag.total.lag, Count(18'000));
        QCOMPARE(LagText::owners(scripted.workspace.groupInFull(u"group"_s)->lag,
                                 scripted.workspace.groupInFull(u"group"_s)->lag.rows[0]),
                 u"a, b");
    }

    void aStartOffsetThatTrailsIsNoStall()
    {
        const ScriptedWorkspace scripted;
        // Ten records were accepted at once. The next comes ten minutes later, and takes a while.
        scripted.play(10min + 5s, 5s,
                      [](Duration at) { return queue(at, at < 10min ? 10 : 13, 0, at < 10min ? 0 : 3); });
        QCOMPARE(scripted.group().verdict, Verdict::Ok);
        QVERIFY(scripted.group().timeLag.value_or(TimeLag {1h}).length <= 10s);
    }

    void onlyFurtherWorkShowsThatOneRecordHoldsTheStart()
    {
        for (const bool goesOn : {false, true}) {
            const ScriptedWorkspace scripted;
            scripted.play(5min, 5s,
                          [goesOn](Duration at) { return queue(at, 100 + at / 1s, 5, goesOn ? 1 : 1 + at / 1s); });
            // The poll before the last had an end of 395.
            QVERIFY2(said(scripted).contains(
                         goesOn ? u"offset 5 of t-0 has held the start offset back for 5 min, while at least 389 later"
                                : u"No worker has finished a record of t-0"),
                     qPrintable(said(scripted)));
        }
    }

    void aLagThatTheBrokerWithholdsIsUnknown()
    {
        const ScriptedWorkspace scripted;
        scripted.play(5min, 5s, [](Duration at) { return queue(at, 10 + at / 1s, 7 + at / 1s, Commit::None); });
        QCOMPARE(scripted.group().lag.total.lag, Count());
        QCOMPARE(scripted.group().severity, Severity::Neutral);
        QCOMPARE(VerdictText::headline(scripted.group()), u"Lag not known");
    }

    void aShareGroupIsAReaderOfItsTopic()
    {
        const ScriptedWorkspace scripted;
        scripted.source->feed({ReadingBuilder().topic(u"t"_s, {{0, 9}}, {2}).sharing({7})});
        TopicModel model(scripted.workspace);
        model.refresh();
        QCOMPARE(model.rowCount(), 1);
        QCOMPARE(model.index(0, model.columnCount() - 1).data().toString(), u"1");
    }

    void aTransactionHangsOnlyPastTheBrokersLimit_data()
    {
        QTest::addColumn<Transaction>("open");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const Transaction& open, const char* expected) {
            QTest::newRow(name) << open << QString::fromLatin1(expected);
        };
        add("in time", {0, 20, 7, u"pay"_s, Epoch, 10min, 15min},
            R"(pay \(producer 7\), began 5 min ago, and times out in 5 min\.$)");
        add("overdue", {0, 20, 7, u"pay"_s, Epoch, 1min, 15min}, R"(was due to time out 4 min ago\.$)");
        add("hanging", {0, 20, 7, u"pay"_s, Epoch - 11min, 1min, 15min}, "find-hanging");
        add("hanging without an id", {0, 20, 7, {}, {}, {}, 4min},
            "producer 7, whose transactional id is unknown.*find-hanging");
        add("limit unknown", {0, 20, 7, u"pay"_s, Epoch - 5h, 1min, {}}, R"(ago\.$)");
        add("no right", {.firstOffset = 20, .fault = Fault::NotAuthorised}, R"(without the Read right on the topic\.)");
    }

    void aTransactionHangsOnlyPastTheBrokersLimit()
    {
        QFETCH(Transaction, open);
        QFETCH(QString, expected);
        ScriptedWorkspace scripted;
        scripted.workspace.setPolicies({{u"group"_s, GroupPolicy::Usual, 1min}});
        scripted.play(5min, 5s, [&open](Duration at) { return blocked(at, open); });
        QVERIFY2(said(scripted).contains(QRegularExpression(u"^blocked.*"_s + expected)), qPrintable(said(scripted)));
        QCOMPARE(scripted.group().severity == Severity::Critical, expected.endsWith(u"find-hanging"));
    }

    void retentionIsForetoldFromTheSize()
    {
        const ScriptedWorkspace scripted;
        // The log holds 100,000 records of 100 bytes. 28,000 are unread by the end, and 10 arrive each second.
        scripted.play(30min, 5s, [](Duration at) -> GroupReadingPtr {
            return ReadingBuilder(u"group"_s, at)
                .topic(u"t"_s, {{0, 15'000 + at / 100ms}}, {5000})
                .changeTopic([](TopicReading& log) {
                    log.settings.edit().values
                        = {{u"cleanup.policy"_s, u"delete"_s}, {u"retention.bytes"_s, u"10000000"_s}};
                    log.sizes.edit() = {{1'500'000, 15'000}};
                })
                .member(u"m"_s, {{u"t"_s, 0}});
        });
        QCOMPARE(scripted.findings().value(0).text, u"At this rate retention overtakes the group on t-0 in about 2 h.");
        QCOMPARE(scripted.workspace.groupInFull(u"group"_s)->lag.lagBytes(), Count(2'800'000));
    }

    void anApplicationMayTakeAWhileToGetReady()
    {
        for (const Duration length : {20s, 300s}) {
            const ScriptedWorkspace scripted;
            scripted.play(length, 5s, [](Duration at) -> GroupReadingPtr {
                return ReadingBuilder(u"group"_s, at)
                    .member(u"m"_s, {})
                    .streaming(twoStages())
                    .state(GroupState::NotReady);
            });
            QCOMPARE(scripted.group().verdict, length == 20s ? Verdict::Checking : Verdict::Unassigned);
        }
    }

    void theTopologyMarksTheSlowStage()
    {
        const ScriptedWorkspace scripted;
        scripted.play(5min, 5s, [](Duration at) -> GroupReadingPtr {
            const qint64 end = 10 + at / 1s;
            return ReadingBuilder(u"group"_s, at)
                .topic(u"clicks"_s, {{0, end}}, {end - 2})
                .topic(u"group-keyed-repartition"_s, {{0, end}}, {10})
                .member(u"first"_s, {{u"0"_s, 0}})
                .member(u"second"_s, {{u"1"_s, 0}})
                .streaming(twoStages());
        });
        QVERIFY2(said(scripted).contains(u"instance process-second"), qPrintable(said(scripted)));

        const TopologyScene scene = TopologyScene::of(*scripted.workspace.groupInFull(u"group"_s), {1000, 300});
        QStringList edges;
        for (const TopologyScene::Edge& edge : scene.edges) {
            QVERIFY(scene.nodes[edge.from].rect.right() < scene.nodes[edge.to].rect.left());
            edges.append(u"%1 > %2: %3%4"_s.arg(scene.nodes[edge.from].title, scene.nodes[edge.to].title, edge.lag,
                                                edge.tone == Tone::Bad ? u"!" : u""));
        }
        QCOMPARE(edges,
                 (QStringList {u"clicks > Subtopology 0: lag 2"_s, u"Subtopology 0 > keyed-repartition: "_s,
                               u"keyed-repartition > Subtopology 1: lag 300!"_s}));
    }
};

REGISTER_TEST(TestQueuesAndTasks);
}

#include "tst_queuesandtasks.moc"
