#pragma once

#include "models/kafka/admin/blockingclient.h"
#include "models/kafka/admin/grouplister.h"
#include "models/kafka/admin/groupreader.h"
#include "models/kafka/admin/topicreader.h"

namespace groupscope {
class WriteRequests;

/// Changes a live cluster, over a connection of its own.
class KafkaEditor : public ClusterEditor
{
    Q_DECLARE_TR_FUNCTIONS(KafkaEditor)

public:
    static Result<std::unique_ptr<ClusterEditor>> open(const ClientSettings& settings);
    KafkaEditor(const ClientSettings& settings, ClientHandle client);

    Result<QString> clusterId() override;
    Result<QStringList> listGroups() override;
    Result<QList<GroupSnapshot>> readGroups(const QStringList& ids) override;
    Result<Logs> readLogs(const QSet<QString>& topics) override;
    TopicReadingPtr withStableEnds(const TopicReadingPtr& topic) override;
    Result<QMap<TopicPartition, qint64>> offsetsAt(const QList<TopicPartition>& partitions, Time time) override;
    Refusals writeCommits(const QString& group, const StoredCommits& commits) override;
    Refusals deleteCommits(const QString& group, const QList<TopicPartition>& partitions) override;
    Refusals writeStartOffsets(const QString& group, const StoredCommits& offsets) override;
    Refusals deleteStartOffsets(const QString& group, const QList<TopicPartition>& partitions) override;
    Result<> deleteGroup(const QString& id) override;
    Result<> createTopic(const QString& name, int partitions) override;
    Result<> deleteTopic(const QString& name) override;
    Result<> produce(const QString& topic, const QList<int>& partitions) override;
    Result<std::unique_ptr<LessonConsumer>> startConsumer(const QString& group, const QString& name,
                                                          const QString& topic, Duration pace) override;

private:
    Admin::Listing list(const QSet<QString>& wanted);
    Admin::Result<Admin::Metadata> readMetadata(int broker, const QStringList& topics);
    int controller();
    Refusals atCoordinator(const QString& group, const QList<TopicPartition>& partitions,
                           const std::function<Refusals(WriteRequests)>& write);

    ClientSettings m_settings;
    BlockingClient m_connection;
    Admin::GroupLister m_lister {m_connection.client()};
    Admin::TopicReader m_logs {m_connection.client(), {.patience = m_settings.timeout() / 3}};
    /// A coordinator is as of its group's last reading, which every write follows.
    QHash<QString, Admin::GroupQuestion> m_groups;
    bool m_hasOffsetsTopic = false;
};
}
