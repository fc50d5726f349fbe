#pragma once

#include "models/workspace/playback.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace groupscope {
class Label;
class Scrubber;

/// The controls of the one playhead, under every page. Away from live it changes colour.
class PlaybackBar : public QWidget
{
    Q_OBJECT

public:
    explicit PlaybackBar(Workspace& workspace);
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPushButton* addControl(const QString& icon, const QString& name, Qt::Key key, const std::function<void()>& act);
    void makeSpeedMenu();
    void refreshCaption();
    void askForTime();
    void takeOffer();

    Workspace& m_workspace;
    Playback& m_playback;
    Scrubber* m_scrubber;
    QPushButton* m_play = nullptr;
    QPushButton* m_speed;
    QPushButton* m_time;
    QLabel* m_caption;
    Label* m_remark;
    QPushButton* m_offer;
    QPushButton* m_live;
};
}
