#pragma once

#include "models/analysis/episodes/episode.h"

#include <QCoreApplication>

namespace groupscope {
/// A cluster's incidents and episodes, for a terminal, a script or a post-mortem.
class TimelineReport
{
    Q_DECLARE_TR_FUNCTIONS(TimelineReport)

public:
    static QByteArray toText(const ClusterTimeline& timeline);
    static QByteArray toJson(const ClusterTimeline& timeline);
    static QByteArray toMarkdown(const ClusterTimeline& timeline);
    static QByteArray toHtml(const ClusterTimeline& timeline);

private:
    static QString introduction(const ClusterTimeline& timeline);
    /// The first row of each is the header.
    static QList<QStringList> incidentRows(const ClusterTimeline& timeline);
    static QList<QStringList> episodeRows(const ClusterTimeline& timeline);
    static QString endText(TimeSpan span, bool isOpen);
};
}
