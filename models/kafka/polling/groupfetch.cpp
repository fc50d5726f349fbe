#include "groupfetch.h"

#include <algorithm>

namespace groupscope {
namespace {
bool isOutsideLog(const GroupTopic& topic, qsizetype partition)
{
    const LogSpan log = topic.log->log(partition);
    const Commit commit = topic.commits.value(partition);
    return commit.exists() && log.isKnown() && (commit.offset > log.end || commit.offset < log.start);
}

/// A start that was read after the commit may only have followed a newer commit, as Streams' purges do.
TopicReadingPtr withStartsFrom(const TopicReading& earlier, const GroupTopic& topic)
{
    std::shared_ptr<TopicReading> log;
    for (qsizetype partition = 0; partition < topic.log->logs.size() && earlier.id == topic.log->id; ++partition) {
        const Commit commit = topic.commits[partition];
        const qint64 proven = std::max(commit.offset, earlier.log(partition).start);
        if (!commit.exists() || proven >= topic.log->logs[partition].start)
            continue;
        if (!log)
            log = std::make_shared<TopicReading>(*topic.log);
        log->logs[partition].start = proven;
    }
    return log ? log : topic.log;
}

void makeRoomFor(Request::Commits& commits, const QList<TopicPartition>& partitions)
{
    for (const TopicPartition& partition : partitions) {
        QList<Commit>& topic = commits[partition.topic];
        topic.resize(std::max<qsizetype>(topic.size(), partition.partition + 1));
    }
}
}

GroupReading GroupDraft::pairWith(const TopicOffsetsReader::Logs& logs, const GroupReadingPtr& before) const
{
    GroupReading paired = reading;
    paired.takenAt = commits.isEmpty() ? wallClock() : logs.value(commits.firstKey())->takenAt;
    if (before && before->members == paired.members)
        paired.members = before->members;
    for (const auto& [name, known] : commits.asKeyValueRange()) {
        GroupTopic topic {.log = logs.value(name), .commits = known};
        // A member may subscribe to a topic that does not exist.
        if (known.isEmpty() && topic.log->isGone())
            continue;
        if (topic.commits.size() < topic.log->logs.size())
            topic.commits.resize(topic.log->logs.size());
        // A broker leaves out the commits on a topic that we may not see, without a word.
        const Fault fault = topic.log->fault == Fault::NotAuthorised ? Fault::NotAuthorised : reading.commitsFault;
        if (fault != Fault::None)
            topic.commits.fill({.fault = fault});
        if (const GroupTopic* first = firstTry ? firstTry->topic(name) : nullptr)
            topic.log = withStartsFrom(*first->log, topic);
        if (const GroupTopic* old = before ? before->topic(name) : nullptr; old && old->commits == topic.commits)
            topic.commits = old->commits;
        else
            topic.commits.squeeze();
        paired.topics.append(topic);
    }
    return paired;
}

bool needsSecondReading(const GroupReading& reading, const GroupReadingPtr& before)
{
    return std::ranges::any_of(reading.topics, [&before](const GroupTopic& topic) {
        const GroupTopic* old = before ? before->topic(topic.log->name) : nullptr;
        if (old && old->log->id != topic.log->id)
            return true;
        for (qsizetype partition = 0; partition < topic.commits.size(); ++partition) {
            if (isOutsideLog(topic, partition)
                && !(old && isOutsideLog(*old, partition) && old->commits[partition] == topic.commits[partition]))
                return true;
        }
        return false;
    });
}

GroupFetch::GroupFetch(QString id, GroupEntry entry, Context context, Done done)
    : m_id(std::move(id))
    , m_entry(std::move(entry))
    , m_context(std::move(context))
    , m_done(std::move(done))
{
}

void GroupFetch::start()
{
    if (const qsizetype known = m_context.brokers.indexOf(m_entry.coordinator); known > 0)
        m_context.brokers.swapItemsAt(0, known);
    ask();
}

void GroupFetch::ask()
{
    m_broker = m_context.brokers.takeFirst();
    const bool isListedHere = m_entry.listed && m_entry.coordinator == m_broker;
    m_callsLeft = 1;
    if (isListedHere && m_context.trustListing && m_entry.listed->state == GroupState::Empty) {
        m_description = Request::GroupDescription();
        m_description->type = m_entry.listed->type;
        m_description->state = GroupState::Empty;
        return readCommits();
    }
    if (isListedHere) {
        ++m_callsLeft;
        readCommits();
    }
    Request::describeGroup(
        m_context.client, m_broker, m_id, [self = shared_from_this(), isListedHere](auto description) {
            self->m_description = std::move(description);
            if (isListedHere)
                return self->answered();
            // Reading commits would make a cluster without groups create its offsets topic.
            const auto& failed = self->m_description;
            if (!failed
                && (failed.error().wrongBroker || failed.error().fault == Fault::NoAnswer
                    || (failed.error().fault == Fault::NotAuthorised && !self->m_context.hasOffsetsTopic))) {
                self->m_commits = std::unexpected(failed.error());
                return self->answered();
            }
            self->readCommits();
        });
}

void GroupFetch::readCommits()
{
    Request::readCommits(m_context.client, m_broker, m_id, [self = shared_from_this()](auto commits) {
        self->m_commits = std::move(commits);
        self->answered();
    });
}

void GroupFetch::answered()
{
    if (--m_callsLeft > 0)
        return;
    const auto isElsewhere = [](const auto& result) {
        return !result && (result.error().wrongBroker || result.error().fault == Fault::NoAnswer);
    };
    if (m_commits && isElsewhere(m_description))
        m_commits = std::unexpected(m_description.error());
    if (!isElsewhere(m_commits))
        return finish();

    if (m_commits.error().fault == Fault::NoAnswer)
        m_silence = m_commits.error();
    // The next listing will say where a listed group has moved.
    if (!m_context.brokers.isEmpty() && !(m_entry.listed && m_silence))
        return ask();

    m_broker = m_entry.coordinator;
    if (!m_silence && !m_context.hasOffsetsTopic) {
        m_description = Request::GroupDescription();
        m_description->state = GroupState::Dead;
        m_commits = Request::Commits();
    } else {
        m_commits = std::unexpected(m_silence.value_or(
            Request::Failure {.fault = Fault::NoAnswer, .reason = tr("No broker coordinates it at the moment.")}));
        m_description = std::unexpected(m_commits.error());
    }
    finish();
}

void GroupFetch::finish()
{
    GroupDraft draft {.reading = {}, .commits = m_commits.value_or(Request::Commits())};
    GroupReading& reading = draft.reading;
    reading.id = m_id;
    reading.coordinator = m_broker;
    fillFromDescription(reading);
    if (!m_commits) {
        reading.commitsFault = m_commits.error().fault;
        reading.error = m_commits.error().reason;
    }
    for (const Member& member : std::as_const(reading.members)) {
        makeRoomFor(draft.commits, member.assigned);
        makeRoomFor(draft.commits, member.target.value_or(QList<TopicPartition>()));
    }
    for (const QString& topic : reading.members.isEmpty() ? QSet<QString>() : m_context.subscribedTopics)
        std::ignore = draft.commits[topic];
    // Rows must not vanish just because nothing can say who holds them right now.
    if (m_entry.last && (reading.hidesAssignments() || !m_commits)) {
        for (const GroupTopic& topic : m_entry.last->topics)
            std::ignore = draft.commits[topic.log->name];
    }
    m_done(std::move(draft));
}

void GroupFetch::fillFromDescription(GroupReading& reading) const
{
    if (!m_description) {
        reading.membersKnown = false;
        reading.error = m_description.error().reason;
        reading.type = m_entry.listed ? m_entry.listed->type : m_entry.unlisted ? GroupType::Other : GroupType::Classic;
        reading.state = m_entry.listed ? m_entry.listed->state : GroupState::Unknown;
        return;
    }
    reading.type = m_description->type;
    reading.protocol = m_description->protocol;
    reading.state = m_description->state;
    reading.assignor = m_description->assignor;
    reading.members = m_description->members;

    // Share and streams groups are described exactly like groups that do not exist.
    const bool hasCommits = !m_commits || !m_commits->isEmpty();
    const bool mayBeOther = m_entry.unlisted || hasCommits || (!m_context.hasFullListing && !m_entry.wasListed);
    if (reading.isGone() && mayBeOther) {
        reading.type = GroupType::Other;
        if (!m_entry.unlisted && !hasCommits)
            reading.error = tr("Not every broker has listed its groups, so this one may not exist.");
    }
    if (!traitsOf(reading.type).showsPartitions) {
        reading.state = m_entry.unlisted ? m_entry.unlisted->state : GroupState::Unknown;
        reading.members = m_entry.unlisted ? m_entry.unlisted->members : QList<Member>();
        reading.membersKnown = reading.state != GroupState::Unknown;
    }
}
}
