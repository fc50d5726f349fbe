#include "readings.h"

#include <QCoreApplication>

#include <algorithm>

namespace groupscope {
bool TopicSettings::isCompacted() const
{
    return values.value(u"cleanup.policy"_s).contains("compact"_L1);
}

const Transaction* TopicReading::transaction(int partition) const
{
    const auto found = std::ranges::lower_bound(*transactions, partition, {}, &Transaction::partition);
    return found != transactions->end() && found->partition == partition ? &*found : nullptr;
}

QList<TopicPartition> partitionsOf(const QList<TopicPartition>& tasks, const Topology& topology)
{
    QList<TopicPartition> partitions;
    for (const Subtopology& stage : topology) {
        for (const TopicPartition& task :
             std::ranges::equal_range(tasks, stage.id, std::less(), &TopicPartition::topic)) {
            for (const QString& topic : stage.sources + stage.repartitionSources)
                partitions.append({topic, task.partition});
        }
    }
    std::sort(partitions.begin(), partitions.end());
    partitions.erase(std::unique(partitions.begin(), partitions.end()), partitions.end());
    return partitions;
}

QStringList inputsOf(const Topology& topology)
{
    QStringList topics;
    for (const Subtopology& stage : topology)
        topics += stage.sources + stage.repartitionSources;
    topics.sort();
    topics.removeDuplicates();
    return topics;
}

QStringList taskNames(const QList<TopicPartition>& tasks)
{
    QStringList names;
    for (const auto& [subtopology, partition] : tasks)
        names.append(subtopology + u'_' + QString::number(partition));
    return names;
}

Count TopicReading::totalEnd() const
{
    if (logs.isEmpty() || !std::ranges::all_of(logs.all(), &LogSpan::isKnown))
        return {};
    qint64 sum = 0;
    for (const LogSpan& log : logs.all())
        sum += log.end;
    return sum;
}

bool TopicReading::hasUndecided() const
{
    return std::ranges::any_of(logs.all(), [](const LogSpan& log) { return log.undecided != 0; });
}

void TopicReading::shareWhatIsSame(const TopicReading& earlier)
{
    shareIfEqual(name, earlier.name);
    shareIfEqual(id, earlier.id);
    shareIfEqual(partitions, earlier.partitions);
    logs.shareWith(earlier.logs);
    shareIfEqual(settings, earlier.settings);
}

Count GroupTopic::lag(qsizetype partition) const
{
    const Count offsets = lagOf(log->log(partition), commits.value(partition));
    if (shareLags->isEmpty() || !offsets)
        return offsets;
    // The broker goes on counting records that have expired, until somebody fetches.
    const qint64 waiting = shareLags->value(partition, Commit::None);
    return waiting < 0 ? Count() : std::min(waiting, *offsets);
}

qint64 GroupTopic::position(qsizetype partition) const
{
    const Count waiting = shareLags->isEmpty() ? Count() : lag(partition);
    return waiting ? log->log(partition).end - *waiting : commits.value(partition).offset();
}

const NextRecord* GroupTopic::nextRecord(int partition) const
{
    const auto found = std::ranges::lower_bound(*nextRecords, partition, {}, &NextRecord::partition);
    return found != nextRecords->end() && found->partition == partition ? &*found : nullptr;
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
    const auto found = std::ranges::partition_point(topics, [&name](const GroupTopic& topic) {
        return !isShared(topic.log->name, name) && topic.log->name < name;
    });
    return found != topics.end() && sameText(found->log->name, name) ? &*found : nullptr;
}

void GroupReading::dropMissingPartitions()
{
    const auto isMissing = [this](const TopicPartition& partition) {
        const GroupTopic* read = topic(partition.topic);
        return read && !read->log->logs.isEmpty() && partition.partition >= read->log->logs.size();
    };
    for (qsizetype i = 0; traitsOf(type).hasTasks && i < members.size(); ++i) {
        const QList<TopicPartition> target = members.at(i).target.value_or(QList<TopicPartition>());
        if (std::ranges::none_of(members.at(i).assigned + target, isMissing))
            continue;
        Member& member = members[i];
        member.assigned.removeIf(isMissing);
        if (member.target)
            member.target->removeIf(isMissing);
    }
}

qint64 backlogOf(const GroupReading& group)
{
    qint64 backlog = 0;
    for (const GroupTopic& topic : group.topics) {
        for (qsizetype partition = 0; partition < topic.commits.size(); ++partition)
            backlog += topic.lag(partition).value_or(0);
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
        return std::tie(topic.id, topic.internal, topic.fault, topic.partitions, topic.settings, topic.transactions,
                        topic.sizes, topic.sizesFault);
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
                        group.assignmentEpoch, group.commitsFault, group.error, group.members, group.topology);
    };
    return a.membersKnown == b.membersKnown && a.isEstimate == b.isEstimate && shape(a) == shape(b);
}

bool sameContent(const GroupReading& a, const GroupReading& b)
{
    return std::ranges::equal(a.topics, b.topics,
                              [](const auto& x, const auto& y) {
                                  return x.commits == y.commits && sameContent(*x.log, *y.log)
                                      && x.nextRecords == y.nextRecords && x.shareLags == y.shareLags;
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
    case GroupState::NotReady: return u"NotReady"_s;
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
