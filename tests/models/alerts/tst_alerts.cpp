#include "models/alerts/watchsettings.h"
#include "models/base/filewriting.h"
#include "models/base/settingsfile.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

#include <QSettings>
#include <QTemporaryDir>

namespace groupscope {
class TestAlerts : public QObject
{
    Q_OBJECT

    AlertTracker m_tracker;
    Duration m_at {};
    Duration m_clockError {};
    QList<AlertRule> m_rules;

    GroupSummaryPtr withLag(Duration at, qint64 lag) const
    {
        const auto summary = std::make_shared<GroupSummary>();
        summary->lag = analyseGroup(ReadingBuilder(u"group"_s, at).topic(u"t"_s, {{0, lag}}, {0}));
        summary->seenAt = Epoch + m_clockError + at;
        return summary;
    }

    /// Each notice as "+seconds" or "-seconds".
    QString watch(Duration length, const std::function<void(WatchedCluster&)>& fill)
    {
        QStringList notices;
        for (const Duration end = m_at + length; m_at < end; m_at += 5s) {
            WatchedCluster watched {.connection = u"c"_s, .cluster = u"prod"_s, .pins = {u"group"_s}};
            fill(watched);
            for (const Alert& notice : m_tracker.review({watched}, m_rules, Epoch + m_clockError + m_at))
                notices.append((notice.clearedAt ? u'-' : u'+') + QString::number(m_at / 1s));
        }
        return notices.join(u' ');
    }

    QString watchLag(Duration length, const std::function<qint64(qint64)>& lagAt)
    {
        return watch(length, [&](WatchedCluster& watched) { watched.groups = {withLag(m_at, lagAt(m_at / 1s))}; });
    }

    QString watchLag(Duration length, qint64 lag)
    {
        return watchLag(length, [lag](qint64) { return lag; });
    }

private slots:
    void init()
    {
        m_tracker = AlertTracker();
        m_at = m_clockError = {};
        m_rules = {{.kind = u"lag"_s, .threshold = 100, .holdFor = 60s}};
    }

    void itMustHoldAndDoesNotFlap()
    {
        QCOMPARE(watchLag(600s, [](qint64 s) { return s % 60 < 50 ? 500 : 0; }), u"");
        QCOMPARE(watchLag(100s, 500), u"+660");
        QCOMPARE(watchLag(1000s, [](qint64 s) { return s % 200 < 100 ? 90 : 0; }), u"");
        QCOMPARE(watchLag(300s, 0), u"-1820");
        QCOMPARE(m_tracker.log().size(), 1);
        QCOMPARE(m_tracker.log().first().body(), u"Over after 17 min. It was: Lag is 500, above 100.");
    }

    void retentionAlertsSixHoursAhead()
    {
        const ScriptedWorkspace scripted;
        m_rules = {AlertRule::defaults().last()};
        // The oldest unread record is written after a minute, and kept for 6 h 10 min.
        const QString notices = watch(20min, [&](WatchedCluster& watched) {
            scripted.source->feed({ReadingBuilder(u"group"_s, m_at)
                                       .topic(u"t"_s, {{0, m_at / 100ms}}, {std::min<qint64>(600, m_at / 100ms)})
                                       .changeTopic([](TopicReading& log) {
                                           log.settings.edit().values = {{u"cleanup.policy"_s, u"delete"_s},
                                                                         {u"retention.ms"_s, u"22200000"_s}};
                                       })
                                       .member(u"m"_s, {{u"t"_s, 0}})});
            watched.groups = scripted.workspace.liveGroups({u"group"_s});
        });
        // That is due at 11 min, and must hold for one more.
        QVERIFY2(notices.toInt() >= 720 && notices.toInt() <= 730, qPrintable(notices));
        const Alert alert = m_tracker.log().first();
        QVERIFY2(alert.severity == Severity::Critical && alert.text.contains(u"retention overtakes the group on t-0"),
                 qPrintable(alert.text));
    }

