#include "findings.h"

#include "models/analysis/lag/memberlabels.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"
#include "ownership.h"

#include <numeric>

using namespace Qt::StringLiterals;

QString Finding::name() const
{
    return std::array {u"retention"_s,       u"loop-client"_s,      u"slow-host"_s,    u"slow-member"_s,
                       u"hot-partition"_s,   u"input-stopped"_s,    u"idle-members"_s, u"uneven-assignment"_s,
                       u"abandoned-topic"_s, u"commits-one-short"_s}
        .at(kind);
}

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
    findings.findIdleOrUneven();
    findings.findShortCommits();
    const QSet<QString> followed = followedTopics(past);
    for (const TopicTotal& topic : group.lag.topics) {
        if (!followed.isEmpty() && !followed.contains(topic.name)) {
            findings.findAbandoned(topic);
            continue;
        }
        findings.findStoppedInput(topic);
        if (topics.contains(topic.name))
            findings.findHotPartition(*topics[topic.name]);
    }
    std::ranges::stable_sort(findings.m_found, {}, &Finding::kind);
    return findings.m_found;
}

double Findings::writeRate(const TopicPartition& partition) const
{
    const TopicSummaryPtr topic = m_topics.value(partition.topic);
    return topic && partition.partition < topic->partitionRates.size()
        ? topic->partitionRates[partition.partition].value_or(0)
        : 0;
}

std::optional<std::pair<Duration, Duration>> Findings::forecast(const PartitionRow& row) const
{
    if (!m_past.back().reading->topic(row.key.topic) || !row.isWaiting() || !row.start)
        return {};
    const bool isStill = m_group.verdict == Verdict::Stopped || m_group.stalled.contains(row.key)
        || (m_group.verdict == Verdict::Unassigned && row.flags.testFlag(RowFlag::Unowned));
    const auto by = [&](const QList<CatchUpRate>& catchUpRates, Duration leastSpan) -> std::optional<Duration> {
        if (isStill)
            return timeUntilOvertaken(row, 0);
        const auto rate = std::ranges::find(catchUpRates, row.owner, &CatchUpRate::member);
        const bool loses = rate != catchUpRates.end() && rate->loses() && rate->span >= leastSpan && m_group.isBehind()
            && row.timeLag.value_or(TimeLag()).length * 2 >= m_group.timeLag.value_or(TimeLag()).length;
        return loses ? timeUntilOvertaken(row, rate->out / rate->in) : std::nullopt;
    };
    const std::optional<Duration> lately = by(m_group.catchUpRates, 0ms);
    const std::optional<Duration> steadily = by(m_group.steadyCatchUpRates, CatchUpRate::SteadySpan);
    if (!lately || !steadily)
        return {};
    return std::pair(std::min(*lately, *steadily), std::max(*lately, *steadily));
}

/// By the topic's retention time, and by how fast its log start has been moving; whichever comes first.
std::optional<Duration> Findings::timeUntilOvertaken(const PartitionRow& row, double keptUp) const
{
    const GroupTopic* topic = m_past.back().reading->topic(row.key.topic);
    std::optional<double> seconds;
    const QMap<QString, QString>& settings = topic->log->settings.values;
    const double retention = settings.value(u"retention.ms"_s).toDouble() / 1000;
    if (retention > 0 && settings.value(u"cleanup.policy"_s).contains("delete"_L1)
        && row.timeLag->method != Wait::AtLeast)
        seconds = (retention - toSeconds(row.timeLag->length)) / (1 - keptUp);

    const auto first = size_t(std::ranges::lower_bound(m_past.first(m_past.size() - 1), m_group.seenAt - 6h, {},
                                                       &ReadingSpan<GroupReading>::until)
                              - m_past.begin());
    const auto then = m_past[first].reading->isEstimate ? std::nullopt
                                                        : PartitionHistory(m_past, *topic, row.key.partition).at(first);
    // Retention goes by whole segments, so a short look says little.
    if (const Duration watched = m_group.seenAt - m_past[first].from; then && watched >= 30min) {
        const double closing = double(*row.start - then->log.start) / toSeconds(watched) - keptUp * writeRate(row.key);
        if (closing > 0)
            seconds = std::min(seconds.value_or(qInf()), double(*row.committed - *row.start) / closing);
    }
    return seconds && *seconds < toSeconds(90 * 24h) ? std::optional(fromSeconds(std::max(0.0, *seconds)))
                                                     : std::nullopt;
}

