#pragma once

#include "ui/widgets/tableview.h"

#include <QAbstractButton>

namespace groupscope {
// What a person would see and do, without knowing the widgets' classes or order.

/// Every label and button caption that is visible, one a line.
QString visibleText(const QWidget& window);
/// The figure on the visible tile with this title.
QString tileValue(const QWidget& window, const QString& title);
/// The visible table with this accessible name; null if there is none.
TableView* visibleTable(const QWidget& window, const QString& name);
/// Each row's cells in the columns named, joined by " | ".
QStringList tableRows(const QAbstractItemModel& model, const QStringList& titles);
QStringList tableRows(const QWidget& window, const QString& name, const QStringList& titles);
/// Clicks the visible button whose caption or accessible name starts with `caption`.
bool clickButton(const QWidget& window, const QString& caption);

/// Opens that button's menu, and triggers the entry that starts with `entry`.
bool chooseFromMenu(const QWidget& window, const QString& caption, const QString& entry);
/// Waits until this text is visible.
bool comesToShow(const QWidget& window, const QString& text);

template<typename Widget>
Widget* visibleWidget(const QWidget& window, const QString& accessibleName = {})
{
    for (Widget* widget : window.findChildren<Widget*>()) {
        if (widget->isVisible() && (accessibleName.isEmpty() || widget->accessibleName() == accessibleName))
            return widget;
    }
    return nullptr;
}
}
