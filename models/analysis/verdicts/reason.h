#pragma once

#include "models/analysis/lag/grouplag.h"

namespace groupscope {
/// One thing that the evidence shows of a group. VerdictText makes a sentence of it.
struct Reason
{
    enum Kind : quint8 {
        // The reason for a verdict, by verdict.
        LagNotKnown,
        CommitsUnreadable,
        PartitionsUnreadable,
        NotConsumerGroup,
        RecordsExpired,
        RetentionPassedCommit, ///< `count` times.
        RebalanceLoop,
        StalledUnderOneOwner,
        Stalled,
        StartOffsetRests, ///< At least `count` later records are done.
        Blocked,
        NotCommitting,
        Unassigned, ///< On `count` partitions.
        NotReady,
        Stopped,
        FallingBehind, ///< `count` is an index into the catch-up rates.
        Behind,
        CatchingUp,
        AheadOfEnd,
        PartlyUnreadable,
        MembersUnreadable,
        NoOwnerYet,
        NoCommitYet,
        MayBeMarker,
        OpenTransaction,
        WaitNotKnown,
        AwaitsNextCommit,
        MayCommitWithoutMembers,
        AwaitsSubscriptions,
        Rebalancing,
        NotRunning,
        NoCommits,
        ShareLagNotGiven,
        GettingReady,
        LogEndForgotten,
        NoCommitAndNoWrites,
        LastOffsetUnread,
        BatchRunning,
        Ok,
        // What may follow it.
        NoOwnerGetsPast,
        OwnerChangedAtOffset, ///< `count` times, as for the next.
        OwnerChanged,
        LeftOutOfAssignment,
        WaitsItsTurn, ///< For `other`.
        OnInstance,
        TransactionOwner,
        TransactionHangs,
        // Doubts.
        IntervalNotLearnt,
        TransactionsNotLearnt,
        OnlyByTimestamps,
        MayCommitOneShort,
        MayBeNewPartition,
        // A warning.
        NoCommitFor,
    };

    Kind kind = Ok;
    Boxed<PartitionRow> row = {};
    TimeLag lasted = {};
    qint64 count = 0;
    Boxed<TopicPartition> other = {};
};
}