void Findings::findRetention()
{
    const PartitionRow* soonest = nullptr;
    std::pair<Duration, Duration> left;
    const QString advice
        = tr("Raise the topic's retention now, since what expires cannot be read again. Then see to the consumer.");
    for (const PartitionRow& row : m_lag.rows) {
        if (row.flags.testFlag(RowFlag::Unowned) && m_group.verdict != Verdict::Unassigned)
            continue;
        if (row.hasLostRecords())
            return m_found.append(
                {Finding::Retention, Tone::Bad,
                 tr("Retention has overtaken the group: %1 offsets of %2 were deleted before it had committed them.")
                     .arg(Figures::whole(row.expired()), Figures::partition(row.key)),
                 advice});
        if (const auto range = forecast(row); range && (!soonest || *range < left))
            std::tie(soonest, left) = std::pair(&row, *range);
    }
    if (!soonest)
        return;
    const QString partition = Figures::partition(soonest->key);
    const bool isUrgent = left.first < 6h;
    m_found.append({Finding::Retention, isUrgent ? Tone::Bad : Tone::Info,
                    left.first < 1min ? tr("Retention may overtake the group on %1 at any moment.").arg(partition)
                        : left.second > left.first * 5 / 4
                        ? tr("At these rates retention overtakes the group on %1 in %2 to %3.")
                              .arg(partition, Figures::span(left.first), Figures::span(left.second))
                        : tr("At this rate retention overtakes the group on %1 in about %2.")
                              .arg(partition, Figures::span(left.first)),
                    isUrgent ? advice : tr("Get the group moving before then, or raise the topic's retention.")});
}

void Findings::findLoop()
{
    if (!m_group.loop || m_group.loop->client.isEmpty())
        return;
    m_found.append(
        {Finding::Loop, Tone::Bad,
         tr("%1, on %2, is the client that keeps leaving and returning.").arg(m_group.loop->client, m_group.loop->host),
         tr("Look in its log for crashes, or for a poll that takes longer than max.poll.interval.ms. A "
            "group.instance.id lets it restart without a rebalance.")});
}

/// A member that is behind though it has no more to do than those that keep up.
void Findings::findSlowMember()
{
    QSet<int> behind;
    for (const CatchUpRate& rate : m_group.catchUpRates) {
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
        || std::ranges::any_of(m_group.catchUpRates,
                               [wellLoad](const CatchUpRate& rate) { return rate.out > wellLoad; }))
        return;
    if (behind.size() == 1) {
        m_found.append(
            {Finding::SlowMember, Tone::Warning,
             tr("Only %1 is behind, though others keep up with as much.").arg(m_lag.members[*behind.begin()].label),
             tr("Compare its CPU, memory and downstream calls with theirs. If the lag follows its partitions after a "
                "restart, the records are the cause.")});
    } else if (slowHosts.size() == 1 && !wellHosts.intersects(slowHosts)) {
        m_found.append({Finding::SlowHost, Tone::Warning,
                        tr("The members on %1 are behind, and those on other hosts are not.").arg(*slowHosts.begin()),
                        tr("Check that host's CPU, disk and network, or move its members elsewhere.")});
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
        m_found.append({Finding::HotPartition, m_group.isBehind() ? Tone::Warning : Tone::Info,
                        tr("%1 gets %2, where the topic's other partitions get %3 on average.")
                            .arg(Figures::partition({topic.name(), int(hottest - rates.begin())}),
                                 Figures::rate(**hottest), Figures::rate(others)),
                        tr("More consumers cannot share a partition. Look for a key that dominates, and spread it.")});
    }
}

