#pragma once

#include "models/cluster/estimatecap.h"
#include "thinning.h"

#include <algorithm>
#include <bit>
#include <span>

namespace groupscope {
/// The readings of one group, one topic or the brokers, oldest first. Only changes are stored, and a copy
/// shares them until either side changes.
template<typename Reading>
class Timeline
{
public:
    using Entry = ReadingSpan<Reading>;

    void add(const std::shared_ptr<const Reading>& reading) { add({reading, reading->takenAt, reading->takenAt}); }

    /// Takes stretches in any order; one at a time already held replaces it. What was polled wins over an estimate.
    void add(Entry entry)
    {
        m_revision += !m_entries.empty() && m_entries.back().until >= entry.from;
        // Most timelines stay short, and a list that grows by itself would keep room for as many again.
        if (const qsizetype size = m_entries.size(); size < 64 && isFull())
            m_entries.reserve(size + 1 + size / 8);
        if (isEstimate(entry) && isPolled(entry.from))
            return;
        if (!isEstimate(entry))
            dropEstimatesUnder(entry);
        auto next = after(entry.from);
        if (next != m_entries.end())
            entry.until = std::min(entry.until, next->from);
        if (next != m_entries.begin()) {
            Entry& before = next[-1];
            if (follows(before, entry) && sameContent(*before.reading, *entry.reading)) {
                before.until = std::max(before.until, entry.until);
                before.doubt = entry.doubt->by > 0ms ? entry.doubt : before.doubt;
                before.joined |= before.from == entry.from && entry.joined && next - 1 != m_entries.begin();
                return relink(next);
            }
            if (const Time until = before.until; until > entry.from) {
                before.until = before.from;
                if (until > entry.until)
                    next = m_entries.insert(next, {before.reading, until, until, true, before.doubt});
            }
            if (next[-1].from == entry.from)
                next = m_entries.erase(next - 1);
        }
        entry.joined = next != m_entries.begin() && (entry.joined || (next != m_entries.end() && next->joined));
        const auto added = m_entries.insert(next, std::move(entry));
        relink(added);
        relink(added + 1);
        if constexpr (std::is_same_v<Reading, GroupReading>)
            m_revision += capEstimates({m_entries.data(), entries().size()}, size_t(added - m_entries.begin()));
    }

    std::span<const Entry> entries() const { return {m_entries.constData(), size_t(m_entries.size())}; }
    /// Another entry would need more room.
    bool isFull() const { return m_entries.size() == m_entries.capacity(); }
    /// Stays the same for as long as the timeline only grows at its end.
    int revision() const { return m_revision; }

    /// Everything known at `time`; the last entry is the state then.
    std::span<const Entry> upTo(Time time) const
    {
        return entries().first(size_t(std::ranges::upper_bound(m_entries, time, {}, &Entry::from) - m_entries.begin()));
    }

    const Entry* at(Time time) const
    {
        const auto known = upTo(time);
        return known.empty() ? nullptr : &known.back();
    }

    /// Moves this run's stretches with the clock. Earlier ones that would then lie among or after them give way.
    void follow(const ClockStep& step, const Boxed<ClockDoubt>& doubt)
    {
        const Time start = step.since + step.by;
        bool isFirst = true;
        for (Entry entry : std::exchange(m_entries, {})) {
            if (const Time end = std::min(step.since, start); entry.from < end)
                m_entries.emplace_back(entry).until = std::min(entry.until, end);
            if (entry.until < step.since || isEstimate(entry))
                continue;
            entry.from = std::max(entry.from, step.since) + step.by;
            entry.until += step.by;
            entry.doubt = doubt;
            if (std::exchange(isFirst, false))
                entry.joined
                    = !m_entries.empty() && entry.joined && std::chrono::abs(step.by) <= entry.reading->freshFor;
            m_entries.push_back(entry);
        }
        ++m_revision;
    }

    /// Drops what ended before `horizon`, and keeps one whole reading, the heaviest, for each period.
    /// Both sides of a gap stay, and those of a landmark unless `grainOf` says that a sketch will do.
    void thin(Time horizon, const auto& grainOf, auto weigh, auto isLandmark)
    {
        Thinning<Entry> thinning;
        std::vector<Entry>& kept = thinning.kept;
        const std::span<const Entry> all = entries();
        bool endsAtEdge = true;
        for (size_t i = 0; i < all.size(); ++i) {
            const Entry& entry = all[i];
            if (entry.until < horizon)
                continue;
            const Grain grain = grainOf(TimeSpan {entry.from, entry.until});
            const bool beginsAtEdge
                = std::exchange(endsAtEdge,
                                i + 1 == all.size() || !all[i + 1].joined
                                    || (!grain.isSketch && isLandmark(*entry.reading, *all[i + 1].reading)));

            // Periods are powers of two, so that a longer one is made of whole shorter ones.
            const Duration period(
                std::bit_floor(quint64(std::max(grain.isSketch ? Duration(70min) : 1ms, grain.period).count())));
            // The end of a long rest says when the next records cannot yet have come.
            const bool isPinned = kept.empty() || beginsAtEdge || endsAtEdge || entry.until - entry.from > period;
            if (isPinned || !grain.keepsNone)
                thinning.add(entry, entry.from, period, isPinned,
                             [&weigh](const Entry& any) { return weigh(*any.reading); });
        }
        if (kept.size() == all.size())
            return;
        if (!kept.empty())
            kept.front().joined = false;
        ++m_revision;
        m_entries = {kept.begin(), kept.end()};
    }

private:
    using Iterator = QList<Entry>::iterator;

    static bool isEstimate(const Entry& entry)
    {
        if constexpr (requires { entry.reading->isEstimate; })
            return entry.reading->isEstimate;
        return false;
    }

    static bool follows(const Entry& before, const Entry& entry)
    {
        return entry.joined || !isGap(entry.from - before.until, before.reading->freshFor, entry.reading->freshFor);
    }

    Iterator after(Time time) { return std::ranges::upper_bound(m_entries, time, {}, &Entry::from); }

    bool isPolled(Time time)
    {
        const auto next = after(time);
        return next != m_entries.begin() && !isEstimate(next[-1])
            && (time <= next[-1].until || (next != m_entries.end() && !isEstimate(*next) && next->joined));
    }

    void dropEstimatesUnder(const Entry& polled)
    {
        const auto next = after(polled.from);
        auto first = next;
        while (first != m_entries.begin() && isEstimate(first[-1]))
            --first;
        if (first == m_entries.begin() || !follows(first[-1], polled))
            first = next;
        auto last = std::find_if_not(after(polled.until), m_entries.end(), isEstimate);
        if (last == m_entries.end() || !follows(polled, {last->reading, last->from, last->until}))
            last = after(polled.until);
        const auto kept = std::remove_if(first, last, isEstimate);
        m_revision += kept != last;
        m_entries.erase(kept, last);
    }

    void relink(Iterator entry)
    {
        if (entry != m_entries.begin() && entry != m_entries.end())
            entry->joined = follows(entry[-1], *entry);
    }

    QList<Entry> m_entries;
    int m_revision = 0;
};

using GroupTimeline = Timeline<GroupReading>;
using TopicTimeline = Timeline<TopicReading>;
using GroupHistory = std::span<const ReadingSpan<GroupReading>>;
using TopicHistory = std::span<const ReadingSpan<TopicReading>>;
}
