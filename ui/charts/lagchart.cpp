#include "lagchart.h"

#include "ui/parts/drawing.h"

#include <QBoxLayout>
#include <QPainter>

namespace {
constexpr std::array<Duration, 5> ChartRanges {5min, 15min, 1h, 6h, 24h};
constexpr Duration ShortestSpan = 20s;
}

/// Names as many of a plot's lines as fit on one row; the readout names the rest.
class ChartLegend : public QWidget
{
public:
    explicit ChartLegend(const TimePlot& plot)
        : m_plot(plot)
    {
        setFixedHeight(16);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        constexpr double RoomForMore = 64;
        QPainter painter(this);
        const QColor muted = Theme::current().muted;
        double x = 46;
        qsizetype left = m_plot.lines().size();
        for (const Series& line : m_plot.lines()) {
            const double needed = std::min(200.0, textWidth(line.label, Theme::Small));
            if (x + 16 + needed > width() - (left > 1 ? RoomForMore : 0)) {
                drawLine(painter, {x, 0, RoomForMore, 16}, LagChart::tr("%1 more").arg(left), Theme::Small, muted);
                return;
            }
            fillRounded(painter, {x, 6.5, 11, 3}, TimePlot::colourOf(line), 1.5);
            x += 30 + drawLine(painter, {x + 16, 0, needed, 16}, line.label, Theme::Small, muted);
            --left;
        }
    }

private:
    const TimePlot& m_plot;
};

LagChart::LagChart(const GroupDetail& group)
    : Card(tr("Lag"))
    , m_group(group)
    , m_modes(new Choice({tr("Total"), tr("By member"), tr("By partition"), tr("Rates")}, "pill"))
    , m_ranges(new Choice({tr("5 min"), tr("15 min"), tr("1 h"), tr("6 h"), tr("24 h")}, "pill"))
    , m_backToNow(makeButton(tr("Back to now"), "link"))
    , m_plot(new TimePlot)
{
    m_legend = new ChartLegend(*m_plot);
    header()->addWidget(m_modes);
    header()->addStretch();
    header()->addWidget(m_backToNow);
    header()->addWidget(m_ranges);
    body()->setSpacing(2);
    body()->addWidget(m_plot, 1);
    body()->addWidget(m_legend);
    setMinimumHeight(150);

    const auto reset = [this] { followNow(m_lastRange); };
    connect(m_modes, &Choice::picked, this, &LagChart::redraw);
    connect(m_ranges, &Choice::picked, this, &LagChart::followNow);
    connect(m_backToNow, &QPushButton::clicked, this, reset);
    connect(m_plot, &TimePlot::resetRequested, this, reset);
    connect(m_plot, &TimePlot::rangeRequested, this, &LagChart::moveTo);
    connect(&group, &GroupDetail::opened, this, reset);
    connect(&group, &GroupDetail::changed, this, &LagChart::redraw);
    // Time moves on when nothing is read, and that must show as a gap.
    connect(&group.workspace(), &Workspace::ticked, this, [this] {
        if (m_group.summary() && m_group.workspace().now() - m_group.summary()->seenAt > 2s)
            redraw();
    });
    reset();
}

void LagChart::followNow(int range)
{
    m_lastRange = range;
    m_ranges->choose(range);
    m_span = ChartRanges.at(size_t(range));
    m_end.reset();
    redraw();
}

void LagChart::moveTo(Time from, Time to)
{
    const Time now = m_group.workspace().now();
    m_ranges->choose(-1);
    m_span = std::clamp(to - from, ShortestSpan, History::Reach);
    m_end = std::max(to, now - History::Reach + m_span);
    if (to > now - m_span / 100)
        m_end.reset();
    redraw();
}

void LagChart::redraw()
{
    m_backToNow->setVisible(m_end.has_value());
    if (!isVisible())
        return;
    const Time to = m_end.value_or(m_group.workspace().now());
    const GroupPast past = m_group.past();
    Duration span = m_span;
    // A short history fills the chart rather than a sliver of it.
    if (m_ranges->chosen() >= 0 && !past.empty())
        span = std::clamp<Duration>(to - past.front().from, 1min, span);
    const auto mode = LagSeries::Mode(m_modes->chosen());
    const QList<Series> lines = LagSeries::build(m_group, mode, to - span, to, std::max(50, m_plot->width() / 2));

    const bool hasLag = m_group.summary() && m_group.summary()->lag.total.lag;
    m_plot->setEmptyText(m_end || past.empty() ? tr("Nothing was read in this time.")
                             : hasLag          ? tr("Collecting readings…")
                                               : tr("There is no lag to draw: the group has no readable commits."));
    m_plot->setLines(lines, to - span, to);
    m_legend->setVisible(std::ranges::count(lines, Series::Total, &Series::look) < lines.size());
    m_legend->update();
}

void LagChart::showEvent(QShowEvent*)
{
    redraw();
}

void LagChart::resizeEvent(QResizeEvent*)
{
    redraw();
}
