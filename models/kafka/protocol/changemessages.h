#pragma once

#include "errorcode.h"
#include "messagecodec.h"

#include <vector>

namespace groupscope::Protocol {
/// Whether a change to one partition was made.
struct PartitionOutcome
{
    qint32 partitionIndex = 0;
    ErrorCode error = ErrorCode::None;

    void fields(auto& io)
    {
        io("PartitionIndex", partitionIndex);
        io("ErrorCode", error);
    }
};

/// The same for several partitions of one topic.
struct TopicOutcome
{
    Text name = {};
    std::vector<PartitionOutcome> partitions = {};

    void fields(auto& io)
    {
        io("Name", name);
        io("Partitions", partitions);
    }
};

/// Writes commits. Without a member id and a generation, it works only on a group that has no members.
struct OffsetCommit
{
    static constexpr Api api {8, "OffsetCommit", 2, 8, 8};

    struct Partition
    {
        qint32 partitionIndex = 0;
        qint64 committedOffset = 0;
        qint32 committedLeaderEpoch = -1;
        std::optional<QByteArray> committedMetadata = {};

        void fields(auto& io)
        {
            io("PartitionIndex", partitionIndex);
            io("CommittedOffset", committedOffset);
            io("CommittedLeaderEpoch", committedLeaderEpoch, 6);
            io("CommittedMetadata", committedMetadata);
        }
    };

    struct Topic
    {
        QByteArray name = {};
        std::vector<Partition> partitions = {};

        void fields(auto& io)
        {
            io("Name", name);
            io("Partitions", partitions);
        }
    };

    struct Request
    {
        QByteArray groupId = {};
        qint32 generationIdOrMemberEpoch = -1;
        QByteArray memberId = {};
        std::optional<QByteArray> groupInstanceId = {};
        qint64 retentionTimeMs = -1;
        std::vector<Topic> topics = {};

        void fields(auto& io)
        {
            io("GroupId", groupId);
            io("GenerationIdOrMemberEpoch", generationIdOrMemberEpoch);
            io("MemberId", memberId);
            io("GroupInstanceId", groupInstanceId, 7);
            io("RetentionTimeMs", retentionTimeMs, 2, 4);
            io("Topics", topics);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        std::vector<TopicOutcome> topics = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs, 3);
            io("Topics", topics);
        }
    };
};

/// Deletes commits.
struct OffsetDelete
{
    static constexpr Api api {47, "OffsetDelete", 0, 0, Never};

    struct Partition
    {
        qint32 partitionIndex = 0;

        void fields(auto& io) { io("PartitionIndex", partitionIndex); }
    };

    struct Topic
    {
        QByteArray name = {};
        std::vector<Partition> partitions = {};

        void fields(auto& io)
        {
            io("Name", name);
            io("Partitions", partitions);
        }
    };

    struct Request
    {
        QByteArray groupId = {};
        std::vector<Topic> topics = {};

        void fields(auto& io)
        {
            io("GroupId", groupId);
            io("Topics", topics);
        }
    };

    struct Response
    {
        ErrorCode error = ErrorCode::None;
        qint32 throttleTimeMs = 0;
        std::vector<TopicOutcome> topics = {};

        void fields(auto& io)
        {
            io("ErrorCode", error);
            io("ThrottleTimeMs", throttleTimeMs);
            io("Topics", topics);
        }
    };
};

/// Deletes groups that have no members.
struct DeleteGroups
{
    static constexpr Api api {42, "DeleteGroups", 0, 2, 2};

    struct Result
    {
        Text groupId = {};
        ErrorCode error = ErrorCode::None;

        void fields(auto& io)
        {
            io("GroupId", groupId);
            io("ErrorCode", error);
        }
    };

    struct Request
    {
        std::vector<QByteArray> groupsNames = {};

        void fields(auto& io) { io("GroupsNames", groupsNames); }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        std::vector<Result> results = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs);
            io("Results", results);
        }
    };
};

/// Creates a lesson's topics. From version 4 on, the broker chooses the number of replicas.
struct CreateTopics
{
    static constexpr Api api {19, "CreateTopics", 4, 4, 5};

    struct Assignment
    {
        qint32 partitionIndex = 0;
        std::vector<qint32> brokerIds = {};

        void fields(auto& io)
        {
            io("PartitionIndex", partitionIndex);
            io("BrokerIds", brokerIds);
        }
    };

    struct Config
    {
        QByteArray name = {};
        std::optional<QByteArray> value = {};

        void fields(auto& io)
        {
            io("Name", name);
            io("Value", value);
        }
    };

    struct Topic
    {
        QByteArray name = {};
        qint32 numPartitions = 0;
        qint16 replicationFactor = -1;
        std::vector<Assignment> assignments = {};
        std::vector<Config> configs = {};

        void fields(auto& io)
        {
            io("Name", name);
            io("NumPartitions", numPartitions);
            io("ReplicationFactor", replicationFactor);
            io("Assignments", assignments);
            io("Configs", configs);
        }
    };

    struct Result
    {
        Text name = {};
        ErrorCode error = ErrorCode::None;
        std::optional<Text> errorMessage = {};

        void fields(auto& io)
        {
            io("Name", name);
            io("ErrorCode", error);
            io("ErrorMessage", errorMessage);
        }
    };

    struct Request
    {
        std::vector<Topic> topics = {};
        qint32 timeoutMs = 0;
        bool validateOnly = false;

        void fields(auto& io)
        {
            io("Topics", topics);
            io("timeoutMs", timeoutMs);
            io("validateOnly", validateOnly);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        std::vector<Result> results = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs);
            io("Topics", results);
        }
    };
};

/// Deletes a lesson's topics.
struct DeleteTopics
{
    static constexpr Api api {20, "DeleteTopics", 1, 4, 4};

    struct Result
    {
        Text name = {};
        ErrorCode error = ErrorCode::None;

        void fields(auto& io)
        {
            io("Name", name);
            io("ErrorCode", error);
        }
    };

    struct Request
    {
        std::vector<QByteArray> topicNames = {};
        qint32 timeoutMs = 0;

        void fields(auto& io)
        {
            io("TopicNames", topicNames);
            io("TimeoutMs", timeoutMs);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        std::vector<Result> results = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs);
            io("Responses", results);
        }
    };
};
}
