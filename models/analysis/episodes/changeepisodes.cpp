#include "changeepisodes.h"

namespace groupscope {
namespace {
constexpr Duration OneReset = 15s;
constexpr Duration SettledAfter = 30s;

/// A job that commits without members does so again and again, and one with members rebalances when it starts.
bool jumpedWhileStopped(const GroupPast& group, size_t index)
{
    const Samples samples = group.samples;
    const auto next = std::ranges::upper_bound(group.rebalances, samples[index].from, {}, &Rebalance::firstEventAt);
    if (next == group.rebalances.begin() || samples[index].hasMembers || samples[index - 1].hasMembers)
        return false;
    const Rebalance& last = next[-1];
    // Polls can miss a short run altogether.
    const bool isWatchedClosely
        = last.evidence == Evidence::Log || samples[index].from - samples[index - 1].until <= OneReset;
    return isWatchedClosely && last.after.isEmpty() && last.lastEventAt() < samples[index].from - 1s
        && last.lastEventAt() <= samples[index - 1].until;
}

void addJumps(Episode& episode, const GroupReading& before, const GroupReading& after, bool countsForward)
{
    for (const GroupTopic& topic : after.topics) {
        const GroupTopic* old = before.topic(topic.log->name);
        for (qsizetype i = 0; old && i < std::min(old->commits.size(), topic.commits.size()); ++i) {
            const qint64 step = old->commits[i].exists() && topic.commits[i].exists()
                ? topic.commits[i].offset() - old->commits[i].offset()
                : 0;
            if (step == 0 || (step > 0 && !countsForward))
                continue;
            const bool isFirst = episode.offsetsBack + episode.offsetsForward == 0;
            episode.topic = isFirst || episode.topic == topic.log->name ? topic.log->name : QString();
            episode.partition = isFirst ? std::optional(int(i)) : std::nullopt;
            (step < 0 ? episode.offsetsBack : episode.offsetsForward) += std::abs(step);
        }
    }
}
}

QList<Episode> rebalanceEpisodes(const GroupPast& group, TimeSpan range)
{
    QList<Episode> runs;
    for (const Rebalance& rebalance : group.rebalances) {
        if (rebalance.lastEventAt() < range.from || rebalance.firstEventAt() > range.to)
            continue;
        if (runs.isEmpty() || rebalance.firstEventAt() - runs.last().span.to > LongestPauseInRun)
            runs.append({.kind = Episode::Rebalances,
                         .span = {rebalance.firstEventAt(), {}},
                         .evidence = rebalance.evidence,
                         .group = group.id});
        runs.last().span.to = rebalance.lastEventAt();
        runs.last().isOpen = !rebalance.isFinished;
        runs.last().rebalances.append(rebalance);
    }
    return runs;
}

QList<Episode> resetEpisodes(const GroupPast& group, TimeSpan range)
{
    QList<Episode> resets;
    for (size_t i = 1; i < group.samples.size(); ++i) {
        const Sample& sample = group.samples[i];
        if (!sample.commitsChanged || sample.restarts || !range.contains(sample.from))
            continue;
        const bool wasStopped = sample.joined && jumpedWhileStopped(group, i);
        if (!sample.commitsWentBack && !wasStopped)
            continue;
        const Time before = std::max(group.samples[i - 1].until, sample.from - (sample.joined ? OneReset : 24h));
        const bool goesOn = !resets.isEmpty() && before - resets.last().span.to <= OneReset;
        Episode reset
            = goesOn ? resets.takeLast() : Episode {.kind = Episode::Reset, .span = {before, {}}, .group = group.id};
        reset.span.to = sample.from;
        reset.evidence = sample.isEstimate ? Evidence::Log : Evidence::Sampled;
        addJumps(reset, *group.readings[i - 1].reading, *group.readings[i].reading, wasStopped);
        resets.append(reset);
    }
    resets.removeIf([&group](const Episode& reset) {
        const GroupSummaryPtr after = reset.offsetsBack == 0 ? group.summaryAt(reset.span.to) : nullptr;
        return reset.offsetsBack == 0
            && (reset.offsetsForward == 0 || reset.span.to - reset.span.from > SettledAfter || !after
                || after->run.commitsWithoutMembers);
    });
    return resets;
}

QList<Episode> brokerEpisodes(std::span<const ReadingSpan<BrokersReading>> readings, TimeSpan range)
{
    QList<Episode> found;
    QSet<int> answered;
    for (const ReadingSpan<BrokersReading>& entry : readings) {
        QSet<int> answering;
        QSet<int> away = answered;
        for (const Broker& broker : entry.reading->brokers)
            (broker.problem.isEmpty() ? answering : away).insert(broker.id);
        // With none that answers, the fault may as well be in our own connection.
        if (answering.isEmpty() || entry.from > range.to)
            continue;
        away -= answering;
        answered += answering;
        for (Episode& episode : found) {
            if (episode.isOpen) {
                episode.isOpen = away.remove(episode.broker);
                episode.span.to = episode.isOpen ? std::min(entry.until, range.to) : entry.from;
            }
        }
        for (const int id : std::as_const(away))
            found.append({.kind = Episode::BrokerAway,
                          .span = {entry.from, std::min(entry.until, range.to)},
                          .isOpen = true,
                          .broker = id});
    }
    found.removeIf([range](const Episode& episode) { return episode.span.to < range.from; });
    return found;
}
}
