#pragma once

#include "models/presentation/timelinelanes.h"
#include "models/wording/tone.h"

#include <QListWidget>

namespace groupscope {
/// A timeline's incidents in plain words, newest first.
class IncidentList : public QListWidget
{
    Q_OBJECT

public:
    IncidentList();

    /// Returns how many the filter admits, of which only the newest are listed.
    qsizetype present(const TimelineLanes& lanes);
    /// By its index in the timeline. Emits nothing.
    void setChosen(std::optional<qsizetype> incident);

signals:
    void picked(qsizetype incident);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

/// The number that an incident has in the list, above the lanes and in a report.
void drawIncidentNumber(QPainter& painter, QPointF centre, qsizetype index, Tone tone);
}
