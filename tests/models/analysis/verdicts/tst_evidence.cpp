#include "models/alerts/alerttracker.h"
#include "models/kafka/records/timestamplookups.h"
#include "models/presentation/heatrow.h"
#include "models/wording/lagtext.h"
#include "models/wording/verdicttext.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

namespace groupscope {
/// Cases in which the plain reading of the offsets gives a wrong verdict.
class TestEvidence : public QObject
{
    Q_OBJECT

    static GroupReadingPtr reading(Duration at, const LogSpan& log, qint64 commit, bool hasMember = true,
                                   const std::optional<NextRecord>& nextRecord = {})
    {
        ReadingBuilder built = ReadingBuilder(u"group"_s, at).topic(u"t"_s, {log}, {commit});
        GroupReading group = *GroupReadingPtr(hasMember ? built.member(u"m"_s, {{u"t"_s, 0}}) : built);
        if (nextRecord)
            group.topics.first().nextRecords.edit() = {*nextRecord};
        return std::make_shared<const GroupReading>(group);
    }

    /// What the offsets log says of a group whose commit on t-0 has stood since `since`.
    static void tellLog(const ScriptedWorkspace& scripted, qint64 offset, Duration since, Duration lastAt,
                        const QList<GroupEvent>& events = {}, std::optional<Duration> commitGap = {})
    {
        emit scripted.source->updated(
            {.clusterId = u"cluster"_s,
             .events = events,
             .logs = {{.group = u"group"_s,
                       .state = LogStatus::Following,
                       .readUntil = Epoch,
                       .commitGap = commitGap,
                       .commits = {{{u"t"_s, 0}, {offset, Epoch + since, Epoch + lastAt}}}}}});
    }

    static GroupEvent joined(Duration at, const QStringList& subscription)
    {
        const Member member {.id = u"m"_s,
                             .clientId = u"m"_s,
                             .instanceId = {},
                             .host = {},
                             .assigned = {{u"t"_s, 0}},
                             .target = {},
                             .subscription = subscription};
        return {.group = u"group"_s, .at = Epoch + at, .position = 1, .epoch = 1, .memberStates = {{member}}};
    }

    static GroupEvent left(Duration at)
    {
        return {.group = u"group"_s, .at = Epoch + at, .position = 2, .epoch = 2, .departures = {{u"m"_s}}};
    }

    /// Each notice of the default rules, with the second at which it came.
    static QStringList noticesOver(ScriptedWorkspace& scripted, const QString& pin, Duration length,
                                   const std::function<GroupReadingPtr(Duration)>& readingAt)
    {
        AlertTracker tracker;
        QStringList notices;
        scripted.workspace.setPolicies({}, {pin});
        for (Duration at {}; at <= length; at += 5s) {
            scripted.source->feed({readingAt(at)});
            const WatchedCluster watched {
                .connection = u"c"_s, .cluster = u"c"_s, .groups = scripted.workspace.groups().values(), .pins = {pin}};
            for (const Alert& notice : tracker.review({watched}, AlertRule::defaults(), Epoch + at))
                notices.append(u"%1: %2"_s.arg(at / 1s).arg(notice.text));
        }
        return notices;
    }

private slots:
    void aLastOffsetIsInDoubtOnlyIfItWasThereAtTheFirstLook()
    {
        const ScriptedWorkspace resting;
        resting.play(6s, 2s, [](Duration at) { return reading(at, {0, 11}, 10); });
        QCOMPARE(resting.group().verdict, Verdict::Checking);
        const ScriptedWorkspace busy;
        busy.play(6s, 2s, [](Duration at) { return reading(at, {0, 10 + at / 100ms + (at == 6s)}, 10 + at / 100ms); });
        QCOMPARE(busy.group().verdict, Verdict::Ok);
    }

    void aBacklogOfUnknownAgeIsNotGreen()
    {
        const ScriptedWorkspace scripted;
        scripted.play(5s, 5s, [](Duration at) { return reading(at, {0, 500}, 100); });
        QCOMPARE(scripted.group().verdict, Verdict::Checking);
        QVERIFY(scripted.group().severity == Severity::Neutral && !scripted.group().needsAttention);
        scripted.source->feed({reading(10s, {0, 500}, 500)});
        QCOMPARE(scripted.group().severity, Severity::Healthy);
        QCOMPARE(scripted.group().severityAt(Epoch + 5min), Severity::Neutral);
    }

