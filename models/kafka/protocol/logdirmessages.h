#pragma once

#include "errorcode.h"
#include "messagecodec.h"

namespace groupscope::Protocol {
/// The sizes of the replicas on one broker.
struct DescribeLogDirs
{
    static constexpr Api api {35, "DescribeLogDirs", 1, 2, 2};

    struct AskedTopic
    {
        QByteArray topic = {};
        std::vector<qint32> partitions = {};

        void fields(auto& io)
        {
            io("Topic", topic);
            io("Partitions", partitions);
        }
    };

    struct Request
    {
        std::optional<std::vector<AskedTopic>> topics = {};

        void fields(auto& io) { io("Topics", topics); }
    };

    struct Partition
    {
        qint32 partitionIndex = 0;
        qint64 partitionSize = 0;
        qint64 offsetLag = 0;
        bool isFutureKey = false;

        void fields(auto& io)
        {
            io("PartitionIndex", partitionIndex);
            io("PartitionSize", partitionSize);
            io("OffsetLag", offsetLag);
            io("IsFutureKey", isFutureKey);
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

    struct Folder
    {
        ErrorCode error = ErrorCode::None;
        Text logDir = {};
        std::vector<Topic> topics = {};

        void fields(auto& io)
        {
            io("ErrorCode", error);
            io("LogDir", logDir);
            io("Topics", topics);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        std::vector<Folder> results = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs);
            io("Results", results);
        }
    };
};
}
