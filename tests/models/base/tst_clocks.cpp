#include "models/base/clockwatch.h"
#include "models/storage/recordingsource.h"
#include "tests/support/busygroups.h"
#include "tests/support/storedrun.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace groupscope {
/// These move this process's wallClock(). TestClockJumps moves the system's clock under the real program.
class TestClocks : public QObject
{
    Q_OBJECT

    using Lags = QList<qint64>;

    /// The system's clock is changed, and stays so.
    void setClock(Duration by)
    {
        m_steps += by;
        for (int look = 0; look < ClockWatch::LastingLooks; ++look)
            ClockWatch::instance().compare(by);
    }

    /// A reading every 5 s of a lag that counts up from `first`.
    static void watch(const StoredRun& run, int count, qint64 first)
    {
        for (int i = 0; i < count; ++i) {
            moveWallClock(5s);
            run.source->clock = wallClock();
            run.source->feed({readingAt(run.source->clock, first + i)});
        }
    }

    static void thinMemory(StoredRun& run)
    {
        run.workspace.holdOldPast();
        for (size_t part = 0; part < History::Parts; ++part)
            run.workspace.tick();
    }

    static Lags lagsInMemory(const Workspace& workspace)
    {
        Lags lags;
        for (const auto& entry : workspace.history().group(u"group"_s, Time::max()))
            lags.append(backlogOf(*entry.reading));
        return lags;
    }

    /// An earlier run, with lags of 1 to 6 from six days ago to ten minutes ago. Age would thin the last four.
    void storeAWeek() const
    {
        const StoredRun run(m_folder->path());
        qint64 lag = 0;
        for (const Duration ago : {144h + 0s, 72h + 0s, 615s, 610s, 605s, 600s})
            run.source->feed({readingAt(wallClock() - ago, ++lag)});
    }

    /// 10 records a second arrive on a partition. One group keeps 2 s behind; the other hangs at 30 s.
    static QList<GroupReadingPtr> twoGroups(Duration passed, Duration clockError)
    {
        const qint64 end = passed / 100ms + 20;
        const auto group = [&](const QString& id, qint64 commit) -> GroupReadingPtr {
            return ReadingBuilder(id, passed + clockError)
                .topic(u"t"_s, {{0, end}}, {commit})
                .member(u"a"_s, {{u"t"_s, 0}});
        };
        return {group(u"healthy"_s, end - 20), group(u"stuck"_s, std::min<qint64>(end - 20, 300))};
    }

    static void addSteps()
    {
        QTest::addColumn<Duration>("step");
        for (const Duration size : std::initializer_list<Duration> {3s, 40s, 2h, 192h}) {
            QTest::addRow("%lld s forward", qint64(size / 1s)) << size;
            QTest::addRow("%lld s back", qint64(size / 1s)) << -size;
        }
    }

    QString file() const { return historyFileIn(m_folder->path()); }

