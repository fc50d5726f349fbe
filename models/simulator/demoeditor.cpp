#include "demoeditor.h"

namespace groupscope {
DemoEditor::DemoEditor(std::shared_ptr<SharedDemo> demo)
    : m_demo(std::move(demo))
{
}

ClusterEditor::Result<QStringList> DemoEditor::listGroups()
{
    const std::scoped_lock lock(m_demo->mutex);
    QStringList ids;
    for (const SimulatedGroup& group : m_demo->simulation->groups()) {
        if (const GroupSnapshot snapshot = group.snapshot(); snapshot.exists && snapshot.kind != GroupSnapshot::Share)
            ids.append(group.id());
    }
    return ids;
}

ClusterEditor::Result<QList<GroupSnapshot>> DemoEditor::readGroups(const QStringList& ids)
{
    const std::scoped_lock lock(m_demo->mutex);
    QList<GroupSnapshot> snapshots;
    for (const QString& id : ids) {
        const SimulatedGroup* group = m_demo->simulation->group(id);
        snapshots.append(group ? group->snapshot() : GroupSnapshot());
    }
    return snapshots;
}

ClusterEditor::Result<ClusterEditor::Logs> DemoEditor::readLogs(const QSet<QString>& topics)
{
    const std::scoped_lock lock(m_demo->mutex);
    Logs logs = m_demo->simulation->readTopics({});
    for (const QString& name : topics) {
        const auto missing = std::make_shared<TopicReading>();
        missing->fault = Fault::Missing;
        logs.insert(name, logs.value(name, missing));
    }
    return logs;
}

ClusterEditor::Result<QMap<TopicPartition, qint64>> DemoEditor::offsetsAt(const QList<TopicPartition>& partitions,
                                                                          Time time)
{
    const std::scoped_lock lock(m_demo->mutex);
    QMap<TopicPartition, qint64> offsets;
    for (const TopicPartition& partition : partitions)
        offsets.insert(partition, m_demo->simulation->offsetAt(partition, time));
    return offsets;
}

void DemoEditor::awaitEmpty(const QString& group)
{
    const std::scoped_lock lock(m_demo->mutex);
    m_demo->simulation->rest(group, 40s);
}

ClusterEditor::Refusals DemoEditor::writeCommits(const QString& group, const StoredCommits& commits)
{
    const std::scoped_lock lock(m_demo->mutex);
    Simulation& simulation = *m_demo->simulation;
    SimulatedGroup& changed
        = simulation.group(group) ? *simulation.group(group) : simulation.addGroup({.id = group, .topics = {}});
    for (const auto& [partition, commit] : commits.asKeyValueRange())
        changed.setCommit(partition, commit.offset);
    return {};
}

ClusterEditor::Refusals DemoEditor::deleteCommits(const QString& group, const QList<TopicPartition>& partitions)
{
    const std::scoped_lock lock(m_demo->mutex);
    SimulatedGroup& changed = *m_demo->simulation->group(group);
    Refusals refusals;
    for (const TopicPartition& partition : partitions) {
        if (changed.snapshot().members > 0 && changed.subscribesTo(partition.topic))
            refusals.insert(partition, tr("A member still subscribes to the topic."));
        else
            changed.setCommit(partition, {});
    }
    return refusals;
}

ClusterEditor::Result<> DemoEditor::deleteGroup(const QString& id)
{
    const std::scoped_lock lock(m_demo->mutex);
    m_demo->simulation->group(id)->erase();
    return {};
}
}
