#pragma once

#include "ui/pages/page.h"

class QSettings;
class QPushButton;

namespace groupscope {
class Banner;
class WallboardView;
class AlertService;
class OpenClusters;
class Label;

/// The pinned groups of every cluster, worst first.
class WallboardPage : public Page
{
    Q_OBJECT

public:
    WallboardPage(Workspace& workspace, OpenClusters& clusters, AlertService& alerts, QSettings& settings);

    void refresh() override { }
    Header header() const override { return {tr("Wallboard")}; }
    bool standsAlone() const override { return true; }
    bool hasItsData() const override;

    /// Whether the program last ended with the wallboard on the full screen.
    static bool wasFullScreen(const AlertService& alerts, const QSettings& settings);

protected:
    void showEvent(QShowEvent* event) override;
    void fullScreenChanged(bool isFull) override;

private:
    void refreshFrame();

    OpenClusters& m_clusters;
    AlertService& m_alerts;
    QSettings& m_settings;
    QWidget* m_content;
    WallboardView* m_board;
    Label* m_clock;
    Banner* m_noPins;
    Banner* m_problem;
    QPushButton* m_alertsButton;
    QPushButton* m_fullScreen;
};
}
