#include "grouprequests.h"

#include "batches.h"
#include "groupdescriptions.h"
#include "models/cluster/sizelimits.h"

namespace groupscope::Admin {
namespace {
using Protocol::DescribeShareGroupOffsets;
using Protocol::OffsetFetch;
using Protocol::Text;

bool isCommit(const OffsetFetch::Partition& partition)
{
    return isPartitionNumber(partition.partitionIndex)
        && (partition.committedOffset >= 0 || partition.error != ErrorCode::None);
}

void addOffsets(Commits& commits, const OffsetFetch::Topic& topic)
{
    int last = -1;
    for (const OffsetFetch::Partition& partition : topic.partitions)
        last = isCommit(partition) ? std::max(last, partition.partitionIndex) : last;
    if (last < 0 || topic.name.isEmpty())
        return;
    QList<Commit>& list = commits[textOf(topic.name)];
    list.resize(std::max<qsizetype>(list.size(), last + 1));
    const std::span offsets(list);
    for (const OffsetFetch::Partition& partition : topic.partitions) {
        if (isCommit(partition))
            offsets[partition.partitionIndex] = partition.error == ErrorCode::None ? Commit(partition.committedOffset)
                                                                                   : Commit(faultOf(partition.error));
    }
}

Result<GroupCommits> commitsOf(CommitDetail detail, const auto& found)
{
    if (found.error != ErrorCode::None && found.error != ErrorCode::GroupIdNotFound)
        return failure(found.error);
    GroupCommits commits;
    for (const OffsetFetch::Topic& topic : found.topics) {
        if (detail == CommitDetail::Offsets) {
            addOffsets(commits.offsets, topic);
            continue;
        }
        const QString name = textOf(topic.name);
        for (const OffsetFetch::Partition& partition : topic.partitions) {
            // A commit that cannot be read could not be put back.
            if (partition.error != ErrorCode::None)
                return failure(partition.error);
            if (partition.committedOffset >= 0)
                commits.stored.insert({name, partition.partitionIndex},
                                      {partition.committedOffset, partition.metadata.value_or(Text()).toByteArray(),
                                       partition.committedLeaderEpoch});
        }
    }
    return commits;
}

Result<GroupCommits> startOffsetsOf(CommitDetail detail, const DescribeShareGroupOffsets::Group& found)
{
    if (found.error != ErrorCode::None && found.error != ErrorCode::GroupIdNotFound)
        return failure(found.error);
    GroupCommits commits;
    for (const DescribeShareGroupOffsets::Topic& topic : found.topics) {
        const QString name = textOf(topic.topicName);
        for (const DescribeShareGroupOffsets::Partition& partition : topic.partitions) {
            const int number = partition.partitionIndex;
            const Commit start
                = partition.error == ErrorCode::None ? Commit(partition.startOffset) : Commit(faultOf(partition.error));
            if (!isPartitionNumber(number) || name.isEmpty())
                continue;
            if (detail == CommitDetail::Offsets) {
                QList<Commit>& offsets = commits.offsets[name];
                QList<qint64>& lags = commits.shareLags[name];
                offsets.resize(std::max<qsizetype>(offsets.size(), number + 1));
                lags.resize(offsets.size(), Commit::None);
                offsets[number] = start;
                lags[number] = start.exists() ? std::max(partition.lag, Commit::None) : Commit::None;
            } else if (partition.error != ErrorCode::None) {
                return failure(partition.error);
            } else if (start.exists()) {
                commits.stored.insert({name, number}, {start.offset()});
            }
        }
    }
    return commits;
}

/// Asks one broker about many groups in batches, and matches the answers to the groups by name.
template<typename Message, typename Value>
struct GroupBatches : std::enable_shared_from_this<GroupBatches<Message, Value>>
{
    using Convert = std::function<Result<Value>(const typename Message::Group&)>;

    static void start(ClusterClient& client, int broker, const QStringList& groups, Convert convert,
                      EachGroup<Value> done)
    {
        const auto self = std::make_shared<GroupBatches>(client, broker, groups, std::move(convert));
        const Countdown all([self, done = std::move(done)] { done(std::move(self->results)); });
        for (qsizetype from = 0; from < groups.size(); from += GroupsPerRequest)
            self->ask(from, std::min(GroupsPerRequest, groups.size() - from), all.added());
        client.after(0ms, [all] { all.arrive(); });
    }

    GroupBatches(ClusterClient& cluster, int coordinator, const QStringList& groups, Convert toValue)
        : client(cluster)
        , broker(coordinator)
        , convert(std::move(toValue))
        , results(groups.size(), std::unexpected(leftOut()))
    {
        std::ranges::transform(groups, std::back_inserter(ids), [](const QString& id) { return id.toUtf8(); });
    }

