#pragma once

#include "models/items/attentiontable.h"
#include "ui/parts/page.h"

class FlowView;
class Tiles;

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
    void refreshTiles();
    void fitAttention();

    AttentionTable m_attention;
    Tiles* m_tiles;
    TableView* m_attentionView;
    FlowView* m_flow;
    Label* m_flowNote;
};
