#include "codec.h"

#include "cborfields.h"
#include "models/cluster/sizelimits.h"

#include <algorithm>

namespace groupscope {
namespace Codec {
namespace {
QByteArray bytesOf(const QCborArray& array)
{
    return array.toCborValue().toCbor();
}

template<typename Range, typename Function>
QCborArray arrayOf(const Range& elements, Function encodeOne)
{
    QCborArray array;
    for (const auto& element : elements)
        array.append(QCborValue(encodeOne(element)));
    return array;
}

QCborArray plainArray(const auto& elements)
{
    return arrayOf(elements, std::identity());
}

/// A topic's name, then its partition numbers, then the next topic.
QCborArray encodePartitions(const QList<TopicPartition>& partitions)
{
    QCborArray array;
    for (qsizetype i = 0; i < partitions.size(); ++i) {
        if (i == 0 || partitions[i].topic != partitions[i - 1].topic)
            array.append(partitions[i].topic);
        array.append(partitions[i].partition);
    }
    return array;
}

QCborArray encodeMember(const Member& member)
{
    return {member.id,
            member.clientId,
            member.instanceId,
            member.host,
            encodePartitions(member.assigned),
            member.target ? QCborValue(encodePartitions(*member.target)) : QCborValue(nullptr)};
}

/// Follows a member's other fields, and only for a Streams thread.
QCborArray withTasks(QCborArray fields, const Member& member)
{
    if (!member.processId.isEmpty() || member.tasks != Tasks())
        fields << member.processId << encodePartitions(member.tasks.active) << encodePartitions(member.tasks.standby)
               << encodePartitions(member.tasks.warmup);
    return fields;
}

QCborValue orNull(const Count& number)
{
    return number ? QCborValue(*number) : QCborValue(nullptr);
}

QList<TopicPartition> decodePartitions(Fields fields)
{
    QList<TopicPartition> partitions;
    QString topic;
    while (fields.hasMore()) {
        if (fields.peek().isString())
            topic = fields.text();
        if (const int number = fields.whole(); isPartitionNumber(number))
            partitions.append({topic, number});
    }
    // A group's leader writes the assignments, and can name a partition twice.
    std::sort(partitions.begin(), partitions.end());
    partitions.erase(std::unique(partitions.begin(), partitions.end()), partitions.end());
    return partitions;
}

void decodeTasks(Fields& fields, Member& member)
{
    if (!fields.hasMore())
        return;
    member.processId = fields.text();
    member.tasks
        = {decodePartitions(fields.array()), decodePartitions(fields.array()), decodePartitions(fields.array())};
}

Transaction decodeTransaction(Fields& outer)
{
    Fields fields = outer.array();
    return {fields.whole(),
            fields.clamped(0, LargestNumber),
            fields.skipsNull() ? Count() : fields.clamped(-1, LargestNumber),
            fields.text(),
            fields.skipsNull() ? std::nullopt : std::optional(Time(fields.duration())),
            fields.duration(),
            fields.duration(),
            fields.choice(Fault::Forgotten)};
}

Member decodeMember(Fields& outer)
{
    Fields fields = outer.array();
    Member member {fields.text(), fields.text(), fields.text(), fields.text(), decodePartitions(fields.array()), {}};
    if (!fields.skipsNull())
        member.target = decodePartitions(fields.array());
    if (fields.hasMore()) {
        member.subscription = fields.list(&Fields::text);
        member.epoch = fields.whole();
    }
    decodeTasks(fields, member);
    return member;
}

}

QByteArray shapeOf(const BrokersReading& brokers)
{
    return bytesOf(QCborArray() << arrayOf(brokers.brokers, [](const Broker& b) {
                       return QCborArray {b.id, b.address, b.rack, b.problem};
                   }));
}

std::optional<BrokersReading> brokersShape(const QByteArray& shape)
{
    return decode<BrokersReading>(shape, [](Fields& fields) {
        return BrokersReading {{}, {}, fields.list([](Fields& outer) {
                                   Fields broker = outer.array();
                                   return Broker {broker.whole(), broker.text(), broker.text(), broker.text()};
                               })};
    });
}

QByteArray shapeOf(const TopicReading& topic)
{
    const auto encodeLayout
        = [](const PartitionLayout& p) { return QCborArray {p.leader, plainArray(p.replicas), plainArray(p.inSync)}; };
    const auto encodeTransaction = [](const Transaction& open) {
        return QCborArray {
            open.partition,
            open.firstOffset,
            orNull(open.producerId),
            open.transactionalId,
            orNull(open.startedAt.transform([](Time time) { return qint64(time.time_since_epoch().count()); })),
            qint64(open.timeout.count()),
            qint64(open.longestTimeout.count()),
            int(open.fault)};
    };
    const auto encodeSize = [](const LogSize& size) { return QCborArray {size.bytes, size.offsets}; };
    return bytesOf({*topic.id, topic.internal, int(topic.fault), arrayOf(topic.partitions, encodeLayout),
                    plainArray(topic.settings->values.keys()), plainArray(topic.settings->values),
                    topic.settings->problem, arrayOf(*topic.transactions, encodeTransaction),
                    arrayOf(*topic.sizes, encodeSize), int(topic.sizesFault)});
}

std::optional<TopicReading> topicShape(const QByteArray& shape)
{
    return decode<TopicReading>(shape, [](Fields& fields) {
        TopicReading topic;
        topic.id = fields.text();
        topic.internal = fields.flag();
        topic.fault = fields.choice(Fault::Forgotten);
        topic.partitions = fields.list([](Fields& outer) {
            Fields layout = outer.array();
            return PartitionLayout {layout.whole(), layout.list(&Fields::whole), layout.list(&Fields::whole)};
        });
        const QStringList keys = fields.list(&Fields::text);
        const QStringList values = fields.list(&Fields::text);
        for (qsizetype i = 0; i < keys.size(); ++i)
            topic.settings.edit().values.insert(keys[i], values.value(i));
        topic.settings.edit().problem = fields.text();
        if (!fields.hasMore())
            return topic;
        QList<Transaction> transactions = fields.list(decodeTransaction);
        std::ranges::stable_sort(transactions, {}, &Transaction::partition);
        topic.transactions = transactions;
        topic.sizes = fields.list([](Fields& outer) {
            Fields size = outer.array();
            return LogSize {size.clamped(-1, LongestDuration), size.clamped(0, LargestNumber)};
        });
        topic.sizesFault = fields.choice(Fault::Forgotten);
        return topic;
    });
}

QByteArray shapeOf(const GroupReading& group)
{
    // The format has no number for Assigning, which the two epochs tell.
    const GroupState state = group.state == GroupState::Assigning ? GroupState::Reconciling : group.state;
    const auto encodeWhole = [](const Member& member) {
        return withTasks(encodeMember(member) << plainArray(member.subscription) << member.epoch, member);
    };
    const auto encodeStage = [](const Subtopology& stage) {
        return QCborArray {stage.id, plainArray(stage.sources), plainArray(stage.repartitionSources),
                           plainArray(stage.repartitionSinks), plainArray(stage.changelogs)};
    };
    return bytesOf({int(group.type), *group.protocol, int(state), *group.assignor, group.coordinator,
                    group.membersKnown, int(group.commitsFault), *group.error, arrayOf(group.members, encodeWhole),
                    QCborArray(), group.epoch, group.assignmentEpoch, arrayOf(*group.topology, encodeStage)});
}

std::optional<GroupReading> groupShape(const QByteArray& shape)
{
    return decode<GroupReading>(shape, [](Fields& fields) {
        GroupReading group;
        group.type = fields.choice(GroupType::Last);
        group.protocol = fields.text();
        group.state = fields.choice(GroupState::NotReady);
        group.assignor = fields.text();
        group.coordinator = fields.whole();
        group.membersKnown = fields.flag();
        group.commitsFault = fields.choice(Fault::Forgotten);
        group.error = fields.text();
        group.members = fields.list(decodeMember);
        std::ranges::stable_sort(group.members, std::less(), &Member::id);
        const auto repeated = std::ranges::unique(group.members, std::equal_to(), &Member::id);
        group.members.erase(repeated.begin(), repeated.end());
        fields.skip();
        if (fields.hasMore()) {
            group.epoch = fields.whole();
            group.assignmentEpoch = fields.whole();
        }
        if (fields.hasMore()) {
            group.topology = fields.list([](Fields& outer) {
                Fields stage = outer.array();
                return Subtopology {stage.text(), stage.list(&Fields::text), stage.list(&Fields::text),
                                    stage.list(&Fields::text), stage.list(&Fields::text)};
            });
        }
        if (group.state == GroupState::Reconciling && group.epoch > group.assignmentEpoch)
            group.state = GroupState::Assigning;
        return group;
    });
}

template<typename Reading>
std::optional<Reading> ShapeCache::find(QHash<QByteArray, std::optional<Reading>>& shapes, QByteArrayView bytes,
                                        const auto& decodeShape)
{
    constexpr qsizetype MostBytes = 4 << 20;
    if (const auto known = shapes.constFind(QByteArray::fromRawData(bytes.data(), bytes.size()));
        known != shapes.cend())
        return *known;
    // A topic's shape grows more when it is decoded, and serves no other topic.
    constexpr qsizetype Weight = std::same_as<Reading, TopicReading> ? 4 : 1;
    if (m_bytes += Weight * bytes.size(); m_bytes > MostBytes)
        *this = {};
    const QByteArray key = bytes.toByteArray();
    return *shapes.insert(key, decodeShape(key));
}

std::optional<TopicReading> ShapeCache::topic(QByteArrayView shape)
{
    return find(m_topics, shape, [this](const QByteArray& bytes) {
        std::optional<TopicReading> topic = topicShape(bytes);
        // One shape of a topic mostly differs from the next only in its sizes.
        if (topic) {
            topic->shareWhatIsSame(m_lastTopic);
            m_lastTopic = *topic;
        }
        return topic;
    });
}

std::optional<GroupReading> ShapeCache::group(QByteArrayView shape)
{
    return find(m_groups, shape, groupShape);
}

void addNextRecord(QList<NextRecord>& records, qsizetype partitions, qint64 partition, NextRecord::Kind kind,
                   qint64 offset, qint64 stamp)
{
    if (partition > (records.isEmpty() ? -1 : records.last().partition) && partition < partitions)
        records.append({int(partition), kind, std::clamp<qint64>(offset, 0, LargestNumber - 2),
                        Time(Duration(std::clamp(stamp, -LongestDuration, LongestDuration)))});
}

QByteArray encode(const GroupEvent& event)
{
    const auto encodeMemberState = [](const MemberState& memberState) {
        return withTasks({encodeMember(memberState.member), plainArray(memberState.member.subscription),
                          encodePartitions(memberState.revoking), qint64(memberState.sessionTimeout.count()),
                          qint64(memberState.rebalanceTimeout.count()), memberState.isAway},
                         memberState.member);
    };
    const auto encodeDeparture = [](const Departure& departure) {
        return QCborArray {departure.memberId,
                           departure.silence ? QCborValue(qint64(departure.silence->count())) : QCborValue(nullptr)};
    };
    return bytesOf({int(event.kind), int(event.type), event.epoch, event.assignor, event.isCooperative, event.isSettled,
                    arrayOf(event.memberStates, encodeMemberState), arrayOf(event.departures, encodeDeparture)});
}

bool readEvent(const QByteArray& body, GroupEvent& event)
{
    return decode<bool>(body,
                        [&event](Fields& fields) {
                            event.kind = fields.choice(GroupEvent::Deletion);
                            event.type = fields.choice(GroupType::Last);
                            event.epoch = fields.whole();
                            event.assignor = fields.text();
                            event.isCooperative = fields.flag();
                            event.isSettled = fields.flag();
                            event.memberStates = fields.list([](Fields& outer) {
                                Fields memberState = outer.array();
                                Member member = decodeMember(memberState);
                                member.subscription = memberState.list(&Fields::text);
                                MemberState state {member, decodePartitions(memberState.array()),
                                                   memberState.duration(), memberState.duration(), memberState.flag()};
                                decodeTasks(memberState, state.member);
                                return state;
                            });
                            event.departures = fields.list([](Fields& outer) {
                                Fields departure = outer.array();
                                return Departure {departure.text(),
                                                  departure.skipsNull() ? std::nullopt
                                                                        : std::optional(departure.duration())};
                            });
                            return true;
                        })
        .has_value();
}
}
}
