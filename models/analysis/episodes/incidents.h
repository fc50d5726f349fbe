#pragma once

#include "episode.h"

namespace groupscope {
/// Puts episodes together by their causes, oldest first. Every fault and every reset is part of some incident. Other
/// episodes are only if they show a cause or follow from one.
QList<Incident> incidentsOf(const QList<Episode>& episodes);

/// How many members a run of rebalances replaced, if it replaced them all and not at once; otherwise 0.
qsizetype replacedInTurn(const Episode& run);
}
