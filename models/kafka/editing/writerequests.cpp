#include "writerequests.h"

#include "models/kafka/protocol/changemessages.h"
#include "models/kafka/protocol/consumerprotocol.h"
#include "models/kafka/protocol/sharemessages.h"

namespace groupscope {
namespace {
QByteArrayView nameOf(const auto& topic)
{
    if constexpr (requires { topic.name; })
        return topic.name;
    else
        return topic.topicName;
}

const auto& topicsOf(const auto& response)
{
    if constexpr (requires { response.topics; })
        return response.topics;
    else
        return response.responses;
}

/// Calls `take` with each partition's outcome, which some messages give only for whole topics.
void forEachOutcome(const auto& response, const QList<TopicPartition>& asked, auto take)
{
    for (const auto& topic : topicsOf(response)) {
        const QString name = QString::fromUtf8(nameOf(topic));
        if constexpr (requires { topic.partitions; }) {
            for (const auto& partition : topic.partitions)
                take(TopicPartition {name, partition.partitionIndex}, partition.error);
        } else {
            for (const TopicPartition& partition : asked) {
                if (partition.topic == name)
                    take(partition, topic.error);
            }
        }
    }
}

/// The entry for a partition's topic, which is the last one or a new one.
template<typename Topic>
Topic& topicEntry(std::vector<Topic>& topics, const TopicPartition& partition)
{
    if (const QByteArray name = partition.topic.toUtf8(); topics.empty() || nameOf(topics.back()) != name)
        topics.push_back({name});
    return topics.back();
}
}

QString WriteRequests::refusal(ErrorCode error, const char* groupRight, const char* topicRight)
{
    switch (error) {
    case ErrorCode::None: return {};
    case ErrorCode::UnknownMemberId:
    case ErrorCode::RebalanceInProgress:
    case ErrorCode::NonEmptyGroup: return tr("The group has active members.");
    case ErrorCode::GroupSubscribedToTopic: return tr("A member still subscribes to the topic.");
    case ErrorCode::GroupAuthorizationFailed:
        return tr("Your login has no %1 right on the group.").arg(QLatin1StringView(groupRight));
    case ErrorCode::TopicAuthorizationFailed:
        return tr("Your login has no %1 right on the topic.").arg(QLatin1StringView(topicRight));
    // A coordinator that gives up waiting for its followers has the write in its log.
    case ErrorCode::CoordinatorNotAvailable:
    case ErrorCode::RequestTimedOut: return ClusterEditor::unconfirmed();
    default: return tr("%1.").arg(errorText(error));
    }
}

template<typename Message>
auto WriteRequests::send(typename Message::Request request, auto judge)
{
    using Response = typename Message::Response;
    return m_connection.await<decltype(judge(nullptr, QString()))>([&](const auto& done) {
        const auto take = [done, judge](const Admin::Result<Response>& response) {
            // An answer that cannot be read may have said yes.
            const bool wasNotSent = !response && response.error().error == ErrorCode::UnsupportedVersion;
            done(judge(response ? &*response : nullptr,
                       wasNotSent ? response.error().reason : ClusterEditor::unconfirmed()));
        };
        m_connection.client().send<Message>(m_broker, std::move(request), take, BrokerQueue::Writes);
    });
}

template<typename Message>
WriteRequests::Refusals WriteRequests::sendForPartitions(typename Message::Request request,
                                                         const QList<TopicPartition>& partitions,
                                                         const char* groupRight)
{
    return send<Message>(std::move(request), [&](const typename Message::Response* response, const QString& failure) {
        QString reason = failure; // NOLINT(performance-unnecessary-copy-initialization): some messages change it.
        if constexpr (requires { response->error; })
            reason = response && response->error != ErrorCode::None ? refusal(response->error, groupRight, "Read")
                                                                    : reason;
        Refusals refusals = ClusterEditor::refuseAll(partitions, reason);
        if (!response)
            return refusals;
        forEachOutcome(*response, partitions, [&](const TopicPartition& partition, ErrorCode error) {
            if (error == ErrorCode::None)
                refusals.remove(partition);
            else
                refusals.insert(partition, refusal(error, groupRight, "Read"));
        });
        return refusals;
    });
}

template<typename Message>
WriteRequests::Outcome WriteRequests::sendForOne(typename Message::Request request, const char* right,
                                                 ErrorCode harmless)
{
    return send<Message>(std::move(request), [=](const typename Message::Response* response, const QString& reason) {
        if (!response || response->results.empty())
            return Outcome(std::unexpected(reason));
        const ErrorCode error = response->results.front().error;
        return error == ErrorCode::None || error == harmless ? Outcome()
                                                             : std::unexpected(refusal(error, right, right));
    });
}

WriteRequests::Refusals WriteRequests::writeCommits(const QString& group, const StoredCommits& commits)
{
    Protocol::OffsetCommit::Request request {group.toUtf8()};
    for (const auto& [partition, commit] : commits.asKeyValueRange())
        topicEntry(request.topics, partition)
            .partitions.push_back({partition.partition, commit.offset, commit.leaderEpoch, commit.metadata});
    return sendForPartitions<Protocol::OffsetCommit>(std::move(request), commits.keys(), "Read");
}

WriteRequests::Refusals WriteRequests::deleteCommits(const QString& group, const QList<TopicPartition>& partitions)
{
    Protocol::OffsetDelete::Request request {group.toUtf8()};
    for (const TopicPartition& partition : sortedSet(partitions))
        topicEntry(request.topics, partition).partitions.push_back({partition.partition});
    return sendForPartitions<Protocol::OffsetDelete>(std::move(request), partitions, "Delete");
}

WriteRequests::Refusals WriteRequests::writeStartOffsets(const QString& group, const StoredCommits& offsets)
{
    Protocol::AlterShareGroupOffsets::Request request {group.toUtf8()};
    for (const auto& [partition, start] : offsets.asKeyValueRange())
        topicEntry(request.topics, partition).partitions.push_back({partition.partition, start.offset});
    return sendForPartitions<Protocol::AlterShareGroupOffsets>(std::move(request), offsets.keys(), "Read");
}

WriteRequests::Refusals WriteRequests::deleteStartOffsets(const QString& group, const QList<TopicPartition>& partitions)
{
    Protocol::DeleteShareGroupOffsets::Request request {group.toUtf8()};
    for (const TopicPartition& partition : sortedSet(partitions))
        topicEntry(request.topics, partition);
    return sendForPartitions<Protocol::DeleteShareGroupOffsets>(std::move(request), partitions, "Delete");
}

WriteRequests::Outcome WriteRequests::deleteGroup(const QString& group)
{
    return sendForOne<Protocol::DeleteGroups>({{group.toUtf8()}}, "Delete", ErrorCode::GroupIdNotFound);
}

WriteRequests::Outcome WriteRequests::createTopic(const QString& name, int partitions, Duration timeout)
{
    const Protocol::CreateTopics::Topic topic {name.toUtf8(), partitions};
    return sendForOne<Protocol::CreateTopics>({{topic}, qint32(timeout.count())}, "Create", ErrorCode::None);
}

WriteRequests::Outcome WriteRequests::deleteTopic(const QString& name, Duration timeout)
{
    return sendForOne<Protocol::DeleteTopics>({{name.toUtf8()}, qint32(timeout.count())}, "Delete",
                                              ErrorCode::UnknownTopicOrPartition);
}
}
