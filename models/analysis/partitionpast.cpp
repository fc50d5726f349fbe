#include "partitionpast.h"

#include "models/cluster/cadence.h"

#include <QSet>

#include <ranges>

PartitionPast::PartitionPast(GroupPast past, const GroupTopic& topic, int partition, Bookmarks* bookmarks)
    : m_past(past)
    , m_topic(topic)
    , m_partition(partition)
    , m_bookmarks(bookmarks ? bookmarks : &m_ownBookmarks)
{
}

const GroupTopic* PartitionPast::topicAt(size_t index) const
{
    const GroupTopic* topic = m_past[index].reading->topic(m_topic.log->name);
    return topic && (topic->log->id == m_topic.log->id || topic->log->fault != Fault::None) ? topic : nullptr;
}

std::optional<PartitionPast::State> PartitionPast::at(size_t index) const
{
    const GroupTopic* topic = topicAt(index);
    if (!topic)
        return {};
    const State state {topic->log->log(m_partition), topic->commits.value(m_partition)};
    return state.log.isKnown() && state.commit.fault == Fault::None ? std::optional(state) : std::nullopt;
}

/// The oldest reading from which on `holds` is true. It widens its steps from `guess`, and then halves them.
size_t PartitionPast::firstOfRun(auto holds, size_t guess) const
{
    const size_t last = m_past.size() - 1;
    const auto isInRun = [&](size_t index) {
        // A reading that failed goes with the next one that did not.
        for (; index < last; ++index) {
            if (const std::optional<State> state = at(index))
                return holds(*state);
            if (!topicAt(index))
                return false;
        }
        return true;
    };
    size_t low = 0;
    size_t high = std::min(guess, last);
    if (isInRun(high)) {
        size_t step = 1;
        for (; step <= high && isInRun(high - step); step *= 2)
            high -= step;
        low = step <= high ? high - step + 1 : 0;
    } else {
        for (size_t step = 1; low == 0 || !isInRun(high); step *= 2)
            low = std::exchange(high, std::min(last, high + step)) + 1;
    }
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        isInRun(middle) ? high = middle : low = middle + 1;
    }
    while (high < last && !at(high))
        ++high;
    return high;
}

Time PartitionPast::firstSeen(size_t index) const
{
    return index > 0 && m_past[index].joined ? std::min(m_past[index].from, m_past[index - 1].until + Cadence::Live)
                                             : m_past[index].from;
}

size_t PartitionPast::arrivalIndex(qint64 offset) const
{
    const auto hasIt = [offset](const State& state) { return state.readableEnd() > offset; };
    const auto isEstimate = [](const Stretch<GroupReading>& entry) { return entry.reading->isEstimate; };
    size_t index = firstOfRun(hasIt, m_bookmarks->arrival);
    // Estimates go by producers' stamps, and may hold a record that the first poll after them did not yet see.
    if (isEstimate(m_past[index])) {
        const auto polled = size_t(std::ranges::partition_point(m_past.subspan(index), isEstimate) - m_past.begin());
        if (const auto state = polled < m_past.size() ? at(polled) : std::nullopt; state && !hasIt(*state))
            index = firstOfRun(hasIt, polled);
    }
    return m_bookmarks->arrival = index;
}

size_t PartitionPast::commitIndex() const
{
    const Commit commit = m_topic.commits[m_partition];
    return m_bookmarks->move
        = firstOfRun([commit](const State& state) { return state.commit == commit; }, m_bookmarks->move);
}

Time PartitionPast::heldBackSince() const
{
    const qint64 stable = m_topic.log->log(m_partition).stable();
    return m_past[firstOfRun(
                      [stable](const State& state) { return state.log.undecided > 0 && state.log.stable() == stable; },
                      m_past.size())]
        .from;
}

std::optional<Time> PartitionPast::firstWriteAfter(Time time) const
{
    auto index = size_t(std::ranges::lower_bound(m_past, time, {}, &Stretch<GroupReading>::until) - m_past.begin());
    // The group may not have had the topic yet, or that reading may have failed.
    index = std::max(index, firstOfRun([](const State&) { return true; }, 0));
    while (index < m_past.size() && !at(index))
        ++index;
    const std::optional<State> then = index < m_past.size() ? at(index) : std::nullopt;
    if (!then || then->log.end >= m_topic.log->log(m_partition).end)
        return {};
    return m_past[firstOfRun([&then](const State& state) { return state.log.end > then->log.end; }, index)].from;
}

std::optional<Wait> PartitionPast::wait() const
{
    const State now {m_topic.log->log(m_partition), m_topic.commits[m_partition]};
    if (!lagOf(now.log, now.commit))
        return {};
    const Head* head = m_topic.head(m_partition);
    const qint64 first = std::max({now.commit.offset, now.log.start, head ? head->offset : 0});
    if (first >= now.readableEnd())
        return Wait();
    if (head && head->offset != first)
        head = nullptr;
    if (head && head->kind == Head::Record)
        return waitFor(first, head);
    if (first + 1 == now.readableEnd())
        return Wait {Wait::Marker};
    // An offset at which the group had come to rest was most likely a marker, however long ago it came.
    const size_t next = arrivalIndex(first + 1);
    const std::optional<State> before = next > 0 ? at(next - 1) : std::nullopt;
    const bool rested = before && before->commit == now.commit && before->readableEnd() == first + 1;
    return rested ? waitFor(first + 1, nullptr) : waitFor(first, head);
}

Wait PartitionPast::waitFor(qint64 offset, const Head* head) const
{
    const size_t index = arrivalIndex(offset);
    const Stretch<GroupReading>& seen = m_past[index];
    const std::optional<State> before = index > 0 ? at(index - 1) : std::nullopt;
    const bool wasPolledBefore = before && !m_past[index - 1].reading->isEstimate;
    const bool isWatched = wasPolledBefore && seen.joined && !seen.reading->isEstimate;
    if (!isWatched && head && head->kind != Head::Nothing) {
        // Producers' clocks can be years off, so a stamp counts only within what polls allow.
        const Time since = std::clamp(head->stamp, wasPolledBefore ? m_past[index - 1].until : Time(), seen.from);
        return {head->kind == Head::Record         ? Wait::Stamped
                    : head->kind == Head::LookedUp ? Wait::LookedUp
                                                   : Wait::AtLeast,
                since, seen.from};
    }
    if (!before || !seen.joined)
        return {Wait::AtLeast, seen.from, seen.from};
    const double written = double(std::max<qint64>(1, at(index)->readableEnd() - before->readableEnd()));
    const double share = std::clamp((double(offset - before->readableEnd()) + 0.5) / written, 0.0, 1.0);
    const Time from = m_past[index - 1].until;
    return {isWatched ? Wait::Watched : Wait::LookedUp, from + fromSeconds(toSeconds(seen.from - from) * share),
            firstSeen(index)};
}

QSet<QString> followedTopics(GroupPast past)
{
    constexpr size_t LongestRebalance = 500;
    QSet<QString> held;
    for (const auto& entry : past | std::views::reverse | std::views::take(LongestRebalance)) {
        for (const Member& member : entry.reading->members) {
            for (qsizetype i = 0; i < member.assigned.size(); ++i) {
                if (i == 0 || member.assigned[i].topic != member.assigned[i - 1].topic)
                    held.insert(member.assigned[i].topic);
            }
        }
        if (!entry.reading->isRebalancing())
            break;
    }
    return held;
}
