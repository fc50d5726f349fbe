#include "benchcluster.h"
#include "models/base/clockwatch.h"
#include "models/storage/historywriter.h"
#include "models/storage/summaries.h"
#include "models/workspace/playback.h"
#include "tests/support/busygroups.h"
#include "tests/support/impatience.h"
#include "tests/support/storedrun.h"
#include "tests/support/suite.h"
#include "timing.h"

#include <QDirIterator>

namespace groupscope {
/// The size of stored history beside Prometheus's, and the time that it takes to open.
class BenchStorage : public QObject
{
    Q_OBJECT

    static constexpr int Partitions = 10;
    static constexpr Duration Poll = 5s;
    QTemporaryDir m_folder;

    /// `meanwhile` is called each hour.
    static void write(Database& database, int groups, TimeSpan span, const std::function<void(Time)>& meanwhile = {})
    {
        HistoryWriter writer(database, HistoryWriter::Import);
        BusyGroups busy(groups, Partitions);
        for (Time at = span.from; at < span.to; at += Poll) {
            QVERIFY(writer.write(busy.poll(at).toSlice()));
            if (meanwhile && (at - span.from) % 1h == 0s)
                meanwhile(at);
        }
        QVERIFY(writer.seal() && summariseBlocks(database, Time::max(), FewestToSummarise));
    }

    /// In another process, since closing the file here would drop this one's SQLite locks.
    static void dropFromCache(const QString& path)
    {
        QCOMPARE(QProcess::execute(u"sync"_s, {path}), 0);
        QCOMPARE(QProcess::execute(u"dd"_s, {"if="_L1 + path, u"iflag=nocache"_s, u"count=0"_s, u"status=none"_s}), 0);
    }

