#include "models/wording/lagtext.h"
#include "models/wording/verdicttext.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryFile>

namespace groupscope {
/// Verdicts, time lag and catch-up time of real consumers. Each group reads the topic of its own name.
class TestDiagnosis : public QObject
{
    Q_OBJECT

    static void consume(const QString& group, const QString& fields = {}, const QString& name = {})
    {
        Lab::run("startConsumer",
                 uR"("name": "%2", "group": "%1", "topics": ["%1"]%3)"_s.arg(
                     group, name.isEmpty() ? group : name, fields.isEmpty() ? fields : u',' + fields));
    }

    static void produce(const QString& topic, int rate, const QString& fields = {})
    {
        Lab::run("startProducer",
                 uR"("name": "to-%1", "topic": "%1", "rate": %2%3)"_s.arg(topic).arg(rate).arg(
                     fields.isEmpty() ? fields : u',' + fields));
    }

    /// The records' stamps are spread evenly over the last `seconds`.
    static void backlog(const QString& name, int records, int seconds, qint64 commit = 0)
    {
        Lab::fillTopic(name, {records}, uR"("spreadOver": %1)"_s.arg(seconds));
        Lab::commit({name}, name, {commit});
    }

    static GroupSummary summaryOf(const Workspace& workspace, const QString& id)
    {
        return workspace.groups().contains(id) ? *workspace.groups()[id] : GroupSummary();
    }

    static bool isClose(double measured, double truth, double share, double slack)
    {
        qInfo("measured %.1f s, true %.1f s", measured, truth);
        return std::abs(measured - truth) <= std::max(truth * share, slack);
    }

private slots:
    void cleanup() { Lab::run("stopAll"); }

