#include "models/cluster/eventsampler.h"
#include "models/export/rebalancereport.h"
#include "models/items/rebalancemodel.h"
#include "models/wording/rebalancetext.h"
#include "models/workspace/playback.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/screen.h"
#include "tests/support/stilldemo.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>

#include <random>

namespace groupscope {
class TestPlayback : public QObject
{
    Q_OBJECT

    std::unique_ptr<Workspace> m_demo;

    /// Puts the playhead just before the group's last finished join.
    Playback& atLastJoin(const QString& group)
    {
        Playback& playback = m_demo->playback();
        playback.setGroup(group);
        const QList<Rebalance>& all = m_demo->summariser().rebalanceHistory(group)->rebalances();
        const auto join = std::find_if(all.rbegin(), all.rend(), [](const Rebalance& r) {
            return r.isFinished && r.causes.first().kind == Cause::Joined;
        });
        playback.seek(RebalanceHistory::beginning(*join) - 1ms);
        return playback;
    }

    qsizetype ownedIn(const QString& group) const
    {
        return std::ranges::count_if(m_demo->groupInFull(group)->lag.rows,
                                     [](const PartitionRow& row) { return row.owner != NoMember; });
    }

    static GroupEvent logged(Duration at, int epoch, const MemberStates& before, const MemberStates& after,
                             bool isSettled = true, GroupType type = GroupType::Classic)
    {
        GroupEvent event {.group = u"group"_s,
                          .at = Epoch + at,
                          .position = at.count(),
                          .type = type,
                          .epoch = epoch,
                          .isSettled = isSettled};
        event.setDifference(before, after);
        return event;
    }

    static MemberStates memberStates(const QList<std::pair<QString, QList<int>>>& holdings)
    {
        MemberStates all;
        for (const auto& [id, partitions] : holdings) {
            Member& member = all[id].member;
            member.id = member.clientId = id;
            for (const int partition : partitions)
                member.assigned.append({u"t"_s, partition});
        }
        return all;
    }

private slots:
    void init()
    {
        m_demo = std::make_unique<Workspace>(std::make_unique<StillDemo>());
        m_demo->start();
    }

    void onlyAnEagerRebalanceStopsEverything_data()
    {
        QTest::addColumn<QString>("group");
        QTest::addColumn<QList<qsizetype>>("owned");
        // A third member joins over 9 and over 13 partitions, and a fourth over 9; each takes its share.
        QTest::newRow("eager") << u"search-indexer"_s << QList<qsizetype> {9, 0, 9};
        QTest::newRow("cooperative") << u"audit-log"_s << QList<qsizetype> {13, 9, 13};
        QTest::newRow("KIP-848") << u"billing"_s << QList<qsizetype> {9, 7, 9};
    }

    void onlyAnEagerRebalanceStopsEverything()
    {
        QFETCH(QString, group);
        Playback& playback = atLastJoin(group);
        const qsizetype membersBefore = m_demo->groups()[group]->lag.members.size();
        QVERIFY(playback.caption().text.contains(u"about to begin"));
        QList<qsizetype> owned;
        for (int step = 1; step <= 3; ++step) {
            playback.step(1);
            owned.append(ownedIn(group));
            QVERIFY2(playback.caption().text.startsWith(u"Step %1 of 3: "_s.arg(step)),
                     qPrintable(playback.caption().text));
            QCOMPARE(m_demo->groups()[group]->lag.members.size(), membersBefore + 1);
            QCOMPARE(m_demo->groups()[group]->lag.reading->isRebalancing(), step < 3);
        }
        QTEST(owned, "owned");
        QCOMPARE(playback.caption().caveat.contains(u"not measured durations"), group != u"billing");
        for (int step = 0; step < 3; ++step)
            playback.step(-1);
        QCOMPARE(m_demo->groups()[group]->lag.members.size(), membersBefore);
    }

    void aFrameDoesNotDependOnTheWayThere()
    {
        std::mt19937 random(5);
        QList<Time> times;
        for (const Rebalance& rebalance : m_demo->summariser().rebalanceHistory(u"audit-log"_s)->rebalances().last(6)) {
            for (const Duration offset : {-2ms, -1ms, 0ms, 1500ms, 3000ms})
                times.append(rebalance.firstEventAt() + offset);
        }
        QMap<Time, QList<PartitionRow>> frames;
        for (int pass = 0; pass < 3; ++pass) {
            for (const Time time : std::as_const(times)) {
                m_demo->playback().seek(time);
                const QList<PartitionRow> rows = m_demo->groupInFull(u"audit-log"_s)->lag.rows;
                QVERIFY(pass == 0 || frames[time] == rows);
                frames[time] = rows;
            }
            std::ranges::shuffle(times, random);
        }
    }

