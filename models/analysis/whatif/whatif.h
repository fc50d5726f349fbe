#pragma once

#include "models/analysis/lag/catchuprate.h"
#include "models/analysis/lag/grouplag.h"
#include "models/analysis/lag/retentionmargin.h"
#include "models/assignors/assignors.h"
#include "models/cluster/groupevent.h"
#include "models/cluster/records.h"

#include <expected>

namespace groupscope {
/// A group as it is, with all that an assignor would be told.
struct WhatIfBasis
{
    GroupLag lag;
    MemberStates memberStates; ///< For their subscriptions, which the readings of older recordings lack.
    QHash<QString, QList<std::optional<double>>> writeRates; ///< By topic, then partition.
    QHash<QString, MemberPace> paces = {}; ///< By member id.
    QMap<TopicPartition, RetentionMargin> margins = {}; ///< Of the partitions on which records wait.
    QMap<TopicPartition, KeySample> keys = {};
    std::optional<TopicPartition> stalled = {};

    /// Kafka's default for a group that has none, and Kafka's like for another client's. Empty if there is no such.
    std::optional<Assignor> assignor() const;
    /// The topics that its members read, or if it has none, that it has commits on.
    TopicSizes topics() const;
    /// It rises as the measurements come in: 1 with write rates, 2 with paces, and up to 4 as those cover more time.
    int maturity() const;
    /// What would be written to each partition, if the topic had so many.
    QList<std::optional<double>> writeRatesWith(const QString& topic, int partitions) const;
    /// Those whose keys are worth sampling: the busiest few, if anything is written.
    QList<TopicPartition> hottest() const;
};

/// The assignor, the members and the partitions to try on a group.
struct WhatIfQuestion
{
    Assignor assignor = Assignor::Range;
    int members = 1; ///< Added members sort last, and the last leave first.
    TopicSizes grown = {}; ///< The topics that get more partitions, with their new sizes.
    Duration within = 1h; ///< In which the group should catch up.
};

/// The assignment that a group would come to. It is only computed: nothing is sent to a cluster.
struct WhatIf
{
    enum Refusal : quint8 {
        NotConsumerGroup,
        OwnersHidden,
        MembersUnreadable,
        NoPartitions,
        TopicUnreadable,
        TooLarge
    };
    enum Note : quint8 {
        NoMembersToCheck,
        OwnAssignors,
        PresentNotReproduced,
        PlacementMayDiffer,
        BalanceMayDiffer,
        StaticMembersFirst,
        SubscriptionsAssumed,
        AddedMembersLast,
        WritesSpreadEvenly,
        SampledKeysStay
    };

    struct Share
    {
        Member member; ///< With what it would hold.
        QString label;
        bool isAdded = false;
        int heldBefore = 0;
        std::optional<double> load; ///< Offsets a second written to those partitions.
    };

    static std::expected<WhatIf, Refusal> answer(const WhatIfBasis& basis, const WhatIfQuestion& question);
    bool isExact() const { return isModelConfirmed && isPlacementExact(assignor); }

    QString group;
    Assignor assignor = Assignor::Range;
    GroupReadingPtr reading; ///< The group as it would be.
    QList<Share> shares; ///< In Kafka's order.
    int moved = 0; ///< Partitions that have an owner, and would have another or none.
    int partitions = 0;
    bool areSubscriptionsKnown = false;
    /// The group's own assignor, as Kafka has it, gives what the members hold now, and they may be Kafka's clients.
    bool isModelConfirmed = false;
    QList<Note> notes; ///< What was assumed, and how far to trust it.
};
}
