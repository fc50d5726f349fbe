#pragma once

#include "minicluster.h"
#include "playgroundaction.h"

namespace groupscope {
/// Carries out actions in a mini cluster. One that Kafka would refuse, or that would not fit, changes nothing.
class ActionRunner
{
    Q_DECLARE_TR_FUNCTIONS(ActionRunner)

public:
    using Outcome = std::expected<void, QString>;

    static constexpr int MostTopics = 4;
    static constexpr int MostPartitions = 16;
    static constexpr int MostGroups = 6;
    static constexpr int MostConsumers = 12;

    static Outcome perform(MiniCluster& cluster, const PlaygroundAction& action);
    /// The actions that build this mini cluster's topics, groups, consumers and streams, without its messages.
    static QList<PlaygroundAction> setupOf(const MiniCluster& cluster);
    static QString freeGroupName(const MiniCluster& cluster);

private:
    ActionRunner(MiniCluster& cluster, const PlaygroundAction& action)
        : m_cluster(cluster)
        , m_action(action)
    {
    }

    Outcome perform();
    Outcome addTopic(const PlaygroundAction& plan);
    Outcome addPartition(MiniTopic& topic, int replicas);
    Outcome onTopic();
    Outcome addConsumer();
    Outcome onConsumer();
    Outcome start(MiniConsumer& consumer);
    Outcome stop(MiniConsumer& consumer);
    Outcome move(MiniConsumer& consumer);
    Outcome deal(const MiniConsumer& consumer);
    Outcome configure();
    Outcome reset();
    Outcome setType(MiniGroup& group);
    Outcome checkMember(const MiniConsumer& consumer);
    std::expected<MiniGroup*, QString> ensureGroup(const QString& id);
    MiniGroup& groupOf(const MiniConsumer& consumer);
    static Outcome checkName(const QString& name);
    static Outcome checkSubscription(const QStringList& subscription);

    MiniCluster& m_cluster;
    const PlaygroundAction& m_action;
};
}
