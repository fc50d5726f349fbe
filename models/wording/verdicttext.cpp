#include "verdicttext.h"

#include "figures.h"
#include "lagtext.h"
#include "models/analysis/lag/memberlabels.h"
#include "transactiontext.h"

namespace groupscope {
QString VerdictText::headline(const GroupSummary& group)
{
    const Reason reason = group.reasons.value(0);
    const auto partitions
        = [&](qint64 count) { return count == 1 ? Figures::partition(reason.row->key) : Figures::partitions(count); };
    switch (group.isDormant ? Reason::NotRunning : reason.kind) {
    case Reason::LagNotKnown: return tr("Lag not known");
    case Reason::CommitsUnreadable:
    case Reason::PartitionsUnreadable: return tr("Unreadable");
    case Reason::NotConsumerGroup: return tr("Not a consumer group");
    case Reason::RecordsExpired:
    case Reason::RetentionPassedCommit: return tr("Losing data");
    case Reason::RebalanceLoop: return tr("Rebalance loop");
    case Reason::StalledUnderOneOwner:
    case Reason::StartOffsetRests:
    case Reason::Stalled: return tr("Stalled on %1").arg(partitions(group.stalled.size()));
    case Reason::Blocked: return tr("Blocked: transaction");
    case Reason::NotCommitting: return group.lag.isQueue() ? tr("Not acknowledging") : tr("Not committing");
    case Reason::NotReady: return tr("Not ready");
    case Reason::Unassigned: return tr("Nobody reads %1").arg(partitions(reason.count));
    case Reason::Stopped:
        return group.run.lastRan ? tr("Stopped %1 ago").arg(Figures::span(group.seenAt - *group.run.lastRan))
                                 : tr("Stopped");
    case Reason::FallingBehind: return tr("Falling behind");
    case Reason::Behind: return tr("Behind");
    case Reason::CatchingUp: return tr("Catching up");
    case Reason::AheadOfEnd: return tr("Commit past the log end");
    case Reason::PartlyUnreadable: return tr("Partly unreadable");
    case Reason::MembersUnreadable: return tr("Members unknown");
    case Reason::Rebalancing: return tr("Rebalancing");
    case Reason::NotRunning:
        return group.policy->kind == GroupPolicy::Batch ? tr("Between runs")
            : group.lag.reading->membersKnown           ? tr("No members")
                                                        : tr("No new commits");
    case Reason::NoCommits: return group.lag.isQueue() ? tr("Nothing acknowledged yet") : tr("No commits yet");
    case Reason::ShareLagNotGiven: return tr("Lag not known");
    case Reason::LogEndForgotten:
    case Reason::NoCommitAndNoWrites: return tr("Lag partly unknown");
    case Reason::LastOffsetUnread: return tr("One offset left");
    case Reason::BatchRunning: return tr("Running");
    case Reason::Ok: return group.run.commitsWithoutMembers ? tr("Committing without members") : tr("OK");
    default: return tr("Checking");
    }
}

QString VerdictText::evidence(const GroupSummary& group)
{
    QString text;
    for (const Reason& reason : group.reasons)
        text = text.isEmpty() ? sentence(group, reason)
                              : tr("%1 %2", "two sentences").arg(text, sentence(group, reason));
    return text;
}

QString VerdictText::warning(const GroupSummary& group)
{
    return !group.warning                            ? QString()
        : group.warning->kind == Reason::NoCommitFor ? sentence(group, *group.warning)
                                                     : evidence(group);
}

QString VerdictText::ofShareGroup(const GroupLag& lag, const Reason& reason)
{
    const QString partition = Figures::partition(reason.row->key);
    const QString offset = Figures::whole(reason.row->committed.value_or(0));
    const QString lasted = Figures::span(reason.lasted.length);
    switch (reason.kind) {
    case Reason::CommitsUnreadable: return tr("Its start offsets cannot be read: %1").arg(lag.reading->error);
    case Reason::StartOffsetRests:
        return reason.count > 0
            ? tr("The record at offset %2 of %1 has held the start offset back for %3, while at "
                 "least %4 later ones are done.")
                  .arg(partition, offset, lasted, Figures::whole(reason.count))
            : tr("No worker has finished a record of %1 in %3. Its start offset is %2, and its lag %4.")
                  .arg(partition, offset, lasted, LagText::of(reason.row));
    case Reason::NotCommitting:
        return tr("%1 has received records for %2, and no worker has acknowledged one.").arg(partition, lasted);
    case Reason::Stopped:
        return lag.total.lag ? tr("It has no workers, and %1 records are waiting, the oldest on %2.")
                                   .arg(LagText::of(lag.total, *lag.reading), partition)
                             : tr("It has no workers, and records are waiting, the oldest on %1.").arg(partition);
    case Reason::NoCommitYet:
    case Reason::NoCommitAndNoWrites: return tr("%1 has records, and none has been acknowledged yet.").arg(partition);
    case Reason::AwaitsNextCommit:
        return tr("The oldest record has waited %1, on %2.").arg(LagText::of(reason.row->timeLag), partition);
    case Reason::MayCommitWithoutMembers:
        return tr("Records are waiting, and it is not known yet since when it has had no workers.");
    case Reason::ShareLagNotGiven:
        return tr("The broker has not given the lag of %1. It does so from Kafka 4.2 on.").arg(partition);
    default: return {};
    }
}

QString VerdictText::sentence(const GroupSummary& group, const Reason& reason)
{
    if (reason.kind == Reason::Ok)
        return {};
    const GroupLag& lag = group.lag;
    const PartitionRow& row = reason.row;
    const QString partition = Figures::partition(row.key);
    const QString owner = lag.members.value(row.owner).label;
    // A transaction is not the doing of whoever waits for it.
    const bool namesOwner = row.owner != NoMember && !lag.isQueue() && reason.kind != Reason::Blocked
        && reason.kind != Reason::OpenTransaction;
    const GroupTopic* topic = lag.reading->topic(row.key.topic);
    const Transaction* open = topic ? topic->log->transaction(row.key.partition) : nullptr;
    const QString place = !namesOwner ? partition : tr("%1 (assigned to %2)").arg(partition, owner);
    const QString offset = Figures::whole(row.committed.value_or(0));
    const QString lasted = Figures::span(reason.lasted.length);
    const QString waited = tr("The oldest record has waited %1, on %2").arg(LagText::of(row.timeLag), place);
    if (const QString text = lag.isQueue() ? ofShareGroup(lag, reason) : QString(); !text.isEmpty())
        return text;
    switch (reason.kind) {
    case Reason::CommitsUnreadable: return tr("Its commits cannot be read: %1").arg(lag.reading->error);
    case Reason::PartitionsUnreadable: return tr("None of its partitions can be read: %1.").arg(faultText(row.fault));
    case Reason::NotConsumerGroup:
        return tr("Its members are no consumers, but the workers of Kafka Connect or the like. It keeps no offsets "
                  "that Groupscope can read.");
    case Reason::RecordsExpired:
        return tr("Retention keeps passing the commit: %1 offsets went unread on %2.")
            .arg(Figures::whole(row.expired()), place);
    case Reason::RetentionPassedCommit:
        return tr("Retention has passed a commit %1 times lately, and the group is still behind on %2.")
            .arg(QString::number(reason.count), place);
    case Reason::RebalanceLoop: {
        const QString window = Figures::span(RebalanceLoop::Window);
        return group.loop->client.isEmpty()
            ? tr("The group has been rebalancing for %1 of the last %2.").arg(Figures::span(group.loop->spent), window)
            : tr("%1 has left and returned %2 times in %3.")
                  .arg(group.loop->client, QString::number(group.loop->returns), window);
    }
    case Reason::StalledUnderOneOwner:
        return tr("%1 has not moved from offset %2 for %3 while %4 holds it.").arg(partition, offset, lasted, owner);
    case Reason::Stalled: return tr("%1 has not moved from offset %2 for %3.").arg(place, offset, lasted);
    case Reason::Blocked:
        return tr("A producer's open transaction has held back %1 offsets for %2 on %3.")
            .arg(Figures::whole(row.heldBack), LagText::of(reason.lasted), place);
    case Reason::NotCommitting:
        return tr("%1 has received records for %2, and %3 has committed nothing on it.").arg(partition, lasted, owner);
    case Reason::Unassigned:
        return tr("%1 has had no owner for %2, and %3 offsets are waiting there.")
            .arg(partition, lasted, Figures::whole(row.lag.value_or(row.end.value_or(0) - row.start.value_or(0))));
    case Reason::Stopped:
        return (lag.reading->membersKnown
                    ? tr("It has no members and no new commits, and %1 offsets are waiting, the oldest on %2.")
                    : tr("It has no new commits, and %1 offsets are waiting, the oldest on %2."))
            .arg(LagText::of(lag.total, *lag.reading), place);
    case Reason::FallingBehind: {
        const CatchUpRate& rate = group.catchUpRates->at(reason.count);
        const auto [out, in] = Figures::apart(rate.out, rate.in);
        return tr("%1; %2 reads %3/s while %4/s arrive.")
            .arg(waited, rate.member == NoMember ? tr("the group") : lag.members[rate.member].label, out, in);
    }
    case Reason::Behind: return tr("%1.").arg(waited);
    case Reason::CatchingUp:
        return tr("%1; at this rate the backlog is gone in %2.").arg(waited, Figures::span(reason.lasted.length));
    case Reason::AheadOfEnd:
        return tr("The commit on %1 is %2 ahead of the log end, so a consumer would have to reset it.")
            .arg(partition, Figures::whole(row.aheadBy()));
    case Reason::PartlyUnreadable:
        return tr("%1 cannot be read, among them %2: %3.")
            .arg(Figures::partitions(lag.total.unavailable), partition, faultText(row.fault));
    case Reason::MembersUnreadable: return tr("Its members cannot be read: %1").arg(lag.reading->error);
    case Reason::NoOwnerYet: return tr("%1 has records waiting, and no owner yet.").arg(place);
    case Reason::NoCommitYet: return tr("There are records and no commit yet on %1.").arg(place);
    case Reason::MayBeMarker: return tr("One offset is left on %1, which may be a transaction's marker.").arg(place);
    case Reason::OpenTransaction: return tr("Records are waiting behind an open transaction on %1.").arg(place);
    case Reason::WaitNotKnown: return tr("Records are waiting on %1, and it is not known yet since when.").arg(place);
    case Reason::AwaitsNextCommit:
        return tr("The oldest record has waited %1, on %2. The next commit will show whether the group keeps up.")
            .arg(LagText::of(row.timeLag), place);
    case Reason::MayCommitWithoutMembers:
        return tr("Records are waiting, and it is not known yet whether anything commits for the group.");
    case Reason::AwaitsSubscriptions:
        return tr("No member holds one of its topics, and what they subscribe to is still being read.");
    case Reason::LogEndForgotten:
        return tr("Where the log of %1 ended at this time is no longer known.").arg(partition);
    case Reason::NoCommitAndNoWrites:
        return tr("%1 has records and no commit, and none has been written to it while it was watched.").arg(partition);
    case Reason::LastOffsetUnread:
        return tr("The last offset of %1 has not been read. It is taken for a transaction's marker.").arg(partition);
    case Reason::NoOwnerGetsPast:
        return row.committed
            ? tr("No owner gets past offset %1 of %2, so look at the records from there on.").arg(offset, partition)
            : tr("Each owner of %1 is gone before its first commit.").arg(partition);
    case Reason::OwnerChangedAtOffset:
        return tr("Its owner has restarted or changed %1 times since, so look at the records from there on.")
            .arg(reason.count);
    case Reason::OwnerChanged: return tr("Its owner has restarted or changed %1 times since.").arg(reason.count);
    case Reason::LeftOutOfAssignment: return tr("A member subscribes to the topic, but the assignment leaves it out.");
    case Reason::WaitsItsTurn:
        return tr("%1 is working through %2, and %3 waits its turn.")
            .arg(owner, Figures::partition(reason.other), partition);
    case Reason::NotReady:
        return tr("It has not been ready for %1, so no task runs. A source topic may be missing, or an internal topic "
                  "could not be created.")
            .arg(lasted);
    case Reason::GettingReady: return tr("It is waiting for the topics of its topology.");
    case Reason::OnInstance: {
        const Member& thread = lag.members[row.owner].member;
        return tr("That is a thread of the instance %1 on %2.").arg(thread.processId, hostOf(thread));
    }
    case Reason::TransactionOwner: return open ? TransactionText::sentence(*open, group.seenAt) : QString();
    case Reason::TransactionHangs: return open ? TransactionText::hanging(*open) : QString();
    case Reason::IntervalNotLearnt: return tr("How often it commits is still being learnt.");
    case Reason::TransactionsNotLearnt: return tr("How long its transactions usually last is not known yet.");
    case Reason::OnlyByTimestamps: return tr("So far, this rests only on the records' own timestamps.");
    case Reason::MayCommitOneShort: return tr("Perhaps the client has handled it, and commits one offset too few.");
    case Reason::MayBeNewPartition:
        return tr("It may be new, and clients look for new partitions only every 5 minutes (metadata.max.age.ms).");
    case Reason::NoCommitFor:
        return tr("No commit for %1 on %2, though records are waiting. How often the group usually commits is not "
                  "known yet.")
            .arg(lasted, place);
    default: return {};
    }
}
}
