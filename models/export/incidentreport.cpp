#include "incidentreport.h"

#include "htmltext.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"
#include "models/wording/rebalancetext.h"
#include "models/wording/verdicttext.h"
#include "texttable.h"

#include <cmath>

namespace groupscope {
QString IncidentReport::drawn(const Chart& chart) const
{
    constexpr double Left = 84;
    constexpr double Width = 810;
    constexpr double Bottom = 180;
    const auto x = [this](double time) {
        return Left
            + Width
            * std::clamp((time - toSeconds(range.from)) / std::max(1.0, toSeconds(range.to - range.from)), 0.0, 1.0);
    };
    double peak = 1;
    for (const double value : chart.values)
        peak = std::fmax(peak, value);
    const auto y = [peak](double value) { return Bottom - (Bottom - 12) * value / peak; };
    const auto label = [](double left, double top, const char* anchor, const QString& text) {
        return u"<text x='%1' y='%2' text-anchor='%3'>%4</text>"_s.arg(left).arg(top).arg(QLatin1StringView(anchor),
                                                                                          HtmlText::escaped(text));
    };
    QString svg = u"<svg viewBox='0 0 900 206' role='img'>"_s + HtmlText::element("title", chart.title);
    for (const double value : {0.0, peak / 2, peak})
        svg += u"<path class='grid' d='M%1 %2h%3'/>"_s.arg(Left).arg(y(value)).arg(Width)
            + label(Left - 8, y(value) + 4, "end",
                    chart.isOfSeconds ? Figures::span(fromSeconds(value)) : Figures::brief(value));
    for (const Rebalance& rebalance : rebalances)
        svg += u"<path class='mark' d='M%1 6V%2'/>"_s.arg(x(toSeconds(rebalance.lastEventAt()))).arg(Bottom);
    svg += "<path class='line' d='"_L1;
    for (qsizetype i = 0; i < chart.values.size(); ++i) {
        if (!std::isnan(chart.values[i]))
            svg += u"%1%2 %3"_s.arg(i == 0 || std::isnan(chart.values[i - 1]) ? "M"_L1 : "L"_L1)
                       .arg(x(chart.times[i]), 0, 'f', 1)
                       .arg(y(chart.values[i]), 0, 'f', 1);
    }
    return HtmlText::element("h2", chart.title) + svg + "'/>"_L1 + label(Left, 200, "start", utcText(range.from))
        + label(Left + Width, 200, "end", utcText(range.to)) + "</svg>\n"_L1;
}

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
    for (const Chart& chart : charts)
        html += drawn(chart);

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
