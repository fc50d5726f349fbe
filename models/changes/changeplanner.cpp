#include "changeplanner.h"

#include "models/wording/figures.h"

namespace groupscope {
namespace {
bool isInScope(const ResetRequest::Scope& scope, const TopicPartition& partition)
{
    const QList<int> numbers = scope.value(partition.topic);
    return scope.isEmpty()
        || (scope.contains(partition.topic) && (numbers.isEmpty() || numbers.contains(partition.partition)));
}

ChangePlans eachGroup(const QStringList& groups,
                      const std::function<std::expected<ChangePlan, QString>(const QString&)>& planOne)
{
    QList<ChangePlan> plans;
    for (const QString& group : groups) {
        const auto plan = planOne(group);
        if (!plan)
            return std::unexpected(plan.error());
        plans.append(*plan);
    }
    return plans;
}
}

ChangePlanner::Plan ChangePlanner::begin(ClusterEditor& editor, ChangePlan::Kind kind, const QString& group,
                                         const QString& description)
{
    const auto clusterId = editor.clusterId();
    auto snapshot = clusterId ? editor.readGroup(group) : std::unexpected(clusterId.error());
    if (!snapshot)
        return std::unexpected(snapshot.error());
    if (snapshot->kind == GroupSnapshot::Share)
        return std::unexpected(tr("%1 is a share group. It has no commits that could be changed, or saved for undo. "
                                  "Use kafka-share-groups.sh.")
                                   .arg(group));
    if (snapshot->kind == GroupSnapshot::OtherProtocol && snapshot->commits.isEmpty()
        && kind != ChangePlan::DeleteGroup)
        return std::unexpected(
            tr("%1 is a group of the protocol \"%2\". Its members are no consumers, and it has no commits.")
                .arg(group, snapshot->protocol));
    ChangePlan plan;
    plan.kind = kind;
    plan.clusterId = *clusterId;
    plan.group = group;
    plan.description = description;
    plan.before = *snapshot;
    if (!snapshot->exists && kind != ChangePlan::Undo)
        return std::unexpected(plan.obstacle(*snapshot));
    if (snapshot->kind == GroupSnapshot::Streams && !snapshot->members)
        plan.warnings.append(tr("%1 is a Streams group, and may have active members, which cannot be seen from here. "
                                "The broker refuses the change while it has any, so stop the application first.")
                                 .arg(group));
    else if (snapshot->exists && !snapshot->members)
        plan.warnings.append(
            tr("The members of %1 cannot be seen. The broker refuses the change while it has any.").arg(group));
    if (snapshot->isStandalone && kind != ChangePlan::DeleteGroup)
        plan.warnings.append(tr("%1 commits without members. If a job such as Flink is running on it, that job will "
                                "overwrite this change.")
                                 .arg(group));
    return plan;
}

ChangePlanner::Outcome ChangePlanner::addRows(ClusterEditor& editor, ChangePlan& plan,
                                              const QList<TopicPartition>& partitions)
{
    QSet<QString> topics;
    for (const TopicPartition& partition : partitions)
        topics.insert(partition.topic);
    const auto logs = editor.readLogs(topics);
    if (!logs)
        return std::unexpected(logs.error());
    for (const TopicPartition& partition : partitions) {
        const TopicReading& topic = *logs->value(partition.topic);
        const auto commit = plan.before.commits.constFind(partition);

        plan.rows.append({partition,
                          commit == plan.before.commits.cend() ? std::nullopt : std::optional(*commit),
                          {},
                          topic.id,
                          topic.log(partition.partition)});
    }
    return {};
}

ChangePlanner::Outcome ChangePlanner::gatherGiven(ClusterEditor& editor, ResetRequest& request)
{
    if (request.mode == ResetRequest::FromFile) {
        const auto rows = OffsetsFile::read(request.source);
        if (!rows)
            return std::unexpected(rows.error());
        if (request.groups.size() > 1 && !rows->first().group)
            return std::unexpected(
                tr("%1 names no groups. For several, it needs group,topic,partition,offset.").arg(request.source));
        request.given = *rows;
    } else if (request.mode == ResetRequest::CopyGroup) {
        const Plan other = begin(editor, ChangePlan::Reset, request.source, {});
        if (!other)
            return std::unexpected(other.error());
        for (const auto& [partition, commit] : other->before.commits.asKeyValueRange())
            request.given.append({{}, partition, commit.offset});
        request.copied = other->before.commits;
    }
    return {};
}

std::expected<ChangePlanner::Targets, QString>
ChangePlanner::chooseTargets(ClusterEditor& editor, const ResetRequest& request, const ChangePlan& plan)
{
    Targets targets;
    if (request.mode == ResetRequest::FromFile || request.mode == ResetRequest::CopyGroup
        || request.mode == ResetRequest::Given) {
        for (const OffsetsFile::Row& row : request.given) {
            if (row.group.value_or(plan.group) == plan.group && isInScope(request.scope, row.partition))
                targets.insert(row.partition, row);
        }
        if (targets.isEmpty() && request.groups.size() == 1)
            return std::unexpected(tr("%1 has no offsets for these partitions of %2.").arg(request.source, plan.group));
        return targets;
    }
    for (const TopicPartition& partition :
         request.scope.isEmpty() ? plan.before.commits.keys() : QList<TopicPartition>())
        targets.insert(partition, {});
    const auto logs = editor.readLogs({request.scope.keyBegin(), request.scope.keyEnd()});
    if (!logs)
        return std::unexpected(logs.error());
    for (const auto& [topic, numbers] : request.scope.asKeyValueRange()) {
        if (const Fault fault = logs->value(topic)->fault; fault != Fault::None)
            return std::unexpected(tr("The topic %1 cannot be read: %2.").arg(topic, faultText(fault)));
        for (int number = 0; numbers.isEmpty() && number < logs->value(topic)->logs.size(); ++number)
            targets.insert({topic, number}, {});
        for (const int number : numbers)
            targets.insert({topic, number}, {});
    }
    if (targets.isEmpty() && request.groups.size() == 1)
        return std::unexpected(tr("%1 has no commits. Name the topics to reset it on.").arg(plan.group));
    return targets;
}

ChangePlanner::Outcome ChangePlanner::aim(ChangeRow& row, const ResetRequest& request, qint64 given)
{
    const LogSpan& log = row.log;
    if (!log.isKnown())
        return std::unexpected(
            tr("%1 cannot be read: %2.").arg(Figures::partition(row.partition), faultText(log.fault)));
    qint64 wanted = given;
    switch (request.mode) {
    case ResetRequest::Earliest: wanted = log.start; break;
    case ResetRequest::Latest: wanted = log.end; break;
    case ResetRequest::ToOffset: wanted = request.number; break;
    case ResetRequest::Current: row.moveTo(row.from ? row.from->offset : log.end); return {};
    case ResetRequest::Shift:
        if (!row.from)
            return std::unexpected(tr("%1 has no commit to shift from.").arg(Figures::partition(row.partition)));
        wanted = row.from->offset + std::min(request.number, std::numeric_limits<qint64>::max() - row.from->offset);
        break;
    case ResetRequest::AtTime:
    case ResetRequest::BackBy:
        row.remark = given < 0 ? tr("no record is that new") : QString();
        wanted = given < 0 ? log.end : std::clamp(given, log.start, log.end);
        break;
    default: break;
    }
    if (wanted < log.start || wanted > log.end)
        row.remark = wanted < log.start ? tr("held at the log start") : tr("held at the log end");
    const qint64 offset = std::clamp(wanted, log.start, log.end);
    row.moveTo(offset);
    if (request.mode == ResetRequest::CopyGroup && offset == wanted)
        row.to = request.copied.value(row.partition);
    const QByteArray metadata = row.to.value_or(StoredCommit()).metadata;
    if (row.remark.isEmpty() && metadata != row.from.value_or(StoredCommit()).metadata)
        row.remark = metadata.isEmpty() ? tr("metadata cleared") : tr("metadata copied");
    return {};
}

ChangePlanner::Plan ChangePlanner::resetOne(ClusterEditor& editor, const ResetRequest& request, const QString& group)
{
    Plan plan = begin(editor, ChangePlan::Reset, group, request.description);
    auto targets = plan ? chooseTargets(editor, request, *plan) : std::unexpected(plan.error());
    if (const Outcome added = targets ? addRows(editor, *plan, targets->keys()) : std::unexpected(targets.error());
        !added)
        return std::unexpected(added.error());
    const bool isByTime = request.mode == ResetRequest::AtTime || request.mode == ResetRequest::BackBy;
    if (isByTime && std::ranges::all_of(plan->rows, &LogSpan::isKnown, &ChangeRow::log)) {
        const auto found = editor.offsetsAt(targets->keys(), request.time);
        if (!found)
            return std::unexpected(found.error());
        for (const auto& [partition, offset] : found->asKeyValueRange())
            (*targets)[partition].offset = offset;
    }
    for (ChangeRow& row : plan->rows) {
        const OffsetsFile::Row& target = (*targets)[row.partition];
        if (const Outcome aimed = aim(row, request, target.offset); !aimed)
            return std::unexpected(
                target.line == 0
                    ? aimed.error()
                    : tr("%1, line %2: %3").arg(request.source, QString::number(target.line), aimed.error()));
    }
    return plan;
}

ChangePlans ChangePlanner::reset(ClusterEditor& editor, ResetRequest request)
{
    if (const Outcome gathered = gatherGiven(editor, request); !gathered)
        return std::unexpected(gathered.error());
    ChangePlans plans
        = eachGroup(request.groups, [&](const QString& group) { return resetOne(editor, request, group); });
    const QSet<QString> named(request.groups.cbegin(), request.groups.cend());
    const auto stranger = std::ranges::find_if(
        request.given, [&named](const OffsetsFile::Row& row) { return row.group && !named.contains(*row.group); });
    if (plans && !plans->isEmpty() && stranger != request.given.end())
        plans->first().warnings.append(tr("Rows of other groups are left out, such as line %1 for \"%2\".")
                                           .arg(stranger->line)
                                           .arg(stranger->group.value_or(QString())));
    return plans;
}

ChangePlans ChangePlanner::deleteOffsets(ClusterEditor& editor, const QString& group, const QString& topic)
{
    return eachGroup({group}, [&](const QString& id) -> Plan {
        Plan plan = begin(editor, ChangePlan::DeleteOffsets, id, tr("Delete the offsets on %1").arg(topic));
        if (!plan)
            return plan;
        QList<TopicPartition> partitions = plan->before.commits.keys();
        partitions.removeIf([&topic](const TopicPartition& partition) { return partition.topic != topic; });
        if (partitions.isEmpty())
            return std::unexpected(tr("%1 has no commit on %2.").arg(id, topic));
        const Outcome added = addRows(editor, *plan, partitions);
        return added ? plan : std::unexpected(added.error());
    });
}

ChangePlans ChangePlanner::deleteGroups(ClusterEditor& editor, const QStringList& groups)
{
    return eachGroup(groups, [&](const QString& id) -> Plan {
        Plan plan = begin(editor, ChangePlan::DeleteGroup, id, tr("Delete the group"));
        const Outcome added = plan ? addRows(editor, *plan, plan->before.commits.keys()) : Outcome();
        return added ? plan : std::unexpected(added.error());
    });
}

ChangePlans ChangePlanner::undo(ClusterEditor& editor, const JournalEntry& entry)
{
    return eachGroup({entry.plan.group}, [&](const QString& id) -> Plan {
        Plan plan = begin(editor, ChangePlan::Undo, id, tr("Undo: %1").arg(entry.plan.description));
        if (plan && plan->clusterId != entry.plan.clusterId)
            return std::unexpected(
                tr("That change was made on cluster %1, and this is %2.").arg(entry.plan.clusterId, plan->clusterId));
        QList<TopicPartition> partitions;
        std::ranges::transform(entry.plan.rows, std::back_inserter(partitions), &ChangeRow::partition);
        if (const Outcome added = plan ? addRows(editor, *plan, partitions) : std::unexpected(plan.error()); !added)
            return std::unexpected(added.error());
        plan->undoneEntry = entry.id;
        judgeUndo(*plan, entry.plan);
        return plan;
    });
}

void ChangePlanner::judgeUndo(ChangePlan& plan, const ChangePlan& undone)
{
    int movedOn = 0;
    int replaced = 0;
    qint64 expired = 0;
    for (qsizetype i = 0; i < plan.rows.size(); ++i) {
        ChangeRow& row = plan.rows[i];
        const ChangeRow& old = undone.rows[i];
        row.to = old.from;
        if (row.log.fault == Fault::Missing
            || (row.log.isKnown() && !old.topicId.isEmpty() && row.topicId != old.topicId)) {
            row.to = row.from;
            row.remark = tr("left alone: its topic was deleted");
            ++replaced;
        } else if (row.to && row.log.isKnown() && row.to->offset < row.log.start) {
            row.remark = tr("%1 expired").arg(Figures::whole(row.log.start - row.to->offset));
            expired += row.log.start - row.to->offset;
        }
        if (row.from != old.to && row.from != row.to) {
            row.remark = row.remark.isEmpty() ? tr("has moved on") : row.remark;
            ++movedOn;
        }
    }
    if (movedOn > 0)
        plan.warnings.append(tr("The group has moved on since, on %1. Undoing gives that progress up.")
                                 .arg(Figures::partitions(movedOn)));
    if (expired > 0)
        plan.warnings.append(tr("%1 offsets after the old commits have expired, and cannot be read again.")
                                 .arg(Figures::whole(expired)));
    if (replaced > 0)
        plan.warnings.append(tr("Old offsets mean nothing on a topic that was deleted since, so that leaves out %1.")
                                 .arg(Figures::partitions(replaced)));
}
}
