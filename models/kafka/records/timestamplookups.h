#pragma once

#include "models/cluster/readings.h"

#include <QMap>

namespace groupscope {
/// What lookups by time have told of one partition, and which time to look up next. It needs only the Describe right.
class TimestampLookups
{
public:
    /// `end` is the log end as it was seen at `seenAt`. Later offsets need no lookup, since polls saw them arrive.
    TimestampLookups(qint64 end, Time seenAt)
        : m_end(end)
        , m_seenAt(seenAt)
    {
    }

    qint64 end() const { return m_end; }
    /// Empty once every offset from `first` to `last` is dated closely enough.
    std::optional<Time> nextQuestion(qint64 first, qint64 last) const;
    /// `offset` is the first that is stamped at or after `asked`; negative if there is none.
    void learn(Time asked, qint64 offset, Time stamp);
    /// Empty if no lookup says anything of it.
    std::optional<NextRecord> nextRecordAt(int partition, qint64 offset) const;

private:
    struct Answer
    {
        qint64 offset = 0;
        Time stamp;
        Time asked; ///< All before the offset is stamped earlier than this.
        bool isStampedAhead = false; ///< Later than it was seen, so its stamp dates nothing.
    };
    /// An offset lies from `low` on, if there is one, and before `high`.
    struct Bracket
    {
        std::optional<Answer> low;
        Answer high;
    };

    Bracket bracketOf(qint64 offset) const;
    bool isTight(const Bracket& bracket, qint64 offset) const;

    qint64 m_end;
    Time m_seenAt;
    QMap<qint64, Answer> m_answers;
};
}
