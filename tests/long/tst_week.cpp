#include "models/storage/historystore.h"
#include "tests/support/busygroups.h"
#include "tests/support/suite.h"
#include "tests/support/workload.h"
#include "ui/pages/wallboard/wallboardview.h"
#include "ui/shell/mainwindow.h"

#include <QSettings>
#include <QTemporaryDir>

#include <malloc.h>

namespace groupscope {
class TestWeek : public QObject
{
    Q_OBJECT

    static qint64 residentBytes()
    {
        QFile file(u"/proc/self/statm"_s);
        return file.open(QIODevice::ReadOnly) ? file.readAll().split(' ').value(1).toLongLong() * 4096 : 0;
    }

private slots:
    /// A tenth of the benchmark's cluster, with nothing shown, as in `watch`.
    /// It comes first, because a closed window's history is freed later, on another thread.
    void groupsOutOfViewStopGrowingAfterAWeek()
    {
        constexpr int Busy = 50;
        constexpr int Resting = 950;
        constexpr int Partitions = 20;
        constexpr Duration Poll = 5s;
        constexpr int PollsInAMinute = 1min / Poll;
        const Focus focus {
            .onlyLongFor = QStringList(), .shown = QSet<QString>(), .othersBudget = Focus::UsualOthersBudget / 10};
        const QList<Commit> oldCommits(Partitions, Commit(1));
        BusyGroups busy(Busy, Partitions);
        AgeClock ages(Epoch);
        History history;
        const auto heapBefore = qint64(mallinfo2().uordblks);
        std::map<Duration, qint64> heap {{80min, 0}, {24h, 0}, {168h, 0}, {240h, 0}};
        for (Duration passed {}; passed <= 240h; passed += Poll) {
            Update update = busy.poll(Epoch + passed, 1000h);
            for (int number = int(passed / Poll % PollsInAMinute); number < Resting; number += PollsInAMinute) {
                const auto resting = std::make_shared<GroupReading>(*update.groups.at(number % Busy));
                resting->id = u"resting-%1"_s.arg(number);
                resting->state = GroupState::Empty;
                resting->members = {};
                resting->freshFor = 150s;
                resting->topics.first().commits = oldCommits;
                update.groups.append(resting);
            }
            history.add(update);
            for (Duration second {}; second < Poll; second += 1s) {
                ages.advance(Epoch + passed + second);
                history.thinNextPart(ages, focus);
            }
            if (heap.contains(passed))
                heap[passed] = qint64(mallinfo2().uordblks) - heapBefore;
        }
        for (const auto& [passed, bytes] : heap)
            qInfo("after %.1f h: %.1f MB", toSeconds(passed) / 3600, double(bytes) / (1 << 20));
        QCOMPARE(history.groups().size(), Busy + Resting);
        QVERIFY(heap[80min] > 0);
        QVERIFY(heap[168h] < 2 * heap[80min]);
        QVERIFY(heap[240h] < heap[168h] * 21 / 20);
    }

    void theWallboardStaysTheSameSize()
    {
        constexpr qint64 CapInMegabytes = 20;
        const QTemporaryDir folder;
        QSettings settings(folder.filePath(u"settings.ini"_s), QSettings::IniFormat);
        settings.setValue("history/megabytes", CapInMegabytes);
        const Profile profile {.name = u"desk"_s, .bootstrapServers = u"desk:1"_s, .propertiesFile = {}};
        WatchSettings {.pins = {{OpenClusters::keyOf(profile), u"*"_s}}, .policies = {}}.save(settings);
        auto* source = new ScriptedSource;
        MainWindow window(
            settings, [source](const auto&) { return std::unique_ptr<Source>(source); }, folder.filePath(u"history"_s));
        window.connectTo(profile, {Link::Wallboard});
        window.show();
        Workspace& workspace = *window.clusters().all().first().workspace;

        const Time start = wallClock() - 168h;
        std::vector<Workload> workloads;
        workloads.reserve(12);
        for (quint32 seed = 0; seed < 12; ++seed)
            workloads.emplace_back(u"group-%1"_s.arg(seed), seed, start, seed < 6);
        qint64 afterADay = 0;
        for (Duration passed = Workload::Poll; passed <= 168h; passed += Workload::Poll) {
            if (passed % 11h == 0ms || passed % 11h == 20min)
                workloads.front().inject(passed % 11h == 0ms ? Workload::Stall : Workload::None);
            Update update = workloads.front().poll();
            for (Workload& workload : std::span(workloads).subspan(1)) {
                const Update more = workload.poll();
                update.groups += more.groups;
                update.events += more.events;
            }
            source->deliver(update);
            for (int second = 0; second < Workload::Poll / 1s; ++second)
                workspace.tick();
            window.alerts().review();
            if (passed % 10min == 0ms) {
                window.findChild<WallboardView*>()->refresh();
                window.historyStore().flush();
                while (!window.historyStore().isIdle())
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            if (passed == 24h)
                afterADay = residentBytes();
        }
        qInfo("resident after a day: %lld MB; after a week: %lld MB; history on disk: %lld MB", afterADay >> 20,
              residentBytes() >> 20, window.historyStore().bytesOnDisk() >> 20);
        QCOMPARE(window.alerts().tracker().log().size(), 168 / 11);
        QVERIFY(afterADay > 0 && residentBytes() <= afterADay * 11 / 10);
        for (const QFileInfo& file : QDir(window.historyStore().folder()).entryInfoList({u"*.sqlite"_s}))
            QVERIFY(file.size() <= CapInMegabytes << 20);
        QVERIFY(window.historyStore().bytesOnDisk() > 1 << 20);
    }
};

REGISTER_TEST(TestWeek);
}

#include "tst_week.moc"
