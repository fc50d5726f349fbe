#pragma once

#include <QString>

namespace groupscope {
/// Stored files hold these numbers.
enum class GroupType : quint8 { Classic, Consumer, Other, Share, Streams, Last = Streams };
enum class GroupState : quint8 {
    Unknown,
    Empty,
    Stable,
    PreparingRebalance,
    CompletingRebalance,
    Reconciling,
    Dead,
    Assigning,
    NotReady, ///< A Streams group lacks some topic of its topology.
};

/// All that depends on a group's type. Code asks for one of these traits, and never compares types.
struct GroupTraits
{
    const char* name; ///< As Kafka spells it.
    bool showsPartitions; ///< Its members' partitions and its commits can be read.
    bool hasGenerations; ///< It rebalances in numbered rounds, of which the offsets log has only the end.
    bool isAssignedByBroker; ///< Its members then move to their targets one by one, and the log has each step.
    GroupState rebalancingState;
    const char* defaultAssignor; ///< Empty unless its members are consumers, which the usual assignors serve.
    bool isQueue = false; ///< Its members share partitions, and acknowledge single records instead of committing.
    bool hasTasks = false; ///< Its members are the threads of a Streams application.

    bool hasConsumers() const { return *defaultAssignor != '\0'; }
};

inline GroupTraits traitsOf(GroupType type)
{
    switch (type) {
    case GroupType::Classic: return {"classic", true, true, false, GroupState::PreparingRebalance, "range"};
    case GroupType::Consumer: return {"consumer", true, false, true, GroupState::Reconciling, "uniform"};
    case GroupType::Share: return {"share", true, false, true, GroupState::Reconciling, "", true};
    case GroupType::Streams: return {"streams", true, false, true, GroupState::Reconciling, "", false, true};
    case GroupType::Other: break;
    }
    return {"other", false, false, false, GroupState::PreparingRebalance, ""};
}
}
