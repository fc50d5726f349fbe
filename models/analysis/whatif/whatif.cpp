#include "whatif.h"

#include "models/assignors/partitioner.h"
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

std::optional<double> loadOf(const QList<TopicPartition>& share,
                             const QHash<QString, QList<std::optional<double>>>& rates)
{
    double load = 0;
    for (const auto& [topic, partition] : share) {
        const std::optional<double> rate = rates.value(topic).value(partition);
        if (!rate)
            return {};
        load += *rate;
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

QList<WhatIf::Note> notesOn(const WhatIf& result, const QList<Subscriber>& members)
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
    return notes;
}
}

std::optional<Assignor> WhatIfBasis::assignor() const
{
    if (lag.reading->assignor->isEmpty())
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

int WhatIfBasis::maturity() const
{
    const bool hasRates = std::ranges::all_of(topics().keys(), [this](const QString& topic) {
        return writeRates.contains(topic) && !writeRates[topic].contains(std::nullopt);
    });
    if (!hasRates || paces.isEmpty())
        return hasRates;
    const Duration span = std::ranges::min(paces.values(), {}, &MemberPace::span).span;
    return 2 + (span >= 10s) + (span >= 45s);
}

/// Keys are hashed anew when a topic grows. Each that was sampled goes to one partition, and the rest spread evenly.
QList<std::optional<double>> WhatIfBasis::writeRatesWith(const QString& topic, int partitions) const
{
    const QList<std::optional<double>> rates = writeRates.value(topic);
    if (rates.isEmpty() || rates.contains(std::nullopt) || partitions <= rates.size())
        return partitions <= rates.size() ? rates : QList<std::optional<double>>(partitions);
    QList<double> ofKeys(partitions);
    double rest = 0;
    for (int partition = 0; partition < rates.size(); ++partition) {
        const KeySample sample = keys.value({topic, partition});
        const double rate = rates[partition].value_or(0);
        rest += rate;
        for (const KeySample::Key& key : sample.top) {
            // Where another partitioner than Java's would send it is not known.
            const bool isJavas = partitionOfKey(key.bytes, int(rates.size())) == partition;
            ofKeys[isJavas ? partitionOfKey(key.bytes, partitions) : partition] += rate * sample.shareOf(key);
            rest -= rate * sample.shareOf(key);
        }
    }
    QList<std::optional<double>> spread;
    for (const double rate : std::as_const(ofKeys))
        spread.append(rate + std::max(0.0, rest) / partitions);
    return spread;
}

QList<TopicPartition> WhatIfBasis::hottest() const
{
    constexpr qsizetype Most = 3;
    const TopicSizes read = topics();
    QList<std::pair<std::pair<double, qint64>, TopicPartition>> ranked;
    for (const PartitionRow& row : lag.rows) {
        const std::pair weight(writeRates.value(row.key.topic).value(row.key.partition).value_or(0),
                               row.lag.value_or(0));
        if (read.contains(row.key.topic) && (weight.first > 0 || weight.second > 0))
            ranked.append({weight, row.key});
    }
    std::ranges::stable_sort(ranked, [](const auto& a, const auto& b) { return a.first > b.first; });
    QList<TopicPartition> partitions;
    for (const auto& [weight, partition] : ranked.mid(0, Most))
        partitions.append(partition);
    return partitions;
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
    auto rates = basis.writeRates;
    for (const auto& [topic, size] : question.grown.asKeyValueRange())
        rates[topic] = basis.writeRatesWith(topic, size);
    for (const Subscriber& subscriber : std::as_const(subscribers)) {
        Share& share = result.shares.emplaceBack(shares[subscriber.id]);
        share.member.assigned = after[subscriber.id];
        share.member.target.reset();
        share.load = loadOf(share.member.assigned, rates);
    }
    result.moved = countMoves(before, after);
    result.reading = readingWith(now, result, topics);
    result.notes = notesOn(result, subscribers);
    if (!question.grown.isEmpty())
        result.notes.append(basis.keys.isEmpty() ? WritesSpreadEvenly : SampledKeysStay);
    if (!result.isModelConfirmed)
        result.notes.prepend(doubtAboutModel(now, reproduces));
    return result;
}
}
