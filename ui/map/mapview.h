#pragma once

#include "mappainter.h"
#include "models/presentation/link.h"

#include <QAbstractScrollArea>
#include <QVariantAnimation>

namespace groupscope {
/// A group's partitions and who holds them.
class MapView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    struct Content
    {
        GroupSummaryPtr summary;
        const MemberColours* colours = nullptr;
        qint64 barWindow = 1;
    };

    MapView();

    /// Changes of owner from what was shown before take `transition`.
    void present(const Content& content, Duration transition);
    void clear();
    /// Draws everything larger, for a projector.
    void setZoom(double zoom);

    /// Keeps a member picked out until something else is clicked.
    void pointAt(const QString& memberId);
    const MapScene& scene() const { return m_scene; }
    bool isAnimating() const { return m_animation.state() == QAbstractAnimation::Running; }

signals:
    void linkActivated(const Link& link);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void relayout(std::optional<Duration> transition = {});
    QPointF scenePoint(QPoint position) const;
    MapFocus focusAt(QPoint position) const;
    QString topicAt(QPoint position) const;
    QString describe(MapFocus focus) const;

    Content m_content;
    double m_zoom = 1;
    MapScene m_before;
    MapScene m_scene;
    QVariantAnimation m_animation;
    std::optional<QPoint> m_pointer;
    QString m_pickedMember;
};
}
