#include "incidentview.h"

#include "ui/widgets/drawing.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace groupscope {
IncidentView::IncidentView()
{
    setAccessibleName(tr("The topics, groups and hosts of the incident, at the playhead"));
    setMinimumHeight(96);
}

void IncidentView::setScene(IncidentScene scene)
{
    m_scene = std::move(scene);
    QStringList lines;
    for (const IncidentScene::Node& node : std::as_const(m_scene.nodes))
        lines.append(node.title + u' ' + node.detail);
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

void IncidentView::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_scene.nodes.isEmpty())
        drawLine(painter, rect(), tr("No group was affected."), Theme::Body, theme.muted, Qt::AlignHCenter);
    for (const IncidentScene::Edge& edge : std::as_const(m_scene.edges)) {
        const QRectF& from = m_scene.nodes[edge.from].rect;
        const QRectF& to = m_scene.nodes[edge.to].rect;
        painter.strokePath(
            curveBetween({from.right(), from.center().y()}, {to.left(), to.center().y()}),
            QPen(theme.of(edge.tone), isTrouble(edge.tone) ? 2 : 1.5, edge.isBroken ? Qt::DashLine : Qt::SolidLine));
    }
    for (const IncidentScene::Node& node : std::as_const(m_scene.nodes))
        drawNode(painter, node.rect, node.title, node.detail, node.tone, node.link.page != Link::Topic);
}

IncidentScene::Node IncidentView::nodeAt(QPoint position) const
{
    const auto found = std::ranges::find_if(
        m_scene.nodes, [position](const IncidentScene::Node& node) { return node.rect.contains(position); });
    return found == m_scene.nodes.end() ? IncidentScene::Node() : *found;
}

void IncidentView::mousePressEvent(QMouseEvent* event)
{
    if (const Link link = nodeAt(event->pos()).link; link && event->button() == Qt::LeftButton)
        emit linkActivated(link);
    else
        event->ignore();
}

bool IncidentView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const IncidentScene::Node node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(), plainTip((node.title + u'\n' + node.detail).trimmed()), this);
    return true;
}
}
