#include "tests/support/readingbuilder.h"
#include "tests/support/screen.h"
#include "tests/support/suite.h"
#include "timing.h"
#include "ui/shell/mainwindow.h"

#include <QLineEdit>
#include <QScrollBar>
#include <QSettings>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTemporaryFile>

/// The Groups page with 1,000 live groups, beside Qt's stock table showing the same text.
class BenchWindow : public QObject
{
    Q_OBJECT

    static QList<GroupReadingPtr> round(int number)
    {
        QList<GroupReadingPtr> groups;
        for (int group = 0; group < 1000; ++group) {
            const QString topic = u"topic-%1"_s.arg(group % 50);
            const qint64 end = 100'000 + qint64(number) * 500;
            QList<TopicPartition> held;
            for (int partition = 0; partition < 10; ++partition)
                held.append({topic, partition});
            groups.append(ReadingBuilder(u"service-%1-consumer"_s.arg(group), 5s * number)
                              .topic(topic, QList<LogSpan>(10, {0, end}),
                                     QList<qint64>(10, end - (group * 31 + number * 17) % 400))
                              .member(u"m"_s, held));
        }
        return groups;
    }

    static void report(const char* what, const std::function<void(int)>& ours, const std::function<void(int)>& stock)
    {
        const auto frames = [](const std::function<void(int)>& step) {
            return timeRuns(100, [&step](int i) {
                step(i);
                QCoreApplication::processEvents();
                QCoreApplication::processEvents();
            });
        };
        const std::vector<double> own = frames(ours);
        const std::vector<double> peer = frames(stock);
        qInfo("%s: %.1f ms a frame, worst %.1f; stock table %.1f ms; ratio %.2f", what, median(own), own.back(),
              median(peer), median(own) / median(peer));
    }

private slots:
    void groupsPage()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        QSettings settings(file.fileName(), QSettings::IniFormat);
        auto* source = new ScriptedSource;
        MainWindow window(settings, [source](const auto&) { return std::unique_ptr<Source>(source); });
        window.connectTo({}, {Link::Groups});
        int rounds = 0;
        while (rounds < 180)
            source->feed(round(rounds++));
        window.show();
        TableView* table = visibleTable(window, u"Groups"_s);
        const QAbstractItemModel& model = *table->model();
        QCOMPARE(model.rowCount(), 1000);

        QStandardItemModel items(model.rowCount(), model.columnCount());
        const auto copyText = [&] {
            for (int row = 0; row < items.rowCount(); ++row) {
                for (int column = 0; column < items.columnCount(); ++column)
                    items.setData(items.index(row, column), model.index(row, column).data());
            }
        };
        copyText();
        QSortFilterProxyModel proxy;
        proxy.setSourceModel(&items);
        proxy.sort(0);
        QTableView stock;
        stock.setModel(&proxy);
        stock.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        QCoreApplication::processEvents();
        stock.resize(table->size());
        stock.show();

        const auto typed = [](int i) { return u"service-12"_s.left(std::abs(i % 20 - 10)); };
        report(
            "scroll by a page", [&](int i) { table->verticalScrollBar()->setValue(i % 30 * 900); },
            [&](int i) { stock.verticalScrollBar()->setValue(i % 30 * 900); });
        report(
            "type in the filter", [&](int i) { visibleWidget<QLineEdit>(window)->setText(typed(i)); },
            [&](int i) { proxy.setFilterFixedString(typed(i)); });
        visibleWidget<QLineEdit>(window)->clear();
        proxy.setFilterFixedString({});
        QList<QList<GroupReadingPtr>> polls;
        while (polls.size() < 100)
            polls.append(round(rounds++));
        report(
            "take a poll of every group", [&](int i) { source->feed(polls[i]); },
            [&](int) {
                copyText();
                stock.viewport()->update();
            });
    }
};

REGISTER_TEST_AT(BenchWindow, -1);
#include "windowbench.moc"
