#include "offsetsrecord.h"

#include "consumerprotocol.h"
#include "models/cluster/sizelimits.h"

#include <algorithm>

namespace groupscope {
namespace {
constexpr qint16 NewestOldStyleVersion = 4;

using ConsumerProtocol::readPartitions;
using ConsumerProtocol::readTexts;

QString readTopicId(ByteReader& in)
{
    return OffsetsRecord::IdMark + Protocol::idText(in.take(sizeof(Protocol::Uuid)));
}

void readCommit(ByteReader& in, qint16 version, OffsetsRecord& record)
{
    record.offset = in.number<qint64>();
    if (version >= 3)
        in.number<qint32>();
    in.rawText();
    in.take(version == 1 ? 16 : 8);
    in.tags([&record](qint64 tag, ByteReader& data) {
        if (tag == 0)
            std::ranges::copy(data.take(record.topicId.size()), record.topicId.begin());
    });
}

/// The two blobs are whatever a client sent, so a bad one costs only what it would have said.
void readConsumerBlobs(QByteArrayView subscription, QByteArrayView assignment, MemberState& memberState,
                       OffsetsRecord& record)
{
    memberState.member.assigned = ConsumerProtocol::readAssignment(assignment).value_or(QList<TopicPartition>());
    const auto wanted = ConsumerProtocol::readSubscription(subscription).value_or(ConsumerProtocol::Subscription());
    memberState.member.subscription = wanted.topics;
    record.reportsOwned = record.reportsOwned || !wanted.owned.isEmpty();
    std::ranges::set_difference(wanted.owned, memberState.member.assigned, std::back_inserter(memberState.revoking),
                                std::less());
}

void readClassicGroup(ByteReader& in, qint16 version, OffsetsRecord& record)
{
    record.protocolType = in.text();
    record.epoch = in.number<qint32>();
    record.assignor = in.text();
    in.rawText();
    in.take(version >= 2 ? 8 : 0);
    in.array([&] {
        MemberState& memberState = record.memberStates.emplaceBack();
        memberState.member.id = in.text();
        memberState.member.instanceId = version >= 3 ? in.text() : QString();
        memberState.member.clientId = in.text();
        memberState.member.host = in.text();
        memberState.rebalanceTimeout = Duration(version >= 1 ? in.number<qint32>() : 0);
        memberState.sessionTimeout = Duration(in.number<qint32>());
        const QByteArrayView subscription = in.bytes();
        const QByteArrayView assignment = in.bytes();
        in.skipTags();
        if (record.protocolType == "consumer"_L1)
            readConsumerBlobs(subscription, assignment, memberState, record);
    });
}

void readTopics(ByteReader& in, OffsetsRecord& record)
{
    in.array([&] {
        const QString id = readTopicId(in);
        record.topicNames.insert(id, in.text());
        in.number<qint32>();
        in.array([&] {
            in.number<qint32>();
            readTexts(in);
            in.skipTags();
        });
        in.skipTags();
    });
}

void readMember(ByteReader& in, OffsetsRecord& record)
{
    MemberState& memberState = record.memberStates.emplaceBack();
    memberState.member.instanceId = in.text();
    in.rawText();
    memberState.member.clientId = in.text();
    memberState.member.host = in.text();
    memberState.member.subscription = readTexts(in);
    if (const QString pattern = in.text(); !pattern.isEmpty())
        memberState.member.subscription.prepend(u'/' + pattern + u'/');
    memberState.rebalanceTimeout = Duration(in.number<qint32>());
    record.assignor = in.text();
    in.tags([&memberState](qint64 tag, ByteReader& data) {
        if (tag == 0 && data.number<qint8>() == 1)
            memberState.sessionTimeout = Duration(data.number<qint32>());
    });
}

void readCurrent(ByteReader& in, OffsetsRecord& record)
{
    MemberState& memberState = record.memberStates.emplaceBack();
    record.epoch = in.number<qint32>();
    record.previousEpoch = in.number<qint32>();
    record.state = OffsetsRecord::ReconciliationState(in.number<qint8>());
    const QList<TopicPartition> assigned = readPartitions(in, readTopicId);
    memberState.revoking = readPartitions(in, readTopicId);
    memberState.member.assigned = sortedSet(assigned + memberState.revoking);
    memberState.isAway = record.epoch == OffsetsRecord::AwayEpoch;
}

bool readKey(QByteArrayView bytes, OffsetsRecord& record)
{
    ByteReader key(bytes);
    key.number<qint16>();
    record.type = OffsetsRecord::typeOf(bytes);
    record.group = key.text();
    switch (record.type) {
    case OffsetsRecord::Commit:
        record.partition.topic = key.text();
        record.partition.partition = key.number<qint32>();
        return key.isSound() && isPartitionNumber(record.partition.partition);
    case OffsetsRecord::Member:
    case OffsetsRecord::Target:
    case OffsetsRecord::Current: record.memberId = key.text(); break;
    case OffsetsRecord::ClassicGroup:
    case OffsetsRecord::GroupEpoch:
    case OffsetsRecord::Topics:
    case OffsetsRecord::TargetEpoch:
    case OffsetsRecord::Pattern: break;
    default: return false;
    }
    return key.isSound();
}
}

QByteArrayView OffsetsRecord::groupOf(QByteArrayView key)
{
    ByteReader in(key);
    in.number<qint16>();
    return in.rawText();
}

OffsetsRecord::Type OffsetsRecord::typeOf(QByteArrayView key)
{
    const auto type = Type(ByteReader(key).number<qint16>());
    return type == OldCommit ? Commit : type;
}

std::optional<OffsetsRecord> OffsetsRecord::decode(QByteArrayView key, QByteArrayView value)
{
    OffsetsRecord record;
    if (!readKey(key, record))
        return {};
    record.isTombstone = value.isNull();
    if (record.isTombstone)
        return record;

    ByteReader in(value);
    const auto version = in.number<qint16>();
    const bool isOldStyle = record.type <= ClassicGroup;
    if (version < 0 || version > (isOldStyle ? NewestOldStyleVersion : 0))
        return {};
    in.setFlexible(!isOldStyle || version == NewestOldStyleVersion);
    switch (record.type) {
    case ClassicGroup: readClassicGroup(in, version, record); break;
    case GroupEpoch:
    case TargetEpoch: record.epoch = in.number<qint32>(); break;
    case Topics: readTopics(in, record); break;
    case Member: readMember(in, record); break;
    case Target: record.memberStates.emplaceBack().member.target = readPartitions(in, readTopicId); break;
    case Current: readCurrent(in, record); break;
    case Pattern: record.patternTopics = readTexts(in); break;
    default: readCommit(in, version, record); break;
    }
    return in.isSound() ? std::optional(std::move(record)) : std::nullopt;
}

int offsetsPartitionOf(const QString& group, int partitionCount)
{
    // Java's String.hashCode, and an absolute value for which the smallest int is 0.
    quint32 hash = 0;
    for (const QChar unit : group)
        hash = 31 * hash + unit.unicode();
    const auto code = qint32(hash);
    return code == std::numeric_limits<qint32>::min() ? 0 : std::abs(code) % partitionCount;
}
}
