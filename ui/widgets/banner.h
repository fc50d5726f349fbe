#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace groupscope {
/// A sentence on a coloured strip, with an optional action. Hidden while it has nothing to say.
class Banner : public QWidget
{
    Q_OBJECT

public:
    Banner();
    void say(Tone tone, const QString& text, const QString& action = {});
    /// A second, quieter line.
    void setDetail(const QString& detail);

signals:
    void acted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Info;
    QLabel* m_text;
    QLabel* m_detail;
    QPushButton* m_action;
};
}
