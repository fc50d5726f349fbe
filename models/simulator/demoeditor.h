#pragma once

#include "models/cluster/clustereditor.h"
#include "simulation.h"

#include <QCoreApplication>

#include <mutex>

namespace groupscope {
/// The demo, as its source and its editors share it.
struct SharedDemo
{
    std::mutex mutex;
    std::unique_ptr<Simulation> simulation;
};

/// Changes the demo as a broker would change a cluster.
class DemoEditor : public ClusterEditor
{
    Q_DECLARE_TR_FUNCTIONS(DemoEditor)

public:
    explicit DemoEditor(std::shared_ptr<SharedDemo> demo);

    Result<QString> clusterId() override { return QStringLiteral("demo"); }
    Result<QStringList> listGroups() override;
    Result<QList<GroupSnapshot>> readGroups(const QStringList& ids) override;
    Result<Logs> readLogs(const QSet<QString>& topics) override;
    Result<QMap<TopicPartition, qint64>> offsetsAt(const QList<TopicPartition>& partitions, Time time) override;
    void awaitEmpty(const QString& group) override;
    Refusals writeCommits(const QString& group, const StoredCommits& commits) override;
    Refusals deleteCommits(const QString& group, const QList<TopicPartition>& partitions) override;
    Result<> deleteGroup(const QString& id) override;

private:
    std::shared_ptr<SharedDemo> m_demo;
};
}
