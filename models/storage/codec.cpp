#include "codec.h"

#include "models/cluster/sizelimits.h"

#include <QCborArray>
#include <QCborValue>

#include <algorithm>

namespace groupscope {
namespace Codec {
namespace {
constexpr qint64 LargestNumber = std::numeric_limits<qint64>::max();
// Clients choose timeouts and stamps. Beyond millions of years, they are cut so that sums of them do not overflow.
constexpr qint64 LongestDuration = qint64(1) << 58;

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

/// Walks an array, and remembers for all who share `isSound` whether anything was amiss.
class Fields
{
public:
    Fields(const QCborValue& value, bool& isSound)
        : m_array(value.toArray())
        , m_isSound(isSound)
    {
        require(value.isArray());
    }

    void require(bool condition) { m_isSound = m_isSound && condition; }
    bool hasMore() const { return m_isSound && m_next < m_array.size(); }
    QCborValue peek() const { return m_array.at(m_next); }

    qint64 number(qint64 least, qint64 most)
    {
        const QCborValue value = take();
        require(value.isInteger() && value.toInteger() >= least && value.toInteger() <= most);
        return m_isSound ? value.toInteger() : least;
    }

    int whole() { return int(number(std::numeric_limits<int>::min(), std::numeric_limits<int>::max())); }
    /// Any number, brought within the bounds.
    qint64 clamped(qint64 least, qint64 most)
    {
        return std::clamp(number(-LargestNumber - 1, LargestNumber), least, most);
    }
    Duration duration() { return Duration(clamped(-LongestDuration, LongestDuration)); }

    template<typename Enum>
    Enum choice(Enum last)
    {
        return Enum(number(0, qint64(last)));
    }

    bool flag()
    {
        require(peek().isBool());
        return take().toBool();
    }

    QString text()
    {
        require(peek().isString());
        return take().toString();
    }

    void skip() { take(); }
    bool skipsNull() { return peek().isNull() && (take(), true); }
    Fields array() { return {take(), m_isSound}; }

    /// `readOne` takes one element from the fields that it is given.
    auto list(auto readOne)
    {
        Fields elements = array();
        QList<decltype(std::invoke(readOne, elements))> values;
        while (elements.hasMore())
            values.append(std::invoke(readOne, elements));
        return values;
    }

private:
    QCborValue take() { return m_array.at(m_next++); }

    QCborArray m_array;
    qsizetype m_next = 0;
    bool& m_isSound;
};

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
    return member;
}

template<typename Value>
std::optional<Value> decode(const QByteArray& bytes, auto readFields)
{
    bool isSound = true;
    Fields fields(QCborValue::fromCbor(bytes), isSound);
    Value value = readFields(fields);
    return isSound ? std::optional(std::move(value)) : std::nullopt;
}
}

QByteArray shapeOf(const BrokersReading& brokers)
{
    return bytesOf(QCborArray() << arrayOf(brokers.brokers, [](const Broker& b) {
                       return QCborArray {b.id, b.address, b.rack, b.problem};
                   }));
}

QByteArray offsetsOf(const BrokersReading&)
{
    return bytesOf({});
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
    return bytesOf({topic.id, topic.internal, int(topic.fault), arrayOf(topic.partitions, encodeLayout),
                    plainArray(topic.settings.values.keys()), plainArray(topic.settings.values),
                    topic.settings.problem});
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
            topic.settings.values.insert(keys[i], values.value(i));
        topic.settings.problem = fields.text();
        return topic;
    });
}

QByteArray offsetsOf(const TopicReading& topic)
{
    QCborArray numbers;
    for (const LogSpan& log : topic.logs) {
        if (log.isKnown() && log.start >= 0 && log.end >= log.start)
            numbers << log.start << log.end - log.start << log.undecided;
        else
            numbers << -int(log.isKnown() ? Fault::Failed : log.fault);
    }
    return bytesOf(numbers);
}

bool readOffsets(const QByteArray& offsets, TopicReading& topic)
{
    const auto logs = decode<QList<LogSpan>>(offsets, [](Fields& numbers) {
        QList<LogSpan> read;
        while (numbers.hasMore()) {
            const qint64 start = numbers.number(-int(Fault::Forgotten), LargestNumber);
            LogSpan& log = read.emplaceBack(LogSpan {.fault = Fault(-std::min<qint64>(start, 0))});
            if (start >= 0)
                log = {.start = start,
                       .end = start + numbers.clamped(0, LargestNumber - start),
                       .undecided = numbers.clamped(0, LargestNumber)};
        }
        return read;
    });
    topic.logs = logs.value_or(QList<LogSpan>());
    topic.logs.resize(topic.partitions.size(), {.fault = Fault::Failed});
    return logs.has_value();
}