    void aStallIsAsOldAsItsEvidence_data()
    {
        QTest::addColumn<int>("committed");
        QTest::addColumn<int>("written");
        QTest::addColumn<int>("assigned");
        QTest::addColumn<QString>("said");
        QTest::newRow("the commit is last") << -240 << -250 << -900 << u"stalled 4 min 5 s"_s;
        QTest::newRow("the record is last") << -900 << -240 << -900 << u"stalled 4 min 5 s"_s;
        QTest::newRow("the assignment is last") << -900 << -890 << -240 << u"stalled 4 min 5 s"_s;
        QTest::newRow("only just assigned") << -900 << -890 << -10 << u"checking"_s;
    }

    void aStallIsAsOldAsItsEvidence()
    {
        QFETCH(int, committed);
        QFETCH(int, written);
        QFETCH(int, assigned);
        const ScriptedWorkspace scripted;
        tellLog(scripted, 7, 1s * committed, 0s, {joined(1s * assigned, {u"t"_s})});
        scripted.play(5s, 1s, [written](Duration at) {
            return reading(at, {0, 50}, 7, true, NextRecord {0, NextRecord::Record, 7, Epoch + 1s * written});
        });
        const GroupSummary& group = scripted.group();
        const QString lasted
            = QRegularExpression(u"offset 7 for (.*) while"_s).match(VerdictText::evidence(group)).captured(1);
        QTEST((nameOf(group.verdict) + u' ' + lasted).trimmed(), "said");
        QVERIFY(!group.warning && (group.isTentative || !group.needsAttention));
    }

    void timestampsAloneNeitherWarnNorConvince()
    {
        for (const bool isIntervalKnown : {false, true}) {
            const ScriptedWorkspace scripted;
            tellLog(scripted, 7, -600s, 0s, {joined(-900s, {u"t"_s})},
                    isIntervalKnown ? std::optional<Duration>(1s) : std::nullopt);
            const auto stalled = [](Duration at) {
                return reading(at, {0, 50}, 7, true, NextRecord {0, NextRecord::Record, 7, Epoch - 600s});
            };
            scripted.play(55s, 5s, stalled);
            QCOMPARE(scripted.group().verdict, Verdict::Stalled);
            QVERIFY(scripted.group().isTentative && !scripted.group().warning);
            scripted.play(60s, 5s, stalled);
            QCOMPARE(scripted.group().isTentative, !isIntervalKnown);
            QCOMPARE(scripted.group().warning != nullptr, !isIntervalKnown);
        }
    }

    void oldTimestampsDoNotMakeANewPartitionOld()
    {
        const ScriptedWorkspace scripted;
        tellLog(scripted, 7, -1h, 0s, {joined(-1h, {u"t"_s})});
        const auto grown = [](Duration at) {
            GroupReading group = *GroupReadingPtr(
                ReadingBuilder(u"group"_s, at).topic(u"t"_s, {{0, 7}, {0, 30}}, {7, -1}).member(u"m"_s, {{u"t"_s, 0}}));
            group.topics.first().nextRecords.edit() = {{1, NextRecord::LookedUp, 0, Epoch - 30min}};
            return std::make_shared<const GroupReading>(group);
        };
        for (const Duration watched : {355s, 360s}) {
            scripted.play(watched, 5s, grown);
            QCOMPARE(scripted.group().verdict, Verdict::Unassigned);
            QCOMPARE(scripted.group().isTentative, watched < 6min);
        }
    }

    void aTransactionDoesNotBlockAGroupThatHasStopped()
    {
        const ScriptedWorkspace scripted;
        scripted.play(100s, 5s, [](Duration at) { return reading(at, {.end = 1500, .undecided = 88}, 3, false); });
        QCOMPARE(scripted.group().verdict, Verdict::Stopped);
    }

    void anUnlearntIntervalGetsOneWarningAfterFiveMinutes_data()
    {
        QTest::addColumn<qint64>("commit");
        QTest::addColumn<int>("second");
        QTest::newRow("one old commit") << qint64(3) << 300;
        // The first record that is seen to come does so at 5 s.
        QTest::newRow("no commit") << qint64(-1) << 300;
    }

