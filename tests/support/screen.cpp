#include "screen.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTest>

namespace groupscope {
QString visibleText(const QWidget& window)
{
    QStringList lines;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->isVisible())
            lines.append(label->text());
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget); button && button->isVisible())
            lines.append(button->text() + button->accessibleDescription());
    }
    return lines.join(u'\n');
}

QString tileValue(const QWidget& window, const QString& title)
{
    for (const QLabel* label : window.findChildren<QLabel*>()) {
        if (label->isVisible() && label->accessibleDescription() == title)
            return label->text();
    }
    return {};
}

TableView* visibleTable(const QWidget& window, const QString& name)
{
    return visibleWidget<TableView>(window, name);
}

QStringList tableRows(const QAbstractItemModel& model, const QStringList& titles)
{
    QStringList headers;
    for (int column = 0; column < model.columnCount(); ++column)
        headers.append(model.headerData(column, Qt::Horizontal).toString());
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (const QString& title : titles)
            cells.append(model.index(row, int(headers.indexOf(title))).data().toString());
        rows.append(cells.join(u" | "));
    }
    return rows;
}

QStringList tableRows(const QWidget& window, const QString& name, const QStringList& titles)
{
    const TableView* view = visibleTable(window, name);
    return view ? tableRows(*view->model(), titles) : QStringList();
}

bool clickButton(const QWidget& window, const QString& caption)
{
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible()
            && (button->text().startsWith(caption) || button->accessibleName().startsWith(caption))) {
            QTest::mouseClick(button, Qt::LeftButton);
            return true;
        }
    }
    return false;
}

bool chooseFromMenu(const QWidget& window, const QString& caption, const QString& entry)
{
    for (const QPushButton* button : window.findChildren<QPushButton*>()) {
        if (!button->isVisible() || !button->menu()
            || (button->text() != caption && button->accessibleName() != caption))
            continue;
        emit button->menu()->aboutToShow();
        for (QAction* action : button->menu()->actions()) {
            if (action->isEnabled() && action->text().startsWith(entry)) {
                action->trigger();
                return true;
            }
        }
    }
    return false;
}

bool comesToShow(const QWidget& window, const QString& text)
{
    if (QTest::qWaitFor([&] { return visibleText(window).contains(text); }, 20'000))
        return true;
    qWarning().noquote() << "The window shows:" << visibleText(window).simplified();
    return false;
}
}
