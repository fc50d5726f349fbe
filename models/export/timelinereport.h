#pragma once

#include "models/analysis/episodes/episode.h"
#include "reportchart.h"

#include <QCoreApplication>

namespace groupscope {
/// A cluster's incidents and episodes, for a terminal, a script or a post-mortem.
class TimelineReport
{
    Q_DECLARE_TR_FUNCTIONS(TimelineReport)

public:
    /// What this machine knows of the same cluster.
    struct Context
    {
        struct Note
        {
            TimeSpan span;
            QString group;
            QString text;
        };

        QString cluster;
        QList<Note> alerts = {};
        QList<Note> changes = {};
    };

    static QByteArray toText(const ClusterTimeline& timeline);
    static QByteArray toJson(const ClusterTimeline& timeline);
    static QByteArray toMarkdown(const ClusterTimeline& timeline, const Context& context);
    static QByteArray toHtml(const ClusterTimeline& timeline, const Context& context);

private:
    static QString introduction(const ClusterTimeline& timeline);
    /// The first row of each is the header.
    static QList<QStringList> incidentRows(const ClusterTimeline& timeline);
    static QList<QStringList> episodeRows(const ClusterTimeline& timeline);
    static QList<QStringList> noteRows(const ClusterTimeline& timeline, QList<Context::Note> notes,
                                       const QString& what);
    /// The lag of the group that each incident set back the most, with that episode.
    static QList<std::pair<ReportChart, const Episode*>> charts(const ClusterTimeline& timeline);
    static QString title(const Context& context);
    static QString endText(TimeSpan span, bool isOpen);
};
}
