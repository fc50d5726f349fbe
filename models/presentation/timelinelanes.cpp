#include "timelinelanes.h"

#include "models/wording/timelinetext.h"

namespace groupscope {
namespace {
bool holdsWord(const Episode& episode, const QString& word)
{
    const auto holds = [&word](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
    const auto readsIt = [&holds](const Rebalance& rebalance) {
        return std::ranges::any_of(rebalance.moves, holds,
                                   [](const Move& move) -> auto& { return move.partition.topic; });
    };
    return holds(episode.group) || holds(episode.topic) || holds(TimelineText::kindOf(episode))
        || std::ranges::any_of(episode.fault.topics, holds) || std::ranges::any_of(episode.rebalances, readsIt)
        || std::ranges::any_of(episode.hosts(), holds) || holds(TimelineText::label(episode));
}
}

TimelineLanes::TimelineLanes(std::shared_ptr<const ClusterTimeline> timeline, const QString& filter)
    : m_timeline(std::move(timeline))
    , m_incidentOf(m_timeline->episodes.size(), -1)
    , m_isAdmitted(m_timeline->episodes.size(), true)
    , m_lanes {{Lane::Brokers}}
{
    const QList<Episode>& episodes = m_timeline->episodes;
    const QList<Incident>& incidents = m_timeline->incidents;
    for (qsizetype number = 0; number < incidents.size(); ++number) {
        for (const qsizetype index : incidents[number].episodes)
            m_incidentOf[index] = number;
    }
    for (const QString& word : filter.simplified().split(u' ', Qt::SkipEmptyParts)) {
        m_isFiltered = true;
        const auto isCause = [&](qsizetype number) {
            return number >= 0 && TimelineText::nameOf(incidents[number].cause).compare(word, Qt::CaseInsensitive) == 0;
        };
        for (qsizetype index = 0; index < episodes.size(); ++index)
            m_isAdmitted[index]
                = m_isAdmitted[index] && (isCause(m_incidentOf[index]) || holdsWord(episodes[index], word));
    }
    QHash<std::pair<int, QString>, qsizetype> places {{{Lane::Brokers, {}}, 0}};
    for (qsizetype index = 0; index < episodes.size(); ++index) {
        const Episode& episode = episodes[index];
        if (!m_isAdmitted[index])
            continue;
        const Lane::Kind kind = episode.kind == Episode::BrokerAway ? Lane::Brokers
            : episode.group.isEmpty()                               ? Lane::Topic
                                                                    : Lane::Group;
        const QString& name = kind == Lane::Topic ? episode.topic : episode.group;
        const qsizetype place = places.value({kind, name}, m_lanes.size());
        if (place == m_lanes.size()) {
            places.insert({kind, name}, place);
            m_lanes.append({kind, name});
        }
        m_lanes[place].episodes.append(index);
    }
}

bool TimelineLanes::admits(const Incident& incident) const
{
    return std::ranges::any_of(incident.episodes, [this](qsizetype index) { return m_isAdmitted[index]; });
}

QList<const TimelineLanes::Lane*> TimelineLanes::in(TimeSpan range) const
{
    using Place = std::tuple<Lane::Kind, bool, Time, const Lane*>;
    std::vector<Place> places;
    for (const Lane& lane : m_lanes) {
        std::optional<Place> place;
        for (const qsizetype index : lane.episodes) {
            const Episode& episode = m_timeline->episodes[index];
            if (episode.span.from > range.to || (place && !get<bool>(*place)))
                break;
            const Place mine {lane.kind, m_incidentOf[index] < 0, episode.span.from, &lane};
            if (episode.span.to >= range.from || m_timeline->lasts(episode.span, episode.isOpen))
                place = std::min(place.value_or(mine), mine);
        }
        if (place || lane.kind == Lane::Brokers)
            places.push_back(place.value_or(Place {lane.kind, false, {}, &lane}));
    }
    std::ranges::sort(places);
    QList<const Lane*> lanes;
    for (const Place& place : places)
        lanes.append(get<const Lane*>(place));
    return lanes;
}
}
