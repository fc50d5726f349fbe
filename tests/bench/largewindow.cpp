#include "largewindow.h"

#include "models/kafka/kafkasource.h"
#include "models/workspace/playback.h"
#include "pausemeter.h"
#include "plaintable.h"
#include "tests/support/impatience.h"
#include "tests/support/screen.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/workspaceview.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace groupscope {
namespace {
void timeLaunch(MainWindow& window, const QElapsedTimer& clock, double kadmMilliseconds)
{
    const Workspace& workspace = window.workspace();
    const auto millisecondsUntil = [&](const std::function<bool()>& isDone) {
        while (!isDone())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        window.repaint();
        return double(clock.elapsed());
    };
    double first = millisecondsUntil([&] { return !workspace.groups().isEmpty(); });
    double all = millisecondsUntil([&] { return workspace.status().roundsDone > 0; });
    QCOMPARE(workspace.groups().size(), 10'000);
    const double loading = median(timeRuns(5, [&](int) {
        QProcess::execute(u"sh"_s, {u"-c"_s, u"exec \"$0\" --version >/dev/null"_s, u"" GROUPSCOPE_PROGRAM ""_s});
    }));
    first += loading;
    all += loading;
    qInfo("first groups on screen after %.0f ms: %.2f of kadm's time", first, first / kadmMilliseconds);
    qInfo("every group has its lag after %.0f ms: %.2f of kadm's time", all, all / kadmMilliseconds);
}

/// Takes a step every `interval`, as a user would.
void timePauses(const char* what, int steps, Duration interval, const std::function<void(int)>& step)
{
    const PauseMeter meter;
    for (int i = 0; i < steps; ++i) {
        step(i);
        PauseMeter::run(interval);
    }
    qInfo("%s: longest pause %.0f ms, most work in one %.0f ms", what, meter.longest, meter.mostWork);
}

void timePolling(const Workspace& workspace)
{
    std::array<Duration, 2> oldest {};
    timePauses("polling", 80, 1s, [&](int) {
        for (const GroupTimeline& timeline : workspace.history().groups()) {
            Duration& age = oldest.at(timeline.entries().back().reading->members.isEmpty());
            age = std::max(age, wallClock() - timeline.entries().back().until);
        }
    });
    qInfo("oldest live reading %.1f s, oldest other %.1f s", toSeconds(oldest[0]), toSeconds(oldest[1]));
}
}

void measureWindow(const QString& address, double kadmMilliseconds)
{
    const Impatience impatience(SummaryCache::WindowPatience);
    const QTemporaryDir folder;
    QSettings settings(folder.filePath(u"settings.ini"_s), QSettings::IniFormat);
    QElapsedTimer clock;
    clock.start();
    MainWindow window(
        settings,
        [](const auto& profile) { return std::make_unique<KafkaSource>(profile.value_or(Profile()), PollOptions()); },
        folder.filePath(u"history"_s));
    window.connectTo(Profile {.bootstrapServers = address}, {Link::Groups});
    window.show();
    timeLaunch(window, clock, kadmMilliseconds);
    timePolling(window.workspace());

    clickButton(window, u"Show "_s);
    TableView* table = visibleTable(window, u"Groups"_s);
    QCOMPARE(table->model()->rowCount(), 10'000);
    timePauses("scrolling", 40, 30ms, [&](int i) { table->verticalScrollBar()->setValue(i * 900); });
    timePauses("sorting", 40, 100ms, [&](int i) { emit table->horizontalHeader()->sectionClicked(i % 8); });
    timePauses("filtering", 41, 100ms, [&](int i) {
        visibleWidget<QLineEdit>(window)->setText(u"group-1234"_s.left(10 - std::abs(i % 20 - 10)));
    });
    const Time end = wallClock();
    const auto drag = [&](int i) { window.workspace().playback().seek(end - 500ms * (i + 1)); };
    timePauses("dragging the playhead on the Groups page", 150, 16ms, drag);
    window.view().navigate({Link::Overview});
    PauseMeter::run(500ms);
    timePauses("dragging the playhead on the overview", 150, 16ms, drag);
    timePauses("switching profile", 3, 3s, [&](int i) {
        window.connectTo(Profile {.name = QString::number(i), .bootstrapServers = address}, {Link::Groups});
    });
    qInfo("a plain QTableView is painted in %.1f ms", PlainTable(window.size()).repaintMilliseconds());
}
}