    std::unique_ptr<QTemporaryDir> m_folder;
    Duration m_steps {};

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        ClockWatch::instance().findChild<QTimer*>()->stop();
        moveWallClock(ClockWatch::instance().runningSince() - wallClock());
    }

    void cleanup()
    {
        setClock(-m_steps);
        moveWallClock(systemTime() - wallClock());
        ClockWatch::instance().findChild<QTimer*>()->start();
    }

    void onlyALastingChangeIsFollowed_data() { addSteps(); }
    void onlyALastingChangeIsFollowed()
    {
        QFETCH(Duration, step);
        ClockWatch& watch = ClockWatch::instance();
        const QSignalSpy steps(&watch, &ClockWatch::stepped);
        for (const Duration lead : {step, 0ms, step, -step, 0ms}) {
            for (int look = 1; look < ClockWatch::LastingLooks; ++look)
                watch.compare(lead);
        }
        QCOMPARE(steps.size(), 0);
        setClock(step);
        QCOMPARE(steps.size(), 1);
        QVERIFY(std::chrono::abs(wallClock() - systemTime() - step) < 1s);
    }

    void aStepChangesNoFigure_data() { addSteps(); }
    void aStepChangesNoFigure()
    {
        QFETCH(Duration, step);
        const auto figuresOf = [](Duration by) {
            const ScriptedWorkspace scripted;
            QStringList figures;
            for (Duration passed {}; passed <= 130s; passed += 1s) {
                if (passed == 50s && by != 0ms) {
                    scripted.source->clock += by;
                    emit ClockWatch::instance().stepped({.since = Epoch, .at = Epoch + 50s, .by = by});
                }
                const Duration silence = scripted.source->clock - scripted.workspace.lastReadAt().value_or(Epoch);
                // The readings of that second were under way, with the old stamps.
                scripted.source->clock = Epoch + passed + (passed >= 50s ? by : 0ms);
                const QList<GroupReadingPtr> groups = twoGroups(passed, passed > 50s ? by : 0ms);
                emit scripted.source->updated(
                    {.clusterId = u"c"_s, .topics = {groups[0]->topics[0].log}, .groups = groups});
                emit scripted.source->statusChanged({.state = SourceStatus::Connected, .problem = {}, .roundsDone = 1});
                for (const QString& id : {u"healthy"_s, u"stuck"_s}) {
                    const GroupSummary& group = scripted.group(id);
                    figures.append(u"%1, %2 ms, %3 a second, seen %4 ms ago after %5 ms"_s.arg(nameOf(group.verdict))
                                       .arg(group.timeLag.value_or(TimeLag()).length.count())
                                       .arg(group.rates.in.value_or(-1))
                                       .arg((scripted.source->clock - group.seenAt).count())
                                       .arg(silence.count()));
                }
            }
            return figures;
        };
        const QStringList figures = figuresOf(step);
        QCOMPARE(figures, figuresOf(0ms));
        // Offset 300 came between the polls of 28 s and 29 s.
        QCOMPARE(figures.last(), u"stalled, 101950 ms, 10 a second, seen 0 ms ago after 0 ms");
        QCOMPARE(figures.at(figures.size() - 2), u"ok, 1950 ms, 10 a second, seen 0 ms ago after 0 ms");
    }

    void historyFollowsAStepAndLosesNothing_data() { addSteps(); }
    void historyFollowsAStepAndLosesNothing()
    {
        QFETCH(Duration, step);
        storeAWeek();
        const Lags earlier {1, 2, 3, 4, 5, 6};
        const Lags own {100, 101, 102, 103, 104, 105};
        const Lags notInTheFuture = earlier.first(step < -144h ? 0 : step < -615s ? 2 : 6);
        {
            StoredRun run(m_folder->path());
            watch(run, 2, 100);
            emit run.source->updated(
                {.clusterId = u"cluster"_s,
                 .events = {{.group = u"group"_s, .at = run.source->clock, .evidence = Evidence::Sampled}}});
            QVERIFY(run.settle());
            watch(run, 2, 102);
            run.source->clock += step;
            setClock(step);
            watch(run, 2, 104);
            run.historyStore.setLimits({.bytes = 1 << 29});
            QVERIFY(run.settle());
            thinMemory(run);
            QCOMPARE(lagsInMemory(run.workspace), notInTheFuture + own);
            const GroupHistory past = run.workspace.history().group(u"group"_s, Time::max()).last(6);
            QCOMPARE(past.back().from, run.source->clock);
            QVERIFY(std::ranges::all_of(past.subspan(1), &ReadingSpan<GroupReading>::joined));
            QCOMPARE(run.workspace.history().events()[u"group"_s].of(Evidence::Sampled).size(), 1);
            QCOMPARE(loadRecording(file()).value_or(HistorySlice()).events.value(0).at, past[1].from);
        }
        QCOMPARE(storedLags(file()), notInTheFuture + own + earlier.sliced(notInTheFuture.size()));
    }

    void aStartUnderAWrongClockLosesNothing_data()
    {
        QTest::addColumn<Duration>("error");
        QTest::addColumn<bool>("isOfAnOlderVersion");
        QTest::newRow("8 days fast") << Duration(192h) << false;
        QTest::newRow("8 days fast, and the file knows no time") << Duration(192h) << true;
        QTest::newRow("a year fast") << Duration(365 * 24h) << false;
        QTest::newRow("8 days slow") << Duration(-192h) << false;
    }

    void aStartUnderAWrongClockLosesNothing()
    {
        QFETCH(Duration, error);
        QFETCH(bool, isOfAnOlderVersion);
        storeAWeek();
        if (isOfAnOlderVersion)
            Database::open(file(), Database::WriteHistory).value()->run("DELETE FROM info WHERE key != 'cluster'");
        const Lags earlier {1, 2, 3, 4, 5, 6};
        setClock(error);
        for (const qint64 lag : {100, 101}) {
            StoredRun run(m_folder->path());
            watch(run, 1, lag);
            QVERIFY(run.settle());
            thinMemory(run);
            QCOMPARE(lagsInMemory(run.workspace).mid(0, 6).contains(6), error > 0ms);
            QCOMPARE(run.workspace.groups()[u"group"_s]->lag.total.lag, Count(lag));
        }
        setClock(-error);
        StoredRun run(m_folder->path());
        watch(run, 1, 200);
        QVERIFY(run.settle());
        thinMemory(run);
        QCOMPARE(lagsInMemory(run.workspace).sliced(lagsInMemory(run.workspace).indexOf(1)), earlier + Lags {200});
    }

    void aSuspendIsAGapAndDeletesNothing()
    {
        storeAWeek();
        StoredRun run(m_folder->path());
        watch(run, 3, 100);
        QVERIFY(run.settle());
        thinMemory(run);
        moveWallClock(192h);
        watch(run, 1, 103);
        run.historyStore.setLimits({.bytes = 1 << 29});
        QVERIFY(run.settle());
        thinMemory(run);
        const Lags all {1, 2, 3, 4, 5, 6, 100, 101, 102, 103};
        QCOMPARE(lagsInMemory(run.workspace), all);
        QCOMPARE(storedLags(file()), all);
        QVERIFY(!run.workspace.history().group(u"group"_s, Time::max()).back().joined);
    }

    void timeThatWasNotSeenCountsInTheEnd()
    {
        AgeClock::Trust trust = AgeClock(Epoch).trust();
        // An hour a day, after a month away.
        Time now = Epoch + 30 * 24h;
        for (int day = 1; day <= 9; ++day, now += 23h) {
            AgeClock ages(now, trust);
            for (int minute = 0; minute < 60; ++minute)
                ages.advance(now += 1min);
            QCOMPARE(ages.ageOf(now - 30min), 30min);
            QCOMPARE(ages.horizon(168h) > Epoch, day >= 8);
            trust = ages.trust();
        }
    }

    /// The earlier run's clock was 20 minutes fast, so this run passes through the times that it stamped.
    void stampsInTheFutureGiveWayToTrueOnes()
    {
        const auto sampled = [](const StoredRun& run, int epoch) {
            emit run.source->updated(
                {.clusterId = u"cluster"_s,
                 .events
                 = {{.group = u"group"_s, .at = run.source->clock, .evidence = Evidence::Sampled, .epoch = epoch}}});
        };
        moveWallClock(20min + 2s);
        {
            const StoredRun fast(m_folder->path());
            watch(fast, 30, 9000);
            sampled(fast, 9000);
            fast.source->feed({readingAt(wallClock() + 5s, 9029)});
        }
        moveWallClock(-20min - 2s - 150s);
        Lags truth(300);
        std::iota(truth.begin(), truth.end(), 1);
        for (const bool isNextRun : {false, true}) {
            StoredRun run(m_folder->path());
            watch(run, 1, isNextRun ? 300 : 1);
            QVERIFY(run.settle());
            if (!isNextRun) {
                sampled(run, 1);
                watch(run, 299, 2);
                run.open(u"group"_s);
                QVERIFY(run.settle());
                QCOMPARE(lagsInMemory(run.workspace), truth);
            }
            QVERIFY(std::ranges::is_sorted(lagsInMemory(run.workspace)) && lagsInMemory(run.workspace).size() > 200);
            QCOMPARE(run.workspace.history().events()[u"group"_s].of(Evidence::Sampled).back().epoch, 1);
        }
        QVERIFY(storedLags(file()).contains(9000) && storedLags(file()).contains(9029));
    }

    void whatAFastClockEstimatedOfTheFutureIsNeverShown_data()
    {
        QTest::addColumn<bool>("isCorrectedMeanwhile");
        QTest::newRow("corrected during the run") << true;
        QTest::newRow("corrected after it") << false;
    }

    void whatAFastClockEstimatedOfTheFutureIsNeverShown()
    {
        QFETCH(bool, isCorrectedMeanwhile);
        setClock(2h);
        {
            const StoredRun fast(m_folder->path());
            watch(fast, 1, 1);
            for (const Duration ago : {3h, 1h}) {
                const auto estimate = std::make_shared<GroupReading>(*readingAt(wallClock() - ago, 9000 + ago / 1h));
                estimate->isEstimate = true;
                fast.source->feed({estimate});
            }
            QVERIFY(fast.settle());
            if (isCorrectedMeanwhile)
                setClock(-2h);
        }
        QCOMPARE(storedLags(file()).contains(9001), !isCorrectedMeanwhile);
        setClock(-m_steps);
        watch(StoredRun(m_folder->path()), 1, 2);
        moveWallClock(90min);
        const StoredRun run(m_folder->path());
        watch(run, 1, 3);
        QVERIFY(run.settle());
        const GroupHistory past = run.workspace.history().group(u"group"_s, Time::max());
        QVERIFY(past.front().reading->isEstimate);
        QCOMPARE(std::ranges::count_if(past, [](const auto& entry) { return entry.reading->isEstimate; }), 1);
    }

    void aWaitFromBeforeTheRunIsNotInflated_data() { addSteps(); }
    void aWaitFromBeforeTheRunIsNotInflated()
    {
        QFETCH(Duration, step);
        const ScriptedWorkspace scripted;
        const auto feed = [&scripted](Duration at) {
            const auto reading = std::make_shared<GroupReading>(*readingAt(Epoch + at, 50));
            reading->topics.first().nextRecords.edit() = {{0, NextRecord::Record, 0, Epoch - 10min}};
            scripted.source->feed({reading});
        };
        feed(0s);
        feed(5s);
        scripted.source->clock += step;
        emit ClockWatch::instance().stepped({.since = Epoch, .at = Epoch + 5s, .by = step});
        feed(10s + step);
        const TimeLag lag = scripted.group().timeLag.value_or(TimeLag());
        if (step > 0ms)
            QCOMPARE(lag, (TimeLag {10min + 10s, Wait::AtLeast}));
        else
            QVERIFY(lag.length >= 10s && lag.length <= 10min + 10s);
    }

    void aFullFileDropsWhatWasWrittenFirst()
    {
        const auto database = Database::open(m_folder->filePath(u"h.sqlite"_s), Database::WriteHistory).value();
        // The first run's clock was eight days fast, so by their stamps its readings are the newest.
        for (const Duration error : {192h, -26h}) {
            Update update {.clusterId = u"c"_s};
            BusyGroups ballast(1, 50);
            for (int i = 0; i < 2000; ++i) {
                update.groups += readingAt(Epoch + error + 5s * i, error > 0h ? i : 2000 + i);
                update.groups += ballast.poll(Epoch + error + 5s * i).groups;
            }
            QVERIFY(HistoryWriter(*database).write(update.toSlice()));
        }
        QVERIFY(applyRetention(*database, Epoch + 16h, {.bytes = database->usedBytes() * 9 / 10}));
        const Lags kept = storedLags(file());
        QVERIFY(std::ranges::count_if(kept, [](qint64 lag) { return lag < 2000; }) < 2000);
        QCOMPARE(std::ranges::count_if(kept, [](qint64 lag) { return lag >= 2000; }), 2000);
    }

    void aRecordingEndsWithItsLastReadingWhateverTheBrokersClockSays()
    {
        const QString path = m_folder->filePath(u"a.groupscope"_s);
        const Update update {.clusterId = u"c"_s,
                             .groups = {readingAt(Epoch, 1)},
                             .events = {{.group = u"group"_s, .at = Epoch + 192h}}};
        QVERIFY(saveRecording(path, {update.toSlice()}));
        Workspace workspace(std::make_unique<RecordingSource>(path));
        workspace.start();
        QTRY_VERIFY_WITH_TIMEOUT(workspace.status().roundsDone > 0, 60'000);
        QCOMPARE(workspace.liveNow(), Epoch);
    }
};

REGISTER_TEST(TestClocks);
}

#include "tst_clocks.moc"
