#include "summariser.h"

#include "models/analysis/rebalances/readingat.h"

namespace groupscope {
namespace {
// Long after its last reading, something may well have been deleted while nobody watched.
constexpr Duration PresumedGoneAfter = 1h;
}

Summariser::Summariser(const History& history, const Rules& rules)
    : m_history(history)
    , m_rules(rules)
{
}

Summariser::Summariser(const History& part, const Rules& rules, const Summariser& whole)
    : m_history(part)
    , m_rules(rules)
    , m_reportedGroups(whole.m_reportedGroups)
    , m_reportedTopics(whole.m_reportedTopics)
{
    for (auto id = part.groups().keyBegin(); id != part.groups().keyEnd(); ++id)
        takeSteps(whole, *id);
}

void Summariser::takeSteps(const Summariser& other, const QString& groupId)
{
    if (const auto samples = other.m_samples.constFind(groupId); samples != other.m_samples.cend())
        m_samples.insert(groupId, *samples);
    else
        m_samples.remove(groupId);
    const auto rebalances = other.m_rebalances.value(groupId);
    if (rebalances.second && rebalances.first > m_rebalances.value(groupId).first
        && m_history.events().contains(groupId))
        m_rebalances.insert(groupId, rebalances);
}

void Summariser::forgetTrivialSteps(const QString& groupId)
{
    if (const auto samples = m_samples.constFind(groupId); samples != m_samples.cend() && samples->areTrivial())
        m_samples.erase(samples);
}

void Summariser::noteReported(const HistorySlice& slice)
{
    // Inserting copies a set that is shared, even if it has the name.
    const auto note = [](QSet<QString>& names, const QString& name) {
        if (!names.contains(name))
            names.insert(name);
    };
    for (const auto& topic : slice.topics)
        note(m_reportedTopics, topic.reading->name);
    for (const auto& group : slice.groups)
        note(m_reportedGroups, group.reading->id);
}

void Summariser::clearCaches()
{
    m_samples.clear();
    m_rebalances.clear();
}

void Summariser::forget(const QStringList& groupIds)
{
    for (const QString& id : groupIds) {
        m_reportedGroups.remove(id);
        m_samples.remove(id);
        m_rebalances.remove(id);
    }
}

Samples Summariser::samples(const QString& groupId, Time time) const
{
    const auto timeline = m_history.groups().constFind(groupId);
    if (timeline == m_history.groups().cend())
        return {};
    GroupSamples& samples = m_samples[groupId];
    samples.follow(*timeline);
    return samples.upTo(time);
}

RebalanceHistoryPtr Summariser::rebalanceHistory(const QString& groupId) const
{
    static const auto none = std::make_shared<const RebalanceHistory>();
    const auto log = m_history.events().constFind(groupId);
    if (log == m_history.events().cend())
        return none;
    // Thousands of dormant groups have no event.
    if (log->isEmpty()) {
        static const auto noneInLog = [] {
            EventLog followed;
            followed.setStatus({.group = {}, .state = LogStatus::Following});
            return std::make_shared<const RebalanceHistory>(followed);
        }();
        return RebalanceHistory(*log).evidence() == Evidence::Log ? noneInLog : none;
    }
    auto& [revision, rebalanceHistory] = m_rebalances[groupId];
    if (std::exchange(revision, log->revision()) != log->revision() || !rebalanceHistory)
        rebalanceHistory = std::make_shared<const RebalanceHistory>(rebalanceHistory ? rebalanceHistory->following(*log)
                                                                                     : RebalanceHistory(*log));
    return rebalanceHistory;
}

std::optional<LogStatus> Summariser::logStatus(const QString& groupId) const
{
    const auto log = m_history.events().constFind(groupId);
    return log == m_history.events().cend() ? std::nullopt : log->status();
}

GroupFacts Summariser::factsOf(const QString& id, Time time) const
{
    return {.past = m_history.group(id, time),
            .samples = samples(id, time),
            .time = time,
            .rebalanceHistory = rebalanceHistory(id),
            .log = logStatus(id),
            .policy = GroupPolicy::among(m_rules.policies, id),
            .pins = m_rules.pins,
            .needsSparkline = !m_rules.isForMetrics};
}

std::shared_ptr<GroupSummary> Summariser::liveGroup(const QString& id, Time now) const
{
    const GroupFacts facts = factsOf(id, now);
    const bool exists = !facts.past.empty() && !facts.past.back().reading->isGone() && m_reportedGroups.contains(id);
    return exists ? std::make_shared<GroupSummary>(summariseGroup(facts)) : nullptr;
}

std::shared_ptr<GroupSummary> Summariser::pastGroup(const QString& id, Time time) const
{
    GroupFacts facts = factsOf(id, time);
    const GroupHistory past = facts.past;
    // A log that is being followed still says nothing of the time since its broker last answered.
    const LogStatus log = logStatus(id).value_or(LogStatus());

    ReadingAt known = readingAt(m_history.group(id, Time::max()), *rebalanceHistory(id), time);
    if (log.isCurrent() && time > log.coveredUntil())
        known.replayed.reset();
    if (known.replayed && !known.reading) {
        const std::array only {ReadingSpan<GroupReading> {known.replayed, time, time}};
        std::array<Sample, 1> sample {};
        sample[0].from = sample[0].until = time;
        return std::make_shared<GroupSummary>(summariseGroup({only, sample, time}));
    }
    if (past.empty() || past.back().reading->isGone()
        || (!known.reading && time - past.back().until > PresumedGoneAfter))
        return {};
    facts.replayed = known.replayed;
    GroupSummary summary = summariseGroup(facts);
    summary.isBetweenReadings = known.reading != nullptr;
    return std::make_shared<GroupSummary>(std::move(summary));
}

QHash<QString, MemberPace> Summariser::memberPaces(const GroupSummary& group) const
{
    return memberPacesOf(group.lag, m_history.group(group.id(), group.seenAt), samples(group.id(), group.seenAt),
                         group.seenAt, group.commitInterval.gap);
}

QList<FindingText> Summariser::findings(const GroupSummary& group) const
{
    QHash<QString, TopicSummaryPtr> topics;
    for (const TopicTotal& topic : group.lag.topics) {
        if (const TopicHistory past = m_history.topic(topic.name, group.seenAt); !past.empty())
            topics.insert(topic.name, std::make_shared<const TopicSummary>(summariseTopic(past, group.seenAt)));
    }
    QList<FindingText> texts;
    for (const Finding& finding : Findings::of(group, m_history.group(group.id(), group.seenAt), topics))
        texts.append(FindingText::of(finding, group));
    return texts;
}

TopicSummaryPtr Summariser::topic(const QString& name, Time time, bool isLive) const
{
    const TopicHistory past = m_history.topic(name, time);
    const bool exists = !past.empty() && !past.back().reading->isGone()
        && (isLive
                ? m_reportedTopics.contains(name)
                : time - past.back().until < PresumedGoneAfter || isCovered(m_history.topic(name, Time::max()), time));
    return exists ? std::make_shared<const TopicSummary>(summariseTopic(past, time)) : nullptr;
}

QSet<QString> Summariser::groupsMatching(const QStringList& patterns) const
{
    QSet<QString> ids;
    for (const QString& pattern : patterns) {
        for (const QString& id : pattern.contains(u'*') ? m_reportedGroups : QSet {pattern}) {
            if (matchesPattern(id, pattern))
                ids.insert(id);
        }
    }
    return ids;
}
}
