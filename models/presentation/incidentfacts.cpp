#include "incidentfacts.h"

#include "lagseries.h"

namespace groupscope {
IncidentReport gatherIncident(const GroupDetail& group, const QString& cluster, TimeSpan range,
                              const QList<Alert>& alerts)
{
    constexpr int Moments = 300;
    const Workspace& workspace = group.workspace();
    IncidentReport report;
    report.group = group.id();
    report.cluster = cluster;
    report.range = range;
    report.estimated = LagSeries::estimatedSpans(group, range.from, range.to);
    for (const LagSeries::Mode mode : {LagSeries::Total, LagSeries::InTime}) {
        const QList<Series> lines = LagSeries::build(group, mode, range.from, range.to, 800);
        const Series line = lines.isEmpty() || lines.first().look == Series::Partial ? Series() : lines.first();
        report.charts.append({mode == LagSeries::Total ? IncidentReport::tr("Lag") : IncidentReport::tr("Time lag"),
                              mode == LagSeries::InTime, line.times, line.values});
    }

    const auto badness = [](const GroupSummary& summary) {
        return std::pair(-summary.rank(), summary.timeLag.value_or(TimeLag()).length);
    };
    const auto verdictOf
        = [](const GroupSummaryPtr& summary) { return summary ? std::optional(summary->verdict) : std::nullopt; };
    for (int moment = 0; moment <= Moments; ++moment) {
        const Time time = range.from + (range.to - range.from) * moment / Moments;
        GroupSummaryPtr summary = workspace.summariser().pastGroup(group.id(), time);
        if (summary && summary->isStale(time))
            summary.reset();
        if (moment == 0 || verdictOf(summary) != verdictOf(report.verdicts.last().second))
            report.verdicts.append({time, summary});
        if (summary && (!report.worst || badness(*summary) > badness(*report.worst)))
            report.worst = summary;
    }
    if (report.worst)
        report.findings = workspace.summariser().findings(*report.worst);
    std::ranges::copy_if(group.rebalanceHistory()->rebalances(), std::back_inserter(report.rebalances),
                         [range](const Rebalance& rebalance) { return range.contains(rebalance.lastEventAt()); });
    for (const Alert& alert : alerts) {
        if (alert.firedAt <= range.to && alert.clearedAt.value_or(range.to) >= range.from)
            report.alerts.append({alert.firedAt, alert.body()});
    }
    return report;
}
}
