#include "models/changes/changeplanner.h"
#include "models/workspace/playback.h"
#include "tests/support/screen.h"
#include "tests/support/stilldemo.h"
#include "tests/support/suite.h"
#include "ui/dialogs/changes/changeactions.h"
#include "ui/dialogs/changes/changedialog.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/workspaceview.h"
#include "ui/widgets/tabledialog.h"

#include <QDir>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>

namespace groupscope {
/// Changing offsets on the demo cluster.
class TestChangeWindow : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QSettings m_settings {m_folder.filePath(u"settings.ini"_s), QSettings::IniFormat};
    std::unique_ptr<MainWindow> m_window;

    ChangeDialog& dialog() const { return *visibleWidget<ChangeDialog>(*m_window); }
    void advance(Duration by) const { static_cast<StillDemo&>(m_window->workspace().source()).advance(by); }
    StoredCommits commitsOf(const QString& group) const
    {
        return (*m_window->workspace().editor()())->readGroup(group)->commits;
    }

private slots:
    void init()
    {
        m_window = std::make_unique<MainWindow>(m_settings, [](const auto&) { return std::make_unique<StillDemo>(); });
        m_window->connectTo({}, {Link::Group, u"billing"_s});
        m_window->show();
    }

    void cleanup() { m_window.reset(); }

