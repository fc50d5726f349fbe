#include "timeplot.h"

#include "models/wording/figures.h"
#include "ui/playback/timeaxis.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/focusring.h"

#include <qcustomplot.h>

#include <cmath>

namespace groupscope {
namespace {
class BriefTicker : public QCPAxisTicker
{
protected:
    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return Figures::brief(tick); }
};

class SpanTicker : public QCPAxisTicker
{
protected:
    double getTickStep(const QCPRange& range) override { return TimeAxis::tickStep(range.size(), tickCount() + 1); }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override
    {
        return tick == 0 ? Figures::whole(0) : Figures::span(fromSeconds(tick));
    }
};

/// Ticks on round local times.
class ClockTicker : public QCPAxisTicker
{
protected:
    double getTickStep(const QCPRange& range) override
    {
        setTickOrigin(-toDateTime(Time(fromSeconds(range.upper))).offsetFromUtc());
        return m_step = TimeAxis::tickStep(range.size(), tickCount());
    }

    QString getTickLabel(double tick, const QLocale&, QChar, int) override
    {
        return TimeAxis::tickLabel(Time(fromSeconds(tick)), m_step);
    }

private:
    double m_step = 1;
};
}

class TimePlot::Layer : public QCPLayerable
{
public:
    Layer(const TimePlot& owner, const QString& layer)
        : QCPLayerable(owner.m_plot, layer)
        , m_owner(owner)
    {
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter*) const override { }

    const TimePlot& m_owner;
};

class TimePlot::Backdrop : public Layer
{
public:
    using Layer::Layer;

protected:
    void draw(QCPPainter* painter) override
    {
        const Theme& theme = Theme::current();
        const QRectF area = parentPlot()->axisRect()->rect();
        const auto x = [&](Time time) {
            return std::round(
                std::clamp(parentPlot()->xAxis->coordToPixel(toSeconds(time)), area.left(), area.right()));
        };
        QColor shade = theme.muted;
        shade.setAlphaF(0.11F);
        for (const TimeSpan& span : m_owner.m_estimates) {
            const QRectF rect(QPointF(x(span.from), area.top()), QPointF(x(span.to), area.bottom()));
            painter->fillRect(rect, shade);
            for (const QString& text : {TimePlot::tr("estimated from the cluster's log"), TimePlot::tr("estimated")}) {
                if (textWidth(text, Theme::Small) + 12 < rect.width()) {
                    drawLine(*painter, {rect.left() + 6, rect.top() + 4, rect.width(), 16}, text, Theme::Small,
                             theme.muted);
                    break;
                }
            }
        }
        for (const Band& episode : m_owner.m_episodes) {
            const QRectF band(QPointF(x(episode.span.from), area.top()), QPointF(x(episode.span.to), area.bottom()));
            if (band.right() <= area.left() || band.left() >= area.right())
                continue;
            QColor colour = theme.of(episode.tone);
            painter->fillRect(QRectF(band.left(), band.top(), std::max(3.0, band.width()), 3), colour);
            if (textWidth(episode.label, Theme::Small) + 12 < band.width() && area.height() > 70)
                drawLine(*painter, {band.left() + 6, band.top() + 20, band.width(), 16}, episode.label, Theme::Small,
                         colour);
            colour.setAlphaF(0.08F);
            painter->fillRect(band, colour);
        }
        for (const TimeSpan& alert : m_owner.m_alerts) {
            const QRectF band(QPointF(x(alert.from), area.bottom() - 4),
                              QPointF(std::max(x(alert.to), x(alert.from) + 2), area.bottom()));
            painter->fillRect(band, theme.bad);
            painter->fillRect(QRectF(band.left(), area.top(), 1, area.height()), theme.tinted(theme.bad, 0.6));
            drawLine(*painter, {band.left() + 4, band.top() - 17, band.width(), 16},
                     band.width() > 40 ? TimePlot::tr("alert") : QString(), Theme::Small, theme.bad);
        }
        for (const Time change : m_owner.m_changes) {
            painter->fillRect(QRectF(x(change) - 1, area.top(), 2, area.height()), theme.warning);
            drawLine(*painter, {x(change) - 85, area.top(), 80, 16},
                     change == m_owner.m_changes.last() ? TimePlot::tr("changed") : QString(), Theme::Small,
                     theme.warning, Qt::AlignRight);
        }
        double last = -1;
        for (const Time mark : m_owner.m_marks) {
            if (std::exchange(last, x(mark)) == x(mark))
                continue;
            painter->fillRect(QRectF(last, area.top(), 1, area.height()), theme.tinted(theme.warning, 0.4));
            drawDiamond(*painter, {last + 0.5, area.top() - 2}, 4.5);
        }
    }
};

