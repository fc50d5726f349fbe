#pragma once

#include "models/items/attentionmodel.h"
#include "models/items/rebalancemodel.h"
#include "ui/pages/page.h"

class QStackedWidget;

namespace groupscope {
class Choice;
class FlowView;
class Tiles;

/// The first page: which groups need attention, and which read which topics.
class OverviewPage : public Page
{
    Q_OBJECT

public:
    explicit OverviewPage(Workspace& workspace);

    void refresh() override;
    Header header() const override { return {tr("Overview")}; }
    Hints hints() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Whether every group is known, with a verdict that is up to date.
    bool isEveryGroupJudged() const;
    void refreshTiles();
    void fitAttention();

    AttentionModel m_attention;
    RebalanceModel m_rebalances;
    Tiles* m_tiles;
    TableView* m_attentionView;
    FlowView* m_flow;
    Label* m_flowNote;
    TableView* m_rebalanceView;
    Choice* m_tabs;
    QStackedWidget* m_panes;
    QDeadlineTimer m_nextSurvey;
};
}