    void skippingTheMessageGetsAStalledPartitionGoing()
    {
        QVERIFY(comesToShow(*m_window, u"Show that message"_s));
        const TopicPartition stalled
            = m_window->workspace().groups()[u"billing"_s]->culprit().value_or(TopicPartition());
        const qint64 poison = commitsOf(u"billing"_s)[stalled].offset;
        QVERIFY(clickButton(*m_window, u"Show that message"_s) && comesToShow(*m_window, u"Skip this message"_s));
        QVERIFY(clickButton(*m_window, u"Skip this message"_s) && comesToShow(*m_window, u"this one record"_s));
        QVERIFY(clickButton(*m_window, u"Preview the skip"_s) && comesToShow(*m_window, u"has active members"_s));
        QVERIFY(clickButton(dialog(), u"Wait until"_s));
        // Time stands still while the group is empty, or its members would be back before the dialog looks again.
        const auto hasMembers = [this] { return !m_window->workspace().groups()[u"billing"_s]->lag.members.isEmpty(); };
        QTRY_VERIFY_WITH_TIMEOUT(
            (advance(hasMembers() ? 200ms : 0ms), visibleText(*m_window).contains(u"is empty now")), 60'000);
        QCOMPARE(tileValue(dialog(), u"Skipped"_s), u"1");
        QVERIFY(clickButton(dialog(), u"Reset"_s) && comesToShow(*m_window, u"Done: 1 partition"_s));
        QCOMPARE(commitsOf(u"billing"_s)[stalled].offset, poison + 1);
        QTRY_COMPARE(m_window->changes().changesTo(u"demo"_s, u"billing"_s).size(), 1);
    }

    void aCopyIsLevelWithItsOriginalUntilOneMoves()
    {
        const QString blue = u"nightly-export"_s;
        const QString green = u"nightly-export-green"_s;
        m_window->view().navigate({Link::Group, blue});
        QVERIFY(comesToShow(*m_window, u"Partitions (4)"_s) && chooseFromMenu(*m_window, u"Offsets"_s, u"Copy to"_s));
        visibleWidget<QLineEdit>(dialog(), u"Name"_s)->setText(u"billing"_s);
        QVERIFY(comesToShow(dialog(), u"There is a group 'billing' already."_s));
        visibleWidget<QLineEdit>(dialog(), u"Name"_s)->setText(green);
        QVERIFY(comesToShow(dialog(), u"is a new group"_s) && clickButton(dialog(), u"Create"_s));
        QVERIFY(comesToShow(dialog(), u"Done: 4 partitions"_s) && clickButton(dialog(), u"Close"_s));
        StoredCommits commits = commitsOf(green);
        QCOMPARE(commits, commitsOf(blue));

        commits.first().offset += 5;
        commits.last().offset -= 1200;
        QVERIFY((*m_window->workspace().editor()())->writeCommits(green, commits).isEmpty());
        advance(2s);
        QTRY_VERIFY(m_window->workspace().groups().contains(green));
        QVERIFY(chooseFromMenu(*m_window, u"More for this group"_s, u"Compare"_s));
        QTRY_COMPARE(tableRows(*m_window, u"Compare "_s + blue, {u"The other is"_s}),
                     (QStringList {u"5 ahead"_s, u"level"_s, u"level"_s, u"1,200 behind"_s}));
        QVERIFY(comesToShow(*m_window, u"1,200 offsets would be read again, and 5 would be skipped"_s));
    }

    void draggingACommitPreviewsIt()
    {
        m_window->view().navigate({Link::Group, u"nightly-export"_s});
        QVERIFY(comesToShow(*m_window, u"Partitions (4)"_s) && clickButton(*m_window, u"Partitions"_s));
        const TableView* view = visibleTable(*m_window, u"Partitions"_s);
        QCoreApplication::processEvents();
        const QRect bar = view->visualRect(view->model()->index(0, 5));
        QTest::mousePress(view->viewport(), Qt::LeftButton, {}, bar.center());
        QTest::mouseMove(view->viewport(), bar.center() + QPoint(bar.width(), 0));
        const qint64 lag = m_window->workspace().groupInFull(u"nightly-export"_s)->lag.rows.first().lag.value_or(0);
        QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, bar.center() + QPoint(bar.width(), 0));
        QVERIFY(comesToShow(*m_window, u"Drag on a log"_s));
        const qint64 skipped = QLocale().toLongLong(tileValue(dialog(), u"Skipped"_s));
        QVERIFY2(lag > 10'000 && std::abs(skipped - lag) < 1000, qPrintable(QString::number(skipped)));
    }

    void backToThePlayheadReadsAgainWhatCameSince()
    {
        m_window->view().navigate(
            {.page = Link::Group, .name = u"billing"_s, .at = m_window->workspace().liveNow() - 10min});
        const GroupLag then = m_window->workspace().groups()[u"billing"_s]->lag;
        QVERIFY(chooseFromMenu(*m_window, u"Offsets"_s, u"Reset to the playhead"_s)
                && comesToShow(*m_window, u"has active members"_s));
        QStringList expected;
        for (const PartitionRow& row : then.rows)
            expected.append(QLocale().toString(row.committed.value_or(-1)));
        QCOMPARE(tableRows(dialog(), u"Preview"_s, {u"After"_s}), expected);
    }

    void theWindowDoesNotWaitForTheJournal()
    {
        ChangeService& changes = m_window->changes();
        const auto count = [&changes] { return changes.changesTo(u"other"_s, u"group"_s).size(); };
        int request = 0;
        for (int i = 0; i < 3; ++i) {
            JournalEntry entry {{}, wallClock(), JournalEntry::Done, {}};
            entry.plan.clusterId = u"other"_s;
            entry.plan.group = u"group"_s;
            QVERIFY(Journal().save(entry));
            request = changes.refreshJournal();
        }
        QCOMPARE(count(), 0);
        // As if another program kept writing, so that a reading is always under way.
        QObject writer;
        connect(&changes, &ChangeService::changed, &writer, [&changes] { changes.refreshJournal(); });
        QTRY_VERIFY(changes.hasReadJournal(request));
        QCOMPARE(count(), 3);
    }

    void undoRefusesPastADamagedFile()
    {
        const QString group = u"nightly-export"_s;
        const auto editor = m_window->workspace().editor()().value();
        QString newest;
        for (const auto mode : {ResetRequest::Earliest, ResetRequest::Latest}) {
            const ChangePlans plans = ChangePlanner::reset(*editor, {.groups = {group}, .mode = mode});
            newest = ChangeApplier(*editor, Journal(), u"demo"_s).apply(*plans).entries.value(0).id + u".json"_s;
        }
        QFile file(QDir(Journal().folder()).filePath(newest));
        QVERIFY(file.resize(100));
        const auto cleanUp = qScopeGuard([&file] { file.remove(); });
        ChangeActions(m_window->changes(), *m_window->clusters().all().first().workspace, m_window.get()).showJournal();
        QVERIFY(comesToShow(*visibleWidget<TableDialog>(*m_window), u"it is damaged"_s));
        QVERIFY(clickButton(*visibleWidget<TableDialog>(*m_window), u"Undo"_s));
        QVERIFY(comesToShow(dialog(), newest + u" cannot be used: it is damaged. It may hold a later change"_s));
        QVERIFY(tableRows(dialog(), u"Preview"_s, {u"After"_s}).isEmpty());
    }

    void deadGroupsAreFoundDeletedAndBroughtBack()
    {
        const QString dead = u"emails-migration"_s;
        const StoredCommits before = commitsOf(dead);
        m_window->view().navigate({Link::Groups});
        QVERIFY(comesToShow(*m_window, u"13 groups"_s) && clickButton(*m_window, u"Find dead groups"_s));
        auto* finder = visibleWidget<TableDialog>(*m_window);
        QStringList found = tableRows(*finder->view()->model(), {u"Group"_s});
        found.sort();
        QCOMPARE(found, (QStringList {u"console-consumer-41822"_s, dead, u"nightly-export"_s}));
        finder->view()->selectKey(dead);
        QVERIFY(clickButton(*finder, u"Delete the selected"_s));
        QTRY_COMPARE(tableRows(dialog(), u"Preview"_s, {u"After"_s}), QStringList(4, u"no commit"_s));
        QVERIFY(clickButton(dialog(), u"Delete"_s) && comesToShow(*m_window, u"Done: 4"_s));
        advance(1s);
        QTRY_VERIFY(!m_window->workspace().groups().contains(dead));
        QVERIFY(clickButton(dialog(), u"Undo"_s) && comesToShow(*m_window, u"have expired"_s)
                && clickButton(dialog(), u"Undo"_s));
        QTRY_VERIFY((advance(1s), m_window->workspace().groups().contains(dead)));
        QCOMPARE(commitsOf(dead), before);
    }
};

REGISTER_TEST(TestChangeWindow);
}

#include "tst_changewindow.moc"
