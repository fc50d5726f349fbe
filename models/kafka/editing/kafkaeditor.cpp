#include "kafkaeditor.h"

#include "models/kafka/client/lessonclients.h"

namespace groupscope {
namespace {
QString reasonOfFailedWrite(const Request::Failure& failure)
{
    return failure.fault == Fault::NoAnswer ? ClusterEditor::unconfirmed() : failure.reason;
}

ClusterEditor::Refusals refusalsOf(const Request::Result<Request::Refusals>& answer,
                                   const QList<TopicPartition>& partitions)
{
    ClusterEditor::Refusals refusals = answer.value_or(Request::Refusals());
    for (const TopicPartition& partition : answer ? QList<TopicPartition>() : partitions)
        refusals.insert(partition, reasonOfFailedWrite(answer.error()));
    return refusals;
}

ClusterEditor::Result<> outcomeOf(const Request::Result<QString>& answer)
{
    const QString refusal = answer ? *answer : reasonOfFailedWrite(answer.error());
    return refusal.isEmpty() ? ClusterEditor::Result<>() : std::unexpected(refusal);
}
}

KafkaEditor::KafkaEditor(const ClientSettings& settings, ClientHandle client)
    : m_settings(settings)
    , m_admin(settings, std::move(client))
{
}

ClusterEditor::Result<std::unique_ptr<ClusterEditor>> KafkaEditor::open(const ClientSettings& settings)
{
    auto client = settings.open();
    if (!client)
        return std::unexpected(client.error());
    auto editor = std::make_unique<KafkaEditor>(settings, std::move(*client));
    const auto metadata = editor->m_admin.connect();
    if (!metadata)
        return std::unexpected(metadata.error().sentence());
    editor->m_hasOffsetsTopic = metadata->topics.contains(u"__consumer_offsets"_s);
    return editor;
}

ClusterEditor::Result<QString> KafkaEditor::clusterId()
{
    std::optional<bool> isSame;
    m_admin.cluster().confirm([&isSame](bool same) { isSame = same; });
    m_admin.pollUntil([&isSame] { return isSame.has_value(); });
    if (isSame == true)
        return m_admin.cluster().id();
    return std::unexpected(m_admin.cluster().wasReplaced()
                               ? tr("The address has come to reach another cluster.")
                               : tr("No broker answers. %1").arg(m_admin.cluster().brokers().value(0).problem));
}

ClusterEditor::Result<QStringList> KafkaEditor::listGroups()
{
    const NameFilter filter = m_settings.filter(Key::Groups);
    QStringList ids;
    for (const int broker : m_admin.cluster().brokerIds()) {
        const auto listed = ask<QList<Request::ListedGroup>>(Request::listGroups, broker);
        if (!listed)
            return std::unexpected(listed.error().reason);
        for (const Request::ListedGroup& group : *listed) {
            m_coordinators.insert(group.id, broker);
            if (filter.admits(group.id))
                ids.append(group.id);
        }
    }
    ids.sort();
    return ids;
}

Request::Result<Request::GroupDescription> KafkaEditor::describe(const QString& group)
{
    QList<int> brokers = m_admin.cluster().brokerIds();
    std::ranges::stable_partition(brokers, [&](int broker) { return broker == m_coordinators.value(group, NoBroker); });
    m_coordinators.remove(group);
    Request::Failure missing {Fault::NoAnswer, tr("No broker coordinates %1 at the moment.").arg(group), true};
    for (const int broker : std::as_const(brokers)) {
        auto description = ask<Request::GroupDescription>(Request::describeGroup, broker, group);
        if (description || (!description.error().wrongBroker && description.error().fault != Fault::NoAnswer)) {
            m_coordinators.insert(group, broker);
            return description;
        }
        missing = description.error().wrongBroker ? missing : description.error();
    }
    return std::unexpected(missing);
}

ClusterEditor::Result<GroupSnapshot> KafkaEditor::readGroup(const QString& id)
{
    const auto description = describe(id);
    // A cluster that never had a group has no coordinators, and asking for commits would give it some.
    if (!description && description.error().wrongBroker && !m_hasOffsetsTopic && listGroups() == QStringList())
        return GroupSnapshot();
    if (!description && description.error().fault != Fault::Failed)
        return std::unexpected(tr("%1 cannot be read. %2").arg(id, description.error().reason));
    const auto commits = ask<StoredCommits>(Request::readStoredCommits, m_coordinators.value(id), id);
    if (!commits)
        return std::unexpected(tr("The commits of %1 cannot be read. %2").arg(id, commits.error().reason));
    const bool isDescribed = description && description->state != GroupState::Dead;
    return GroupSnapshot {
        .exists = isDescribed || !commits->isEmpty(),
        .members
        = isDescribed && traitsOf(description->type).showsPartitions ? Count(description->members.size()) : Count(),
        .isStandalone = isDescribed && description->isSimple,
        .commits = *commits,
        .kind = isDescribed && !traitsOf(description->type).showsPartitions ? GroupSnapshot::OtherProtocol
                                                                            : GroupSnapshot::Consumers,
        .protocol = isDescribed ? description->protocol : QString()};
}

void KafkaEditor::identify(const QString& id, GroupSnapshot& group)
{
    const auto find = [&]() -> std::optional<BlockingCalls::AnyGroup> {
        const QList<BlockingCalls::AnyGroup> others = m_otherGroups.value_or(QList<BlockingCalls::AnyGroup>());
        const auto found = std::ranges::find(others, id, &BlockingCalls::AnyGroup::id);
        return found == others.end() ? std::nullopt : std::optional(*found);
    };
    // One listing answers for any number of groups that it lacks; one that it has may have changed since.
    if (!m_otherGroups || find())
        m_otherGroups = BlockingCalls::listAnyGroups(m_admin.client().handle(), m_settings.timeout());
    const std::optional<BlockingCalls::AnyGroup> found = find();
    if (found && group.kind == GroupSnapshot::OtherProtocol) {
        group.members = found->members.size();
    } else if (found && found->state == GroupState::Unknown) {
        group.exists = true;
        group.kind = group.commits.isEmpty() ? GroupSnapshot::ShareOrNewStreams : GroupSnapshot::Streams;
    }
}

ClusterEditor::Result<ClusterEditor::Logs> KafkaEditor::readLogs(const QSet<QString>& topics)
{
    if (topics.isEmpty())
        return Logs();
    const auto logs = m_admin.await<Logs>([&](const auto& reply) {
        m_logs.read(topics, {}, [reply](const std::optional<Logs>& read) {
            reply(read ? Request::Result<Logs>(*read) : std::unexpected(Request::Failure()));
        });
    });
    return logs ? Result<Logs>(*logs) : std::unexpected(tr("No broker answers for the topics."));
}

ClusterEditor::Result<QMap<TopicPartition, qint64>> KafkaEditor::offsetsAt(const QList<TopicPartition>& partitions,
                                                                           Time time)
{
    constexpr qsizetype LookupsPerCall = 200;
    QMap<int, QList<Request::TimeQuestion>> questions;
    for (const TopicPartition& partition : partitions)
        questions[m_logs.latest()[partition.topic]->partitions[partition.partition].leader].append({partition, time});
    QMap<TopicPartition, qint64> offsets;
    for (const auto& [leader, all] : questions.asKeyValueRange()) {
        for (qsizetype from = 0; from < all.size(); from += LookupsPerCall) {
            const auto found = ask<QList<Request::Offset>>(Request::lookUpTimes, leader, all.mid(from, LookupsPerCall));
            for (const Request::Offset& offset : found.value_or(QList<Request::Offset>())) {
                if (offset.fault == Fault::None)
                    offsets.insert(offset.partition, offset.value);
            }
        }
    }
    if (offsets.size() < partitions.size())
        return std::unexpected(tr("Not every partition's leader could look the time up."));
    return offsets;
}

ClusterEditor::Refusals KafkaEditor::writeCommits(const QString& group, const StoredCommits& commits)
{
    if (!m_coordinators.contains(group))
        return refusalsOf(
            std::unexpected(Request::Failure {.reason = tr("No broker coordinates %1 at the moment.").arg(group)}),
            commits.keys());
    return refusalsOf(ask<Refusals>(Request::writeCommits, m_coordinators[group], group, commits), commits.keys());
}

ClusterEditor::Refusals KafkaEditor::deleteCommits(const QString& group, const QList<TopicPartition>& partitions)
{
    return refusalsOf(ask<Refusals>(Request::deleteCommits, m_coordinators.value(group), group, partitions),
                      partitions);
}

ClusterEditor::Result<> KafkaEditor::deleteGroup(const QString& id)
{
    if (const auto description = describe(id); !m_coordinators.contains(id))
        return listGroups() == QStringList() ? Result<>() : std::unexpected(description.error().reason);
    return outcomeOf(ask<QString>(Request::deleteGroup, m_coordinators[id], id));
}

int KafkaEditor::controller()
{
    const int known = BlockingCalls::controllerId(m_admin.client().handle(), m_settings.timeout());
    return known == NoBroker ? m_admin.cluster().brokerIds().first() : known;
}

ClusterEditor::Result<> KafkaEditor::createTopic(const QString& name, int partitions)
{
    if (Result<> created = outcomeOf(ask<QString>(Request::createTopic, controller(), name, partitions)); !created)
        return created;
    // A consumer that finds no such topic would look again only much later.
    for (const SteadyTime deadline = SteadyClock::now() + m_settings.timeout(); SteadyClock::now() < deadline;
         std::this_thread::sleep_for(100ms)) {
        const auto isKnownTo = [&](int broker) {
            const auto found = ask<QList<TopicReading>>(Request::describeTopics, broker, QStringList {name});
            return !found || found->value(0).fault == Fault::None;
        };
        if (std::ranges::all_of(m_admin.cluster().brokerIds(), isKnownTo))
            break;
    }
    return {};
}

ClusterEditor::Result<> KafkaEditor::deleteTopic(const QString& name)
{
    return outcomeOf(ask<QString>(Request::deleteTopic, controller(), name));
}

ClusterEditor::Result<> KafkaEditor::produce(const QString& topic, const QList<int>& partitions)
{
    return produceForLesson(m_settings, topic, partitions);
}

ClusterEditor::Result<std::unique_ptr<LessonConsumer>>
KafkaEditor::startConsumer(const QString& group, const QString& name, const QString& topic, Duration pace)
{
    return startLessonConsumer(m_settings, group, name, topic, pace);
}
}
