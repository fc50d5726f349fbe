#include "alertcauses.h"

#include "models/wording/timelinetext.h"
#include "timelinefinder.h"

#include <ranges>

namespace groupscope {
namespace {
// The slowest default rule waits ten minutes, after a backlog has taken a while to grow.
constexpr Duration CausesReach = 30min;
constexpr qsizetype MostSuspects = 500;

bool isAboutToFire(const WatchedCluster& cluster, const QList<Alert>& log)
{
    QSet<QString> firing;
    for (const Alert& alert : log) {
        if (!alert.clearedAt && alert.subject.connection == cluster.connection)
            firing.insert(alert.subject.group.value_or(QString()));
    }
    return std::ranges::any_of(cluster.groups, [&firing](const GroupSummaryPtr& group) {
        const Duration slack = std::min(AlertCauses::LongestGathering, group->stallTime / 2);
        return group->timeLag && std::chrono::abs(group->timeLag->length - group->stallTime) <= slack
            && !group->isDormant && !firing.contains(group->id());
    });
}

/// Groups without an alert may hold the evidence, such as the loss of their members on the same host.
History suspectsOf(const Workspace& workspace, const QList<Alert>& alerts)
{
    QSet<QString> ids;
    for (const Alert& alert : alerts)
        ids.insert(alert.subject.group.value_or(QString()));
    QSet<QString> topics;
    for (const GroupSummaryPtr& group : workspace.liveGroups()) {
        const QList<Rebalance> rebalances = workspace.summariser().rebalanceHistory(group->id())->rebalances();
        const bool hasRebalanced
            = !rebalances.isEmpty() && group->seenAt - rebalances.last().lastEventAt() < CausesReach;
        if (ids.size() < MostSuspects && (group->needsAttention || hasRebalanced))
            ids.insert(group->id());
        for (const GroupTopic& topic : ids.contains(group->id()) ? group->lag.reading->topics : QList<GroupTopic>())
            topics.insert(topic.log->name);
    }
    return workspace.history().part(ids.values(), topics.values());
}

/// The group's latest, if it still had a fault then.
const Incident* incidentOf(const ClusterTimeline& timeline, const Alert& alert)
{
    for (const Incident& incident : timeline.incidents | std::views::reverse) {
        if (std::ranges::any_of(incident.episodes, [&](qsizetype index) {
                const Episode& episode = timeline.episodes[index];
                return episode.kind == Episode::Fault && episode.group == alert.subject.group && episode.isOpen;
            }))
            return &incident;
    }
    return nullptr;
}

QHash<QString, Alert::Explanation> explanationsIn(const ClusterTimeline& timeline, const QList<Alert>& alerts,
                                                  const QList<Alert>& log)
{
    // An incident is named after its first alert.
    QHash<const Incident*, QString> names;
    for (const Alert& alert : log) {
        if (!alert.clearedAt && alert.subject.connection == alerts.first().subject.connection
            && !alert.explanation.incident.isEmpty())
            names.insert(incidentOf(timeline, alert), alert.explanation.incident);
    }
    QHash<QString, Alert::Explanation> explanations;
    for (const Alert& alert : alerts) {
        Alert::Explanation& explanation = explanations[alert.id];
        const Incident* incident = incidentOf(timeline, alert);
        explanation.cause = TimelineText::nameOf(incident ? incident->cause : Incident::Unknown);
        if (incident)
            explanation.incident = names[incident] = names.value(incident, alert.id);
        if (incident && incident->cause != Incident::Unknown) {
            explanation.title = TimelineText::title(*incident, timeline.episodes);
            explanation.text = TimelineText::sentence(*incident, timeline.episodes);
        }
    }
    return explanations;
}
}

std::future<AlertCauses::Explanations> AlertCauses::ask(const Workspace& workspace, const QList<Alert>& alerts,
                                                        const QList<Alert>& log)
{
    const auto job = std::make_shared<std::packaged_task<Explanations()>>(
        [alerts, log, suspects = suspectsOf(workspace, alerts), brokers = workspace.history().brokers(),
         policies = workspace.summariser().rules().policies, now = workspace.liveNow()] {
            TimelineFinder finder({now - CausesReach, now}, policies);
            finder.add(suspects);
            finder.addBrokers(brokers);
            return explanationsIn(finder.finish(), alerts, log);
        });
    std::future<Explanations> answer = job->get_future();
    runInBackground([job] { (*job)(); });
    return answer;
}

void AlertCauses::review(AlertTracker& tracker, const OpenClusters& clusters, const QList<WatchedCluster>& watched,
                         const QList<Alert>& notices)
{
    for (const Alert& notice : notices) {
        if (notice.clearedAt || notice.subject.rule.isEmpty() || !notice.explanation.cause.isEmpty() || holds(notice))
            continue;
        m_clusters[notice.subject.connection].gathered.append(notice);
        m_clusters[notice.subject.connection].heldIds.insert(notice.id);
    }
    for (auto entry = m_clusters.begin(); entry != m_clusters.end();) {
        auto& [connection, cluster] = *entry;
        const auto seen = std::ranges::find(watched, connection, &WatchedCluster::connection);
        const Workspace* workspace = seen == watched.end() ? nullptr : clusters.all().value(connection).workspace.get();
        if (workspace && !cluster.answer.valid()
            && (std::chrono::abs(clusters.now() - cluster.gathered.first().firedAt) >= LongestGathering
                || !isAboutToFire(*seen, tracker.log())))
            cluster.answer = ask(*workspace, std::exchange(cluster.gathered, {}), tracker.log());
        if (cluster.answer.valid() && cluster.answer.wait_for(SummaryCache::patience()) == std::future_status::ready) {
            const Explanations explanations = cluster.answer.get();
            tracker.explain(explanations);
            cluster.heldIds.removeIf([&explanations](const QString& id) { return explanations.contains(id); });
        }
        entry = workspace && !cluster.heldIds.isEmpty() ? std::next(entry) : m_clusters.erase(entry);
    }
}

bool AlertCauses::holds(const Alert& notice) const
{
    const auto cluster = m_clusters.find(notice.subject.connection);
    return cluster != m_clusters.end() && cluster->second.heldIds.contains(notice.id);
}
}
