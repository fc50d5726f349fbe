#include "plaintable.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"
#include "ui/pages/timeline/lanesview.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/workspaceview.h"

#include <QSettings>
#include <QTemporaryDir>

namespace groupscope {
/// The Timeline page over 1,000 groups, each of which has over 50 stalls, resets and rebalances in a day.
class BenchTimeline : public QObject
{
    Q_OBJECT

    static void addDay(const QString& id, int number, Update& day)
    {
        const QList<TopicPartition> all {{u"t"_s, 0}};
        EventSampler sampler;
        qint64 end = 1'000'000;
        const auto read = [&](Duration at, qint64 lag, int member) {
            end += 100;
            GroupReading reading = *GroupReadingPtr(
                ReadingBuilder(id, at).topic(u"t"_s, {{0, end}}, {end - lag}).member(u"m%1"_s.arg(member), all));
            reading.freshFor = 30min;
            day.groups.append(std::make_shared<const GroupReading>(reading));
            if (const std::optional<GroupEvent> event = sampler.take(reading, false))
                day.events.append(*event);
        };
        for (int turn = 0; turn < 50; ++turn) {
            const Duration at = -24h + 28min * turn + 1s * (number * 37 % 1200);
            const int member = turn / 5;
            for (int look = -6; look <= 0; ++look)
                read(at + 5s * look, look < 0 ? 150 : 0, member - (turn % 5 == 0));
            for (int look = 1; look <= 4 && turn % 5 != 0; ++look)
                read(at + 40s * look, 100 * look, member);
            read(at + 170s, 0, member);
        }
    }

private slots:
    void panning()
    {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath(u"settings.ini"_s), QSettings::IniFormat);
        auto* source = new ScriptedSource;
        MainWindow window(settings, [source](const auto&) { return std::unique_ptr<Source>(source); });
        window.resize(1440, 900);
        window.connectTo({}, {Link::Timeline});
        window.show();
        Update day {.clusterId = u"cluster"_s};
        for (int number = 0; number < 1000; ++number)
            addDay(u"group-%1"_s.arg(number), number, day);
        day.brokers.append(std::make_shared<const BrokersReading>(Epoch, 1min, QList<Broker>()));
        source->deliver(day);
        QTRY_VERIFY_WITH_TIMEOUT(window.view().hasItsData(), 60'000);
        Playback& playback = window.workspace().playback();
        QElapsedTimer finding;
        finding.start();
        playback.moveRange({Epoch - 24h, Epoch});
        QTRY_VERIFY_WITH_TIMEOUT(window.view().hasItsData(), 120'000);
        const double found = double(finding.elapsed()) / 1000;
        const auto* lanes = visibleWidget<LanesView>(window);
        qsizetype episodes = 0;
        for (const TimelineLanes::Lane* lane : lanes->shown())
            episodes += lane->episodes.size();
        qInfo("%lld lanes and %lld episodes were found in %.1f s", lanes->shown().size(), episodes, found);
        QCOMPARE_GE(episodes, 50'000);
        PlainTable plain(window.size());
        for (const Duration width : {Duration(20h), Duration(1h)}) {
            const std::vector<double> frames = timeRuns(40, [&](int i) {
                const Time from = Epoch - 24h + width / 250 * i;
                playback.moveRange({from, from + width});
                QCoreApplication::processEvents();
            });
            qInfo("pan over %.0f h: %.1f ms a frame, worst %.1f; peer %.1f ms", toSeconds(width) / 3600, median(frames),
                  frames.back(), plain.repaintMilliseconds());
        }
    }
};

REGISTER_TEST(BenchTimeline);
}

#include "timelinebench.moc"
