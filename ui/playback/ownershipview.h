#pragma once

#include "models/presentation/groupdetail.h"
#include "timeaxis.h"

#include <QAbstractScrollArea>

namespace groupscope {
/// A lane for each partition of the open group, coloured by who owned it when.
class OwnershipView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit OwnershipView(const GroupDetail& group);

    TimeAxis axis() const;
    /// Draws everything larger, for a projector.
    void setZoom(double zoom);
    /// What a tooltip says of this point; empty outside the lanes.
    QString describeAt(QPoint position) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void relayout();
    QString labelOf(const OwnerSpan& span) const;
    QSizeF room() const { return viewport()->size().toSizeF() / m_zoom; }
    double pitch() const;
    /// When somebody was looking: the log covers it, or polls follow each other.
    QList<TimeSpan> knownSpans() const;
    void paintLane(QPainter& painter, const QRectF& rect, const QList<OwnerSpan>& ownerSpans,
                   const QList<TimeSpan>& known) const;

    const GroupDetail& m_group;
    QList<TopicPartition> m_lanes;
    double m_zoom = 1;
};
}
