#include "models/base/clockwatch.h"
#include "models/cluster/pollinterval.h"
#include "models/storage/historywriter.h"
#include "models/storage/recordingsource.h"
#include "models/storage/summaries.h"
#include "models/workspace/playback.h"
#include "tests/support/busygroups.h"
#include "tests/support/program.h"
#include "tests/support/storedrun.h"
#include "tests/support/suite.h"

namespace groupscope {
/// A history that is too large to be loaded whole: 30 hours of 6 busy groups, with one gap and one peak.
class TestLoading : public QObject
{
    Q_OBJECT

    static constexpr Duration Length = 30h;
    const Time m_end = std::chrono::floor<std::chrono::minutes>(ClockWatch::instance().runningSince()) - 1min;
    const Time m_start = m_end - Length;
    const TimeSpan m_gap {m_start + 5h, m_start + 5h + 3min};
    const Time m_peakAt = m_start + 7h + 35s;
    const QString m_id = u"group-3"_s;
    QTemporaryDir m_folder;
    QString m_file;
    History m_truth; ///< Of that group.

    static bool hasLoaded(const Workspace& workspace)
    {
        return QTest::qWaitFor([&] { return workspace.status().roundsDone > 0 && !workspace.cache().isLoading(); },
                               120'000);
    }

    void checkEveryMoment(Workspace& workspace) const
    {
        QVERIFY(hasLoaded(workspace));
        const GroupHistory sketch = workspace.history().group(m_id, m_end);
        QVERIFY2(sketch.size() < 21'600 / 5, qPrintable(QString::number(sketch.size())));
        QVERIFY(std::ranges::any_of(sketch, [this](const auto& entry) { return entry.from == m_peakAt; }));
        QSet<QString> owners;
        for (const auto& entry : sketch)
            owners.insert(entry.reading->members.first().id);
        QCOMPARE(owners.size(), m_end.time_since_epoch() / 2h - m_start.time_since_epoch() / 2h + 1);

        for (Time time = m_start + 1234s; time < m_end; time += 12'345s) {
            workspace.playback().seek(time);
            QVERIFY(hasLoaded(workspace));
            const GroupReading& expected = *m_truth.group(m_id, time).back().reading;
            QVERIFY(sameContent(*workspace.history().group(m_id, time).back().reading, expected));
            QCOMPARE(workspace.groups().value(m_id)->lag.total.lag, Count(backlogOf(expected)));
            for (size_t part = 0; part < History::Parts; ++part)
                workspace.tick();
            QVERIFY(sameContent(*workspace.history().group(m_id, time).back().reading, expected));
        }
        QList<Time> afterGaps;
        for (const auto& entry : workspace.history().group(m_id, m_end)) {
            if (!entry.joined)
                afterGaps.append(entry.from);
        }
        QCOMPARE(afterGaps, (QList {m_start, m_gap.to + 5s}));
    }

private slots:
    void initTestCase()
    {
        StoredRun(m_folder.path()).source->feed({readingAt(m_start, 1)});
        m_file = historyFileIn(m_folder.path());
        const auto database = Database::open(m_file, Database::WriteHistory).value();
        HistoryWriter writer(*database, HistoryWriter::Import);
        BusyGroups groups(6, 10);
        for (Time at = m_start; at <= m_end;) {
            HistorySlice hour;
            for (const Time end = std::min(at + 1h, m_end + 1s); at < end; at += 5s) {
                Update update = groups.poll(at, 2h);
                if (at == m_peakAt) {
                    const auto reset = std::make_shared<GroupReading>(*update.groups[3]);
                    reset->topics.first().commits.fill(Commit(0));
                    update.groups[3] = reset;
                }
                if (m_gap.contains(at))
                    continue;
                hour.append(update.toSlice());
                m_truth.add(Update {.clusterId = {}, .groups = {update.groups[3]}});
            }
            QVERIFY(writer.write(hour));
        }
        QVERIFY(writer.seal() && summariseBlocks(*database, Time::max(), 1));
    }

    void anyMomentOfHistoryIsShownExactly()
    {
        StoredRun run(m_folder.path());
        run.source->feed({readingAt(m_end + 30s, 1)});
        checkEveryMoment(run.workspace);
    }

    void anyMomentOfARecordingIsShownExactly()
    {
        Workspace workspace(std::make_unique<RecordingSource>(m_file));
        workspace.start();
        checkEveryMoment(workspace);
    }

    void aChartGetsEveryReadingOfItsRange()
    {
        StoredRun run(m_folder.path());
        run.source->feed({readingAt(m_end + 30s, 1)});
        run.open(m_id);
        const TimeSpan range {m_start + 10h, m_start + 11h};
        run.workspace.playback().moveRange(range);
        QVERIFY(hasLoaded(run.workspace));
        for (size_t part = 0; part < History::Parts; ++part)
            run.workspace.tick();
        QCOMPARE(run.workspace.history().slice(range.from, range.to, m_id).groups.size(), 1h / 5s + 1);
    }

    void whatHasLeftTheViewGivesUpItsDetail()
    {
        const QTemporaryDir folder;
        HistoryStore store(folder.path(), {});
        HistoryCache cache(u"busy"_s, &store);
        BusyGroups groups(100, 20);
        for (Time at = m_end - 30min; at <= m_end; at += 5s)
            cache.add(groups.poll(at, 2h).toSlice());
        const auto bytesAfterShowing = [&](Time now, const QSet<QString>& ids) {
            cache.show({.now = now, .playhead = {}, .range = {now - 1h, now}, .open = {}, .shown = {ids, {}}});
            for (size_t part = 0; part < 8 * History::Parts; ++part)
                cache.thin(now, {});
            return cache.history().estimatedBytes();
        };
        QVERIFY(bytesAfterShowing(m_end, cache.history().groupIds()) > Focus().othersBudget);
        QVERIFY(bytesAfterShowing(m_end + 1min, {m_id}) > Focus().othersBudget);
        QVERIFY(bytesAfterShowing(m_end + 10min, {m_id}) < Focus().othersBudget);
        // Readings that are 10 to 40 minutes old stay at most 16 s apart.
        QVERIFY(std::ssize(cache.history().group(m_id, m_end)) >= 30min / 16s);
    }

    void aLargeClusterAtRestIsLoadedInDetailOnlyWhereItIsShown()
    {
        constexpr int Groups = 2000;
        constexpr qsizetype Minutes = 40;
        const QTemporaryDir folder;
        {
            const StoredRun before(folder.path());
            for (qsizetype minute = 0; minute < Minutes; ++minute) {
                const GroupReadingPtr first = readingAt(m_end - 1min * (Minutes - minute), 100 + minute);
                Update update {.clusterId = u"cluster"_s, .topics = {first->topics.first().log}};
                for (int number = 0; number < Groups; ++number) {
                    const auto reading = std::make_shared<GroupReading>(*first);
                    reading->id = u"group-%1"_s.arg(number);
                    reading->freshFor = PollInterval::DormantFreshFor;
                    update.groups.append(reading);
                }
                before.historyStore.add(update.toSlice());
            }
        }
        HistoryStore store(folder.path(), {});
        HistoryCache cache(u"cluster"_s, &store);
        const auto showAndLoad = [&] {
            cache.show({.now = m_end, .playhead = {}, .range = {m_end - 1h, m_end}, .open = {}, .shown = {{m_id}, {}}});
            return QTest::qWaitFor([&] { return !cache.isLoading(); }, 120'000);
        };
        // The second time is the next tick of a workspace.
        QVERIFY(showAndLoad() && showAndLoad());
        QCOMPARE(std::ssize(cache.history().group(m_id, m_end)), Minutes);
        const GroupHistory other = cache.history().group(u"group-1999"_s, m_end);
        QVERIFY2(other.size() <= 4, QByteArray::number(other.size()));
        QCOMPARE(backlogOf(*other.front().reading), 100);
        QCOMPARE(backlogOf(*other.back().reading), 100 + Minutes - 1);
        QVERIFY(std::ranges::all_of(other.subspan(1), &ReadingSpan<GroupReading>::joined));
    }

    void describeReadsAnyMoment()
    {
        const Time time = m_start + 13h + 7s;
        for (const QStringList& only : {QStringList(), QStringList {u"--group"_s, m_id}}) {
            const ProgramRun run = ProgramRun::of(
                QStringList {u"describe"_s, u"--json"_s, u"--recording"_s, m_file, u"--at"_s, isoText(time)} + only);
            QCOMPARE(run.group(m_id)[u"lag"].toInteger(), backlogOf(*m_truth.group(m_id, time).back().reading));
        }
    }

    void aSavedRangeHasEveryReadingAndNoOthers()
    {
        const QString path = m_folder.filePath(u"range.groupscope"_s);
        const TimeSpan span {m_start + 3h + 2s, m_start + 9h + 2s};
        QVERIFY(saveRecording(path, {.file = m_file, .isHistory = true, .span = span, .groups = QSet {m_id}}));
        History saved;
        saved.add(loadRecording(path).value());
        QCOMPARE(saved.topics().keys(), QStringList {u"topic-3"_s});
        HistorySlice groups;
        groups.groups = saved.slice(Time::min(), Time::max()).groups;
        HistorySlice expected = m_truth.slice(span.from, span.to);
        expected.groups.first().joined = false;
        QVERIFY(isSame(groups, expected));
    }

    void aCancelledSaveLeavesNoFile()
    {
        const QString path = m_folder.filePath(u"cancelled.groupscope"_s);
        QVERIFY(!saveRecording(path, {.file = m_file}, [](double done) { return done < 0.02; }));
        QVERIFY(!QFile::exists(path));
    }
};

REGISTER_TEST(TestLoading);
}

#include "tst_loading.moc"
