#pragma once

#include "ui/pages/page.h"

class Banner;
class WallboardView;
class OpenClusters;
class Label;
class QPushButton;

/// The pinned groups of every cluster, worst first.
class WallboardPage : public Page
{
    Q_OBJECT

public:
    WallboardPage(Workspace& workspace, OpenClusters& desk);

    void refresh() override { }
    Header header() const override { return {tr("Wallboard")}; }
    bool standsAlone() const override { return true; }
    bool hasItsData() const override;

    /// Whether the program last ended with the wallboard on the full screen.
    static bool wasFullScreen(const OpenClusters& desk);

protected:
    void showEvent(QShowEvent* event) override;
    void fullScreenChanged(bool isFull) override;

private:
    void refreshFrame();

    OpenClusters& m_desk;
    QWidget* m_content;
    WallboardView* m_board;
    Label* m_clock;
    Label* m_remark;
    Banner* m_problem;
    QPushButton* m_alerts;
    QPushButton* m_fullScreen;
};
