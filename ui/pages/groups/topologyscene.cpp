#include "topologyscene.h"

#include "models/presentation/cells.h"
#include "models/presentation/lagscale.h"
#include "models/wording/lagtext.h"

#include <cmath>

namespace groupscope {
namespace {
constexpr double NodeHeight = 48;
constexpr double LeastNodeWidth = 126;
constexpr double MostNodeWidth = 260;
constexpr double PlainGap = 26;
}

TopologyScene TopologyScene::of(const GroupSummary& group, QSizeF viewport)
{
    TopologyScene scene;
    for (const Subtopology& stage : *group.lag.reading->topology)
        scene.addStage(group, stage);
    scene.place(viewport);
    return scene;
}

qsizetype TopologyScene::topicNode(const GroupReading& reading, const QString& topic)
{
    if (const auto known = std::ranges::find(std::as_const(nodes), topic, &Node::topic); known != nodes.cend())
        return known - nodes.cbegin();
    const QString role = LagText::role(reading.topology, topic);
    // Streams puts the application's id in front of each internal topic.
    const QString prefix = reading.id + u'-';
    const QString title = !role.isEmpty() && topic.startsWith(prefix) ? topic.sliced(prefix.size()) : topic;
    nodes.append({title, role.isEmpty() ? tr("source topic") : role, topic, topic});
    return nodes.size() - 1;
}

TopologyScene::Edge TopologyScene::edgeOf(const GroupSummary& group, const QString& topic)
{
    Total total;
    std::optional<TimeLag> longest;
    Tone worst = Tone::Normal;
    for (const PartitionRow& row : std::ranges::equal_range(
             group.lag.rows, topic, std::less(), [](const PartitionRow& any) -> auto& { return any.key.topic; })) {
        total.add(row);
        worst = std::max(worst, LagScale::tone(group, row));
        if (row.timeLag && (!longest || row.timeLag->length > longest->length))
            longest = row.timeLag;
    }
    const Cell lag = Cells::lag(total, *group.lag.reading);
    return {.lag = total.lag ? tr("lag %1").arg(lag.text) : lag.text,
            .timeLag = longest && longest->length >= 1s ? LagText::of(longest) : QString(),
            .tone = isTrouble(worst) ? worst : lag.tone};
}

void TopologyScene::addStage(const GroupSummary& group, const Subtopology& stage)
{
    const GroupReading& reading = *group.lag.reading;
    int tasks = 0;
    QStringList lines;
    for (const MemberRow& row : group.lag.members) {
        const auto own
            = std::ranges::equal_range(row.member.tasks.active, stage.id, std::less(), &TopicPartition::topic);
        tasks += int(own.size());
        if (!own.empty())
            lines.append(tr("%1: %2").arg(row.label, taskNames({own.begin(), own.end()}).join(", "_L1)));
    }
    for (const QString& changelog : stage.changelogs)
        lines.append(tr("Changelog: %1").arg(changelog));
    QString detail = tasks == 0 ? tr("no task runs") : tr("%Ln tasks", nullptr, tasks);
    if (!stage.changelogs.isEmpty())
        detail = tr("%1 · %2").arg(detail, tr("%Ln stores", nullptr, int(stage.changelogs.size())));
    const qsizetype index = nodes.size();
    nodes.append(
        {.title = tr("Subtopology %1").arg(stage.id), .detail = detail, .tip = lines.join(u'\n'), .column = 1});
    for (const QString& topic : stage.sources + stage.repartitionSources) {
        Edge edge = edgeOf(group, topic);
        edge.from = topicNode(reading, topic);
        edge.to = index;
        if (edge.tone == Tone::Bad || (edge.tone == Tone::Warning && nodes[index].tone != Tone::Bad))
            nodes[index].tone = edge.tone;
        edges.append(edge);
    }
    for (const QString& topic : stage.repartitionSinks)
        edges.append({index, topicNode(reading, topic)});
}

void TopologyScene::place(QSizeF viewport)
{
    // No path is longer than this, unless the topology has a cycle.
    bool hasMoved = true;
    for (qsizetype pass = 0; pass < nodes.size() && std::exchange(hasMoved, false); ++pass) {
        for (const Edge& edge : std::as_const(edges)) {
            if (const int next = nodes[edge.from].column + 1; next > nodes[edge.to].column && next < nodes.size()) {
                nodes[edge.to].column = next;
                hasMoved = true;
            }
        }
    }
    // A source that only a late stage reads stands just before it.
    for (const Edge& edge : std::as_const(edges)) {
        if (std::ranges::count(edges, edge.from, &Edge::to) == 0
            && std::ranges::count(edges, edge.from, &Edge::from) == 1)
            nodes[edge.from].column = nodes[edge.to].column - 1;
    }
    QList<QList<Node*>> columns;
    qsizetype tallest = 0;
    for (Node& node : nodes) {
        columns.resize(std::max<qsizetype>(columns.size(), node.column + 1));
        tallest = std::max(tallest, (columns[node.column] << &node).size());
    }
    const auto gapsBefore = [](qsizetype column) {
        const auto [pairs, odd] = std::div(column, qsizetype(2));
        return double(pairs) * (LabelledGap + PlainGap) + double(odd) * LabelledGap;
    };
    const auto count = std::max<qsizetype>(1, columns.size());
    const double width = std::floor(
        std::clamp((viewport.width() - 2 - gapsBefore(count - 1)) / double(count), LeastNodeWidth, MostNodeWidth));
    const double total = double(count) * width + gapsBefore(count - 1);
    size = {std::max(viewport.width(), total + 2), std::max(viewport.height(), double(tallest) * (NodeHeight + 16))};
    for (qsizetype column = 0; column < columns.size(); ++column) {
        const double pitch
            = std::min(2 * NodeHeight, size.height() / double(std::max<qsizetype>(1, columns[column].size())));
        double middle = (size.height() - pitch * double(columns[column].size() - 1)) / 2;
        for (Node* node : std::as_const(columns[column]))
            node->rect = {std::round((size.width() - total) / 2 + double(column) * width + gapsBefore(column)),
                          std::round(std::exchange(middle, middle + pitch) - NodeHeight / 2), width, NodeHeight};
    }
}
}
