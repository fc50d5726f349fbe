#include "findings.h"

#include "models/analysis/lag/memberlabels.h"
#include "models/analysis/lag/stoppedinput.h"
#include "ownership.h"

#include <numeric>

namespace groupscope {
Findings::Findings(const GroupSummary& group, GroupHistory past, const QHash<QString, TopicSummaryPtr>& topics)
    : m_group(group)
    , m_lag(group.lag)
    , m_past(past)
    , m_topics(topics)
{
}

QList<Finding> Findings::of(const GroupSummary& group, GroupHistory past, const QHash<QString, TopicSummaryPtr>& topics)
{
    if (past.empty())
        return {};
    Findings findings(group, past, topics);
    findings.findRetention();
    findings.findLoop();
    findings.findSlowMember();
    if (!group.lag.isQueue())
        findings.findIdleOrUneven();
    findings.findShortCommits();
    const std::set<QString> followed = followedTopics(past);
    for (const TopicTotal& topic : group.lag.topics) {
        if (!followed.empty() && !followed.contains(topic.name)) {
            findings.findAbandoned(topic);
            continue;
        }
        findings.findStoppedInput(topic);
        if (topics.contains(topic.name) && !group.lag.isQueue())
            findings.findHotPartition(*topics[topic.name]);
    }
    std::ranges::stable_sort(findings.m_found, {}, &Finding::kind);
    return findings.m_found;
}

double Findings::writeRate(const TopicPartition& partition) const
{
    const auto topic = m_topics.constFind(partition.topic);
    return topic == m_topics.cend() ? 0 : (*topic)->partitionRates.value(partition.partition).value_or(0);
}

std::optional<std::pair<Duration, Duration>> Findings::forecast(const PartitionRow& row,
                                                                const RetentionLimits& limits) const
{
    if (!m_past.back().reading->topic(row.key.topic) || !row.isWaiting() || !row.start)
        return {};
    const auto timeUntilOvertaken = [&](double keptUp) {
        return RetentionMargin(row, limits, m_past, m_group.seenAt).timeLeft(keptUp, writeRate(row.key));
    };
    if (m_group.verdict == Verdict::Stopped || m_group.stalled.contains(row.key)
        || (m_group.verdict == Verdict::Unassigned && row.flags.testFlag(RowFlag::Unowned)))
        return timeUntilOvertaken(0).transform([](Duration left) { return std::pair(left, left); });
    const auto by = [&](const QList<CatchUpRate>& catchUpRates, Duration leastSpan) -> std::optional<Duration> {
        const int member = m_lag.isQueue() ? NoMember : row.owner;
        const auto rate = std::ranges::lower_bound(catchUpRates, member, {}, &CatchUpRate::member);
        const bool loses = rate != catchUpRates.end() && rate->member == member && rate->loses()
            && rate->span >= leastSpan && m_group.isBehind()
            && row.timeLag.value_or(TimeLag()).length * 2 >= m_group.timeLag.value_or(TimeLag()).length;
        return loses ? timeUntilOvertaken(rate->out / rate->in) : std::nullopt;
    };
    const std::optional<Duration> lately = by(m_group.catchUpRates, 0ms);
    const std::optional<Duration> steadily = by(m_group.steadyCatchUpRates, CatchUpRate::SteadySpan);
    if (!lately || !steadily)
        return {};
    return std::pair(std::min(*lately, *steadily), std::max(*lately, *steadily));
}

void Findings::findRetention()
{
    const PartitionRow* soonest = nullptr;
    std::pair<Duration, Duration> left;
    RetentionLimits limits;
    const QString* topic = nullptr;
    for (const PartitionRow& row : m_lag.rows) {
        if (const QString* before = std::exchange(topic, &row.key.topic); !before || !sameText(*before, *topic))
            limits = RetentionLimits::of(*m_past.back().reading, *topic);
        if (row.flags.testFlag(RowFlag::Unowned) && m_group.verdict != Verdict::Unassigned)
            continue;
        if (row.hasLostRecords())
            return m_found.append({.kind = Finding::Overtaken,
                                   .severity = Severity::Critical,
                                   .partition = row.key,
                                   .expired = row.expired()});
        if (const auto range = forecast(row, limits); range && (!soonest || *range < left))
            std::tie(soonest, left) = std::pair(&row, *range);
    }
    if (!soonest)
        return;
    m_found.append({.kind = Finding::OvertakenSoon,
                    .severity = left.first < 6h ? Severity::Critical : Severity::Info,
                    .partition = soonest->key,
                    .soonest = left.first,
                    .latest = left.second});
}

void Findings::findLoop()
{
    if (!m_group.loop || m_group.loop->client.isEmpty())
        return;
    m_found.append({Finding::Loop, Severity::Critical});
}

/// A member that is behind though it has no more to do than those that keep up.
void Findings::findSlowMember()
{
    QSet<int> behind;
    for (const CatchUpRate& rate : *m_group.catchUpRates) {
        if (rate.member != NoMember)
            behind.insert(rate.member);
    }
    if (!m_group.isBehind() || behind.isEmpty())
        return;
    QSet<QString> slowHosts;
    QSet<QString> wellHosts;
    double slowLoad = 0;
    double wellLoad = 0;
    for (int member = 0; member < m_lag.members.size(); ++member) {
        double load = 0;
        for (const TopicPartition& partition : m_lag.members[member].member.assigned)
            load += writeRate(partition);
        if (load == 0 && !behind.contains(member))
            continue;
        (behind.contains(member) ? slowHosts : wellHosts).insert(hostOf(m_lag.members[member].member));
        double& most = behind.contains(member) ? slowLoad : wellLoad;
        most = std::max(most, load);
    }
    if (wellHosts.isEmpty() || slowLoad > 1.3 * wellLoad
        || std::ranges::any_of(*m_group.catchUpRates,
                               [wellLoad](const CatchUpRate& rate) { return rate.out > wellLoad; }))
        return;
    if (behind.size() == 1) {
        m_found.append({Finding::SlowMember, Severity::Warning, {}, *behind.begin()});
    } else if (slowHosts.size() == 1 && !wellHosts.intersects(slowHosts)) {
        m_found.append({Finding::SlowHost, Severity::Warning, {}, *behind.begin()});
    }
}

void Findings::findHotPartition(const TopicSummary& topic)
{
    const QList<std::optional<double>>& rates = topic.partitionRates;
    if (rates.size() < 2 || rates.contains(std::nullopt))
        return;
    const auto hottest = std::ranges::max_element(rates);
    const double others = (topic.writeRate.value_or(0) - **hottest) / double(rates.size() - 1);
    if (**hottest >= 5 && **hottest >= 2.5 * others) {
        m_found.append({.kind = Finding::HotPartition,
                        .severity = m_group.isBehind() ? Severity::Warning : Severity::Info,
                        .partition = {topic.name(), int(hottest - rates.begin())},
                        .rate = **hottest,
                        .otherRate = others});
    }
}

/// A quiet spell far longer than any before it, on a topic that was written to steadily.
void Findings::findStoppedInput(const TopicTotal& topic)
{
    const auto endOf = [&topic](const ReadingSpan<GroupReading>& entry) {
        const GroupTopic* found = entry.reading->topic(topic.name);
        return found ? found->log->totalEnd() : Count();
    };
    QList<Time> writes;
    for (size_t i = m_past.size() - 1; i > 0 && m_past[i].joined && endOf(m_past[i - 1]) && endOf(m_past[i]); --i) {
        if (endOf(m_past[i]) != endOf(m_past[i - 1]))
            writes.prepend(m_past[i].from);
        if (!writes.isEmpty() && m_group.seenAt - writes.last() < ShortestInputSilence)
            return;
    }
    if (hasInputStopped(writes, m_group.seenAt))
        m_found.append({.kind = Finding::InputStopped,
                        .severity = Severity::Warning,
                        .partition = {topic.name},
                        .soonest = m_group.seenAt - writes.last()});
}

void Findings::findIdleOrUneven()
{
    if (m_lag.members.isEmpty() || !m_lag.ownersKnown || m_lag.reading->isRebalancing())
        return;
    // Streams balances tasks, each of which may read several partitions.
    const bool hasTasks = traitsOf(m_lag.reading->type).hasTasks;
    const auto [least, most]
        = std::ranges::minmax_element(m_lag.members, {}, [](const MemberRow& row) { return row.total.rows; });
    const auto indexOf = [this](auto member) { return int(member - m_lag.members.begin()); };
    if (m_lag.idleMembers() > 0 || (!hasTasks && most->total.rows - least->total.rows >= 2))
        m_found.append({m_lag.idleMembers() > 0 ? Finding::IdleMembers : Finding::Uneven,
                        Severity::Info,
                        {},
                        indexOf(most),
                        indexOf(least)});
}

void Findings::findAbandoned(const TopicTotal& topic)
{
    if (const std::optional<bool> isSubscribed = subscribesTo(m_group.memberStates, topic.name); isSubscribed != true)
        m_found.append(
            {isSubscribed ? Finding::UnsubscribedTopic : Finding::UnreadTopic, Severity::Info, {topic.name}});
}

void Findings::findShortCommits()
{
    const auto rests = std::ranges::find_if(m_lag.rows, [this](const PartitionRow& row) {
        const GroupTopic* topic = row.lag == 1 ? m_past.back().reading->topic(row.key.topic) : nullptr;
        const NextRecord* nextRecord = topic ? topic->nextRecord(row.key.partition) : nullptr;
        return nextRecord && nextRecord->kind == NextRecord::Record;
    });
    if (!m_group.commitsOneShort || rests == m_lag.rows.end())
        return;
    m_found.append({Finding::CommitsOneShort, Severity::Info, rests->key});
}
}
