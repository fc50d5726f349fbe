#pragma once

#include "commithistory.h"
#include "models/base/tokenbucket.h"
#include "models/kafka/admin/topicreader.h"

#include <set>

namespace groupscope {
/// Looks up where topics' logs ended at past times, once for all groups that ask. The end is taken from the first
/// record stamped then or later, so it is as true as the producers' clocks.
class PastEnds : public std::enable_shared_from_this<PastEnds>
{
public:
    /// A lookup by time can touch a broker's disk. A few groups get their past lag at once, and hundreds by and by.
    static constexpr double LookupsAtOnce = 50'000;
    static constexpr double LookupsPerSecond = 500;
    static constexpr qsizetype CallsAtOnce = 8;

    /// `logs` must be newer than every time that is asked for.
    PastEnds(ClusterClient& client, Admin::TopicReader::Logs logs);

    void want(const CommitHistory::Snapshot& snapshot);
    /// Sends the next few calls, the newest times first, as far as `lookups` allows.
    void step(TokenBucket& lookups);
    /// How many topics and times have no answer yet.
    qsizetype unanswered() const { return m_unanswered; }
    /// The group's reading, once its snapshot has been answered. Null if no lag is known.
    std::shared_ptr<GroupReading> readingOf(const QString& group, const CommitHistory::Snapshot& snapshot) const;

    /// A partition's log at time `at`, when the commit was `commit`. `found` is the first record stamped then or
    /// later, and `now` the log as it is after that lookup.
    static LogSpan logAt(Time at, const Commit& commit, const Admin::Offset& found, const LogSpan& now);

private:
    using Question = std::pair<Time, QString>;
    struct Answer
    {
        Admin::Offset found {.partition = {}, .fault = Fault::NoAnswer};
        LogSpan now {.fault = Fault::NoAnswer};
    };

    qsizetype ask(const QMap<QString, Time>& topics, std::function<void(const Admin::Offset&)> take);
    qsizetype lookUpEnds();
    void readStarts();

    ClusterClient& m_client;
    Admin::TopicReader::Logs m_logs;
    std::map<Question, std::vector<Answer>> m_answers; ///< By partition.
    std::set<Question, std::greater<>> m_waiting;
    std::vector<Question> m_asked; ///< They have yet to get their starts.
    qsizetype m_unanswered = 0;
    qsizetype m_callsUnderWay = 0;
};
}
