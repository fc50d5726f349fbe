#pragma once

#include "errorcode.h"
#include "messagecodec.h"

namespace groupscope::Protocol {
/// The members of share groups.
struct ShareGroupDescribe
{
    static constexpr Api api {77, "ShareGroupDescribe", 1, 1, 0};

    struct Request
    {
        std::vector<QByteArray> groupIds = {};
        bool includeAuthorizedOperations = false;

        void fields(auto& io)
        {
            io("GroupIds", groupIds);
            io("IncludeAuthorizedOperations", includeAuthorizedOperations);
        }
    };

    struct Topic
    {
        Uuid topicId = {};
        Text topicName = {};
        std::vector<qint32> partitions = {};

        void fields(auto& io)
        {
            io("TopicId", topicId);
            io("TopicName", topicName);
            io("Partitions", partitions);
        }
    };

    struct Assignment
    {
        std::vector<Topic> topicPartitions = {};

        void fields(auto& io) { io("TopicPartitions", topicPartitions); }
    };

    struct Member
    {
        Text memberId = {};
        std::optional<Text> rackId = {};
        qint32 memberEpoch = 0;
        Text clientId = {};
        Text clientHost = {};
        std::vector<Text> subscribedTopicNames = {};
        Assignment assignment = {};

        void fields(auto& io)
        {
            io("MemberId", memberId);
            io("RackId", rackId);
            io("MemberEpoch", memberEpoch);
            io("ClientId", clientId);
            io("ClientHost", clientHost);
            io("SubscribedTopicNames", subscribedTopicNames);
            io("Assignment", assignment);
        }
    };

    struct Group
    {
        ErrorCode error = ErrorCode::None;
        std::optional<Text> errorMessage = {};
        Text groupId = {};
        Text groupState = {};
        qint32 groupEpoch = 0;
        qint32 assignmentEpoch = 0;
        Text assignorName = {};
        std::vector<Member> members = {};
        qint32 authorizedOperations = NoOperations;

        void fields(auto& io)
        {
            io("ErrorCode", error);
            io("ErrorMessage", errorMessage);
            io("GroupId", groupId);
            io("GroupState", groupState);
            io("GroupEpoch", groupEpoch);
            io("AssignmentEpoch", assignmentEpoch);
            io("AssignorName", assignorName);
            io("Members", members);
            io("AuthorizedOperations", authorizedOperations);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        std::vector<Group> groups = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs);
            io("Groups", groups);
        }
    };
};

/// A share group's start offsets, and from version 1 its lag.
struct DescribeShareGroupOffsets
{
    static constexpr Api api {90, "DescribeShareGroupOffsets", 0, 1, 0};

    struct AskedTopic
    {
        QByteArray topicName = {};
        std::vector<qint32> partitions = {};

        void fields(auto& io)
        {
            io("TopicName", topicName);
            io("Partitions", partitions);
        }
    };

    struct AskedGroup
    {
        QByteArray groupId = {};
        std::optional<std::vector<AskedTopic>> topics = {};

        void fields(auto& io)
        {
            io("GroupId", groupId);
            io("Topics", topics);
        }
    };

    struct Request
    {
        std::vector<AskedGroup> groups = {};

        void fields(auto& io) { io("Groups", groups); }
    };

    struct Partition
    {
        qint32 partitionIndex = 0;
        qint64 startOffset = 0;
        qint32 leaderEpoch = 0;
        qint64 lag = -1;
        ErrorCode error = ErrorCode::None;
        std::optional<Text> errorMessage = {};

        void fields(auto& io)
        {
            io("PartitionIndex", partitionIndex);
            io("StartOffset", startOffset);
            io("LeaderEpoch", leaderEpoch);
            io("Lag", lag, 1);
            io("ErrorCode", error);
            io("ErrorMessage", errorMessage);
        }
    };

    struct Topic
    {
        Text topicName = {};
        Uuid topicId = {};
        std::vector<Partition> partitions = {};

        void fields(auto& io)
        {
            io("TopicName", topicName);
            io("TopicId", topicId);
            io("Partitions", partitions);
        }
    };

    struct Group
    {
        Text groupId = {};
        std::vector<Topic> topics = {};
        ErrorCode error = ErrorCode::None;
        std::optional<Text> errorMessage = {};

        void fields(auto& io)
        {
            io("GroupId", groupId);
            io("Topics", topics);
            io("ErrorCode", error);
            io("ErrorMessage", errorMessage);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        std::vector<Group> groups = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs);
            io("Groups", groups);
        }
    };
};

/// Sets an empty share group's start offsets.
struct AlterShareGroupOffsets
{
    static constexpr Api api {91, "AlterShareGroupOffsets", 0, 0, 0};

    struct AskedPartition
    {
        qint32 partitionIndex = 0;
        qint64 startOffset = 0;

        void fields(auto& io)
        {
            io("PartitionIndex", partitionIndex);
            io("StartOffset", startOffset);
        }
    };

    struct AskedTopic
    {
        QByteArray topicName = {};
        std::vector<AskedPartition> partitions = {};

        void fields(auto& io)
        {
            io("TopicName", topicName);
            io("Partitions", partitions);
        }
    };

    struct Request
    {
        QByteArray groupId = {};
        std::vector<AskedTopic> topics = {};

        void fields(auto& io)
        {
            io("GroupId", groupId);
            io("Topics", topics);
        }
    };

    struct Partition
    {
        qint32 partitionIndex = 0;
        ErrorCode error = ErrorCode::None;
        std::optional<Text> errorMessage = {};

        void fields(auto& io)
        {
            io("PartitionIndex", partitionIndex);
            io("ErrorCode", error);
            io("ErrorMessage", errorMessage);
        }
    };

    struct Topic
    {
        Text topicName = {};
        Uuid topicId = {};
        std::vector<Partition> partitions = {};

        void fields(auto& io)
        {
            io("TopicName", topicName);
            io("TopicId", topicId);
            io("Partitions", partitions);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        ErrorCode error = ErrorCode::None;
        std::optional<Text> errorMessage = {};
        std::vector<Topic> responses = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs);
            io("ErrorCode", error);
            io("ErrorMessage", errorMessage);
            io("Responses", responses);
        }
    };
};

/// Makes an empty share group forget whole topics.
struct DeleteShareGroupOffsets
{
    static constexpr Api api {92, "DeleteShareGroupOffsets", 0, 0, 0};

    struct AskedTopic
    {
        QByteArray topicName = {};

        void fields(auto& io) { io("TopicName", topicName); }
    };

    struct Request
    {
        QByteArray groupId = {};
        std::vector<AskedTopic> topics = {};

        void fields(auto& io)
        {
            io("GroupId", groupId);
            io("Topics", topics);
        }
    };

    struct Topic
    {
        Text topicName = {};
        Uuid topicId = {};
        ErrorCode error = ErrorCode::None;
        std::optional<Text> errorMessage = {};

        void fields(auto& io)
        {
            io("TopicName", topicName);
            io("TopicId", topicId);
            io("ErrorCode", error);
            io("ErrorMessage", errorMessage);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        ErrorCode error = ErrorCode::None;
        std::optional<Text> errorMessage = {};
        std::vector<Topic> responses = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs);
            io("ErrorCode", error);
            io("ErrorMessage", errorMessage);
            io("Responses", responses);
        }
    };
};
}
