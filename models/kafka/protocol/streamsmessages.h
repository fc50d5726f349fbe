#pragma once

#include "errorcode.h"
#include "messagecodec.h"

namespace groupscope::Protocol {
/// The members, tasks and topology of Streams groups.
struct StreamsGroupDescribe
{
    static constexpr Api api {89, "StreamsGroupDescribe", 0, 0, 0};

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

    struct KeyValue
    {
        Text key = {};
        Text value = {};

        void fields(auto& io)
        {
            io("Key", key);
            io("Value", value);
        }
    };

    struct TopicInfo
    {
        Text name = {};
        qint32 partitions = 0;
        qint16 replicationFactor = 0;
        std::vector<KeyValue> topicConfigs = {};

        void fields(auto& io)
        {
            io("Name", name);
            io("Partitions", partitions);
            io("ReplicationFactor", replicationFactor);
            io("TopicConfigs", topicConfigs);
        }
    };

    struct Subtopology
    {
        Text subtopologyId = {};
        std::vector<Text> sourceTopics = {};
        std::vector<Text> repartitionSinkTopics = {};
        std::vector<TopicInfo> stateChangelogTopics = {};
        std::vector<TopicInfo> repartitionSourceTopics = {};

        void fields(auto& io)
        {
            io("SubtopologyId", subtopologyId);
            io("SourceTopics", sourceTopics);
            io("RepartitionSinkTopics", repartitionSinkTopics);
            io("StateChangelogTopics", stateChangelogTopics);
            io("RepartitionSourceTopics", repartitionSourceTopics);
        }
    };

    struct Topology
    {
        qint32 epoch = 0;
        std::optional<std::vector<Subtopology>> subtopologies = {};

        void fields(auto& io)
        {
            io("Epoch", epoch);
            io("Subtopologies", subtopologies);
        }
    };

    struct Endpoint
    {
        Text host = {};
        quint16 port = 0;

        void fields(auto& io)
        {
            io("Host", host);
            io("Port", port);
        }
    };

    struct TaskOffset
    {
        Text subtopologyId = {};
        qint32 partition = 0;
        qint64 offset = 0;

        void fields(auto& io)
        {
            io("SubtopologyId", subtopologyId);
            io("Partition", partition);
            io("Offset", offset);
        }
    };

    struct TaskIds
    {
        Text subtopologyId = {};
        std::vector<qint32> partitions = {};

        void fields(auto& io)
        {
            io("SubtopologyId", subtopologyId);
            io("Partitions", partitions);
        }
    };

    struct Assignment
    {
        std::vector<TaskIds> activeTasks = {};
        std::vector<TaskIds> standbyTasks = {};
        std::vector<TaskIds> warmupTasks = {};

        void fields(auto& io)
        {
            io("ActiveTasks", activeTasks);
            io("StandbyTasks", standbyTasks);
            io("WarmupTasks", warmupTasks);
        }
    };

    struct Member
    {
        Text memberId = {};
        qint32 memberEpoch = 0;
        std::optional<Text> instanceId = {};
        std::optional<Text> rackId = {};
        Text clientId = {};
        Text clientHost = {};
        qint32 topologyEpoch = 0;
        Text processId = {};
        std::optional<Endpoint> userEndpoint = {};
        std::vector<KeyValue> clientTags = {};
        std::vector<TaskOffset> taskOffsets = {};
        std::vector<TaskOffset> taskEndOffsets = {};
        Assignment assignment = {};
        Assignment targetAssignment = {};
        bool isClassic = false;

        void fields(auto& io)
        {
            io("MemberId", memberId);
            io("MemberEpoch", memberEpoch);
            io("InstanceId", instanceId);
            io("RackId", rackId);
            io("ClientId", clientId);
            io("ClientHost", clientHost);
            io("TopologyEpoch", topologyEpoch);
            io("ProcessId", processId);
            io("UserEndpoint", userEndpoint);
            io("ClientTags", clientTags);
            io("TaskOffsets", taskOffsets);
            io("TaskEndOffsets", taskEndOffsets);
            io("Assignment", assignment);
            io("TargetAssignment", targetAssignment);
            io("IsClassic", isClassic);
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
        std::optional<Topology> topology = {};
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
            io("Topology", topology);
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
}
