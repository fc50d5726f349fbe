#include "timestamplookups.h"

#include <cmath>

namespace groupscope {
namespace {
constexpr Duration FinestStep = 2s;
constexpr double StepShare = 0.06;
constexpr qsizetype MostAnswers = 512;
}

TimestampLookups::Bracket TimestampLookups::bracketOf(qint64 offset) const
{
    const auto above = m_answers.upperBound(offset);
    return {above == m_answers.begin() ? std::nullopt : std::optional(*std::prev(above)),
            above == m_answers.end() ? Answer {m_end, m_seenAt, m_seenAt} : *above};
}

bool TimestampLookups::isTight(const Bracket& bracket, qint64 offset) const
{
    if (!bracket.low)
        return bracket.high.asked == Time();
    const Duration allowed = std::max(FinestStep, fromSeconds(toSeconds(m_seenAt - bracket.high.asked) * StepShare));
    return bracket.low->offset == offset || bracket.high.asked - bracket.low->stamp <= allowed;
}

std::optional<Time> TimestampLookups::nextQuestion(qint64 first, qint64 last) const
{
    for (qint64 offset = first; offset <= last && offset < m_end;) {
        const Bracket bracket = bracketOf(offset);
        if (isTight(bracket, offset)) {
            // Only this one offset may be known, if a lookup gave it.
            offset = bracket.low && bracket.low->offset == offset ? offset + 1 : bracket.high.offset;
            continue;
        }
        // Ages grow eightfold until they are too large, and are then halved on a logarithmic scale.
        const double younger = toSeconds(std::max(m_seenAt - bracket.high.asked, FinestStep / 8));
        const double age = bracket.low ? std::sqrt(younger * toSeconds(m_seenAt - bracket.low->stamp)) : 8 * younger;
        return std::max(Time(), m_seenAt - fromSeconds(age));
    }
    return {};
}

void TimestampLookups::learn(Time asked, qint64 offset, Time stamp)
{
    const bool isPastEnd = offset < 0 || offset >= m_end;
    if (m_answers.size() >= MostAnswers)
        m_answers.erase(m_answers.cbegin(), std::next(m_answers.cbegin(), MostAnswers / 2));
    const Answer answer {isPastEnd ? m_end : offset,
                         isPastEnd ? m_seenAt : std::clamp(stamp, asked, std::max(asked, m_seenAt)), asked,
                         !isPastEnd && stamp > m_seenAt + FinestStep};
    Answer known = m_answers.value(answer.offset, answer);
    known.asked = std::min(known.asked, asked);
    m_answers.insert(answer.offset, known);
}

std::optional<NextRecord> TimestampLookups::nextRecordAt(int partition, qint64 offset) const
{
    const Bracket bracket = bracketOf(offset);
    if (offset >= m_end || m_answers.isEmpty())
        return {};
    if (bracket.low.value_or(bracket.high).isStampedAhead)
        return NextRecord {partition, NextRecord::Before, offset, m_seenAt};
    if (!isTight(bracket, offset))
        return NextRecord {partition, NextRecord::Before, offset, bracket.high.asked};
    // With nothing older in the log, the offset was compacted away, and the next record is the one that waits.
    if (!bracket.low)
        return bracket.high.offset < m_end
            ? std::optional(NextRecord {partition, NextRecord::LookedUp, offset, bracket.high.stamp})
            : std::nullopt;
    const double share = double(offset - bracket.low->offset) / double(bracket.high.offset - bracket.low->offset);
    return NextRecord {partition, NextRecord::LookedUp, offset,
                       bracket.low->stamp
                           + fromSeconds(toSeconds(std::max(0ms, bracket.high.asked - bracket.low->stamp)) * share)};
}
}
