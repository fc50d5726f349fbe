#include "sharestatescan.h"

#include "models/kafka/protocol/offsetsrecord.h"
#include "models/kafka/protocol/sharestaterecord.h"
#include "topicscan.h"

namespace groupscope {
ShareStateReport scanShareState(const ClientSettings& settings, const GroupReading& group,
                                QPromise<ShareStateReport>& promise)
{
    TopicScan log("__share_group_state", TopicScan::reportingTo(promise));
    const auto count = log.open(settings);
    if (!count)
        return {.problem = count.error()};
    QSet<int> wanted;
    QHash<QString, QString> names;
    for (const GroupTopic& topic : group.topics) {
        names.insert(topic.log->id, topic.log->name);
        for (qsizetype number = 0; number < topic.log->logs.size(); ++number)
            wanted.insert(
                offsetsPartitionOf(group.id + u':' + *topic.log->id + u':' + QString::number(number), *count));
    }
    QMap<TopicPartition, ShareStateRecord> states;
    bool isUnderstood = true;
    const QByteArray id = group.id.toUtf8();
    ShareStateReport report;
    report.problem = log.read(wanted, [&](const OffsetsConsumer::Message& message) {
        // Its keys begin as those of the offsets log do.
        if (OffsetsRecord::groupOf(message.key) != id)
            return;
        const std::optional<ShareStateRecord> record = ShareStateRecord::decode(message.key, message.value);
        isUnderstood = isUnderstood && record;
        if (record && names.contains(record->topicId))
            states[{names[record->topicId], record->partition}].add(*record);
    });
    if (report.problem.isEmpty() && !isUnderstood)
        report.problem
            = OffsetsConsumer::tr("This broker writes the state of share groups in a form that is not known.");
    for (auto state = states.cbegin(); state != states.cend() && report.problem.isEmpty(); ++state)
        report.partitions.insert(state.key(), state->ranges);
    return report;
}
}
