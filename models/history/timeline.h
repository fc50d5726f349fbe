#pragma once

#include "models/cluster/readings.h"

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

/// A reading, and the stretch of time in which every poll said the same.
template<typename Reading>
struct Stretch
{
    std::shared_ptr<const Reading> reading;
    Time from;
    Time until;
    bool joined = false; ///< False after a gap, in which nobody knows what happened.

    /// When the reading was last known to hold, for someone looking at `time`.
    Time seenAt(Time time) const { return std::min(until, time); }
};

/// The readings of one group, one topic or the brokers, oldest first. Only changes are stored.
template<typename Reading>
class Timeline
{
public:
    using Entry = Stretch<Reading>;

    /// Takes readings in any order; one at a time already held replaces it.
    void add(std::shared_ptr<const Reading> reading)
    {
        const Time time = reading->takenAt;
        auto next = std::ranges::upper_bound(m_entries, time, {}, &Entry::from);
        m_revision += next != m_entries.end() || (!m_entries.empty() && m_entries.back().until >= time);
        if (next != m_entries.begin()) {
            Entry& before = next[-1];
            const bool follows = time - before.until <= std::max(before.reading->freshFor, reading->freshFor);
            if (follows && sameContent(*before.reading, *reading)) {
                before.until = std::max(before.until, time);
                return relink(next);
            }
            if (before.until > time) {
                const Entry rest {before.reading, before.until, before.until, true};
                before.until = before.from;
                next = m_entries.insert(next, rest);
            }
            if (next[-1].from == time)
                next = m_entries.erase(next - 1);
        }
        const bool insideJoin = next != m_entries.end() && next->joined;
        const auto added = m_entries.insert(next, Entry {std::move(reading), time, time, insideJoin});
        relink(added);
        relink(added + 1);
    }

    std::span<const Entry> entries() const { return m_entries; }
    /// Stays the same for as long as the timeline only grows at its end.
    int revision() const { return m_revision; }

    /// Everything known at `time`; the last entry is the state then.
    std::span<const Entry> upTo(Time time) const
    {
        return {m_entries.begin(), std::ranges::upper_bound(m_entries, time, {}, &Entry::from)};
    }

    const Entry* at(Time time) const
    {
        const auto known = upTo(time);
        return known.empty() ? nullptr : &known.back();
    }

    /// Drops what ended before `horizon`, and keeps one whole reading, the heaviest, for each period.
    /// A period is about its age divided by `detail`. Both sides of a gap or of a landmark stay.
    void thin(Time now, Time horizon, int detail, auto weigh, auto isLandmark)
    {
        std::vector<Entry> kept;
        kept.reserve(m_entries.size());
        bool lastIsPinned = true;
        for (size_t i = 0; i < m_entries.size(); ++i) {
            const Entry& entry = m_entries[i];
            if (entry.until < horizon)
                continue;
            const auto isEdge = [&](size_t index) {
                return index == m_entries.size() || !m_entries[index].joined
                    || isLandmark(*m_entries[index - 1].reading, *m_entries[index].reading);
            };
            const bool isPinned = kept.empty() || isEdge(i) || isEdge(i + 1);
            // Periods are powers of two, so that a longer one is made of whole shorter ones.
            const Duration period(std::bit_floor(quint64(std::max(1ms, (now - entry.from) / detail).count())));
            const bool competes = !isPinned && !lastIsPinned
                && kept.back().from.time_since_epoch() / period == entry.from.time_since_epoch() / period;
            if (!competes)
                kept.push_back(entry);
            else if (weigh(*entry.reading) >= weigh(*kept.back().reading))
                kept.back() = entry;
            lastIsPinned = isPinned;
        }
        if (!kept.empty())
            kept.front().joined = false;
        m_revision += kept.size() != m_entries.size();
        m_entries = std::move(kept);
    }

private:
    void relink(std::vector<Entry>::iterator entry)
    {
        if (entry == m_entries.begin() || entry == m_entries.end())
            return;
        const Duration allowed = std::max(entry[-1].reading->freshFor, entry->reading->freshFor);
        entry->joined = entry->joined || entry->from - entry[-1].until <= allowed;
    }

    std::vector<Entry> m_entries;
    int m_revision = 0;
};

using GroupTimeline = Timeline<GroupReading>;
using TopicTimeline = Timeline<TopicReading>;
using GroupPast = std::span<const Stretch<GroupReading>>;
using TopicPast = std::span<const Stretch<TopicReading>>;
