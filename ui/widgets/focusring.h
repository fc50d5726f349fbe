#pragma once

#include <QWidget>

namespace groupscope {
/// Outlines a table or a picture that was reached with Tab, for as long as it has the focus.
class FocusRing : public QWidget
{
public:
    explicit FocusRing(QWidget* around);

protected:
    bool eventFilter(QObject* around, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};
}
