#include "models/playground/scenario.h"
#include "tests/support/suite.h"

#include <random>

class TestStage : public QObject
{
    Q_OBJECT

    static StageAction randomAction(std::mt19937& random, const Stage& stage)
    {
        const auto below = [&random](qsizetype bound) { return int(random() % std::max<qsizetype>(1, bound)); };
        StageAction action;
        action.kind = below(4) == 0 ? StageAction::AddConsumer : StageAction::Kind(below(StageAction::StartBroker + 1));
        action.topic
            = action.kind == StageAction::AddTopic ? QString() : stage.topics.value(below(stage.topics.size())).name;
        action.group = u"g%1"_s.arg(below(3));
        action.consumer = action.kind == StageAction::AddConsumer
            ? QString()
            : stage.consumers.value(below(stage.consumers.size())).name;
        action.subscription = below(3) == 0 ? QStringList {u"events-2"_s} : QStringList {u"/events.*/"_s};
        action.assignor = assignorNames().value(below(6), u"by-hand"_s);
        action.protocol = below(2) ? u"classic"_s : u"consumer"_s;
        action.count = 1 + below(4);
        action.partition = below(3);
        action.broker = 1 + below(3);
        action.replicas = 1 + below(3);
        action.segment = 3 * below(2);
        action.retention = 20s * below(2);
        action.rate = below(5);
        action.commitEvery = 1s * below(6);
        action.keyed = below(2);
        action.isStatic = below(3) == 0;
        return action;
    }

    static Scenario sceneOf(const QList<StageAction>& script, Duration until)
    {
        Scenario scenario(1, script);
        scenario.seek(until);
        return scenario;
    }

    /// Follows every delivery, and says what is wrong with the stage.
    struct Auditor
    {
        QString check(const Stage& stage)
        {
            for (const StageGroup& group : stage.groups) {
                QSet<TopicPartition> held;
                for (const auto& share : group.owners) {
                    for (const TopicPartition& partition : share) {
                        if (held.contains(partition))
                            return u"two owners"_s;
                        held.insert(partition);
                    }
                }
            }
            for (const StageConsumer& consumer : stage.consumers) {
                if (consumer.inbox.isEmpty() || consumer.inbox.last().message.at != stage.now)
                    continue;
                const Delivery& delivery = consumer.inbox.last();
                std::map<qint64, int>& got = serials[{consumer.group, delivery.partition}];
                const qint64 next
                    = std::max(got.empty() ? 0 : got.rbegin()->first + 1, stage.log(delivery.partition).start);
                if (delivery.offset > next)
                    return u"an offset was skipped"_s;
                if (!delivery.isRepeat && !got.empty() && delivery.message.serial <= got.rbegin()->second)
                    return u"out of the order of sending"_s;
                if (delivery.isRepeat != got.contains(delivery.offset))
                    return u"a repeat was miscounted"_s;
                if (got.emplace(delivery.offset, delivery.message.serial).first->second != delivery.message.serial)
                    return u"an offset changed its message"_s;
            }
            return {};
        }

        std::map<std::pair<QString, TopicPartition>, std::map<qint64, int>> serials;
    };

private slots:
    void randomActionsKeepKafkasPromises()
    {
        int repeats = 0;
        for (quint32 seed = 1; seed <= 25; ++seed) {
            std::mt19937 random(seed);
            Scenario scenario(1, {}, seed);
            Auditor auditor;
            const auto stage = [&scenario]() -> const Stage& { return scenario.stages().first(); };
            const auto play = [&](Duration length) {
                QString problem;
                for (const Duration end = scenario.now() + length; scenario.now() < end && problem.isEmpty();
                     problem = auditor.check(stage()))
                    scenario.seek(scenario.now() + StagePace::Tick);
                return problem;
            };
            for (int turn = 0; turn < 70; ++turn) {
                std::ignore = scenario.addUserAction(randomAction(random, stage()));
                QCOMPARE(play(StagePace::Tick * (1 + random() % 40)), QString());
            }

            // Once all is well again, every group must come to have everything.
            for (const StageConsumer& consumer : QList(stage().consumers))
                QVERIFY(scenario.addUserAction({.kind = StageAction::Remove, .consumer = consumer.name}));
            for (const StageGroup& group : QList(stage().groups)) {
                QVERIFY(scenario.addUserAction({.kind = StageAction::Configure,
                                                .group = group.id,
                                                .assignor = group.assignor ? QString() : u"range"_s}));
                QVERIFY(scenario.addUserAction({.kind = StageAction::AddConsumer, .group = group.id, .rate = 20}));
            }
            for (int broker = 1; broker <= 3; ++broker)
                QVERIFY(scenario.addUserAction({.kind = StageAction::StartBroker, .broker = broker}));
            QVERIFY(scenario.addUserAction({.kind = StageAction::Stream, .rate = 0}));
            QCOMPARE(play(70s), QString());
            qint64 written = 0;
            for (const StageTopic& topic : stage().topics) {
                for (int partition = 0; partition < topic.logs.size(); ++partition) {
                    const StageLog& log = topic.logs[partition];
                    written += log.end();
                    for (const StageGroup& group : stage().groups) {
                        for (qint64 offset = log.start; offset < log.end(); ++offset)
                            QVERIFY((auditor.serials[{group.id, {topic.name, partition}}].contains(offset)));
                    }
                }
            }
            QCOMPARE(written, stage().sent());
            for (const StageGroup& group : stage().groups)
                repeats += group.redelivered;
        }
        QVERIFY(repeats > 0);
    }