/// Drawn on a layer of its own, so that moving the pointer does not redraw the lines.
class TimePlot::Overlay : public Layer
{
public:
    using Layer::Layer;

protected:
    void draw(QCPPainter* painter) override
    {
        const Theme& theme = Theme::current();
        const QRectF area = parentPlot()->axisRect()->rect();
        if (m_owner.m_isEmpty)
            drawLine(*painter, area, m_owner.m_emptyText, Theme::Body, theme.muted, Qt::AlignHCenter);
        const double playhead = parentPlot()->xAxis->coordToPixel(toSeconds(m_owner.m_playhead.value_or(Time())));
        if (playhead >= area.left() && playhead <= area.right() + 1)
            painter->fillRect(QRectF(std::round(playhead) - 1, area.top() - 4, 2, area.height() + 4), theme.text);
        const double x = m_owner.m_pointerX.value_or(-1);
        if (m_owner.m_isEmpty || x < area.left() || x > area.right())
            return;
        const double time = parentPlot()->xAxis->pixelToCoord(x);
        painter->fillRect(QRectF(std::round(x), area.top(), 1, area.height()), theme.muted);

        constexpr double LineHeight = 17;
        auto values = m_owner.readout(time);
        values.resize(
            std::min(values.size(), std::max<qsizetype>(1, qsizetype((parentPlot()->height() - 14) / LineHeight) - 1)));
        double width = 150;
        for (const auto& [line, text] : std::as_const(values))
            width = std::max(
                width, std::min(360.0, textWidth(line->label, Theme::Small) + textWidth(text, Theme::Small) + 56));
        QRectF box(x + 12, 1, width, LineHeight * double(std::max<qsizetype>(values.size(), 1) + 1) + 10);
        if (box.right() > area.right())
            box.moveRight(x - 12);
        fillRounded(*painter, box, theme.raised);
        outlineRounded(*painter, box, theme.line);
        QRectF row(box.left() + 10, box.top() + 5, width - 20, LineHeight);
        drawLine(*painter, row, QLocale().toString(toDateTime(Time(fromSeconds(time))), u"ddd HH:mm:ss"_s),
                 Theme::Small, theme.muted);
        if (values.isEmpty())
            drawLine(*painter, row.translated(0, LineHeight), TimePlot::tr("nothing is known"), Theme::Small,
                     theme.text);
        for (const auto& [line, text] : std::as_const(values)) {
            row.translate(0, LineHeight);
            fillRounded(*painter, {row.left(), row.center().y() - 4, 8, 8}, colourOf(*line), 2);
            const double taken = drawLine(*painter, row, text, Theme::Small, theme.text, Qt::AlignRight);
            drawLine(*painter, row.adjusted(14, 0, -taken - 12, 0), line->label, Theme::Small, theme.text);
        }
    }
};

