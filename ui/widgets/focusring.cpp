#include "focusring.h"

#include "drawing.h"

#include <QFocusEvent>
#include <QPainter>

namespace groupscope {
FocusRing::FocusRing(QWidget* around)
    : QWidget(around)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    around->installEventFilter(this);
}

bool FocusRing::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        setVisible(reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
        raise();
    } else if (event->type() == QEvent::FocusOut) {
        hide();
    } else if (event->type() == QEvent::Resize) {
        resize(parentWidget()->size());
    }
    return false;
}

void FocusRing::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    outlineRounded(painter, rect(), Theme::current().accent);
}
}
