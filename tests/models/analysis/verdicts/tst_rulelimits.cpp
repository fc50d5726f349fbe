#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

namespace groupscope {
/// Each rule for a verdict, on both sides of its limit.
class TestRuleLimits : public QObject
{
    Q_OBJECT

    /// A member holds the first `held` partitions. The stall time is a minute.
    static GroupSummary after(Duration length, int held,
                              const std::function<ReadingBuilder(ReadingBuilder&, qint64 second)>& fill)
    {
        ScriptedWorkspace scripted;
        scripted.workspace.setPolicies({{u"*"_s, GroupPolicy::Usual, 60s}});
        QList<TopicPartition> assigned;
        while (assigned.size() < held)
            assigned.append({u"t"_s, int(assigned.size())});
        scripted.play(length, 5s, [&](Duration at) {
            ReadingBuilder built(u"group"_s, at);
            return fill(held > 0 ? built.member(u"m"_s, assigned) : built, at / 1s);
        });
        return scripted.group();
    }

    static Rebalance rebalanceBy(Cause::Kind kind, const QString& client)
    {
        Rebalance rebalance;
        rebalance.causes = {{kind, {client, client, {}, {}, {}, {}}}};
        rebalance.events = {{.group = {}, .at = Epoch}};
        return rebalance;
    }

private slots:
    void behindEndsOnlyAtTwoThirdsOfTheThreshold()
    {
        const auto closing = [](ReadingBuilder& built, qint64 s) {
            // A commit may have been made right after the poll before, so 5 s less of each delay counts.
            const qint64 delay = s < 300 ? 40 : s < 400 ? 28 : 15;
            return built.topic(u"t"_s, {{0, 10 * s}}, {10 * std::max<qint64>(0, s - delay)});
        };
        QVERIFY(after(295s, 1, closing).isBehind());
        QVERIFY(after(395s, 1, closing).isBehind());
        QCOMPARE(after(450s, 1, closing).verdict, Verdict::Ok);
    }

    void onlyARunningGroupIsBlocked()
    {
        const auto waiting = [](ReadingBuilder& built, qint64 s) {
            return built.topic(u"t"_s, {{.end = 100 + s, .undecided = s}}, {100});
        };
        QCOMPARE(after(100s, 1, waiting).verdict, Verdict::Blocked);
        QCOMPARE(after(100s, 0, waiting).verdict, Verdict::Idle);
    }

    void aBacklogOfUnknownAgeIsNotIdle()
    {
        const auto verdictAfter = [](Duration watched, Duration quietBefore, qint64 end) {
            ScriptedWorkspace scripted;
            scripted.workspace.setPolicies({{u"*"_s, GroupPolicy::Usual, 60s}});
            emit scripted.source->updated(
                {.clusterId = u"cluster"_s,
                 .logs = {{.group = u"group"_s, .state = LogStatus::Following, .lastCommitAt = Epoch - quietBefore}}});
            scripted.play(watched, 5s, [end](Duration at) {
                return ReadingBuilder(u"group"_s, at).topic(u"t"_s, {{0, end}}, {10});
            });
            return scripted.group().verdict;
        };
        QCOMPARE(verdictAfter(55s, 30min, 500), Verdict::Checking);
        QCOMPARE(verdictAfter(60s, 30min, 500), Verdict::Stopped);
        QCOMPARE(verdictAfter(55s, 30min, 10), Verdict::Idle);
        QCOMPARE(verdictAfter(30s, 10s, 500), Verdict::Idle);
    }

    void aRebalanceMayYetAssignThePartition()
    {
        const auto unread = [](ReadingBuilder& built, qint64 s) {
            return built.topic(u"t"_s, {{0, 0}, {0, s}}, {0, 0})
                .state(s < 100 ? GroupState::Stable : GroupState::PreparingRebalance);
        };
        QCOMPARE(after(95s, 1, unread).verdict, Verdict::Unassigned);
        QVERIFY(after(100s, 1, unread).verdict != Verdict::Unassigned);
    }

    void theStallWithTheMostLagIsNamed()
    {
        const GroupSummary group = after(100s, 3, [](ReadingBuilder& built, qint64 s) {
            return built.topic(u"t"_s, {{0, s}, {0, 9 * s}, {0, 2 * s}}, {0, 0, 0});
        });
        QCOMPARE(group.stalled.size(), 3);
        QVERIFY((group.culprit() == TopicPartition {u"t"_s, 1}));
    }

    void aCommitPastTheEndIsNotOk()
    {
        const auto ahead = [](ReadingBuilder& built, qint64) { return built.topic(u"t"_s, {{0, 10}}, {1000}); };
        QCOMPARE(after(20s, 1, ahead).verdict, Verdict::Partial);
        QCOMPARE(after(20s, 0, ahead).verdict, Verdict::Idle);
    }

    void aPartitionWaitsItsTurnForTenStallTimes()
    {
        const auto starved
            = [](ReadingBuilder& built, qint64 s) { return built.topic(u"t"_s, {{0, 100 * s}, {0, s}}, {20 * s, 0}); };
        QVERIFY(after(10min + 50s, 2, starved).isBehind());
        QCOMPARE(after(11min + 10s, 2, starved).verdict, Verdict::Stalled);
    }

    void evenResetsWithOneThatGoesBackAreNoConsumer()
    {
        for (const bool goesBack : {false, true}) {
            const GroupSummary group = after(30s, 0, [goesBack](ReadingBuilder& built, qint64 s) {
                return built.topic(u"t"_s, {{0, 100}}, {goesBack && s == 25 ? 0 : s / 10 * 10});
            });
            QCOMPARE(group.run.commitsWithoutMembers, !goesBack);
        }
    }

    void oneMorePartitionIsNotUneven()
    {
        const ScriptedWorkspace scripted;
        const QString t = u"t"_s;
        scripted.source->feed({ReadingBuilder()
                                   .topic(t, QList<LogSpan>(3), {0, 0, 0})
                                   .member(u"a"_s, {{t, 0}, {t, 1}})
                                   .member(u"b"_s, {{t, 2}})});
        QVERIFY(scripted.findings().isEmpty());
    }

    void aLoopTakesThreeReturns()
    {
        QList<Rebalance> rebalances;
        for (int returns = 1; returns <= 3; ++returns) {
            rebalances << rebalanceBy(Cause::Left, u"a"_s) << rebalanceBy(Cause::Joined, u"a"_s);
            QCOMPARE(RebalanceLoop::find(rebalances, {}, Epoch).has_value(), returns == 3);
        }
    }

    void aSlowDeployIsNoLoop()
    {
        std::array<Sample, 1> samples {};
        samples[0].from = Epoch - 6min;
        samples[0].isRebalancing = true;
        QList<Rebalance> rebalances;
        for (const QString& client : {u"a"_s, u"b"_s, u"c"_s}) {
            QVERIFY(RebalanceLoop::find(rebalances, samples, Epoch));
            rebalances << rebalanceBy(Cause::Left, client) << rebalanceBy(Cause::Joined, client);
        }
        QVERIFY(!RebalanceLoop::find(rebalances, samples, Epoch));
    }
};

REGISTER_TEST(TestRuleLimits);
}

#include "tst_rulelimits.moc"
