#include "timelinefinder.h"

#include "models/analysis/episodes/changeepisodes.h"
#include "models/analysis/episodes/incidents.h"

namespace groupscope {
namespace {
/// Where the last stretch without a gap begins.
template<typename Reading>
Time unbrokenSince(std::span<const ReadingSpan<Reading>> entries)
{
    size_t first = entries.size() - 1;
    while (first > 0 && entries[first].joined)
        --first;
    return entries[first].from;
}
}

TimelineFinder::TimelineFinder(TimeSpan range, QList<GroupPolicy> policies, QStringList patterns)
    : m_timeline {range}
    , m_rules {std::move(policies), {}}
    , m_patterns(std::move(patterns))
{
}

void TimelineFinder::add(const History& piece)
{
    for (const QString& id : QSet(piece.groups().keyBegin(), piece.groups().keyEnd())
             + QSet(piece.events().keyBegin(), piece.events().keyEnd())) {
        // A summariser keeps what it has worked out, which for all groups would be as large as their history.
        if (m_patterns.isEmpty()
            || std::ranges::any_of(m_patterns, [&id](const QString& pattern) { return matchesPattern(id, pattern); }))
            addGroup(Summariser(piece, m_rules), id);
    }
    for (const auto& [name, timeline] : piece.topics().asKeyValueRange()) {
        const TopicHistory entries = timeline.entries();
        for (size_t i = 0; i < entries.size() && !entries[i].reading->internal; ++i) {
            const ReadingSpan<TopicReading>& entry = entries[i];
            const Time next = i + 1 < entries.size() && entries[i + 1].joined ? entries[i + 1].from
                                                                              : entry.until + entry.reading->freshFor;
            m_inputs[name].add(*entry.reading, entry.from, next - entry.from, Evidence::Sampled);
            if (entry.until > entry.from)
                m_inputs[name].add(*entry.reading, entry.until, next - entry.until, Evidence::Sampled);
        }
    }
    for (const ReadingSpan<BrokersReading>& entry : piece.brokers().entries())
        m_brokers.add(entry);
}

void TimelineFinder::addGroup(const Summariser& summariser, const QString& id)
{
    const GroupPast group {id,
                           summariser.history().group(id, Time::max()),
                           summariser.samples(id, Time::max()),
                           summariser.rebalanceHistory(id)->rebalances(),
                           GroupPolicy::among(m_rules.policies, id),
                           std::bind_front(&Summariser::pastGroup, &summariser, id)};
    ++m_timeline.groups;
    if (group.policy.kind == GroupPolicy::Ignored)
        return;
    for (const auto find : {faultEpisodes, rebalanceEpisodes, resetEpisodes})
        m_timeline.episodes += find(group, m_timeline.range);
    for (const ReadingSpan<GroupReading>& entry : group.readings) {
        for (const GroupTopic& topic : entry.reading->topics) {
            m_readTopics.insert(topic.log->name);
            if (!entry.reading->isEstimate)
                continue;
            m_inputs[topic.log->name].add(*topic.log, entry.from, entry.until - entry.from + entry.reading->freshFor,
                                          Evidence::Log);
            if (entry.until > entry.from)
                m_inputs[topic.log->name].add(*topic.log, entry.until, entry.reading->freshFor, Evidence::Log);
        }
    }

    const EventLog log = summariser.history().events().value(id);
    const GroupEvents logged = log.of(Evidence::Log);
    const bool wasRead
        = log.status() && log.status()->readUntil && !log.status()->isBusy() && log.status()->problem.isEmpty();
    // Nothing can be missing from before a group was created.
    const bool hasItsCreation = !logged.empty() && logged.front().kind != GroupEvent::Baseline;
    const Time readSince = group.readings.empty() ? Time::max() : unbrokenSince(group.readings);
    const bool hasAllReadings = hasItsCreation && !group.readings.empty() && readSince == group.readings.front().from
        && group.readings.front().reading->isEstimate;
    m_loggedSince = std::max(m_loggedSince, !wasRead ? Time::max() : hasAllReadings ? Time::min() : readSince);
}

ClusterTimeline TimelineFinder::finish()
{
    QList<Episode>& episodes = m_timeline.episodes;
    for (auto&& [topic, input] : m_inputs.asKeyValueRange()) {
        if (m_patterns.isEmpty() || m_readTopics.contains(topic))
            episodes += input.episodes(topic, m_timeline.range);
    }
    episodes += brokerEpisodes(m_brokers.entries(), m_timeline.range);
    std::ranges::sort(episodes, std::less(), [](const Episode& one) {
        return std::tie(one.span.from, one.kind, one.group, one.topic, one.broker);
    });
    m_timeline.incidents = incidentsOf(episodes);

    const auto polled = m_brokers.upTo(m_timeline.range.to);
    const bool wasWatched
        = !polled.empty() && m_timeline.range.to - polled.back().until <= polled.back().reading->freshFor;
    if (const Time since = std::min(wasWatched ? unbrokenSince(polled) : Time::max(), m_loggedSince);
        since <= m_timeline.range.to)
        m_timeline.completeSince = std::max(since, m_timeline.range.from);
    return m_timeline;
}
}
