#pragma once

#include "models/analysis/episodes/episode.h"
#include "models/presentation/link.h"
#include "models/wording/tone.h"
#include "models/workspace/workspace.h"

#include <QRectF>

namespace groupscope {
/// The topics, groups and hosts that an incident touched, as they are at the playhead, in three columns.
struct IncidentScene
{
    Q_DECLARE_TR_FUNCTIONS(IncidentScene)

public:
    struct Node
    {
        QString title;
        QString detail = {};
        Tone tone = Tone::Normal;
        Link link = {};
        QRectF rect = {};
    };

    struct Edge
    {
        qsizetype from = 0;
        qsizetype to = 0;
        Tone tone = Tone::Muted;
        bool isBroken = false; ///< The member is gone, or does not commit.
    };

    static IncidentScene of(const Workspace& workspace, const Incident& incident, const QList<Episode>& episodes,
                            QSizeF room);

    QList<Node> nodes;
    QList<Edge> edges;
    qsizetype leftOut = 0; ///< For lack of room.
};
}
