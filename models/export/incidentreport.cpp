#include "incidentreport.h"

#include "htmltext.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"
#include "models/wording/rebalancetext.h"
#include "models/wording/verdicttext.h"
#include "texttable.h"

namespace groupscope {
QByteArray IncidentReport::toHtml() const
{
    const QString title = tr("Incident report: %1").arg(group);
    QString html = HtmlText::opening(title);
    html += HtmlText::element(
        "p",
        tr("%1, from %2 to %3. Times are in UTC. Upright lines mark rebalances, and a gap is a time of "
           "which not all is known.")
            .arg(cluster, utcText(range.from), utcText(range.to)));
    if (worst)
        html += HtmlText::element(
            "blockquote",
            tr("The worst that is known, at %1: %2. %3")
                .arg(utcText(worst->seenAt), VerdictText::headline(*worst), VerdictText::evidence(*worst)));
    for (const TimeSpan& span : estimated) {
        html += HtmlText::element(
            "p",
            tr("From %1 to %2, lag was not watched. It is estimated from the offsets log and the records' timestamps.")
                .arg(utcText(std::max(span.from, range.from)), utcText(std::min(span.to, range.to))));
    }
    QList<Time> marks;
    for (const Rebalance& rebalance : rebalances)
        marks.append(rebalance.lastEventAt());
    for (const ReportChart& chart : charts)
        html += chart.toHtml(range, marks);

    QList<QStringList> rows {{tr("Finding"), tr("What to try")}};
    for (const FindingText& finding : findings)
        rows.append({finding.text, finding.advice});
    html += HtmlText::section(tr("Findings at its worst"), rows);
    rows = {{tr("From about"), tr("Verdict"), tr("Time lag"), tr("Evidence")}};
    for (const auto& [time, summary] : verdicts)
        rows.append(summary ? QStringList {utcText(time), nameOf(summary->verdict), LagText::of(summary->timeLag),
                                           VerdictText::evidence(*summary)}
                            : QStringList {utcText(time), tr("not known"), {}, {}});
    html += HtmlText::section(tr("Verdicts"), rows);
    rows = {{tr("Finished"), tr("Cause"), tr("Moved"), tr("Pause"), tr("Evidence")}};
    for (const Rebalance& rebalance : rebalances)
        rows.append({rebalance.isFinished ? utcText(rebalance.lastEventAt()) : tr("not yet"),
                     RebalanceText::causes(rebalance.causes), RebalanceText::moved(rebalance),
                     RebalanceText::pause(rebalance), rebalance.evidence == Evidence::Log ? tr("log") : tr("sampled")});
    html += HtmlText::section(tr("Rebalances"), rows);
    rows = {{tr("Fired"), tr("Alert")}};
    for (const auto& [time, text] : alerts)
        rows.append({utcText(time), text});
    return HtmlText::closed(html + HtmlText::section(tr("Alerts"), rows));
}
}