    void ask(qsizetype from, qsizetype count, const Countdown& one)
    {
        typename Message::Request request;
        for (const QByteArray& id : std::span(ids).subspan(from, count)) {
            if constexpr (std::same_as<Message, OffsetFetch>)
                request.groups.push_back({id});
            else
                request.groupIds.push_back(id);
        }
        client.send<Message>(
            broker, std::move(request), [self = this->shared_from_this(), from, count, one](const auto& response) {
                if (response) {
                    self->take(from, count, *response);
                } else if (response.error().error == ErrorCode::MessageTooLarge && count > 1) {
                    self->ask(from, count / 2, one.added());
                    self->ask(from + count / 2, count - count / 2, one.added());
                } else {
                    std::fill_n(self->results.begin() + from, count, std::unexpected(response.error()));
                }
                one.arrive();
            });
    }

    void take(qsizetype from, qsizetype count, const typename Message::Response& response)
    {
        QHash<Text, qsizetype> places;
        places.reserve(count);
        for (qsizetype place = from; place < from + count; ++place)
            places.insert(ids[place], place);
        for (const typename Message::Group& group : response.groups) {
            if (const auto place = places.constFind(group.groupId); place != places.cend())
                results[*place] = convert(group);
        }
    }

    ClusterClient& client;
    int broker;
    Convert convert;
    std::vector<QByteArray> ids;
    QList<Result<Value>> results;
};

void readCommitsSingly(ClusterClient& client, int broker, const QStringList& groups, CommitDetail detail,
                       const EachGroup<GroupCommits>& done)
{
    const auto results = std::make_shared<QList<Result<GroupCommits>>>(groups.size());
    const Countdown all([results, done] { done(std::move(*results)); });
    for (qsizetype place = 0; place < groups.size(); ++place) {
        client.send<Protocol::SingleOffsetFetch>(
            broker, {groups[place].toUtf8()}, [=, one = all.added()](const auto& response) {
                (*results)[place] = response ? commitsOf(detail, *response) : std::unexpected(response.error());
                one.arrive();
            });
    }
    all.arrive();
}
}

void listGroups(ClusterClient& client, int broker, const ListedGroups& last, Reply<ListedGroups> reply)
{
    const auto take = [&client, last, reply = std::move(reply)](int chosen, const ClusterClient::Bytes& bytes) {
        if (bytes && bytes->body == last.bytes)
            return reply(last);
        const auto response = client.read<Protocol::ListGroups>(chosen, bytes);
        if (!response || response->error != ErrorCode::None)
            return reply(response ? failure(response->error) : std::unexpected(response.error()));
        QList<ListedGroup> groups;
        groups.reserve(std::ssize(response->groups));
        for (const Protocol::ListGroups::Group& found : response->groups)
            groups.append(listedOf(found, chosen));
        reply(ListedGroups {groups, response->throttleTimeMs == 0 ? std::optional(bytes->body) : std::nullopt});
    };
    client.sendForBytes<Protocol::ListGroups>(broker, {}, take);
}

void describeGroups(ClusterClient& client, int broker, const QStringList& groups, GroupType type,
                    EachGroup<GroupDescription> done)
{
    const auto ask = [&]<typename Message>(Message, auto convert) {
        GroupBatches<Message, GroupDescription>::start(client, broker, groups, convert, std::move(done));
    };
    switch (type) {
    case GroupType::Consumer: return ask(Protocol::ConsumerGroupDescribe(), consumerGroupOf);
    case GroupType::Share: return ask(Protocol::ShareGroupDescribe(), shareGroupOf);
    case GroupType::Streams: return ask(Protocol::StreamsGroupDescribe(), streamsGroupOf);
    default: return ask(Protocol::DescribeGroups(), classicGroupOf);
    }
}

void readStartOffsets(ClusterClient& client, int broker, const QStringList& groups, CommitDetail detail,
                      EachGroup<GroupCommits> done)
{
    const auto results = std::make_shared<QList<Result<GroupCommits>>>(groups.size());
    const Countdown all([results, done = std::move(done)] { done(std::move(*results)); });
    for (qsizetype place = 0; place < groups.size(); ++place) {
        // A broker that is asked about two groups at once often answers nothing at all for 2 s.
        client.takeTurn(broker, [=, &client, one = all.added()](const std::function<void()>& endTurn) {
            client.send<DescribeShareGroupOffsets>(broker, {{{groups[place].toUtf8()}}}, [=](const auto& response) {
                (*results)[place] = !response      ? std::unexpected(response.error())
                    : response->groups.size() == 1 ? startOffsetsOf(detail, response->groups.front())
                                                   : std::unexpected(leftOut());
                endTurn();
                one.arrive();
            });
        });
    }
    client.after(0ms, [all] { all.arrive(); });
}

void readCommits(ClusterClient& client, int broker, const QStringList& groups, CommitDetail detail,
                 EachGroup<GroupCommits> done)
{
    // Finding out that a broker is too old for a batch costs no request, since that is never sent.
    auto take = [&client, broker, groups, detail, done = std::move(done)](QList<Result<GroupCommits>> results) {
        if (!results.isEmpty() && !results.first() && results.first().error().error == ErrorCode::UnsupportedVersion)
            return readCommitsSingly(client, broker, groups, detail, done);
        done(std::move(results));
    };
    GroupBatches<OffsetFetch, GroupCommits>::start(
        client, broker, groups, [detail](const OffsetFetch::Group& group) { return commitsOf(detail, group); },
        std::move(take));
}
}
