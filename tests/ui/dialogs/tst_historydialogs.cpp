#include "models/workspace/playback.h"
#include "tests/support/screen.h"
#include "tests/support/storedrun.h"
#include "tests/support/suite.h"
#include "ui/dialogs/history/recordingdialog.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/workspaceview.h"

#include <QLineEdit>
#include <QPointer>
#include <QSettings>
#include <QTemporaryDir>

namespace groupscope {
class TestHistoryDialogs : public QObject
{
    Q_OBJECT

private slots:
    void whatIsOnDiskButNotLoadedIsNeitherDeniedNorLeftOutSilently()
    {
        const QTemporaryDir folder;
        const Time now = wallClock();
        {
            // Each hour's reading counts as 2 MB, and connecting loads 96 MB.
            const StoredRun earlier(folder.path());
            const QList<LogSpan> logs(30'000, {qint64(1) << 40, qint64(1) << 41});
            for (int hours = 60; hours > 0; --hours) {
                const GroupReadingPtr group = readingAt(now - 1h * hours, hours);
                const GroupReadingPtr large = ReadingBuilder({}, now - 1h * hours - Epoch).topic(u"large"_s, logs, {});
                emit earlier.source->updated(
                    {.clusterId = u"cluster"_s, .topics = {large->topics[0].log}, .groups = {group}});
                QVERIFY(earlier.settle());
            }
        }
        QSettings settings(folder.filePath(u"settings.ini"_s), QSettings::IniFormat);
        auto* source = new ScriptedSource;
        MainWindow window(settings, [source](const auto&) { return std::unique_ptr<Source>(source); }, folder.path());
        window.connectTo(Profile {.name = u"desk"_s, .bootstrapServers = u"desk:1"_s, .propertiesFile = {}},
                         {Link::Groups});
        window.show();
        Workspace& workspace = *window.clusters().all().first().workspace;
        source->clock = now;
        workspace.holdOldPast();
        source->feed({readingAt(now, 0)});
        QTRY_VERIFY_WITH_TIMEOUT(window.historyStore().isIdle(), 120'000);
        const Time loaded = workspace.loadedSince();
        QVERIFY(loaded > now - 55h && loaded < now - 40h);

        workspace.playback().seek(now - 58h);
        QVERIFY(comesToShow(window, u"This time is not loaded"_s));
        workspace.playback().goLive();

        const QPointer dialog = new RecordingDialog(workspace, &window);
        dialog->show();
        const QString path = folder.filePath(u"a.groupscope"_s);
        const QString start = toDateTime(now - 60h).toString(u"yyyy-MM-dd HH:mm:ss"_s);
        visibleWidget<QLineEdit>(*dialog, u"File"_s)->setText(path);
        visibleWidget<QLineEdit>(*dialog, u"From"_s)->setText(start);
        visibleWidget<QLineEdit>(*dialog, u"To"_s)
            ->setText(toDateTime(loaded + 150min).toString(u"yyyy-MM-dd HH:mm:ss"_s));
        QVERIFY(clickButton(*dialog, u"Save"_s) && comesToShow(*dialog, u"The time from "_s + start));
        QVERIFY(!QFile::exists(path) && clickButton(*dialog, u"Save"_s));
        QTRY_VERIFY_WITH_TIMEOUT(!dialog || !dialog->isVisible(), 120'000);
        const qint64 first = (now - loaded) / 1h;
        QCOMPARE(storedLags(path), (QList {first, first - 1, first - 2}));
    }
};

REGISTER_TEST(TestHistoryDialogs);
}

#include "tst_historydialogs.moc"
