#include "clustereditor.h"

#include <QCoreApplication>

namespace groupscope {
namespace {
std::unexpected<QString> needsRealCluster()
{
    return std::unexpected(QCoreApplication::translate("ClusterEditor", "This needs a real cluster."));
}
}

QString ClusterEditor::unconfirmed()
{
    return QCoreApplication::translate("ClusterEditor", "The broker did not confirm it in time, and may yet apply it.");
}

ClusterEditor::Result<GroupSnapshot> ClusterEditor::readGroup(const QString& id)
{
    const auto groups = readGroups({id});
    return groups ? Result<GroupSnapshot>(groups->first()) : std::unexpected(groups.error());
}

ClusterEditor::Refusals ClusterEditor::refuseAll(const QList<TopicPartition>& partitions, const QString& reason)
{
    Refusals refusals;
    for (const TopicPartition& partition : partitions)
        refusals.insert(partition, reason);
    return refusals;
}

ClusterEditor::Refusals ClusterEditor::writeStartOffsets(const QString&, const StoredCommits& offsets)
{
    return refuseAll(offsets.keys(), needsRealCluster().error());
}

ClusterEditor::Refusals ClusterEditor::deleteStartOffsets(const QString&, const QList<TopicPartition>& partitions)
{
    return refuseAll(partitions, needsRealCluster().error());
}

ClusterEditor::Result<> ClusterEditor::createTopic(const QString&, int)
{
    return needsRealCluster();
}

ClusterEditor::Result<> ClusterEditor::deleteTopic(const QString&)
{
    return needsRealCluster();
}

ClusterEditor::Result<> ClusterEditor::produce(const QString&, const QList<int>&)
{
    return needsRealCluster();
}

ClusterEditor::Result<std::unique_ptr<LessonConsumer>> ClusterEditor::startConsumer(const QString&, const QString&,
                                                                                    const QString&, Duration)
{
    return needsRealCluster();
}
}
