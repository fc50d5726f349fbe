#pragma once

#include "models/presentation/groupdetail.h"
#include "topologyscene.h"

#include <QAbstractScrollArea>

namespace groupscope {
/// The topology of the open Streams group, with the lag on the way into each stage.
class TopologyView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit TopologyView(const GroupDetail& group);

    void refresh();
    const TopologyScene& scene() const { return m_scene; }

signals:
    void linkActivated(const Link& link);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QPointF scrolledBy() const;
    const TopologyScene::Node* nodeAt(QPoint position) const;
    void paintEdge(QPainter& painter, const TopologyScene::Edge& edge) const;

    const GroupDetail& m_group;
    TopologyScene m_scene;
};
}
