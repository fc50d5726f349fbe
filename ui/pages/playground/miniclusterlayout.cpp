#include "miniclusterlayout.h"

#include <ranges>

namespace groupscope {
namespace {
constexpr double NarrowestCluster = 450;
constexpr double NarrowestStacked = 335;
constexpr QSizeF ProducerSize(68, 44);
constexpr double BoxGap = 8;
constexpr double RowGap = 4;
constexpr double CommitsHeight = 84;
constexpr int MostTokenRows = 3;
constexpr double Inset = MiniClusterLayout::Padding;

using Placed = QList<std::pair<MiniClusterItem, QRectF>>;

/// Both columns are laid out from the top, and return their height.
double placeTopics(const MiniCluster& cluster, const MiniClusterLook& look, double left, double width, Placed& placed)
{
    double y = 0;
    for (const MiniTopic& topic : cluster.topics) {
        const double top = std::exchange(y, y + (look.isNarrow ? ProducerSize.height() + BoxGap : 0));
        const qsizetype box = placed.size();
        placed.append({{MiniClusterItem::Topic, topic.name}, {left, y, width, 0}});
        y += MiniClusterLayout::TopicHeading;
        const double height = topic.segment > 0 ? 62 : 42;
        for (int partition = 0; partition < topic.logs.size(); ++partition) {
            for (const int broker : look.showsBrokers ? topic.logs[partition].layout().replicas : QList {NoBroker}) {
                placed.append({{MiniClusterItem::Partition, topic.name, partition, broker},
                               {left + Inset, y, width - 2 * Inset, height}});
                y += height + RowGap;
            }
            y += look.showsBrokers && partition + 1 < topic.logs.size() ? BoxGap : 0;
        }
        placed[box].second.setBottom(y += Inset - RowGap);
        placed.append(
            {{MiniClusterItem::Producer, topic.name},
             {look.isNarrow ? QPointF(left, top) : QPointF(0, placed[box].second.center().y() - 14), ProducerSize}});
        y += BoxGap;
    }
    return std::max(0.0, y - BoxGap);
}

double placeGroups(const MiniCluster& cluster, int tokenRows, double left, double width, Placed& placed)
{
    const double height = MiniClusterLayout::ConsumerHeading + tokenRows * MiniClusterLayout::TokenPitch + 3;
    double y = 0;
    for (const MiniGroup& group : cluster.groups) {
        const qsizetype box = placed.size();
        placed.append({{MiniClusterItem::Group, group.id}, {left, y, width, 0}});
        y += MiniClusterLayout::GroupHeading;
        for (const MiniConsumer& consumer : cluster.consumers) {
            if (consumer.group != group.id)
                continue;
            placed.append({{MiniClusterItem::Consumer, consumer.name}, {left + Inset, y, width - 2 * Inset, height}});
            y += height + RowGap;
        }
        placed[box].second.setBottom(y += Inset - RowGap);
        y += BoxGap;
    }
    return std::max(0.0, y - BoxGap);
}

double heightNeeded(const MiniCluster& cluster, const MiniClusterLook& look, int tokenRows)
{
    Placed unused;
    return std::max(placeTopics(cluster, look, 0, 0, unused), placeGroups(cluster, tokenRows, 0, 0, unused))
        + (look.showsCommits ? CommitsHeight + BoxGap : 0) + 2;
}

int tokenRowsFor(const MiniCluster& cluster, const MiniClusterLook& look, double height)
{
    int rows = MostTokenRows;
    while (rows > 1 && heightNeeded(cluster, look, rows) > std::max(height + 0.01, heightNeeded(cluster, look, 1)))
        --rows;
    return rows;
}
}

double MiniClusterLayout::scaleFor(const MiniCluster& cluster, const MiniClusterLook& look, QSizeF viewport,
                                   double most)
{
    const bool hasLongLogs = look.showsBrokers || std::ranges::any_of(cluster.topics, &MiniTopic::segment);
    const double byWidth = std::min(
        most, viewport.width() / ((look.isNarrow ? NarrowestStacked : NarrowestCluster) * (hasLongLogs ? 1.6 : 1)));
    return std::max(0.05, std::min(byWidth, viewport.height() / heightNeeded(cluster, look, 1)));
}

MiniClusterLayout MiniClusterLayout::of(const MiniCluster& cluster, const MiniClusterLook& look, QSizeF viewport,
                                        double scale)
{
    const QSizeF size = viewport / scale;
    const double room = size.height() - (look.showsCommits ? CommitsHeight + BoxGap : 0);
    const bool hasLongLogs = look.showsBrokers || std::ranges::any_of(cluster.topics, &MiniTopic::segment);
    const double topicsLeft
        = look.isNarrow ? 14 : std::round(ProducerSize.width() + std::clamp((size.width() - 250) * 0.1, 18.0, 140.0));
    const double topicsWidth = std::round(size.width() * (hasLongLogs ? 0.52 : look.isNarrow ? 0.44 : 0.36));
    const double groupsWidth = std::round(std::clamp(size.width() * (hasLongLogs ? 0.2 : 0.29), 148.0, 340.0));

    MiniClusterLayout layout;
    layout.scale = scale;
    const auto addCentred = [&](auto place) {
        Placed column;
        const double top = std::round((room - place(column)) / 2);
        for (const auto& [thing, rect] : std::as_const(column))
            layout.things.append({thing, rect.translated(0, top)});
    };
    addCentred([&](Placed& column) { return placeTopics(cluster, look, topicsLeft, topicsWidth, column); });
    addCentred([&](Placed& column) {
        return placeGroups(cluster, tokenRowsFor(cluster, look, size.height()), std::floor(size.width()) - groupsWidth,
                           groupsWidth, column);
    });
    if (look.showsCommits)
        layout.things.append({{MiniClusterItem::Commits},
                              {0, std::floor(size.height()) - CommitsHeight, std::floor(size.width()), CommitsHeight}});
    return layout;
}

QRectF MiniClusterLayout::rectOf(const MiniClusterItem& thing) const
{
    const auto found = std::ranges::find(things, thing, &std::pair<MiniClusterItem, QRectF>::first);
    return found == things.end() ? QRectF() : found->second;
}

MiniClusterItem MiniClusterLayout::thingAt(QPointF point) const
{
    for (const auto& [thing, rect] : things | std::views::reverse) {
        if (rect.contains(point / scale))
            return thing;
    }
    return {};
}
}