    void aDistantForecastEndsItsAlertAndHidesNoOtherFinding()
    {
        GroupSummary group = *withLag(0s, 500);
        group.verdict = Verdict::Stalled;
        const AlertRule rule {.kind = u"finding"_s, .findings = {u"retention"_s, u"idle-members"_s}};
        QCOMPARE(rule.holds(group, true), std::nullopt);
        group.findings.edit() = {{.kind = Finding::OvertakenSoon, .soonest = 7h}};
        QVERIFY(rule.holds(group, true) == true && rule.holds(group, false) == false);
        group.findings.edit().first().soonest = 72h;
        QCOMPARE(rule.holds(group, true), false);
        group.findings.edit().append(Finding {Finding::IdleMembers});
        QCOMPARE(rule.holds(group, false), true);
    }

    void aRuleCanLookForAFindingOfAHealthyGroup()
    {
        ScriptedWorkspace scripted;
        m_rules = {{.kind = u"finding"_s, .findings = {u"idle-members"_s}}};
        const WatchSettings settings {.pins = {{u"c"_s, u"group"_s}}, .policies = {}, .rules = m_rules};
        scripted.workspace.setRules({.policies = {}, .findingsFor = settings.findingsFor(u"c"_s)});
        QCOMPARE(watch(10min,
                       [&](WatchedCluster& watched) {
                           ReadingBuilder group(u"group"_s, m_at);
                           group.topic(u"t"_s, {{0, m_at / 1s}}, {m_at / 1s}).member(u"m"_s, {{u"t"_s, 0}});
                           scripted.source->feed({m_at >= 100s && m_at < 200s ? group.member(u"spare"_s, {}) : group});
                           watched.groups = scripted.workspace.liveGroups({u"group"_s});
                       }),
                 u"+100 -320");
    }

    void anAlertThatWorsensReachesThoseWhoWantOnlyTheWorst()
    {
        m_rules = AlertRule::defaults();
        m_tracker.setDestinations({{u"chat"_s}, {u"pager"_s, {}, {}, Severity::Critical}});
        const auto judged = [this](Verdict verdict, Severity severity) {
            return [=, this](WatchedCluster& watched) {
                const auto group = std::make_shared<GroupSummary>(*withLag(m_at, 500));
                std::tie(group->verdict, group->severity) = std::pair(verdict, severity);
                group->reasons = {{Reason::Stopped}};
                watched.groups = {group};
            };
        };
        watch(10s, judged(Verdict::Stopped, Severity::Warning));
        QCOMPARE(m_tracker.log().value(0).waitsFor(), Destinations {u"chat"_s});
        watch(10s, judged(Verdict::LosingData, Severity::Critical));
        QCOMPARE(m_tracker.log().size(), 1);
        QCOMPARE(m_tracker.noticesFor(u"pager"_s, Epoch).value(0).verdict, u"losing-data");
    }

    void aRuleSaysNothingWithoutEvidence()
    {
        GroupSummary group;
        group.lag = analyseGroup(
            ReadingBuilder().topic(u"t"_s, {{0, 50}, {.fault = Fault::Offline}}, {0, 0}).member(u"m"_s, {}));
        const auto holds = [&group](const QString& kind, qint64 threshold) {
            return AlertRule {.kind = kind, .threshold = threshold}.holds(group, true);
        };
        QVERIFY(holds(u"lag"_s, 10) == true && !holds(u"lag"_s, 100).has_value());
        QVERIFY(holds(u"members"_s, 2) == true && holds(u"members"_s, 1) == false);
        for (const Verdict verdict : {Verdict::Unknown, Verdict::Partial, Verdict::Checking, Verdict::Ok}) {
            group.verdict = verdict;
            QCOMPARE(AlertRule::defaults().first().holds(group, true).has_value(), verdict == Verdict::Ok);
        }
    }

    void onlyAnOkEndsAStallsAlertSoonerThanTwoStallTimes()
    {
        m_rules = {{.verdicts = {u"stalled"_s}}};
        const auto watchVerdict = [this](Duration length, Verdict verdict, Severity severity) {
            return watch(length, [&](WatchedCluster& watched) {
                GroupSummary group = *withLag(m_at, 5);
                std::tie(group.verdict, group.severity, group.stallTime) = std::tuple(verdict, severity, 300s);
                watched.groups = {std::make_shared<const GroupSummary>(group)};
            });
        };
        QCOMPARE(watchVerdict(100s, Verdict::Stalled, Severity::Critical), u"+0");
        QCOMPARE(watchVerdict(900s, Verdict::Behind, Severity::Warning), u"-700");
        QCOMPARE(watchVerdict(100s, Verdict::Stalled, Severity::Critical), u"+1000");
        QCOMPARE(watchVerdict(900s, Verdict::Ok, Severity::Healthy), u"-1220");
    }

