#pragma once

#include "fault.h"

#include <QList>

#include <ranges>

namespace groupscope {
/// The offsets that a partition retains. They mean nothing if there is a fault.
struct LogSpan
{
    qint64 start = 0;
    qint64 end = 0;
    Fault fault = Fault::None;
    qint64 undecided = 0; ///< Offsets at the end that lie past the last stable offset, where that was read.

    qint64 stable() const { return end - undecided; }
    bool isKnown() const { return fault == Fault::None; }
    bool operator==(const LogSpan&) const = default;
};

/// A log span for each partition of a topic. From one reading to the next mostly only the ends move, so they are kept
/// apart, and the readings share the rest.
class LogSpans
{
public:
    LogSpans() = default;
    explicit LogSpans(qsizetype size)
        : m_ends(size)
        , m_rests(size)
    {
    }
    LogSpans(std::initializer_list<LogSpan> logs);

    qsizetype size() const { return m_ends.size(); }
    bool isEmpty() const { return m_ends.isEmpty(); }
    /// A copy, which is const so that nobody assigns to it.
    const LogSpan operator[](qsizetype partition) const
    {
        const Rest& rest = m_rests[partition];
        return {rest.start, m_ends[partition], rest.fault, rest.undecided};
    }
    auto all() const
    {
        return std::views::iota(0, int(size())) | std::views::transform([this](int i) { return (*this)[i]; });
    }
    /// Whether the same partitions could be read in both.
    bool hasSameFaults(const LogSpans& other) const;
    /// The memory that it takes beside `before`.
    qint64 bytesBeside(const LogSpans& before) const;
    bool operator==(const LogSpans&) const = default;

    void set(qsizetype partition, const LogSpan& log)
    {
        m_ends[partition] = log.end;
        if (const Rest rest {log.start, log.undecided, log.fault}; rest != m_rests.at(partition))
            m_rests[partition] = rest;
    }
    void append(const LogSpan& log) { resize(size() + 1, log); }
    void resize(qsizetype size, const LogSpan& added = {});
    void shareWith(const LogSpans& earlier);

private:
    struct Rest
    {
        qint64 start = 0;
        qint64 undecided = 0;
        Fault fault = Fault::None;
        bool operator==(const Rest&) const = default;
    };

    QList<qint64> m_ends;
    QList<Rest> m_rests;
};
}
