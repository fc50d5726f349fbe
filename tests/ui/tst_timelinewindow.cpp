#include "tests/support/screen.h"
#include "tests/support/stilldemo.h"
#include "tests/support/suite.h"
#include "ui/dialogs/history/recordingdialog.h"
#include "ui/pages/timeline/incidentlist.h"
#include "ui/pages/timeline/incidentview.h"
#include "ui/pages/timeline/lanesview.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/workspaceview.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>

namespace groupscope {
/// The demo's last hour, whose script has a host die 52 minutes ago, for six minutes.
class TestTimelineWindow : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<QSettings> m_settings;
    std::unique_ptr<MainWindow> m_window;

    Playback& playback() const { return m_window->workspace().playback(); }

    QStringList lanes() const
    {
        QStringList names;
        for (const TimelineLanes::Lane* lane : visibleWidget<LanesView>(*m_window)->shown())
            names.append(lane->name);
        return names;
    }

    void openTimeline() const
    {
        QTest::keyClick(m_window->windowHandle(), Qt::Key_7, Qt::ControlModifier);
        QTRY_VERIFY(visibleWidget<IncidentList>(*m_window));
    }

    void chooseHostIncident() const
    {
        auto* list = visibleWidget<IncidentList>(*m_window);
        QListWidgetItem* item = list->findItems(u"Trouble on host 10.0.7.11"_s, Qt::MatchExactly).value(0);
        QVERIFY(item);
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_settings = std::make_unique<QSettings>(m_folder->filePath(u"settings.ini"_s), QSettings::IniFormat);
        m_window = std::make_unique<MainWindow>(*m_settings, [](const auto&) { return std::make_unique<StillDemo>(); });
        m_window->resize(1280, 800);
        m_window->connectTo({}, {Link::Overview});
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        QTRY_VERIFY_WITH_TIMEOUT(m_window->view().hasItsData(), 30'000);
    }

    void cleanup() { m_window.reset(); }

    void theOverviewTellsWhatHealedAndLeadsToIt()
    {
        const QString table = u"Incidents that are over"_s;
        QCOMPARE(tableRows(*m_window, table, {u"Incident"_s}),
                 (QStringList {u"A deploy of audit-log"_s, u"A reset of fraud-check"_s, u"A burst on emails"_s,
                               u"Trouble on host 10.0.7.11"_s}));
        TableView* view = visibleTable(*m_window, table);
        view->setCurrentIndex(view->model()->index(2, 1));
        QTest::keyClick(view, Qt::Key_Return);
        QTRY_VERIFY(playback().isPlaying());
        QCOMPARE(visibleWidget<IncidentList>(*m_window)->currentItem()->text(), u"A burst on emails");
    }

    void choosingAnIncidentPlaysItOnItsOwnPicture()
    {
        openTimeline();
        chooseHostIncident();
        const Time now = m_window->workspace().liveNow();
        QVERIFY(playback().isPlaying() && std::chrono::abs(playback().position() - (now - 52min)) < 1min);
        playback().advance(4s);
        const auto picture = [this] { return visibleWidget<IncidentView>(*m_window)->accessibleDescription(); };
        QTRY_VERIFY2(picture().contains(u"10.0.7.11 no members") && picture().contains(u"ledger-sync Stopped"),
                     qPrintable(picture()));
        QVERIFY(!picture().contains(u"billing"));
        playback().advance(4s);
        QVERIFY(!playback().isPlaying() && playback().speed() == 1);
        QTRY_VERIFY2(picture().contains(u"10.0.7.11 3 members"), qPrintable(picture()));
        QCOMPARE_LE(m_window->view().minimumSizeHint().height(), 640);
        QCOMPARE_LE(m_window->view().minimumSizeHint().width(), 1024);
    }

    void lanesFollowTheFilterAndTheRange()
    {
        openTimeline();
        QVERIFY(lanes().contains(u"emails"_s) && !lanes().contains(u"session-windows"_s));
        auto* filter = visibleWidget<QLineEdit>(*m_window, u"Group, topic, host or kind"_s);
        filter->setText(u"10.0.7.11 rebalances"_s);
        QStringList found = lanes();
        found.sort();
        QCOMPARE(found, (QStringList {{}, u"fraud-check"_s, u"ledger-sync"_s, u"mailer"_s}));
        filter->setText(u"BURST"_s);
        QCOMPARE(lanes(), (QStringList {{}, u"emails"_s, u"mailer"_s}));
        QCOMPARE(visibleWidget<IncidentList>(*m_window)->count(), 1);
        QVERIFY(clickButton(*m_window, u"5 min"_s));
        QCOMPARE(lanes(), QStringList(QString()));

        // One of billing's partitions stalls every three hours.
        filter->setText(u"billing record"_s);
        QVERIFY(clickButton(*m_window, u"24 h"_s));
        QTRY_COMPARE_WITH_TIMEOUT(visibleWidget<IncidentList>(*m_window)->count(), 8, 60'000);
    }

    void aGroupThatHasHealedListsItsEpisodes()
    {
        m_window->view().navigate({Link::Group, u"fraud-check"_s});
        QVERIFY(comesToShow(*m_window, u"Episodes (2)"_s) && clickButton(*m_window, u"Episodes"_s));
        QVERIFY(tableRows(*m_window, u"Episodes"_s, {u"Episode"_s, u"Probable cause"_s})
                    .contains(u"Commits went back | A reset of fraud-check"_s));
    }

    void anIncidentIsSavedAsAReportAndAsARecording()
    {
        openTimeline();
        chooseHostIncident();
        const QString path = m_folder->filePath(u"report.html"_s);
        QTimer answer;
        connect(&answer, &QTimer::timeout, this, [&] {
            if (auto* dialog = visibleWidget<QFileDialog>(*m_window)) {
                dialog->findChild<QLineEdit*>()->setText(path);
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        answer.start(50ms);
        QVERIFY(chooseFromMenu(*m_window, u"Report"_s, u"This incident as a web page"_s));
        QFile file(path);
        QTRY_VERIFY(file.exists());
        const QByteArray html = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        QVERIFY2(html.contains("Probably the host 10.0.7.11") && html.contains("the lag of ledger-sync")
                     && html.contains("<svg") && !html.contains("billing"),
                 html.constData());
        QVERIFY(chooseFromMenu(*m_window, u"Report"_s, u"A recording of this incident"_s));
        const QString from = visibleWidget<QLineEdit>(*visibleWidget<RecordingDialog>(*m_window), u"From"_s)->text();
        const Duration early
            = m_window->workspace().liveNow() - 52min - fromDateTime(QDateTime::fromString(from, Qt::ISODate));
        QVERIFY2(early > 0s && early < 1min, qPrintable(from));
    }
};

REGISTER_TEST(TestTimelineWindow);
}

#include "tst_timelinewindow.moc"
