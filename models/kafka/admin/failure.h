#pragma once

#include "models/cluster/readings.h"
#include "models/kafka/protocol/errorcode.h"

#include <expected>
#include <functional>

namespace groupscope {
/// What we ask of a cluster, with its answers as our own values.
namespace Admin {

/// Why a request has no answer, for all of it or for one group or topic.
struct Failure
{
    Fault fault = Fault::Failed;
    QString reason;
    ErrorCode error = ErrorCode::None;

    /// The group lives on another broker, or its coordinator is still loading.
    bool isElsewhere() const
    {
        return error == ErrorCode::NotCoordinator || error == ErrorCode::CoordinatorNotAvailable
            || error == ErrorCode::CoordinatorLoadInProgress;
    }
};

template<typename Value = void>
using Result = std::expected<Value, Failure>;
/// Runs exactly once, inside ClusterClient::poll().
template<typename Value>
using Reply = std::function<void(Result<Value>)>;

Fault faultOf(ErrorCode error);
std::unexpected<Failure> failure(ErrorCode error);
/// For what was asked about, and is missing from the answer.
Failure leftOut();

}
}
