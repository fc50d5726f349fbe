#include "incidents.h"

#include "models/analysis/lag/memberlabels.h"

#include <ranges>

namespace groupscope {
namespace {
/// Members that stop together are noticed up to a session timeout apart.
constexpr Duration Together = 1min;
/// Members that leave within this time have left at once, not in turn.
constexpr Duration AtOnce = 5s;
/// How long before and after a cause is seen its effects can begin.
constexpr Duration EffectsBefore = 90s;
constexpr Duration EffectsAfter = 1min;

bool beginsNear(const Episode& episode, TimeSpan span, Duration before = EffectsBefore)
{
    return TimeSpan {span.from - before, span.to + EffectsAfter}.contains(episode.span.from);
}

qsizetype departuresIn(const Rebalance& rebalance)
{
    return std::ranges::count(rebalance.causes, Cause::Left, &Cause::kind);
}

bool isReplacedInTurn(const MemberStates& old, std::span<const Rebalance> rebalances)
{
    TimeSpan leaving = NoTime;
    qsizetype departures = 0;
    for (const Rebalance& rebalance : rebalances) {
        if (rebalance.after.isEmpty())
            return false;
        departures += departuresIn(rebalance);
        if (std::ranges::any_of(rebalance.causes, [&old](const Cause& cause) {
                return cause.kind == Cause::Left && old.contains(cause.member.id);
            }))
            leaving = {std::min(leaving.from, rebalance.firstEventAt()), rebalance.firstEventAt()};
    }
    const bool keepsAny = std::ranges::any_of(
        old, [&now = rebalances.back().after](const MemberState& state) { return now.contains(state.member.id); });
    // Members that crash leave again and again.
    return !keepsAny && departures <= old.size() * 3 / 2 && leaving != NoTime && leaving.to - leaving.from > AtOnce;
}

/// A host whose members in one group left or stalled.
struct HostLoss
{
    Time at;
    qsizetype episode = 0;
};

/// Tries the causes from the best proven to the least. Each takes its episodes away from the later ones.
class IncidentFinder
{
public:
    explicit IncidentFinder(const QList<Episode>& episodes)
        : m_episodes(episodes)
        , m_isTaken(episodes.size(), false)
    {
        for (qsizetype i = 0; i < episodes.size(); ++i) {
            m_byGroup[episodes[i].group].append(i);
            for (const QString& topic : episodes[i].fault.topics)
                m_byTopic[topic].append(i);
        }
    }

    QList<Incident> find()
    {
        findBrokers();
        findOnPartitions(Incident::Transaction, [](const Episode& episode) { return episode.has(Verdict::Blocked); });
        findOnPartitions(Incident::Record,
                         [](const Episode& episode) { return episode.fault.restsAt && episode.fault.ownerRestarted; });
        findDeploys();
        findHosts();
        // Rebuilt from the log, a transaction that has ended looks the same.
        findOnPartitions(Incident::Record,
                         [](const Episode& episode) { return episode.fault.restsAt && episode.fault.wasPolled; });
        findResets();
        findBursts();
        for (Incident& incident : m_found)
            addEffects(incident);
        for (const qsizetype index : left([](const Episode& episode) { return episode.kind == Episode::Fault; })) {
            if (!m_isTaken[index])
                addEffects(begin(Incident::Unknown, {index}));
        }
        std::ranges::stable_sort(m_found, {}, [](const Incident& incident) { return incident.span.from; });
        return m_found;
    }

private:
    using Indices = QList<qsizetype>;

    Indices left(auto applies, const std::optional<Indices>& among = {}) const
    {
        Indices indices;
        for (qsizetype i = 0; i < (among ? among->size() : m_episodes.size()); ++i) {
            if (const qsizetype index = among ? among->at(i) : i; !m_isTaken[index] && applies(m_episodes[index]))
                indices.append(index);
        }
        return indices;
    }

    void add(Incident& incident, qsizetype index)
    {
        const Episode& episode = m_episodes[index];
        if (std::exchange(m_isTaken[index], true))
            return;
        incident.episodes.append(index);
        incident.span = {std::min(incident.span.from, episode.span.from), std::max(incident.span.to, episode.span.to)};
        incident.isOpen = incident.isOpen || episode.isOpen;
        if (!episode.group.isEmpty() && !incident.groups.contains(episode.group))
            incident.groups.append(episode.group);
    }