QByteArray shapeOf(const GroupReading& group)
{
    // Never read back. It makes the shape change wherever a chart must show a break.
    QCborArray breaks;
    for (const GroupTopic& topic : group.topics)
        breaks << topic.log->id << qint64(std::ranges::count_if(topic.log->logs, &LogSpan::isKnown));
    // The format has no number for Assigning, which the two epochs tell.
    const GroupState state = group.state == GroupState::Assigning ? GroupState::Reconciling : group.state;
    const auto encodeWhole
        = [](const Member& member) { return encodeMember(member) << plainArray(member.subscription) << member.epoch; };
    return bytesOf({int(group.type), group.protocol, int(state), group.assignor, group.coordinator, group.membersKnown,
                    int(group.commitsFault), group.error, arrayOf(group.members, encodeWhole), breaks, group.epoch,
                    group.assignmentEpoch});
}

std::optional<GroupReading> groupShape(const QByteArray& shape)
{
    return decode<GroupReading>(shape, [](Fields& fields) {
        GroupReading group;
        group.type = fields.choice(GroupType::Other);
        group.protocol = fields.text();
        group.state = fields.choice(GroupState::Dead);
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
        if (group.state == GroupState::Reconciling && group.epoch > group.assignmentEpoch)
            group.state = GroupState::Assigning;
        return group;
    });
}

QByteArray offsetsOf(const GroupReading& group)
{
    return bytesOf(arrayOf(group.topics, [](const GroupTopic& topic) {
        QCborArray array = arrayOf(topic.commits, [](const Commit& commit) {
            return commit.exists() && commit.fault == Fault::None ? commit.offset : Commit::None - int(commit.fault);
        });
        for (const NextRecord& nextRecord : topic.nextRecords)
            array.append(QCborArray {nextRecord.partition, int(nextRecord.kind), nextRecord.offset,
                                     qint64(nextRecord.stamp.time_since_epoch().count())});
        return array;
    }));
}

bool readOffsets(const QByteArray& offsets, QList<TopicReadingPtr> logs, GroupReading& group)
{
    std::ranges::sort(logs, std::less(), &TopicReading::name);
    const auto topics = decode<QList<GroupTopic>>(offsets, [&logs](Fields& fields) {
        QList<GroupTopic> read;
        for (const TopicReadingPtr& log : std::as_const(logs)) {
            Fields values = fields.array();
            QList<Commit> commits;
            while (values.hasMore() && !values.peek().isArray()) {
                // Kafka stores any number that a client commits, and a negative one is no commit.
                const qint64 number = values.clamped(-LargestNumber, LargestNumber);
                const bool isFault = number < Commit::None && number >= Commit::None - int(Fault::Forgotten);
                commits.append(isFault ? Commit {.fault = Fault(Commit::None - number)}
                                       : Commit {.offset = std::max(number, Commit::None)});
            }
            commits.resize(std::max(commits.size(), log->logs.size()));
            QList<NextRecord> nextRecords;
            while (values.hasMore()) {
                Fields parts = values.array();
                const NextRecord nextRecord {parts.whole(), parts.choice(NextRecord::Before),
                                             parts.clamped(0, LargestNumber - 2), Time(parts.duration())};
                if (nextRecord.partition > (nextRecords.isEmpty() ? -1 : nextRecords.last().partition)
                    && nextRecord.partition < commits.size())
                    nextRecords.append(nextRecord);
            }
            fields.require(read.isEmpty() || read.last().log->name != log->name);
            read.append({log, commits, nextRecords});
        }
        fields.require(!fields.hasMore());
        return read;
    });
    group.topics = topics.value_or(QList<GroupTopic>());
    return topics.has_value();
}

QByteArray encode(const GroupEvent& event)
{
    const auto encodeMemberState = [](const MemberState& memberState) {
        return QCborArray {encodeMember(memberState.member),
                           plainArray(memberState.member.subscription),
                           encodePartitions(memberState.revoking),
                           qint64(memberState.sessionTimeout.count()),
                           qint64(memberState.rebalanceTimeout.count()),
                           memberState.isAway};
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
                            event.type = fields.choice(GroupType::Other);
                            event.epoch = fields.whole();
                            event.assignor = fields.text();
                            event.isCooperative = fields.flag();
                            event.isSettled = fields.flag();
                            event.memberStates = fields.list([](Fields& outer) {
                                Fields memberState = outer.array();
                                Member member = decodeMember(memberState);
                                member.subscription = memberState.list(&Fields::text);
                                return MemberState {member, decodePartitions(memberState.array()),
                                                    memberState.duration(), memberState.duration(), memberState.flag()};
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
