#include "stagefigures.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <numeric>

using namespace Qt::StringLiterals;

namespace {
/// The subject is a group, consumer, key or partition number. Empty if the stage has none such.
using StageFigure = std::function<std::optional<QString>(const Stage&, const QString& subject)>;

QString spelt(double number)
{
    return QLocale().toString(std::round(number * 10) / 10, 'f', QLocale::FloatingPointShortest);
}

QString spelt(const QList<int>& numbers)
{
    QStringList words;
    for (const int number : numbers)
        words.append(spelt(number));
    return words.join(", "_L1);
}

StageFigure ofStage(auto figure)
{
    return [figure](const Stage& stage, const QString&) { return spelt(figure(stage)); };
}

/// Without a subject, numbers are summed and lists joined over all groups.
StageFigure ofGroups(auto figure)
{
    return [figure](const Stage& stage, const QString& id) -> std::optional<QString> {
        std::decay_t<decltype(figure(stage, StageGroup()))> total {};
        for (const StageGroup& group : stage.groups) {
            if (id.isEmpty() || group.id == id)
                total += figure(stage, group);
        }
        return id.isEmpty() || stage.group(id) ? std::optional(spelt(total)) : std::nullopt;
    };
}

StageFigure ofConsumer(auto figure)
{
    return [figure](const Stage& stage, const QString& name) {
        return stage.consumer(name) ? std::optional(spelt(figure(*stage.consumer(name)))) : std::nullopt;
    };
}

/// Of the first topic.
StageFigure ofPartition(auto figure)
{
    return [figure](const Stage& stage, const QString& number) {
        const StageTopic topic = stage.topics.value(0);
        return number.toUInt() < topic.logs.size() ? std::optional(spelt(figure(topic, topic.logs[number.toUInt()])))
                                                   : std::nullopt;
    };
}

template<typename Things>
QList<int> numbersOf(const Things& things, auto number)
{
    QList<int> numbers;
    for (const auto& thing : things)
        numbers.append(int(number(thing)));
    return numbers;
}

const QHash<QString, StageFigure>& stageFigures()
{
    using Group = const StageGroup&;
    using Log = const StageLog&;
    using Topic = const StageTopic&;
    static const QHash<QString, StageFigure> figures {
        {u"sent"_s, ofStage([](const Stage& stage) { return stage.sent(); })},
        {u"groups"_s, ofStage([](const Stage& stage) { return double(stage.groups.size()); })},
        {u"topics"_s, ofStage([](const Stage& stage) { return double(stage.topics.size()); })},
        {u"partitions"_s, ofStage([](const Stage& stage) {
             return numbersOf(stage.topics, [](Topic topic) { return topic.logs.size(); }).value(0);
         })},
        {u"allPartitions"_s, ofStage([](const Stage& stage) {
             const QList<int> sizes = stage.sizes().values();
             return std::reduce(sizes.begin(), sizes.end());
         })},
        {u"stream"_s, ofStage([](const Stage& stage) { return stage.topics.value(0).streamRate; })},
        {u"segmentSize"_s, ofStage([](const Stage& stage) { return stage.topics.value(0).segment; })},
        {u"retention"_s, ofStage([](const Stage& stage) { return toSeconds(stage.topics.value(0).retention); })},
        {u"commitRecords"_s, ofStage([](const Stage& stage) { return double(stage.commits.size()); })},
        {u"commitsWritten"_s, ofStage([](const Stage& stage) { return double(stage.commitsWritten); })},
        {u"session"_s, ofStage([](const Stage&) { return toSeconds(StagePace::MemberSession); })},
        {u"replicaLag"_s, ofStage([](const Stage&) { return toSeconds(StagePace::ReplicaLag); })},

        {u"members"_s, ofGroups([](const Stage&, Group group) { return int(group.members.size()); })},
        {u"delivered"_s, ofGroups([](const Stage&, Group group) { return group.delivered; })},
        {u"redelivered"_s, ofGroups([](const Stage&, Group group) { return group.redelivered; })},
        {u"lost"_s, ofGroups([](const Stage&, Group group) { return group.lost; })},
        {u"rebalances"_s, ofGroups([](const Stage&, Group group) { return group.rebalances; })},
        {u"idle"_s, ofGroups([](const Stage&, Group group) { return group.idleMembers(); })},
        {u"moved"_s, ofGroups([](const Stage&, Group group) { return countMoves(group.cost.before, group.target); })},
        {u"shares"_s, ofGroups([](const Stage&, Group group) {
             return numbersOf(group.target, [](const auto& share) { return share.size(); });
         })},
        {u"paused"_s, ofGroups([](const Stage&, Group group) { return int(group.cost.paused.size()); })},
        {u"pause"_s, ofGroups([](const Stage&, Group group) {
             return group.cost.paused.isEmpty() ? 0 : toSeconds(std::ranges::max(group.cost.paused));
         })},
        {u"peakLag"_s, ofGroups([](const Stage&, Group group) { return double(group.cost.peakLag); })},
        {u"lag"_s, ofGroups([](const Stage& stage, Group group) { return double(stage.lag(group)); })},
        {u"rate"_s, ofGroups([](const Stage&, Group group) {
             return double(group.recentDeliveries.size()) / toSeconds(Stage::RateWindow);
         })},
        {u"commitEvery"_s, ofGroups([](const Stage&, Group group) { return toSeconds(group.commitEvery); })},

        {u"received"_s, ofConsumer([](const StageConsumer& consumer) { return consumer.received; })},
        {u"pace"_s, ofConsumer([](const StageConsumer& consumer) { return consumer.pace; })},
        {u"order"_s, ofConsumer([](const StageConsumer& consumer) {
             return numbersOf(consumer.inbox, [](const Delivery& delivery) { return delivery.message.serial; });
         })},

        {u"contents"_s, ofPartition([](Topic, Log log) {
             return numbersOf(log.records, [](const Message& message) { return message.serial; });
         })},
        {u"start"_s, ofPartition([](Topic, Log log) { return double(log.start); })},
        {u"end"_s, ofPartition([](Topic, Log log) { return double(log.end()); })},
        {u"leader"_s, ofPartition([](Topic, Log log) { return log.leader; })},
        {u"replicas"_s, ofPartition([](Topic, Log log) { return log.layout().replicas; })},
        {u"inSync"_s, ofPartition([](Topic, Log log) { return log.layout().inSync; })},
        {u"segments"_s, ofPartition([](Topic topic, Log log) {
             return std::ceil(double(log.records.size()) / std::max(1, topic.segment));
         })},

        {u"home"_s,
         [](const Stage& stage, const QString& key) {
             return key.size() == 1 && !stage.topics.isEmpty()
                 ? std::optional(spelt(homeOf(key[0], stage.topics.first())))
                 : std::nullopt;
         }},
        {u"firstHome"_s,
         [](const Stage& stage, const QString& key) {
             std::optional<std::pair<int, int>> first;
             const QList<StageLog> logs = stage.topics.value(0).logs;
             for (int partition = 0; partition < logs.size(); ++partition) {
                 const auto found = std::ranges::find_if(logs[partition].records,
                                                         [&key](const Message& message) { return message.key == key; });
                 if (found != logs[partition].records.end() && (!first || found->serial < first->first))
                     first = {found->serial, partition};
             }
             return first ? std::optional(spelt(first->second)) : std::nullopt;
         }},
    };
    return figures;
}
}

QString fillFigures(const QString& text, const QList<Stage>& stages, int usual)
{
    static const QRegularExpression placeholder(uR"(\{(?:(\d)\.)?(\w+)(?::([\w.-]+))?\})"_s);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        const int stage = match.hasCaptured(1) ? match.captured(1).toInt() : usual;
        const StageFigure figure = stageFigures().value(match.captured(2));
        const std::optional<QString> value
            = figure && stage < stages.size() ? figure(stages[stage], match.captured(3)) : std::nullopt;
        filled += text.sliced(done, match.capturedStart() - done) + value.value_or(match.captured());
        done = match.capturedEnd();
    }
    return filled + text.sliced(done);
}
