#pragma once

#include "incidentscene.h"

#include <QWidget>

namespace groupscope {
/// Draws an IncidentScene.
class IncidentView : public QWidget
{
    Q_OBJECT

public:
    IncidentView();

    void setScene(IncidentScene scene);
    const IncidentScene& scene() const { return m_scene; }

signals:
    void linkActivated(const Link& link);
    void resized();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { emit resized(); }
    void mousePressEvent(QMouseEvent* event) override;

private:
    IncidentScene::Node nodeAt(QPoint position) const;

    IncidentScene m_scene;
};
}