    Incident& begin(Incident::Cause cause, const Indices& evidence)
    {
        Incident& incident = m_found.emplaceBack(cause, NoTime);
        for (const qsizetype index : evidence)
            add(incident, index);
        incident.evidence = incident.episodes.size();
        return incident;
    }

    /// A group that was disturbed falls behind, and rebalances when its members return.
    void addEffects(Incident& incident)
    {
        for (qsizetype i = 0; i < incident.episodes.size(); ++i) {
            const Episode& cause = m_episodes[incident.episodes[i]];
            const auto follows = [&](const Episode& episode) {
                const bool isStop = episode.has(Verdict::Stopped) && cause.kind == Episode::Rebalances
                    && beginsNear(episode, cause.span, AtOnce);
                const bool mayFollow = episode.isBehind() || episode.kind == Episode::Rebalances
                    || (episode.kind == Episode::Fault && incident.cause == Incident::Unknown);
                // A rebalance in the middle of a long fault has nothing to do with it.
                const bool isAtEdge = beginsNear(episode, {cause.span.from, cause.span.from})
                    || beginsNear(episode, {cause.span.to, cause.span.to});
                return isStop
                    || (mayFollow && (isAtEdge || (episode.kind == Episode::Fault && beginsNear(episode, cause.span))));
            };
            for (const qsizetype index : cause.group.isEmpty() ? Indices() : left(follows, m_byGroup[cause.group]))
                add(incident, index);
        }
    }

    void findBrokers()
    {
        for (const qsizetype index : left([](const Episode& episode) { return episode.kind == Episode::BrokerAway; })) {
            const Episode& away = m_episodes[index];
            // Others take a broker's work over, so what begins much later has another cause.
            const TimeSpan beginning {away.span.from, away.span.from};
            begin(Incident::Broker, Indices {index} + left([&](const Episode& episode) {
                                        return episode.fault.brokers.contains(away.broker)
                                            && beginsNear(episode, beginning, Together / 2);
                                    }));
        }
    }

    /// Groups that wait at the same place share their cause.
    void findOnPartitions(Incident::Cause cause, auto applies)
    {
        for (const qsizetype index : left(applies)) {
            const Episode& first = m_episodes[index];
            const auto isAlike = [&](const Episode& other) {
                return other.topic == first.topic
                    && (cause == Incident::Transaction
                            ? other.span.overlaps(first.span) && other.has(Verdict::Blocked)
                            : other.partition == first.partition && other.fault.restsAt == first.fault.restsAt);
            };
            if (!m_isTaken[index])
                begin(cause, Indices {index} + left(isAlike, m_byTopic.value(first.topic)));
        }
    }

    void findDeploys()
    {
        Incident* deploy = nullptr;
        for (const qsizetype index : left([](const Episode& episode) { return replacedInTurn(episode) > 0; })) {
            if (!deploy || m_episodes[index].span.from > deploy->span.to + EffectsAfter)
                deploy = &begin(Incident::Deploy, {});
            add(*deploy, index);
            ++deploy->evidence;
        }
    }

    /// Where all clients come from one address, as behind a NAT, that address says nothing.
    QMap<QString, QList<HostLoss>> hostLosses() const
    {
        QMap<QString, QList<HostLoss>> losses;
        QSet<QString> hosts;
        for (const qsizetype index : left([](const Episode& episode) { return !episode.group.isEmpty(); })) {
            const Episode& episode = m_episodes[index];
            if (episode.has(Verdict::Stalled) && episode.fault.hosts.size() == 1)
                losses[*episode.fault.hosts.begin()].append({episode.span.from, index});
            for (const MemberRow& row : episode.fault.worst ? episode.fault.worst->lag.members : QList<MemberRow>())
                hosts.insert(hostOf(row.member));
            for (const Rebalance& rebalance : episode.rebalances) {
                QSet<QString> emptied;
                for (const MemberState& state : rebalance.before)
                    emptied.insert(hostOf(state.member));
                hosts += emptied;
                const qsizetype before = emptied.size();
                for (const MemberState& state : rebalance.after)
                    emptied.remove(hostOf(state.member));
                // A group that leaves several hosts at once has been stopped.
                if (emptied.size() == 1 && (before > 1 || !isStoppedOverSeveralHosts(episode, rebalance)))
                    losses[*emptied.begin()].append({rebalance.firstEventAt(), index});
            }
        }
        return hosts.size() > 1 ? losses : decltype(losses)();
    }