TimePlot::TimePlot()
    : m_plot(new QCustomPlot(this))
    , m_overlay(new Overlay(*this, u"overlay"_s))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_plot);
    new Backdrop(*this, u"grid"_s);
    m_plot->setAccessibleName(tr("Chart. Left and Right pan, plus and minus zoom, End returns to now."));
    m_plot->setFocusPolicy(Qt::StrongFocus);
    new FocusRing(m_plot);
    m_plot->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setPlottingHint(QCP::phFastPolylines);
    m_plot->installEventFilter(this);
    m_plot->axisRect()->setAutoMargins(QCP::msNone);

    m_plot->xAxis->setTicker(QSharedPointer<ClockTicker>::create());

    setFrame(52);
}

void TimePlot::setFrame(int leftMargin, double zoom)
{
    m_zoom = zoom;
    m_plot->axisRect()->setMargins(QMargins(leftMargin, 8, 6, 22) * zoom);
    applyTheme();
}

void TimePlot::applyTheme()
{
    const Theme& theme = Theme::current();
    m_plot->setBackground(theme.card);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(axis == m_plot->xAxis ? QPen(theme.line) : QPen(Qt::NoPen));
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelColor(theme.muted);
        axis->setTickLabelFont(Theme::font(Theme::Small, int(12 * m_zoom)));
        axis->grid()->setPen(axis == m_plot->yAxis ? QPen(theme.edge) : QPen(Qt::NoPen));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    for (int i = 0; i < m_lines.size(); ++i) {
        const Series& line = m_lines.at(i);
        // Wide antialiased lines cost ten times as much, so only a few get them.
        m_plot->graph(i)->setPen(QPen(colourOf(line), m_lines.size() <= 4 ? 1.6 : 1,
                                      line.look == Series::Partial ? Qt::DotLine : Qt::SolidLine));
        QColor wash = colourOf(line);
        wash.setAlphaF(0.12F);
        m_plot->graph(i)->setBrush(line.look == Series::Total || line.look == Series::Seconds ? QBrush(wash)
                                                                                              : QBrush());
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

QColor TimePlot::colourOf(const Series& line)
{
    const Theme& theme = Theme::current();
    switch (line.look) {
    case Series::Total:
    case Series::Seconds:
    case Series::In: return theme.accent;
    case Series::Partial: return theme.warning;
    case Series::Out: return theme.good;
    default: return theme.member(line.colour);
    }
}

void TimePlot::setLines(const QList<Series>& lines, Time from, Time to)
{
    m_lines = lines;
    while (m_plot->graphCount() > lines.size())
        m_plot->removeGraph(m_plot->graphCount() - 1);
    while (m_plot->graphCount() < lines.size())
        m_plot->addGraph()->setAntialiasedFill(false);
    double peak = m_leastPeak;
    m_isEmpty = true;
    for (int i = 0; i < lines.size(); ++i) {
        const Series& line = lines[i];
        m_plot->graph(i)->setData(line.times, line.values, true);
        for (qsizetype at = 0; at + 1 < line.times.size(); ++at) {
            if (line.times[at + 1] >= toSeconds(from) && line.times[at] <= toSeconds(to)
                && !std::isnan(line.values[at] + line.values[at + 1])) {
                peak = std::max({peak, line.values[at], line.values[at + 1]});
                m_isEmpty = false;
            }
        }
    }
    m_plot->xAxis->setRange(toSeconds(from), toSeconds(to));
    m_plot->yAxis->setRange(-std::max(peak, 10.0) / 100, std::max(peak, 10.0) * 1.08);
    if (!lines.isEmpty() && lines.first().look == Series::Seconds)
        m_plot->yAxis->setTicker(QSharedPointer<SpanTicker>::create());
    else
        m_plot->yAxis->setTicker(QSharedPointer<BriefTicker>::create());
    m_plot->yAxis->setTickLabels(!m_isEmpty);
    m_plot->xAxis->ticker()->setTickCount(std::max(3, int(width() / m_zoom / 110)));
    m_plot->yAxis->ticker()->setTickCount(std::clamp(int(height() / m_zoom / 40), 2, 6));
    applyTheme();
}

QList<std::pair<const Series*, QString>> TimePlot::readout(double time) const
{
    QList<std::pair<const Series*, QString>> values;
    for (const Series& line : m_lines) {
        const double value = line.valueAt(time);
        const bool isRate = line.look == Series::In || line.look == Series::Out;
        if (!std::isnan(value))
            values.append({&line,
                           isRate                             ? Figures::rate(value)
                               : line.look == Series::Seconds ? Figures::span(fromSeconds(value))
                                                              : Figures::whole(std::llround(value))});
    }
    std::ranges::stable_sort(values, std::greater(), [time](const auto& entry) { return entry.first->valueAt(time); });
    return values;
}

void TimePlot::setBackdrop(const QList<Time>& marks, const QList<TimeSpan>& estimates)
{
    m_marks = marks;
    m_estimates = estimates;
}

void TimePlot::setPlayhead(std::optional<Time> time)
{
    if (std::exchange(m_playhead, time) != time)
        m_overlay->layer()->replot();
}

void TimePlot::pan(double seconds)
{
    const QCPRange range = m_plot->xAxis->range() + seconds;
    emit rangeRequested(Time(fromSeconds(range.lower)), Time(fromSeconds(range.upper)));
}

void TimePlot::zoom(double factor, double around)
{
    const QCPRange range = (m_plot->xAxis->range() - around) * factor + around;
    emit rangeRequested(Time(fromSeconds(range.lower)), Time(fromSeconds(range.upper)));
}

bool TimePlot::handleKey(int key)
{
    const QCPRange range = m_plot->xAxis->range();
    switch (key) {
    case Qt::Key_Left: pan(-range.size() / 5); break;
    case Qt::Key_Right: pan(range.size() / 5); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(0.5, range.upper); break;
    case Qt::Key_Minus: zoom(2, range.upper); break;
    case Qt::Key_End: emit resetRequested(); break;
    default: return false;
    }
    return true;
}

/// QCustomPlot paints from a bitmap, which is not what an SVG file should get.
bool TimePlot::paintAsShapes()
{
    QPainter painter(m_plot);
    if (painter.paintEngine()->type() != QPaintEngine::SVG)
        return false;
    QPicture shapes;
    QCPPainter recorder(&shapes);
    recorder.setMode(QCPPainter::pmVectorized);
    m_plot->toPainter(&recorder);
    recorder.end();
    painter.drawPicture(0, 0, shapes);
    return true;
}

bool TimePlot::eventFilter(QObject*, QEvent* event)
{
    const auto x = [event] { return static_cast<QSinglePointEvent*>(event)->position().x(); };
    switch (event->type()) {
    case QEvent::Paint: return paintAsShapes();
    case QEvent::KeyPress: return handleKey(static_cast<QKeyEvent*>(event)->key());
    case QEvent::Wheel:
        zoom(std::pow(0.8, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0),
             m_plot->xAxis->pixelToCoord(x()));
        return true;

    case QEvent::MouseButtonPress:
        if (static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton)
            m_dragX = x();
        m_hasDragged = false;
        return false;
    case QEvent::MouseButtonRelease:
        if (std::exchange(m_dragX, {}) && !m_hasDragged)
            emit seekRequested(Time(fromSeconds(m_plot->xAxis->pixelToCoord(x()))));
        return false;
    case QEvent::MouseMove:
        m_pointerX = x();
        m_hasDragged = m_dragX && (m_hasDragged || std::abs(*m_dragX - x()) > 3);
        if (m_hasDragged)
            pan(m_plot->xAxis->pixelToCoord(*std::exchange(m_dragX, x())) - m_plot->xAxis->pixelToCoord(x()));
        break;
    case QEvent::Leave: m_pointerX.reset(); break;
    default: return false;
    }
    m_overlay->layer()->replot();
    return false;
}

void TimePlot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        applyTheme();
}
}
