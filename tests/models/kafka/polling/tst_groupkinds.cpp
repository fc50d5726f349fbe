#include "models/items/membermodel.h"
#include "models/wording/lagtext.h"
#include "models/wording/verdicttext.h"
#include "tests/support/grouptool.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

namespace groupscope {
/// Groups that are not a plain, settled set of consumers.
class TestGroupKinds : public QObject
{
    Q_OBJECT

    static bool has(const Workspace& workspace, const QString& id,
                    const std::function<bool(const GroupSummary&)>& check)
    {
        return workspace.groups().contains(id) && check(*workspace.groups()[id]);
    }

    static void join(const QString& name, const QString& group, const QString& settings = {})
    {
        Lab::run("startConsumer",
                 uR"("name": "%1", "group": "%2", "topics": ["work"], "settings": {%3})"_s.arg(name, group, settings));
    }

private slots:
    void initTestCase() { Lab::fillTopic(u"work"_s, {50, 50, 50, 50}); }
    void cleanup() { Lab::run("stopAll"); }

    void assignWithCommitsCountsAsRunning()
    {
        Lab::fillTopic(u"stream"_s, {0});
        Lab::run("startProducer", uR"("name": "stream", "topic": "stream", "rate": 50)"_s);
        Lab::run("startConsumer",
                 uR"("name": "job", "group": "job", "topics": ["stream"], "assigns": true, "rate": 500)"_s);
        Lab::run("awaitCommits", uR"("group": "job", "total": 1)"_s);
        QCOMPARE(Lab::describe().group(u"job"_s)[u"state"].toString(), u"Empty");
        const auto workspace = Lab::watch({u"job"_s});
        QTRY_VERIFY_WITH_TIMEOUT(
            has(*workspace, u"job"_s, [](const GroupSummary& group) { return group.run.commitsWithoutMembers; }),
            30'000);
        QTRY_COMPARE_WITH_TIMEOUT(VerdictText::headline(*workspace->groups()[u"job"_s]), u"Committing without members",
                                  30'000);
        QCOMPARE(workspace->groups()[u"job"_s]->verdict, Verdict::Ok);
    }

    void aClassicRebalanceKeepsLagAndMarksOwnersStale()
    {
        Lab::commit({u"shuffling"_s}, u"work"_s, {10, 20, 30, 40});
        join(u"first"_s, u"shuffling"_s);
        Lab::run("awaitGroup", uR"("group": "shuffling", "members": 1, "owned": 4)"_s);
        const auto workspace = Lab::watch({u"shuffling"_s});
        QTRY_VERIFY_WITH_TIMEOUT(workspace->groups().contains(u"shuffling"_s), 30'000);
        Lab::run("hold", uR"("name": "first", "held": true)"_s);
        join(u"second"_s, u"shuffling"_s);
        QTRY_VERIFY_WITH_TIMEOUT(
            has(*workspace, u"shuffling"_s, [](const auto& group) { return group.lag.reading->isRebalancing(); }),
            30'000);

        const GroupLag lag = workspace->groups()[u"shuffling"_s]->lag;
        QCOMPARE(lag.total.lag, Count(100));
        for (const PartitionRow& row : lag.rows) {
            QVERIFY(row.ownerIsStale && !row.flags);
            QCOMPARE(lag.members[row.owner].label, u"first");
        }
        const QJsonObject described = Lab::describe({u"--group"_s, u"shuffling"_s}).group(u"shuffling"_s);
        QCOMPARE(described[u"state"].toString(), u"PreparingRebalance");
        QCOMPARE(rowsOf(described).first(), u"work-0 0 10 50 40");
        QCOMPARE(described[u"partitions"][0][u"memberId"].toString(u"-"_s),
                 askGroupTool({u"shuffling"_s}).first()[u"CONSUMER-ID"_s]);
        Lab::run("hold", uR"("name": "first", "held": false)"_s);
    }

    void aReconcilingGroupShowsCurrentAndTarget()
    {
        const QString protocol = uR"("group.protocol": "consumer")"_s;
        join(u"old-style"_s, u"classic-neighbour"_s);
        join(u"holder"_s, u"reconciling"_s, protocol);
        Lab::run("awaitGroup", uR"("group": "reconciling", "members": 1, "owned": 4)"_s);
        Lab::run("awaitGroup", uR"("group": "classic-neighbour", "members": 1, "owned": 4)"_s);
        Lab::run("hold", uR"("name": "holder", "held": true)"_s);
        join(u"newcomer"_s, u"reconciling"_s, protocol);
        Lab::run("awaitGroup", uR"("group": "reconciling", "state": "Reconciling", "members": 2)"_s);

        const auto workspace = Lab::watch({u"reconciling"_s});
        QTRY_VERIFY_WITH_TIMEOUT(workspace->status().roundsDone > 0, 30'000);
        QCOMPARE(workspace->groups()[u"classic-neighbour"_s]->lag.members.size(), 1);
        const GroupLag lag = workspace->groups()[u"reconciling"_s]->lag;
        QCOMPARE(LagText::state(*lag.reading), u"Rebalancing");
        QCOMPARE(lag.members[1].label, u"newcomer");
        QCOMPARE(MemberModel::describe(lag.members[1], lag), u"waits for 2 partitions");
        QCOMPARE(std::ranges::count(lag.rows, 1, &PartitionRow::target), 2);
        QVERIFY(std::ranges::none_of(lag.rows, [](const auto& row) { return row.flags.testFlag(RowFlag::Unowned); }));
        const ProgramRun all = Lab::describe();
        const QJsonObject described = all.group(u"reconciling"_s);
        QCOMPARE(described[u"state"].toString(), u"Reconciling");
        QJsonObject memberEpochs;
        for (const QJsonValue member : described[u"members"].toArray()) {
            memberEpochs[member[u"clientId"].toString()] = member[u"epoch"];
            QCOMPARE(member[u"subscription"], QJsonArray {u"work"_s});
        }
        QCOMPARE((QJsonArray {described[u"epoch"], described[u"assignmentEpoch"], memberEpochs}),
                 Lab::run("described", uR"("group": "reconciling")"_s).toArray());
        const QJsonObject classic = all.group(u"classic-neighbour"_s);
        QCOMPARE(classic[u"members"][0][u"subscription"], QJsonArray {u"work"_s});
        QVERIFY(classic[u"epoch"].isNull());
        Lab::run("hold", uR"("name": "holder", "held": false)"_s);
    }

    void aConnectGroupIsNamedAndNeverDead()
    {
        const QString id = u"connect-cluster"_s;
        // Only the coordinator accepts the join.
        for (const int broker : {1, 2, 3})
            Lab::run("joinAsConnect", uR"("group": "%1", "broker": %2)"_s.arg(id).arg(broker));
        const ProgramRun all = Lab::describe();
        QCOMPARE(all.status, 0);
        for (const QJsonObject& group : {all.group(id), Lab::describe({u"--group"_s, id}).group(id)}) {
            QCOMPARE(group[u"type"].toString(), u"other");
            QCOMPARE(group[u"protocol"].toString(), u"connect");
            QCOMPARE(group[u"members"].toArray().size(), 1);
            QVERIFY(group[u"state"] != u"Dead"_s && group[u"lag"].isNull());
        }
    }

    void oddIdsComeThroughUnchanged()
    {
        const QStringList ids {u"a/b:c"_s,   u"a%2Fb"_s,  u"<b>x</b>&y"_s, u"=1+1"_s,
                               u"订单 组"_s, u"-style"_s, u"say \"a,b\""_s};
        Lab::commit(ids, u"work"_s, {47, 50, 50, 50});
        const ProgramRun all = Lab::describe();
        for (const QString& id : ids) {
            QCOMPARE(all.group(id)[u"lag"].toInteger(), 3);
            QCOMPARE(Lab::describe({u"--group"_s, id}).group(id)[u"lag"].toInteger(), 3);
        }
        const QString csv = Lab::describe({u"--csv"_s}).out;
        QVERIFY(csv.contains(u"\n'=1+1,work,0,0,47,50,3,,\n"));
        QVERIFY(csv.contains(u"\n\"say \"\"a,b\"\"\",work,0,"));
    }

    void anUnlistedGroupCanBeAddedByName()
    {
        Lab::commit({u"hidden"_s}, u"work"_s, {1, 2, 3, 4});
        QVERIFY(Lab::describe({}, u"PICKY"_s).group(u"hidden"_s).isEmpty());
        const ProgramRun named = Lab::describe({u"--group"_s, u"hidden"_s}, u"PICKY"_s);
        QCOMPARE(named.status, 3);
        QCOMPARE(named.group(u"hidden"_s)[u"lag"].toInteger(), 190);
        QVERIFY(named.group(u"hidden"_s)[u"error"].isString());

        const auto workspace = Lab::watch({}, {}, u"PICKY"_s);
        QTRY_VERIFY_WITH_TIMEOUT(workspace->status().roundsDone > 0, 30'000);
        QVERIFY(!workspace->groups().contains(u"hidden"_s));
        workspace->addGroupByName(u"hidden"_s);
        QTRY_VERIFY_WITH_TIMEOUT(
            has(*workspace, u"hidden"_s, [](const auto& group) { return group.lag.total.lag == 190; }), 30'000);

        // This service has no DescribeConfigs either, which costs the settings and nothing else.
        const TopicSummary& topic = *workspace->topics()[u"work"_s];
        QCOMPARE(topic.retained, Count(200));
        QVERIFY2(topic.reading->settings->problem.contains(u"not supported"),
                 qPrintable(topic.reading->settings->problem));
    }

    void aStoppedGroupOfEventHubsIsEmpty()
    {
        Lab::commit({u"stopped"_s}, u"work"_s, {1, 2, 3, 4});
        QTemporaryFile file;
        QVERIFY(file.open() && file.write("groupscope.client.id=event-hubs") > 0 && file.flush());
        const auto describe = [&file](const QString& id) {
            return Lab::describe({u"--group"_s, id, u"--command-config"_s, file.fileName()}, u"PICKY"_s);
        };
        const ProgramRun run = describe(u"stopped"_s);
        const QJsonObject group = run.group(u"stopped"_s);
        QCOMPARE(cellsOf(QJsonArray {group}, {u"type"_s, u"state"_s, u"lag"_s}), QStringList {u"classic Empty 190"_s});
        QCOMPARE(run.status, 0);
        QVERIFY(describe(u"never-there"_s).group(u"never-there"_s).isEmpty());
    }

    void aDeletedGroupGoes()
    {
        Lab::commit({u"doomed"_s}, u"work"_s, {1});
        const auto workspace = Lab::watch({});
        QTRY_VERIFY_WITH_TIMEOUT(workspace->groups().contains(u"doomed"_s), 30'000);
        Lab::run("deleteGroup", uR"("group": "doomed")"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!workspace->groups().contains(u"doomed"_s), 30'000);
    }

    void pastTheLimitOnlyNamedGroupsAreRead()
    {
        Lab::commit({u"one"_s, u"two"_s, u"three"_s}, u"work"_s, {1});
        const auto workspace = Lab::watch({u"two"_s}, {.groupLimit = 2});
        QTRY_VERIFY_WITH_TIMEOUT(workspace->status().roundsDone > 0, 30'000);
        QCOMPARE(workspace->groups().keys(), QStringList {u"two"_s});
        QVERIFY(!workspace->status().listedAll);
        QVERIFY2(workspace->status().problem.contains(u"follows up to 2"), qPrintable(workspace->status().problem));
    }
};

REGISTER_TEST(TestGroupKinds);
}

#include "tst_groupkinds.moc"

#include <QTemporaryFile>
