#include "logspans.h"

#include "models/base/sharing.h"

#include <algorithm>

namespace groupscope {
LogSpans::LogSpans(std::initializer_list<LogSpan> logs)
{
    for (const LogSpan& log : logs)
        append(log);
}

bool LogSpans::hasSameFaults(const LogSpans& other) const
{
    return m_rests.isSharedWith(other.m_rests)
        || std::ranges::equal(m_rests, other.m_rests, {}, &Rest::fault, &Rest::fault);
}

qint64 LogSpans::bytesBeside(const LogSpans& before) const
{
    return size() * qint64(sizeof(qint64) + (m_rests.isSharedWith(before.m_rests) ? 0 : sizeof(Rest)));
}

void LogSpans::resize(qsizetype size, const LogSpan& added)
{
    m_ends.resize(size, added.end);
    m_rests.resize(size, {added.start, added.undecided, added.fault});
}

void LogSpans::shareWith(const LogSpans& earlier)
{
    shareIfEqual(m_ends, earlier.m_ends);
    shareIfEqual(m_rests, earlier.m_rests);
}
}