    void losingSightIsOneAlertAndClearsNothing()
    {
        QCOMPARE(watchLag(100s, 500), u"+60");
        QCOMPARE(watch(900s, [](WatchedCluster& watched) { watched.loss = u"No broker answers."_s; }), u"+130");
        QCOMPARE(watchLag(100s, 500), u"-1060");
        QCOMPARE(watch(900s, [this](WatchedCluster& watched) { watched.groups = {withLag(1095s, 0)}; }), u"+1150");
        QCOMPARE(m_tracker.firing(), 2);
        QCOMPARE(m_tracker.log().last().title(), u"group on prod");
    }

    void aPinnedGroupThatVanishesIsAnAlertButSleepIsNot()
    {
        const auto gone = [](WatchedCluster&) { };
        QCOMPARE(watch(20s, gone), u"");
        m_at += 8h;
        QCOMPARE(watch(20s, gone), u"");
        QCOMPARE(watch(600s, gone), u"+28850");
    }

    void aGroupThatNoBrokerListsForNowKeepsItsAlert()
    {
        QCOMPARE(watchLag(100s, 500), u"+60");
        QCOMPARE(watch(600s,
                       [](WatchedCluster& watched) {
                           watched.pins = QStringList(u"gr*"_s);
                           watched.hasEveryGroup = false;
                       }),
                 u"");
        QCOMPARE(watchLag(100s, 500), u"");
        QCOMPARE(m_tracker.firing(), 1);
    }

    void aSnoozeDelaysTheNotice()
    {
        m_tracker.snooze({u"c"_s, u"group"_s, {}}, Epoch + 1000s);
        QCOMPARE(watchLag(100s, 500), u"");
        QCOMPARE(watchLag(300s, 0), u"");
        QCOMPARE(watchLag(900s, 500), u"+1000");
        QCOMPARE(m_tracker.log().size(), 2);
    }

    void settingsAndOpenAlertsOutliveARestart()
    {
        const QTemporaryDir folder;
        const QString odd = u"a/b:c, \"=1\" @订单*"_s;
        const WatchSettings saved {{{u"profile:x"_s, odd}},
                                   {{odd, GroupPolicy::Batch, 90s, {}}},
                                   AlertRule::defaults() + m_rules,
                                   false,
                                   {{odd, u"slack"_s, odd, Severity::Critical}}};
        QCOMPARE(watchLag(100s, 500), u"+60");
        {
            QSettings settings(folder.filePath(u"a.ini"_s), QSettings::IniFormat);
            saveAlertTracker(settings, m_tracker, Epoch);
            saved.save(settings);
        }
        QVERIFY(QFile::copy(folder.filePath(u"a.ini"_s), folder.filePath(u"b.ini"_s)));
        QSettings settings(folder.filePath(u"b.ini"_s), QSettings::IniFormat);
        const WatchSettings loaded = WatchSettings::load(settings);
        QVERIFY(loaded.pins == saved.pins && loaded.policies == saved.policies && loaded.rules == saved.rules
                && !loaded.notifiesDesktop && loaded.webhooks == saved.webhooks);
        QCOMPARE(loadAlertTracker(settings, Epoch).log(), m_tracker.log());
        m_tracker = loadAlertTracker(settings, Epoch);
        QCOMPARE(watchLag(100s, 500), u"");
        QCOMPARE(watchLag(200s, 0), u"-320");
    }

