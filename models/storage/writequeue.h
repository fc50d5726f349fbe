#pragma once

#include "historywriter.h"

namespace groupscope {
/// What is yet to be written to a file. It stays until a write succeeds. A queue that has grown very long is thinned
/// by age, as history is, so that it can wait for any length of time.
class WriteQueue
{
public:
    explicit WriteQueue(qsizetype longLength = 200'000);

    void add(const HistorySlice& past);
    /// Moves the stamps that wait, and with the next write those that this run has written.
    void follow(const ClockStep& step);
    std::expected<void, QString> writeTo(HistoryWriter& writer);

    bool isEmpty() const { return m_past.isEmpty() && !isFileBehindClock(); }
    bool isFileBehindClock() const { return m_unwrittenStep != 0ms; }
    const HistorySlice& waiting() const { return m_past; }

private:
    qsizetype length() const { return m_past.brokers.size() + m_past.topics.size() + m_past.groups.size(); }
    void thin();

    HistorySlice m_past;
    Duration m_unwrittenStep {};
    qsizetype m_longLength;
    qsizetype m_thinnedLength = 0;
};
}
