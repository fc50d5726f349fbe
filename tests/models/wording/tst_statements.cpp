#include "models/export/incidentreport.h"
#include "models/export/rebalancereport.h"
#include "models/items/brokermodel.h"
#include "models/items/topicmodel.h"
#include "models/presentation/cells.h"
#include "models/presentation/coveragetext.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"

namespace groupscope {
/// Figures and sentences that must not say more than the evidence does.
class TestStatements : public QObject
{
    Q_OBJECT

    static GroupReadingPtr withEnds(Duration at, const QList<LogSpan>& logs)
    {
        return ReadingBuilder(u"group"_s, at).topic(u"t"_s, logs, QList<qint64>(logs.size(), 10));
    }

    static GroupReadingPtr estimate(Duration at, qint64 end)
    {
        const auto reading = std::make_shared<GroupReading>(*withEnds(at, {{0, end}}));
        reading->isEstimate = true;
        return reading;
    }

private slots:
    void anEstimateIsNeverAboveALaterPoll_data()
    {
        QTest::addColumn<QList<int>>("order");
        QTest::newRow("estimates come last") << QList {3, 4, 2, 1, 0};
        QTest::newRow("polls come last, from the disk") << QList {0, 1, 2, 3, 4};
    }

    void anEstimateIsNeverAboveALaterPoll()
    {
        QFETCH(QList<int>, order);
        const QList readings {estimate(0s, 60), estimate(30s, 900), estimate(58s, 900),
                              withEnds(60s, {{.fault = Fault::NoAnswer}}), withEnds(61s, {{0, 100}})};
        GroupTimeline timeline;
        for (const int index : order)
            timeline.add(readings[index]);
        const auto lagAt = [&](Duration time) { return analyseGroup(timeline.at(Epoch + time)->reading).total.lag; };
        QCOMPARE(lagAt(0s), 50);
        QCOMPARE(lagAt(30s), Count());
        QCOMPARE(lagAt(58s), 90);
    }

    void aWriteRateThatLeavesOutPartitionsIsABound()
    {
        ScriptedWorkspace scripted;
        scripted.play(1min, 5s,
                      [](Duration at) { return withEnds(at, {{0, 10 + at / 1s * 4}, {.fault = Fault::Offline}}); });
        TopicModel table(scripted.workspace);
        table.refresh();
        const QString row = tableRows(table, {u"Written"_s, u"Skew"_s}).first();
        QVERIFY2(row.startsWith(u"≥ 4") && row.endsWith(u"| unknown"), qPrintable(row));
    }

    void nothingIsInSyncAtATimeThatWasNotWatched()
    {
        ScriptedWorkspace scripted;
        for (const Duration at : {0min, 30min})
            scripted.source->feed({withEnds(at, {{0, 10}})});
        TopicModel table(scripted.workspace);
        table.refresh();
        QCOMPARE(tableRows(table, {u"Health"_s, u"Groups"_s}), QStringList {u"In sync | 1"_s});
        QCOMPARE(BrokerModel::replicaHealth(scripted.workspace).tone, Tone::Good);

        scripted.workspace.setPlayhead(Epoch + 15min);
        TopicModel then(scripted.workspace);
        then.refresh();
        QCOMPARE(tableRows(then, {u"Health"_s, u"Groups"_s}), QStringList {u"unknown | at least 1"_s});
        QCOMPARE(BrokerModel::replicaHealth(scripted.workspace).text, u"replicas unknown");
    }

    void aCellMarksALowerBoundOfTimeLag()
    {
        QCOMPARE(Cells::timeLag(TimeLag {97s, Wait::AtLeast}).text, u"≥ 1 min 37 s");
        QCOMPARE(Cells::timeLag(TimeLag {97s, Wait::Watched}).text, u"1 min 37 s");
        QCOMPARE(Cells::timeLag(TimeLag {0s, Wait::AtLeast}).text, u"unknown");
    }

    void theLogIsCompleteOnlyAsFarAsItWasRead()
    {
        ScriptedWorkspace scripted;
        const LogStatus status {.group = u"group"_s, .state = LogStatus::Following, .readUntil = Epoch + 1s};
        emit scripted.source->updated({.clusterId = u"cluster"_s,
                                       .events = {{.group = status.group, .at = Epoch, .kind = GroupEvent::Baseline}},
                                       .logs = {status}});
        scripted.source->feed({withEnds(2s, {{0, 10}})});
        QVERIFY(CoverageText::of(scripted.workspace, status.group).text.contains(u"complete since"));
        scripted.source->feed({withEnds(5min, {{0, 10}})});
        QVERIFY(CoverageText::of(scripted.workspace, status.group).text.endsWith(u"only."));
        QCOMPARE(RebalanceReport::toTable(*scripted.workspace.summariser().rebalanceHistory(status.group),
                                          status.endBefore(Epoch + 5min)),
                 "No rebalance is known.\nComplete from 2027-01-15T08:00:00.000Z to 2027-01-15T08:00:01.000Z only.\n");
    }

    void anIncidentReportSaysWhatIsEstimatedOrUnfinished()
    {
        IncidentReport report;
        report.range = {Epoch, Epoch + 1h};
        report.estimated = {{Epoch - 1h, Epoch + 10min}};
        report.rebalances.emplaceBack().events = {{.group = {}, .at = Epoch + 20min, .isSettled = false}};
        const QByteArray html = report.toHtml();
        QVERIFY(html.contains("From 2027-01-15 08:00:00 to 2027-01-15 08:10:00, lag was not watched"));
        QVERIFY(html.contains("<td>not yet</td>"));
    }
};

REGISTER_TEST(TestStatements);
}

#include "tst_statements.moc"
