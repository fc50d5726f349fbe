#pragma once

#include "models/cluster/clustereditor.h"
#include "models/kafka/admin/blockingclient.h"

namespace groupscope {
/// The requests that change a cluster. Each goes to the broker named, is sent at most once, and waits for its answer.
class WriteRequests
{
    Q_DECLARE_TR_FUNCTIONS(WriteRequests)

public:
    using Refusals = ClusterEditor::Refusals;
    using Outcome = ClusterEditor::Result<>;

    WriteRequests(BlockingClient& connection, int broker)
        : m_connection(connection)
        , m_broker(broker)
    {
    }

    Refusals writeCommits(const QString& group, const StoredCommits& commits);
    Refusals deleteCommits(const QString& group, const QList<TopicPartition>& partitions);
    Refusals writeStartOffsets(const QString& group, const StoredCommits& offsets);
    Refusals deleteStartOffsets(const QString& group, const QList<TopicPartition>& partitions);
    /// A group or topic that does not exist counts as deleted.
    Outcome deleteGroup(const QString& group);
    Outcome createTopic(const QString& name, int partitions, Duration timeout);
    Outcome deleteTopic(const QString& name, Duration timeout);

private:
    /// `judge` makes the value from the response, or from the reason why there is none.
    template<typename Message>
    auto send(typename Message::Request request, auto judge);
    template<typename Message>
    Refusals sendForPartitions(typename Message::Request request, const QList<TopicPartition>& partitions,
                               const char* groupRight);
    template<typename Message>
    Outcome sendForOne(typename Message::Request request, const char* right, ErrorCode harmless);
    static QString refusal(ErrorCode error, const char* groupRight, const char* topicRight);

    BlockingClient& m_connection;
    int m_broker;
};
}