    static bool isStoppedOverSeveralHosts(const Episode& run, const Rebalance& last)
    {
        return std::ranges::any_of(run.rebalances.first().before, [&last](const MemberState& state) {
            return state.member.host != last.before.first().member.host;
        });
    }

    void findHosts()
    {
        QMap<QString, QList<HostLoss>> all = hostLosses();
        for (auto&& [host, losses] : all.asKeyValueRange()) {
            std::ranges::sort(losses, {}, &HostLoss::at);
            for (auto first = losses.cbegin(); first != losses.cend(); ++first) {
                Indices together;
                QSet<QString> groups;
                QSet<QString> places;
                for (auto loss = first; loss != losses.cend() && loss->at - first->at <= Together; ++loss) {
                    const Episode& episode = m_episodes[loss->episode];
                    if (m_isTaken[loss->episode])
                        continue;
                    together.append(loss->episode);
                    groups.insert(episode.group);
                    // The log does not show brokers, so stalls on one topic may as well be its leaders' doing.
                    places.insert(episode.kind == Episode::Fault && !episode.fault.wasPolled ? episode.topic
                                                                                             : episode.group);
                }
                if (groups.size() > 1 && places.size() > 1)
                    addReturns(begin(Incident::Host, together), host);
            }
        }
    }

    void addReturns(Incident& incident, const QString& host)
    {
        incident.host = host;
        const auto isReturn = [&host, since = incident.span.from](const Episode& run) {
            return run.span.from > since && !run.rebalances.isEmpty()
                && std::ranges::any_of(run.rebalances.first().causes, [&host](const Cause& cause) {
                       return cause.kind == Cause::Joined && hostOf(cause.member) == host;
                   });
        };
        for (const QString& group : QStringList(incident.groups)) {
            // Only what comes next in the group can be its return.
            const Indices later = left(
                [&](const Episode& run) {
                    return run.kind == Episode::Rebalances && run.span.from > incident.span.from;
                },
                m_byGroup[group]);
            if (!later.isEmpty() && isReturn(m_episodes[later.first()])
                && m_episodes[later.first()].span.from - incident.span.from < 1h)
                add(incident, later.first());
        }
    }

    void findResets()
    {
        for (const qsizetype index : left([](const Episode& episode) { return episode.kind == Episode::Reset; })) {
            const Episode& reset = m_episodes[index];
            Incident& incident = begin(Incident::Reset, {index});
            // Kafka resets only a group that has been stopped.
            for (const qsizetype stop : left(
                     [&reset](const Episode& episode) {
                         return episode.has(Verdict::Stopped) && beginsNear(reset, episode.span, 0ms)
                             && reset.span.from - episode.span.from < 15min;
                     },
                     m_byGroup[reset.group]))
                add(incident, stop);
        }
    }

    void findBursts()
    {
        for (const qsizetype index : left([](const Episode& episode) { return episode.kind == Episode::Burst; })) {
            const Episode& burst = m_episodes[index];
            const Indices behind = left(
                [&burst](const Episode& episode) {
                    return episode.isBehind() && beginsNear(episode, burst.span, Together / 2);
                },
                m_byTopic.value(burst.topic));
            if (!behind.isEmpty())
                begin(Incident::Burst, Indices {index} + behind);
        }
    }

    const QList<Episode>& m_episodes;
    QList<bool> m_isTaken;
    QHash<QString, Indices> m_byGroup;
    QHash<QString, Indices> m_byTopic; ///< The faults in which it was late.
    QList<Incident> m_found;
};
}

qsizetype replacedInTurn(const Episode& run)
{
    // The group may have been started or scaled up just before.
    const std::span<const Rebalance> all(run.rebalances);
    const auto first
        = std::ranges::find_if(all, [](const Rebalance& rebalance) { return departuresIn(rebalance) > 0; });
    if (first == all.end())
        return 0;
    const auto isReplaced = [&](const MemberStates& old) { return isReplacedInTurn(old, {first, all.end()}); };
    // New members may also come before the old ones go.
    return isReplaced(all.front().before) ? all.front().before.size()
        : isReplaced(first->before)       ? first->before.size()
                                          : 0;
}

QList<Incident> incidentsOf(const QList<Episode>& episodes)
{
    return IncidentFinder(episodes).find();
}
}
