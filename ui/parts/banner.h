#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

class QLabel;
class QPushButton;

/// A sentence on a coloured strip, with an optional action. Hidden while it has nothing to say.
class Banner : public QWidget
{
    Q_OBJECT

public:
    Banner();
    void say(Tone tone, const QString& text, const QString& action = {});

signals:
    void acted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Info;
    QLabel* m_text;
    QPushButton* m_action;
};
