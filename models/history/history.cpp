#include "history.h"

#include "readingbytes.h"
#include "thinningrule.h"

#include <numeric>

namespace groupscope {
namespace {
// The steps after the detail has run out halve the reach, to 5 minutes.
constexpr int MostCoarseness = ThinningRule::DetailSteps + 11;
// Thinning leaves a group at rest two readings, which take about this much.
constexpr size_t ReadingsAtRest = 2;
constexpr qint64 BytesAtRest = 1000;
// More at once would hold up the window.
constexpr int MostThinnedOutOfTurn = 500;

/// A timeline forgets whether its first reading continues an earlier one, which a summary must still say.
template<typename Reading>
void restoreJoins(QList<ReadingSpan<Reading>>& spans, const QList<ReadingSpan<Reading>>& original)
{
    QSet<const Reading*> joined;
    for (const ReadingSpan<Reading>& span : original) {
        if (span.joined)
            joined.insert(span.reading.get());
    }
    for (ReadingSpan<Reading>& span : spans)
        span.joined = span.joined || joined.contains(span.reading.get());
}

EventLog following(const EventLog& log, const ClockStep& step)
{
    EventLog moved;
    for (const GroupEvent& event : log.of(Evidence::Log))
        moved.add(event);
    for (GroupEvent event : log.of(Evidence::Sampled)) {
        const bool isOfThisRun = event.at >= step.since;
        event.at += isOfThisRun ? step.by : 0ms;
        if (isOfThisRun || event.at < step.since + step.by)
            moved.add(event);
    }
    if (std::optional<LogStatus> status = log.status()) {
        status->readUntil = status->readUntil.transform([&step](Time time) { return step.moved(time); });
        moved.setStatus(*status);
    }
    return moved;
}
}

History::History(qint64 budgetBytes)
    : m_budget(budgetBytes)
{
}

void History::add(const HistorySlice& past)
{
    const auto note = [this](Time time) { m_beginning = std::min(m_beginning.value_or(time), time); };
    const auto entryOf = [this](auto& entries, const QString& name) -> auto& {
        const qsizetype count = entries.size();
        auto& entry = entries[name];
        if (entries.size() > count)
            m_partNames.at(qHash(name) % Parts).insert(name);
        return entry;
    };
    const auto addTo = [&](auto& timelines, const QString& name, const auto& span) {
        auto& timeline = entryOf(timelines, name);
        timeline.add(span);
        if (m_othersCoarseness > 0 && timeline.isFull() && timeline.entries().size() > ReadingsAtRest)
            m_fullNames.insert(name);
    };
    if (past.storedSince)
        note(*past.storedSince);
    for (const auto& brokers : past.brokers) {
        m_brokers.add(brokers);
        note(brokers.from);
    }
    for (const auto& topic : past.topics)
        addTo(m_topics, topic.reading->name, topic);
    if (past.doubt)
        m_doubt = *past.doubt;
    m_isSparse = m_isSparse || past.isSparse;
    for (ReadingSpan<GroupReading> group : past.groups) {
        group.doubt = group.until >= m_doubt->before ? m_doubt : Boxed<ClockDoubt>();
        addTo(m_groups, group.reading->id, group);
        note(group.from);
    }
    for (const GroupEvent& event : past.events) {
        entryOf(m_events, event.group).add(event);
        note(event.at);
    }
    for (const LogStatus& status : past.logs)
        entryOf(m_events, status.group).setStatus(status);
}

void History::follow(const ClockStep& step)
{
    m_doubt = m_doubt->after(step);
    const auto followAll = [&](auto& timelines) {
        for (auto& timeline : timelines)
            timeline.follow(step, m_doubt);
        timelines.removeIf([](const auto& entry) { return entry.value().entries().empty(); });
    };
    m_brokers.follow(step, m_doubt);
    followAll(m_topics);
    followAll(m_groups);
    for (EventLog& log : m_events)
        log = following(log, step);
    m_beginning = m_beginning.transform([&step](Time time) { return step.moved(time); });
    m_droppedUntil = step.moved(m_droppedUntil);
}

HistorySlice History::slice(Time from, Time to, const std::optional<QString>& onlyGroup) const
{
    const auto cut = [from, to](const auto& timeline, auto& into) {
        const auto entries = timeline.upTo(to);
        const size_t earlier = timeline.upTo(from).size();
        for (size_t i = earlier - (earlier > 0); i < entries.size(); ++i) {
            auto& entry = into.emplaceBack(entries[i]);
            entry.until = std::min(entry.until, to);
            // Stored, a join holds only between readings of one kind.
            if constexpr (requires { entry.reading->isEstimate; })
                entry.joined = entry.joined && entries[i - 1].reading->isEstimate == entry.reading->isEstimate;
        }
    };
    HistorySlice past;
    if (m_doubt->by > 0ms)
        past.doubt = *m_doubt;
    cut(m_brokers, past.brokers);
    for (const auto& [id, timeline] : m_groups.asKeyValueRange()) {
        if (id == onlyGroup.value_or(id))
            cut(timeline, past.groups);
    }
    QSet<QString> topics;
    for (const auto& entry : std::as_const(past.groups)) {
        for (const GroupTopic& topic : entry.reading->topics)
            topics.insert(topic.log->name);
    }
    for (const auto& [name, timeline] : m_topics.asKeyValueRange()) {
        if (!onlyGroup || topics.contains(name))
            cut(timeline, past.topics);
    }
    for (const auto& [id, log] : m_events.asKeyValueRange()) {
        if (id == onlyGroup.value_or(id))
            log.slice(from, to, past);
    }
    return past;
}

History History::part(const QStringList& groups, const QStringList& topics) const
{
    const auto copy = [](const auto& from, const QStringList& names, auto& into) {
        for (const QString& name : names) {
            if (const auto found = from.constFind(name); found != from.cend())
                into.insert(name, *found);
        }
    };
    History part;
    copy(m_groups, groups, part.m_groups);
    copy(m_events, groups, part.m_events);
    copy(m_topics, topics, part.m_topics);
    return part;
}

QStringList History::thinNextPart(const AgeClock& ages, const Focus& focus)
{
    Time horizon = ages.horizon(Reach / (1 << std::max(0, m_coarseness - ThinningRule::DetailSteps)));
    if (focus.isRecording)
        horizon = Time::min();
    else if (focus.playhead && m_coarseness > ThinningRule::DetailSteps)
        horizon = std::min(horizon, std::max(*focus.playhead - 1h, ages.horizon(Reach)));
    if (m_coarseness > ThinningRule::DetailSteps && m_beginning < horizon)
        m_droppedUntil = std::max(m_droppedUntil, horizon);
    const ThinningRule rule {.ages = ages,
                             .focus = focus,
                             .horizon = horizon,
                             .sketchUntil = ages.horizon(ShortReach),
                             .coarseness = m_coarseness,
                             .othersCoarseness = m_othersCoarseness,
                             .mostSpared = m_budget / 8};
    thinOutOfTurn(rule);
    QStringList dropped;
    // False if the name has none left.
    const auto thinNamed = [&](auto& timelines, const QString& name, const auto& onDropped) {
        const auto timeline = timelines.find(name);
        if (timeline == timelines.end())
            return false;
        if (!focus.isRecording || m_coarseness > 0)
            rule.thin(name, *timeline);
        const qint64 bytes = bytesOf(timeline->entries());
        m_partBytes.at(m_nextPart) += bytes;
        m_othersBytes += focus.shows(name) ? 0 : bytes;
        if (!timeline->entries().empty())
            return true;
        timelines.erase(timeline);
        onDropped();
        return false;
    };
    m_partBytes.at(m_nextPart) = 0;
    m_partNames.at(m_nextPart).removeIf([&](const QString& name) {
        const bool isTopic = thinNamed(m_topics, name, [] { });
        const bool isGroup = thinNamed(m_groups, name, [&] {
            dropped.append(name);
            if (!focus.open.contains(name))
                m_events.remove(name);
        });
        const auto log = m_events.find(name);
        if (log != m_events.end() && !focus.isRecording)
            log->forgetBefore(ages.horizon(focus.keepsLong(name) ? EventLog::Reach : ShortReach));
        return !isGroup && !isTopic && log == m_events.end();
    });
    m_nextPart = (m_nextPart + 1) % Parts;
    // A large cluster would grow for minutes at a step a pass.
    if (m_othersBytes > 2 * focus.othersBudget
        || (focus.shown && m_groups.size() * BytesAtRest > focus.othersBudget / 2))
        m_othersCoarseness = ThinningRule::DetailSteps;
    m_isSparse = m_isSparse || m_othersCoarseness > 0;
    if (m_nextPart == 0)
        endPass(horizon, focus);
    return dropped;
}

void History::thinOutOfTurn(const ThinningRule& rule)
{
    const auto thinNamed = [&rule](auto& timelines, const QString& name, bool keepsNoneOfRest) {
        if (const auto timeline = timelines.find(name);
            timeline != timelines.end() && !rule.focus.shows(name) && !timeline->entries().back().reading->isGone())
            rule.thin(name, *timeline, keepsNoneOfRest);
    };
    auto due = m_dueNames.begin();
    for (int count = 0; due != m_dueNames.end() && count < MostThinnedOutOfTurn; ++count, due = m_dueNames.erase(due)) {
        thinNamed(m_topics, *due, false);
        thinNamed(m_groups, *due, !m_fullNames.contains(*due));
    }
    if (m_dueNames.isEmpty())
        m_dueNames = std::exchange(m_fullNames, {});
}

void History::endPass(Time horizon, const Focus& focus)
{
    if (!m_brokers.entries().empty()) {
        m_brokers.thin(
            std::min(horizon, m_brokers.entries().back().until), [](TimeSpan) { return Grain {1ms}; },
            [](const auto&) { return 0; }, [](const auto&, const auto&) { return true; });
    }
    const auto step = [](qint64 bytes, qint64 budget) { return bytes > budget ? 1 : bytes < budget / 3 ? -1 : 0; };
    m_coarseness = std::clamp(m_coarseness + step(estimatedBytes(), m_budget), 0, MostCoarseness);
    m_othersCoarseness = std::clamp(m_othersCoarseness + step(std::exchange(m_othersBytes, 0), focus.othersBudget), 0,
                                    ThinningRule::DetailSteps);
}

qint64 History::thinAll(const std::function<Grain(TimeSpan)>& grainOf, const std::optional<Focus>& focus)
{
    qint64 bytes = 0;
    const auto thinEach = [&](auto& timelines) {
        for (auto& timeline : timelines) {
            if (grainOf)
                thinToGrain(timeline, grainOf, focus);
            bytes += bytesOf(timeline.entries());
        }
    };
    thinEach(m_topics);
    thinEach(m_groups);
    return bytes;
}

HistorySlice History::summaryOf(const HistorySlice& past, Duration period)
{
    History history;
    history.add(past);
    history.thinAll([period](TimeSpan) { return Grain {period}; });
    HistorySlice summary = history.slice(Time::min(), Time::max());
    restoreJoins(summary.brokers, past.brokers);
    restoreJoins(summary.topics, past.topics);
    restoreJoins(summary.groups, past.groups);
    return summary;
}

HistorySlice History::thinnedAround(HistorySlice past, Time time, std::optional<qint64> bytes,
                                    const std::optional<Focus>& focus)
{
    History history;
    history.add(std::exchange(past, {}));
    qint64 left = bytes ? history.thinAll({}) : 0;
    const bool isSparse = focus && left > bytes.value_or(0);
    const int leastDetail = isSparse ? ThinningRule::FullDetail >> ThinningRule::DetailSteps : 1;
    for (int detail = ThinningRule::FullDetail; left > bytes.value_or(0) && detail >= leastDetail; detail /= 2)
        left = history.thinAll([=](TimeSpan span) { return Grain {Focus::distance(time, span) / detail}; }, focus);
    HistorySlice thinned = history.slice(Time::min(), Time::max());
    thinned.isSparse = isSparse;
    return thinned;
}

void History::thinToBudget(const AgeClock& ages)
{
    do {
        for (size_t part = 0; part < Parts; ++part)
            thinNextPart(ages);
    } while (estimatedBytes() > m_budget && m_coarseness < MostCoarseness);
}

qint64 History::estimatedBytes() const
{
    return std::reduce(m_partBytes.begin(), m_partBytes.end());
}

GroupHistory History::group(const QString& id, Time time) const
{
    const auto found = m_groups.constFind(id);
    return found == m_groups.cend() ? GroupHistory() : found->upTo(time);
}

TopicHistory History::topic(const QString& name, Time time) const
{
    const auto found = m_topics.constFind(name);
    return found == m_topics.cend() ? TopicHistory() : found->upTo(time);
}
}