    void anUnlearntIntervalGetsOneWarningAfterFiveMinutes()
    {
        QFETCH(qint64, commit);
        QFETCH(int, second);
        ScriptedWorkspace scripted;
        QCOMPARE(
            noticesOver(scripted, u"group"_s, 20min,
                        [commit](Duration at) { return reading(at, {0, 10 + at / 1s}, commit); }),
            QStringList {u"%1: No commit for 5 min on t-0 (assigned to m), though records are waiting. How often the "
                         u"group usually commits is not known yet."_s.arg(second)});
        QCOMPARE(scripted.group().severity, Severity::Warning);
    }

    void aServiceThatDiedStaysInSight_data()
    {
        QTest::addColumn<QString>("pin");
        QTest::addColumn<int>("minutesOfLife");
        QTest::addColumn<bool>("grows");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("pinned by a pattern") << u"gr*"_s << 1 << true << u"shown, 1 notices"_s;
        QTest::newRow("pinned with all others") << u"*"_s << 1 << true << u"shown, 0 notices"_s;
        QTest::newRow("not pinned") << u"other*"_s << 600 << true << u"shown, 0 notices"_s;
        QTest::newRow("short-lived") << u"other*"_s << 1 << true << u"dormant, 0 notices"_s;
        QTest::newRow("its topic has died too") << u"gr*"_s << 600 << false << u"dormant, 0 notices"_s;
    }

    void aServiceThatDiedStaysInSight()
    {
        QFETCH(QString, pin);
        QFETCH(int, minutesOfLife);
        QFETCH(bool, grows);
        ScriptedWorkspace scripted;
        tellLog(scripted, 7, -13h, -13h, {joined(-13h - 1min * minutesOfLife, {u"t"_s}), left(-13h)});
        const QStringList notices = noticesOver(scripted, pin, 2min, [grows](Duration at) {
            return reading(at, {0, 900 + grows * at / 1s}, 7, false,
                           NextRecord {0, NextRecord::Record, 7, Epoch - 13h});
        });
        const GroupSummary& group = scripted.group();
        QTEST(u"%1, %2 notices"_s.arg(group.isDormant ? u"dormant" : u"shown").arg(notices.size()), "outcome");
        QVERIFY(group.isDormant || (group.needsAttention && VerdictText::headline(group) == u"Stopped 13 h ago"));
    }

    void resetsAreNotCommits_data()
    {
        QTest::addColumn<QList<qint64>>("commits");
        QTest::newRow("reset, undo, reset") << QList<qint64> {10, 90, 90, 10, 10, 50, 50};
        QTest::newRow("three skips") << QList<qint64> {10, 11, 12, 12, 12, 12, 13};
    }

    void resetsAreNotCommits()
    {
        QFETCH(QList<qint64>, commits);
        const ScriptedWorkspace scripted;
        scripted.play(30s, 5s, [&commits](Duration at) { return reading(at, {0, 90}, commits[at / 5s], false); });
        QCOMPARE(scripted.group().verdict, Verdict::Idle);
        QVERIFY(!scripted.group().run.commitsWithoutMembers && !scripted.group().run.lastRan);
    }

    void aTopicIsAbandonedOnlyIfNobodySubscribes_data()
    {
        QTest::addColumn<QStringList>("subscription");
        QTest::addColumn<QString>("said");
        QTest::newRow("by name") << QStringList {u"b"_s, u"t"_s} << u"unassigned"_s;
        QTest::newRow("by pattern") << QStringList {u"/[bt]/"_s} << u"unassigned"_s;
        QTest::newRow("not subscribed") << QStringList {u"t"_s} << u"ok, delete"_s;
        QTest::newRow("not known") << QStringList() << u"ok"_s;
    }

