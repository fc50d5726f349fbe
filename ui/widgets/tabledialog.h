#pragma once

#include "controls.h"
#include "tableview.h"

#include <QDialog>

namespace groupscope {
class Banner;

/// A table over Close and one action. It owns the table, and deletes itself when closed.
class TableDialog : public QDialog
{
    Q_OBJECT

public:
    TableDialog(TableModel* table, const QString& title, const QString& action, QWidget* parent);

    TableView* view() const { return m_view; }
    QHBoxLayout* header() const { return m_card->header(); }
    Banner* banner() const { return m_banner; }
    QPushButton* action() const { return m_action; }

signals:
    void acted(const QList<int>& selectedRows);

private:
    Card* m_card;
    TableView* m_view;
    Banner* m_banner;
    QPushButton* m_action;
};
}
