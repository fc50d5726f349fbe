#include "models/items/brokermodel.h"
#include "models/presentation/cells.h"
#include "models/presentation/lagseries.h"
#include "tests/support/lab.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"

#include <cmath>

namespace groupscope {
/// Brokers are killed and paused, and in the end the cluster is replaced.
class TestOutages : public QObject
{
    Q_OBJECT

    static constexpr int Patience = 90'000;

    static QString groupOnBroker(const QStringList& groups, int broker)
    {
        return *std::ranges::find(groups, broker, [](const QString& id) {
            return Lab::run("coordinator", QJsonObject {{u"group"_s, id}}).toInt();
        });
    }

    static bool allReadSince(const Workspace& workspace, const QStringList& groups, Time time)
    {
        return std::ranges::all_of(groups, [&](const QString& id) {
            const GroupSummaryPtr group = workspace.groups().value(id);
            return group && group->seenAt > time && group->lag.total.lag == 60 && group->lag.isComplete();
        });
    }

    QStringList m_groups;

private slots:
    void initTestCase()
    {
        for (int i = 0; i < 300; ++i)
            m_groups.append(u"crowd-%1"_s.arg(i));
        Lab::fillTopic(u"spread"_s, {10, 20, 30}, uR"("brokers": [1, 2, 3])"_s);
        Lab::commit(m_groups, u"spread"_s, {0, 0, 0});
    }

    void aDeadBrokerCostsOnlyItsPartitions()
    {
        const QString id = groupOnBroker(m_groups, 1);
        const auto workspace = Lab::watch({id});
        GroupDetail group(*workspace);
        connect(workspace.get(), &Workspace::changed, &group, &GroupDetail::refresh);
        group.open(id);
        QTRY_VERIFY_WITH_TIMEOUT(group.summary() && group.summary()->rates.in, Patience);

        Lab::run("kill", uR"("broker": 3)"_s);
        const ProgramRun justAfter = Lab::describe({u"--group"_s, id});
        QCOMPARE(justAfter.status, 3);
        QCOMPARE(justAfter.json()[u"complete"], QJsonValue(false));
        QCOMPARE(rowsOf(justAfter.group(id)),
                 (QStringList {u"spread-0 0 0 10 10"_s, u"spread-1 0 0 20 20"_s, u"spread-2 - 0 - - unavailable"_s}));

        QTRY_COMPARE_WITH_TIMEOUT(group.summary()->lag.rows[2].fault, Fault::Offline, Patience);
        QCOMPARE(Cells::groupLag(*group.summary()).text, u"30 (partial)");
        Lab::commit({id}, u"spread"_s, {4});
        QTRY_COMPARE_WITH_TIMEOUT(group.summary()->lag.total.lag, Count(26), Patience);
        BrokerModel brokers(*workspace);
        QTRY_VERIFY_WITH_TIMEOUT(
            (brokers.refresh(), tableRows(brokers, {u"Broker"_s, u"Status"_s}).contains(u"3 | down")), Patience);
        QCOMPARE(BrokerModel::replicaHealth(*workspace).tone, Tone::Bad);

        Lab::commit({id}, u"spread"_s, {0});
        const Time during = group.summary()->seenAt;
        Lab::run("restart", uR"("broker": 3)"_s);
        Lab::run("heal");
        QTRY_COMPARE_WITH_TIMEOUT(group.summary()->lag.total.lag, Count(60), Patience);
        const QList<Series> lines
            = LagSeries::build(group, LagSeries::Total, workspace->now() - 5min, workspace->now(), 1000);
        QVERIFY(std::isnan(lines[0].valueAt(toSeconds(during))));
        QCOMPARE(lines[1].valueAt(toSeconds(during)), 26);
    }

    void survivesAPausePastEveryTimeout_data()
    {
        QTest::addColumn<QByteArray>("revival");
        QTest::newRow("resumed") << "resume"_ba;
        QTest::newRow("restarted") << "restart"_ba;
    }

    void survivesAPausePastEveryTimeout()
    {
        QFETCH(QByteArray, revival);
        const QString stranded = groupOnBroker(m_groups, 2);
        const auto workspace = Lab::watch(m_groups, {.timeout = 1500ms});
        QTRY_VERIFY_WITH_TIMEOUT(allReadSince(*workspace, m_groups, {}), Patience);

        Lab::run("pause", uR"("broker": 2)"_s);
        const Time pausedAt = workspace->now();
        QTRY_VERIFY_WITH_TIMEOUT(workspace->lastReadAt() > pausedAt + 3s, Patience);
        QVERIFY(workspace->groups()[stranded]->seenAt < pausedAt + 3s);
        Lab::run(revival.constData(), uR"("broker": 2)"_s);
        Lab::run("heal");
        const Time healedAt = workspace->now();
        QTRY_VERIFY_WITH_TIMEOUT(allReadSince(*workspace, m_groups, healedAt), Patience);
        QTRY_COMPARE_WITH_TIMEOUT(workspace->status().state, SourceStatus::Connected, Patience);
    }

    void aSilentClusterShowsItsAgeAndComesBack()
    {
        const auto workspace = Lab::watch({m_groups.first()}, {.timeout = 2s});
        QTRY_VERIFY_WITH_TIMEOUT(allReadSince(*workspace, m_groups, {}), Patience);
        for (const int broker : {3, 2, 1})
            Lab::run("pause", uR"("broker": %1)"_s.arg(broker));
        const bool noticed
            = QTest::qWaitFor([&] { return workspace->status().state == SourceStatus::Disconnected; }, Patience);
        const SourceStatus status = workspace->status();
        const GroupSummaryPtr last = workspace->groups().value(m_groups.first());
        for (const int broker : {1, 2, 3})
            Lab::run("resume", uR"("broker": %1)"_s.arg(broker));

        QVERIFY(noticed);
        QVERIFY2(status.problem.contains(u"does not answer"), qPrintable(status.problem));
        QVERIFY(Cells::status(*last, last->seenAt + 3min).text.startsWith(u"Read 3 min ago"));
        Lab::run("heal");
        const Time healedAt = workspace->now();
        QTRY_VERIFY_WITH_TIMEOUT(allReadSince(*workspace, {m_groups.first()}, healedAt), Patience);
    }

    void anotherClusterAtTheSameAddressStartsAfresh()
    {
        const QString id = m_groups.first();
        const auto workspace = Lab::watch({id});
        QTRY_VERIFY_WITH_TIMEOUT(allReadSince(*workspace, m_groups, {}), Patience);
        const QString first = workspace->clusterId();
        const History& firstHistory = workspace->history();

        Lab::run("replaceCluster");
        QTRY_COMPARE_WITH_TIMEOUT(workspace->previousClusterId(), first, Patience);
        QCOMPARE(Lab::run("topics").toArray(), QJsonArray());
        Lab::fillTopic(u"spread"_s, {7});
        Lab::commit({id}, u"spread"_s, {2});
        QTRY_VERIFY_WITH_TIMEOUT(workspace->groups().contains(id) && workspace->groups()[id]->lag.total.lag == 5,
                                 Patience);
        QCOMPARE(workspace->groups().size(), 1);
        for (const auto& entry : workspace->history().group(id, Time::max()))
            QVERIFY(analyseGroup(entry.reading).total.lag.value_or(5) == 5);
        for (const auto& entry : firstHistory.group(id, Time::max()))
            QCOMPARE(analyseGroup(entry.reading).rows.size(), 3);
    }
};

REGISTER_TEST(TestOutages);
}

#include "tst_outages.moc"
