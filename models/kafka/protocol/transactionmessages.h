#pragma once

#include "errorcode.h"
#include "messagecodec.h"

namespace groupscope::Protocol {
/// The producers that a leader remembers on some partitions.
struct DescribeProducers
{
    static constexpr Api api {61, "DescribeProducers", 0, 0, 0};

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

    struct Request
    {
        std::vector<AskedTopic> topics = {};

        void fields(auto& io) { io("Topics", topics); }
    };

    struct Producer
    {
        qint64 producerId = 0;
        qint32 producerEpoch = 0;
        qint32 lastSequence = -1;
        qint64 lastTimestamp = -1;
        qint32 coordinatorEpoch = 0;
        qint64 currentTxnStartOffset = -1;

        void fields(auto& io)
        {
            io("ProducerId", producerId);
            io("ProducerEpoch", producerEpoch);
            io("LastSequence", lastSequence);
            io("LastTimestamp", lastTimestamp);
            io("CoordinatorEpoch", coordinatorEpoch);
            io("CurrentTxnStartOffset", currentTxnStartOffset);
        }
    };

    struct Partition
    {
        qint32 partitionIndex = 0;
        ErrorCode error = ErrorCode::None;
        std::optional<Text> errorMessage = {};
        std::vector<Producer> activeProducers = {};

        void fields(auto& io)
        {
            io("PartitionIndex", partitionIndex);
            io("ErrorCode", error);
            io("ErrorMessage", errorMessage);
            io("ActiveProducers", activeProducers);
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

/// The transactional ids that one broker coordinates, as far as the login may see them.
struct ListTransactions
{
    static constexpr Api api {66, "ListTransactions", 0, 0, 0};

    struct Request
    {
        std::vector<QByteArray> stateFilters = {};
        std::vector<qint64> producerIdFilters = {};

        void fields(auto& io)
        {
            io("StateFilters", stateFilters);
            io("ProducerIdFilters", producerIdFilters);
        }
    };

    struct Transaction
    {
        Text transactionalId = {};
        qint64 producerId = 0;
        Text transactionState = {};

        void fields(auto& io)
        {
            io("TransactionalId", transactionalId);
            io("ProducerId", producerId);
            io("TransactionState", transactionState);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        ErrorCode error = ErrorCode::None;
        std::vector<Text> unknownStateFilters = {};
        std::vector<Transaction> transactionStates = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs);
            io("ErrorCode", error);
            io("UnknownStateFilters", unknownStateFilters);
            io("TransactionStates", transactionStates);
        }
    };
};

/// When transactions began, and when they time out.
struct DescribeTransactions
{
    static constexpr Api api {65, "DescribeTransactions", 0, 0, 0};

    struct Request
    {
        std::vector<QByteArray> transactionalIds = {};

        void fields(auto& io) { io("TransactionalIds", transactionalIds); }
    };

    struct Topic
    {
        Text topic = {};
        std::vector<qint32> partitions = {};

        void fields(auto& io)
        {
            io("Topic", topic);
            io("Partitions", partitions);
        }
    };

    struct Transaction
    {
        ErrorCode error = ErrorCode::None;
        Text transactionalId = {};
        Text transactionState = {};
        qint32 transactionTimeoutMs = 0;
        qint64 transactionStartTimeMs = 0;
        qint64 producerId = 0;
        qint16 producerEpoch = 0;
        std::vector<Topic> topics = {};

        void fields(auto& io)
        {
            io("ErrorCode", error);
            io("TransactionalId", transactionalId);
            io("TransactionState", transactionState);
            io("TransactionTimeoutMs", transactionTimeoutMs);
            io("TransactionStartTimeMs", transactionStartTimeMs);
            io("ProducerId", producerId);
            io("ProducerEpoch", producerEpoch);
            io("Topics", topics);
        }
    };

    struct Response
    {
        qint32 throttleTimeMs = 0;
        std::vector<Transaction> transactionStates = {};

        void fields(auto& io)
        {
            io("ThrottleTimeMs", throttleTimeMs);
            io("TransactionStates", transactionStates);
        }
    };
};
}