/// A quiet spell far longer than any before it, on a topic that was written to steadily.
void Findings::findStoppedInput(const TopicTotal& topic)
{
    constexpr Duration ShortestSilence = 5min;
    constexpr int WritesNeeded = 20;
    const auto endOf = [&topic](const ReadingSpan<GroupReading>& entry) -> Count {
        const GroupTopic* found = entry.reading->topic(topic.name);
        if (!found || !std::ranges::all_of(found->log->logs, &LogSpan::isKnown))
            return {};
        return std::accumulate(found->log->logs.begin(), found->log->logs.end(), qint64(0),
                               [](qint64 sum, const LogSpan& log) { return sum + log.end; });
    };
    QList<Time> writes;
    for (size_t i = m_past.size() - 1; i > 0 && m_past[i].joined && endOf(m_past[i - 1]) && endOf(m_past[i]); --i) {
        if (endOf(m_past[i]) == endOf(m_past[i - 1]))
            continue;
        writes.append(m_past[i].from);
        const Duration silence = m_group.seenAt - writes.first();
        if (silence < ShortestSilence || (writes.size() > 1 && writes[writes.size() - 2] - writes.last() > silence / 3))
            return;
        if (writes.size() >= WritesNeeded && writes.first() - writes.last() >= ShortestSilence)
            return m_found.append({Finding::InputStopped, Tone::Warning,
                                   tr("Nothing has been written to %1 for %2, after a steady flow.")
                                       .arg(topic.name, Figures::span(silence)),
                                   tr("A lag of 0 says nothing then. Check the producers.")});
    }
}

void Findings::findIdleOrUneven()
{
    if (m_lag.members.isEmpty() || !m_lag.ownersKnown || m_lag.reading->isRebalancing())
        return;
    const auto [least, most]
        = std::ranges::minmax_element(m_lag.members, {}, [](const MemberRow& row) { return row.total.rows; });
    const QString even = m_lag.reading->assignor == "range"_L1 && m_lag.topics.size() > 1
        ? tr("Range deals each topic by itself; cooperative-sticky or uniform would even this out. Try it under What "
             "if.")
        : tr("Check that all members subscribe to the same topics. Other assignors can be tried under What if.");
    if (m_lag.idleMembers() > 0) {
        m_found.append({Finding::IdleMembers, Tone::Info, tr("%1.").arg(LagText::idleMembers(m_lag)),
                        most->total.rows > 1 || m_group.verdict == Verdict::Unassigned
                            ? even
                            : tr("They serve only as spares. Run fewer members, or add partitions.")});
    } else if (most->total.rows - least->total.rows >= 2) {
        m_found.append({Finding::Uneven, Tone::Info,
                        tr("%1 holds %2, and %3 only %4.")
                            .arg(most->label, Figures::partitions(most->total.rows), least->label,
                                 Figures::whole(least->total.rows)),
                        even});
    }
}

void Findings::findAbandoned(const TopicTotal& topic)
{
    const std::optional<bool> isSubscribed = subscribesTo(m_group.memberStates, topic.name);
    if (isSubscribed.value_or(false))
        return;
    const QString lag = LagText::of(topic.total, *m_lag.reading);
    if (isSubscribed.has_value()) {
        m_found.append(
            {Finding::AbandonedTopic, Tone::Info,
             tr("No member subscribes to %1, where the group has commits and a lag of %2.").arg(topic.name, lag),
             tr("If the group has left the topic for good, delete its offsets there.")});
    } else {
        m_found.append({Finding::AbandonedTopic, Tone::Info,
                        tr("No member reads %1, where the group has commits and a lag of %2.").arg(topic.name, lag),
                        tr("Check whether the members subscribe to it. What they subscribe to is known only from the "
                           "offsets log.")});
    }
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
    m_found.append({Finding::CommitsOneShort, Tone::Info,
                    tr("Its commits keep coming to rest one record before the log end, as on %1, so a lag of 1 counts "
                       "as caught up.")
                        .arg(Figures::partition(rests->key)),
                    tr("A commit names the next offset to read. Commit the handled offset plus one, or each restart "
                       "handles the last record again.")});
}
