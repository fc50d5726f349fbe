#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace groupscope {
class LessonBar;
class LessonPlayer;
class MiniClusterMenus;
class MiniClusterPanel;
class Tiles;

/// The mini clusters, their scores and the lesson's bar. Time passes only while this is on screen.
class PlaygroundView : public QWidget
{
    Q_OBJECT

public:
    explicit PlaygroundView(LessonPlayer& playground);

    void setPresenting(bool presents);
    void setReducesMotion(bool reduces);

signals:
    void presentingToggled();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void refresh();
    void fitText();

    LessonPlayer& m_playground;
    MiniClusterMenus* m_menus;
    QVBoxLayout* m_column;
    QLabel* m_heading;
    QList<MiniClusterPanel*> m_panels;
    Tiles* m_scores = nullptr;
    LessonBar* m_bar;
    QTimer m_timer;
    QElapsedTimer m_clock;
    int m_run = 0;
    bool m_isPresenting = false;
    bool m_isOnScreen = false;
};
}
