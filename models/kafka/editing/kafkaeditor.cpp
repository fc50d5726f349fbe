#include "kafkaeditor.h"

#include "models/kafka/client/lessonclients.h"
#include "writerequests.h"

namespace groupscope {
namespace {
GroupSnapshot snapshotOf(const Admin::GroupAnswer& answer, const std::optional<Admin::ListedGroup>& listed)
{
    const Admin::GroupDescription group
        = answer.description.value_or(Admin::GroupDescription {.state = GroupState::Dead});
    const bool isDescribed = group.state != GroupState::Dead;
    const GroupTraits traits = traitsOf(answer.description || !listed ? group.type : listed->type);
    const GroupSnapshot::Kind kind = traits.isQueue ? GroupSnapshot::Share
        : traits.hasTasks                           ? GroupSnapshot::Streams
        : traits.hasConsumers()                     ? GroupSnapshot::Consumers
                                                    : GroupSnapshot::OtherProtocol;
    return {.exists = isDescribed || !answer.commits->isEmpty(),
            .members = isDescribed && group.membersKnown ? Count(group.members.size()) : Count(),
            .isStandalone = isDescribed && group.isSimple,
            .commits = answer.commits->stored,
            .kind = kind,
            .protocol = group.protocol};
}
}

KafkaEditor::KafkaEditor(const ClientSettings& settings, ClientHandle client)
    : m_settings(settings)
    , m_connection(settings, std::move(client))
{
}

ClusterEditor::Result<std::unique_ptr<ClusterEditor>> KafkaEditor::open(const ClientSettings& settings)
{
    auto client = settings.open();
    if (!client)
        return std::unexpected(client.error());
    auto editor = std::make_unique<KafkaEditor>(settings, std::move(*client));
    if (const auto connected = editor->m_connection.connect(); !connected)
        return std::unexpected(connected.error().sentence());
    return editor;
}

Admin::Result<Admin::Metadata> KafkaEditor::readMetadata(int broker, const QStringList& topics)
{
    return m_connection.await<Admin::Result<Admin::Metadata>>(
        [&](const auto& done) { Admin::readMetadata(m_connection.client(), broker, topics, done); });
}

ClusterEditor::Result<QString> KafkaEditor::clusterId()
{
    const ClusterClient& client = m_connection.client();
    const auto metadata = readMetadata(NoBroker, {});
    if (metadata)
        return client.clusterId();
    return std::unexpected(client.wasReplaced() ? metadata.error().reason
                                                : tr("No broker answers. %1").arg(client.brokers().value(0).problem));
}

Admin::Listing KafkaEditor::list(const QSet<QString>& wanted)
{
    const auto listing = m_connection.await<Admin::Listing>(
        [&](const auto& done) { m_lister.list({.patience = m_settings.timeout(), .wanted = wanted}, done); });
    m_hasOffsetsTopic = listing.hasOffsetsTopic() || !listing.isComplete;
    m_groups.clear();
    for (const QList<Admin::ListedGroup>& groups : listing.groups) {
        for (const Admin::ListedGroup& group : groups)
            m_groups.insert(group.id, {group.id, group.coordinator, group});
    }
    return listing;
}

ClusterEditor::Result<QStringList> KafkaEditor::listGroups()
{
    if (const Admin::Listing listing = list({}); !listing.isComplete)
        return std::unexpected(listing.problem);
    const NameFilter filter = m_settings.filter(Key::Groups);
    QStringList ids;
    for (const Admin::GroupQuestion& group : std::as_const(m_groups)) {
        if (group.listed && traitsOf(group.listed->type).hasConsumers() && filter.admits(group.id))
            ids.append(group.id);
    }
    ids.sort();
    return ids;
}

ClusterEditor::Result<QList<GroupSnapshot>> KafkaEditor::readGroups(const QStringList& ids)
{
    // Only a listing tells of a group whose type is newer than this program.
    const auto needsListing = [this](const QString& id) {
        const std::optional<Admin::ListedGroup> listed = m_groups.value(id).listed;
        return !listed || !listed->canBeDescribed;
    };
    QStringList distinct = ids;
    distinct.removeDuplicates();
    if (std::ranges::any_of(ids, needsListing))
        list({ids.begin(), ids.end()});
    QList<Admin::GroupQuestion> questions;
    for (const QString& id : std::as_const(distinct))
        questions.append(m_groups.value(id, {id}));
    const auto answers = m_connection.await<QList<Admin::GroupAnswer>>([&](const auto& done) {
        Admin::readGroups(m_connection.client(), questions,
                          {.patience = m_settings.timeout(),
                           .hasOffsetsTopic = m_hasOffsetsTopic,
                           .detail = Admin::CommitDetail::Stored},
                          done);
    });
    QHash<QString, GroupSnapshot> byId;
    for (const Admin::GroupAnswer& answer : answers) {
        if (!answer.description && answer.description.error().fault != Fault::Failed)
            return std::unexpected(tr("%1 cannot be read. %2").arg(answer.id, answer.description.error().reason));
        if (!answer.commits)
            return std::unexpected(
                tr("The commits of %1 cannot be read. %2").arg(answer.id, answer.commits.error().reason));
        Admin::GroupQuestion& known = m_groups[answer.id];
        known = {answer.id, answer.coordinator, known.listed};
        byId.insert(answer.id, snapshotOf(answer, known.listed));
    }
    QList<GroupSnapshot> snapshots;
    for (const QString& id : ids)
        snapshots.append(byId[id]);
    return snapshots;
}

ClusterEditor::Result<ClusterEditor::Logs> KafkaEditor::readLogs(const QSet<QString>& topics)
{
    if (topics.isEmpty())
        return Logs();
    const auto logs
        = m_connection.await<std::optional<Logs>>([&](const auto& done) { m_logs.read(topics, {}, {}, done); });
    return logs ? Result<Logs>(*logs) : std::unexpected(tr("No broker answers for the topics."));
}

ClusterEditor::Result<QMap<TopicPartition, qint64>> KafkaEditor::offsetsAt(const QList<TopicPartition>& partitions,
                                                                           Time time)
{
    Admin::OffsetQuestions questions;
    for (const TopicPartition& partition : partitions) {
        // A time before 1970 would ask for one side of the log.
        questions[m_logs.latest()[partition.topic]->partitions[partition.partition].leader].append(
            {partition, std::max(time, Time())});
    }
    const auto found = m_connection.await<QList<Admin::Offset>>(
        [&](const auto& done) { Admin::listOffsets(m_connection.client(), questions, done); });
    QMap<TopicPartition, qint64> offsets;
    for (const Admin::Offset& offset : found) {
        if (offset.fault != Fault::None)
            return std::unexpected(tr("Not every partition's leader could look the time up."));
        offsets.insert(offset.partition, offset.value);
    }
    return offsets;
}

TopicReadingPtr KafkaEditor::withStableEnds(const TopicReadingPtr& topic)
{
    Admin::OffsetQuestions questions;
    Admin::askOfEachPartition(questions, *topic, Admin::OffsetQuestion::End);
    const auto ends = m_connection.await<QList<Admin::Offset>>([&](const auto& done) {
        Admin::listOffsets(m_connection.client(), questions, done, Admin::Isolation::ReadCommitted);
    });
    const auto reading = std::make_shared<TopicReading>(*topic);
    for (const Admin::Offset& end : ends) {
        LogSpan log = reading->logs[end.partition.partition];
        if (end.fault == Fault::None)
            log.undecided = std::clamp<qint64>(log.end - end.value, 0, std::max<qint64>(0, log.end - log.start));
        reading->logs.set(end.partition.partition, log);
    }
    return reading;
}

ClusterEditor::Refusals KafkaEditor::atCoordinator(const QString& group, const QList<TopicPartition>& partitions,
                                                   const std::function<Refusals(WriteRequests)>& write)
{
    const int coordinator = m_groups.value(group).coordinator;
    return coordinator == NoBroker ? refuseAll(partitions, tr("No broker coordinates %1 at the moment.").arg(group))
                                   : write(WriteRequests(m_connection, coordinator));
}

ClusterEditor::Refusals KafkaEditor::writeCommits(const QString& group, const StoredCommits& commits)
{
    return atCoordinator(group, commits.keys(), [&](WriteRequests to) { return to.writeCommits(group, commits); });
}

ClusterEditor::Refusals KafkaEditor::writeStartOffsets(const QString& group, const StoredCommits& offsets)
{
    return atCoordinator(group, offsets.keys(), [&](WriteRequests to) { return to.writeStartOffsets(group, offsets); });
}

ClusterEditor::Refusals KafkaEditor::deleteStartOffsets(const QString& group, const QList<TopicPartition>& partitions)
{
    return atCoordinator(group, partitions, [&](WriteRequests to) { return to.deleteStartOffsets(group, partitions); });
}

ClusterEditor::Refusals KafkaEditor::deleteCommits(const QString& group, const QList<TopicPartition>& partitions)
{
    const int coordinator = m_groups.value(group).coordinator;
    return coordinator == NoBroker ? Refusals()
                                   : WriteRequests(m_connection, coordinator).deleteCommits(group, partitions);
}

ClusterEditor::Result<> KafkaEditor::deleteGroup(const QString& id)
{
    if (const Result<GroupSnapshot> group = readGroup(id); !group || !group->exists)
        return group ? Result<>() : std::unexpected(group.error());
    return WriteRequests(m_connection, m_groups[id].coordinator).deleteGroup(id);
}

int KafkaEditor::controller()
{
    const int known = readMetadata(NoBroker, {}).value_or(Admin::Metadata()).controller;
    const QList<int> brokers = m_connection.client().brokerIds();
    return brokers.contains(known) ? known : brokers.first();
}

ClusterEditor::Result<> KafkaEditor::createTopic(const QString& name, int partitions)
{
    if (Result<> created
        = WriteRequests(m_connection, controller()).createTopic(name, partitions, m_settings.timeout());
        !created)
        return created;
    // A consumer that finds no such topic would look again only much later.
    const auto isKnownTo = [&](int broker) {
        const auto found = readMetadata(broker, {name});
        return !found || found->topics.value(name).fault == Fault::None;
    };
    const SteadyTime deadline = SteadyClock::now() + m_settings.timeout();
    while (!std::ranges::all_of(m_connection.client().brokerIds(), isKnownTo) && SteadyClock::now() < deadline)
        std::this_thread::sleep_for(100ms);
    return {};
}

ClusterEditor::Result<> KafkaEditor::deleteTopic(const QString& name)
{
    return WriteRequests(m_connection, controller()).deleteTopic(name, m_settings.timeout());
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
