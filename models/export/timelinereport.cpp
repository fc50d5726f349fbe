#include "timelinereport.h"

#include "htmltext.h"
#include "jsonwriter.h"
#include "models/wording/figures.h"
#include "models/wording/timelinetext.h"
#include "texttable.h"

#include <QRegularExpression>

namespace groupscope {
namespace {
/// A backslash makes any punctuation plain. These could begin markup, a link or a new cell.
QString plainMarkdown(const QString& text)
{
    static const QRegularExpression active(uR"(([\\`*_{}\[\]<>()#|!~&$@]|:(?=//)|(?<=www)\.))"_s);
    return printable(text).replace(active, uR"(\\1)"_s);
}

QString markdownSection(const QString& title, const QList<QStringList>& rows)
{
    QString text = u"\n## %1\n\n"_s.arg(title);
    for (const QStringList& row : rows) {
        for (const QString& cell : row)
            text += "| "_L1 + plainMarkdown(cell) + u' ';
        text += "|\n"_L1;
        if (&row == &rows.first())
            text += u"|---"_s.repeated(row.size()) + "|\n"_L1;
    }
    return rows.size() > 1 ? text : QString();
}

void writeSpan(JsonWriter& json, TimeSpan span, bool isOpen)
{
    json.field("startedAt", span.from);
    json.field("endedAt", isOpen ? std::nullopt : std::optional(span.to));
    json.field("lastSeenAt", span.to);
}
}

QString TimelineReport::introduction(const ClusterTimeline& timeline)
{
    const QString range
        = tr("From %1 to %2 UTC. Groups: %3, incidents: %4, episodes: %5.")
              .arg(utcText(timeline.range.from), utcText(timeline.range.to), Figures::whole(timeline.groups),
                   Figures::whole(timeline.incidents.size()), Figures::whole(timeline.episodes.size()));
    if (timeline.completeSince == timeline.range.from)
        return range;
    return range + u' '
        + (timeline.completeSince ? tr("The record is complete only since %1.").arg(utcText(*timeline.completeSince))
                                  : tr("The record of this time is not complete."));
}

QString TimelineReport::endText(TimeSpan span, bool isOpen)
{
    return isOpen ? tr("at least %1").arg(Figures::span(span.to - span.from)) : Figures::span(span.to - span.from);
}

QList<QStringList> TimelineReport::incidentRows(const ClusterTimeline& timeline)
{
    QList<QStringList> rows {{tr("Incident"), tr("Began"), tr("Lasted"), tr("Inferred cause"), tr("What happened")}};
    for (const Incident& incident : timeline.incidents)
        rows.append({QString::number(rows.size()), utcText(incident.span.from), endText(incident.span, incident.isOpen),
                     TimelineText::nameOf(incident.cause), TimelineText::sentence(incident, timeline.episodes)});
    return rows;
}

QList<QStringList> TimelineReport::episodeRows(const ClusterTimeline& timeline)
{
    QList<QStringList> rows {
        {tr("Incident"), tr("Began"), tr("Lasted"), tr("Where"), tr("Kind"), tr("Peak lag"), tr("Evidence")}};
    for (const Episode& episode : timeline.episodes)
        rows.append({{},
                     utcText(episode.span.from),
                     endText(episode.span, episode.isOpen),
                     TimelineText::subject(episode),
                     TimelineText::kindOf(episode),
                     episode.peakLag ? Figures::whole(*episode.peakLag) : QString(),
                     TimelineText::sentence(episode)});
    for (qsizetype number = 0; number < timeline.incidents.size(); ++number) {
        for (const qsizetype index : timeline.incidents[number].episodes)
            rows[index + 1].first() = QString::number(number + 1);
    }
    return rows;
}

QByteArray TimelineReport::toText(const ClusterTimeline& timeline)
{
    QString text = introduction(timeline) + u'\n';
    if (!timeline.incidents.isEmpty())
        text += u'\n' + textTable(incidentRows(timeline));
    if (!timeline.episodes.isEmpty())
        text += u'\n' + textTable(episodeRows(timeline), {5});
    return text.toUtf8();
}

QByteArray TimelineReport::toMarkdown(const ClusterTimeline& timeline)
{
    return QString(u"# %1\n\n%2\n"_s.arg(tr("Timeline"), introduction(timeline))
                   + markdownSection(tr("Incidents"), incidentRows(timeline))
                   + markdownSection(tr("Episodes"), episodeRows(timeline)))
        .toUtf8();
}

QByteArray TimelineReport::toHtml(const ClusterTimeline& timeline)
{
    return HtmlText::closed(HtmlText::opening(tr("Timeline")) + HtmlText::element("p", introduction(timeline))
                            + HtmlText::section(tr("Incidents"), incidentRows(timeline))
                            + HtmlText::section(tr("Episodes"), episodeRows(timeline)));
}

QByteArray TimelineReport::toJson(const ClusterTimeline& timeline)
{
    JsonWriter json;
    json.object([&] {
        json.field("since", timeline.range.from);
        json.field("until", timeline.range.to);
        json.field("completeSince", timeline.completeSince);
        int id = 0;
        json.objects("episodes", timeline.episodes, [&](const Episode& episode) {
            json.field("id", ++id);
            json.field("kind", TimelineText::kindOf(episode));
            json.field("group", orNull(episode.group));
            json.field("topic", orNull(episode.topic));
            json.field("partition", episode.partition);
            json.field("broker", episode.broker == NoBroker ? std::nullopt : std::optional(episode.broker));
            writeSpan(json, episode.span, episode.isOpen);
            json.field("peakLag", episode.peakLag);
            json.field("evidence", episode.evidence == Evidence::Log ? u"log"_s : u"polled"_s);
            json.field("text", TimelineText::sentence(episode));
        });
        json.objects("incidents", timeline.incidents, [&](const Incident& incident) {
            QList<qint64> ids;
            for (const qsizetype index : incident.episodes)
                ids.append(index + 1);
            std::ranges::sort(ids);
            writeSpan(json, incident.span, incident.isOpen);
            json.field("cause", TimelineText::nameOf(incident.cause));
            json.field("groups", incident.groups);
            json.field("episodes", ids);
            json.field("text", TimelineText::sentence(incident, timeline.episodes));
        });
    });
    return json.text();
}
}
