#pragma once

#include "stage.h"
#include "stageaction.h"

/// Carries out actions on a stage. One that Kafka would refuse, or that would not fit, changes nothing.
class Stagehand
{
    Q_DECLARE_TR_FUNCTIONS(Stagehand)

public:
    using Outcome = std::expected<void, QString>;

    static constexpr int MostTopics = 4;
    static constexpr int MostPartitions = 16;
    static constexpr int MostGroups = 6;
    static constexpr int MostConsumers = 12;

    static Outcome perform(Stage& stage, const StageAction& action);
    /// The actions that build this stage's topics, groups, consumers and streams, without its messages.
    static QList<StageAction> setupOf(const Stage& stage);
    static QString freeGroupName(const Stage& stage);

private:
    Stagehand(Stage& stage, const StageAction& action)
        : m_stage(stage)
        , m_action(action)
    {
    }

    Outcome perform();
    Outcome addTopic(const StageAction& plan);
    Outcome addPartition(StageTopic& topic, int replicas);
    Outcome onTopic();
    Outcome addConsumer();
    Outcome onConsumer();
    Outcome start(StageConsumer& consumer);
    Outcome stop(StageConsumer& consumer);
    Outcome move(StageConsumer& consumer);
    Outcome deal(const StageConsumer& consumer);
    Outcome configure();
    Outcome reset();
    std::expected<StageGroup*, QString> ensureGroup(const QString& id);
    StageGroup& groupOf(const StageConsumer& consumer);
    static Outcome checkName(const QString& name);
    static Outcome checkSubscription(const QStringList& subscription);

    Stage& m_stage;
    const StageAction& m_action;
};
