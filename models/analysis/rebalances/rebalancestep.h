#pragma once

#include "rebalance.h"

namespace groupscope {
/// Partitions that one member gives up or gets in one step.
struct Handover
{
    enum Kind : quint8 { Revoking, Released, Taken, Targeted };

    Kind kind = Taken;
    QString memberId;
    QList<TopicPartition> partitions;
};

/// One moment of a rebalance, at which playback stops.
struct RebalanceStep
{
    enum Kind : quint8 { Change, EagerRevocation, Beginning };

    /// The log has only the end of a classic round. Its phases are put this close before that end,
    /// so that they show their order and claim no duration.
    static constexpr Duration PhaseLead = 2ms;

    /// There is always at least one.
    static QList<RebalanceStep> of(const Rebalance& rebalance);

    Time at;
    MemberStates memberStates;
    bool isSettled = false;
    Kind kind = Change;
    qsizetype revoked = 0; ///< Partitions, by an eager revocation.
    QList<Cause> causes = {}; ///< Those that first show at this step.
    QList<Handover> handovers = {};
};
}
