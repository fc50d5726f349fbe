#pragma once

#include "models/items/tablemodel.h"
#include "ui/theme/theme.h"

#include <QLabel>

namespace groupscope {
/// One line of plain text that shortens itself to fit, and then shows the whole in a tooltip.
class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(Theme::Type type, Tone tone = Tone::Normal, const QString& text = {});

    void setTone(Tone tone);
    void setTip(const QString& tip) { m_tip = tip; }
    void setZoom(double zoom);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    Theme::Type m_type;
    Tone m_tone;
    QString m_tip;
    int m_padding = 0;
    double m_zoom = 1;
};

/// A fact in a rounded frame, beside a title.
class Chip : public Label
{
    Q_OBJECT

public:
    Chip();
    void setCell(const Cell& cell);

signals:
    void linkActivated(const Link& link);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Link m_link;
};

/// Plain text that wraps and can be selected.
QLabel* makeParagraph(const QString& text = {});
}