    void theSameSeedGivesTheSameRunEvenAfterRewinding()
    {
        const auto run = [](quint32 seed, bool rewinds) {
            std::mt19937 random(5);
            Scenario scenario(1, {{.kind = StageAction::Stream, .rate = 4, .keyed = true}}, seed);
            for (int turn = 1; turn <= 40; ++turn) {
                if (rewinds && turn % 3 == 0) {
                    scenario.seek(1s * turn + 7s);
                    std::ignore = scenario.addUserAction({.kind = StageAction::Send, .count = 9});
                    scenario.seek(1s * turn - 6s);
                }
                scenario.seek(1s * turn);
                std::ignore = scenario.addUserAction(randomAction(random, scenario.stages().first()));
                // Whatever is done now takes the place of what was done later.
                std::ignore = scenario.addUserAction({.kind = StageAction::Compact});
            }
            scenario.seek(60s);
            return scenario.stages();
        };
        QVERIFY(run(1, false) == run(1, true));
        QVERIFY(run(1, false).first().topics.first().logs != run(2, false).first().topics.first().logs);
    }

    void aCrashRepeatsWhatWasNotCommitted()
    {
        const auto after = [](StageAction::Kind ending, Duration until) {
            return sceneOf({{.kind = StageAction::AddTopic, .count = 2},
                            {.kind = StageAction::Configure, .commitEvery = 60s},
                            {.kind = StageAction::AddConsumer},
                            {.kind = StageAction::AddConsumer},
                            {.kind = StageAction::Send, .count = 10},
                            {.kind = ending, .at = 10s}},
                           until)
                .stages()
                .first()
                .groups.first();
        };
        QCOMPARE(after(StageAction::Crash, 10s + StagePace::MemberSession - StagePace::Tick).members.size(), 2);
        QCOMPARE(after(StageAction::Crash, 10s + StagePace::MemberSession).members.size(), 1);
        QCOMPARE(after(StageAction::Crash, 40s).redelivered, 5);
        QCOMPARE(after(StageAction::Stop, 40s).redelivered, 0);
    }

    void aClassicRebalanceWaitsForAMemberThatHasCrashed()
    {
        const auto heldAfter = [](const QString& assignor, const QString& protocol) {
            const Scenario scenario
                = sceneOf({{.kind = StageAction::AddTopic, .count = 6},
                           {.kind = StageAction::Configure, .assignor = assignor, .protocol = protocol},
                           {.kind = StageAction::AddConsumer},
                           {.kind = StageAction::AddConsumer},
                           {.kind = StageAction::Crash, .at = 1s},
                           {.kind = StageAction::AddConsumer, .at = 1s}},
                          6500ms);
            const Stage& stage = scenario.stages().first();
            return stage.groups.first().owners.value(stage.consumers.last().memberId).size();
        };
        QCOMPARE(heldAfter(u"range"_s, u"classic"_s), 0);
        QCOMPARE(heldAfter(u"uniform"_s, u"consumer"_s), 1);
    }

    void onlyAnInSyncReplicaTakesOver()
    {
        const auto leaderAfter = [](const QList<StageAction>& failures) {
            return sceneOf(
                       QList<StageAction> {{.kind = StageAction::AddTopic}, {.kind = StageAction::Stream, .rate = 2}}
                           + failures,
                       30s)
                .stages()
                .first()
                .topics.first()
                .logs.first()
                .leader;
        };
        const StageAction kill {.kind = StageAction::KillBroker, .at = 10s, .broker = 1};
        const StageAction second {.kind = StageAction::StallBroker, .broker = 2};
        QCOMPARE(leaderAfter({kill}), 2);
        QCOMPARE(leaderAfter({second, kill}), 3);
        QCOMPARE(leaderAfter({second, {.kind = StageAction::StallBroker, .broker = 3}, kill}), NoBroker);
    }

    void whatKafkaRefusesChangesNothing()
    {
        Scenario scenario = sceneOf({{.kind = StageAction::AddConsumer}, {.kind = StageAction::Send}}, 5s);
        const QList<Stage> before = scenario.stages();
        QVERIFY(scenario.addUserAction({.kind = StageAction::Reset}).error().contains(u"without members"));
        QVERIFY(scenario.addUserAction({.kind = StageAction::Configure, .assignor = u"uniform"_s})
                    .error()
                    .contains(u"consumer protocol"));
        QVERIFY(scenario.addUserAction({.kind = StageAction::Subscribe, .subscription = {u"/(/"_s}})
                    .error()
                    .contains(u"regular expression"));
        QVERIFY(
            scenario.addUserAction({.kind = StageAction::AddTopic, .topic = u"<b>"_s}).error().contains(u"no name"));
        QVERIFY(scenario.addUserAction({.kind = StageAction::AddTopic, .count = 14}).error().contains(u"room for 16"));
        QVERIFY(scenario.stages() == before);
    }

    void aLongRunStaysSmall()
    {
        Scenario scenario = sceneOf({{.kind = StageAction::AddTopic},
                                     {.kind = StageAction::AddConsumer},
                                     {.kind = StageAction::Stream, .rate = 5}},
                                    12min);
        const Stage& stage = scenario.stages().first();
        QCOMPARE(stage.topics.first().logs.first().records.size(), StageLog::MostRecords);
        QCOMPARE(scenario.earliest(), 12min - Scenario::Reach);
    }
};

REGISTER_TEST(TestStage);
#include "tst_stage.moc"