    void aTopicIsAbandonedOnlyIfNobodySubscribes()
    {
        QFETCH(QStringList, subscription);
        const ScriptedWorkspace scripted;
        tellLog(scripted, 5, -1h, 0s, {joined(-1h, subscription)});
        scripted.play(70s, 5s, [](Duration at) -> GroupReadingPtr {
            return ReadingBuilder(u"group"_s, at)
                .topic(u"b"_s, {{0, 530}}, {0})
                .topic(u"t"_s, {{0, 5}}, {5})
                .member(u"m"_s, {{u"t"_s, 0}});
        });
        QString said = nameOf(scripted.group().verdict);
        for (const FindingText& finding : scripted.findings())
            said += finding.advice.contains(u"delete") ? u", delete"_s : QString();
        QTEST(said, "said");
    }

    void committingOneShortIsLearnt_data()
    {
        QTest::addColumn<qint64>("shortBy");
        QTest::addColumn<QString>("said");
        QTest::newRow("always one short") << qint64(1) << u"ok 0 s commits-one-short"_s;
        QTest::newRow("stuck on the last record") << qint64(0) << u"stalled 1 min 12 s"_s;
    }

    void committingOneShortIsLearnt()
    {
        QFETCH(qint64, shortBy);
        const ScriptedWorkspace scripted;
        // A record every 5 s; the last, offset 9, comes between 45 and 50 s.
        scripted.play(120s, 5s, [shortBy](Duration at) {
            const qint64 end = std::min<qint64>(at / 5s, 10);
            return reading(at, {0, end}, std::clamp<qint64>(end - shortBy, 0, 9), true,
                           at > 50s ? std::optional(NextRecord {0, NextRecord::Record, 9, Epoch + 48s}) : std::nullopt);
        });
        QStringList said {nameOf(scripted.group().verdict), LagText::of(scripted.group().timeLag)};
        for (const FindingText& finding : scripted.findings())
            said.append(finding.name);
        QTEST(said.join(u' '), "said");
    }

    void anImpossibleTimestampGivesOnlyABound_data()
    {
        QTest::addColumn<Time>("stamp");
        QTest::addColumn<QString>("said");
        QTest::newRow("an hour ago") << Epoch - 1h << u"1 h"_s;
        QTest::newRow("tomorrow") << Epoch + 24h << u"at least 20 s"_s;
        QTest::newRow("in seconds") << Time(Epoch.time_since_epoch() / 1000) << u"at least 20 s"_s;
        QTest::newRow("none") << Time() << u"at least 20 s"_s;
    }

    void anImpossibleTimestampGivesOnlyABound()
    {
        QFETCH(Time, stamp);
        TimestampLookups timestamps(50, Epoch);
        while (const std::optional<Time> asked = timestamps.nextQuestion(7, 7))
            timestamps.learn(*asked, stamp >= *asked ? 0 : -1, stamp);
        for (const std::optional<NextRecord>& nextRecord :
             {std::optional(NextRecord {0, NextRecord::Record, 7, stamp}), timestamps.nextRecordAt(0, 7)}) {
            const ScriptedWorkspace scripted;
            scripted.play(20s, 5s, [&nextRecord](Duration at) { return reading(at, {0, 50}, 7, true, nextRecord); });
            QTEST(LagText::of(scripted.group().timeLag).left(stamp == Epoch - 1h ? 3 : 99), "said");
        }
    }

    void theHeatMapShowsTheVerdicts()
    {
        const ScriptedWorkspace scripted;
        // Well for 8 minutes, and then stalled; that is named after a minute.
        scripted.play(955s, 5s, [](Duration at) {
            return reading(at, {0, 10 * (at / 1s)}, 10 * std::min<qint64>(at / 1s, 480));
        });
        const Wallboard::Tile tile {
            .connection = {}, .cluster = {}, .group = u"group"_s, .tone = toneOf(scripted.group().severity)};
        HeatRow row;
        QVERIFY(!row.update(scripted.workspace, tile, {Epoch, Epoch + 960s}, QDeadlineTimer(0)));
        QVERIFY(row.update(scripted.workspace, tile, {Epoch, Epoch + 960s}, QDeadlineTimer::Forever));
        for (int cell = 1; cell < HeatRow::Cells; ++cell)
            QVERIFY2(cell < 51 ? row.at(cell) == HeatRow::Well : (row.at(cell) == HeatRow::Bad) == (cell >= 54),
                     qPrintable(QString::number(cell)));
    }
};

REGISTER_TEST(TestEvidence);
}

#include "tst_evidence.moc"