    void theSavedDefaultRuleGainsUnassignedOnce()
    {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath(u"released.conf"_s), R"([alertLog]
1\announced=true
1\cluster=prod
1\connection=c
1\firedAt=2020-01-01T00:00:00.000Z
1\group=group
1\rule="verdict losing-data,rebalance-loop,stalled,blocked,not-committing,stopped 0 0 "
1\text=Stalled.
size=1

[rules]
1\kind=verdict
1\pattern=
1\threshold=0
1\verdicts=losing-data, rebalance-loop, stalled, blocked, not-committing, stopped
2\kind=verdict
2\pattern=
2\threshold=0
2\verdicts=stalled, stopped
size=2
)"));
        QSettings settings(folder.filePath(u"released.conf"_s), settingsFormat());
        WatchSettings loaded = WatchSettings::load(settings);
        QCOMPARE(loaded.rules[0].verdicts.join(u' '),
                 u"losing-data rebalance-loop stalled blocked not-committing unassigned stopped");
        QCOMPARE(loaded.rules[1].verdicts.join(u' '), u"stalled stopped");
        QCOMPARE(loaded.rules.value(2).findings, QStringList(u"retention"_s));

        loaded.save(settings);
        m_rules = loaded.rules.first(1);
        m_tracker = loadAlertTracker(settings, Epoch);
        QCOMPARE(watch(60s,
                       [this](WatchedCluster& watched) {
                           const auto stalled = std::make_shared<GroupSummary>(*withLag(m_at, 500));
                           stalled->verdict = Verdict::Stalled;
                           watched.groups = {stalled};
                       }),
                 u"");
        QVERIFY(m_tracker.log().size() == 1 && m_tracker.firing() == 1 && m_tracker.log().first().wasAnnounced());

        loaded.rules[0].verdicts.removeAll(u"unassigned"_s);
        loaded.rules.removeLast();
        loaded.save(settings);
        QVERIFY(WatchSettings::load(settings).rules == loaded.rules);
        QCOMPARE(loadAlertTracker(settings, Epoch).log().first().subject.rule, loaded.rules[0].key());
    }

    void aBadRuleIsNamedAndNotInForce()
    {
        m_rules = {{.kind = u"lagg"_s, .threshold = 1}, {.verdicts = {u"stuck"_s}}, {.kind = u"lag"_s}};
        QVERIFY(m_rules[0].sentence().contains(u"\"lagg\" is not a kind of rule")
                && m_rules[1].problem().contains(u"\"stuck\"") && m_rules[2].problem().contains(u"above 0"));
        QCOMPARE(watchLag(100s, 500), u"");
    }

    void aJumpOfTheClockDistortsNoInterval_data()
    {
        QTest::addColumn<int>("seconds");
        for (const int seconds : {20, -20, 8 * 86'400, -8 * 86'400})
            QTest::addRow("%d s", seconds) << seconds;
    }

    void aJumpOfTheClockDistortsNoInterval()
    {
        QFETCH(int, seconds);
        const auto jump = [&] {
            m_tracker.followClock({Epoch + m_clockError, Epoch + m_clockError + m_at, 1s * seconds});
            m_clockError += 1s * seconds;
        };
        QCOMPARE(watchLag(30s, 500), u"");
        jump();
        QCOMPARE(watchLag(70s, 500), u"+60");
        QCOMPARE(watchLag(60s, 0), u"");
        jump();
        QCOMPARE(watchLag(140s, 0), u"-220");
        QCOMPARE(m_tracker.log().first().body(), u"Over after 40 s. It was: Lag is 500, above 100.");

        m_tracker.snooze({}, Epoch + m_clockError + 1000s);
        jump();
        QCOMPARE(watchLag(800s, 500), u"+1000");
    }

    void aSnoozeOutlivesARestart()
    {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath(u"a.ini"_s), QSettings::IniFormat);
        const Alert::Subject subject {u"c"_s, u"group"_s, {}};
        m_tracker.snooze(subject, Epoch + 1h);
        saveAlertTracker(settings, m_tracker, Epoch);
        const AlertTracker later = loadAlertTracker(settings, Epoch + 10min);
        QVERIFY(later.isSnoozed(subject, Epoch + 59min) && !later.isSnoozed(subject, Epoch + 1h)
                && !later.isSnoozed({u"c"_s, u"other"_s, {}}, Epoch + 10min));
        QVERIFY(!loadAlertTracker(settings, Epoch - 48h).isSnoozed(subject, Epoch - 47h));
    }
};

REGISTER_TEST(TestAlerts);
}

#include "tst_alerts.moc"
