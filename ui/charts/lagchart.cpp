#include "lagchart.h"

#include "models/presentation/cells.h"
#include "models/presentation/lagscale.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"
#include "models/workspace/alertservice.h"
#include "models/workspace/changeservice.h"
#include "ui/playback/rangechoice.h"
#include "ui/theme/textsize.h"
#include "ui/widgets/picture.h"
#include "ui/widgets/saving.h"

#include <QBoxLayout>
#include <QContextMenuEvent>
#include <QMenu>

namespace groupscope {
LagChart::LagChart(const GroupDetail& group, const AlertService& alerts, const ChangeService& changes)
    : Card(tr("Lag"))
    , m_group(group)
    , m_alerts(alerts)
    , m_changes(changes)
    , m_playback(group.workspace().playback())
    , m_modes(new Choice({tr("Messages"), tr("Time"), tr("By member"), tr("By partition"), tr("Rates")}, "pill"))
    , m_plot(new TimePlot)
    , m_legend(new Legend)
    , m_fitsLine(new QAction(tr("Fit the scale to the line"), this))
{
    header()->addWidget(m_modes);
    header()->addStretch();
    header()->addWidget(new RangeChoice(group.workspace()));
    body()->setSpacing(2);
    body()->addWidget(m_plot, 1);
    body()->addWidget(m_legend);
    TextSize::follow(this, [this] { setMinimumHeight(px(126)); });
    m_fitsLine->setCheckable(true);
    addAction(m_fitsLine);
    offerToSavePicture(*this, tr("lag"));
    setContextMenuPolicy(Qt::DefaultContextMenu);
    addAction(tr("Save this range as CSV…"), this, [this] {
        askToSave(*this, csvFile(), m_group.id(), [this, range = m_playback.range()] {
            constexpr int MostPoints = 50'000;
            return LagSeries::toCsv(
                LagSeries::build(m_group, LagSeries::Mode(m_modes->chosen()), range.from, range.to, MostPoints),
                range.from, range.to);
        });
    });

    connect(m_fitsLine, &QAction::toggled, this, [this] {
        m_drawn = {};
        redraw();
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
                                    m_group.rebalanceHistory().get(),
                                    m_group.summary().get()};
    if (std::exchange(m_drawn, wanted) == wanted)
        return;
    const int points = std::max(50, m_plot->width() / 2);
    const QList<Series> lines = LagSeries::build(m_group, LagSeries::Mode(m_modes->chosen()), from, to, points);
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
    chooseScale(lines.size());
    m_plot->setLines(lines, from, to);
    explain(LagSeries::period(from, to, points));
}

/// The scale reaches at least to what the group may lag, so that a healthy line lies low.
void LagChart::chooseScale(qsizetype lines)
{
    const GroupSummaryPtr& group = m_group.summary();
    const int mode = m_modes->chosen();
    const bool hasLimit = group && mode != LagSeries::Rates && !m_fitsLine->isChecked();
    const Duration limit = hasLimit ? LagScale::limit(*group) : 0ms;
    const double offsets = hasLimit ? LagScale::offsetsAtLimit(*group) / double(std::max<qsizetype>(1, lines)) : 0;
    m_plot->setLeastPeak(mode == LagSeries::InTime ? toSeconds(limit) : double(Cells::barWindow(qint64(offsets / 2))));
    m_plot->setLimit(toSeconds(limit), hasLimit && mode == LagSeries::InTime ? LagScale::limitText(*group) : QString());

    const Tone tone = group && !m_group.isStale() ? toneOf(group->severity) : Tone::Muted;
    m_plot->setReading({});
    if (group && mode == LagSeries::Total && group->lag.total.lag)
        m_plot->setReading({{group->seenAt,
                             double(group->lag.total.lag.value_or(0)),
                             {.text = Cells::groupLag(*group).text, .tone = tone}}});
    if (group && mode == LagSeries::InTime && group->timeLag)
        m_plot->setReading({{group->seenAt,
                             toSeconds(group->timeLag.value_or(TimeLag()).length),
                             {.text = LagText::brief(group->timeLag), .tone = tone}}});
}

void LagChart::explain(Duration period)
{
    QList<Legend::Entry> entries;
    for (const Series& line : m_plot->lines()) {
        entries.append(TimePlot::legendEntry(line));
        if (line.look == Series::Total && period > 1500ms)
            entries.last().text = tr("Total, at its highest in each %1").arg(Figures::span(period));
    }
    m_legend->setEntries(entries + m_plot->backdropLegend());
}

void LagChart::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Time time = m_plot->timeAt(event->globalPos());
    menu->addAction(tr("Put the playhead at %1").arg(Figures::clock(time, m_group.workspace().liveNow())), this,
                    [this, time] { m_playback.seek(time); });
    menu->addAction(tr("Back to now"), &m_playback, &Playback::goLive)
        ->setEnabled(!m_playback.followsNow() || m_group.workspace().wantedPlayhead());
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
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
