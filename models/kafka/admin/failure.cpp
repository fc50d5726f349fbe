#include "failure.h"

#include "models/kafka/client/transport.h"

namespace groupscope::Admin {
Fault faultOf(ErrorCode error)
{
    switch (error) {
    case ErrorCode::None: return Fault::None;
    case ErrorCode::LeaderNotAvailable:
    case ErrorCode::NotLeaderOrFollower:
    case ErrorCode::OffsetNotAvailable:
    case ErrorCode::KafkaStorageError: return Fault::Offline;
    case ErrorCode::GroupAuthorizationFailed:
    case ErrorCode::TopicAuthorizationFailed:
    case ErrorCode::ClusterAuthorizationFailed: return Fault::NotAuthorised;
    case ErrorCode::UnknownTopicOrPartition:
    case ErrorCode::InvalidTopic: return Fault::Missing;
    default: return Fault::Failed;
    }
}

std::unexpected<Failure> failure(ErrorCode error)
{
    const QString reason = error == ErrorCode::GroupAuthorizationFailed
        ? QCoreApplication::translate("Request", "Your login has no Describe right on this group.")
        : error == ErrorCode::TopicAuthorizationFailed
        ? QCoreApplication::translate("Request", "Your login has no Describe right on one of its topics.")
        : errorText(error);
    return std::unexpected(Failure {faultOf(error), reason, error});
}

Failure leftOut()
{
    return {.reason = QCoreApplication::translate("Request", "The broker left it out of its answer.")};
}
}
