#pragma once

#include "models/kafka/client/blockingadmin.h"
#include "models/kafka/client/changerequests.h"
#include "models/kafka/client/topicoffsetsreader.h"

namespace groupscope {
/// Changes a live cluster, over a connection of its own.
class KafkaEditor : public ClusterEditor
{
    Q_DECLARE_TR_FUNCTIONS(KafkaEditor)

public:
    static Result<std::unique_ptr<ClusterEditor>> open(const ClientSettings& settings);
    KafkaEditor(const ClientSettings& settings, ClientHandle client);

    Result<QString> clusterId() override;
    Result<QStringList> listGroups() override;
    Result<GroupSnapshot> readGroup(const QString& id) override;
    void identify(const QString& id, GroupSnapshot& group) override;
    Result<Logs> readLogs(const QSet<QString>& topics) override;
    Result<QMap<TopicPartition, qint64>> offsetsAt(const QList<TopicPartition>& partitions, Time time) override;
    Refusals writeCommits(const QString& group, const StoredCommits& commits) override;
    Refusals deleteCommits(const QString& group, const QList<TopicPartition>& partitions) override;
    Result<> deleteGroup(const QString& id) override;
    Result<> createTopic(const QString& name, int partitions) override;
    Result<> deleteTopic(const QString& name) override;
    Result<> produce(const QString& topic, const QList<int>& partitions) override;
    Result<std::unique_ptr<LessonConsumer>> startConsumer(const QString& group, const QString& name,
                                                          const QString& topic, Duration pace) override;

private:
    template<typename Value, typename... Arguments>
    Request::Result<Value> ask(auto request, int broker, const Arguments&... arguments)
    {
        return m_admin.await<Value>(
            [&](auto reply) { request(m_admin.client(), broker, arguments..., std::move(reply)); });
    }
    /// Asks each broker until one coordinates the group, and notes which.
    Request::Result<Request::GroupDescription> describe(const QString& group);
    int controller();

    ClientSettings m_settings;
    BlockingAdmin m_admin;
    TopicOffsetsReader m_logs {m_admin.client(), m_admin.cluster(), false};
    QHash<QString, int> m_coordinators; ///< As of each group's last reading, which every write follows.
    std::optional<QList<BlockingCalls::AnyGroup>> m_otherGroups;
    bool m_hasOffsetsTopic = false;
};
}
