#include "models/workspace/playback.h"
#include "tests/support/databaselock.h"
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
    void whatIsOnDiskAndWhatIsNotYetAreBothSaved()
    {
        const QTemporaryDir folder;
        const Time now = wallClock();
        {
            const StoredRun earlier(folder.path());
            for (int hours = 60; hours > 0; --hours)
                earlier.source->feed({readingAt(now - 1h * hours, hours)});
        }
        QSettings settings(folder.filePath(u"settings.ini"_s), QSettings::IniFormat);
        auto* source = new ScriptedSource;
        MainWindow window(settings, [source](const auto&) { return std::unique_ptr<Source>(source); }, folder.path());
        window.connectTo(Profile {.name = u"desk"_s, .bootstrapServers = u"desk:1"_s, .propertiesFile = {}},
                         {Link::Groups});
        window.show();
        Workspace& workspace = *window.clusters().all().first().workspace;
        source->clock = now;
        source->feed({readingAt(now, 0)});
        QTRY_VERIFY_WITH_TIMEOUT(window.historyStore().isIdle() && !workspace.cache().isLoading(), 120'000);
        const DatabaseLock lock(historyFileIn(folder.path()), {u"BEGIN EXCLUSIVE"_s});
        source->feed({readingAt(now + 5s, 100)});

        const QPointer dialog = new RecordingDialog(workspace, &window);
        dialog->show();
        const QString path = folder.filePath(u"a.groupscope"_s);
        const auto textOf = [](Time time) { return toDateTime(time).toString(u"yyyy-MM-dd HH:mm:ss"_s); };
        visibleWidget<QLineEdit>(*dialog, u"File"_s)->setText(path);
        visibleWidget<QLineEdit>(*dialog, u"From"_s)->setText(textOf(now - 50h + 10min));
        visibleWidget<QLineEdit>(*dialog, u"To"_s)->setText(textOf(now + 7s));
        QVERIFY(clickButton(*dialog, u"Save"_s));
        QTRY_VERIFY_WITH_TIMEOUT(!dialog || !dialog->isVisible(), 120'000);
        // The range begins with the last reading before it.
        QList<qint64> expected(51);
        std::iota(expected.rbegin(), expected.rend(), 0);
        QCOMPARE(storedLags(path), expected << 100);
    }
};

REGISTER_TEST(TestHistoryDialogs);
}

#include "tst_historydialogs.moc"
