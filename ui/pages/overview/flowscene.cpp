#include "flowscene.h"

#include "models/base/naturalorder.h"

#include <cmath>

namespace groupscope {
namespace {
constexpr qsizetype MostFlowGroups = 24;
constexpr qsizetype MostFlowTopics = 24;
constexpr double LeastPitch = 30;
constexpr double MostPitch = 92;

void chooseNodes(FlowScene& scene, const Workspace::Groups& groups, const Workspace::Topics& topics)
{
    std::vector<std::pair<int, const GroupSummaryPtr*>> active;
    for (const GroupSummaryPtr& group : groups) {
        if (!group->isDormant && !group->lag.topics.isEmpty())
            active.emplace_back(group->needsAttention ? group->rank() : std::numeric_limits<int>::max(), &group);
    }
    scene.candidates = std::ssize(active);
    const auto last = active.begin() + std::min(scene.candidates, MostFlowGroups);
    std::ranges::partial_sort(active, last, [](const auto& a, const auto& b) {
        return a.first != b.first ? a.first < b.first : naturalLess((*a.second)->id(), (*b.second)->id());
    });
    QSet<QString> gone;
    QSet<QString> names;
    for (const auto& [rank, place] : std::ranges::subrange(active.begin(), last)) {
        const GroupSummaryPtr& group = *place;
        for (const GroupTopic& topic : group->lag.reading->topics) {
            if (topic.log->isGone())
                gone.insert(topic.log->name);
        }
        const qsizetype before = names.size();
        for (const TopicTotal& topic : group->lag.topics) {
            if (names.size() < MostFlowTopics)
                names.insert(topic.name);
        }
        if (names.size() > before
            || std::ranges::any_of(group->lag.topics, [&](const TopicTotal& t) { return names.contains(t.name); }))
            scene.groups.append({group});
    }
    QHash<QString, int> readers;
    for (const auto& [rank, group] : active) {
        for (const TopicTotal& topic : (*group)->lag.topics) {
            if (names.contains(topic.name))
                ++readers[topic.name];
        }
    }
    for (const QString& name : std::as_const(names))
        scene.topics.append({name, topics.value(name), readers[name], gone.contains(name)});
    std::ranges::sort(scene.groups, naturalLess, [](const FlowScene::Group& group) { return group.summary->id(); });
    std::ranges::sort(scene.topics, naturalLess, &FlowScene::Topic::name);
}

bool reads(const FlowScene::Group& group, const FlowScene::Topic& topic)
{
    return group.summary->lag.reading->topic(topic.name) != nullptr;
}

/// Moves each node towards the middle of its neighbours, which undoes most crossings.
template<typename Node, typename Other>
void sortByNeighbours(QList<Node>& nodes, const QList<Other>& others, auto areLinked)
{
    std::ranges::stable_sort(nodes, {}, [&](const Node& node) {
        double sum = 0;
        double count = 0;
        for (qsizetype i = 0; i < others.size(); ++i) {
            if (areLinked(node, others[i])) {
                sum += double(i);
                ++count;
            }
        }
        return sum / std::max(1.0, count);
    });
}

qsizetype countCrossings(const FlowScene& scene)
{
    qsizetype crossings = 0;
    QList<qsizetype> strandsAbove(scene.groups.size()); // By group, from the topics passed so far.
    for (const FlowScene::Topic& topic : scene.topics) {
        for (qsizetype g = 0; g < scene.groups.size(); ++g) {
            if (reads(scene.groups[g], topic)) {
                crossings += std::reduce(strandsAbove.cbegin() + g + 1, strandsAbove.cend());
                ++strandsAbove[g];
            }
        }
    }
    return crossings;
}

/// Which side moves first decides where this settles.
FlowScene untangled(FlowScene scene, bool groupsFirst)
{
    for (int pass = groupsFirst; pass < 6; ++pass) {
        if (pass % 2 == 0)
            sortByNeighbours(scene.topics, scene.groups,
                             [](const auto& topic, const auto& group) { return reads(group, topic); });
        else
            sortByNeighbours(scene.groups, scene.topics, reads);
    }
    return scene;
}

void placeColumn(auto& nodes, double left, double width, double height)
{
    const double pitch = std::min(MostPitch, height / double(nodes.size()));
    const double nodeHeight = std::floor(std::min(50.0, pitch - 4));
    const double top = (height - pitch * double(nodes.size())) / 2;
    for (qsizetype i = 0; i < nodes.size(); ++i)
        nodes[i].rect = {left, std::round(top + pitch * (double(i) + 0.5) - nodeHeight / 2), width, nodeHeight};
}

void addStrands(FlowScene& scene)
{
    double busiest = 1;
    for (const FlowScene::Topic& topic : std::as_const(scene.topics))
        busiest = std::max(busiest, topic.summary ? topic.summary->writeRate.value_or(0) : 0);
    for (qsizetype t = 0; t < scene.topics.size(); ++t) {
        const FlowScene::Topic& topic = scene.topics.at(t);
        const double width = 2 + 8 * std::sqrt((topic.summary ? topic.summary->writeRate.value_or(0) : 0) / busiest);
        for (qsizetype g = 0; g < scene.groups.size(); ++g) {
            const GroupSummary& group = *scene.groups.at(g).summary;
            const auto total = std::ranges::find(group.lag.topics, topic.name, &TopicTotal::name);
            if (total == group.lag.topics.end())
                continue;
            const bool isRead = total->isHeld || group.run.commitsWithoutMembers || group.lag.reading->isRebalancing()
                || !group.lag.ownersKnown;
            // All of a topic's strands leave from one point: each group gets the same records.
            scene.strands.append(
                {t, g, {topic.rect.right(), topic.rect.center().y()}, {}, isRead ? width : 1.5, isRead});
        }
    }
    for (qsizetype g = 0; g < scene.groups.size(); ++g) {
        const QRectF& rect = scene.groups.at(g).rect;
        const auto count = double(std::ranges::count(scene.strands, g, &FlowScene::Strand::group));
        const double step = std::min(9.0, (rect.height() - 10) / count);
        double y = rect.center().y() - step * (count - 1) / 2;
        for (FlowScene::Strand& strand : scene.strands) {
            if (strand.group == g)
                strand.to = {rect.left(), std::exchange(y, y + step)};
        }
    }
}
}

FlowScene layoutFlow(const Workspace::Groups& groups, const Workspace::Topics& topics, QSizeF viewport)
{
    FlowScene scene;
    chooseNodes(scene, groups, topics);
    if (scene.groups.isEmpty())
        return scene;
    scene = std::ranges::min({untangled(scene, false), untangled(scene, true)}, {}, countCrossings);
    const auto most = double(std::max(scene.groups.size(), scene.topics.size()));
    scene.leastHeight = most * LeastPitch;
    const double height = std::max(viewport.height(), scene.leastHeight);
    const double width = std::round(std::clamp(viewport.width() * 0.3, 270.0, 400.0));
    placeColumn(scene.topics, 0, width, height);
    placeColumn(scene.groups, viewport.width() - width, width, height);
    addStrands(scene);
    return scene;
}
}
