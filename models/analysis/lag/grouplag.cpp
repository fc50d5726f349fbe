#include "grouplag.h"

#include "memberlabels.h"
#include "models/base/naturalorder.h"

#include <QSet>

#include <ranges>

namespace groupscope {
namespace {
PartitionRow rowOf(const GroupTopic& topic, int partition)
{
    const LogSpan log = topic.log->log(partition);
    const Commit commit = topic.commits.at(partition);
    PartitionRow row;
    row.key = {topic.log->name, partition};
    row.lag = topic.shareLags->isEmpty() ? lagOf(log, commit) : topic.lag(partition);
    row.fault = commit.fault() != Fault::None ? commit.fault() : log.fault;
    if (log.isKnown()) {
        row.start = log.start;
        row.end = log.end;
    }
    if (commit.exists())
        row.committed = commit.offset();
    const bool bothKnown = log.isKnown() && commit.exists();
    row.flags.setFlag(RowFlag::Unavailable, row.fault != Fault::None);
    row.flags.setFlag(RowFlag::NoCommit, commit.fault() == Fault::None && !commit.exists());
    row.flags.setFlag(RowFlag::ExpiredUnread, bothKnown && commit.offset() < log.start);
    row.flags.setFlag(RowFlag::AheadOfEnd, bothKnown && commit.offset() > log.end);
    return row;
}

/// During a classic rebalance, members get back what they held, and departed owners are added.
QList<MemberRow> memberRows(const GroupReading& reading, const GroupReading* settled)
{
    QList<Member> members = reading.members;
    for (const Member& earlier : settled ? settled->members : QList<Member>()) {
        const auto present = std::ranges::lower_bound(reading.members, earlier.id, std::less(), &Member::id);
        if (present != reading.members.end() && present->id == earlier.id)
            members[present - reading.members.begin()].assigned = earlier.assigned;
        else if (!earlier.assigned.isEmpty())
            members.append(earlier);
    }
    const QStringList labels = labelMembers(members);
    QList<MemberRow> rows;
    rows.reserve(members.size());
    for (qsizetype i = 0; i < members.size(); ++i)
        rows.append({.member = members.at(i), .label = labels[i], .total = {}, .hasLeft = i >= reading.members.size()});
    std::ranges::sort(rows, naturalLess, &MemberRow::label);
    return rows;
}

void assignOwners(GroupLag& group, bool areStale)
{
    const bool isQueue = group.isQueue();
    const auto mark = [&](const QList<TopicPartition>& partitions, int PartitionRow::* role, int member) {
        qsizetype next = 0;
        for (const TopicPartition& partition : partitions) {
            const bool isNext = next < group.rows.size() && group.rows.at(next).key == partition;
            const PartitionRow* found = isNext ? &group.rows.at(next) : group.row(partition);
            if (!found)
                continue;
            next = found - group.rows.constData() + 1;
            if (PartitionRow& row = group.rows[next - 1]; isQueue && row.owner != NoMember)
                row.otherOwners.edit().append(member);
            else
                row.*role = member;
        }
    };
    for (int i = 0; i < group.members.size(); ++i) {
        const Member& member = group.members.at(i).member;
        mark(member.assigned, &PartitionRow::owner, i);
        if (member.target && !isQueue)
            mark(*member.target, &PartitionRow::target, i);
    }
    const bool hasMembers = !group.reading->members.isEmpty();
    for (PartitionRow& row : group.rows) {
        if (row.target == row.owner)
            row.target = NoMember;
        row.ownerIsStale = areStale && row.owner != NoMember;
        row.flags.setFlag(RowFlag::Unowned, hasMembers && group.ownersKnown && row.owner == NoMember);
    }
}

void addTotals(GroupLag& group)
{
    Total unowned;
    group.topics.reserve(group.reading->topics.size());
    for (const PartitionRow& row : std::as_const(group.rows)) {
        if (group.topics.isEmpty() || !sameText(group.topics.last().name, row.key.topic))
            group.topics.append({.name = row.key.topic, .total = {}});
        group.topics.last().total.add(row);
        group.topics.last().isHeld |= row.owner != NoMember || row.target != NoMember;
        group.total.add(row);
        if (row.flags.testFlag(RowFlag::Unowned))
            unowned.add(row);
        if (row.owner != NoMember) {
            group.members[row.owner].total.add(row);
            group.members[row.owner].losing += row.target != NoMember;
        }
        for (const int member : *row.otherOwners)
            group.members[member].total.add(row);
        if (row.target != NoMember)
            ++group.members[row.target].gaining;
    }
    if (group.ownersKnown && group.total.lag)
        group.unownedLag = unowned.rows == 0 ? 0 : unowned.lag;
}
}

void Total::add(const PartitionRow& row)
{
    ++rows;
    if (row.lag)
        lag = lag.value_or(0) + *row.lag;
    else
        ++leftOut;
    unavailable += row.flags.testFlag(RowFlag::Unavailable);
    isAtMost = isAtMost || (row.flags.testFlag(RowFlag::Compacted) && row.lag > 0);
}

bool GroupLag::isIdle(const MemberRow& row) const
{
    return ownersKnown && row.member.assigned.isEmpty() && row.gaining == 0 && row.member.tasks == Tasks()
        && !reading->isRebalancing() && reading->state != GroupState::NotReady && !isQueue();
}

int GroupLag::idleMembers() const
{
    return int(std::ranges::count_if(members, std::bind_front(&GroupLag::isIdle, this)));
}

Count GroupLag::lagBytes() const
{
    double bytes = 0;
    for (const TopicTotal& listed : topics) {
        const GroupTopic& topic = *reading->topic(listed.name);
        for (qsizetype partition = 0; partition < topic.commits.size(); ++partition) {
            const qint64 waiting = topic.lag(partition).value_or(0);
            const std::optional<double> size = topic.log->sizes->value(partition).bytesPerOffset();
            if (waiting > 0 && !size)
                return {};
            bytes += double(waiting) * size.value_or(0);
        }
    }
    return total.lag ? Count(qRound64(std::min(bytes, 1e18))) : Count();
}

const PartitionRow* GroupLag::row(const TopicPartition& key) const
{
    const auto found = std::ranges::lower_bound(rows, key, std::less(), &PartitionRow::key);
    return found != rows.end() && found->key == key ? &*found : nullptr;
}

Total totalOf(const GroupTopic& topic, int partition)
{
    Total total;
    if (partition < topic.commits.size()) {
        PartitionRow row = rowOf(topic, partition);
        row.flags.setFlag(RowFlag::Compacted, topic.log->settings->isCompacted());
        total.add(row);
    }
    return total;
}

GroupLag analyseGroup(const GroupReadingPtr& reading, const GroupReading* settled, const QString& onlyTopic)
{
    const bool reportsOwners
        = std::ranges::any_of(reading->members, [](const Member& member) { return !member.assigned.isEmpty(); });
    if (!reading->hidesAssignments())
        settled = nullptr;
    GroupLag group;
    group.reading = reading;
    group.ownersKnown = reading->membersKnown && traitsOf(reading->type).showsPartitions
        && (settled || reportsOwners || !reading->hidesAssignments());
    group.members = memberRows(*reading, settled);

    const auto isAssigned = [&reading](const TopicPartition& key) {
        return std::ranges::any_of(reading->members, [&key](const Member& member) {
            return std::binary_search(member.assigned.begin(), member.assigned.end(), key);
        });
    };
    qsizetype rowCount = 0;
    for (const GroupTopic& topic : reading->topics)
        rowCount += topic.commits.size();
    group.rows.reserve(rowCount);
    for (const GroupTopic& topic : reading->topics) {
        if (!onlyTopic.isEmpty() && topic.log->name != onlyTopic)
            continue;
        const bool isCompacted = topic.log->settings->isCompacted();
        for (int partition = 0; partition < topic.commits.size(); ++partition) {
            PartitionRow row = rowOf(topic, partition);
            row.flags.setFlag(RowFlag::Compacted, isCompacted);
            if (reading->isEstimate)
                row.start.reset();
            if (partition < topic.log->logs.size() || row.committed || isAssigned(row.key))
                group.rows.append(std::move(row));
        }
    }
    assignOwners(group, reading->hidesAssignments());
    addTotals(group);
    return group;
}

GroupLag analyseGroup(GroupHistory past)
{
    const GroupReading* settled = nullptr;
    for (const auto& entry : past | std::views::reverse) {
        if (!entry.reading->hidesAssignments()) {
            settled = entry.reading->membersKnown ? entry.reading.get() : nullptr;
            break;
        }
        if (!entry.joined)
            break;
    }
    return analyseGroup(past.back().reading, settled);
}

void addWaits(GroupLag& group, GroupHistory past, Time time, bool commitsOneShort)
{
    // Transactions open and close all the time; one counts once the stable offset has rested below the end.
    constexpr Duration Lingering = 3s;
    PartitionHistory::Bookmarks bookmarks;
    for (PartitionRow& row : group.rows) {
        const GroupTopic* topic = past.empty() ? nullptr : past.back().reading->topic(row.key.topic);
        if (!topic || row.fault != Fault::None || row.key.partition >= topic->log->logs.size())
            continue;
        const PartitionHistory partition(past, *topic, row.key.partition, &bookmarks);
        const LogSpan log = topic->log->logs[row.key.partition];
        if (log.undecided > 0 && time - partition.heldBackSince() >= Lingering) {
            row.heldBack = log.undecided;
            row.flags |= RowFlag::OpenTransaction;
        }
        if (const std::optional<Wait> wait = partition.wait(commitsOneShort)) {
            row.isHeldBack = wait->isHeldBack();
            row.timeLag = {wait->lengthAt(time), wait->method};
            const NextRecord* nextRecord = topic->nextRecord(row.key.partition);
            row.flags.setFlag(RowFlag::NothingDeliverable,
                              nextRecord && nextRecord->kind == NextRecord::Nothing && nextRecord->offset >= log.end);
        }
    }
}

QStringList flagNames(RowFlags flags)
{
    static const std::array names {
        std::pair(RowFlag::NoCommit, u"no-commit"_s),
        std::pair(RowFlag::ExpiredUnread, u"expired-unread"_s),
        std::pair(RowFlag::AheadOfEnd, u"ahead-of-end"_s),
        std::pair(RowFlag::Unavailable, u"unavailable"_s),
        std::pair(RowFlag::Unowned, u"unowned"_s),
        std::pair(RowFlag::Compacted, u"compacted"_s),
        std::pair(RowFlag::NothingDeliverable, u"nothing-deliverable"_s),
        std::pair(RowFlag::OpenTransaction, u"open-transaction"_s),
    };
    QStringList present;
    for (const auto& [flag, name] : names) {
        if (flags.testFlag(flag))
            present.append(name);
    }
    return present;
}
}