    void playingRestsOnEachStepAndEndsLive()
    {
        Playback& playback = atLastJoin(u"search-indexer"_s);
        playback.setSkipsQuietTime(true);
        playback.togglePlay();
        QMap<QString, int> framesByStep;
        for (int frame = 0; frame < 1000 && m_demo->playhead(); ++frame) {
            playback.advance(100ms);
            ++framesByStep[playback.caption().text.left(6)];
        }
        for (const QString& step : {u"Step 1"_s, u"Step 2"_s, u"Step 3"_s})
            QVERIFY(framesByStep[step] >= Playback::StepRest / 100ms);
        QVERIFY(!m_demo->playhead() && !playback.isPlaying());
    }

    void speedScalesQuietTime()
    {
        Playback& playback = m_demo->playback();
        playback.setGroup(u"fraud-check"_s);
        const Time start = m_demo->liveNow() - 10min;
        playback.seek(start);
        playback.setSpeed(20);
        playback.advance(3s);
        QCOMPARE(m_demo->now(), start + 1min);
        // One playhead drives every group.
        QCOMPARE(m_demo->groups()[u"billing"_s]->verdict, Verdict::Ok);
    }

    void aDeployFoldsIntoOneRow()
    {
        RebalanceModel table(*m_demo, RebalanceModel::OneGroup);
        const QAbstractItemModelTester tester(&table);
        table.refresh(u"audit-log"_s);
        QVERIFY(tableRows(table, {u"Cause"_s}).first().startsWith(u"6 rebalances in "));
        const int folded = table.rowCount();
        table.toggle(0);
        QCOMPARE(table.rowCount(), folded + 6);
        QCOMPARE(tableRows(table, {u"Cause"_s, u"Moved"_s, u"Pause"_s})[1], u"audit-c joined | 4 of 13 | about 3.0 s");
        QVERIFY(table.lagAdded(table.row(0)) > 0);

        RebalanceModel recent(*m_demo, RebalanceModel::AllGroups);
        const QAbstractItemModelTester recentTester(&recent);
        recent.refresh();
        const QStringList groups = tableRows(recent, {u"Group"_s});
        QVERIFY(groups.first() == u"billing" && groups.contains(u"audit-log") && groups.contains(u"search-indexer"));
    }

