#include "scriptedcluster.h"

#include "allmessages.h"

#include <ranges>

namespace groupscope {
/// What one broker says to each kind of request.
struct ScriptedCluster::Answers
{
    const ScriptedCluster& cluster;
    int broker;
    QByteArray name;

    template<typename... Messages>
    QByteArray toAnyOf(const Protocol::Api& api, int version, const QByteArray& bytes)
    {
        QByteArray answer;
        const auto tryAs = [&]<typename Message>(Message) {
            if (api.key != Message::api.key || api.oldest != Message::api.oldest)
                return;
            const auto request = Protocol::decode<typename Message::Request>(bytes, api, version).value();
            typename Message::Response response = to(request);
            response.throttleTimeMs = cluster.nodes.at(broker).throttleMs;
            answer = Protocol::encode(response, api, version);
        };
        (tryAs(Messages()), ...);
        return answer;
    }

    ErrorCode errorFor(const QByteArray& group) const
    {
        const Node::Coordinator state = cluster.nodes.at(broker).coordinator;
        if (cluster.groups.value(group).coordinator != broker || state == Node::NotYetTold)
            return ErrorCode::NotCoordinator;
        return state == Node::Loading ? ErrorCode::CoordinatorLoadInProgress : ErrorCode::None;
    }

    const Group* find(const QByteArray& id, const QByteArray& type = {}) const
    {
        const auto found = cluster.groups.constFind(id);
        const bool isHere = found != cluster.groups.cend() && errorFor(id) == ErrorCode::None;
        return isHere && (type.isEmpty() || type == found->type) ? &*found : nullptr;
    }

    Protocol::Metadata::Response to(const Protocol::Metadata::Request& request)
    {
        name = request.topics && request.topics->empty() ? "Check" : name;
        Protocol::Metadata::Response response {.clusterId = cluster.clusterId};
        for (const auto& [id, node] : cluster.nodes)
            response.brokers.push_back({id, cluster.host, id});
        for (const auto& [topic, partitions] : cluster.topics.asKeyValueRange()) {
            if (request.topics
                && std::ranges::count(*request.topics, topic, &Protocol::Metadata::AskedTopic::name) == 0)
                continue;
            response.topics.push_back({.name = topic, .topicId = {1}});
            for (int number = 0; number < partitions.size(); ++number)
                response.topics.back().partitions.push_back(
                    {.partitionIndex = number, .leaderId = partitions[number].leader});
        }
        return response;
    }

    Protocol::ListOffsets::Response to(const Protocol::ListOffsets::Request& request)
    {
        const bool isStart = request.topics.at(0).partitions.at(0).timestamp == Protocol::ListOffsets::Earliest;
        name = isStart ? "Starts" : "Ends";
        Protocol::ListOffsets::Response response;
        // A real broker does not keep the order either.
        for (const auto& topic : request.topics | std::views::reverse) {
            response.topics.push_back({topic.name});
            for (const auto& asked : topic.partitions | std::views::reverse) {
                const Partition log = cluster.topics.constFind(topic.name)->at(asked.partitionIndex);
                response.topics.back().partitions.push_back(
                    {.partitionIndex = asked.partitionIndex,
                     .error = log.leader == broker ? ErrorCode::None : ErrorCode::NotLeaderOrFollower,
                     .offset = isStart         ? log.start
                         : asked.timestamp < 0 ? log.end
                                               : asked.timestamp / 1000});
            }
        }
        return response;
    }

    Protocol::ListGroups::Response to(const Protocol::ListGroups::Request&) const
    {
        Protocol::ListGroups::Response response;
        if (cluster.nodes.at(broker).coordinator == Node::Loading)
            response.error = ErrorCode::CoordinatorLoadInProgress;
        for (const auto& [id, group] : cluster.groups.asKeyValueRange()) {
            if (find(id))
                response.groups.push_back({id, "consumer", group.state, group.type});
        }
        return response;
    }

    Protocol::DescribeGroups::Response to(const Protocol::DescribeGroups::Request& request) const
    {
        Protocol::DescribeGroups::Response response;
        for (const QByteArray& id : request.groupIds) {
            const Group* group = find(id, "classic");
            response.groups.push_back({errorFor(id), id, group ? Protocol::Text(group->state) : "Dead", "consumer"});
            if (group && group->state != "Empty")
                response.groups.back().members.push_back({"member"});
        }
        return response;
    }

