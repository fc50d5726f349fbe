#include "groupdraft.h"

#include <algorithm>

namespace groupscope {
namespace {
bool isAheadOfEnd(const GroupTopic& topic, qsizetype partition)
{
    const LogSpan log = topic.log->log(partition);
    return log.isKnown() && topic.commits.value(partition).offset() > log.end;
}

void makeRoomFor(Admin::Commits& commits, const QList<TopicPartition>& partitions)
{
    // They are sorted, so the last of each topic decides.
    for (qsizetype i = 0; i < partitions.size(); ++i) {
        if (i + 1 < partitions.size() && partitions[i + 1].topic == partitions[i].topic)
            continue;
        QList<Commit>& topic = commits[partitions[i].topic];
        topic.resize(std::max<qsizetype>(topic.size(), partitions[i].partition + 1));
    }
}

void fillFrom(Admin::GroupDescription description, GroupReading& reading)
{
    reading.type = description.type;
    reading.protocol = std::move(description.protocol);
    reading.state = description.state;
    reading.assignor = std::move(description.assignor);
    reading.epoch = description.epoch;
    reading.assignmentEpoch = description.assignmentEpoch;
    reading.members = std::move(description.members);
    reading.membersKnown = description.membersKnown;
    reading.topology = std::move(description.topology);
}
}

GroupDraft GroupDraft::of(Admin::GroupAnswer answer, const std::optional<Admin::ListedGroup>& listed,
                          const GroupReadingPtr& before, bool mayBeUnlisted)
{
    GroupDraft draft {{}, answer.commits ? std::move(answer.commits->offsets) : Admin::Commits()};
    draft.shareLags = answer.commits ? std::move(answer.commits->shareLags) : decltype(draft.shareLags)();
    GroupReading& reading = draft.reading;
    reading.id = answer.id;
    reading.coordinator = answer.coordinator;
    if (answer.description) {
        fillFrom(std::move(*answer.description), reading);
    } else {
        const Admin::ListedGroup known = listed.value_or(Admin::ListedGroup());
        fillFrom({.type = known.type, .protocol = known.protocol, .state = known.state, .membersKnown = false},
                 reading);
        reading.error = answer.description.error().reason;
    }
    // A group of a newer type that no listing has named is described exactly like one that does not exist.
    const bool hasCommits = !answer.commits || !draft.commits.isEmpty();
    if (reading.isGone() && (hasCommits || mayBeUnlisted)) {
        fillFrom({.type = GroupType::Other, .membersKnown = false}, reading);
        reading.error
            = hasCommits ? QString() : tr("Not every broker has listed its groups, so this one may not exist.");
    }
    if (!answer.commits) {
        reading.commitsFault = answer.commits.error().fault;
        reading.error = answer.commits.error().reason;
    }

    for (const Member& member : std::as_const(reading.members)) {
        // A task's number says nothing of how many partitions each of its topics has.
        if (!traitsOf(reading.type).hasTasks) {
            makeRoomFor(draft.commits, member.assigned);
            makeRoomFor(draft.commits, member.target.value_or(QList<TopicPartition>()));
        }
        for (const QString& topic : member.subscription) {
            if (!topic.isEmpty() && !topic.startsWith(u'/'))
                std::ignore = draft.commits[topic];
        }
    }
    // Rows must not vanish just because nothing can say who holds them right now.
    if (before && (reading.hidesAssignments() || !answer.commits)) {
        for (const GroupTopic& topic : before->topics)
            std::ignore = draft.commits[topic.log->name];
    }
    return draft;
}

GroupReading GroupDraft::pairWith(const Logs& logs, const GroupReadingPtr& before) &&
{
    reading.takenAt = commits.isEmpty() ? wallClock() : logs.value(commits.firstKey())->takenAt;
    reading.topics.reserve(commits.size());
    for (auto&& [name, known] : commits.asKeyValueRange()) {
        GroupTopic topic {.log = logs.value(name), .commits = std::move(known)};
        // A member may subscribe to a topic that does not exist.
        if (topic.commits.isEmpty() && topic.log->isGone())
            continue;
        if (topic.commits.size() < topic.log->logs.size())
            topic.commits.resize(topic.log->logs.size());
        // A broker leaves out the commits on a topic that we may not see, without a word.
        const Fault fault = topic.log->fault == Fault::NotAuthorised ? Fault::NotAuthorised : reading.commitsFault;
        if (fault != Fault::None)
            topic.commits.fill(Commit(fault));
        if (const GroupTopic* old = before ? before->topic(name) : nullptr; old && old->commits == topic.commits)
            topic.commits = old->commits;
        else
            topic.commits.squeeze();
        if (traitsOf(reading.type).isQueue) {
            topic.shareLags = shareLags.value(name);
            topic.shareLags.edit().resize(topic.commits.size(), Commit::None);
        }
        reading.topics.append(std::move(topic));
    }
    reading.dropMissingPartitions();
    if (before) {
        shareIfEqual(reading.assignor, before->assignor);
        shareIfEqual(reading.members, before->members);
        shareIfEqual(reading.topology, before->topology);
    }
    return std::move(reading);
}

bool needsSecondReading(const GroupReading& reading, const GroupDraft::Logs& starts, const GroupReadingPtr& before)
{
    return std::ranges::any_of(reading.topics, [&](const GroupTopic& topic) {
        const GroupTopic* old = before ? before->topic(topic.log->name) : nullptr;
        if (old && old->log->id != topic.log->id)
            return true;
        for (int partition = 0; partition < topic.log->logs.size(); ++partition) {
            const Commit commit = topic.commits[partition];
            // A start that was read after the commit may only have followed a newer one, as Streams' purges do.
            if (commit.exists() && commit.offset() < topic.log->logs[partition].start
                && !Admin::TopicReader::startIn(starts.value(topic.log->name), *topic.log, partition))
                return true;
            if (isAheadOfEnd(topic, partition)
                && !(old && isAheadOfEnd(*old, partition) && old->commits[partition] == commit))
                return true;
        }
        return false;
    });
}
}