    void pausesAndLanesComeFromTheLog()
    {
        const MemberStates one = memberStates({{u"a"_s, {0, 1}}});
        const MemberStates waiting = memberStates({{u"a"_s, {0}}, {u"<b>|"_s, {}}});
        const MemberStates two = memberStates({{u"a"_s, {0}}, {u"<b>|"_s, {1}}});
        EventLog log;
        // Out of order, and one of them twice.
        for (const GroupEvent& event : {logged(10'340ms, 3, waiting, two, true, GroupType::Consumer),
                                        logged(1s, 2, {}, one, true, GroupType::Consumer),
                                        logged(10s, 3, one, waiting, false, GroupType::Consumer),
                                        logged(1s, 2, {}, one, true, GroupType::Consumer)})
            log.add(event);
        const RebalanceHistory rebalanceHistory(log);
        QCOMPARE(rebalanceHistory.rebalances().size(), 2);
        QCOMPARE(RebalanceText::pause(rebalanceHistory.rebalances().last()), u"340 ms");
        QStringList lane;
        for (const OwnerSpan& ownerSpan : rebalanceHistory.ownerSpans()[{u"t"_s, 1}])
            lane.append(u"%1:%2"_s.arg((ownerSpan.from - Epoch).count()).arg(ownerSpan.memberId));
        QCOMPARE(lane.join(u' '), u"1000:a 10000: 10340:<b>|");
        const QString account
            = RebalanceReport::toMarkdown(rebalanceHistory.rebalances().last(), rebalanceHistory, 120);
        QVERIFY2(account.contains(u"- Cause: \\<b\\>\\| joined\n") && account.endsWith(u"| t-1 | a | \\<b\\>\\| |\n"),
                 qPrintable(account));
    }

    void followingEventsGivesWhatStartingAfreshDoes()
    {
        const EventLog whole = m_demo->history().events()[u"audit-log"_s];
        const auto story = [](const RebalanceHistory& rebalanceHistory) {
            QByteArray text = RebalanceReport::toJson({}, rebalanceHistory, {})
                + QByteArray::number(rebalanceHistory.rebalances().size());
            for (const OwnerSpan& ownerSpan : rebalanceHistory.ownerSpans().value({u"orders"_s, 5}))
                text += (isoText(ownerSpan.from) + ownerSpan.memberId).toUtf8();
            return text;
        };
        EventLog log;
        RebalanceHistory followed;
        for (const GroupEvent& event : whole.of(Evidence::Log).first(40)) {
            // Polling sees each change too, and the log starts to be followed only after a while.
            GroupEvent seen = event;
            seen.evidence = Evidence::Sampled;
            seen.at += 1s;
            log.add(seen);
            if (event.position == 15)
                log.setStatus({.group = {}, .state = LogStatus::Following});
            if (event.position >= 15)
                log.add(event.position == 15 ? condense(whole.of(Evidence::Log).first(15)) : event);
            followed = followed.following(log);
            QCOMPARE(story(followed), story(RebalanceHistory(log)));
        }
        QVERIFY(followed.rebalances().first().evidence == Evidence::Sampled
                && followed.rebalances().last().evidence == Evidence::Log);
    }

    void aBaselineAfterAHoleInventsNothing()
    {
        EventLog log;
        log.setStatus({.group = {}, .state = LogStatus::Following});
        log.add(logged(1s, 1, {}, memberStates({{u"a"_s, {0}}})));
        GroupEvent baseline = logged(1h, 9, {}, memberStates({{u"z"_s, {0}}}));
        baseline.kind = GroupEvent::Baseline;
        log.add(baseline);
        const RebalanceHistory rebalanceHistory(log);
        QCOMPARE(rebalanceHistory.rebalances().size(), 1);
        QCOMPARE(rebalanceHistory.completeSince(), Epoch + 1h);
        QVERIFY(!rebalanceHistory.replay({}, Epoch + 30min));
        QCOMPARE(rebalanceHistory.replay({}, Epoch + 2h)->members.first().id, u"z");
    }

    void pollingFillsInOnlyWhereTheLogDoesNot()
    {
        const TopicPartition first {u"t"_s, 0};
        const TopicPartition second {u"t"_s, 1};
        const auto at = [](Duration time) { return ReadingBuilder(u"group"_s, time); };
        EventSampler sampler;
        EventLog log;
        for (const GroupReadingPtr& reading : std::initializer_list<GroupReadingPtr> {
                 at(0s).member(u"a"_s, {first, second}), at(5s).member(u"a"_s, {first, second}),
                 at(10s).member(u"a"_s, {}).member(u"b"_s, {}).state(GroupState::PreparingRebalance),
                 at(15s).member(u"a"_s, {first}).member(u"b"_s, {second}), at(10min).member(u"c"_s, {first, second}),
                 at(605s)}) {
            if (const auto event = sampler.take(*reading, false))
                log.add(*event);
        }
        const auto causes = [&log] {
            QStringList texts;
            for (const Rebalance& rebalance : QList(RebalanceHistory(log).rebalances()))
                texts.append(RebalanceText::causes(rebalance.causes)
                             + (rebalance.evidence == Evidence::Log ? u" (log)"_s : QString()));
            return texts.join(u"; ");
        };
        QCOMPARE(causes(), u"b joined; c left");
        QCOMPARE(RebalanceHistory(log).rebalances().first().startedAt, Epoch + 10s);

        GroupEvent baseline = logged(0s, 1, {}, memberStates({{u"a"_s, {0, 1}}}));
        baseline.kind = GroupEvent::Baseline;
        log.add(baseline);
        log.add(logged(12s, 2, memberStates({{u"a"_s, {0, 1}}}), memberStates({{u"a"_s, {0}}, {u"b"_s, {1}}})));
        log.setStatus({.group = {}, .state = LogStatus::Stored, .readUntil = Epoch + 20s});
        QCOMPARE(causes(), u"b joined (log); c left");
    }

    void whatWasPolledWinsOverAnEstimate()
    {
        const auto reading = [](Duration at, bool isEstimate) {
            auto made = std::make_shared<GroupReading>(
                *GroupReadingPtr(ReadingBuilder(u"group"_s, at).topic(u"t"_s, {{0, at.count()}}, {0})));
            made->isEstimate = isEstimate;
            return made;
        };
        QList<GroupReadingPtr> readings {reading(1s, true),   reading(5s, false), reading(7s, true),
                                         reading(10s, false), reading(10s, true), reading(12s, true)};
        std::mt19937 random(9);
        for (int order = 0; order < 100; ++order) {
            std::ranges::shuffle(readings, random);
            GroupTimeline timeline;
            for (const GroupReadingPtr& one : std::as_const(readings))
                timeline.add(one);
            QString kinds;
            for (const auto& entry : timeline.entries())
                kinds += entry.reading->isEstimate ? u'e' : u'P';
            QCOMPARE(kinds, u"ePPe");
        }
    }
};

REGISTER_TEST(TestPlayback);
}

#include "tst_playback.moc"
