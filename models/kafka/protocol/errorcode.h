#pragma once

#include <QtGlobal>

namespace groupscope {
/// The errors that we tell apart, by Kafka's names and numbers. A broker may send any other.
// NOLINTNEXTLINE(performance-enum-size): it has 16 bits on the wire.
enum class ErrorCode : qint16 {
    None = 0,
    UnknownTopicOrPartition = 3,
    LeaderNotAvailable = 5,
    NotLeaderOrFollower = 6,
    RequestTimedOut = 7,
    MessageTooLarge = 10,
    CoordinatorLoadInProgress = 14,
    CoordinatorNotAvailable = 15,
    NotCoordinator = 16,
    InvalidTopic = 17,
    UnknownMemberId = 25,
    RebalanceInProgress = 27,
    TopicAuthorizationFailed = 29,
    GroupAuthorizationFailed = 30,
    ClusterAuthorizationFailed = 31,
    UnsupportedVersion = 35,
    KafkaStorageError = 56,
    NonEmptyGroup = 68,
    GroupIdNotFound = 69,
    OffsetNotAvailable = 78,
    GroupSubscribedToTopic = 86,
};
}
