#include "writequeue.h"

#include "models/history/history.h"

namespace groupscope {
WriteQueue::WriteQueue(qsizetype longLength)
    : m_longLength(longLength)
{
}

void WriteQueue::add(const HistorySlice& past)
{
    if (length() + m_past.logs.size() > m_thinnedLength + m_longLength)
        thin();
    m_past.append(past);
}

void WriteQueue::follow(const ClockStep& step)
{
    m_past.restamp([&step](Time stamp) { return stamp + step.by; });
    m_past.dropEstimatesAfter(step.at + step.by);
    m_unwrittenStep += step.by;
}

std::expected<void, QString> WriteQueue::writeTo(HistoryWriter& writer)
{
    if (isEmpty())
        return {};
    auto written = writer.write(m_past, m_unwrittenStep);
    if (written)
        *this = WriteQueue(m_longLength);
    return written;
}

void WriteQueue::thin()
{
    History history;
    history.add(m_past);
    history.thinToBudget(wallClock());
    HistorySlice thinned = history.slice(Time::min(), Time::max());
    thinned.clusterId = m_past.clusterId;
    thinned.doubt = m_past.doubt;
    m_past = thinned;
    m_thinnedLength = length() + m_past.logs.size();
}
}
