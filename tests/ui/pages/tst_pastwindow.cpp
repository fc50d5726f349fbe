#include "tests/support/readingbuilder.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"
#include "ui/pages/overview/flowview.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/workspaceview.h"
#include "ui/widgets/picture.h"
#include "ui/widgets/tabledialog.h"

#include <QFuture>
#include <QSettings>
#include <QTemporaryDir>

namespace groupscope {
/// What the window says of the time before it was watching.
class TestPastWindow : public QObject
{
    Q_OBJECT

    struct SlowLog : ScriptedSource
    {
        QFuture<ActivityReport> readActivity(const QSet<QString>& groups) override
        {
            asked.append(groups);
            promise.start();
            promise.setProgressRange(0, 100);
            return promise.future();
        }

        QList<QSet<QString>> asked;
        QPromise<ActivityReport> promise;
    };

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<QSettings> m_settings;
    std::unique_ptr<MainWindow> m_window;
    SlowLog* m_source = nullptr;

    static ReadingBuilder reading(const QString& id, Duration at)
    {
        return ReadingBuilder(id, at).topic(u"orders"_s, {{0, 200}}, {id == u"running" ? 200 : 50});
    }

    TableDialog* findDeadGroups()
    {
        m_window->view().navigate({Link::Groups});
        return clickButton(*m_window, u"Find dead groups"_s) ? visibleWidget<TableDialog>(*m_window) : nullptr;
    }

    static QStringList rowsOf(TableDialog& dialog)
    {
        return tableRows(*dialog.view()->model(), {u"Group"_s, u"Quiet for"_s, u"Known from"_s});
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_settings = std::make_unique<QSettings>(m_folder->filePath(u"settings.ini"_s), QSettings::IniFormat);
        m_window = std::make_unique<MainWindow>(
            *m_settings, [this](const auto&) { return std::unique_ptr<Source>(m_source = new SlowLog); });
        m_window->connectTo(Profile {u"scripted"_s, 0, u"scripted:1"_s, {}}, {Link::Overview});
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        for (Duration at {}; at <= 20s; at += 5s)
            m_source->feed({reading(u"old"_s, at), reading(u"recent"_s, at),
                            reading(u"running"_s, at).member(u"m"_s, {{u"orders"_s, 0}})});
    }

    void cleanup() { m_window.reset(); }

    void theOverviewOfARebuiltTimeClaimsNothingOfTheRest()
    {
        const auto rebuilt = std::make_shared<GroupReading>(
            *GroupReadingPtr(reading(u"running"_s, -1h).member(u"m"_s, {{u"orders"_s, 0}})));
        rebuilt->isEstimate = true;
        emit m_source->updated({.clusterId = u"cluster"_s, .groups = {rebuilt}});
        m_window->view().navigate({Link::Overview, {}, {}, Epoch - 1h});
        QVERIFY(comesToShow(*m_window, u"No group is known to need attention"_s));
        QCOMPARE(tileValue(*m_window, u"Groups"_s), u"at least 1");

        QFile picture(m_folder->filePath(u"flow.svg"_s));
        QVERIFY(savePicture(*visibleWidget<FlowView>(*m_window), picture.fileName()));
        QVERIFY(picture.open(QIODevice::ReadOnly));
        const QString drawn = QString::fromUtf8(picture.readAll());
        QVERIFY(drawn.contains(u"orders") && drawn.contains(u"lag ≈ 0"));
        QVERIFY(!drawn.contains(u"does not exist"));
    }

    void theOverviewIsNotGreenWhileAGroupIsBeingChecked()
    {
        m_source->feed({ReadingBuilder(u"old"_s, 21s).state(GroupState::Dead),
                        ReadingBuilder(u"recent"_s, 21s).state(GroupState::Dead)});
        QVERIFY(comesToShow(*m_window, u"No group needs attention"_s));
        m_source->feed({reading(u"new"_s, 21s).member(u"m"_s, {{u"orders"_s, 0}})});
        QVERIFY(comesToShow(*m_window, u"No group is known to need attention"_s));
        QCOMPARE(m_window->workspace().groups()[u"new"_s]->verdict, Verdict::Checking);
    }

    void deadGroupsAreBoundedUntilTheLogHasBeenRead()
    {
        TableDialog* dialog = findDeadGroups();
        QVERIFY(dialog);
        QCOMPARE(m_source->asked, (QList<QSet<QString>> {{u"old"_s, u"recent"_s}}));
        m_source->promise.setProgressValue(40);
        QVERIFY(comesToShow(*dialog, u"offsets log… 40%"_s));
        QVERIFY(rowsOf(*dialog).contains(u"old | at least 20 s | watching its commits"_s));

        m_source->promise.addResult(
            ActivityReport {.groups = {{u"old"_s, {Epoch - 72h, false}}, {u"recent"_s, {Epoch - 10s, true}}},
                            .readUntil = Epoch + 20s});
        m_source->promise.finish();
        QTRY_COMPARE(
            rowsOf(*dialog),
            (QStringList {u"old | 3 days | its last member's leaving"_s, u"recent | 30 s | its last commit"_s}));
        QVERIFY(!visibleText(*dialog).contains(u"offsets log"));
        QVERIFY(clickButton(*dialog, u"Quiet for a day"_s));
        QCOMPARE(rowsOf(*dialog).size(), 1);
        QCOMPARE(m_source->asked.size(), 1);
    }

    void aLogThatCannotBeReadLeavesTheBoundAndSaysWhy()
    {
        TableDialog* dialog = findDeadGroups();
        QVERIFY(dialog);
        m_source->promise.addResult(ActivityReport {.problem = u"No Read right."_s});
        m_source->promise.finish();
        QVERIFY(comesToShow(*dialog, u"No Read right."_s));
        QVERIFY(rowsOf(*dialog).contains(u"old | at least 20 s | watching its commits"_s));
    }

    void closingTheDialogStopsTheReading()
    {
        TableDialog* dialog = findDeadGroups();
        QVERIFY(dialog);
        dialog->reject();
        QTRY_VERIFY(m_source->promise.isCanceled());
    }
};

REGISTER_TEST(TestPastWindow);
}

#include "tst_pastwindow.moc"
