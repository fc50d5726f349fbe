#pragma once

#include "timing.h"

#include <QCoreApplication>
#include <QStandardItemModel>
#include <QTableView>

namespace groupscope {
/// What painting costs on this machine: a table of 10,000 rows with nothing of ours in it.
class PlainTable
{
public:
    explicit PlainTable(QSize size)
    {
        for (int cell = 0; cell < 400; ++cell)
            m_items.setData(m_items.index(cell / 10, cell % 10), cell * 977);
        m_view.setModel(&m_items);
        m_view.resize(size);
        m_view.show();
        QCoreApplication::processEvents();
    }

    void repaint() { m_view.repaint(); }
    double repaintMilliseconds()
    {
        return median(timeRuns(20, [this](int) { repaint(); }));
    }

private:
    QStandardItemModel m_items {10'000, 10};
    QTableView m_view;
};
}
