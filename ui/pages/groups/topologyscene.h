#pragma once

#include "models/analysis/verdicts/groupsummary.h"
#include "models/presentation/cell.h"

#include <QCoreApplication>
#include <QRectF>

namespace groupscope {
/// Where the topics and stages of a Streams application lie, from its sources on the left through its repartition
/// topics, and what each of them says.
struct TopologyScene
{
    Q_DECLARE_TR_FUNCTIONS(TopologyScene)

public:
    /// Between a topic and the stage that reads it, where the lag stands.
    static constexpr double LabelledGap = 102;

    struct Node
    {
        QString title;
        QString detail;
        QString tip;
        QString topic = {}; ///< Empty for a stage.
        Tone tone = Tone::Normal;
        int column = 0;
        QRectF rect = {};
    };

    /// One from a topic has the group's lag on that topic.
    struct Edge
    {
        qsizetype from = 0;
        qsizetype to = 0;
        QString lag = {};
        QString timeLag = {};
        Tone tone = Tone::Normal;
    };

    /// The group must have its rows.
    static TopologyScene of(const GroupSummary& group, QSizeF viewport);

    QList<Node> nodes;
    QList<Edge> edges;
    QSizeF size;

private:
    qsizetype topicNode(const GroupReading& reading, const QString& topic);
    void addStage(const GroupSummary& group, const Subtopology& stage);
    static Edge edgeOf(const GroupSummary& group, const QString& topic);
    void place(QSizeF viewport);
};
}
