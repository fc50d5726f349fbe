#pragma once

#include "errorcode.h"
#include "messagecodec.h"

#include <vector>

namespace groupscope::Protocol {
/// The groups that one broker coordinates.
struct ListGroups
{
    static constexpr Api api {16, "ListGroups", 0, 5, 3};

    struct Group
    {
        Text groupId = {};
        Text protocolType = {};
        Text groupState = {};
        Text groupType = {};

        void fields(auto& io)
        {
            io("GroupId", groupId);
            io("ProtocolType", protocolType);
            io("GroupState", groupState, 4);
            io("GroupType", groupType, 5);
        }
    };

    struct Request
    {
        std::vector<QByteArray> statesFilter = {};
        std::vector<QByteArray> typesFilter = {};

        void fields(auto& io)
        {
            io("StatesFilter", statesFilter, 4);
            io("TypesFilter", typesFilter, 5);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        ErrorCode error = ErrorCode::None;
        std::vector<Group> groups = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs, 1);
            io("ErrorCode", error);
            io("Groups", groups);
        }
    };
};

/// The members of classic groups. It calls every other group Dead.
struct DescribeGroups
{
    static constexpr Api api {15, "DescribeGroups", 0, 5, 5};

    struct Member
    {
        Text memberId = {};
        std::optional<Text> groupInstanceId = {};
        Text clientId = {};
        Text clientHost = {};
        Blob memberMetadata = {};
        Blob memberAssignment = {};

        void fields(auto& io)
        {
            io("MemberId", memberId);
            io("GroupInstanceId", groupInstanceId, 4);
            io("ClientId", clientId);
            io("ClientHost", clientHost);
            io("MemberMetadata", memberMetadata);
            io("MemberAssignment", memberAssignment);
        }
    };

    struct Group
    {
        ErrorCode error = ErrorCode::None;
        Text groupId = {};
        Text groupState = {};
        Text protocolType = {};
        Text protocolData = {};
        std::vector<Member> members = {};
        qint32 authorizedOperations = NoOperations;

        void fields(auto& io)
        {
            io("ErrorCode", error);
            io("GroupId", groupId);
            io("GroupState", groupState);
            io("ProtocolType", protocolType);
            io("ProtocolData", protocolData);
            io("Members", members);
            io("AuthorizedOperations", authorizedOperations, 3);
        }
    };

    struct Request
    {
        std::vector<QByteArray> groupIds = {};
        bool includeAuthorizedOperations = false;

        void fields(auto& io)
        {
            io("Groups", groupIds);
            io("IncludeAuthorizedOperations", includeAuthorizedOperations, 3);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        std::vector<Group> groups = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs, 1);
            io("Groups", groups);
        }
    };
};

/// The members of groups that use the consumer protocol of KIP-848.
struct ConsumerGroupDescribe
{
    static constexpr Api api {69, "ConsumerGroupDescribe", 0, 0, 0};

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
        std::optional<Text> instanceId = {};
        std::optional<Text> rackId = {};
        qint32 memberEpoch = 0;
        Text clientId = {};
        Text clientHost = {};
        std::vector<Text> subscribedTopicNames = {};
        std::optional<Text> subscribedTopicRegex = {};
        Assignment assignment = {};
        Assignment targetAssignment = {};

        void fields(auto& io)
        {
            io("MemberId", memberId);
            io("InstanceId", instanceId);
            io("RackId", rackId);
            io("MemberEpoch", memberEpoch);
            io("ClientId", clientId);
            io("ClientHost", clientHost);
            io("SubscribedTopicNames", subscribedTopicNames);
            io("SubscribedTopicRegex", subscribedTopicRegex);
            io("Assignment", assignment);
            io("TargetAssignment", targetAssignment);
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

/// The commits of many groups. Leaving the topics null asks for all of them.
struct OffsetFetch
{
    static constexpr Api api {9, "OffsetFetch", 8, 9, 6};

    struct AskedTopic
    {
        QByteArray name = {};
        std::vector<qint32> partitionIndexes = {};

        void fields(auto& io)
        {
            io("Name", name);
            io("PartitionIndexes", partitionIndexes);
        }
    };

    struct AskedGroup
    {
        QByteArray groupId = {};
        std::optional<QByteArray> memberId = {};
        qint32 memberEpoch = -1;
        std::optional<std::vector<AskedTopic>> topics = {};

        void fields(auto& io)
        {
            io("GroupId", groupId);
            io("MemberId", memberId, 9);
            io("MemberEpoch", memberEpoch, 9);
            io("Topics", topics);
        }
    };

    struct Partition
    {
        qint32 partitionIndex = 0;
        qint64 committedOffset = 0;
        qint32 committedLeaderEpoch = -1;
        std::optional<Text> metadata = {};
        ErrorCode error = ErrorCode::None;

        void fields(auto& io)
        {
            io("PartitionIndex", partitionIndex);
            io("CommittedOffset", committedOffset);
            io("CommittedLeaderEpoch", committedLeaderEpoch, 5);
            io("Metadata", metadata);
            io("ErrorCode", error);
        }
    };

    struct Topic
    {
        Text name = {};
        std::vector<Partition> partitions = {};

        void fields(auto& io)
        {
            io("Name", name);
            io("Partitions", partitions);
        }
    };

    struct Group
    {
        Text groupId = {};
        std::vector<Topic> topics = {};
        ErrorCode error = ErrorCode::None;

        void fields(auto& io)
        {
            io("GroupId", groupId);
            io("Topics", topics);
            io("ErrorCode", error);
        }
    };

    struct Request
    {
        std::vector<AskedGroup> groups = {};
        bool requireStable = false;

        void fields(auto& io)
        {
            io("Groups", groups);
            io("RequireStable", requireStable);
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

/// The older form of that, which takes one group.
struct SingleOffsetFetch
{
    static constexpr Api api {9, "OffsetFetch", 2, 7, 6};

    struct Request
    {
        QByteArray groupId = {};
        std::optional<std::vector<OffsetFetch::AskedTopic>> topics = {};
        bool requireStable = false;

        void fields(auto& io)
        {
            io("GroupId", groupId);
            io("Topics", topics);
            io("RequireStable", requireStable, 7);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        std::vector<OffsetFetch::Topic> topics = {};
        ErrorCode error = ErrorCode::None;

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs, 3);
            io("Topics", topics);
            io("ErrorCode", error);
        }
    };
};
}
