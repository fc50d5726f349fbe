#include "models/items/quietgroupmodel.h"
#include "models/kafka/protocol/offsetsrecord.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

namespace groupscope {
/// What the offsets log says of the time before Groupscope started, against what was done then.
class TestPastFigures : public QObject
{
    Q_OBJECT

    static constexpr int Patience = 60'000;

    /// Lets the present state last long enough to be rebuilt, and returns a time at which it held.
    static Time pause()
    {
        QTest::qWait(1500);
        const Time time = wallClock();
        QTest::qWait(100);
        return time;
    }

    static LogStatus statusOf(const Workspace& workspace, const QString& group)
    {
        return workspace.summariser().logStatus(group).value_or(LogStatus());
    }

    static bool hasPast(const Workspace& workspace, const QString& group)
    {
        return statusOf(workspace, group).state == LogStatus::Following;
    }

    static Total totalAt(const Workspace& workspace, const QString& group, Time time)
    {
        const GroupSummaryPtr summary = workspace.summariser().pastGroup(group, time);
        return summary ? summary->lag.total : Total();
    }

private slots:
    void cleanup() { Lab::run("stopAll"); }

    void followedGroupsComeWithTheirCommitsAndOwners()
    {
        const QString group = u"resting"_s;
        const TopicPartition first {group, 0};
        Lab::fillTopic(group, {7, 3});
        Hints hints;
        for (int number = 1; number < 32; ++number)
            hints.pastGroups.insert(u"resting-%1"_s.arg(number));
        Lab::commit(hints.pastGroups.values(), group, {1, 2});
        hints.pastGroups.insert(group);
        const auto start = [] {
            Lab::run("startConsumer", uR"("name": "fixed", "group": "resting", "topics": ["resting"], "rate": 100,
                "settings": {"group.instance.id": "fixed", "enable.auto.commit": true, "auto.commit.interval.ms": 200})"_s);
        };
        const Time began = wallClock();
        start();
        Lab::run("awaitCommits", uR"("group": "resting", "total": 10)"_s);
        const Time committed = wallClock();
        pause();

        const auto workspace = Lab::watch({});
        const Time connected = wallClock();
        workspace->watchList().watch(this, hints);
        const auto isCurrent = [&](const QString& id) { return statusOf(*workspace, id).isCurrent(); };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::all_of(hints.pastGroups, isCurrent), Patience);
        qInfo("32 groups had their evidence after %.1f s", toSeconds(wallClock() - connected));
        QCOMPARE(statusOf(*workspace, u"resting-9"_s).commits.value({group, 1}).offset, 2);
        const LoggedCommit commit = statusOf(*workspace, group).commits.value(first);
        QCOMPARE(commit.offset, 7);
        QVERIFY(commit.firstAt >= began && commit.firstAt <= committed);
        QTRY_VERIFY_WITH_TIMEOUT(statusOf(*workspace, group).commits.value(first).lastAt > connected, Patience);
        QCOMPARE(statusOf(*workspace, group).commits.value(first).firstAt, commit.firstAt);

        const auto memberStates
            = [&] { return workspace->summariser().rebalanceHistory(group)->memberStatesAt(workspace->now()); };
        const auto ownerSpan
            = [&] { return workspace->summariser().rebalanceHistory(group)->ownerSpans().value(first).last(); };
        QCOMPARE(memberStates().size(), 1);
        QCOMPARE(memberStates().first().member.subscription, QStringList {group});
        QVERIFY(ownerSpan().from >= began && ownerSpan().from <= committed);
        const QString before = memberStates().firstKey();
        Lab::run("stop", uR"("name": "fixed")"_s);
        start();
        QTRY_VERIFY_WITH_TIMEOUT(!memberStates().contains(before), Patience);
        QCOMPARE(memberStates().first().member.instanceId, u"fixed");
        QCOMPARE(ownerSpan().memberId, memberStates().firstKey());
        QCOMPARE(workspace->summariser().rebalanceHistory(group)->rebalances().size(), 1);
    }

