#include "app/cli/language.h"
#include "models/playground/lesson.h"
#include "models/wording/verdicttext.h"
#include "tests/support/looks.h"
#include "tests/support/screen.h"
#include "tests/support/stilldemo.h"
#include "tests/support/suite.h"
#include "ui/pages/playground/playgroundpage.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/pagemenu.h"
#include "ui/shell/workspaceview.h"
#include "ui/theme/textsize.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenuBar>
#include <QPointer>
#include <QSettings>
#include <QTemporaryDir>
#include <QTranslator>

namespace groupscope {
/// Walks every page of the demo, each of its tabs, and every dialog that they lead to.
class TestLooks : public QObject
{
    Q_OBJECT

    MainWindow* m_window = nullptr;
    QStringList m_verdicts;
    QMap<QString, QString> m_faults; ///< With where each was first seen.
    QSet<QString> m_opened;
    QSet<QString> m_dialogKinds;

    void inspect(QWidget& window, const QString& where)
    {
        for (int pass = 0; pass < 6; ++pass)
            QCoreApplication::processEvents();
        // The last of those may have brought an answer, and with it a longer text.
        for (int pass = 0; pass < 6; ++pass)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QStringList faults = faultsInLooks(window, m_verdicts);
        if (window.width() > m_window->width() || window.height() > m_window->height())
            faults.append(u"%1 is larger than the window: %2x%3"_s.arg(window.windowTitle())
                              .arg(window.width())
                              .arg(window.height()));
        for (const QString& fault : std::as_const(faults))
            m_faults.insert(fault, m_faults.value(fault, where));
        if (const QString folder = qEnvironmentVariable("GROUPSCOPE_LOOKS"); !folder.isEmpty())
            window.grab().save(u"%1/%2 %3.png"_s.arg(folder, QLatin1StringView(QTest::currentDataTag()),
                                                     QString(where).replace(u'/', u' ')));
    }

    static void listActions(QMenu& menu, QList<QPointer<QAction>>& actions)
    {
        emit menu.aboutToShow();
        for (QAction* action : menu.actions())
            action->menu() ? listActions(*action->menu(), actions) : actions.append(action);
    }

    /// An ellipsis promises a dialog.
    void openDialogs(QMenu& menu, const QString& where)
    {
        const QStringList others {QCoreApplication::translate("groupscope::GroupPage", "Show that message"),
                                  QCoreApplication::translate("groupscope::MenuBar", "Keys"),
                                  QCoreApplication::translate("groupscope::MenuBar", "Manual"),
                                  QCoreApplication::translate("groupscope::MenuBar", "About Groupscope")};
        QList<QPointer<QAction>> actions;
        listActions(menu, actions);
        for (const QPointer<QAction>& action : std::as_const(actions)) {
            const QString text = action ? action->text() : QString();
            if (!(text.endsWith(u'…') || others.contains(text)) || !action->isEnabled() || m_opened.contains(text))
                continue;
            m_opened.insert(text);
            const QList<QDialog*> before = m_window->findChildren<QDialog*>();
            const auto isNew = [&before](QDialog* dialog) { return !before.contains(dialog) && dialog->isVisible(); };
            action->trigger();
            QTest::qWait(60);
            // This one reads the records first.
            if (text == QCoreApplication::translate("groupscope::MessagesDialog", "Skip this message…"))
                QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(m_window->findChildren<QDialog*>(), isNew), 60'000);
            for (const QPointer<QDialog> dialog : m_window->findChildren<QDialog*>()) {
                if (!isNew(dialog))
                    continue;
                m_dialogKinds.insert(QLatin1StringView(dialog->metaObject()->className()));
                if (dialog->inherits("groupscope::MessagesDialog"))
                    QTRY_VERIFY(visibleWidget<QTableView>(*dialog)->model()->rowCount() > 0);
                if (!qobject_cast<QFileDialog*>(dialog))
                    walk(*dialog, {dialog}, where + " > "_L1 + text);
                if (dialog)
                    dialog->reject();
                break;
            }
        }
    }

    /// Its own dialogs come last, since a dialog may close as it leads on.
    void walk(QWidget& window, const QList<QWidget*>& parts, const QString& where)
    {
        const auto leadOn = [&](const QString& here) {
            QMenu menu;
            fillPageMenu(menu, parts);
            openDialogs(menu, here);
        };
        inspect(window, where);
        QList<Choice*> choices = parts.last()->findChildren<Choice*>();
        choices.removeIf([&window](const Choice* choice) { return choice->window() != &window; });
        for (const Choice* choice : std::as_const(choices)) {
            const QList<QPushButton*> options = choice->findChildren<QPushButton*>();
            QPushButton* first = options.value(choice->chosen());
            for (QPushButton* option : options) {
                const bool isTab = option->property("look") == "tab"_L1;
                const QString key = where.section(u' ', 0, 0) + option->text();
                if (option == first || !option->isVisible() || (!isTab && m_opened.contains(key)))
                    continue;
                m_opened.insert(key);
                option->click();
                inspect(window, where + " > "_L1 + option->text());
                if (isTab)
                    leadOn(where + " > "_L1 + option->text());
            }
            if (first)
                first->click();
        }
        leadOn(where);
    }

private slots:
    void initTestCase()
    {
        // Some file choosers do not return until they are answered.
        auto* timer = new QTimer(this);
        timer->callOnTimeout([] {
            if (auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget()))
                chooser->reject();
        });
        timer->start(100);
    }

