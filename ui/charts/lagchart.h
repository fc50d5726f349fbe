#pragma once

#include "timeplot.h"
#include "ui/parts/controls.h"

class ChartLegend;

/// The open group's lag or rates over a range of time that follows now, until the user moves it.
class LagChart : public Card
{
    Q_OBJECT

public:
    explicit LagChart(const GroupDetail& group);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void redraw();
    void moveTo(Time from, Time to);
    void followNow(int range);

    const GroupDetail& m_group;
    Choice* m_modes;
    Choice* m_ranges;
    QPushButton* m_backToNow;
    ChartLegend* m_legend;
    TimePlot* m_plot;
    int m_lastRange = 1;
    Duration m_span {};
    std::optional<Time> m_end; ///< Empty while the chart follows now.
};