    void aCommitInATransactionCountsOnlyOnceThatIsCommitted()
    {
        const QString group = u"wavering"_s;
        QString neighbour = u"beside"_s;
        while (offsetsPartitionOf(neighbour, Lab::OffsetsPartitions)
               != offsetsPartitionOf(group, Lab::OffsetsPartitions))
            neighbour += QChar(u'a' + int(neighbour.size() % 26));
        const auto begin = [](int offset) {
            Lab::run("PastCommits.begin", uR"("group": "wavering", "topic": "wavering", "offset": %1)"_s.arg(offset));
        };
        Lab::fillTopic(group, {100});
        Lab::commit({group, neighbour}, group, {10});
        begin(80);
        Lab::run("PastCommits.end", uR"("group": "wavering", "commits": false)"_s);
        const Time afterAbort = pause();
        begin(90);
        Lab::commit({neighbour}, group, {40});
        const Time whileOpen = pause();

        const auto workspace = Lab::watch({group, neighbour});
        const auto offsetOf
            = [&](const QString& id) { return statusOf(*workspace, id).commits.value({group, 0}).offset; };
        QTRY_VERIFY_WITH_TIMEOUT(hasPast(*workspace, group) && hasPast(*workspace, neighbour), Patience);
        QCOMPARE(totalAt(*workspace, group, afterAbort).lag, 90);
        QCOMPARE(totalAt(*workspace, group, whileOpen).lag, 90);
        QCOMPARE(totalAt(*workspace, neighbour, whileOpen).lag, 60);
        QCOMPARE(offsetOf(group), 10);
        QCOMPARE(offsetOf(neighbour), 40);

        Lab::run("startConsumer",
                 uR"("name": "joiner", "group": "%1", "topics": ["wavering"], "rate": 500)"_s.arg(neighbour));
        QTRY_COMPARE_WITH_TIMEOUT(offsetOf(neighbour), 100, Patience);
        QCOMPARE(workspace->summariser().rebalanceHistory(neighbour)->memberStatesAt(workspace->now()).size(), 1);
        QCOMPARE(offsetOf(group), 10);
        Lab::run("PastCommits.end", uR"("group": "wavering", "commits": true)"_s);
        QTRY_COMPARE_WITH_TIMEOUT(offsetOf(group), 90, Patience);
    }

    void whatWasDeletedLaterIsStillInThePast()
    {
        const QString group = u"pruned"_s;
        Lab::fillTopic(u"pruned-a"_s, {600, 600});
        Lab::fillTopic(u"pruned-b"_s, {10});
        Lab::fillTopic(u"pruned-c"_s, {10});
        Lab::commit({group}, u"pruned-a"_s, {100, 100});
        Lab::commit({group}, u"pruned-b"_s, {5});
        const Time whole = pause();
        Lab::run("PastCommits.delete", uR"("group": "pruned", "topic": "pruned-a", "partition": 1)"_s);
        const Time withoutOffset = pause();
        Lab::commit({group}, u"pruned-c"_s, {5});
        const Time withThirdTopic = pause();
        Lab::run("deleteTopic", uR"("topic": "pruned-c")"_s);
        pause();

        const auto workspace = Lab::watch({group});
        QTRY_VERIFY_WITH_TIMEOUT(hasPast(*workspace, group), Patience);
        QCOMPARE(totalAt(*workspace, group, whole).lag, 1005);
        QCOMPARE(totalAt(*workspace, group, whole).leftOut, 0);
        QCOMPARE(totalAt(*workspace, group, withoutOffset).lag, 505);
        QCOMPARE(totalAt(*workspace, group, withoutOffset).leftOut, 1);
        QCOMPARE(totalAt(*workspace, group, withThirdTopic).leftOut, 2);
        QCOMPARE(workspace->summariser().pastGroup(group, withThirdTopic)->lag.row({u"pruned-c"_s, 0})->fault,
                 Fault::Forgotten);
    }