    void cleanup()
    {
        TextSize::setZoom(1);
        qDeleteAll(qApp->findChildren<QTranslator*>());
        useLanguage(u"en"_s);
        QLocale::setDefault(QLocale(u"en_US"_s));
    }

    void eachKindOfFaultIsNoticed()
    {
        QWidget window;
        auto* row = new QHBoxLayout(&window);
        auto* whole = new Label(Theme::Body, Tone::Normal, u"Stalled on a partition"_s);
        auto* narrow = new QLabel(u"No room for this"_s);
        auto* covering = new QPushButton;
        for (QWidget* widget : std::initializer_list<QWidget*> {whole, narrow, covering}) {
            widget->setFixedWidth(50);
            row->addWidget(widget);
        }
        row->addWidget(new QLabel);
        window.show();
        QCoreApplication::processEvents();
        covering->move(narrow->pos());
        const QString faults = faultsInLooks(window).join(u'\n');
        QVERIFY2(faults.contains(u"runs over the edge") && faults.contains(u"it overlaps")
                     && faults.contains(u"no accessible name") && !faults.contains(u"cut off"),
                 qPrintable(faults));
        QVERIFY(faultsInLooks(window, {whole->text()}).join(u'\n').contains(u"is cut off"));
    }

    void nothingIsCutOffOverlappingOrNameless_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<double>("zoom");
        QTest::newRow("en") << u"en"_s << QSize(1280, 800) << 1.0;
        QTest::newRow("zh") << u"zh_CN"_s << QSize(1280, 800) << 1.0;
        QTest::newRow("small") << u"en"_s << QSize(1024, 640) << 1.0;
        QTest::newRow("large text") << u"zh_CN"_s << QSize(1536, 960) << 1.5;
    }

    void nothingIsCutOffOverlappingOrNameless()
    {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(double, zoom);
        useLanguage(language);
        const QTemporaryDir folder;
        QSettings settings(folder.filePath(u"settings.ini"_s), QSettings::IniFormat);
        settings.setValue("window/reducesMotion", true);
        MainWindow window(settings, [](const std::optional<Profile>&) { return std::make_unique<StillDemo>(); });
        m_window = &window;
        window.connectTo({}, {Link::Overview});
        window.show();
        TextSize::setZoom(zoom);
        window.resize(size);
        QTRY_VERIFY_WITH_TIMEOUT(window.view().hasItsData(), 60'000);

        m_verdicts.clear();
        m_faults.clear();
        m_opened.clear();
        m_dialogKinds.clear();
        // The group with a record to skip comes first, since each dialog is opened only once.
        QList<Link> places {
            {Link::Group, u"billing"_s}, {Link::Topic, u"orders"_s}, {Link::Topic, u"ledger-entries"_s}};
        for (int page = Link::Overview; page < Link::Group; ++page)
            places.append(Link {Link::Page(page)});
        for (const GroupSummaryPtr& group : window.workspace().groups()) {
            places.append({Link::Group, group->id()});
            if (size == QSize(1280, 800))
                m_verdicts << VerdictText::headline(*group) << VerdictText::evidence(*group);
        }
        for (const Lesson& lesson : Lesson::all()) {
            for (int step = 0; step < lesson.steps.size(); ++step)
                places.append({.page = Link::Playground, .name = lesson.id, .step = step});
        }
        const Time past = window.workspace().liveNow() - 49min;
        places << Link {.page = Link::Timeline, .at = past}
               << Link {.page = Link::Group, .name = u"ledger-sync"_s, .at = past};

        for (QAction* menu : window.menuBar()->actions())
            openDialogs(*menu->menu(), u"menu"_s);
        for (const Link& place : std::as_const(places)) {
            window.view().navigate(place);
            QTRY_VERIFY_WITH_TIMEOUT(window.view().hasItsData() && !window.workspace().cache().isLoading(), 60'000);
            if (auto* page = visibleWidget<PlaygroundPage>(window))
                page->playground().seek(page->playground().step().end);
            walk(window, window.view().pageParts(),
                 Link::pageNames().at(place.page) + u' ' + place.name
                     + (place.at             ? u" past"_s
                            : place.step > 0 ? u" %1"_s.arg(place.step + 1)
                                             : QString()));
        }
        for (const auto& [fault, where] : m_faults.asKeyValueRange())
            qWarning().noquote() << where << "|" << fault;
        QCOMPARE(window.size(), size);
        for (const char* kind : {"AlertsDialog", "ChangeDialog", "ConnectDialog", "KeysDialog", "MessagesDialog",
                                 "SkipDialog", "WhatIfDialog"})
            QVERIFY2(m_dialogKinds.contains("groupscope::"_L1 + QLatin1StringView(kind)), kind);
        QCOMPARE(m_faults.size(), 0);
    }
};

REGISTER_TEST(TestLooks);
}

#include "tst_looks.moc"
