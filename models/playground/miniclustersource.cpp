#include "miniclustersource.h"

namespace groupscope {
namespace {
constexpr Duration ReportEvery = 250ms;
constexpr Duration ReportFreshFor = 5s;

TopicReadingPtr readMiniTopic(const MiniTopic& topic, const MiniCluster& cluster)
{
    auto reading = std::make_shared<TopicReading>();
    reading->name = reading->id = topic.name;
    reading->takenAt = MiniClusterSource::timeOf(cluster.now);
    reading->freshFor = ReportFreshFor;
    for (const MiniPartition& log : topic.logs) {
        reading->partitions.append(log.layout());
        reading->logs.append(
            {log.start, log.highWatermark, log.isServed(cluster.brokers) ? Fault::None : Fault::Offline});
    }
    return reading;
}

GroupReadingPtr readMiniGroup(const MiniGroup& group, Time time, const QMap<QString, TopicReadingPtr>& logs)
{
    auto reading = std::make_shared<GroupReading>();
    reading->id = group.id;
    reading->takenAt = time;
    reading->freshFor = ReportFreshFor;
    reading->type = groupTypeOf(group.procedure);
    reading->state = group.state;
    reading->assignor = group.assignorName();
    reading->isReplayed = true; // Unlike a broker, the mini cluster knows the owners during a rebalance.
    for (const auto& [id, member] : group.members.asKeyValueRange())
        reading->members.append({id, member.consumer, {}, {}, group.owners.value(id), {}});
    for (const auto& [partition, cursor] : group.cursors.asKeyValueRange()) {
        if (!reading->topic(partition.topic))
            reading->topics.append({logs[partition.topic], QList<Commit>(logs[partition.topic]->logs.size())});
        GroupTopic& topic = reading->topics.last();
        topic.commits[partition.partition] = Commit(cursor.committed.value_or(Commit::None));
        if (group.isShareGroup()) {
            topic.shareLags.edit().resize(topic.commits.size(), Commit::None);
            topic.shareLags.edit()[partition.partition]
                = topic.log->logs[partition.partition].end - cursor.share.start - cursor.share.doneAfterStart();
        }
    }
    return reading;
}
}

Time MiniClusterSource::timeOf(Duration played)
{
    static const Time midnight = fromDateTime(QDate(2020, 1, 15).startOfDay());
    return midnight + played;
}

void MiniClusterSource::follow(const Scenario& scenario, int cluster, int run)
{
    const Duration wanted = scenario.now() - scenario.now() % ReportEvery;
    const bool isFresh = std::exchange(m_followed, {cluster, run}) != std::pair(cluster, run) || !m_replay
        || m_replay->edition() != scenario.edition() || wanted < m_replay->now() || wanted > m_replay->now() + Reach;
    Update update;
    update.clusterId = u"stage"_s;
    if (isFresh) {
        m_replay = scenario;
        m_replay->seek(wanted - Reach);
        m_memberStates.clear();
        emit restarted();
        report(m_replay->clusters()[cluster], update);
    }
    while (m_replay->now() < wanted) {
        m_replay->seek(m_replay->now() + ReportEvery);
        report(m_replay->clusters()[cluster], update);
    }
    if (!isFresh && update.topics.isEmpty())
        return;
    emit updated(update);
    emit statusChanged({.state = SourceStatus::Connected, .problem = {}, .listedAll = true, .roundsDone = 1});
}

void MiniClusterSource::report(const MiniCluster& cluster, Update& update)
{
    QMap<QString, TopicReadingPtr> logs;
    for (const MiniTopic& topic : cluster.topics)
        update.topics.append(logs[topic.name] = readMiniTopic(topic, cluster));
    for (const MiniGroup& group : cluster.groups) {
        const GroupReading& reading = *update.groups.emplaceBack(readMiniGroup(group, now(), logs));
        MemberStates memberStates;
        for (const Member& member : reading.members)
            memberStates.insert(member.id, {member});
        const bool isKnown = m_memberStates.contains(group.id);
        if (isKnown && memberStates == m_memberStates[group.id])
            continue;
        GroupEvent event {.group = group.id,
                          .at = now(),
                          .evidence = Evidence::Sampled,
                          .position = ++m_position,
                          .kind = isKnown ? GroupEvent::Change : GroupEvent::Baseline,
                          .type = reading.type,
                          .isSettled = !group.isRebalancing()};
        event.setDifference(std::exchange(m_memberStates[group.id], memberStates), memberStates);
        update.events.append(event);
    }
}
}