    /// A repartition topic's records keep the stamps of their input, and are deleted once they are committed.
    void lagIsUnknownFromBeforeAPurge()
    {
        const QString group = u"purging"_s;
        Lab::fillTopic(u"purging-input"_s, {10});
        Lab::fillTopic(group, {202});
        Lab::commit({group}, u"purging-input"_s, {7});
        Lab::fillTopic(u"purging-count-repartition"_s, {10, 10});
        Lab::commit({group}, u"purging-count-repartition"_s, {10, 4});
        Lab::commit({group}, group, {200});
        const Time early = pause();
        Lab::run("produce", uR"("topic": "purging", "counts": [1802], "spreadOver": 3600)"_s);
        Lab::commit({group}, group, {2004});
        Lab::run("deleteRecords", uR"("topic": "purging", "partition": 0, "before": 1900)"_s);
        const Time late = pause();

        const auto workspace = Lab::watch({group});
        QTRY_VERIFY_WITH_TIMEOUT(hasPast(*workspace, group), Patience);
        QCOMPARE(totalAt(*workspace, group, early).lag, 3);
        QCOMPARE(totalAt(*workspace, group, early).unavailable, 2);
        QCOMPARE(totalAt(*workspace, group, late).leftOut, 1);
    }

    void oldTimestampsDoNotLiftPastLagAboveTheNextPoll()
    {
        const QString group = u"backdated"_s;
        Lab::fillTopic(group, {20});
        Lab::commit({group}, group, {5});
        const Time before = pause();
        const auto workspace = Lab::watch({});
        QTRY_VERIFY_WITH_TIMEOUT(workspace->groups().contains(group), Patience);
        Lab::run("produce", uR"("topic": "backdated", "counts": [500], "spreadOver": 5184000)"_s);
        workspace->watchList().follow(group);
        QTRY_VERIFY_WITH_TIMEOUT(hasPast(*workspace, group), Patience);
        QCOMPARE(totalAt(*workspace, group, before).rows, 1);
        QCOMPARE(totalAt(*workspace, group, before).lag.value_or(15), 15);
    }

    void aGroupIsQuietSinceItsCommitHoweverOldItsRecordsAre()
    {
        const QString topic = u"archive"_s;
        Lab::fillTopic(topic, {200}, uR"("spreadOver": 5184000, "settings": {"retention.ms": -1})"_s);
        const Time began = wallClock();
        Lab::commit({u"backfill"_s, u"visited"_s}, topic, {50});
        const Time committed = wallClock();
        Lab::run("startConsumer", uR"("name": "visitor", "group": "visited", "topics": ["archive"])"_s);
        Lab::run("awaitGroup", uR"("group": "visited", "members": 1)"_s);
        const Time leaving = wallClock();
        Lab::run("stop", uR"("name": "visitor")"_s);
        Lab::run("awaitGroup", uR"("group": "visited", "state": "Empty", "members": 0)"_s);
        const Time left = pause();

        const auto workspace = Lab::watch({});
        QuietGroupModel table(*workspace);
        const auto quietOf = [&table](const QString& group) {
            table.show(0s);
            for (int row = 0; row < table.rowCount(); ++row) {
                if (table.key(row) == group)
                    return table.row(row).quiet;
            }
            return QuietTime();
        };
        QTRY_VERIFY_WITH_TIMEOUT(quietOf(u"backfill"_s).since, Patience);
        const Activity commit = quietOf(u"backfill"_s).since.value_or(Activity());
        QVERIFY(commit.isCommit && commit.at >= began && commit.at <= committed);
        QVERIFY(quietOf(u"backfill"_s).length <= wallClock() - began);
        QVERIFY(quietOf(u"backfill"_s).length >= left - committed);
        const Activity departure = quietOf(u"visited"_s).since.value_or(Activity());
        QVERIFY(!departure.isCommit && departure.at >= leaving && departure.at <= left);
        QVERIFY(!workspace->summariser().logStatus(u"backfill"_s));
    }
};

REGISTER_TEST(TestPastFigures);
}

#include "tst_pastfigures.moc"
