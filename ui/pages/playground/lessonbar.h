#pragma once

#include "ui/widgets/controls.h"

class QLabel;
class QMenu;
class QSlider;

namespace groupscope {
class Label;
class LessonPlayer;
class MiniClusterMenus;

/// The caption of the step, and the presenter's controls.
class LessonBar : public Card
{
    Q_OBJECT

public:
    LessonBar(LessonPlayer& playground, MiniClusterMenus& menus);

    void refresh();
    void setTextSize(int size);
    void setPresenting(bool presents);

signals:
    void presentingToggled();

private:
    QLayout* makeActions();
    QLayout* makeTransport();
    void stream();
    void fillMore(QMenu& menu);
    void askForFile(bool saves);

    LessonPlayer& m_playground;
    MiniClusterMenus& m_menus;
    QLabel* m_caption;
    QLabel* m_result;
    QString m_refusal;
    QPushButton* m_stream;
    QPushButton* m_keys;
    QPushButton* m_play = nullptr;
    QSlider* m_slider;
    Label* m_place;
    QPushButton* m_present;
    QPushButton* m_back;
    QPushButton* m_next;
};
}
