#pragma once

#include "errorcode.h"
#include "messagecodec.h"

#include <QVarLengthArray>

#include <vector>

namespace groupscope::Protocol {
/// The brokers, and the leaders of topics. Before version 4 it would create a topic that does not exist.
struct Metadata
{
    static constexpr Api api {3, "Metadata", 4, 12, 9};

    struct AskedTopic
    {
        Uuid topicId = {};
        QByteArray name = {};

        void fields(auto& io)
        {
            io("TopicId", topicId, 10);
            io("Name", name);
        }
    };

    struct Broker
    {
        qint32 nodeId = 0;
        Text host = {};
        qint32 port = 0;
        std::optional<Text> rack = {};

        void fields(auto& io)
        {
            io("NodeId", nodeId);
            io("Host", host);
            io("Port", port);
            io("Rack", rack);
        }
    };

    struct Partition
    {
        ErrorCode error = ErrorCode::None;
        qint32 partitionIndex = 0;
        qint32 leaderId = 0;
        qint32 leaderEpoch = -1;
        QVarLengthArray<qint32, 3> replicaNodes = {};
        QVarLengthArray<qint32, 3> isrNodes = {};
        QVarLengthArray<qint32, 3> offlineReplicas = {};

        void fields(auto& io)
        {
            io("ErrorCode", error);
            io("PartitionIndex", partitionIndex);
            io("LeaderId", leaderId);
            io("LeaderEpoch", leaderEpoch, 7);
            io("ReplicaNodes", replicaNodes);
            io("IsrNodes", isrNodes);
            io("OfflineReplicas", offlineReplicas, 5);
        }
    };

    struct Topic
    {
        ErrorCode error = ErrorCode::None;
        Text name = {};
        Uuid topicId = {};
        bool isInternal = false;
        std::vector<Partition> partitions = {};
        qint32 topicAuthorizedOperations = NoOperations;

        void fields(auto& io)
        {
            io("ErrorCode", error);
            io("Name", name);
            io("TopicId", topicId, 10);
            io("IsInternal", isInternal);
            io("Partitions", partitions);
            io("TopicAuthorizedOperations", topicAuthorizedOperations, 8);
        }
    };

    struct Request
    {
        std::optional<std::vector<AskedTopic>> topics = {};
        bool allowAutoTopicCreation = false;
        bool includeClusterAuthorizedOperations = false;
        bool includeTopicAuthorizedOperations = false;

        void fields(auto& io)
        {
            io("Topics", topics);
            io("AllowAutoTopicCreation", allowAutoTopicCreation);
            io("IncludeClusterAuthorizedOperations", includeClusterAuthorizedOperations, 8, 10);
            io("IncludeTopicAuthorizedOperations", includeTopicAuthorizedOperations, 8);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        std::vector<Broker> brokers = {};
        std::optional<Text> clusterId = {};
        qint32 controllerId = -1;
        std::vector<Topic> topics = {};
        qint32 clusterAuthorizedOperations = NoOperations;

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs);
            io("Brokers", brokers);
            io("ClusterId", clusterId);
            io("ControllerId", controllerId);
            io("Topics", topics);
            io("ClusterAuthorizedOperations", clusterAuthorizedOperations, 8, 10);
        }
    };
};

/// Where logs start or end, or where they reached a time.
struct ListOffsets
{
    static constexpr Api api {2, "ListOffsets", 2, 7, 6};
    static constexpr qint64 Latest = -1;
    static constexpr qint64 Earliest = -2;

    struct AskedPartition
    {
        qint32 partitionIndex = 0;
        qint32 currentLeaderEpoch = -1;
        qint64 timestamp = 0;

        void fields(auto& io)
        {
            io("PartitionIndex", partitionIndex);
            io("CurrentLeaderEpoch", currentLeaderEpoch, 4);
            io("Timestamp", timestamp);
        }
    };

    struct AskedTopic
    {
        QByteArray name = {};
        std::vector<AskedPartition> partitions = {};

        void fields(auto& io)
        {
            io("Name", name);
            io("Partitions", partitions);
        }
    };

    struct Partition
    {
        qint32 partitionIndex = 0;
        ErrorCode error = ErrorCode::None;
        qint64 timestamp = -1;
        qint64 offset = -1;
        qint32 leaderEpoch = -1;

        void fields(auto& io)
        {
            io("PartitionIndex", partitionIndex);
            io("ErrorCode", error);
            io("Timestamp", timestamp);
            io("Offset", offset);
            io("LeaderEpoch", leaderEpoch, 4);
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

    struct Request
    {
        qint32 replicaId = -1;
        qint8 isolationLevel = 0;
        std::vector<AskedTopic> topics = {};

        void fields(auto& io)
        {
            io("ReplicaId", replicaId);
            io("IsolationLevel", isolationLevel);
            io("Topics", topics);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        std::vector<Topic> topics = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs);
            io("Topics", topics);
        }
    };
};

/// The settings of topics.
struct DescribeConfigs
{
    static constexpr Api api {32, "DescribeConfigs", 1, 4, 4};
    static constexpr qint8 TopicResource = 2;
    static constexpr qint8 BrokerResource = 4;

    struct Resource
    {
        qint8 resourceType = TopicResource;
        QByteArray resourceName = {};
        std::optional<std::vector<QByteArray>> configurationKeys = {};

        void fields(auto& io)
        {
            io("ResourceType", resourceType);
            io("ResourceName", resourceName);
            io("ConfigurationKeys", configurationKeys);
        }
    };

    struct Synonym
    {
        Text name = {};
        std::optional<Text> value = {};
        qint8 source = 0;

        void fields(auto& io)
        {
            io("Name", name);
            io("Value", value);
            io("Source", source);
        }
    };

    struct Config
    {
        Text name = {};
        std::optional<Text> value = {};
        bool readOnly = false;
        qint8 configSource = 0;
        bool isSensitive = false;
        std::vector<Synonym> synonyms = {};
        qint8 configType = 0;
        std::optional<Text> documentation = {};

        void fields(auto& io)
        {
            io("Name", name);
            io("Value", value);
            io("ReadOnly", readOnly);
            io("ConfigSource", configSource);
            io("IsSensitive", isSensitive);
            io("Synonyms", synonyms);
            io("ConfigType", configType, 3);
            io("Documentation", documentation, 3);
        }
    };

    struct Result
    {
        ErrorCode error = ErrorCode::None;
        std::optional<Text> errorMessage = {};
        qint8 resourceType = 0;
        Text resourceName = {};
        std::vector<Config> configs = {};

        void fields(auto& io)
        {
            io("ErrorCode", error);
            io("ErrorMessage", errorMessage);
            io("ResourceType", resourceType);
            io("ResourceName", resourceName);
            io("Configs", configs);
        }
    };

    struct Request
    {
        std::vector<Resource> resources = {};
        bool includeSynonyms = false;
        bool includeDocumentation = false;

        void fields(auto& io)
        {
            io("Resources", resources);
            io("IncludeSynonyms", includeSynonyms);
            io("IncludeDocumentation", includeDocumentation, 3);
        }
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
}
