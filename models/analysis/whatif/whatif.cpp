#include "whatif.h"

#include "models/cluster/sizelimits.h"

#include <QRegularExpression>

#include <numeric>

namespace groupscope {
namespace {
QList<Subscriber> subscribersOf(const WhatIfBasis& basis, const TopicSizes& topics, bool areKnown)
{
    QList<Subscriber> subscribers;
    for (const Member& member : basis.lag.reading->members)
        subscribers.append(
            {member.id, member.instanceId,
             areKnown ? subscribedTopics(basis.memberStates[member.id].member.subscription, topics) : topics.keys()});
    return inKafkaOrder(subscribers);
}

/// Their ids sort after those of all members that are there, and in the order of their numbers.
QList<Member> newcomers(const QList<Member>& present, qsizetype count)
{
    const QString last = present.isEmpty() ? QString() : present.last().id;
    const QString stem = last < u"~"_s ? u"~new-"_s : last + "~new-"_L1;
    QList<Member> added;
    for (qsizetype number = 1; number <= count; ++number) {
        const QString digits = QString::number(number).rightJustified(QString::number(count).size(), u'0');
        added.append({stem + digits, "new-"_L1 + QString::number(number), {}, {}, {}, {}});
    }
    return added;
}

/// Keys are hashed anew when a topic grows, so its writes are taken to spread evenly.
std::optional<double> loadOf(const QList<TopicPartition>& share, const WhatIfBasis& basis, const TopicSizes& grown)
{
    QHash<QString, double> evenRates;
    for (const auto& [topic, size] : grown.asKeyValueRange()) {
        const QList<std::optional<double>> rates = basis.writeRates.value(topic);
        if (!rates.isEmpty() && !rates.contains(std::nullopt))
            evenRates[topic]
                = std::accumulate(rates.begin(), rates.end(), 0.0, [](double sum, auto rate) { return sum + *rate; })
                / size;
    }
    double load = 0;
    for (const auto& [topic, partition] : share) {
        const QList<std::optional<double>> rates = basis.writeRates.value(topic);
        const bool isEven = grown.contains(topic);
        if (isEven ? !evenRates.contains(topic) : partition >= rates.size() || !rates[partition])
            return {};
        load += isEven ? evenRates[topic] : *rates[partition];
    }
    return load;
}

GroupReadingPtr readingWith(GroupReading reading, const WhatIf& result, const TopicSizes& topics)
{
    reading.state = result.shares.isEmpty() ? GroupState::Empty : GroupState::Stable;
    reading.members.clear();
    for (const WhatIf::Share& share : result.shares)
        reading.members.append(share.member);
    std::ranges::sort(reading.members, std::less(), &Member::id);
    for (GroupTopic& topic : reading.topics) {
        if (const int size = topics.value(topic.log->name); size > topic.log->logs.size()) {
            const auto log = std::make_shared<TopicReading>(*topic.log);
            log->logs.resize(size);
            log->partitions.resize(size);
            topic.log = log;
            topic.commits.resize(std::max<qsizetype>(size, topic.commits.size()));
        }
    }
    return std::make_shared<const GroupReading>(std::move(reading));
}

/// Clients that have algorithms of their own, which agree with Kafka's for some sizes only.
bool hasOwnAlgorithms(const GroupReading& group)
{
    static const QRegularExpression clients(u"kafka-go|sarama|kafkajs"_s, QRegularExpression::CaseInsensitiveOption);
    return !assignorNamed(group.assignor)
        || std::ranges::any_of(group.members, [](const Member& member) { return member.clientId.contains(clients); });
}

/// Whether `assignor` gives the members what they hold, or are about to.
bool reproducesPresent(Assignor assignor, const WhatIfBasis& basis, bool areSubscriptionsKnown)
{
    Assignment present;
    for (const Member& member : basis.lag.reading->members)
        present.insert(member.id, member.target.value_or(member.assigned));
    const TopicSizes topics = basis.topics();
    return !present.isEmpty()
        && assign(assignor, subscribersOf(basis, topics, areSubscriptionsKnown), topics, present) == present;
}

WhatIf::Note doubtAboutModel(const GroupReading& group, bool reproduces)
{
    if (group.members.isEmpty())
        return WhatIf::NoMembersToCheck;
    if (reproduces || !assignorNamed(group.assignor))
        return WhatIf::OwnAssignors;
    return WhatIf::PresentNotReproduced;
}

QList<WhatIf::Note> notesOn(const WhatIf& result, const QList<Subscriber>& members, const WhatIfQuestion& question)
{
    const bool areEqual = std::ranges::all_of(
        members, [&members](const Subscriber& member) { return member.topics == members.first().topics; });
    const bool isMixed
        = !members.isEmpty() && members.first().instanceId.isEmpty() != members.last().instanceId.isEmpty();
    QList<WhatIf::Note> notes;
    if (!isPlacementExact(result.assignor) && result.isModelConfirmed)
        notes.append(areEqual ? WhatIf::PlacementMayDiffer : WhatIf::BalanceMayDiffer);
    else if (isPlacementExact(result.assignor) && isMixed)
        notes.append(WhatIf::StaticMembersFirst);
    if (!result.areSubscriptionsKnown)
        notes.append(WhatIf::SubscriptionsAssumed);
    if (isPlacementExact(result.assignor) && members.size() > 1
        && std::ranges::any_of(result.shares, &WhatIf::Share::isAdded))
        notes.append(WhatIf::AddedMembersLast);
    if (!question.grown.isEmpty())
        notes.append(WhatIf::WritesSpreadEvenly);
    return notes;
}
}

std::optional<Assignor> WhatIfBasis::assignor() const
{
    if (lag.reading->assignor.isEmpty())
        return assignorNamed(QString::fromLatin1(traitsOf(lag.reading->type).defaultAssignor))
            .value_or(Assignor::Range);
    // As in KafkaJS's RoundRobinAssigner, and brod's brod_roundrobin_v2.
    static const QRegularExpression trimmings(uR"(^brod_|(assign[eo]r|(group)?balancer|strategy|_v\d+)$|[-_ .])"_s);
    const auto stem = [](const QString& name) { return name.toLower().remove(trimmings); };
    const auto like = std::ranges::find(assignorNames(), stem(lag.reading->assignor), stem);
    return like == assignorNames().end() ? std::nullopt : assignorNamed(*like);
}

TopicSizes WhatIfBasis::topics() const
{
    const bool holdsAny = std::ranges::any_of(lag.topics, &TopicTotal::isHeld);
    TopicSizes sizes;
    for (const TopicTotal& topic : lag.topics) {
        if (topic.isHeld || !holdsAny)
            sizes.insert(topic.name, int(lag.reading->topic(topic.name)->log->logs.size()));
    }
    return sizes;
}

std::expected<WhatIf, WhatIf::Refusal> WhatIf::answer(const WhatIfBasis& basis, const WhatIfQuestion& question)
{
    const GroupReading& now = *basis.lag.reading;
    if (!traitsOf(now.type).hasConsumers())
        return std::unexpected(NotConsumerGroup);
    if (!basis.lag.ownersKnown)
        return std::unexpected(now.membersKnown ? OwnersHidden : MembersUnreadable);
    TopicSizes topics = basis.topics();
    if (topics.isEmpty())
        return std::unexpected(NoPartitions);
    if (!topics.key(0).isEmpty())
        return std::unexpected(TopicUnreadable);
    topics.insert(question.grown);

    WhatIf result;
    result.group = now.id;
    result.assignor = question.assignor;
    result.partitions = std::reduce(topics.cbegin(), topics.cend());
    if (question.members > Limit::Members || result.partitions > Limit::Partitions)
        return std::unexpected(TooLarge);
    result.areSubscriptionsKnown
        = !now.members.isEmpty() && std::ranges::none_of(now.members, [&basis](const Member& member) {
              return basis.memberStates.value(member.id).member.subscription.isEmpty();
          });

    QList<Subscriber> subscribers = subscribersOf(basis, topics, result.areSubscriptionsKnown).mid(0, question.members);
    QHash<QString, Share> shares;
    Assignment before;
    for (const MemberRow& row : basis.lag.members) {
        before.insert(row.member.id, row.member.assigned);
        shares.insert(row.member.id, {row.member, row.label, false, int(row.member.assigned.size()), {}});
    }
    for (const Member& member : newcomers(now.members, question.members - subscribers.size())) {
        subscribers.append({member.id, {}, topics.keys()});
        shares.insert(member.id, {member, member.clientId, true, 0, {}});
    }
    const std::optional<Assignor> own = basis.assignor();
    const bool reproduces = own && reproducesPresent(*own, basis, result.areSubscriptionsKnown);
    result.isModelConfirmed = reproduces && !hasOwnAlgorithms(now);
    // Whatever the clients' algorithm is, the present is its answer to the present.
    const bool asksForPresent = question.assignor == own && question.members == now.members.size()
        && question.grown.isEmpty() && !now.isRebalancing()
        && std::ranges::none_of(basis.lag.rows, [&topics](const PartitionRow& row) {
                                    return row.owner == NoMember && topics.contains(row.key.topic);
                                });
    const Assignment after = asksForPresent ? before : assign(question.assignor, subscribers, topics, before);
    for (const Subscriber& subscriber : std::as_const(subscribers)) {
        Share& share = result.shares.emplaceBack(shares[subscriber.id]);
        share.member.assigned = after[subscriber.id];
        share.member.target.reset();
        share.load = loadOf(share.member.assigned, basis, question.grown);
    }
    result.moved = countMoves(before, after);
    result.reading = readingWith(now, result, topics);
    result.notes = notesOn(result, subscribers, question);
    if (!result.isModelConfirmed)
        result.notes.prepend(doubtAboutModel(now, reproduces));
    return result;
}
}
