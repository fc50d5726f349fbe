#include "models/workspace/playback.h"
#include "plaintable.h"
#include "tests/support/impatience.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"
#include "ui/charts/timeplot.h"
#include "ui/map/mapview.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/workspaceview.h"
#include "usage.h"

#include <QSettings>
#include <QTemporaryDir>
#include <qcustomplot.h>

namespace groupscope {
/// The group page's pictures at their largest, each beside a plain widget with the same data.
class BenchWindow : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QSettings m_settings {m_folder.filePath(u"settings.ini"_s), QSettings::IniFormat};
    ScriptedSource* m_source = nullptr;
    std::unique_ptr<MainWindow> m_window;

    static void report(const char* what, const std::function<void(int)>& ours, const std::function<void(int)>& plain)
    {
        const std::vector<double> own = timeRuns(40, ours);
        const double peer = median(timeRuns(10, plain));
        qInfo("%s: %.1f ms a frame, worst %.1f; peer %.1f ms; ratio %.2f", what, median(own), own.back(), peer,
              median(own) / peer);
    }

    void timePlayhead(const char* tab, PlainTable& plain)
    {
        const Impatience impatience(SummaryCache::WindowPatience);
        const Workspace& workspace = m_window->workspace();
        std::vector<double> work;
        const std::vector<double> complete = timeRuns(40, [&](int i) {
            const double before = threadCpuMilliseconds();
            workspace.playback().seek(Epoch + 5s * i);
            while (workspace.isAnalysing())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::processEvents();
            work.push_back(threadCpuMilliseconds() - before);
        });
        std::ranges::sort(work);
        qInfo("move the playhead over the %s: %.1f ms of the GUI thread, complete after %.1f ms; peer %.1f ms", tab,
              median(work), median(complete), plain.repaintMilliseconds());
    }

    static qint64 lagAt(int second, int partition) { return (second * 31 + partition * 977) % 4000 + partition * 100; }

private slots:
    void init()
    {
        m_source = new ScriptedSource;
        m_window = std::make_unique<MainWindow>(m_settings,
                                                [this](const auto&) { return std::unique_ptr<Source>(m_source); });
        m_window->connectTo({}, {Link::Overview});
    }

    void cleanup() { m_window.reset(); }

    void chartOf50PartitionsOverADay()
    {
        constexpr int Partitions = 50;
        QList<GroupReadingPtr> readings;
        QCustomPlot raw;
        for (int partition = 0; partition < Partitions; ++partition)
            raw.addGraph();
        for (int second = 0; second <= 86'400; second += 5) {
            const qint64 end = 100'000 + qint64(second) * 1000;
            QList<qint64> commits;
            for (int partition = 0; partition < Partitions; ++partition) {
                commits.append(end - lagAt(second, partition));
                raw.graph(partition)->addData(second, double(lagAt(second, partition)));
            }
            readings.append(
                ReadingBuilder(u"group"_s, 1s * second).topic(u"t"_s, QList<LogSpan>(Partitions, {0, end}), commits));
        }
        m_source->feed(readings);
        m_window->view().navigate({Link::Group, u"group"_s});
        m_window->show();
        QTest::qWait(200);
        QVERIFY(clickButton(*m_window, u"By partition"_s) && clickButton(*m_window, u"24 h"_s));
        auto* plot = visibleWidget<TimePlot>(*m_window);
        QCOMPARE(plot->lines().size(), LagSeries::MostLines);
        raw.resize(plot->size());
        raw.rescaleAxes();
        raw.show();
        report(
            "pan the chart",
            [&](int i) {
                emit plot->rangeRequested(Epoch - 1min * i, Epoch + 24h - 1min * i);
                QCoreApplication::processEvents();
                QCoreApplication::processEvents();
            },
            [&](int i) {
                raw.xAxis->setRange(-60 * i, 86'400 - 60 * i);
                raw.replot(QCustomPlot::rpImmediateRefresh);
            });
    }

    void mapOf10000PartitionsAnd500Members()
    {
        constexpr int Partitions = 10'000;
        for (int round = 0; round < 41; ++round) {
            const int members = 500 - round % 2;
            QList<qint64> commits;
            QList<QList<TopicPartition>> held(members);
            for (int partition = 0; partition < Partitions; ++partition) {
                commits.append(2'000'000 + round * 5000 - lagAt(round, partition));
                held[partition % members].append({u"t"_s, partition});
            }
            ReadingBuilder reading(u"group"_s, 5s * round);
            reading.topic(u"t"_s, QList<LogSpan>(Partitions, {0, 2'000'000 + round * 5000}), commits);
            for (int member = 0; member < members; ++member)
                reading.member(u"member-%1"_s.arg(1000 + member), held[member]);
            m_source->feed({reading});
        }
        m_window->view().navigate({Link::Group, u"group"_s});
        m_window->show();
        QTest::qWait(200);
        auto* map = visibleWidget<MapView>(*m_window);
        QCOMPARE(map->scene().partitions.size(), Partitions);
        PlainTable plain(map->size());
        report("paint the map", [map](int) { map->viewport()->repaint(); }, [&plain](int) { plain.repaint(); });
        timePlayhead("map", plain);
        QVERIFY(clickButton(*m_window, u"Partitions"_s));
        timePlayhead("table of partitions", plain);
    }
};

REGISTER_TEST_AT(BenchWindow, -1);
}

#include "windowbench.moc"
