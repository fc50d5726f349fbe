#include "episode.h"

#include "models/analysis/lag/memberlabels.h"

namespace groupscope {
namespace {
/// With the episodes of `incidents`, and those for which `isKept` is set.
ClusterTimeline partOf(ClusterTimeline whole, TimeSpan range, QList<Incident> incidents, QList<bool> isKept)
{
    for (const Incident& incident : std::as_const(incidents)) {
        for (const qsizetype index : incident.episodes)
            isKept[index] = true;
    }
    QList<qsizetype> places;
    const QList<Episode> episodes = std::exchange(whole.episodes, {});
    for (qsizetype index = 0; index < episodes.size(); ++index) {
        places.append(whole.episodes.size());
        if (isKept[index])
            whole.episodes.append(episodes[index]);
    }
    for (Incident& incident : incidents) {
        for (qsizetype& index : incident.episodes)
            index = places[index];
    }
    whole.incidents = incidents;
    whole.range = range;
    const auto known = std::ranges::find_if(whole.known, [range](TimeSpan span) { return span.contains(range.to); });
    whole.completeSince = known == whole.known.end() ? std::nullopt : std::optional(std::max(known->from, range.from));
    return whole;
}
}

QString Episode::key() const
{
    return QStringList {isoText(span.from), QString::number(kind), QString::number(broker),
                        group.isEmpty() ? topic : group}
        .join(u' ');
}

QSet<QString> Episode::hosts() const
{
    QSet<QString> all = fault.hosts;
    for (const MemberRow& row : fault.worst ? fault.worst->lag.members : QList<MemberRow>())
        all.insert(hostOf(row.member));
    for (const Rebalance& rebalance : rebalances) {
        for (const Cause& cause : rebalance.causes)
            all.insert(hostOf(cause.member));
    }
    all.remove({});
    return all;
}

ClusterTimeline ClusterTimeline::within(TimeSpan span) const
{
    QList<Incident> touching = incidents;
    touching.removeIf([span](const Incident& incident) { return !incident.span.overlaps(span); });
    QList<bool> isKept;
    for (const Episode& episode : episodes)
        isKept.append(episode.span.overlaps(span));
    return partOf(*this, {span.from, std::min(span.to, range.to)}, touching, isKept);
}

ClusterTimeline ClusterTimeline::ofIncident(qsizetype index) const
{
    return partOf(*this, incidents[index].span, {incidents[index]}, QList<bool>(episodes.size(), false));
}
}
