#include "readings.h"

#include <QCoreApplication>

#include <algorithm>

namespace groupscope {
bool TopicSettings::isCompacted() const
{
    return values.value(u"cleanup.policy"_s).contains("compact"_L1);
}

LogSpan TopicReading::log(qsizetype partition) const
{
    if (partition < logs.size())
        return logs[partition];
    return {.fault = fault == Fault::None ? Fault::Missing : fault};
}

const NextRecord* GroupTopic::nextRecord(int partition) const
{
    const auto found = std::ranges::lower_bound(nextRecords, partition, {}, &NextRecord::partition);
    return found != nextRecords.end() && found->partition == partition ? &*found : nullptr;
}

bool GroupReading::isRebalancing() const
{
    return state == GroupState::PreparingRebalance || state == GroupState::CompletingRebalance
        || state == GroupState::Assigning || state == GroupState::Reconciling;
}

bool GroupReading::hidesAssignments() const
{
    return (state == GroupState::PreparingRebalance || state == GroupState::CompletingRebalance) && !isReplayed;
}

const GroupTopic* GroupReading::topic(const QString& name) const
{
    const auto found = std::ranges::lower_bound(topics, name, std::less(),
                                                [](const GroupTopic& topic) -> auto& { return topic.log->name; });
    return found != topics.end() && found->log->name == name ? &*found : nullptr;
}

qint64 backlogOf(const GroupReading& group)
{
    qint64 backlog = 0;
    for (const GroupTopic& topic : group.topics) {
        for (qsizetype partition = 0; partition < topic.commits.size(); ++partition)
            backlog += lagOf(topic.log->log(partition), topic.commits[partition]).value_or(0);
    }
    return backlog;
}

bool sameContent(const BrokersReading& a, const BrokersReading& b)
{
    return a.brokers == b.brokers;
}

bool sameShape(const TopicReading& a, const TopicReading& b)
{
    const auto shape = [](const TopicReading& topic) {
        return std::tie(topic.id, topic.internal, topic.fault, topic.partitions, topic.settings);
    };
    return shape(a) == shape(b);
}

bool sameContent(const TopicReading& a, const TopicReading& b)
{
    return &a == &b || (a.logs == b.logs && a.name == b.name && sameShape(a, b));
}

bool sameShape(const GroupReading& a, const GroupReading& b)
{
    const auto shape = [](const GroupReading& group) {
        return std::tie(group.type, group.protocol, group.state, group.assignor, group.coordinator, group.epoch,
                        group.assignmentEpoch, group.membersKnown, group.commitsFault, group.error, group.isEstimate,
                        group.members);
    };
    return shape(a) == shape(b);
}

bool sameContent(const GroupReading& a, const GroupReading& b)
{
    return std::ranges::equal(a.topics, b.topics,
                              [](const auto& x, const auto& y) {
                                  return x.commits == y.commits && sameContent(*x.log, *y.log)
                                      && x.nextRecords == y.nextRecords;
                              })
        && sameShape(a, b);
}

QString kafkaName(GroupState state)
{
    switch (state) {
    case GroupState::Empty: return u"Empty"_s;
    case GroupState::Stable: return u"Stable"_s;
    case GroupState::PreparingRebalance: return u"PreparingRebalance"_s;
    case GroupState::CompletingRebalance: return u"CompletingRebalance"_s;
    case GroupState::Assigning: return u"Assigning"_s;
    case GroupState::Reconciling: return u"Reconciling"_s;
    case GroupState::Dead: return u"Dead"_s;
    case GroupState::Unknown: break;
    }
    return {};
}

QString kafkaName(GroupType type)
{
    return QString::fromLatin1(traitsOf(type).name);
}

QString faultText(Fault fault)
{
    switch (fault) {
    case Fault::Offline: return QCoreApplication::translate("Fault", "offline");
    case Fault::NoAnswer: return QCoreApplication::translate("Fault", "no answer");
    case Fault::NotAuthorised: return QCoreApplication::translate("Fault", "not authorised");
    case Fault::Missing: return QCoreApplication::translate("Fault", "does not exist");
    case Fault::Failed: return QCoreApplication::translate("Fault", "unreadable");
    case Fault::Forgotten: return QCoreApplication::translate("Fault", "not known");
    case Fault::None: break;
    }
    return {};
}
}
