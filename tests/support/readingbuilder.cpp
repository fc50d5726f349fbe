#include "readingbuilder.h"

#include "models/cluster/pollinterval.h"

namespace groupscope {
ReadingBuilder::ReadingBuilder(const QString& id, Duration at)
{
    m_reading.id = id;
    m_reading.takenAt = Epoch + at;
    m_reading.freshFor = PollInterval::LiveFreshFor;
    m_reading.state = GroupState::Empty;
    m_reading.coordinator = 1;
}

ReadingBuilder& ReadingBuilder::topic(const QString& name, const QList<LogSpan>& logs, const QList<qint64>& commits,
                                      const QString& id)
{
    auto log = std::make_shared<TopicReading>();
    log->name = name;
    log->id = id;
    log->takenAt = m_reading.takenAt;
    log->freshFor = m_reading.freshFor;
    for (const LogSpan& span : logs)
        log->logs.append(span);
    log->partitions.fill({.leader = 1, .replicas = {1}, .inSync = {1}}, logs.size());
    GroupTopic& added = m_reading.topics.emplaceBack(log, QList<Commit>());
    for (const qint64 offset : commits)
        added.commits.append(Commit(offset));
    return *this;
}

ReadingBuilder& ReadingBuilder::compacted()
{
    return changeTopic(
        [](TopicReading& log) { log.settings.edit().values.insert(u"cleanup.policy"_s, u"compact,delete"_s); });
}

ReadingBuilder& ReadingBuilder::changeTopic(const std::function<void(TopicReading&)>& change)
{
    auto log = std::make_shared<TopicReading>(*m_reading.topics.last().log);
    change(*log);
    m_reading.topics.last().log = log;
    return *this;
}

ReadingBuilder& ReadingBuilder::sharing(const QList<qint64>& lags)
{
    m_reading.type = GroupType::Share;
    m_reading.topics.last().shareLags = lags;
    return *this;
}

ReadingBuilder& ReadingBuilder::streaming(const Topology& topology)
{
    m_reading.type = GroupType::Streams;
    m_reading.topology = topology;
    for (Member& thread : m_reading.members) {
        thread.tasks.active = thread.assigned;
        thread.assigned = partitionsOf(thread.assigned, topology);
        thread.processId = u"process-"_s + thread.id;
    }
    return *this;
}

ReadingBuilder& ReadingBuilder::member(const QString& id, const QList<TopicPartition>& assigned,
                                       const std::optional<QList<TopicPartition>>& target)
{
    m_reading.members.append({.id = id,
                              .clientId = id,
                              .instanceId = {},
                              .host = u"/10.0.0.%1"_s.arg(1 + m_reading.members.size() % 2),
                              .assigned = assigned,
                              .target = target});
    std::ranges::sort(m_reading.members, std::less(), &Member::id);
    m_reading.type = target ? GroupType::Consumer : GroupType::Classic;
    return state(GroupState::Stable);
}

ReadingBuilder& ReadingBuilder::state(GroupState state)
{
    m_reading.state = state;
    return *this;
}

ReadingBuilder& ReadingBuilder::unreadable(Fault fault)
{
    m_reading.commitsFault = fault;
    m_reading.error = faultText(fault);
    for (GroupTopic& topic : m_reading.topics)
        topic.commits.fill(Commit(fault));
    return *this;
}

void ScriptedSource::feed(const QList<GroupReadingPtr>& groups, const QString& clusterId)
{
    Update update {.clusterId = clusterId, .brokers = {}, .topics = {}, .groups = groups};
    for (const GroupReadingPtr& group : groups) {
        clock = std::max(clock, group->takenAt);
        if (const auto event = sampler ? sampler->take(*group, false) : std::nullopt)
            update.events.append(*event);
        for (const GroupTopic& topic : group->topics)
            update.topics.append(topic.log);
    }
    update.brokers.append(std::make_shared<const BrokersReading>(clock, PollInterval::LiveFreshFor,
                                                                 QList<Broker> {{1, u"broker:9092"_s, {}, {}}}));
    deliver(update);
}

void ScriptedSource::deliver(const Update& update)
{
    clock = update.brokers.last()->takenAt;
    emit updated(update);
    emit statusChanged({.state = SourceStatus::Connected, .problem = {}, .listedAll = true, .roundsDone = ++m_rounds});
}

void ScriptedWorkspace::play(Duration length, Duration step,
                             const std::function<GroupReadingPtr(Duration)>& readingAt) const
{
    QList<GroupReadingPtr> readings;
    for (Duration at {}; at <= length; at += step)
        readings.append(readingAt(at));
    source->feed(readings);
}
}