    void eachVerdictComesFromRealConsumers()
    {
        for (const QString& name : {u"v-ok"_s, u"v-stalled"_s, u"v-not-committing"_s, u"v-behind"_s,
                                    u"v-rebalance-loop"_s, u"v-blocked"_s, u"v-idle"_s, u"v-unassigned"_s})
            Lab::fillTopic(name, {0});
        for (const QString& name : {u"v-stalled"_s, u"v-blocked"_s, u"v-idle"_s})
            Lab::commit({name}, name, {0});
        for (const QString& name : {u"v-stopped"_s, u"v-falling-behind"_s, u"v-catching-up"_s, u"v-losing-data"_s})
            backlog(name, 20'000, 3600);
        Lab::run("produce", uR"("topic": "v-blocked", "counts": [50], "transaction": "open")"_s);
        for (const QString& name : {u"v-ok"_s, u"v-stalled"_s, u"v-not-committing"_s, u"v-behind"_s,
                                    u"v-falling-behind"_s, u"v-catching-up"_s})
            produce(name, 50);
        consume(u"v-ok"_s, uR"("rate": 500)"_s);
        consume(u"v-stalled"_s);
        consume(u"v-not-committing"_s);
        consume(u"v-blocked"_s, uR"("rate": 500, "settings": {"isolation.level": "read_committed"})"_s);
        // Each commit covers half a second of records, so that it keeps up even where commits are slow.
        consume(u"v-behind"_s, uR"("rate": 125, "delay": 9)"_s);
        consume(u"v-falling-behind"_s, uR"("rate": 20)"_s);
        consume(u"v-catching-up"_s, uR"("rate": 150)"_s);
        consume(u"v-losing-data"_s);
        consume(u"v-unassigned"_s, uR"("rate": 500)"_s);
        Lab::run("awaitGroup", uR"("group": "v-unassigned", "members": 1, "owned": 1)"_s);
        Lab::run("grow", uR"("topic": "v-unassigned", "partitions": 2)"_s);
        Lab::run("produce", uR"("topic": "v-unassigned", "counts": [0, 5])"_s);

        QStringList groups = verdictNames();
        groups.removeIf(
            [](const QString& name) { return name == u"unknown" || name == u"partial" || name == u"checking"; });
        groups.replaceInStrings(QRegularExpression(u"^"_s), u"v-"_s);
        const auto workspace = Lab::watch({});
        Hints hints;
        hints.openGroups = {groups.begin(), groups.end()};
        workspace->watchList().watch(this, hints);
        workspace->setPolicies({{u"v-*"_s, GroupPolicy::Usual, 12s, 6s}});
        consume(u"v-rebalance-loop"_s, {}, u"steady"_s);
        const auto hasLoopMembers = [&workspace](qsizetype count) {
            const GroupSummaryPtr group = workspace->groups().value(u"v-rebalance-loop"_s);
            return group && group->lag.reading->members.size() == count && !group->lag.reading->isRebalancing();
        };
        for (int turn = 1; turn <= 4; ++turn) {
            consume(u"v-rebalance-loop"_s, {}, u"flaky"_s);
            Lab::run("awaitGroup", uR"("group": "v-rebalance-loop", "members": 2)"_s);
            Lab::run("deleteRecords", uR"("topic": "v-losing-data", "partition": 0, "before": %1)"_s.arg(turn * 100));
            QTRY_VERIFY_WITH_TIMEOUT(summaryOf(*workspace, u"v-losing-data"_s).lag.rows.value(0).start == turn * 100
                                         && hasLoopMembers(2),
                                     60'000);
            Lab::run("stop", uR"("name": "flaky")"_s);
            QTRY_VERIFY_WITH_TIMEOUT(hasLoopMembers(1), 60'000);
        }
        const auto verdicts = [&] {
            QStringList given;
            for (const QString& id : std::as_const(groups))
                given.append(u"v-"_s + nameOf(summaryOf(*workspace, id).verdict));
            return given;
        };
        QTRY_COMPARE_WITH_TIMEOUT(verdicts(), groups, 90'000);
        QVERIFY(VerdictText::evidence(summaryOf(*workspace, u"v-stalled"_s)).contains(u"while v-stalled holds it"));
        QVERIFY(VerdictText::evidence(summaryOf(*workspace, u"v-rebalance-loop"_s))
                    .startsWith(u"flaky has left and returned"));
        // On a busy machine the consumer is at times later than it is told to be.
        const auto isNineSecondsLate = [&workspace] {
            const auto lag = summaryOf(*workspace, u"v-behind"_s).timeLag;
            return lag && isClose(toSeconds(lag->length), 9, 0.1, 2);
        };
        QTRY_VERIFY_WITH_TIMEOUT(isNineSecondsLate(), 60'000);
    }

    void catchUpTimeForetellsASteadyDrain()
    {
        backlog(u"drained"_s, 12'000, 7200);
        produce(u"drained"_s, 100);
        consume(u"drained"_s, uR"("rate": 500)"_s);
        Lab::run("awaitCommits", uR"("group": "drained", "total": 500)"_s);
        const QJsonObject group
            = Lab::describe({u"--group"_s, u"drained"_s, u"--observe"_s, u"7"_s}).group(u"drained"_s);
        const Time told = fromDateTime(QDateTime::fromString(group[u"readAt"].toString(), Qt::ISODateWithMs));
        QCOMPARE(group[u"verdict"].toString(), u"catching-up");
        QVERIFY(isClose(group[u"timeLagSeconds"].toDouble(),
                        7200 * (1 - group[u"partitions"][0][u"committed"].toDouble() / 12'000), 0.1, 20));
        const auto workspace = Lab::watch({u"drained"_s});
        QTRY_VERIFY_WITH_TIMEOUT(summaryOf(*workspace, u"drained"_s).lag.total.lag.value_or(999) < 200, 120'000);
        QVERIFY(isClose(group[u"catchUpSeconds"].toDouble(), toSeconds(wallClock() - told), 0.2, 0));
    }

    void anOldBacklogIsDatedWithDescribeRightsAlone()
    {
        backlog(u"aged"_s, 10'000, 36'000, 2500);
        Lab::fillTopic(u"unmarked"_s, {5}, uR"("transaction": "commit")"_s);
        Lab::commit({u"aged"_s}, u"unmarked"_s, {5});
        QTemporaryFile file;
        Lab::writeLogin(file);
        const auto observed = [&file] {
            return Lab::describe(
                       {u"--command-config"_s, file.fileName(), u"--group"_s, u"aged"_s, u"--observe"_s, u"1"_s},
                       u"SECURE"_s)
                .group(u"aged"_s);
        };
        const auto methods = [](const QJsonObject& group) {
            return QStringList {group[u"partitions"][0][u"timeLagMethod"].toString(),
                                group[u"partitions"][1][u"timeLagMethod"].toString()};
        };
        QCOMPARE(methods(observed()), (QStringList {u"record-timestamp"_s, u"caught-up"_s}));

        Lab::run("allowOnly", uR"("topic": "*", "operation": "DESCRIBE")"_s);
        const QJsonObject group = observed();
        QCOMPARE(methods(group), (QStringList {u"time-lookup"_s, u"unverified-marker"_s}));
        QVERIFY(isClose(group[u"timeLagSeconds"].toDouble(), 27'000, 0.1, 0));

        Lab::run("startConsumer", uR"("name": "both", "group": "aged", "topics": ["aged", "unmarked"])"_s);
        Lab::run("awaitGroup", uR"("group": "aged", "members": 1, "owned": 2)"_s);
        Lab::run("allowOnly", uR"("topic": "aged", "operation": "CREATE")"_s);
        QCOMPARE(observed()[u"verdict"].toString(), u"partial");
        Lab::run("allowOnly", uR"("topic": "*", "operation": "CREATE")"_s);
        QCOMPARE(observed()[u"verdict"].toString(), u"unknown");
        Lab::run("allowOnly", uR"("topic": "unused", "operation": "CREATE")"_s);
    }

    void markersAndAbortedRecordsAreNoBacklogButOneRecordIs()
    {
        Lab::fillTopic(u"gaps"_s, {5, 5, 0}, uR"("transaction": "commit")"_s);
        Lab::run("produce", uR"("topic": "gaps", "counts": [0, 100], "transaction": "abort")"_s);
        Lab::run("produce", uR"("topic": "gaps", "counts": [0, 0, 1])"_s);
        Lab::commit({u"gaps"_s}, u"gaps"_s, {5, 5, 1});
        Lab::commit({u"poisoned"_s}, u"gaps"_s, {6, 107, 0});
        for (const QString& group : {u"gaps"_s, u"poisoned"_s}) {
            Lab::run("startConsumer", uR"("name": "%1", "group": "%1", "topics": ["gaps"])"_s.arg(group));
            Lab::run("awaitGroup", uR"("group": "%1", "members": 1, "owned": 3)"_s.arg(group));
        }
        const ProgramRun run
            = Lab::describe({u"--topic"_s, u"gaps"_s, u"--observe"_s, u"4"_s, u"--stall-after"_s, u"3"_s});
        const QJsonObject group = run.group(u"gaps"_s);
        QCOMPARE(rowsOf(group),
                 (QStringList {u"gaps-0 0 5 6 1 nothing-deliverable"_s, u"gaps-1 0 5 107 102 nothing-deliverable"_s,
                               u"gaps-2 0 1 1 0"_s}));
        QCOMPARE(group[u"timeLagSeconds"], QJsonValue(0));
        QCOMPARE(group[u"verdict"].toString(), u"ok");
        QCOMPARE(run.group(u"poisoned"_s)[u"verdict"].toString(), u"stalled");
    }

    void recordsStampedYearsAgoCountFromTheirArrival()
    {
        Lab::fillTopic(u"replayed"_s, {0}, uR"("settings": {"retention.ms": "-1"})"_s);
        Lab::commit({u"replayed"_s}, u"replayed"_s, {0});
        const auto workspace = Lab::watch({u"replayed"_s});
        const auto isPolled = [](const GroupLag& lag) { return lag.total.lag == 0 && !lag.reading->isEstimate; };
        QTRY_VERIFY_WITH_TIMEOUT(isPolled(summaryOf(*workspace, u"replayed"_s).lag), 30'000);
        Lab::run("produce", uR"("topic": "replayed", "counts": [10], "spreadOver": 95000000)"_s);
        const Time written = wallClock();
        QTRY_VERIFY_WITH_TIMEOUT(summaryOf(*workspace, u"replayed"_s).seenAt > written + 5s, 30'000);
        const GroupSummary group = summaryOf(*workspace, u"replayed"_s);
        QCOMPARE(group.timeLag->method, Wait::Watched);
        QVERIFY(isClose(toSeconds(group.timeLag->length), toSeconds(group.seenAt - written), 0.1, 2));
    }
};

REGISTER_TEST(TestDiagnosis);
}

#include "tst_diagnosis.moc"
