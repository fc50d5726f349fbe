#include "lagchart.h"

#include "models/workspace/alertservice.h"
#include "models/workspace/changeservice.h"
#include "ui/playback/rangechoice.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/picture.h"
#include "ui/widgets/saving.h"

#include <QBoxLayout>
#include <QPainter>

namespace groupscope {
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
        double x = 52;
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

LagChart::LagChart(const GroupDetail& group, const AlertService& alerts, const ChangeService& changes)
    : Card(tr("Lag"))
    , m_group(group)
    , m_alerts(alerts)
    , m_changes(changes)
    , m_playback(group.workspace().playback())
    , m_modes(new Choice({tr("Messages"), tr("Time"), tr("By member"), tr("By partition"), tr("Rates")}, "pill"))
    , m_plot(new TimePlot)
{
    m_legend = new ChartLegend(*m_plot);
    header()->addWidget(m_modes);
    header()->addStretch();
    header()->addWidget(new RangeChoice(group.workspace()));
    body()->setSpacing(2);
    body()->addWidget(m_plot, 1);
    body()->addWidget(m_legend);
    setMinimumHeight(126);
    offerToSavePicture(*this, tr("lag"));
    addAction(tr("Save this range as CSV…"), this, [this] {
        askToSave(*this, csvFile(), m_group.id(), [this, range = m_playback.range()] {
            constexpr int MostPoints = 50'000;
            return LagSeries::toCsv(
                LagSeries::build(m_group, LagSeries::Mode(m_modes->chosen()), range.from, range.to, MostPoints),
                range.from, range.to);
        });
    });

    connect(m_modes, &Choice::picked, this, &LagChart::redraw);
    connect(m_plot, &TimePlot::resetRequested, &m_playback, &Playback::resetRange);
    connect(m_plot, &TimePlot::rangeRequested, this, [this](Time from, Time to) { m_playback.moveRange({from, to}); });
    connect(m_plot, &TimePlot::seekRequested, &m_playback, &Playback::seek);
    connect(&m_playback, &Playback::changed, this, &LagChart::redraw);
    connect(&group, &GroupDetail::opened, this, [this] { m_drawn = {}; });
    connect(&group, &GroupDetail::changed, this, &LagChart::redraw);
    // Time moves on when nothing is read, and that must show as a gap.
    connect(&group.workspace(), &Workspace::ticked, this, [this] {
        if (!m_group.past().empty() && m_group.workspace().liveNow() - m_group.past().back().until > 2s)
            redraw();
    });
}

void LagChart::redraw()
{
    if (!isVisible())
        return;
    const auto [from, to] = m_playback.range();
    const GroupHistory past = m_group.past();
    m_plot->setPlayhead(m_group.workspace().playhead());
    const decltype(m_drawn) wanted {from,
                                    to,
                                    m_modes->chosen(),
                                    size(),
                                    past.empty() ? Time() : past.back().until,
                                    past.size(),
                                    m_group.rebalanceHistory().get()};
    if (std::exchange(m_drawn, wanted) == wanted)
        return;
    const QList<Series> lines
        = LagSeries::build(m_group, LagSeries::Mode(m_modes->chosen()), from, to, std::max(50, m_plot->width() / 2));
    m_plot->setBackdrop(m_playback.marks(), LagSeries::estimatedSpans(m_group, from, to));

    QList<TimeSpan> alerts;
    for (const Alert& alert : m_alerts.alertsOf(m_group.id())) {
        if (alert.firedAt <= to && alert.clearedAt.value_or(to) >= from)
            alerts.append({alert.firedAt, alert.clearedAt.value_or(to)});
    }
    m_plot->setAlerts(alerts);
    QList<Time> changes = m_changes.changesTo(m_group.workspace().clusterId(), m_group.id());
    changes.removeIf([&](Time time) { return time < from || time > to; });
    m_plot->setChanges(changes);
    const bool hasLag = m_group.summary() && m_group.summary()->lag.total.lag;
    m_plot->setEmptyText(!m_playback.followsNow() || past.empty() ? tr("Nothing was read in this time.")
                             : hasLag                             ? tr("Collecting readings…")
                                      : tr("There is no lag to draw: the group has no readable commits."));
    m_plot->setLines(lines, from, to);
    m_legend->setVisible(m_modes->chosen() != LagSeries::InTime
                         && std::ranges::count(lines, Series::Total, &Series::look) < lines.size());
    m_legend->update();
}

void LagChart::setEpisodes(const QList<TimePlot::Band>& episodes)
{
    if (m_plot->setEpisodes(episodes)) {
        m_drawn = {};
        redraw();
    }
}

void LagChart::showEvent(QShowEvent*)
{
    redraw();
}

void LagChart::resizeEvent(QResizeEvent*)
{
    redraw();
}
}
