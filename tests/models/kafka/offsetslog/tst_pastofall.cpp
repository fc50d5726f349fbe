#include "models/kafka/kafkasource.h"
#include "models/kafka/protocol/offsetsrecord.h"
#include "models/presentation/timelinecoverage.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QTemporaryFile>

namespace groupscope {
/// The past of all groups, from an offsets log that is longer than a small budget. Nobody opens a group.
class TestPastOfAll : public QObject
{
    Q_OBJECT

    static constexpr int Patience = 60'000;
    Time m_filled;
    Time m_moved;

    static void join(const QString& name, const QString& group)
    {
        Lab::run(
            "startConsumer",
            uR"("name": "%1", "group": "%2", "topics": ["%2"], "rate": 100, "settings": {"group.protocol": "consumer"})"_s
                .arg(name, group));
    }

    static void settle(const QString& group, int members)
    {
        Lab::run("awaitGroup", uR"("group": "%1", "members": %2, "owned": 2)"_s.arg(group).arg(members));
    }

    static std::unique_ptr<Workspace> watch(const Profile& profile)
    {
        auto workspace = std::make_unique<Workspace>(std::make_unique<KafkaSource>(profile, PollOptions()));
        workspace->start();
        return workspace;
    }

private slots:
    void initTestCase()
    {
        Lab::fillTopic(u"steady"_s, {0, 0});
        join(u"first"_s, u"steady"_s);
        settle(u"steady"_s, 1);
        Lab::fillTopic(u"half"_s, {100, 50}, uR"("spreadOver": 1)"_s);
        Lab::commit({u"half"_s}, u"half"_s, {10, 20});
        Lab::fillTopic(u"wide"_s, QList<int>(100, 0));
        QStringList neighbours;
        for (const QString& group : {u"steady"_s, u"half"_s}) {
            for (int i = 0, found = 0; found < 20; ++i) {
                const QString id = u"beside-%1-%2"_s.arg(group).arg(i);
                if (offsetsPartitionOf(id, Lab::OffsetsPartitions) == offsetsPartitionOf(group, Lab::OffsetsPartitions)
                    && ++found)
                    neighbours.append(id);
            }
        }
        for (int round = 0; round < 10; ++round)
            Lab::commit(neighbours, u"wide"_s, QList<qint64>(100, 0));
        m_filled = wallClock();
        QTest::qWait(16'000);
    }

    void cleanupTestCase() { Lab::run("stopAll"); }

    void aSmallBudgetGivesTheNewestTimeAndSaysSo()
    {
        Lab::commit({u"half"_s}, u"half"_s, {30, -1});
        QTest::qWait(3000);
        Lab::commit({u"half"_s}, u"half"_s, {60, -1});
        m_moved = wallClock();
        QTest::qWait(3000);
        const auto workspace = Lab::watch({});
        Hints hints;
        hints.pastOfAll = {.since = wallClock(), .until = wallClock(), .budget = 500'000};
        workspace->watchList().watch(this, hints);
        const PastStatus& past = workspace->status().past;
        QTRY_VERIFY_WITH_TIMEOUT(past.state >= PastStatus::Done, Patience);
        QCOMPARE(past.problem, QString());
        QVERIFY(past.isCutShort && past.completeSince > m_filled && past.completeSince < m_moved);
        // 40 groups committed 100 partitions 10 times.
        QCOMPARE_GT(past.more->bytes, 40'000 * 40);
        // The second partition's only commit lies before what was read.
        const GroupSummaryPtr half = workspace->summariser().pastGroup(u"half"_s, hints.pastOfAll->until);
        QVERIFY(half && half->lag.reading->isEstimate);
        QCOMPARE(half->lag.total.lag, 100 - 60 + 50 - 20);

        // Its first member's records were not read, so the log cannot tell this rebalance, and polling does.
        join(u"second"_s, u"steady"_s);
        settle(u"steady"_s, 2);
        const auto rebalances = [&] { return workspace->summariser().rebalanceHistory(u"steady"_s)->rebalances(); };
        QTRY_VERIFY_WITH_TIMEOUT(!rebalances().isEmpty() && rebalances().last().after.size() == 2, Patience);
        QCOMPARE(rebalances().first().evidence, Evidence::Sampled);
        QCOMPARE(rebalances().first().before.size(), 1);
    }

    void theCommandSaysWhatItLeftOutAndTakesALargerBudget()
    {
        const ProgramRun cut = Lab::command(u"timeline --json --budget 1"_s);
        QVERIFY2(cut.status == 3 && cut.err.contains(u"which --budget"), qPrintable(cut.err));
        const ProgramRun whole = Lab::command(u"timeline --json --budget 500"_s);
        QVERIFY2(whole.status == 0, qPrintable(whole.err));
        QCOMPARE(whole.json()[u"completeSince"], whole.json()[u"since"]);
        QCOMPARE(Lab::command(u"timeline --budget 0"_s).status, 2);
    }

    void everyGroupIsFollowedUntilThatIsStopped()
    {
        const auto workspace = Lab::watch({});
        TimelineCache cache(*workspace);
        QTRY_VERIFY_WITH_TIMEOUT(workspace->status().past.state == PastStatus::Done && cache.isSettled(), Patience);
        QCOMPARE(cache.timeline()->completeSince, cache.awaySince());
        const auto last = [&] { return workspace->summariser().rebalanceHistory(u"steady"_s)->rebalances().last(); };
        QCOMPARE(last().evidence, Evidence::Log);
        join(u"third"_s, u"steady"_s);
        QTRY_VERIFY_WITH_TIMEOUT(last().after.size() == 3 && last().evidence == Evidence::Log, Patience);
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(cache.timeline()->episodes,
                                                     [](const Episode& episode) {
                                                         return !episode.rebalances.isEmpty()
                                                             && episode.rebalances.last().after.size() == 3;
                                                     }),
                                 Patience);

        cache.setStopped(true);
        QTRY_VERIFY_WITH_TIMEOUT(!workspace->summariser().logStatus(u"steady"_s)->isCurrent(), Patience);
        QCOMPARE(TimelineCoverage::of(cache).offer, TimelineCoverage::Start);
    }

    void aProfileCanSwitchItOff()
    {
        const auto workspace = watch({.bootstrapServers = Lab::address(), .settings = {{Key::ReadsPast, u"False"_s}}});
        const TimelineCache cache(*workspace);
        QTRY_VERIFY_WITH_TIMEOUT(workspace->status().past.state == PastStatus::SwitchedOff && cache.isSettled(),
                                 Patience);
        QVERIFY(!workspace->summariser().logStatus(u"steady"_s) && cache.timeline()->completeSince > m_moved);
        QVERIFY(TimelineCoverage::of(cache).text.contains(u"does not load the past"));
    }

    void aLoginThatMayNotReadTheLogGetsWhatWasPolled()
    {
        Lab::run("allowOnly", uR"("topic": "__consumer_offsets", "operation": "DESCRIBE")"_s);
        QTemporaryFile login;
        Lab::writeLogin(login);
        const auto workspace
            = watch({.bootstrapServers = Lab::address(u"SECURE"_s), .propertiesFile = login.fileName()});
        const Time connected = wallClock();
        const TimelineCache cache(*workspace);
        QTRY_VERIFY_WITH_TIMEOUT(workspace->status().past.state == PastStatus::Failed && cache.isSettled(), Patience);
        QCOMPARE_GE(*cache.timeline()->completeSince, connected);
        QVERIFY2(TimelineCoverage::of(cache).text.contains(u"no Read right"),
                 qPrintable(TimelineCoverage::of(cache).text));
    }
};

REGISTER_TEST(TestPastOfAll);
}

#include "tst_pastofall.moc"