    Protocol::ConsumerGroupDescribe::Response to(const Protocol::ConsumerGroupDescribe::Request& request) const
    {
        Protocol::ConsumerGroupDescribe::Response response;
        for (const QByteArray& id : request.groupIds) {
            const Group* group = find(id, "consumer");
            const ErrorCode error
                = group || errorFor(id) != ErrorCode::None ? errorFor(id) : ErrorCode::GroupIdNotFound;
            response.groups.push_back({error, {}, id, group ? Protocol::Text(group->state) : "", 8, 7});
            if (group && group->state != "Empty")
                response.groups.back().members.push_back({.memberId = "member",
                                                          .memberEpoch = 6,
                                                          .subscribedTopicNames = {"t"},
                                                          .subscribedTopicRegex = "x.*"});
        }
        return response;
    }

    std::vector<Protocol::OffsetFetch::Topic> commitsOf(const QByteArray& id) const
    {
        std::vector<Protocol::OffsetFetch::Topic> topics;
        if (!find(id))
            return topics;
        for (const auto& [topic, offsets] : find(id)->commits.asKeyValueRange()) {
            topics.push_back({topic});
            for (int number = int(offsets.size()) - 1; number >= 0; --number)
                topics.back().partitions.push_back({number, offsets[number]});
        }
        return topics;
    }

    Protocol::OffsetFetch::Response to(const Protocol::OffsetFetch::Request& request) const
    {
        Protocol::OffsetFetch::Response response;
        for (const auto& group : request.groups | std::views::reverse)
            response.groups.push_back({group.groupId, commitsOf(group.groupId), errorFor(group.groupId)});
        return response;
    }

    Protocol::SingleOffsetFetch::Response to(const Protocol::SingleOffsetFetch::Request& request) const
    {
        return {0, commitsOf(request.groupId), errorFor(request.groupId)};
    }

    static Protocol::DescribeConfigs::Response to(const Protocol::DescribeConfigs::Request&) { return {}; }
    static Protocol::DeleteGroups::Response to(const Protocol::DeleteGroups::Request&) { return {}; }
};

void ScriptedCluster::send(int broker, Request request)
{
    nodes.at(broker).queue.push_back(std::move(request));
}

QList<Broker> ScriptedCluster::brokers()
{
    QList<Broker> all;
    for (const auto& [id, node] : nodes)
        all.append({id, u"scripted.invalid:%1"_s.arg(id), {}, {}});
    return all;
}

void ScriptedCluster::serve()
{
    for (auto& [id, node] : nodes) {
        while (!node.queue.empty() && !node.isPaused && SteadyClock::now() >= node.busyUntil)
            serveOne(id, node);
    }
}

void ScriptedCluster::serveOne(int id, Node& node)
{
    using namespace Protocol;
    const Request request = std::move(node.queue.front());
    node.queue.pop_front();
    if (request.api.key == OffsetFetch::api.key && request.api.oldest == OffsetFetch::api.oldest
        && !node.batchesCommits)
        return request.done({Unsupported});
    // It is a broker without the newer types of group, and keeps its sizes to itself.
    for (const Api& lacking : {ShareGroupDescribe::api, StreamsGroupDescribe::api, DescribeLogDirs::api}) {
        if (request.api.key == lacking.key)
            return request.done({Unsupported});
    }
    const std::optional<QByteArray> bytes = request.encode(request.api.newest, node.connection);
    if (!bytes)
        return request.done({NotSent});
    Answers answers {*this, id, request.api.name};
    Reply reply {
        Answered, request.api.newest, node.connection,
        answers.toAnyOf<Metadata, ListOffsets, DescribeConfigs, ListGroups, DescribeGroups, ConsumerGroupDescribe,
                        OffsetFetch, SingleOffsetFetch, DeleteGroups>(request.api, request.api.newest, *bytes)};
    served.append({id, answers.name, SteadyClock::now()});
    node.busyUntil = SteadyClock::now() + node.perRequest;
    afterEach(answers.name, reply);
    node.connection += reply.outcome != Answered;
    request.done(reply);
}

QByteArray ScriptedCluster::order() const
{
    QByteArrayList names;
    for (const Served& request : served) {
        if (names.isEmpty() || names.last() != request.name)
            names.append(request.name);
    }
    return names.join(' ');
}

qsizetype ScriptedCluster::count(const QByteArray& name) const
{
    return std::ranges::count(served, name, &Served::name);
}
}
