#pragma once

#include "stall.h"

namespace groupscope {
/// Weighs the evidence for one group, and finds the first verdict that applies.
class VerdictRules
{
public:
    /// `summary` has its lag, rates, stall time and run state.
    VerdictRules(GroupSummary& summary, const GroupFacts& facts);

    void apply();

private:
    void measureTimeLag();
    void measureCatchUp();
    bool isUnknown();
    bool isLosingData();
    bool isLooping();
    bool isStalled();
    bool isBlocked();
    bool isNotCommitting();
    bool isUnassigned();
    bool isNotReady();
    bool isStopped();
    bool isBehind();
    bool isAheadOfEnd(Verdict verdict);
    bool isPartial();
    bool isChecking();
    void describeHealthy();

    bool conclude(Verdict verdict, Severity severity, Reason::Kind kind, const PartitionRow* row = nullptr,
                  Duration lasted = {}, qint64 count = 0);
    void explain(Reason::Kind kind, const PartitionRow* row = nullptr, qint64 count = 0);
    void doubt(Reason::Kind kind);
    void doubtCommitInterval(const PartitionRow& row, Duration lasted, Duration proven);
    void doubtTimestamps(Duration proven);
    void nameCrashLoop();
    void nameInstance();
    bool isOverThreshold() const;
    bool wasBehindAtLoggedCommit() const;
    bool awaitsPast() const;
    bool isWanted(const PartitionRow& row) const;
    std::optional<Time> receivingSince(const PartitionRow& row) const;
    std::optional<Reason::Kind> openQuestion(const PartitionRow& row) const;
    const PartitionRow* worst(auto measure) const;
    const PartitionRow* longestWaiting() const;

    GroupSummary& m_summary;
    const GroupFacts& m_facts;
    const GroupLag& m_lag;
    const GroupReading& m_reading;
    Time m_now;
    Duration m_behindAfter;
    QList<const PartitionRow*> m_rows; ///< Without the topics that its members neither hold nor subscribe to.
    std::set<QString> m_heldTopics;
    QList<Stall> m_stalls;
    bool m_isRunning;
    bool m_isOverThreshold = false;
};
}