    QString record(int groups, Duration length)
    {
        const QString path = m_folder.filePath(u"%1-%2.groupscope"_s.arg(groups).arg(length / 1min));
        write(*Database::open(path, Database::WriteDraft).value(), groups, {Epoch, Epoch + length});
        return path;
    }

private slots:
    void sizeBesidePrometheus()
    {
        constexpr int Groups = 1000;
        constexpr Duration Length = 2h;
        static_assert(Epoch.time_since_epoch() % Length == 0s, "Prometheus would make two blocks");
        const qint64 ours = QFileInfo(record(Groups, Length)).size();

        QFile text(m_folder.filePath(u"samples.txt"_s));
        QVERIFY(text.open(QIODevice::WriteOnly));
        BusyGroups busy(Groups, Partitions);
        for (Time at = Epoch; at < Epoch + Length; at += Poll) {
            const QByteArray end = ' ' + QByteArray::number(qint64(at.time_since_epoch() / 1s)) + '\n';
            for (const GroupReadingPtr& group : busy.poll(at).groups) {
                const GroupTopic& topic = group->topics.first();
                for (int i = 0; i < Partitions; ++i) {
                    const QByteArray labels
                        = "{g=\"" + group->id.toUtf8().sliced(6) + "\",p=\"" + QByteArray::number(i) + "\"} ";
                    text.write('c' + labels + QByteArray::number(topic.commits[i].offset()) + end);
                    text.write('e' + labels + QByteArray::number(topic.log->logs[i].end) + end);
                }
            }
        }
        text.write("# EOF\n");
        text.close();
        const QString blocks = m_folder.filePath(u"blocks"_s);
        QCOMPARE(QProcess::execute(u"" GROUPSCOPE_PROMETHEUS "/promtool"_s,
                                   {u"tsdb"_s, u"create-blocks-from"_s, u"openmetrics"_s, text.fileName(), blocks}),
                 0);
        text.remove();
        qint64 theirs = 0;
        for (QDirIterator files(blocks, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            theirs += files.nextFileInfo().size();
        const double samples = 2.0 * Groups * Partitions * double(Length / Poll);
        qInfo("2 h of 1,000 busy groups: %.1f MB, Prometheus %.1f MB: ratio %.2f; %.2f and %.2f bytes a sample",
              double(ours) / 1e6, double(theirs) / 1e6, double(ours) / double(theirs), double(ours) / samples,
              double(theirs) / samples);
    }

    void aRecordingAHundredTimesAsLong()
    {
        constexpr int Groups = 100;
        QList<QStringList> commands;
        for (const Duration length : {18min, 1800min}) {
            const QStringList moment {u"--recording"_s, record(Groups, length), u"--at"_s,
                                      isoText(Epoch + length * 9 / 10)};
            commands.append(QStringList {BenchCluster::program(), u"describe"_s, u"--csv"_s} + moment);
            commands.append(
                QStringList {u"" GROUPSCOPE_PROGRAM ""_s, u"--screenshot"_s, m_folder.filePath(u"page.png"_s)}
                + moment);
        }
        const QList<ProcessCost> costs = BenchCluster::race(
            commands,
            [](qsizetype i, const QByteArray& printed) {
                QCOMPARE(printed.count(",topic-"), i % 2 == 0 ? Groups * Partitions : 0);
            },
            3);
        for (const int i : {0, 1}) {
            qInfo("%s of 18 min: %.0f ms and %.0f MB; of 30 h: %.0f ms and %.0f MB: ratios %.2f and %.2f",
                  i == 0 ? "describe --at" : "the first page", costs[i].milliseconds, costs[i].megabytes,
                  costs[i + 2].milliseconds, costs[i + 2].megabytes, costs[i + 2].milliseconds / costs[i].milliseconds,
                  costs[i + 2].megabytes / costs[i].megabytes);
        }
    }

    /// With a tenth of the groups and a tenth of the default size, unless GROUPSCOPE_BENCH_GROUPS says otherwise.
    void aWeek()
    {
        const int groups = qEnvironmentVariable("GROUPSCOPE_BENCH_GROUPS", u"100"_s).toInt();
        const HistoryLimits limits {.bytes = HistoryLimits().bytes * groups / 1000};
        const Time end = ClockWatch::instance().runningSince();
        const Time start = end - 167h;
        const QString folder = m_folder.filePath(u"history"_s);
        StoredRun(folder).source->feed({readingAt(start, 1)});
        {
            const auto database = Database::open(historyFileIn(folder), Database::WriteHistory).value();
            write(*database, groups, {start, end}, [&](Time now) { QVERIFY(applyRetention(*database, now, limits)); });
            QVERIFY(applyRetention(*database, end, limits));
            const auto hoursAt = [&](int level) {
                return int((end - loadedTime(database->value("SELECT min(first) FROM blocks WHERE level = ?", {level})))
                           / 1h);
            };
            qInfo("a week of %d groups: %lld of %lld MB, with every reading of %d h, and one a minute of %d h", groups,
                  database->usedBytes() >> 20, limits.bytes >> 20, hoursAt(0), hoursAt(1));
        }
        const Impatience impatience(SummaryCache::WindowPatience);
        StoredRun run(folder, limits);
        const auto waitFor = [](auto isDone) {
            while (!isDone())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        };
        const auto hasLoaded = [&run] { return !run.workspace.cache().isLoading() && !run.workspace.isAnalysing(); };
        const double opening = timeRuns(1, [&](int) {
                                   run.source->feed({readingAt(end, 1)});
                                   waitFor(hasLoaded);
                               }).front();
        // A group's page, with a tall sidebar.
        Hints hints;
        hints.openGroups = {u"group-7"_s};
        for (int number = 0; number < 20; ++number)
            hints.visibleGroups.insert(u"group-%1"_s.arg(number));
        run.workspace.watchList().watch(this, hints);
        waitFor(hasLoaded);
        std::vector<double> page;
        std::vector<double> all;
        for (int jump = 0; jump < 9; ++jump) {
            const Time time = start + 9h + 19h * jump + 1234s;
            const auto isThere = [&](const QString& id) {
                const GroupSummaryPtr group = run.workspace.groups().value(id);
                return run.workspace.now() == time && group && time - group->seenAt < 132s;
            };
            dropFromCache(historyFileIn(folder));
            QElapsedTimer clock;
            clock.start();
            run.workspace.playback().seek(time);
            waitFor([&] { return hasLoaded() || std::ranges::all_of(hints.visibleGroups, isThere); });
            page.push_back(double(clock.elapsed()));
            waitFor(hasLoaded);
            all.push_back(double(clock.elapsed()));
        }
        std::ranges::sort(page);
        std::ranges::sort(all);
        qInfo("it loads in %.0f ms; a jump takes %.0f ms for the 20 groups on screen and %.0f ms for all, at worst "
              "%.0f and %.0f ms",
              opening, median(page), median(all), page.back(), all.back());
    }
};

REGISTER_TEST_AT(BenchStorage, 1);
}

#include "storagebench.moc"
