#pragma once

#include "groupsummary.h"

#include <QCoreApplication>

/// Weighs the evidence for one group, and words the first verdict that applies.
class Judge
{
    Q_DECLARE_TR_FUNCTIONS(Judge)

public:
    /// `summary` has its lag, rates and stall time.
    Judge(GroupSummary& summary, const GroupRecord& record);

    void judge();

private:
    void measureTimeLag();
    void measureCatchUp();
    bool isUnknown();
    bool isLosingData();
    bool isLooping();
    bool isStalled();
    bool isBlocked();
    bool isNotCommitting();
    bool isStopped();
    bool isBehind();
    bool isPartial();
    void judgeWell();
    void weighAttention();

    bool say(Verdict verdict, Tone tone, const QString& headline, const QString& evidence = {},
             const PartitionRow* row = nullptr);
    bool commitsAlone() const;
    bool isOverThreshold() const;
    const PartitionRow* worst(auto measure) const;
    const PartitionRow* longestWaiting() const;
    PartitionPast pastOf(const PartitionRow& row) const;
    Time ownedSince(const PartitionRow& row, Time earliest) const;
    QString place(const PartitionRow& row) const;

    GroupSummary& m_summary;
    const GroupRecord& m_record;
    const GroupLag& m_lag;
    const GroupReading& m_reading;
    Time m_now;
    Duration m_behindAfter;
    QList<const PartitionRow*>
        m_rows; ///< While a group has members, a topic that none of them holds is not its problem.
    std::optional<Time> m_lastActive;
    bool m_hadMembers = false;
    bool m_isRunning = false;
    bool m_isOverThreshold = false;
};
