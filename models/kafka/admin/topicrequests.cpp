#include "topicrequests.h"

#include "batches.h"
#include "models/kafka/protocol/logdirmessages.h"

namespace groupscope::Admin {
namespace {
using Protocol::DescribeConfigs;
using Protocol::DescribeLogDirs;
using Protocol::ListOffsets;

/// Few different lists of brokers occur in a cluster, so its partitions share them.
class ReplicaLists
{
public:
    QList<int> shared(const QVarLengthArray<qint32, 3>& ids)
    {
        QList<int>& list = m_lists[ids];
        if (list.size() != ids.size())
            list = {ids.begin(), ids.end()};
        return list;
    }

private:
    QHash<QVarLengthArray<qint32, 3>, QList<int>> m_lists;
};

bool hasLayouts(const Protocol::Metadata::Topic& found, const QList<PartitionLayout>& layouts)
{
    return std::ssize(found.partitions) == layouts.size()
        && std::ranges::all_of(found.partitions, [&layouts](const Protocol::Metadata::Partition& partition) {
               if (partition.partitionIndex < 0 || partition.partitionIndex >= layouts.size())
                   return false;
               const PartitionLayout& layout = layouts[partition.partitionIndex];
               return layout.leader == partition.leaderId && std::ranges::equal(layout.replicas, partition.replicaNodes)
                   && std::ranges::equal(layout.inSync, partition.isrNodes);
           });
}

Metadata metadataOf(const Protocol::Metadata::Response& response, const QHash<QString, TopicReading>& known)
{
    Metadata metadata {.topics = {}, .controller = response.controllerId};
    metadata.topics.reserve(std::ssize(response.topics));
    ReplicaLists lists;
    for (const Protocol::Metadata::Topic& found : response.topics) {
        const QString name = QString::fromUtf8(found.name);
        TopicReading& topic = metadata.topics[name];
        topic.name = name;
        topic.fault = faultOf(found.error);
        if (topic.fault != Fault::None)
            continue;
        topic.id = Protocol::idText(Protocol::Text(found.topicId.data(), found.topicId.size()));
        topic.internal = found.isInternal;
        if (const auto old = known.constFind(name);
            old != known.cend() && name != OffsetsTopic && hasLayouts(found, old->partitions)) {
            topic.partitions = old->partitions;
            continue;
        }
        topic.partitions.resize(std::ssize(found.partitions));
        if (name == OffsetsTopic)
            metadata.offsetsLeaderEpochs.resize(topic.partitions.size());
        for (const Protocol::Metadata::Partition& partition : found.partitions) {
            if (partition.partitionIndex < 0 || partition.partitionIndex >= topic.partitions.size())
                continue;
            topic.partitions[partition.partitionIndex]
                = {std::max(partition.leaderId, NoBroker), lists.shared(partition.replicaNodes),
                   lists.shared(partition.isrNodes)};
            if (name == OffsetsTopic)
                metadata.offsetsLeaderEpochs[partition.partitionIndex] = partition.leaderEpoch;
        }
    }
    return metadata;
}

/// Sorted by partition.
using Questions = std::span<const OffsetQuestion>;

ListOffsets::Request offsetsRequest(Questions questions, Isolation isolation)
{
    ListOffsets::Request request {.isolationLevel = std::to_underlying(isolation)};
    for (size_t i = 0; i < questions.size(); ++i) {
        const auto& [partition, time] = questions[i];
        if (i == 0 || partition.topic != questions[i - 1].partition.topic)
            request.topics.push_back({partition.topic.toUtf8()});
        request.topics.back().partitions.push_back(
            {.partitionIndex = partition.partition, .timestamp = time.time_since_epoch().count()});
    }
    return request;
}

/// A broker answers in an order of its own, and what it leaves out counts as failed.
void appendOffsets(QList<Offset>& offsets, Questions questions, const Result<ListOffsets::Response>& response)
{
    const qsizetype first = offsets.size();
    for (const OffsetQuestion& question : questions)
        offsets.append({.partition = question.partition, .fault = response ? Fault::Failed : response.error().fault});
    if (!response)
        return;
    for (const ListOffsets::Topic& topic : response->topics) {
        const auto asked = std::ranges::equal_range(
            questions, QString::fromUtf8(topic.name), std::less(),
            [](const OffsetQuestion& question) -> const QString& { return question.partition.topic; });
        for (const ListOffsets::Partition& found : topic.partitions) {
            const auto question = std::ranges::lower_bound(
                asked, found.partitionIndex, {}, [](const OffsetQuestion& one) { return one.partition.partition; });
            if (question == asked.end() || question->partition.partition != found.partitionIndex)
                continue;
            Offset& offset = offsets[first + (question - questions.begin())];
            const bool isAbsurd = found.error == ErrorCode::None && found.offset < (question->time < Time() ? 0 : -1);
            offset.value = found.offset;
            offset.fault = isAbsurd ? Fault::Failed : faultOf(found.error);
            offset.stamp = Time(Duration(found.timestamp));
        }
    }
}

void addSizes(QHash<TopicPartition, qint64>& sizes, const DescribeLogDirs::Folder& folder)
{
    for (const DescribeLogDirs::Topic& topic : folder.topics) {
        const QString name = QString::fromUtf8(topic.name);
        for (const DescribeLogDirs::Partition& partition : topic.partitions) {
            // A future replica is a copy on its way to another folder.
            if (!partition.isFutureKey && partition.partitionSize >= 0)
                sizes.insert({name, partition.partitionIndex}, std::min(partition.partitionSize, qint64(1) << 50));
        }
    }
}

TopicSettings settingsOf(const DescribeConfigs::Result& result, const std::vector<QByteArray>& keys)
{
    TopicSettings settings;
    if (faultOf(result.error) == Fault::NotAuthorised)
        settings.problem
            = QCoreApplication::translate("Request", "Your login has no DescribeConfigs right on this topic.");
    else if (result.error != ErrorCode::None)
        settings.problem = errorText(result.error);
    for (const DescribeConfigs::Config& config : result.configs) {
        if (std::ranges::find(keys, config.name) != keys.end())
            settings.values.insert(QString::fromUtf8(config.name),
                                   QString::fromUtf8(config.value.value_or(Protocol::Text())));
    }
    return settings;
}
}

void askOfEachPartition(OffsetQuestions& questions, const TopicReading& topic, Time time)
{
    for (int number = 0; number < topic.partitions.size(); ++number) {
        if (!topic.partitions[number].isOffline())
            questions[topic.partitions[number].leader].append({{topic.name, number}, time});
    }
}

qsizetype countOf(const OffsetQuestions& questions)
{
    qsizetype count = 0;
    for (const QList<OffsetQuestion>& ofLeader : questions)
        count += ofLeader.size();
    return count;
}

Protocol::Metadata::Request metadataRequest(const QStringList& topics)
{
    std::vector<Protocol::Metadata::AskedTopic> asked;
    for (const QString& name : topics)
        asked.push_back({.name = name.toUtf8()});
    return {.topics = std::move(asked)};
}

void readMetadata(ClusterClient& client, int broker, const std::optional<QStringList>& topics, Reply<Metadata> reply,
                  const QHash<QString, TopicReading>& known)
{
    client.send<Protocol::Metadata>(
        broker, topics ? metadataRequest(*topics) : Protocol::Metadata::Request(),
        [&client, reply = std::move(reply), known](const auto& response) {
            const Result<> learned = response ? client.learn(*response) : std::unexpected(response.error());
            reply(learned ? Result<Metadata>(metadataOf(*response, known)) : std::unexpected(learned.error()));
        });
}

void listOffsets(ClusterClient& client, const OffsetQuestions& questions, std::function<void(QList<Offset>)> done,
                 Isolation isolation)
{
    const auto offsets = std::make_shared<QList<Offset>>();
    const qsizetype count = countOf(questions);
    const Countdown all([offsets, done = std::move(done)] { done(std::move(*offsets)); });
    for (const auto& [leader, unsorted] : questions.asKeyValueRange()) {
        QList<OffsetQuestion> ofLeader = unsorted;
        if (!std::ranges::is_sorted(unsorted, std::less(), &OffsetQuestion::partition))
            std::ranges::sort(ofLeader, std::less(), &OffsetQuestion::partition);
        for (qsizetype from = 0; from < ofLeader.size(); from += PartitionsPerRequest) {
            const Questions some(ofLeader.constData() + from, std::min(PartitionsPerRequest, ofLeader.size() - from));
            client.send<ListOffsets>(leader, offsetsRequest(some, isolation),
                                     [offsets, count, some, owner = ofLeader, one = all.added()](const auto& response) {
                                         offsets->reserve(count);
                                         appendOffsets(*offsets, some, response);
                                         one.arrive();
                                     });
        }
    }
    client.after(0ms, [all] { all.arrive(); });
}

void readSizes(ClusterClient& client, const OffsetQuestions& partitions,
               std::function<void(QHash<TopicPartition, qint64>, Fault)> done)
{
    const auto found = std::make_shared<std::pair<QHash<TopicPartition, qint64>, Fault>>();
    const Countdown all([found, done = std::move(done)] { done(found->first, found->second); });
    for (const auto& [leader, questions] : partitions.asKeyValueRange()) {
        std::vector<DescribeLogDirs::AskedTopic> topics;
        for (const OffsetQuestion& question : questions) {
            if (const QByteArray name = question.partition.topic.toUtf8();
                topics.empty() || topics.back().topic != name)
                topics.push_back({name});
            topics.back().partitions.push_back(question.partition.partition);
        }
        client.send<DescribeLogDirs>(leader, {std::move(topics)}, [found, one = all.added()](const auto& response) {
            // These versions refuse by naming no folder.
            if (!response || response->results.empty())
                found->second = response ? Fault::NotAuthorised : response.error().fault;
            for (size_t i = 0; response && i < response->results.size(); ++i)
                addSizes(found->first, response->results[i]);
            one.arrive();
        });
    }
    all.arrive();
}

void readSettings(ClusterClient& client, const QStringList& topics,
                  std::function<void(QHash<QString, TopicSettings>)> done)
{
    static const std::vector<QByteArray> keys {"cleanup.policy",      "retention.ms",          "retention.bytes",
                                               "min.insync.replicas", "segment.bytes",         "segment.ms",
                                               "max.message.bytes",   "message.timestamp.type"};
    const auto settings = std::make_shared<QHash<QString, TopicSettings>>();
    const Countdown all([settings, done = std::move(done)] { done(*settings); });
    inBatches(topics, TopicsPerRequest, [&](const QStringList& some) {
        DescribeConfigs::Request request;
        for (const QString& name : some)
            request.resources.push_back({.resourceName = name.toUtf8(), .configurationKeys = keys});
        client.send<DescribeConfigs>(
            NoBroker, std::move(request), [settings, some, one = all.added()](const auto& response) {
                for (const QString& name : some)
                    (*settings)[name].problem = response ? leftOut().reason : response.error().reason;
                // Most topics have the same settings, and can share them.
                TopicSettings previous;
                for (size_t i = 0; response && i < response->results.size(); ++i) {
                    if (TopicSettings found = settingsOf(response->results[i], keys); found != previous)
                        previous = std::move(found);
                    settings->insert(QString::fromUtf8(response->results[i].resourceName), previous);
                }
                one.arrive();
            });
    });
    client.after(0ms, [all] { all.arrive(); });
}
}
