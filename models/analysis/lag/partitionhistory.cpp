#include "partitionhistory.h"

#include "models/cluster/pollinterval.h"

#include <QVarLengthArray>

#include <ranges>

namespace groupscope {
namespace {
// Kafka is no older than this. Seconds that are taken for milliseconds land in January 1970.
constexpr Time EarliestRecord(1'300'000'000s);
constexpr Duration ProducerClockSlack = 2s;

bool isEstimated(const ReadingSpan<GroupReading>& entry)
{
    return entry.reading->isEstimate;
}
}

PartitionHistory::PartitionHistory(GroupHistory past, const GroupTopic& topic, int partition, Bookmarks* bookmarks)
    : m_past(past)
    , m_topic(topic)
    , m_place(&topic - past.back().reading->topics.constData())
    , m_partition(partition)
    , m_bookmarks(bookmarks)
{
}

const GroupTopic* PartitionHistory::topicAt(size_t index) const
{
    // It mostly has the same place in each reading, with the same name and id in memory.
    const QList<GroupTopic>& topics = m_past[index].reading->topics;
    if (m_place < topics.size() && isShared(topics[m_place].log->name, m_topic.log->name)
        && topics[m_place].log->id == m_topic.log->id)
        return &topics[m_place];
    const GroupTopic* topic = m_past[index].reading->topic(m_topic.log->name);
    return topic && (topic->log->id == m_topic.log->id || topic->log->fault != Fault::None) ? topic : nullptr;
}

std::optional<PartitionHistory::State> PartitionHistory::at(size_t index) const
{
    const GroupTopic* topic = topicAt(index);
    if (!topic)
        return {};
    const State state {topic->log->log(m_partition), topic->commits.value(m_partition)};
    return state.log.isKnown() && state.commit.fault() == Fault::None ? std::optional(state) : std::nullopt;
}

/// The oldest reading from which on `holds` is true. It widens its steps from `guess`, and then halves them.
size_t PartitionHistory::firstOfRun(auto holds, size_t guess) const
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

Time PartitionHistory::firstSeen(size_t index) const
{
    return index > 0 && m_past[index].joined
        ? std::min(m_past[index].from, m_past[index - 1].until + PollInterval::Live)
        : m_past[index].from;
}

size_t PartitionHistory::polledIndex(size_t index) const
{
    return isEstimated(m_past[index])
        ? size_t(std::ranges::partition_point(m_past.subspan(index), isEstimated) - m_past.begin())
        : index;
}

Time PartitionHistory::firstPolled(size_t index) const
{
    const size_t polled = polledIndex(index);
    return polled == m_past.size()                      ? Time::max()
        : polled > 0 && isEstimated(m_past[polled - 1]) ? m_past[polled].from
                                                        : firstSeen(polled);
}

size_t PartitionHistory::arrivalIndex(qint64 offset) const
{
    const auto hasIt = [offset](const State& state) { return state.readableEnd() > offset; };
    size_t index = firstOfRun(hasIt, bookmarks().arrival);
    // Estimates know nothing of transactions, and may hold a record that the next poll could not yet deliver.
    if (const size_t polled = polledIndex(index); polled != index && polled < m_past.size()) {
        if (const auto state = at(polled); state && !hasIt(*state))
            index = firstOfRun(hasIt, polled);
    }
    return bookmarks().arrival = index;
}

size_t PartitionHistory::commitIndex() const
{
    const Commit commit = m_topic.commits[m_partition];
    return bookmarks().move
        = firstOfRun([commit](const State& state) { return state.commit == commit; }, bookmarks().move);
}

Time PartitionHistory::heldBackSince() const
{
    const qint64 stable = m_topic.log->log(m_partition).stable();
    return m_past[firstOfRun(
                      [stable](const State& state) { return state.log.undecided > 0 && state.log.stable() == stable; },
                      m_past.size())]
        .from;
}

size_t PartitionHistory::stableIndex() const
{
    const qint64 stable = m_topic.log->log(m_partition).stable();
    return firstOfRun([stable](const State& state) { return state.log.stable() == stable; }, m_past.size());
}

std::optional<Duration> PartitionHistory::usualTransaction() const
{
    constexpr int Considered = 7;
    QVarLengthArray<Duration, Considered> lengths;
    const auto follows = [this](size_t index) {
        return index > 0 && m_past[index].joined && !isEstimated(m_past[index - 1]) && at(index - 1);
    };
    size_t next = stableIndex();
    for (int run = 0; run < Considered && next > 0 && !isEstimated(m_past[next - 1]); ++run) {
        const std::optional<State> last = at(next - 1);
        if (!last)
            break;
        const PartitionHistory earlier(m_past.first(next), *topicAt(next - 1), m_partition);
        const size_t first = earlier.stableIndex();
        const bool sawItOpen = follows(first) || at(first).value_or(*last).log.undecided == 0;
        if (follows(next) && sawItOpen)
            lengths.append(last->log.undecided > 0 ? m_past[next].from - earlier.heldBackSince() : 0ms);
        next = first;
    }
    std::ranges::sort(lengths);
    return lengths.isEmpty() ? std::nullopt : std::optional(lengths[lengths.size() / 2]);
}

std::optional<Duration> PartitionHistory::longWaitBefore(Time time) const
{
    // Kafka's transaction.max.timeout.ms, unless it has been raised.
    constexpr Duration LongestTransaction = 15min;
    constexpr Duration ShortestWait = 20s;
    Duration longest {};
    Time endedAt;
    // Reading a transaction may take several commits, and the first has the oldest record.
    for (size_t next = commitIndex(); sawMove(next) && time - m_past[next].from < LongestTransaction;) {
        const PartitionHistory earlier(m_past.first(next), *topicAt(next - 1), m_partition);
        const Duration waited = earlier.wait().value_or(Wait()).lengthAt(m_past[next].from);
        if (longest >= ShortestWait && waited < longest)
            break;
        longest = waited;
        endedAt = m_past[next].from;
        next = earlier.commitIndex();
    }
    return longest >= std::max(ShortestWait, time - endedAt) ? std::optional(longest) : std::nullopt;
}

std::optional<Time> PartitionHistory::firstWriteAfter(Time time) const
{
    auto index = size_t(std::ranges::lower_bound(m_past, time, {}, &ReadingSpan<GroupReading>::until) - m_past.begin());
    // The group may not have had the topic yet, or that reading may have failed.
    index = std::max(index, firstOfRun([](const State&) { return true; }, 0));
    while (index < m_past.size() && !at(index))
        ++index;
    const std::optional<State> then = index < m_past.size() ? at(index) : std::nullopt;
    if (!then || then->log.stable() >= m_topic.log->log(m_partition).stable())
        return {};
    const auto hasGrown = [&then](const State& state) { return state.log.stable() > then->log.stable(); };
    return m_past[firstOfRun(hasGrown, index)].from;
}

/// A broker stores each acknowledgement with the start offset from before it, so the record there may well be done.
/// Only a further acknowledgement that leaves the start offset in place shows that it is not.
Count PartitionHistory::doneBehindStart() const
{
    const size_t last = m_past.size() - 1;
    const Count lag = m_topic.shareLags->isEmpty() ? Count() : m_topic.lag(m_partition);
    // The broker took its lag from a log end that we do not have, but that is no lower than that of the poll before.
    const std::optional<State> before = !lag || (last == 0 && m_past[last].until == m_past[last].from)
        ? std::nullopt
        : at(last - (m_past[last].until == m_past[last].from));
    if (!lag || !before)
        return {};
    const qint64 start = std::max(m_topic.commits[m_partition].offset(), m_topic.log->log(m_partition).start);
    const qint64 reached = before->log.end - *lag;
    const size_t first = commitIndex();
    if (topicAt(first)->position(m_partition) >= reached)
        return {};
    for (size_t index = last + 1; index-- > first;) {
        const GroupTopic* then = topicAt(index);
        if (!then || then->lag(m_partition) == 0)
            break;
        if (const qint64 position = then->position(m_partition); position > start && position < reached)
            return reached - start;
    }
    return {};
}

std::optional<Wait> PartitionHistory::wait(bool commitsOneShort) const
{
    const State now {m_topic.log->log(m_partition), m_topic.commits[m_partition]};
    if (!lagOf(now.log, now.commit))
        return {};
    if (doneBehindStart())
        return waitFor(std::max(now.commit.offset(), now.log.start), nullptr);
    const NextRecord* nextRecord = m_topic.nextRecord(m_partition);
    const qint64 first = std::max({m_topic.position(m_partition), now.log.start, nextRecord ? nextRecord->offset : 0});
    const auto nextRecordAt
        = [nextRecord](qint64 offset) { return nextRecord && nextRecord->offset == offset ? nextRecord : nullptr; };
    if (first >= now.log.end)
        return Wait();
    const bool isHandled = commitsOneShort && first == now.commit.offset();
    if (first >= now.readableEnd() || (nextRecordAt(first) && nextRecord->kind == NextRecord::Record && !isHandled))
        return waitFor(first, nextRecordAt(first));
    if (first + 1 == now.log.end)
        return isHandled ? Wait() : Wait {Wait::Marker};
    if (first + 1 == now.readableEnd())
        return waitFor(first + 1, nullptr);
    // An offset at which the group had come to rest was most likely a marker, however long ago it came.
    const size_t next = arrivalIndex(first + 1);
    const std::optional<State> before = next > 0 ? at(next - 1) : std::nullopt;
    const bool rested = before && before->commit == now.commit && before->readableEnd() == first + 1;
    return rested ? waitFor(first + 1, nullptr) : waitFor(first, nextRecordAt(first));
}

std::optional<Wait> PartitionHistory::waitOfOldest() const
{
    const LogSpan log = m_topic.log->log(m_partition);
    const NextRecord* nextRecord = m_topic.nextRecord(m_partition);
    const qint64 first = std::max(log.start, nextRecord ? nextRecord->offset : 0);
    if (!log.isKnown() || first >= log.end)
        return {};
    return waitFor(first, nextRecord && nextRecord->offset == first ? nextRecord : nullptr);
}

/// Whether a transaction was open in this reading, and still in the next ones.
bool PartitionHistory::hadLongTransaction(size_t index) const
{
    const std::optional<State> then = at(index);
    if (!then || then->log.undecided <= 0)
        return false;
    const std::optional<State> later = at(std::min(index + 2, m_past.size() - 1));
    return later && later->log.stable() == then->log.stable();
}

Wait PartitionHistory::waitFor(qint64 offset, const NextRecord* nextRecord) const
{
    const auto isWritten = [offset](const State& state) { return state.log.end > offset; };
    if (offset >= State {m_topic.log->log(m_partition), m_topic.commits[m_partition]}.readableEnd())
        return writtenAt(offset, firstOfRun(isWritten, m_past.size()), nextRecord);
    const size_t arrival = arrivalIndex(offset);
    const std::optional<State> before = arrival > 0 ? at(arrival - 1) : std::nullopt;
    const bool wasHeldBack = before && isWritten(*before);
    Wait wait = writtenAt(offset, wasHeldBack ? firstOfRun(isWritten, arrival) : arrival, nextRecord);
    wait.polledSince = firstPolled(arrival);
    wait.mayBeDeliverableLonger = !wasHeldBack && wait.method != Wait::Watched && wait.polledSince != Time::max()
        && hadLongTransaction(polledIndex(arrival));
    wait.deliverableSince = wait.mayBeDeliverableLonger ? wait.polledSince
        : wasHeldBack                                   ? firstSeen(arrival)
                                                        : wait.since;
    return wait;
}

/// `index` is the first reading whose log has the offset.
Wait PartitionHistory::writtenAt(qint64 offset, size_t index, const NextRecord* nextRecord) const
{
    const ReadingSpan<GroupReading>& seen = m_past[index];
    const std::optional<State> before = index > 0 ? at(index - 1) : std::nullopt;
    const bool wasPolledBefore = before && !isEstimated(m_past[index - 1]);
    // Memory may keep no readings from within a long rest, where retention can move the oldest record to.
    const bool isThinnedAway = before && m_past.back().reading->members.isEmpty()
        && offset > m_topic.commits[m_partition].offset() + 1
        && seen.from - m_past[index - 1].until > std::max(seen.reading->freshFor, m_past.back().from - seen.from);
    const bool isWatched = wasPolledBefore && seen.joined && !isEstimated(seen) && !isThinnedAway;
    if (!isWatched && nextRecord && nextRecord->kind != NextRecord::Nothing) {
        // Producers' clocks can be years off, so a stamp counts only within what polls allow.
        const Time latest = std::min(firstPolled(index), m_past.back().from);
        const Time earliest = wasPolledBefore ? m_past[index - 1].until - ProducerClockSlack : EarliestRecord;
        if (nextRecord->stamp < earliest || nextRecord->stamp > latest + ProducerClockSlack)
            return {Wait::AtLeast, latest};
        if (const ClockDoubt& doubt = m_past.back().doubt; doubt.covers(nextRecord->stamp))
            return {Wait::AtLeast, std::min(doubt.latest(nextRecord->stamp), latest)};
        return {nextRecord->kind == NextRecord::Record         ? Wait::Stamped
                    : nextRecord->kind == NextRecord::LookedUp ? Wait::LookedUp
                                                               : Wait::AtLeast,
                std::min(nextRecord->stamp, seen.from)};
    }
    // An estimate leaves out the records that are stamped in the future.
    if (!before || !seen.joined || (!wasPolledBefore && !isEstimated(seen)) || (isThinnedAway && wasPolledBefore))
        return {Wait::AtLeast, seen.from};
    const double written = double(std::max<qint64>(1, at(index).value_or(*before).log.end - before->log.end));
    const double share = std::clamp((double(offset - before->log.end) + 0.5) / written, 0.0, 1.0);
    const Time from = m_past[index - 1].until;
    return {isWatched ? Wait::Watched : Wait::LookedUp, from + fromSeconds(toSeconds(seen.from - from) * share)};
}

std::set<QString> followedTopics(GroupHistory past)
{
    constexpr size_t LongestRebalance = 500;
    std::set<QString> held;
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
}
